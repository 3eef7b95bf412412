//! The fields of a game that are the same in most games.

use humantime::format_rfc3339_millis;
use serde::Serialize;

use super::parts::{RulesView, StartView, Text};
use super::stock::stock;
use crate::engine::Mark;
use crate::engine::variants::{Position, Variant};
use crate::game::{Game, MoveTime, Tally};

#[derive(Clone, PartialEq, Serialize)]
pub struct SettingView {
    variant: Text<Variant>,
    rules: RulesView,
    start: StartView,
    names: NamesView,
    protected: bool,
    refereed: bool,
    move_seconds: Option<u32>,
    deadline: Option<String>,
    round: u64,
    tally: TallyView,
    rematch: Option<&'static str>,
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

stock! {
    SettingView: [[0, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0]].map(SettingView::plain);
}

impl SettingView {
    pub fn of(game: &Game) -> Self {
        let extras = game.extras();
        let name = |mark| extras.names[mark].as_ref().map(|name| name.as_str().to_owned());
        let Tally { x, o, draws } = game.tally();
        Self {
            variant: Text(game.variant()),
            rules: RulesView::of(game.variant()),
            start: StartView::of(&game.start()),
            names: NamesView { x: name(Mark::X), o: name(Mark::O) },
            protected: game.seats().is_some(),
            refereed: game.is_refereed(),
            move_seconds: extras.move_time.map(MoveTime::seconds),
            deadline: extras
                .deadline
                .map(|moment| format_rfc3339_millis(moment.into()).to_string()),
            round: game.round(),
            tally: TallyView { x, o, draws },
            rematch: game.offer().map(Mark::name),
        }
    }

    /// That of a game which was created with no options.
    fn plain([x, o, draws]: [u32; 3]) -> Self {
        Self {
            variant: Text(Variant::CLASSIC),
            rules: RulesView::of(Variant::CLASSIC),
            start: StartView::of(&Position::empty(Variant::CLASSIC, Mark::X)),
            names: NamesView { x: None, o: None },
            protected: false,
            refereed: false,
            move_seconds: None,
            deadline: None,
            round: 1,
            tally: TallyView { x, o, draws },
            rematch: None,
        }
    }
}
