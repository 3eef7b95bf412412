//! A list of moves, and what the rules say of the position that it reaches.

use serde::Serialize;

use super::parts::{MoveView, RulesView, SmallBoardsView, StartView};
use super::parts::{black, forbidden, numbers, winning_lines};
use crate::engine::{History, Mark};
use crate::game::Status;

#[derive(Serialize)]
pub struct PositionView {
    variant: String,
    rules: RulesView,
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<&'static str>,
    start: StartView,
    moves: Vec<MoveView>,
    board: String,
    #[serde(flatten)]
    small_boards: Option<SmallBoardsView>,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: Vec<Vec<u16>>,
    legal_moves: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden: Option<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sends_to: Option<Vec<Destination>>,
}

/// Ultimate's small boards after a move on `cell`.
#[derive(Serialize)]
struct Destination {
    cell: u16,
    #[serde(flatten)]
    after: SmallBoardsView,
}

impl PositionView {
    pub fn of(game: &History) -> Self {
        let (position, variant) = (game.position(), game.start().variant());
        let status = Status::of(position);
        let destinations = position.legal_moves().filter_map(|cell| {
            let after = SmallBoardsView::of(&position.play(cell).ok()?)?;
            Some(Destination { cell: cell.number(), after })
        });
        Self {
            variant: variant.to_string(),
            rules: RulesView::of(variant),
            black: black(game),
            start: StartView::of(game.start()),
            moves: game.moves().map(|played| MoveView::of(played, variant)).collect(),
            board: position.to_string(),
            small_boards: SmallBoardsView::of(position),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: winning_lines(position),
            legal_moves: numbers(position.legal_moves()),
            forbidden: forbidden(position, status),
            sends_to: variant.has_small_boards().then(|| destinations.collect()),
        }
    }
}
