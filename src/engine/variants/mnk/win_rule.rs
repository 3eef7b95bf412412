//! What wins on an m,n,k board. The rules, the solver and the search all take it from here.

use crate::engine::board::{Overline, Variant};

/// What makes a winning line for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinRule {
    pub k: u8,
    /// Whether a longer run does not win.
    pub is_exact: bool,
    /// Whether the side is Black in renju.
    pub has_bans: bool,
}

impl WinRule {
    pub const BLACK_IN_RENJU: Self = Self::of(Variant::RENJU)[0];

    /// The rule for the side that starts, and the rule for the other.
    pub const fn of(variant: Variant) -> [Self; 2] {
        let free = Self { k: variant.in_a_row(), is_exact: false, has_bans: false };
        let exact = Self { is_exact: true, ..free };
        match variant.overline() {
            Overline::Wins => [free; 2],
            Overline::IsNothing => [exact; 2],
            Overline::Renju => [Self { has_bans: true, ..exact }, free],
        }
    }

    /// Whether a whole run of so many marks wins.
    pub const fn wins(self, run: u32) -> bool {
        run == self.k as u32 || run > self.k as u32 && !self.is_exact
    }

    /// How far along a line a mark can matter to another.
    pub const fn reach(self) -> u8 {
        self.k - 1 + self.is_exact as u8
    }

    /// The K bits of a line from `start` on, if filling them would win. `own` has that side's marks
    /// along the line, and `blocked` the other's and whatever is off the board.
    #[inline]
    pub const fn window(self, start: u8, own: u64, blocked: u64) -> Option<u64> {
        let window = ((1 << self.k) - 1) << start;
        let is_open = window & blocked == 0 && self.spoilers(window) & own & !blocked == 0;
        if is_open { Some(window) } else { None }
    }

    /// The bits on which one more mark of its own would make `window` too long to win.
    #[inline]
    pub const fn spoilers(self, window: u64) -> u64 {
        if self.is_exact { (window << 1 | window >> 1) & !window } else { 0 }
    }
}
