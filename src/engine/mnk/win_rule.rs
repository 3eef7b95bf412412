//! What wins on an m,n,k board. The rules, the solver and the search all take it from here.

use crate::engine::variant::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinRule {
    pub k: u8,
}

impl WinRule {
    pub const fn of(variant: Variant) -> Self {
        Self { k: variant.in_a_row() }
    }

    /// Whether a whole run of so many marks wins.
    pub const fn wins(self, run: u32) -> bool {
        run >= self.k as u32
    }

    /// The K bits of a line from `start` on, if filling them would win. `own` has that side's marks
    /// along the line, and `blocked` the other's and whatever is off the board.
    #[inline]
    pub const fn window(self, start: u8, own: u32, blocked: u32) -> Option<u32> {
        let window = ((1 << self.k) - 1) << start;
        let adjoining = (window << 1 | window >> 1) & !window & own;
        let is_open = window & blocked == 0 && self.wins(self.k as u32 + adjoining.count_ones());
        if is_open { Some(window) } else { None }
    }
}
