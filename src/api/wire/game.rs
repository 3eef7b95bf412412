//! A stored game.

use serde::Serialize;
use serde_with::skip_serializing_none;

use super::parts::{MoveView, StartView, Text, numbers, winning_lines};
use crate::engine::{Board, CellSet, Mark};
use crate::game::{Token, Tokens};
use crate::store::{GameId, Snapshot, Timestamp};

#[derive(Clone, Serialize)]
pub struct GameView {
    id: GameId,
    version: u32,
    x: &'static str,
    o: &'static str,
    seed: u32,
    protected: bool,
    start: StartView,
    board: Text<Board>,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: Vec<Vec<u8>>,
    legal_moves: Vec<u8>,
    moves: Vec<MoveView>,
    ai_move: Option<MoveView>,
    expires_at: Text<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<TokensView>,
}

impl GameView {
    pub fn of(Snapshot { id, game, expires_at }: &Snapshot) -> Self {
        let (position, status) = (game.position(), game.status());
        Self {
            id: *id,
            version: game.version(),
            x: game.players().x.name(),
            o: game.players().o.name(),
            seed: game.seed(),
            protected: game.seats().is_some(),
            start: StartView::of(game.start()),
            board: Text(position.board()),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: winning_lines(position),
            legal_moves: numbers(status.turn().map_or(CellSet::EMPTY, |_| position.legal_moves())),
            moves: game.moves().map(MoveView::of).collect(),
            ai_move: game.ai_move().map(MoveView::of),
            expires_at: Text(*expires_at),
            tokens: None,
        }
    }

    pub fn with_tokens(self, tokens: Option<Tokens>) -> Self {
        let reveal = |token: Option<Token>| token.map(Token::reveal);
        let tokens = tokens.map(|tokens| TokensView { x: reveal(tokens.x), o: reveal(tokens.o) });
        Self { tokens, ..self }
    }
}

#[skip_serializing_none]
#[derive(Clone, Serialize)]
struct TokensView {
    x: Option<String>,
    o: Option<String>,
}
