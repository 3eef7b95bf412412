//! The values of fields, read as leniently as clients write them, in a body or in a query.

use std::fmt::Display;

use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;

use crate::engine::{Effort, Level, Mark, Point, Strength, Variant};
use crate::game::{MoveTime, Name, Player, Token};

/// A field that may be left out, or be `null`.
pub struct Field<T>(pub Option<T>);

/// What a [`Field`] can hold.
pub trait FromJson: Sized {
    /// A refusal is a sentence that goes on from the field's name, as in "seed is -1; send…".
    fn from_json(value: &Value) -> Result<Self, String>;
}

impl<'de, T: FromJson> Deserialize<'de> for Field<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Option::<Value>::deserialize(deserializer)
            .map_err(|cause| D::Error::custom(format!("is bad: {cause}")))?;
        value.as_ref().map(T::from_json).transpose().map(Self).map_err(D::Error::custom)
    }
}

impl FromJson for Mark {
    fn from_json(value: &Value) -> Result<Self, String> {
        value.as_str().and_then(Self::from_name).ok_or_else(|| expected(value, "X or O"))
    }
}

impl FromJson for Level {
    fn from_json(value: &Value) -> Result<Self, String> {
        one_of(value, Self::ALL.iter().copied(), Self::name)
    }
}

impl FromJson for Player {
    fn from_json(value: &Value) -> Result<Self, String> {
        one_of(value, Self::all(), Self::name)
    }
}

/// `none` is no effort at all.
impl FromJson for Option<Effort> {
    fn from_json(value: &Value) -> Result<Self, String> {
        let efforts = std::iter::once(None).chain(Effort::ALL.iter().copied().map(Some));
        one_of(value, efforts, |effort| effort.map_or("none", Effort::name))
    }
}

impl FromJson for Variant {
    fn from_json(value: &Value) -> Result<Self, String> {
        let text = value.as_str().unwrap_or_default();
        text.parse().map_err(|fault| format!("is {value}, but {fault}"))
    }
}

impl FromJson for Point {
    fn from_json(value: &Value) -> Result<Self, String> {
        let text = value.as_str().unwrap_or_default();
        text.parse().map_err(|fault| format!("is {value}, but {fault}"))
    }
}

impl FromJson for bool {
    fn from_json(value: &Value) -> Result<Self, String> {
        value.as_bool().ok_or_else(|| expected(value, "true or false, unquoted"))
    }
}

/// A cell, a row or a column. Only the game can tell whether it is on the board.
impl FromJson for i64 {
    fn from_json(value: &Value) -> Result<Self, String> {
        whole(value).ok_or_else(|| match Point::from_json(value) {
            Ok(point) => {
                format!(r#"is {value}, which is a point; send it as {{"point": "{point}"}}"#)
            }
            Err(_) => expected(value, "a whole number"),
        })
    }
}

/// A version.
impl FromJson for u64 {
    fn from_json(value: &Value) -> Result<Self, String> {
        whole(value).ok_or_else(|| expected(value, "a whole number from 0 up"))
    }
}

/// A seed.
impl FromJson for u32 {
    fn from_json(value: &Value) -> Result<Self, String> {
        whole(value).ok_or_else(|| expected(value, "a whole number from 0 to 4294967295"))
    }
}

/// A whole number from `MIN` to `MAX`.
pub struct Within<const MIN: u8, const MAX: u8>(pub u8);

impl<const MIN: u8, const MAX: u8> FromJson for Within<MIN, MAX> {
    fn from_json(value: &Value) -> Result<Self, String> {
        let number = whole(value).filter(|number| (MIN..=MAX).contains(number));
        number.map(Self).ok_or_else(|| expected(value, format!("{MIN} to {MAX}")))
    }
}

impl FromJson for Strength {
    fn from_json(value: &Value) -> Result<Self, String> {
        let strength = whole(value).and_then(Self::new);
        strength.ok_or_else(|| expected(value, "a whole number from 1 to 10"))
    }
}

impl FromJson for MoveTime {
    fn from_json(value: &Value) -> Result<Self, String> {
        let time = whole(value).and_then(Self::from_seconds);
        time.ok_or_else(|| expected(value, "a whole number from 1 to 86400"))
    }
}

/// A refusal does not repeat it, since it may be a secret.
impl FromJson for String {
    fn from_json(value: &Value) -> Result<Self, String> {
        Ok(value.as_str().ok_or("is not a string; put it in quotes")?.to_owned())
    }
}

/// A blank name is none.
impl FromJson for Option<Name> {
    fn from_json(value: &Value) -> Result<Self, String> {
        Name::parse(&String::from_json(value)?).map_err(|fault| fault.to_string())
    }
}

impl FromJson for Token {
    fn from_json(value: &Value) -> Result<Self, String> {
        let fault = "is bad; draw 22 to 128 characters at random from A-Z, a-z, 0-9, _ and -";
        Ok(Self::parse(&String::from_json(value)?).ok_or(fault)?)
    }
}

/// A number with no fraction, or its digits as a string, if it fits in a `T`.
#[expect(clippy::cast_possible_truncation, reason = "one that saturates is out of every range")]
pub fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    let is_decimal =
        |text: &&str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-'));
    // Some JSON writers know only floats, and spell five as 5.0.
    let number = value.as_f64().or_else(|| value.as_str().filter(is_decimal)?.parse().ok())?;
    (number.is_infinite() || number.fract() == 0.0).then_some(number as i64)?.try_into().ok()
}

pub fn expected(value: &Value, what: impl Display) -> String {
    format!("is {value}; send {what}")
}

/// The one of `choices` whose name was sent, in any letter case.
fn one_of<T: Copy>(
    value: &Value,
    choices: impl Iterator<Item = T> + Clone,
    name: impl Fn(T) -> &'static str,
) -> Result<T, String> {
    let sent = value.as_str().unwrap_or_default();
    choices.clone().find(|&choice| name(choice).eq_ignore_ascii_case(sent)).ok_or_else(|| {
        expected(value, format!("one of {}", choices.map(&name).collect::<Vec<_>>().join(", ")))
    })
}

/// A `bool` in a query, where every value is text.
pub struct Switch(pub bool);

impl FromJson for Switch {
    fn from_json(value: &Value) -> Result<Self, String> {
        let is_on = value.as_str().and_then(|text| text.to_ascii_lowercase().parse().ok());
        is_on.map(Self).ok_or_else(|| expected(value, "true or false"))
    }
}
