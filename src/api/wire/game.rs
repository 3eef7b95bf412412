//! A stored game.

use serde::Serialize;
use serde_with::skip_serializing_none;

use super::parts::{MoveView, RulesView, StartView, Text};
use crate::engine::Mark;
use crate::engine::variants::Variant;
use crate::game::{Token, Tokens};
use crate::store::{GameId, Snapshot, Timestamp};

#[derive(Clone, Serialize)]
pub struct GameView {
    id: GameId,
    version: u32,
    variant: Text<Variant>,
    rules: RulesView,
    x: &'static str,
    o: &'static str,
    seed: u32,
    protected: bool,
    start: StartView,
    board: String,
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
        let (variant, moves) = (game.variant(), game.moves());
        let view = |&played| MoveView::of(played, variant);
        Self {
            id: *id,
            version: game.version(),
            variant: Text(variant),
            rules: RulesView::of(variant),
            x: game.players().x.name(),
            o: game.players().o.name(),
            seed: game.seed(),
            protected: game.seats().is_some(),
            start: StartView::of(&game.start()),
            board: position.board(),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: position.winning_lines(),
            legal_moves: status
                .turn()
                .map(|_| position.legal_moves().collect())
                .unwrap_or_default(),
            moves: moves.iter().map(view).collect(),
            ai_move: moves.last().filter(|&&last| game.is_ai_reply(last)).map(view),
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
