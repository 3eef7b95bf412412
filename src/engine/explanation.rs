//! An analysis of a game of lines in one English sentence, which names what decides the game and
//! claims only proofs.

use super::analysis::{Outcome, Rating, Reason};
use super::bits::Bits;
use super::kind::Kind;
use super::mark::Mark;
use super::rules::Ending;
use super::words::{lines, list};

pub(super) fn of_result(finished: &impl Kind) -> String {
    let lines = lines(finished.winning_lines());
    match finished.ending() {
        Some(Ending::Won(mark)) if finished.variant().is_misere() => {
            format!("{mark} has won, because {} completed {lines}.", mark.opponent())
        }
        Some(Ending::Won(mark)) => format!("{mark} has won with {lines}."),
        _ => "The game is a draw: the board is full and nobody has a line.".to_owned(),
    }
}

/// `line` starts with `best`. `is_complete` says that no move was left out that could avoid a loss.
pub(super) fn of_best_move(
    position: &impl Kind,
    best: &Rating,
    line: &[u8],
    is_complete: bool,
) -> String {
    let (mark, deed) = (best.mark, deed(position, best));
    let claim = match best.outcome {
        None => {
            return format!("The result is not proved; the search likes {deed} best for {mark}.");
        }
        Some(Outcome::Draw) => {
            format!("With best play the game is a draw, which {mark} holds by {deed}")
        }
        Some(outcome) if position.variant().is_misere() => misere(position, best, outcome, line),
        Some(Outcome::Win) if best.reason == Reason::Win => format!("{mark} wins by {deed}"),
        Some(Outcome::Win) => {
            let own_moves = best.plies.unwrap_or_default().div_ceil(2);
            let sequel = match fork(position, mark, line) {
                Some(([_, further @ ..], cells)) if !further.is_empty() => {
                    format!("; if {} follow, it threatens {}", list(further), at_once(cells))
                }
                _ => String::new(),
            };
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}{sequel}")
        }
        Some(Outcome::Loss) if !is_complete => {
            return format!(
                "Every move near the play is proved to lose for {mark}, who resists by {deed}."
            );
        }
        Some(Outcome::Loss) => loss(position, line, &deed),
    };
    claim + if position.variant().is_solved() { "." } else { "; this is proved." }
}

fn loss(position: &impl Kind, line: &[u8], deed: &str) -> String {
    let (mark, opponent) = (position.next(), position.next().opponent());
    let verdict = format!("{mark} is lost against best play");
    let threat = position.winning_cells(opponent).first();
    match (fork(position, opponent, line), threat) {
        (Some(([], cells)), _) => {
            format!(
                "{verdict}: {opponent} threatens {}, and {mark} can stop only one",
                at_once(cells)
            )
        }
        (Some((moves, cells)), Some(threat)) => format!(
            "{verdict}: {opponent} threatens {threat}, and if {} follow, it threatens {}",
            list(moves),
            at_once(cells)
        ),
        (Some((moves, cells)), None) => {
            format!("{verdict}: if {} follow, {opponent} threatens {}", list(moves), at_once(cells))
        }
        (None, _) => format!("{verdict}, and resists by {deed}"),
    }
}

/// The start of `line` after which `winner` first has two cells to win on, and those cells.
fn fork<'a>(position: &impl Kind, winner: Mark, line: &'a [u8]) -> Option<(&'a [u8], Bits)> {
    let mut now = *position;
    for (played, &cell) in line.iter().enumerate() {
        let cells = now.winning_cells(winner);
        if now.next() != winner && cells.size() >= 2 {
            return Some((&line[..played], cells));
        }
        now = now.after(cell);
    }
    None
}

fn at_once(cells: Bits) -> String {
    format!("{} {}", if cells.size() == 2 { "both" } else { "all of" }, list(cells))
}

/// A game of misère ends when the loser has only cells left that complete its own line.
fn misere(position: &impl Kind, best: &Rating, outcome: Outcome, line: &[u8]) -> String {
    let moves = line.split_last().map_or(line, |(_, before)| before);
    let end = moves.iter().fold(*position, |now, &cell| now.after(cell));
    let trap = format!(
        "{} has only {} left, and must complete a line",
        end.next(),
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

fn deed(position: &impl Kind, &Rating { mark, cell, reason, outcome, .. }: &Rating) -> String {
    let after = position.after(cell);
    let threats =
        if position.variant().is_misere() { Bits::EMPTY } else { after.winning_cells(mark) };
    match (reason, threats.size()) {
        (Reason::Win | Reason::OwnLine, _) => {
            format!("completing {}", lines(after.winning_lines()))
        }
        (Reason::Block, 0) => format!("blocking at {cell}"),
        (Reason::Block, 1) => format!("blocking at {cell}, which also threatens {}", list(threats)),
        (Reason::Block, _) => {
            format!("blocking at {cell}, which is also a fork that threatens {}", at_once(threats))
        }
        (Reason::BlockFork, _) if outcome == Some(Outcome::Draw) => {
            format!("playing {cell} to head off a fork")
        }
        (_, 2..) => format!("forking at {cell} to threaten {}", at_once(threats)),
        (_, 1) => format!("playing {cell} to threaten {}", list(threats)),
        (Reason::Center, _) => "taking the centre".to_owned(),
        (Reason::Corner, _) => format!("taking corner {cell}"),
        (Reason::Edge, _) => format!("taking edge {cell}"),
        _ => format!("playing {cell}"),
    }
}
