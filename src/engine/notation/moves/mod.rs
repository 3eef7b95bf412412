//! Reading a game's moves: from a [`list`], from [`sgf`], or from Piskvork's [`psq`].
//!
//! Each reader gives a [`Transcript`], and only [`play`] knows the rules.

mod labels;
mod list;
mod psq;
mod sgf;
mod transcript;

pub use self::sgf::{SgfInfo, write as write_sgf};
use self::transcript::{SetUp, Transcript, colour};
use crate::engine::board::{IllegalMove, Mark, Marks, PositionError, Variant};
use crate::engine::variants::{History, Position};

/// Why a text cannot be played as moves. Its message says what was found, and what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct MoveListError {
    /// The place of the move at fault, from 0. It is `None` if the fault is the whole text's.
    pub index: Option<usize>,
    /// The rule that the move breaks. It is `None` if there is no move on the board to judge.
    pub cause: Option<IllegalMove>,
    message: String,
}

impl MoveListError {
    fn of_text(message: String) -> Self {
        Self { index: None, cause: None, message }
    }

    fn of_move(index: usize, cause: Option<IllegalMove>, fault: &str) -> Self {
        let message = format!("the move at index {index} is illegal: {fault}");
        Self { index: Some(index), cause, message }
    }
}

pub fn play(game: &mut History, text: &str) -> Result<(), MoveListError> {
    let variant = game.start().variant();
    let transcript = sgf::read(text, variant)
        .or_else(|| psq::read(text, variant))
        .unwrap_or_else(|| list::read(text, variant));
    let Transcript { set_up, entries } = transcript.map_err(MoveListError::of_text)?;
    if let Some(set_up) = set_up {
        *game = History::new(start(game, set_up, variant).map_err(MoveListError::of_text)?);
    }

    let black = game.black();
    for (index, entry) in entries.into_iter().enumerate() {
        let cell = entry.cell.map_err(|fault| MoveListError::of_move(index, None, &fault))?;
        if let (Some(is_black), Some(turn)) = (entry.is_black, game.position().turn())
            && is_black != (turn == black)
        {
            return Err(MoveListError::of_text(format!(
                "the move at index {index} is {}'s, but it is {}'s turn; send a game in which Black \
                 starts and the colours alternate",
                colour(is_black),
                colour(!is_black),
            )));
        }
        game.play(cell).map_err(|cause| {
            let fault = format!("{}; correct or drop it", cause.explain(variant));
            MoveListError::of_move(index, Some(cause), &fault)
        })?;
    }
    Ok(())
}

/// The position of a file's set-up stones, which takes the place of an empty `game`.
fn start(game: &History, set_up: SetUp, variant: Variant) -> Result<Position, String> {
    if game.position().marks() != Marks::EMPTY {
        return Err("the file sets up stones of its own; send it without a board".to_owned());
    }
    let impossible =
        |fault| format!("the file's set-up stones are no position: {fault}; correct them");
    let turn = set_up.turn.or(game.start().turn().filter(|&turn| turn == Mark::O));
    let start = Position::new(variant, set_up.stones, turn.into()).map_err(impossible)?;
    if History::new(start).black() == Mark::X {
        Ok(start)
    } else {
        Err(impossible(PositionError::WhiteStarted))
    }
}
