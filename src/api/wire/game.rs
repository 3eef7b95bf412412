//! A stored game.

use humantime::{Rfc3339Timestamp, format_rfc3339_seconds};
use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::parts::{MoveView, Text};
use super::setting::SettingView;
use super::stock::Stocked;
use crate::engine::Mark;
use crate::engine::variants::Position;
use crate::game::{BySide, Invite, Token, Tokens};
use crate::store::{GameId, Snapshot};

#[derive(Clone, Serialize)]
pub struct GameView {
    #[serde(flatten)]
    play: PlayView,
    #[serde(flatten)]
    setting: SettingView,
}

#[derive(Clone, Serialize)]
struct PlayView {
    id: GameId,
    version: u32,
    x: &'static str,
    o: &'static str,
    seed: Option<u32>,
    board: String,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: Vec<Vec<u8>>,
    legal_moves: LegalMoves,
    moves: Vec<Stocked<MoveView>>,
    ai_move: Option<Stocked<MoveView>>,
    expires_at: Text<Rfc3339Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<TokensView>,
}

impl GameView {
    pub fn of(snapshot: &Snapshot) -> Self {
        Self { play: PlayView::of(snapshot), setting: SettingView::of(&snapshot.game) }
    }

    /// For the one who has just created the game, or joined it.
    pub fn with_secrets(mut self, tokens: Option<Tokens>, invite: Option<Invite>) -> Self {
        self.play.tokens = tokens.map(|tokens| {
            let BySide { x, o } = tokens.map(|token| token.map(Token::reveal));
            TokensView { x, o }
        });
        self.play.invite = invite.map(Invite::reveal);
        self
    }

    /// What serializing it writes, but sooner, since serde cannot flatten what is in stock.
    pub fn write(self, json: &mut Vec<u8>) -> serde_json::Result<()> {
        serde_json::to_writer(&mut *json, &self.play)?;
        json.pop();
        let seam = json.len();
        serde_json::to_writer(&mut *json, &Stocked(self.setting))?;
        json[seam] = b',';
        Ok(())
    }
}

impl PlayView {
    fn of(Snapshot { id, game, expires_at }: &Snapshot) -> Self {
        let (position, status) = (game.position(), game.status());
        let (variant, moves) = (game.variant(), game.moves());
        let view = |&played| Stocked(MoveView::of(played, variant));
        Self {
            id: *id,
            version: game.version(),
            x: game.players().x.name(),
            o: game.players().o.name(),
            seed: game.public_seed(),
            board: position.board(),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: position.winning_lines(),
            legal_moves: LegalMoves(status.turn().map(|_| position)),
            moves: moves.iter().map(view).collect(),
            ai_move: moves.last().filter(|&&last| game.is_ai_reply(last)).map(view),
            expires_at: Text(format_rfc3339_seconds((*expires_at).into())),
            invite: None,
            tokens: None,
        }
    }
}

/// Those of this position, while somebody is to move.
#[derive(Clone)]
struct LegalMoves(Option<Position>);

impl Serialize for LegalMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(position) => serializer.collect_seq(position.legal_moves()),
            None => serializer.collect_seq([0; 0]),
        }
    }
}

#[skip_serializing_none]
#[derive(Clone, Serialize)]
struct TokensView {
    x: Option<String>,
    o: Option<String>,
}
