//! The part of a record that format 2 adds.

use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::engine::{Mark, Strength};
use crate::game::{Extras, Game, Invite, MoveTime, Name, Names, Opening, Tally, Timestamp};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtrasRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x_name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o_name: Option<String>,
    /// From format 3, and only below the full one.
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_seconds: Option<u32>,
    /// From format 3.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_move_seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deadline_ms: Option<u64>,
    /// The earlier rounds that X won, that O won, and that were drawn.
    earlier: [u32; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<String>,
    /// From format 4.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    reopened: bool,
    /// From format 4.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<OpeningRecord>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct OpeningRecord {
    /// How many of the round's first moves it is.
    moves: usize,
    balanced: bool,
}

impl ExtrasRecord {
    pub fn of(game: &Game) -> Self {
        let extras = game.extras();
        let name = |mark| extras.names[mark].as_ref().map(|name| name.as_str().to_owned());
        Self {
            invite: extras.invite.map(Invite::reveal),
            x_name: name(Mark::X),
            o_name: name(Mark::O),
            strength: (extras.strength != Strength::FULL).then_some(extras.strength.number()),
            move_seconds: extras.move_time.map(MoveTime::seconds),
            first_move_seconds: extras.first_move_time.map(MoveTime::seconds),
            deadline_ms: extras.deadline.map(Timestamp::millis),
            earlier: [extras.earlier.x, extras.earlier.o, extras.earlier.draws],
            offer: extras.offer.map(|mark| mark.name().to_owned()),
            reopened: extras.was_reopened,
            opening: extras.opening.map(|opening| OpeningRecord {
                moves: game.history().opening_moves(),
                balanced: opening == Opening::Balanced,
            }),
        }
    }

    pub fn opening_moves(&self) -> usize {
        self.opening.map_or(0, |opening| opening.moves)
    }

    pub fn read(self) -> Result<Extras, Box<dyn Error>> {
        let name = |text: Option<String>| {
            Name::parse(&text.unwrap_or_default()).map_err(|fault| format!("a name {fault}"))
        };
        let time = |seconds| MoveTime::from_seconds(seconds).ok_or("the time for a move is bad");
        let [x, o, draws] = self.earlier;
        Ok(Extras {
            invite: self
                .invite
                .map(|it| Invite::parse(&it).ok_or("the invite is bad"))
                .transpose()?,
            names: Names { x: name(self.x_name)?, o: name(self.o_name)? },
            strength: self
                .strength
                .map_or(Some(Strength::FULL), Strength::new)
                .ok_or("the strength is bad")?,
            move_time: self.move_seconds.map(time).transpose()?,
            first_move_time: self.first_move_seconds.map(time).transpose()?,
            deadline: self.deadline_ms.map(Timestamp::from_millis),
            earlier: Tally { x, o, draws },
            was_reopened: self.reopened,
            opening: self
                .opening
                .map(|it| if it.balanced { Opening::Balanced } else { Opening::Listed }),
            offer: self
                .offer
                .map(|it| Mark::from_name(&it).ok_or("the offer is bad"))
                .transpose()?,
        })
    }
}
