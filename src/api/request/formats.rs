//! The spellings of a field that `serde_as` accepts. Each message goes after the field's name.

use std::fmt::Display;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_with::DeserializeAs;

use crate::engine::variants::Variant;
use crate::engine::{Level, Mark};
use crate::game::{self, MoveTime, Player, Token};

/// Implements `DeserializeAs` by a function of the value, given what to send instead.
macro_rules! formats {
    ($($format:ident for $kind:ty: $read:expr, $expected:expr;)+) => {$(
        impl<'de> DeserializeAs<'de, $kind> for $format {
            fn deserialize_as<D: Deserializer<'de>>(input: D) -> Result<$kind, D::Error> {
                let value = Value::deserialize(input)?;
                let read: fn(&Value) -> Option<$kind> = $read;
                read(&value).ok_or_else(|| Error::custom(format!("is {value}; send {}", $expected)))
            }
        }
    )+};
}

/// A name in any letter case.
pub struct Name;
/// A number with no fraction, or its digits as a string.
pub struct Whole;
/// The plies of a trace.
pub struct Depth;
pub struct Flag;
/// A string, which a refusal does not repeat.
pub struct Text;

formats! {
    Name for Mark: |value| Mark::from_name(value.as_str()?), "X or O";
    Name for Level: |value| Level::from_name(value.as_str()?), one_of(Level::every());
    Name for Player: |value| Player::from_name(value.as_str()?), one_of(Player::all().map(Player::name));
    Whole for i64: whole, "a whole number";
    Whole for u64: |value| whole(value)?.try_into().ok(), "a whole number from 0 up";
    Whole for u32: |value| whole(value)?.try_into().ok(), "a whole number from 0 to 4294967295";
    Whole for MoveTime: |value| MoveTime::from_seconds(whole(value)?.try_into().ok()?),
        "a whole number from 1 to 86400";
    Depth for u8: |value| whole(value).filter(|depth| (1..=4).contains(depth))?.try_into().ok(), "1 to 4";
    Flag for bool: Value::as_bool, "true or false, unquoted";
}

impl<'de> DeserializeAs<'de, Variant> for Name {
    fn deserialize_as<D: Deserializer<'de>>(input: D) -> Result<Variant, D::Error> {
        let value = Value::deserialize(input)?;
        let variant = value.as_str().unwrap_or_default().parse();
        variant.map_err(|fault| Error::custom(format!("is {value}, but {fault}")))
    }
}

impl<'de> DeserializeAs<'de, String> for Text {
    fn deserialize_as<D: Deserializer<'de>>(input: D) -> Result<String, D::Error> {
        String::deserialize(input).map_err(|_| Error::custom("is not a string; put it in quotes"))
    }
}

impl<'de> DeserializeAs<'de, Option<game::Name>> for Text {
    fn deserialize_as<D: Deserializer<'de>>(input: D) -> Result<Option<game::Name>, D::Error> {
        let text: Option<String> = Option::<Self>::deserialize_as(input)?;
        game::Name::parse(&text.unwrap_or_default()).map_err(Error::custom)
    }
}

impl<'de> DeserializeAs<'de, Token> for Text {
    fn deserialize_as<D: Deserializer<'de>>(input: D) -> Result<Token, D::Error> {
        let text: String = Self::deserialize_as(input)?;
        let fault = "is bad; draw 22 to 128 characters at random from A-Z, a-z, 0-9, _ and -";
        Token::parse(&text).ok_or_else(|| Error::custom(fault))
    }
}

/// One that is too large to hold saturates, which is out of every range anyway.
#[expect(clippy::cast_possible_truncation, reason = "saturating is the intent")]
pub fn whole(value: &Value) -> Option<i64> {
    let is_decimal =
        |text: &&str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'+' | b'-'));
    // Some JSON writers know only floats, and spell five as 5.0.
    let number = value.as_f64().or_else(|| value.as_str().filter(is_decimal)?.parse().ok())?;
    (number.is_infinite() || number.fract() == 0.0).then_some(number as i64)
}

fn one_of(names: impl IntoIterator<Item = impl Display>) -> String {
    let names: Vec<_> = names.into_iter().map(|name| name.to_string()).collect();
    format!("one of {}", names.join(", "))
}
