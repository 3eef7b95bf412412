//! The exact odds of one level against another.

use std::collections::HashMap;

use super::levels::Distribution;
use super::position::Position;
use crate::engine::level::Level;
use crate::engine::mark::Mark;
use crate::engine::rules::Ending;
use crate::engine::variant::Goal;

/// One side's chances in a game from the empty board, each from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// That it wins.
    pub win: f64,
    /// That nobody does.
    pub draw: f64,
    /// That it loses.
    pub loss: f64,
}

impl Odds {
    /// The odds of `first` against `second`, or `None` if `second` cannot play second.
    ///
    /// They are summed as exact fractions over the distributions that the levels play by.
    ///
    /// ```
    /// use tictactoe::engine::{Level, Odds};
    ///
    /// let odds = Odds::of(Level::Perfect, Level::Random).unwrap();
    /// assert_eq!((odds.win, odds.loss), (191.0 / 192.0, 0.0));
    /// ```
    #[must_use]
    pub fn of(first: Level, second: Level) -> Option<Self> {
        Self::from_position(Goal::MakeLine, Position::default(), [first, second])
    }

    pub(super) fn from_position(goal: Goal, start: Position, levels: [Level; 2]) -> Option<Self> {
        let shares = shares(goal, start, levels, &mut HashMap::new())?;
        let [win, draw, loss] =
            shares.map(|share| ratio(share, whole(start.board().free_cells().len())));
        Some(Self { win, draw, loss })
    }

    /// The same odds for the other side.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { win: self.loss, draw: self.draw, loss: self.win }
    }
}

/// X's wins, the draws and O's wins, out of [`whole`].
type Shares = [u128; 3];

/// The common denominator of all chances with so many cells left.
fn whole(free_cells: u8) -> u128 {
    u128::from(Distribution::TOTAL).pow(free_cells.into())
}

fn shares(
    goal: Goal,
    position: Position,
    [mover, waiter]: [Level; 2],
    known: &mut HashMap<Position, Shares>,
) -> Option<Shares> {
    if let Some(ending) = position.ending_for(goal) {
        let all = whole(position.board().free_cells().len());
        let endings = [Ending::Won(Mark::X), Ending::Draw, Ending::Won(Mark::O)];
        return Some(endings.map(|candidate| if candidate == ending { all } else { 0 }));
    }
    if let Some(&shares) = known.get(&position) {
        return Some(shares);
    }
    let chances = mover.distribution(goal, position)?;
    let mut total = Shares::default();
    for cell in position.legal_moves().iter().filter(|&cell| chances.weight(cell) > 0) {
        let below = shares(goal, position.after(cell), [waiter, mover], known)?;
        for (sum, share) in total.iter_mut().zip(below) {
            *sum += u128::from(chances.weight(cell)) * share;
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
