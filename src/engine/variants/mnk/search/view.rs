//! What can be seen along a line from a free cell.

use std::sync::LazyLock;

/// The network sees so many cells each way.
pub const SIGHT: u8 = 4;
/// The ways in which that many cells can look to the two sides.
const OUTLOOKS: usize = 57;
/// A *segment* is what lies in sight on both sides of a cell, whichever end comes first.
pub const SEGMENTS: usize = OUTLOOKS * (OUTLOOKS + 1) / 2;

/// What one side sees in one direction: its own stones as bits, the nearest first, up to a last set
/// bit that stands for whatever blocks it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct View(u8);

/// The views of both sides in one direction.
pub type Outlook = [View; 2];

impl View {
    /// Both arguments have the nearest cell as their lowest bit. The view ends after `reach` cells.
    pub const fn new(own: u8, blocked: u8, reach: u8) -> Self {
        let end = 1 << (blocked | 1 << reach).trailing_zeros();
        Self(own % end + end)
    }

    /// The side's own stones, and the bit that blocks it.
    pub const fn bits(self) -> [u8; 2] {
        let end = 1 << self.0.ilog2();
        [self.0 - end, end]
    }

    const fn in_sight(self) -> Self {
        let [own, blocked] = self.bits();
        Self::new(own, blocked, SIGHT)
    }
}

/// The outlook on the cells that each side holds. Both hold a wall.
pub const fn outlook([first, second]: [u8; 2], reach: u8) -> Outlook {
    [View::new(first, second, reach), View::new(second, first, reach)]
}

/// Every outlook of `reach` cells, in ascending order.
pub fn outlooks(reach: u8) -> Vec<Outlook> {
    let stones = || 0..1 << reach;
    let mut all: Vec<_> =
        stones().flat_map(|first| stones().map(move |it| outlook([first, it], reach))).collect();
    all.sort_unstable();
    all.dedup();
    all
}

/// The number of the segment between two outlooks, in each of which the side to move comes first.
pub fn segment(ends: [Outlook; 2]) -> usize {
    static IN_SIGHT: LazyLock<Vec<Outlook>> = LazyLock::new(|| outlooks(SIGHT));

    let [one, other] = ends.map(|end| {
        let end = end.map(View::in_sight);
        IN_SIGHT.partition_point(|&it| it < end)
    });
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_segments_are_numbered_without_a_gap_from_views_of_any_length() {
        for all in [SIGHT, SIGHT + 1].map(outlooks) {
            let pairs = all.iter().flat_map(|&one| all.iter().map(move |&other| [one, other]));
            assert!(pairs.map(segment).collect::<BTreeSet<_>>().into_iter().eq(0..SEGMENTS));
        }
    }
}
