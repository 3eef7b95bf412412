//! Grading a whole game within the budget of one deep analysis.
//!
//! A move that was played is worth what the position after it is. So the review works backwards,
//! and searches each position only for the best of the *other* moves. What is proved later in the
//! game thus counts for all that led to it. Half the budget goes on that. The rest buys a second
//! look at the positions that matter most, with the search that an analysis would run.

use super::appraise::best_choice;
use super::limits::{Budget, Effort};
use super::searchable::{Appraisal, Searchable, Worth};
use super::table::TranspositionTable;
use crate::engine::analysis::Outcome::{Draw, Loss, Win};
use crate::engine::analysis::{Grade, NOTABLE_DROP, ReviewedMove};
use crate::engine::board::{Cell, CellSet, Ending};

/// An estimate that is within so many thousandths of a win or a loss may turn into a proof.
const LOPSIDED: u16 = 150;
/// Going back from the end, the search for proofs gives up after so many failures in a row.
const PATIENCE: u8 = 2;

/// An unfinished position of the game.
struct Step<K> {
    position: K,
    /// The move that was played. The last position of an unfinished game has none.
    played: Option<Appraisal>,
    /// The best of the other moves, with the value of the choice among all of those.
    other: Option<Appraisal>,
    has_had_second_look: bool,
}

impl<K> Step<K> {
    fn moves(&self) -> impl Iterator<Item = &Appraisal> {
        self.other.iter().chain(&self.played)
    }

    fn value(&self) -> Option<Worth> {
        self.moves().map(|it| it.worth).reduce(Worth::or)
    }

    /// The best move, with the value of the position.
    fn best(&self) -> Option<Appraisal> {
        // A move that is lost only because its position is has no line of its own.
        let best = self.moves().max_by_key(|it| (it.worth.merit(), it.line.len() > 1))?;
        Some(Appraisal { worth: self.value()?, ..best.clone() })
    }

    fn estimate_drop(&self) -> Option<u16> {
        Some(self.played.as_ref()?.worth.estimate.short_of(self.value()?.estimate))
    }

    /// Takes in that every move loses, and that `defence` holds out longest.
    fn settle_as_lost(&mut self, defence: Appraisal) {
        if let Some(played) = &mut self.played {
            if played.cell == defence.cell {
                (*played, self.other) = (defence, None);
                return;
            }
            if played.worth.proof.is_none() {
                *played = Appraisal { worth: defence.worth, line: vec![played.cell], ..*played };
            }
        }
        self.other = Some(defence);
    }
}

struct Reviewer<'a, K> {
    steps: Vec<Step<K>>,
    /// The budget of one analysis.
    budget: Budget<'a>,
    table: &'a mut TranspositionTable,
    nodes_left: u32,
}

pub fn review<K: Searchable>(
    start: &K,
    cells: &[Cell],
    budget: Budget<'_>,
    table: &mut TranspositionTable,
) -> Vec<ReviewedMove> {
    if cells.is_empty() {
        return Vec::new();
    }
    let unfinished = start.along(cells).filter(|position| position.ending().is_none());
    let step = |(index, position): (usize, K)| {
        let played = cells.get(index).map(|&cell| at_sight(&position, cell));
        Step { position, played, other: None, has_had_second_look: false }
    };
    let steps = unfinished.enumerate().map(step).collect();
    let mut reviewer =
        Reviewer { steps, budget, table, nodes_left: Effort::Deep.scale(budget.nodes) };
    reviewer.look_at_each();
    reviewer.extend_proofs();
    reviewer.check_largest_drops();
    reviewer.steps.iter().filter_map(grade).collect()
}

/// The value of a move that ends the game. Any other move counts as even until the position after
/// it has been searched.
fn at_sight(position: &impl Searchable, cell: Cell) -> Appraisal {
    let worth = match position.after(cell).ending() {
        Some(Ending::Won(winner)) => {
            Worth::proved(if winner == position.mover() { Win } else { Loss }, 1)
        }
        Some(Ending::Draw) => Worth::proved(Draw, 1),
        None => Worth::of(position, 0),
    };
    Appraisal { cell, worth, line: vec![cell] }
}

impl<K: Searchable> Reviewer<'_, K> {
    fn look_at_each(&mut self) {
        let count = u32::try_from(self.steps.len()).unwrap_or(u32::MAX);
        let nodes = (self.nodes_left / 2 / count).min(self.budget.nodes);
        for index in (0..self.steps.len()).rev() {
            let Step { position, ref played, .. } = self.steps[index];
            // Beside a win only a quicker one matters, and that takes little finding.
            let is_won = played.as_ref().is_some_and(|it| it.worth.is(Win));
            let nodes = if is_won { nodes / 32 } else { nodes };
            let excluded = played.as_ref().map(|it| it.cell);
            self.steps[index].other = self.search(&position, excluded, nodes);
            self.carry_back(index);
        }
    }

    fn extend_proofs(&mut self) {
        let mut failures = 0;
        for index in (0..self.steps.len()).rev() {
            let Some(Worth { estimate, proof: None }) = self.steps[index].value() else { continue };
            if failures == PATIENCE || estimate.min(estimate.opposite()).thousandths() > LOPSIDED {
                break;
            }
            self.look_again(index);
            let is_proved = self.steps[index].value().is_some_and(|value| value.proof.is_some());
            failures = if is_proved { 0 } else { failures + 1 };
        }
    }

    fn check_largest_drops(&mut self) {
        let is_doubtful = |step: &Step<K>| {
            let is_open = step.value().is_some_and(|value| value.proof.is_none());
            is_open && !step.has_had_second_look && step.estimate_drop() >= Some(NOTABLE_DROP)
        };
        while let Some(index) = (0..self.steps.len())
            .filter(|&index| is_doubtful(&self.steps[index]))
            .max_by_key(|&index| self.steps[index].estimate_drop())
        {
            self.look_again(index);
        }
    }

    fn look_again(&mut self, index: usize) {
        self.steps[index].has_had_second_look = true;
        let position = self.steps[index].position;
        // With much less it would see no further than the first look did.
        if self.nodes_left / 3 * 2 < self.budget.nodes {
            return;
        }
        let Some(best) = self.search(&position, None, self.budget.nodes) else { return };
        let step = &mut self.steps[index];
        if best.worth.is(Loss) {
            step.settle_as_lost(best);
        } else if step.played.as_ref().is_none_or(|played| played.cell != best.cell) {
            step.other = Some(best);
        } else if best.worth.is(Win) {
            if let Some((next, defence)) = self.steps.get_mut(index + 1).zip(best.reply()) {
                next.settle_as_lost(defence);
            }
        } else if let Some(other) = step.other.as_mut().filter(|it| it.worth.proof.is_none()) {
            // No other move is better than the played one seemed.
            other.worth.estimate = other.worth.estimate.min(best.worth.estimate);
        }
        (0..self.steps.len()).rev().for_each(|index| self.carry_back(index));
    }

    /// Passes the value of a step back to the move that led to it, unless that move has a proof.
    fn carry_back(&mut self, index: usize) {
        if let Some(best) = self.steps[index].best()
            && let Some(earlier) =
                index.checked_sub(1).and_then(|it| self.steps[it].played.as_mut())
            && earlier.worth.proof.is_none()
        {
            *earlier = best.preceded_by(earlier.cell);
        }
    }

    /// The best move but for any `excluded` one, with the value of the choice among those.
    fn search(&mut self, position: &K, excluded: Option<Cell>, nodes: u32) -> Option<Appraisal> {
        if let Some(moves) = position.solve() {
            return moves.into_iter().find(|it| Some(it.cell) != excluded);
        }
        position.with_tree(0, self.budget, self.table, |tree| {
            // It may take half as many again, to prove a loss. Its line is not charged for.
            let nodes = nodes.min(self.nodes_left / 3 * 2);
            let best = best_choice(position, tree, excluded, nodes);
            self.nodes_left -= tree.visited().min(nodes + nodes / 2);
            best
        })
    }
}

fn grade(step: &Step<impl Searchable>) -> Option<ReviewedMove> {
    let (Appraisal { cell, worth, .. }, best) = (step.played.as_ref()?, step.best()?);
    let is_only = |moves: CellSet| moves == CellSet::only(*cell);
    let is_forced = is_only(step.position.legal_moves()) || is_only(step.position.safe_moves());
    let by_drop = Grade::by_estimates(worth.estimate, best.worth.estimate);
    // Where all moves lose, one that was not played and loses sooner is no advice.
    let is_best = |it: &&Appraisal| {
        it.worth.estimate == best.worth.estimate
            && (it.cell == *cell || it.worth.merit() >= worth.merit())
    };
    let equals = step.moves().filter(is_best);
    Some(ReviewedMove {
        played: worth.rating(&step.position, *cell),
        best_cells: equals.map(|it| it.cell).collect::<CellSet>().collect(),
        best_estimate: Some(best.worth.estimate),
        best_line: best.line,
        grade: if is_forced { Grade::Forced } else { by_drop },
    })
}
