//! The best moves of one position. The expert and an analysis run the same search for the best, so
//! that the one never misses a win that the other proves.

use std::cmp::Reverse;

use super::appraise::{by_best_reply, with_line};
use super::limits::Budget;
use super::root::{LISTED, Root, RootMove, SearchTree};
use super::searchable::{Appraisal, Searchable, Worth};
use super::table::TranspositionTable;
use crate::engine::analysis::{Analysis, Outcome};
use crate::engine::board::{CellSet, Rules};

/// The most moves that an analysis lists once the solver has rated them all.
const MAX_SOLVED_MOVES: usize = 10;
/// With no more marks on the board than this, an AI varies its move by the seed. That takes the values
/// of the runners-up, which later are not worth the time.
const OPENING_MARKS: u16 = 4;
/// In thousandths, how far below the best an estimate may lie for the move to be as good.
const ABOUT_EQUAL: u16 = 40;
/// A move whose estimate has swung by so many thousandths from one search to the next may swing again.
const UNSETTLED: u16 = 40;
/// So many runners-up may get a second and longer search.
const SECOND_LOOKS: usize = 3;

pub fn analyse(
    position: &impl Searchable,
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Analysis {
    let search =
        || position.with_tree(0, budget, table, |it| Findings::search(position, it, budget));
    position.solve().map_or_else(search, Findings::solved).into_analysis(position)
}

/// The best few moves, each with a value of its own.
pub(super) struct Findings {
    /// The best is first.
    pub moves: Vec<Appraisal>,
    /// Whether the outcome of the first move is that of the position.
    is_proved: bool,
    /// The moves that the expert may play.
    pub expert_cells: CellSet,
    pub depth: u8,
    pub positions: u32,
}

impl Findings {
    fn solved(mut moves: Vec<Appraisal>) -> Self {
        moves.truncate(MAX_SOLVED_MOVES);
        let expert_cells = moves.iter().take(1).map(|best| best.cell).collect();
        Self { moves, is_proved: true, expert_cells, depth: 0, positions: 0 }
    }

    /// Spends the `budget` on the best move, and up to about as much again on the others. In the opening
    /// the expert needs both, so there the two share the budget.
    pub fn search(
        position: &impl Searchable,
        tree: &mut dyn SearchTree,
        budget: Budget<'_>,
    ) -> Self {
        let nodes = if is_opening(position) { budget.nodes / 2 } else { budget.nodes };
        let candidates: CellSet = tree.root_moves().candidates.into_iter().collect();
        let mut root = Root::search(tree, None, nodes);
        let (depth, on_best) = (root.finished_plies(), root.tree.visited());
        let Some(&RootMove { cell: best, score, .. }) = root.moves.first() else {
            return Self::solved(Vec::new());
        };
        let worth = Worth::of(position, score);
        let is_lost = worth.is_hopeless() && root.prove_loss(nodes / 16 * 7).is_ok();
        let on_proof = root.tree.visited() - on_best;

        // The other searches overwrite the table, so this line is read first.
        let rated = root.score_of(best).map(|score| with_line(position, root.tree, best, score));
        let for_others = on_best.saturating_sub(on_proof).max(nodes / 2);
        let mut moves = with_runners_up(position, root, rated, for_others);
        if moves.is_empty() {
            moves.push(with_line(position, tree, best, score));
        }

        let expert_cells = if is_opening(position) && worth.proof.is_none() {
            let values = moves.iter().map(|it| (it.cell, it.worth));
            (Worth::near_first(values, ABOUT_EQUAL) & candidates).or(CellSet::only(best))
        } else {
            CellSet::only(best)
        };
        let is_proved = is_lost || worth.is(Outcome::Win);
        Self { moves, is_proved, expert_cells, depth, positions: tree.visited() }
    }

    fn into_analysis(self, position: &impl Searchable) -> Analysis {
        let Self { moves, is_proved, expert_cells, depth, positions } = self;
        let (moves, lines): (Vec<_>, Vec<_>) =
            moves.into_iter().map(|it| (it.worth.rating(position, it.cell), it.line)).unzip();
        let best_line = lines.first().cloned().unwrap_or_default();
        let explanation = moves.first().map(|best| position.explain(best, &best_line, is_proved));
        let to_end = u8::try_from(best_line.len()).unwrap_or(u8::MAX);
        Analysis {
            depth: Some(if is_proved { to_end } else { depth }),
            positions,
            is_proved,
            lines,
            expert_cells,
            ..Analysis::new(moves, best_line, explanation.unwrap_or_default())
        }
    }
}

pub(super) fn is_opening(position: &impl Rules) -> bool {
    position.marks().counts().iter().sum::<u16>() <= OPENING_MARKS
}

/// `best` and the moves that come nearest to it, in the order of their values. A sixteenth of the
/// `nodes` picks those, each gets a twelfth, and those most in doubt get a quarter more.
fn with_runners_up(
    position: &impl Searchable,
    mut root: Root<'_>,
    best: Option<Appraisal>,
    nodes: u32,
) -> Vec<Appraisal> {
    let mut others = root.shortlist(position.safe_moves(), nodes / 16);
    others.retain(|rough| best.as_ref().is_none_or(|best| best.cell != rough.cell));
    let is_won = best.as_ref().is_some_and(|best| best.worth.is(Outcome::Win));
    let mut appraise = |rough: RootMove, nodes| {
        let mut appraisal = by_best_reply(position, root.tree, rough, nodes);
        if !is_won {
            // The expert has not found that win, and must play any that an analysis claims.
            appraisal.worth = appraisal.worth.short_of_win();
        }
        appraisal
    };
    let is_lost = |it: &Appraisal| it.worth.is(Outcome::Loss);
    let mut rated: Vec<(Appraisal, RootMove)> = Vec::new();
    for rough in others {
        let listed = || best.iter().chain(rated.iter().map(|it| &it.0));
        // While all lose, a later one may still hold.
        if listed().count() >= LISTED && !listed().all(is_lost) {
            break;
        }
        rated.push((appraise(rough, nodes / 12), rough));
    }

    let highest = best.as_ref().map(|best| best.worth.estimate);
    let doubt = |(appraisal, rough): &(Appraisal, RootMove)| {
        let [first, second] =
            [Worth::of(position, rough.score), appraisal.worth].map(|it| it.estimate);
        let is_rival = Some(second) > highest;
        let swing = first.thousandths().abs_diff(second.thousandths());
        let is_open = appraisal.worth.proof.is_none();
        (is_open && (is_rival || swing >= UNSETTLED)).then_some((is_rival, swing))
    };
    rated.sort_by_key(|it| Reverse(doubt(it)));
    for (appraisal, rough) in rated.iter_mut().filter(|it| doubt(it).is_some()).take(SECOND_LOOKS) {
        *appraisal = appraise(*rough, nodes / 4);
    }

    let mut moves: Vec<_> = best.into_iter().chain(rated.into_iter().map(|it| it.0)).collect();
    // Among wins the expert's stays first. Among losses the slowest is best.
    let resistance = |worth: Worth| worth.proof.filter(|it| it.0 == Outcome::Loss).map(|it| it.1);
    moves.sort_by_key(|it| Reverse((it.worth.estimate, resistance(it.worth))));
    moves.truncate(LISTED);
    moves
}
