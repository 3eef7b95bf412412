//! An analysis of a game of lines in English. It names what decides the game, and claims only
//! what is proved.

use super::estimate::{Estimate, Outcome};
use super::rating::{Rating, Reason};
use crate::engine::board::words::{self, lines, list};
use crate::engine::board::{Ban, Cell, CellSet, Ending, Mark, Rules, Variant};

/// The most cells that a sentence names in a row.
const MAX_NAMED: usize = 4;
/// The most moves that it names of a sequence.
const MAX_SEQUENCE: usize = 8;

/// A kind of board on which a line of marks ends the game.
pub trait OfLines: Rules {
    /// The cells on which `mark` would complete a line, if it were to move.
    fn winning_cells(&self, mark: Mark) -> CellSet;

    /// What the side to move would break by taking the free `cell`, if anything.
    fn ban(&self, _cell: Cell) -> Option<Ban> {
        None
    }
}

pub fn of_result(finished: &impl OfLines) -> String {
    let lines = lines(finished.winning_lines(), finished.variant());
    match finished.ending() {
        Some(Ending::Won(mark)) if finished.variant().is_misere() => {
            format!("{mark} has won, because {} completed {lines}.", mark.opponent())
        }
        Some(Ending::Won(mark)) => format!("{mark} has won with {lines}."),
        _ if finished.free_cells().is_empty() => {
            "The game is a draw: the board is full and nobody has a line.".to_owned()
        }
        _ => format!("The game is a draw: every free point is forbidden to {}.", finished.mover()),
    }
}

/// `line` starts with `best`. `is_complete` says that no move was left out that could avoid a loss.
pub fn of_best_move(
    position: &impl OfLines,
    best: &Rating,
    line: &[Cell],
    is_complete: bool,
) -> String {
    let (mark, deed, variant) = (best.mark, deed(position, best), position.variant());
    let claim = match best.outcome {
        None => return unproved(best, &deed),
        Some(Outcome::Draw) => {
            format!("With best play the game is a draw, which {mark} holds by {deed}")
        }
        Some(outcome) if position.variant().is_misere() => misere(position, best, outcome, line),
        Some(Outcome::Win) if best.reason == Reason::Win => format!("{mark} wins by {deed}"),
        Some(Outcome::Win) => {
            let own_moves = best.plies.unwrap_or_default().div_ceil(2);
            let ending = match fork(position, mark, line) {
                Some(([_, further @ ..], end)) if !further.is_empty() => {
                    format!("; {}, it threatens {}", sequel(further, variant), threats(&end))
                }
                _ => String::new(),
            };
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}{ending}")
        }
        Some(Outcome::Loss) if !is_complete => {
            return format!(
                "Every move that was rated is proved to lose for {mark}, who resists by {deed}."
            );
        }
        Some(Outcome::Loss) => loss(position, line, &deed),
    };
    claim + if position.variant().is_solved() { "." } else { ". This is proved." }
}

/// The explanation of a `best` move that does `deed`, and has only an estimate.
pub fn unproved(best: &Rating, deed: &str) -> String {
    let standing = best.estimate.map(|estimate| format!(", but {}", standing(best.mark, estimate)));
    let standing = standing.unwrap_or_default();
    format!("The result is not proved{standing}. {} seems to do best by {deed}.", best.mark)
}

/// Who is ahead, if `mark` has `estimate`.
fn standing(mark: Mark, estimate: Estimate) -> String {
    let (leader, lead) =
        std::cmp::max_by_key((mark, estimate), (mark.opponent(), estimate.opposite()), |it| it.1);
    match lead.thousandths() {
        ..600 => "the game looks even".to_owned(),
        600..850 => format!("{leader} is ahead"),
        _ => format!("{leader} is far ahead"),
    }
}

fn loss(position: &impl OfLines, line: &[Cell], deed: &str) -> String {
    let (mark, opponent, variant) =
        (position.mover(), position.mover().opponent(), position.variant());
    let verdict = format!("{mark} is lost against best play");
    let Some((moves, end)) = fork(position, opponent, line) else {
        return format!("{verdict}, and resists by {deed}");
    };
    let (sequel, cells) = (sequel(moves, variant), threats(&end));
    match position.winning_cells(opponent).first().map(|threat| variant.name_of(threat)) {
        _ if moves.is_empty() => {
            let is_fork = position.winning_cells(opponent).size() >= 2;
            let rest =
                if is_fork { format!(", and {mark} can stop only one") } else { String::new() };
            format!("{verdict}: {opponent} threatens {cells}{rest}")
        }
        Some(threat) => {
            format!("{verdict}: {opponent} threatens {threat}, and {sequel}, it threatens {cells}")
        }
        None => format!("{verdict}: {sequel}, {opponent} threatens {cells}"),
    }
}

/// The `moves` up to the one that decides. Of many it names the first few, and that one.
pub fn sequel(moves: &[Cell], variant: Variant) -> String {
    let mut names: Vec<_> = moves.iter().map(|&cell| variant.name_of(cell)).collect();
    if let Some(last) = names.pop_if(|_| moves.len() > MAX_SEQUENCE) {
        names.truncate(MAX_SEQUENCE - 1);
        names.push(format!("further moves up to {last}"));
    }
    format!("if {} follow", list(names))
}

/// The start of `line` after which `winner` first has a threat that cannot be stopped, and the
/// position then.
fn fork<'a, K: OfLines>(position: &K, winner: Mark, line: &'a [Cell]) -> Option<(&'a [Cell], K)> {
    let is_lost = |now: &K| {
        let mut cells = now.winning_cells(winner);
        now.mover() != winner && (cells.size() >= 2 || cells.any(|cell| now.ban(cell).is_some()))
    };
    let mut steps = position.along(line).take(line.len()).enumerate();
    steps.find(|(_, now)| is_lost(now)).map(|(played, now)| (&line[..played], now))
}

/// The cells on which the side that has just moved is ready to win.
fn threats(position: &impl OfLines) -> String {
    let (mark, variant) = (position.mover(), position.variant());
    let cells = position.winning_cells(mark.opponent());
    let Some(cell) = cells.first().filter(|_| cells.size() == 1) else {
        return at_once(cells, variant);
    };
    let ban = position
        .ban(cell)
        .map(|ban| format!(", where {mark} may not block because that would make {ban}"));
    variant.name_of(cell) + &ban.unwrap_or_default()
}

fn at_once(cells: CellSet, variant: Variant) -> String {
    match usize::from(cells.size()) {
        2 => format!("both {}", words::cells(cells, variant)),
        ..=MAX_NAMED => format!("all of {}", words::cells(cells, variant)),
        count => format!("{count} cells, among them {}", words::cells(cells.take(2), variant)),
    }
}

/// A game of misère ends when the loser has only cells left that complete its own line.
fn misere(position: &impl OfLines, best: &Rating, outcome: Outcome, line: &[Cell]) -> String {
    let moves = line.split_last().map_or(line, |(_, before)| before);
    let end = moves.iter().fold(*position, |now, &cell| now.after(cell));
    let trap = format!(
        "{} has only {} left, and must complete a line",
        end.mover(),
        list(end.free_cells())
    );
    let mark = best.mark;
    match (outcome, moves) {
        (Outcome::Win, [cell]) => format!("{mark} forces a win by playing {cell}: then {trap}"),
        (Outcome::Win, [cell, further @ ..]) => {
            format!("{mark} forces a win by playing {cell}: if {} follow, {trap}", list(further))
        }
        (_, []) => format!("{mark} is lost: {trap}"),
        _ => format!("{mark} is lost against best play: if {} follow, {trap}", list(moves)),
    }
}

/// What a move does, in words that can follow "by".
fn deed(position: &impl OfLines, &Rating { mark, cell, reason, outcome, .. }: &Rating) -> String {
    let (after, variant) = (position.after(cell), position.variant());
    let count = if variant.is_misere() { 0 } else { after.winning_cells(mark).size() };
    let (cell, threat) = (variant.name_of(cell), threats(&after));
    match (reason, count) {
        (Reason::Win | Reason::OwnLine, _) => {
            format!("completing {}", lines(after.winning_lines(), variant))
        }
        (Reason::Block, 0) => format!("blocking at {cell}"),
        (Reason::Block, 1) => format!("blocking at {cell}, which also threatens {threat}"),
        (Reason::Block, _) => {
            format!("blocking at {cell}, which is also a fork that threatens {threat}")
        }
        (Reason::BlockFork, _) if outcome == Some(Outcome::Draw) => {
            format!("playing {cell} to head off a fork")
        }
        (_, 2..) => format!("forking at {cell} to threaten {threat}"),
        (_, 1) => format!("playing {cell} to threaten {threat}"),
        (Reason::Center, _) => "taking the centre".to_owned(),
        (Reason::Corner, _) => format!("taking corner {cell}"),
        (Reason::Edge, _) => format!("taking edge {cell}"),
        _ => format!("playing {cell}"),
    }
}
