//! A stored game.

use axum::http::HeaderValue;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use humantime::{format_rfc3339_millis, format_rfc3339_seconds};
use serde::Serialize;

use super::parts::{
    MoveView, RulesView, SmallBoardsView, StartView, black, numbers, winning_lines,
};
use crate::api::problem::Problem;
use crate::engine::{Cell, Mark, Strength};
use crate::game::{BySide, Invite, MoveTime, Tally, Token, Tokens};
use crate::store::{GameId, StoredGame};

#[derive(Serialize)]
pub struct GameView {
    /// The manual's shell lines rely on it being first.
    id: GameId,
    version: u32,
    variant: String,
    rules: RulesView,
    #[serde(skip_serializing_if = "Option::is_none")]
    black: Option<&'static str>,
    x: &'static str,
    o: &'static str,
    /// Only on a searched board, and null there without an expert.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "absent and null differ")]
    strength: Option<Option<u8>>,
    names: NamesView,
    seed: Option<u32>,
    protected: bool,
    refereed: bool,
    move_seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_move_seconds: Option<u32>,
    round: u64,
    tally: TallyView,
    rematch: Option<&'static str>,
    start: StartView,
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
    moves: Vec<MoveView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening_moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
    ai_move: Option<MoveView>,
    deadline: Option<String>,
    expires_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<TokensView>,
}

#[derive(Serialize)]
struct NamesView {
    x: Option<String>,
    o: Option<String>,
}

#[derive(Serialize)]
struct TallyView {
    x: u32,
    o: u32,
    draws: u32,
}

#[derive(Serialize)]
struct TokensView {
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    o: Option<String>,
}

impl GameView {
    pub fn of(StoredGame { id, game, expires_at }: &StoredGame) -> Self {
        let (position, variant, status) = (game.position(), game.variant(), game.status());
        let (extras, Tally { x, o, draws }) = (game.extras(), game.tally());
        let name = |mark| extras.names[mark].as_ref().map(|name| name.as_str().to_owned());
        let legal_moves =
            status.turn().map(|_| numbers(position.legal_moves())).unwrap_or_default();
        // The bans can take a third of a millisecond, so they are not worked out a second time.
        let is_forbidden = |cell: &Cell| {
            status.turn().is_some()
                && position.get(*cell).is_none()
                && !legal_moves.contains(&cell.number())
        };
        let forbidden = variant.has_bans().then(|| numbers(variant.cells().filter(is_forbidden)));
        let view = |played| MoveView::of(played, variant);
        Self {
            id: *id,
            version: game.version(),
            variant: variant.to_string(),
            rules: RulesView::of(variant),
            black: black(game.history()),
            x: game.players().x.name(),
            o: game.players().o.name(),
            strength: (!variant.is_solved()).then(|| game.strength().map(Strength::number)),
            names: NamesView { x: name(Mark::X), o: name(Mark::O) },
            seed: game.seed_in_use(),
            protected: game.seats().is_some(),
            refereed: game.is_refereed(),
            move_seconds: extras.move_time.map(MoveTime::seconds),
            first_move_seconds: extras.first_move_time.map(MoveTime::seconds),
            round: game.round(),
            tally: TallyView { x, o, draws },
            rematch: game.offer().map(Mark::name),
            start: StartView::of(game.history().start()),
            board: position.to_string(),
            small_boards: SmallBoardsView::of(position),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: winning_lines(position),
            legal_moves,
            forbidden,
            moves: game.history().moves().map(view).collect(),
            opening_moves: extras.opening.map(|_| game.history().opening_moves()),
            record: (!variant.is_3x3()).then(|| game.history().record()),
            ai_move: game.ai_move().map(view),
            deadline: extras
                .deadline
                .map(|moment| format_rfc3339_millis(moment.into()).to_string()),
            expires_at: format_rfc3339_seconds((*expires_at).into()).to_string(),
            invite: None,
            tokens: None,
        }
    }

    /// For the one who has just created the game, or joined it.
    pub fn with_secrets(self, tokens: Option<Tokens>, invite: Option<Invite>) -> Self {
        let tokens = tokens.map(|tokens| {
            let BySide { x, o } = tokens.map(|token| token.map(Token::reveal));
            TokensView { x, o }
        });
        Self { tokens, invite: invite.map(Invite::reveal), ..self }
    }
}

/// This is the commonest reply, and `axum::Json` would grow its buffer three times for it.
impl IntoResponse for GameView {
    fn into_response(self) -> Response {
        let mut json = Vec::with_capacity(1000);
        let written = serde_json::to_writer(&mut json, &self).map_err(Problem::internal);
        let media_type = [(CONTENT_TYPE, HeaderValue::from_static("application/json"))];
        written.map(|()| (media_type, json)).into_response()
    }
}
