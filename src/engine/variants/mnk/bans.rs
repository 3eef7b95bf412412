//! The moves that renju forbids Black, as the Renju International Federation defines them.

use std::sync::LazyLock;

use super::lines::{Crossing, Stones, crossings, step, strides};
use super::win_rule::WinRule;
use crate::engine::board::{Ban, Cell, Variant};

const RULE: WinRule = WinRule::BLACK_IN_RENJU;
/// The bit of a [`Neighbourhood`] that it is about.
const MIDDLE: u8 = RULE.reach();

/// What a black stone on the free `cell` would break, if anything.
pub fn ban_at(stones: &Stones, cell: Cell) -> Option<Ban> {
    match glance(stones, cell) {
        Glance::Five | Glance::Allowed => None,
        Glance::Banned(ban) => Some(ban),
        Glance::MayBeTwoThrees(sequels) => {
            makes_two_threes(&mut stones.clone(), cell, sequels).then_some(Ban::TwoThrees)
        }
    }
}

/// What the four lines through a cell show by themselves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Glance {
    Five,
    Allowed,
    Banned(Ban),
    /// A three counts only if a move that makes it a straight four is allowed. These are the places
    /// of such moves along each line.
    MayBeTwoThrees([u16; 4]),
}

fn glance(stones: &Stones, cell: Cell) -> Glance {
    let table = &*GAINS;
    let lines = crossings(Variant::RENJU, cell).map(|Crossing { line, place }| {
        let [black, blocked] = stones.along(line).map(|bits| bits >> (place - MIDDLE) & 0x7FF);
        table[Neighbourhood::new(black, blocked).index()]
    });
    if lines.iter().any(|line| RULE.wins(line.run.into())) {
        Glance::Five
    } else if lines.iter().any(|line| line.run > RULE.k) {
        Glance::Banned(Ban::Overline)
    } else if lines.iter().map(|line| line.fours).sum::<u8>() >= 2 {
        Glance::Banned(Ban::TwoFours)
    } else if lines.iter().filter(|line| line.straight_fours != 0).count() >= 2 {
        Glance::MayBeTwoThrees(lines.map(|line| line.straight_fours))
    } else {
        Glance::Allowed
    }
}

/// On a crowded board this recursion can run to thousands of moves. So it first counts the threes
/// that a glance settles, and stops as soon as the rest cannot matter.
fn makes_two_threes(stones: &mut Stones, cell: Cell, sequels: [u16; 4]) -> bool {
    stones.toggle(crossings(Variant::RENJU, cell), 0);
    // A three has at most two such moves.
    let glances: [[Option<(Cell, Glance)>; 2]; 4] = std::array::from_fn(|direction| {
        let mut places = (0..=2 * MIDDLE).filter(|place| sequels[direction] >> place & 1 == 1);
        [(); 2].map(|()| {
            let sequel = step(cell, strides(Variant::RENJU)[direction], MIDDLE, places.next()?);
            Some((sequel, glance(stones, sequel)))
        })
    });
    // A move that makes five elsewhere ends the game, and so makes no straight four.
    let is_sure = |line: &&[_; 2]| line.iter().any(|it| matches!(it, Some((_, Glance::Allowed))));
    let is_open = |line: &&[_; 2]| {
        !is_sure(line) && line.iter().any(|it| matches!(it, Some((_, Glance::MayBeTwoThrees(_)))))
    };
    let mut is_allowed_after_all = |&(sequel, glance): &(Cell, Glance)| match glance {
        Glance::MayBeTwoThrees(next) => !makes_two_threes(stones, sequel, next),
        _ => false,
    };

    let mut at_least = glances.iter().filter(is_sure).count();
    let mut at_most = at_least + glances.iter().filter(is_open).count();
    for line in glances.iter().filter(is_open) {
        if at_least >= 2 || at_most < 2 {
            break;
        }
        if line.iter().flatten().any(&mut is_allowed_after_all) {
            at_least += 1;
        } else {
            at_most -= 1;
        }
    }
    stones.toggle(crossings(Variant::RENJU, cell), 0);
    at_least >= 2
}

/// What a new black stone makes along one line.
#[derive(Clone, Copy, Default)]
struct Gain {
    run: u8,
    fours: u8,
    straight_fours: u16,
}

/// By the [`index`](Neighbourhood::index) of each neighbourhood.
#[expect(clippy::cast_possible_truncation, reason = "a neighbourhood has eleven cells")]
static GAINS: LazyLock<Vec<Gain>> = LazyLock::new(|| {
    let mut gains = vec![Gain::default(); 3_usize.pow(2 * u32::from(MIDDLE) + 1)];
    for blocked in (0..0x800).filter(|blocked| blocked & 1 << MIDDLE == 0) {
        for black in (0..0x800).filter(|black| black & (blocked | 1 << MIDDLE) == 0) {
            let line = Neighbourhood::new(black, blocked);
            let (run, fours) = (line.run() as u8, line.fours() as u8);
            gains[line.index()] = Gain { run, fours, straight_fours: line.straight_fours() as u16 };
        }
    }
    gains
});

/// Eleven cells of a line as bits, with a new black stone in the middle.
#[derive(Clone, Copy)]
pub struct Neighbourhood {
    black: u64,
    /// By White, or by the edge.
    blocked: u64,
}

impl Neighbourhood {
    pub const fn new(black: u64, blocked: u64) -> Self {
        Self { black: black & !blocked | 1 << MIDDLE, blocked }
    }

    const fn run(self) -> u32 {
        (self.black >> MIDDLE).trailing_ones() + (self.black << (64 - MIDDLE)).leading_ones()
    }

    /// Its cells as the digits of a number in base 3.
    #[expect(clippy::cast_possible_truncation, reason = "a neighbourhood has eleven cells")]
    const fn index(self) -> usize {
        static IN_BASE_3: [usize; 0x800] = {
            let (mut table, mut bits) = ([0; 0x800], 1);
            while bits < table.len() {
                table[bits] = 3 * table[bits / 2] + bits % 2;
                bits += 1;
            }
            table
        };
        IN_BASE_3[self.black as usize] + 2 * IN_BASE_3[self.blocked as usize]
    }

    pub const fn is_overline(self) -> bool {
        self.run() > RULE.k as u32
    }

    /// A straight four is one, though it has two cells to win on.
    pub fn fours(self) -> usize {
        let mut last = 0;
        self.groups(4).filter(|&(_, stones)| std::mem::replace(&mut last, stones) != stones).count()
    }

    /// The bits on which one more stone would make a straight four with the new one.
    pub fn straight_fours(self) -> u64 {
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
    fn groups(self, size: u32) -> impl Iterator<Item = (u64, u64)> {
        let windows = (1..=MIDDLE).filter_map(move |at| RULE.window(at, self.black, self.blocked));
        let groups = windows.map(move |window| (window, window & self.black));
        groups.filter(move |(_, stones)| stones.count_ones() == size)
    }
}
