//! The extractors. Unlike axum's own they refuse with a [`Problem`], in the documented order.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequestParts, Path};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::de::value::{self, MapDeserializer};
use serde::de::{DeserializeOwned, Error, Visitor};
use serde::{Deserialize, Deserializer, forward_to_deserialize_any};
use serde_json::Value;
use serde_json::value::RawValue;
use serde_with::{BorrowCow, Map, serde_as};

use super::app::App;
use super::body;
use super::problem::{Problem, Result};
use crate::game::TokenHash;
use crate::store::GameId;

/// What libraries append to get past caches.
const CACHE_BUSTER: &str = "_";

/// The `{id}` of a path. Open it after the other input, since a 400 outranks a 404.
pub type GamePath = Result<Path<GameId>, PathRejection>;

/// The fields of a JSON body. Any other, and any query parameter, is refused.
pub struct JsonBody<T>(pub T);

/// The parameters of the query. Any other, and any field of a body, is refused.
pub struct Query<T>(pub T);

/// The hash of the request's bearer token. The token itself goes no further than this.
pub struct Bearer(pub Option<TokenHash>);

/// The client is within its rate limit, and has been charged for one new game.
pub struct WithinRate;

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self> {
        let text = body::text(head)?;
        let fields = body_fields(head, &text, names_of::<T>())?;
        query_fields(head, &[])?;
        let mut unreadable = Ok(());
        let values = fields.into_iter().map_while(|(name, json)| {
            let value = serde_json::from_str(json.get()).map_err(|cause| {
                unreadable = Err(Problem::invalid_field(&name, format!("{name} is bad: {cause}")));
            });
            Some((name, value.ok()?))
        });
        let request = deserialize(values)?;
        unreadable.map(|()| Self(request))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self> {
        if !body::bytes(head)?.is_empty() {
            body_fields(head, &body::text(head)?, &[])?;
        }
        let fields = query_fields(head, names_of::<T>())?;
        deserialize(fields.into_iter().map(|(name, text)| (name, text.into()))).map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let hash = head.headers.get(AUTHORIZATION).and_then(|header| {
            let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim().as_bytes()))
        });
        Ok(Self(hash))
    }
}

impl FromRequestParts<Arc<App>> for WithinRate {
    type Rejection = Problem;

    async fn from_request_parts(head: &mut Parts, app: &Arc<App>) -> Result<Self> {
        if app.rate_limiter.is_some() {
            body::bytes(head)?;
        }
        app.charge(head.extensions.get().copied()).map(|()| Self)
    }
}

type Field<'a, V> = (Cow<'a, str>, V);
type Fields<'a, V> = Result<Vec<Field<'a, V>>>;

fn query_fields<'a>(head: &'a Parts, known: &[&str]) -> Fields<'a, Cow<'a, str>> {
    let Some(query) = head.uri.query() else { return Ok(Vec::new()) };
    check_names("query parameter", form_urlencoded::parse(query.as_bytes()).collect(), known)
}

/// No body and `null` both mean `{}`.
fn body_fields<'a>(head: &Parts, text: &'a str, known: &[&str]) -> Fields<'a, &'a RawValue> {
    #[serde_as]
    #[derive(Deserialize)]
    struct Object<'a>(
        #[serde_as(as = "Option<Map<BorrowCow, _>>")]
        #[serde(borrow)]
        Option<Vec<(Cow<'a, str>, &'a RawValue)>>,
    );

    if text.trim_ascii().is_empty() {
        return Ok(Vec::new());
    }
    let Object(fields) =
        serde_json::from_str(text).map_err(|error| body::malformed(head, text, &error))?;
    check_names("body field", fields.unwrap_or_default(), known)
}

/// Refuses an unknown or repeated name, so that a typo never picks a default. The rest are put in
/// the order of `known`, so that the fault which is named does not depend on the client's order.
fn check_names<'a, V>(kind: &str, mut fields: Vec<Field<'a, V>>, known: &[&str]) -> Fields<'a, V> {
    fields.retain(|(name, _)| name != CACHE_BUSTER);
    for (index, (name, _)) in fields.iter().enumerate() {
        let fault = if known.is_empty() {
            format!("unknown; this route takes no {kind}s")
        } else if !known.contains(&name.as_ref()) {
            format!("unknown; this route takes {}", known.join(", "))
        } else if fields[..index].iter().any(|(earlier, _)| earlier == name) {
            "repeated; send it once".to_owned()
        } else {
            continue;
        };
        return Err(Problem::invalid_field(name, format!("the {kind} {name:?} is {fault}")));
    }
    fields.sort_by_key(|(name, _)| known.iter().position(|known| known == name));
    Ok(fields)
}

/// The names of a struct's fields, which serde tells to a deserializer alone.
fn names_of<T: DeserializeOwned>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);

    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = value::Error;

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(Error::custom(""))
        }

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            names: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = names;
            self.deserialize_any(visitor)
        }

        forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
            unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }

    let mut names = &[][..];
    drop(T::deserialize(Listener(&mut names)));
    names
}

fn deserialize<'a, T: DeserializeOwned>(
    fields: impl Iterator<Item = Field<'a, Value>>,
) -> Result<T> {
    // No field is required, so a fault is always in the last one that was taken.
    let mut last = Cow::Borrowed("");
    T::deserialize(MapDeserializer::new(fields.inspect(|(name, _)| last.clone_from(name))))
        .map_err(|fault| Problem::invalid_field(&last, format!("{last} {fault}")))
}
