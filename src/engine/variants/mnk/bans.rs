//! The moves that renju forbids Black, as the Renju International Federation defines them.

use std::sync::LazyLock;

use super::lines::{MARGIN, Square, Stones, Walls, lines_through, step, walls_of};
use super::win_rule::WinRule;
use crate::engine::board::Ban;
use crate::engine::board::Variant;

const RULE: WinRule = WinRule::BLACK_IN_RENJU;
/// The bit of a [`Neighbourhood`] that it is about.
const MIDDLE: u8 = RULE.reach();

/// What a black stone on the free `square` would break, if anything.
pub fn ban_at(stones: &Stones, square: Square) -> Option<Ban> {
    let lines = neighbourhoods(stones, square);
    if lines.iter().any(|line| line.is_five()) {
        None
    } else if lines.iter().any(|line| line.is_overline()) {
        Some(Ban::Overline)
    } else if lines.iter().map(|line| line.fours()).sum::<usize>() >= 2 {
        Some(Ban::TwoFours)
    } else {
        makes_two_threes(stones, square, lines).then_some(Ban::TwoThrees)
    }
}

fn makes_two_threes(stones: &Stones, square: Square, lines: [Neighbourhood; 4]) -> bool {
    let sequels = lines.map(Neighbourhood::straight_fours);
    if sequels.iter().filter(|&&places| places != 0).count() < 2 {
        return false;
    }
    let mut after = stones.clone();
    after.put(square, 0);
    // A move that makes five elsewhere ends the game, and so makes no straight four.
    let can_follow = |sequel: Square| {
        ban_at(&after, sequel).is_none()
            && !neighbourhoods(&after, sequel).iter().any(|line| line.is_five())
    };
    let is_three = |&direction: &usize| {
        let mut places = (0..=2 * MIDDLE).filter(|place| sequels[direction] >> place & 1 == 1);
        places.any(|place| can_follow(step(square, direction, MIDDLE, place)))
    };
    (0..4).filter(is_three).nth(1).is_some()
}

fn neighbourhoods(stones: &Stones, square: Square) -> [Neighbourhood; 4] {
    static WALLS: LazyLock<Walls> = LazyLock::new(|| walls_of(Variant::RENJU));

    lines_through(square).map(|(line, place)| {
        let around = |bits: u64| (bits >> (MARGIN + place - MIDDLE) & 0x7FF) as u32;
        let [black, blocked] = stones.along(line, &WALLS).map(around);
        Neighbourhood::new(black, blocked)
    })
}

/// Eleven squares of a line as bits, with a new black stone in the middle.
#[derive(Clone, Copy)]
pub struct Neighbourhood {
    black: u32,
    /// By White, or by the edge.
    blocked: u32,
}

impl Neighbourhood {
    pub const fn new(black: u32, blocked: u32) -> Self {
        Self { black: black & !blocked | 1 << MIDDLE, blocked }
    }

    const fn run(self) -> u32 {
        (self.black >> MIDDLE).trailing_ones() + (self.black << (32 - MIDDLE)).leading_ones()
    }

    const fn is_five(self) -> bool {
        RULE.wins(self.run())
    }

    pub const fn is_overline(self) -> bool {
        self.run() > RULE.k as u32
    }

    /// A straight four is one, though it has two squares to win on.
    pub fn fours(self) -> usize {
        let mut last = 0;
        self.groups(4).filter(|&(_, stones)| std::mem::replace(&mut last, stones) != stones).count()
    }

    /// The bits on which one more stone would make a straight four with the new one.
    pub fn straight_fours(self) -> u32 {
        let (mut places, mut last) = (0, (0, 0));
        for (window, stones) in self.groups(3) {
            if (window, stones) == (last.0 << 1, last.1) {
                places |= window & last.0 & !stones;
            }
            last = (window, stones);
        }
        places
    }

    /// Each place for a five through the middle that holds so many stones, with those stones.
    fn groups(self, size: u32) -> impl Iterator<Item = (u32, u32)> {
        let windows = (1..=MIDDLE).filter_map(move |at| RULE.window(at, self.black, self.blocked));
        let groups = windows.map(move |window| (window, window & self.black));
        groups.filter(move |(_, stones)| stones.count_ones() == size)
    }
}
