//! The 3×3 board as a [`Kind`]: its exact analysis, which is read from the table.

use std::cmp::Reverse;

use super::rules::{Classic, cell_of, cells_of};
use super::{levels, solver, table};
use crate::engine::analysis::explanation::{self, OfLines};
use crate::engine::analysis::{Analysis, Outcome, Rating, Reason};
use crate::engine::board::{Ai, CellSet, Goal, Level, Mark};
use crate::engine::search::{Budget, Choice, TranspositionTable};
use crate::engine::variants::kind::Kind;
use crate::engine::variants::places::Places;

impl OfLines for Classic {
    fn winning_cells(&self, mark: Mark) -> CellSet {
        cells_of(if mark == self.mover { self.wins() } else { self.blocks() })
    }
}

impl Kind for Classic {
    fn levels(&self) -> &'static [Level] {
        use Level::{Corner, Easy, Hard, Medium, Perfect, Random};

        match self.goal {
            Goal::MakeLine => &[Random, Easy, Medium, Hard, Perfect, Corner],
            Goal::AvoidLine => &[Random, Easy, Medium, Hard, Perfect],
        }
    }

    fn describe(&self, level: Level) -> &'static str {
        levels::description(level, self.goal)
    }

    fn explain_ending(&self) -> String {
        explanation::of_result(self)
    }

    fn choose(&self, ai: Ai, _: Budget<'_>, _: &mut TranspositionTable) -> Option<Choice> {
        let place = levels::choose(*self, ai)?;
        if ai.level != Level::Perfect {
            return Some(Choice::at_sight(cell_of(place)));
        }
        let line = std::iter::once(place).chain(table::best_line(self.play(place)));
        Choice::solved(line.map(cell_of).collect())
    }

    fn analyse(&self, _: Budget<'_>, _: &mut TranspositionTable) -> Analysis {
        let mut places: Vec<u8> = self.moves().collect();
        places.sort_by_key(|&place| Reverse(table::merit(*self, place)));
        let moves: Vec<_> = places.into_iter().map(|place| rating(*self, place)).collect();
        let line: Vec<_> = table::best_line(*self).map(cell_of).collect();
        let sentence = moves.first().map(|best| explanation::of_best_move(self, best, &line, true));
        Analysis::new(moves, line, sentence.unwrap_or_default())
    }
}

fn rating(position: Classic, place: u8) -> Rating {
    let merit = table::merit(position, place);
    let outcome = Outcome::of(merit.score);
    Rating {
        mark: position.mover,
        cell: cell_of(place),
        outcome: Some(outcome),
        plies: Some(solver::plies(merit.score, position.free().size())),
        score: Some(merit.score),
        win_rate_vs_random: Some(merit.win_rate_vs_random()),
        estimate: None,
        reason: reason(position, place, outcome),
    }
}

fn reason(position: Classic, place: u8, outcome: Outcome) -> Reason {
    if position.goal == Goal::AvoidLine {
        if position.wins().contains(place) { Reason::OwnLine } else { Reason::Quiet }
    } else if position.wins().contains(place) {
        Reason::Win
    } else if position.blocks().contains(place) {
        Reason::Block
    } else if position.forks().contains(place) {
        Reason::Fork
    } else if outcome != Outcome::Loss && !position.passed().forks().is_empty() {
        Reason::BlockFork
    } else if position.makes_threat(place) {
        Reason::Threat
    } else if Places::CENTRE.contains(place) {
        Reason::Center
    } else if Places::CORNERS.contains(place) {
        Reason::Corner
    } else {
        Reason::Edge
    }
}
