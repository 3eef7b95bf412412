//! What a stone on one cell would make along one line.

use crate::engine::variants::mnk::bans::Neighbourhood;
use crate::engine::variants::mnk::win_rule::WinRule;

/// From weakest to strongest. An open shape can become an open four, which has two cells to win
/// on, and a wide one can in several ways.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// No line fits here any more.
    Dead,
    /// It lacks five stones or more, which happens only where K is above five.
    Far,
    ClosedOne,
    OpenOne,
    WideOne,
    ClosedTwo,
    OpenTwo,
    WideTwo,
    ClosedThree,
    OpenThree,
    WideThree,
    ClosedFour,
    OpenFour,
    Five,
    /// Only Black in renju has these two, and may not make them.
    TwoFours,
    Overline,
}

use Shape::{ClosedFour, ClosedOne, ClosedThree, ClosedTwo, Dead, Far, Five};
use Shape::{OpenFour, OpenOne, OpenThree, OpenTwo, WideOne, WideThree, WideTwo};
use Shape::{Overline, TwoFours};

impl Shape {
    pub const ALL: [Self; 16] = [
        Dead,
        Far,
        ClosedOne,
        OpenOne,
        WideOne,
        ClosedTwo,
        OpenTwo,
        WideTwo,
        ClosedThree,
        OpenThree,
        WideThree,
        ClosedFour,
        OpenFour,
        Five,
        TwoFours,
        Overline,
    ];

    /// The shape at bit [`reach`](WinRule::reach) of a line.
    pub fn of(own: u64, blocked: u64, rule: WinRule) -> Self {
        let shape = Self::by_windows(own, blocked, rule);
        if !rule.has_bans {
            return shape;
        }
        let line = Neighbourhood::new(own, blocked);
        match shape {
            _ if line.is_overline() => Overline,
            ClosedFour | OpenFour if line.fours() >= 2 => TwoFours,
            OpenThree | WideThree => [ClosedThree, OpenThree, WideThree]
                [line.straight_fours().count_ones().min(2) as usize],
            _ => shape,
        }
    }

    fn by_windows(own: u64, blocked: u64, rule: WinRule) -> Self {
        let own = own | 1 << rule.reach();
        let starts = rule.reach() + 1 - rule.k..=rule.reach();
        let windows = starts.filter_map(|start| rule.window(start, own, blocked));
        // Two windows that lack the same cells but one will make an open four.
        let (mut fewest, mut openings, mut last) = (u32::MAX, 0, 0);
        for lacking in windows.map(|window: u64| window & !own) {
            let count = lacking.count_ones();
            if count < fewest {
                (fewest, openings, last) = (count, 0, lacking);
            } else if count == fewest {
                openings += usize::from((lacking ^ last).count_ones() == 2);
                last = lacking;
            }
        }
        let by_openings = match fewest {
            0 => return Five,
            1 => [ClosedFour, OpenFour, OpenFour],
            2 => [ClosedThree, OpenThree, WideThree],
            3 => [ClosedTwo, OpenTwo, WideTwo],
            4 => [ClosedOne, OpenOne, WideOne],
            u32::MAX => return Dead,
            _ => return Far,
        };
        by_openings[openings.min(2)]
    }
}
