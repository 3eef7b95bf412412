//! A stored game.

use serde::{Serialize, Serializer};

use super::parts::{CellList, MoveView, StartView, Text, WinningLines};
use crate::engine::{Board, CellSet, Mark};
use crate::game::{Game, Token, Tokens};
use crate::store::{GameId, Snapshot, Timestamp};

#[derive(Serialize)]
pub struct GameView<'a> {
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
    winning_lines: WinningLines,
    legal_moves: CellList,
    moves: Moves<'a>,
    ai_move: Option<MoveView>,
    expires_at: Text<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<TokensView<'a>>,
}

impl<'a> GameView<'a> {
    pub fn of(Snapshot { id, game, expires_at }: &'a Snapshot) -> Self {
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
            winning_lines: WinningLines(position),
            legal_moves: CellList(status.turn().map_or(CellSet::EMPTY, |_| position.legal_moves())),
            moves: Moves(game),
            ai_move: game.ai_move().map(MoveView::of),
            expires_at: Text(*expires_at),
            tokens: None,
        }
    }

    pub fn with_tokens(self, tokens: Option<&'a Tokens>) -> Self {
        let reveal = |token: &'a Option<Token>| token.as_ref().map(Token::reveal);
        let tokens = tokens.map(|tokens| TokensView { x: reveal(&tokens.x), o: reveal(&tokens.o) });
        Self { tokens, ..self }
    }
}

struct Moves<'a>(&'a Game);

impl Serialize for Moves<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.moves().map(MoveView::of))
    }
}

#[derive(Serialize)]
struct TokensView<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o: Option<&'a str>,
}
