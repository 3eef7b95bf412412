//! Fitting the weights of a network to nothing but its own games. Each kind of board has a `tuning`
//! of its own, and this is what they share.

mod adam;

use std::fmt::Debug;
use std::ops::Range;

pub(super) use self::adam::Adam;
use super::variant::Variant;
use super::{mnk, ultimate};

/// How to make one network.
#[derive(Clone, Copy)]
pub struct Plan {
    /// How many times to play and then fit.
    pub rounds: u32,
    /// The games of each round.
    pub games: u32,
    /// The positions that a move may visit in the last round. It grows evenly to that.
    pub budget: u32,
}

/// What a round of a [`Plan`] leaves.
pub struct Round {
    /// The weights so far, as a file.
    pub file: Vec<u8>,
    /// The mean squared error of the positions' values.
    pub value_loss: f32,
    /// How surprising the best move is on average, in nats, if the network has a policy.
    pub policy_loss: Option<f32>,
}

impl Plan {
    /// Makes the network that `variant` uses, a round at each step.
    #[must_use]
    pub fn run(self, variant: Variant) -> Box<dyn Iterator<Item = Round>> {
        if variant.has_small_boards() {
            Box::new(ultimate::tuning::run(self))
        } else {
            Box::new(mnk::tuning::run(self, variant))
        }
    }

    /// Fits the margins of the m,n,k search, a round at each step. The budget stays the same.
    pub fn run_for_margins(self) -> impl Iterator<Item = impl Debug> {
        mnk::tuning::margins::run(self)
    }

    pub(super) const fn budget_in(self, round: u32) -> u32 {
        self.budget * (round + 1) / self.rounds
    }

    /// One for each game.
    pub(super) const fn seeds_in(self, round: u32) -> Range<u32> {
        round * self.games..(round + 1) * self.games
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the weights have no more precision")]
pub(super) fn logistic(log_odds: f32) -> f32 {
    super::estimate::logistic(log_odds.into()) as f32
}

/// Close to `f32::exp`, whose last bit differs between machines.
pub(super) fn exp(power: f32) -> f32 {
    (0..10).fold(1.0 + power / 1024.0, |root, _| root * root)
}
