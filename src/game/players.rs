//! Who sits on each side.

use std::ops::{Index, IndexMut};

use crate::engine::{Level, Mark, Variant};

const MAX_NAME_CHARACTERS: usize = 40;

/// One value for each side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BySide<T> {
    pub x: T,
    pub o: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Mark) -> T) -> Self {
        Self { x: value(Mark::X), o: value(Mark::O) }
    }

    pub fn map<U>(self, mut convert: impl FnMut(T) -> U) -> BySide<U> {
        BySide { x: convert(self.x), o: convert(self.o) }
    }
}

impl<T> Index<Mark> for BySide<T> {
    type Output = T;

    fn index(&self, mark: Mark) -> &T {
        match mark {
            Mark::X => &self.x,
            Mark::O => &self.o,
        }
    }
}

impl<T> IndexMut<Mark> for BySide<T> {
    fn index_mut(&mut self, mark: Mark) -> &mut T {
        match mark {
            Mark::X => &mut self.x,
            Mark::O => &mut self.o,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Human,
    /// Whoever joins first.
    Open,
    Ai(Level),
}

impl Player {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        std::iter::once(Self::Human)
            .chain(Level::ALL.iter().copied().map(Self::Ai))
            .chain([Self::Open])
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Open => "open",
            Self::Ai(level) => level.name(),
        }
    }

    pub const fn level(self) -> Option<Level> {
        if let Self::Ai(level) = self { Some(level) } else { None }
    }

    /// The player of that name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|player| player.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{variant} has no level {level}; choose one of {}", names(.variant.levels()))]
pub struct NoSuchLevel {
    level: Level,
    variant: Variant,
}

impl NoSuchLevel {
    /// The level as `variant` names it.
    pub fn check(level: Level, variant: Variant) -> Result<Level, Self> {
        variant.level(level).ok_or(Self { level, variant })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "strength needs the level expert and a board of over 16 cells; choose those, or leave strength out"
)]
pub struct NoExpert;

fn names(levels: &[Level]) -> String {
    levels.iter().map(|level| level.name()).collect::<Vec<_>>().join(", ")
}

pub type Players = BySide<Player>;

impl Players {
    /// X is human unless named. O, unless named, is the strongest AI or the human that X lacks.
    pub fn with_defaults(x: Option<Player>, o: Option<Player>) -> Self {
        let x = x.unwrap_or(Player::Human);
        let opposite = if x == Player::Human { Player::Ai(Level::Expert) } else { Player::Human };
        Self { x, o: o.unwrap_or(opposite) }
    }

    pub fn is_human(self, mark: Mark) -> bool {
        self[mark] == Player::Human
    }

    pub fn include(self, level: Level) -> bool {
        [self.x, self.o].contains(&Player::Ai(level))
    }

    pub fn ais(self) -> usize {
        Mark::BOTH.into_iter().filter(|&mark| matches!(self[mark], Player::Ai(_))).count()
    }

    pub fn first_open(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self[mark] == Player::Open)
    }

    /// The human of a game against an AI.
    pub fn only_human(self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.is_human(mark) && !self.is_human(mark.opponent()))
    }
}

/// What a human calls themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Box<str>);

pub type Names = BySide<Option<Name>>;

/// Each message goes after the name of the field.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BadName {
    #[error("has {0} characters; send at most {MAX_NAME_CHARACTERS}")]
    TooLong(usize),
    #[error("holds the control character U+{:04X}; leave it out", u32::from(*.0))]
    Control(char),
}

impl Name {
    /// A blank text is no name.
    pub fn parse(text: &str) -> Result<Option<Self>, BadName> {
        // Beside the usual ones, those that would turn the text after a name around.
        let is_control = |c: &char| {
            c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let text = text.trim();
        match (text.chars().find(is_control), text.chars().count()) {
            (Some(control), _) => Err(BadName::Control(control)),
            (None, 0) => Ok(None),
            (None, ..=MAX_NAME_CHARACTERS) => Ok(Some(Self(text.into()))),
            (None, count) => Err(BadName::TooLong(count)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
