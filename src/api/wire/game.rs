//! A stored game.

use humantime::{Rfc3339Timestamp, format_rfc3339_millis, format_rfc3339_seconds};
use serde::{Serialize, Serializer};
use serde_with::skip_serializing_none;

use super::parts::{MoveView, RulesView, StartView, Text};
use super::stock::{Stocked, stock};
use crate::engine::Mark;
use crate::engine::variants::{Position, Variant};
use crate::game::{BySide, Invite, MoveTime, Tally, Token, Tokens};
use crate::store::{GameId, Snapshot};

#[derive(Clone, Serialize)]
pub struct GameView {
    id: GameId,
    version: u32,
    variant: Text<Variant>,
    rules: Stocked<RulesView>,
    x: &'static str,
    o: &'static str,
    names: Stocked<NamesView>,
    seed: Option<u32>,
    protected: bool,
    refereed: bool,
    move_seconds: Option<u32>,
    round: u64,
    tally: Stocked<TallyView>,
    rematch: Option<&'static str>,
    start: Stocked<StartView>,
    board: String,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: Vec<Vec<u8>>,
    legal_moves: LegalMoves,
    moves: Vec<Stocked<MoveView>>,
    ai_move: Option<Stocked<MoveView>>,
    deadline: Option<Text<Rfc3339Timestamp>>,
    expires_at: Text<Rfc3339Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    invite: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokens: Option<TokensView>,
}

impl GameView {
    pub fn of(Snapshot { id, game, expires_at }: &Snapshot) -> Self {
        let (position, status) = (game.position(), game.status());
        let (variant, moves) = (game.variant(), game.moves());
        let extras = game.extras();
        let name = |mark| extras.names[mark].as_ref().map(|name| name.as_str().to_owned());
        let view = |&played| Stocked(MoveView::of(played, variant));
        let Tally { x, o, draws } = game.tally();
        Self {
            id: *id,
            version: game.version(),
            variant: Text(variant),
            rules: Stocked(RulesView::of(variant)),
            x: game.players().x.name(),
            o: game.players().o.name(),
            names: Stocked(NamesView { x: name(Mark::X), o: name(Mark::O) }),
            seed: game.public_seed(),
            protected: game.seats().is_some(),
            refereed: game.is_refereed(),
            move_seconds: extras.move_time.map(MoveTime::seconds),
            round: game.round(),
            tally: Stocked(TallyView { x, o, draws }),
            rematch: game.offer().map(Mark::name),
            start: Stocked(StartView::of(&game.start())),
            board: position.board(),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: position.winning_lines(),
            legal_moves: LegalMoves(status.turn().map(|_| position)),
            moves: moves.iter().map(view).collect(),
            ai_move: moves.last().filter(|&&last| game.is_ai_reply(last)).map(view),
            deadline: extras.deadline.map(|moment| Text(format_rfc3339_millis(moment.into()))),
            expires_at: Text(format_rfc3339_seconds((*expires_at).into())),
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

/// Those of this position, while somebody is to move.
#[derive(Clone)]
struct LegalMoves(Option<Position>);

impl Serialize for LegalMoves {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().flat_map(Position::legal_moves))
    }
}

stock! {
    NamesView: [NamesView { x: None, o: None }];
    TallyView: [TallyView { x: 0, o: 0, draws: 0 }];
}

#[derive(Clone, PartialEq, Serialize)]
struct NamesView {
    x: Option<String>,
    o: Option<String>,
}

#[derive(Clone, PartialEq, Serialize)]
struct TallyView {
    x: u32,
    o: u32,
    draws: u32,
}

#[skip_serializing_none]
#[derive(Clone, Serialize)]
struct TokensView {
    x: Option<String>,
    o: Option<String>,
}
