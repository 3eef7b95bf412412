//! Reading one field, the same way from a query and from a body.

use std::borrow::Cow;
use std::fmt::Display;
use std::num::IntErrorKind;

use crate::api::{Code, Problem};
use crate::engine::{Board, Level, Mark};
use crate::game::Player;

pub struct Field<'a> {
    pub name: &'static str,
    pub value: Option<Value<'a>>,
}

pub enum Value<'a> {
    Text(Cow<'a, str>),
    /// The source text of one valid JSON value.
    Json(&'a str),
}

/// A field's value, or `None` if it is absent.
type Read<T> = Result<Option<T>, Problem>;

impl Field<'_> {
    /// A string's content, or any other value's source. `null` means absent.
    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self.value.as_ref()? {
            Value::Text(text) => Some(Cow::Borrowed(text)),
            Value::Json("null") => None,
            &Value::Json(source) if source.starts_with('"') => {
                Some(serde_json::from_str(source).map_or(Cow::Borrowed(source), Cow::Owned))
            }
            &Value::Json(source) => Some(Cow::Borrowed(source)),
        }
    }

    pub fn missing(&self, remedy: &str) -> Problem {
        Problem::invalid_field(self.name, format!("{} is missing; {remedy}", self.name))
    }

    pub fn mark(&self) -> Read<Mark> {
        self.read(Mark::from_name, || "X or O".to_owned())
    }

    pub fn player(&self) -> Read<Player> {
        self.read(Player::from_name, || one_of(Player::all().map(Player::name)))
    }

    pub fn level(&self) -> Read<Level> {
        self.read(Level::from_name, || one_of(Level::ALL.iter().map(|level| level.name())))
    }

    pub fn flag(&self) -> Read<bool> {
        let is_bare = matches!(self.value, Some(Value::Json("true" | "false")));
        self.read(|text| is_bare.then(|| text == "true"), || "true or false, unquoted".to_owned())
    }

    /// Any whole number. One that is too large to hold is out of every range anyway.
    pub fn whole(&self) -> Read<i64> {
        self.read(|text| self.as_whole(text), || "a whole number".to_owned())
    }

    pub fn version(&self) -> Read<u64> {
        let version = |text: &str| self.as_whole(text)?.try_into().ok();
        self.read(version, || "a whole number from 0 up".to_owned())
    }

    pub fn seed(&self) -> Read<u32> {
        let seed = |text: &str| self.as_whole(text)?.try_into().ok();
        self.read(seed, || format!("a whole number from 0 to {}", u32::MAX))
    }

    pub fn board(&self) -> Read<Board> {
        let refusal = |fault: &dyn Display| {
            let detail = format!("{fault}; write a board row by row, as in X...O....");
            Problem::new(Code::InvalidBoard, detail).about(self.name)
        };
        match self.value {
            Some(Value::Json(source)) if source.starts_with(['t', 'f', '{']) => {
                Err(refusal(&format_args!("found {source} where a string or an array belongs")))
            }
            _ => self.text().map(|text| text.parse()).transpose().map_err(|fault| refusal(&fault)),
        }
    }

    fn as_whole(&self, text: &str) -> Option<i64> {
        let is_number = matches!(self.value, Some(Value::Json(source)) if source == text);
        // Some JSON writers know only floats, and spell five as 5.0.
        #[expect(clippy::cast_possible_truncation, reason = "saturating is the intent")]
        let whole_float = || {
            let float: f64 = text.parse().ok().filter(|_| is_number)?;
            (float.is_infinite() || float.fract() == 0.0).then_some(float as i64)
        };
        whole_number(text).or_else(whole_float)
    }

    fn read<T>(
        &self,
        parse: impl FnOnce(&str) -> Option<T>,
        expected: impl FnOnce() -> String,
    ) -> Read<T> {
        let Some(text) = self.text() else { return Ok(None) };
        parse(&text).map(Some).ok_or_else(|| {
            let sent = match self.value {
                Some(Value::Json(source)) => source.to_owned(),
                _ => format!("{text:?}"),
            };
            Problem::invalid_field(
                self.name,
                format!("{} is {sent}; send {}", self.name, expected()),
            )
        })
    }
}

/// Decimal digits with an optional sign, saturating.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    match text.parse::<i64>().map_err(|error| *error.kind()) {
        Ok(number) => Some(number),
        Err(_) if !digits.bytes().all(|digit| digit.is_ascii_digit()) => None,
        Err(IntErrorKind::PosOverflow) => Some(i64::MAX),
        Err(IntErrorKind::NegOverflow) => Some(i64::MIN),
        Err(_) => None,
    }
}

fn one_of(names: impl Iterator<Item = &'static str>) -> String {
    format!("one of {}", names.collect::<Vec<_>>().join(", "))
}
