//! The exact odds of one level against another.

use std::collections::HashMap;

use super::levels::Distribution;
use super::rules::Classic;
use crate::engine::board::{Ending, Level, Rules};

/// One side's chances, each from 0 to 1, as [`Position::odds`](crate::engine::Position::odds) gives them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The chance that it wins.
    pub win: f64,
    /// The chance of a draw.
    pub draw: f64,
    /// The chance that it loses.
    pub loss: f64,
}

impl Odds {
    /// Sums exact fractions over the distributions of the mover's level and the opponent's.
    pub(in crate::engine::variants) fn of(start: Classic, levels: [Level; 2]) -> Option<Self> {
        let shares = shares(start, levels, &mut HashMap::new())?;
        let [win, draw, loss] = shares.map(|share| ratio(share, whole(start.free().size())));
        Some(Self { win, draw, loss })
    }

    /// The same odds for the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { win: self.loss, draw: self.draw, loss: self.win }
    }
}

/// The mover's wins, draws and losses, out of [`whole`].
type Shares = [u128; 3];

/// The common denominator of all chances with so many cells left.
fn whole(free_cells: u8) -> u128 {
    u128::from(Distribution::TOTAL).pow(free_cells.into())
}

fn shares(
    position: Classic,
    [mover, waiter]: [Level; 2],
    known: &mut HashMap<Classic, Shares>,
) -> Option<Shares> {
    let all = whole(position.free().size());
    match position.ending() {
        Some(Ending::Won(winner)) if winner == position.mover => return Some([all, 0, 0]),
        Some(Ending::Won(_)) => return Some([0, 0, all]),
        Some(Ending::Draw) => return Some([0, all, 0]),
        None if known.contains_key(&position) => return Some(known[&position]),
        None => {}
    }
    let mut total = Shares::default();
    for (place, weight) in Distribution::of(position, mover)?.weights() {
        let opponents = shares(position.play(place), [waiter, mover], known)?;
        for (sum, share) in total.iter_mut().zip(opponents.into_iter().rev()) {
            *sum += u128::from(weight) * share;
        }
    }
    known.insert(position, total);
    Some(total)
}

/// Reducing first makes 191/192 come out as the float nearest to it.
#[expect(clippy::cast_precision_loss, reason = "this is the one rounding step")]
fn ratio(part: u128, whole: u128) -> f64 {
    let (mut divisor, mut remainder) = (whole, part);
    while remainder != 0 {
        (divisor, remainder) = (remainder, divisor % remainder);
    }
    (part / divisor) as f64 / (whole / divisor) as f64
}
