//! The AIs of a variant, and their odds.

use serde::Serialize;

use crate::engine::variants::Odds;
use crate::engine::{Level, Mark, Position, Variant};

#[derive(Clone, Default, Serialize)]
pub struct LevelsView {
    levels: Vec<LevelView>,
}

#[derive(Clone, Serialize)]
struct LevelView {
    name: &'static str,
    description: &'static str,
    odds: Option<Opponents>,
}

#[derive(Clone, Serialize)]
struct Opponents {
    vs_random: Matchup,
    vs_perfect: Matchup,
}

#[derive(Clone, Serialize)]
struct Matchup {
    first: OddsView,
    second: Option<OddsView>,
}

#[derive(Clone, Serialize)]
struct OddsView {
    win: f64,
    draw: f64,
    loss: f64,
}

impl LevelsView {
    pub fn of(variant: Variant) -> Self {
        let view = |Odds { win, draw, loss }| OddsView { win, draw, loss };
        let start = Position::empty(variant, Mark::X);
        let matchup = |level, opponent| {
            let second = start.odds(opponent, level).map(Odds::reversed).map(view);
            Some(Matchup { first: view(start.odds(level, opponent)?), second })
        };
        let describe = |&level: &Level| LevelView {
            name: level.name(),
            description: variant.describe(level),
            odds: (matchup(level, Level::Random).zip(matchup(level, Level::Perfect)))
                .map(|(vs_random, vs_perfect)| Opponents { vs_random, vs_perfect }),
        };
        Self { levels: variant.levels().iter().map(describe).collect() }
    }
}
