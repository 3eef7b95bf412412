//! The AIs of a variant, and their odds.

use serde::Serialize;

use crate::engine::variants::{Position, Variant};
use crate::engine::{Level, Mark, Odds, Small};

#[derive(Serialize)]
pub struct LevelsView {
    levels: Vec<LevelView>,
}

#[derive(Serialize)]
struct LevelView {
    name: &'static str,
    description: &'static str,
    odds: Option<Opponents>,
}

#[derive(Serialize)]
struct Opponents {
    vs_random: Matchup,
    vs_perfect: Matchup,
}

#[derive(Serialize)]
struct Matchup {
    first: Option<OddsView>,
    second: Option<OddsView>,
}

#[derive(Serialize)]
struct OddsView {
    win: f64,
    draw: f64,
    loss: f64,
}

impl LevelsView {
    pub fn of(variant: Variant) -> Self {
        let view = |Odds { win, draw, loss }| OddsView { win, draw, loss };
        let matchup = |start: Small, level, opponent| Matchup {
            first: start.odds(level, opponent).map(view),
            second: start.odds(opponent, level).map(Odds::reversed).map(view),
        };
        let describe = |&level: &Level| LevelView {
            name: level.name(),
            description: variant.describe(level),
            odds: Position::empty(variant, Mark::X).as_3x3().map(|start| Opponents {
                vs_random: matchup(start, level, Level::Random),
                vs_perfect: matchup(start, level, Level::Perfect),
            }),
        };
        Self { levels: variant.levels().iter().map(describe).collect() }
    }
}
