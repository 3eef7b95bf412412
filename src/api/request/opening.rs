//! The `opening` of a new game.

use serde_json::Value;

use super::fields::{FromJson, expected};
use super::position::{PositionFields, SentMoves};
use crate::api::problem::{Problem, Result};
use crate::engine::History;
use crate::game::{Opening, SetupError};

pub enum SentOpening {
    Listed(SentMoves),
    Balanced,
}

impl FromJson for SentOpening {
    fn from_json(value: &Value) -> Result<Self, String> {
        if value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case("balanced")) {
            return Ok(Self::Balanced);
        }
        SentMoves::from_json(value)
            .map(Self::Listed)
            .map_err(|_| expected(value, r#""balanced", or a list of moves such as "h8i9j10""#))
    }
}

impl SentOpening {
    /// The start that `position` describes, with the opening played if it is listed.
    pub fn start(self, position: PositionFields) -> Result<(History, Opening)> {
        let mut history = match (&position.board.0, &position.moves.0) {
            (Some(_), _) => return Err(SetupError::OpeningWith("board").into()),
            (_, Some(_)) => return Err(SetupError::OpeningWith("moves").into()),
            (None, None) => position.history()?,
        };
        let Self::Listed(SentMoves(list)) = self else { return Ok((history, Opening::Balanced)) };
        history.play_list(&list).map_err(|fault| Problem::from(fault).about("opening"))?;
        history.end_opening();
        Ok((history, Opening::Listed))
    }
}
