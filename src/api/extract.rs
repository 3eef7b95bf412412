//! The extractors. Unlike axum's own they refuse with a [`Problem`], and take JSON however it is
//! labelled.

use std::convert::Infallible;
use std::fmt;
use std::sync::Arc;

use axum::extract::{FromRequest, FromRequestParts, RawPathParams, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_ENCODING};
use axum::http::request::Parts;
use axum::{Extension, RequestPartsExt};
use encoding_rs::UTF_8;
use serde::de::value::MapDeserializer;
use serde::de::{DeserializeOwned, Deserializer, IntoDeserializer, MapAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::app::App;
use super::body;
use super::problem::{Code, Problem, Result};
use super::request::{Nothing, RequestBody};
use crate::game::TokenHash;
use crate::store::{GameId, StoreError};

/// What libraries append to get past caches.
const CACHE_BUSTER: &str = "_";

/// The `{id}` of a path, if it is well formed.
pub struct GamePath(Option<GameId>);

impl GamePath {
    /// Ask for it after the other input has been read, since a 400 outranks a 404.
    pub fn id(&self) -> Result<GameId, StoreError> {
        self.0.ok_or(StoreError::NotFound)
    }
}

/// The fields of a JSON body. Any query parameter is refused.
pub struct JsonBody<T>(pub T);

/// A [`JsonBody`] that counts towards the client's rate limit, whether or not it is well formed.
pub struct RateLimitedJson<T>(pub T);

/// The parameters of the query. Any field of a body is refused.
pub struct QueryOnly<T>(pub T);

/// The hash of the request's bearer token. The token itself goes no further than this.
pub struct Bearer(pub Option<TokenHash>);

impl<T: RequestBody, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (head, body) = request.into_parts();
        let (fields, Nothing {}) = decode(&head, &body::read(body).await?)?;
        Ok(Self(fields))
    }
}

impl<T: RequestBody> FromRequest<Arc<App>> for RateLimitedJson<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self> {
        let (mut head, body) = request.into_parts();
        let bytes = body::read(body).await?;
        let Extension(client) = head.extract().await.map_err(Problem::internal)?;
        app.charge(client, 1)?;
        let (fields, Nothing {}) = decode(&head, &bytes)?;
        Ok(Self(fields))
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for QueryOnly<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (head, body) = request.into_parts();
        let (Nothing {}, parameters) = decode(&head, &body::read(body).await?)?;
        Ok(Self(parameters))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for GamePath {
    type Rejection = Infallible;

    async fn from_request_parts(head: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let parameters = head.extract::<RawPathParams>().await.ok();
        Ok(Self(parameters.and_then(|all| all.iter().next()?.1.parse().ok())))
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

fn decode<B: RequestBody, Q: DeserializeOwned>(head: &Parts, body: &[u8]) -> Result<(B, Q)> {
    let (text, _, is_malformed) = UTF_8.decode(body);
    if is_malformed {
        return Err(not_json(head, "is not text in UTF-8; send it as UTF-8, uncompressed"));
    }
    let fields = body_fields(&text)
        .map_err(|error| not_json(head, &likely_slip(&text, &error, B::EXAMPLE)))?;
    let body =
        deserialize("body field", fields, B::correct).map_err(|it| it.with_example(B::EXAMPLE))?;

    let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
    let parameters = query.map(|(name, text)| (name.into_owned(), Value::from(text)));
    Ok((body, deserialize("query parameter", parameters, |_| None)?))
}

/// Fills a request's struct from pairs of a name and a value, and blames the pair that it failed on.
fn deserialize<'de, T: DeserializeOwned>(
    kind: &str,
    pairs: impl IntoIterator<Item = (String, impl IntoDeserializer<'de, serde_json::Error>)>,
    correct: fn(&str) -> Option<&'static str>,
) -> Result<T> {
    let (names, values): (Vec<_>, Vec<_>) =
        pairs.into_iter().filter(|(name, _)| name != CACHE_BUSTER).unzip();
    let mut taken = 0;
    let pairs = names.iter().map(String::as_str).zip(values).inspect(|_| taken += 1);
    T::deserialize(MapDeserializer::new(pairs)).map_err(|error: serde_json::Error| {
        let Some((name, earlier)) = names[..taken].split_last() else {
            return Problem::internal(error);
        };
        // Every field takes null, so a name that fails even with that is unknown.
        let with_null = std::iter::once((name.as_str(), Value::Null));
        let detail = if T::deserialize(MapDeserializer::new(with_null)).is_err() {
            correct(&name.to_lowercase()).map_or_else(
                || format!("a {kind} is wrong: {error}"),
                |advice| format!("the {kind} {name:?} is unknown; {advice}"),
            )
        } else if earlier.contains(name) {
            format!("the {kind} {name:?} is repeated; send it once")
        } else {
            format!("{name} {error}")
        };
        Problem::invalid_field(name, detail)
    })
}

/// The fields of a JSON object, as pairs, since a map would hide a repeated name. No body and `null`
/// both mean `{}`.
fn body_fields(text: &str) -> serde_json::Result<Vec<(String, &RawValue)>> {
    struct Pairs;

    impl<'de> Visitor<'de> for Pairs {
        type Value = Vec<(String, &'de RawValue)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an object")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    if matches!(text.trim_ascii(), "" | "null") {
        return Ok(Vec::new());
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let fields = json.deserialize_map(Pairs)?;
    json.end().map(|()| fields)
}

/// What most likely made `text` what it is, and the remedy.
fn likely_slip(text: &str, error: &serde_json::Error, example: &str) -> String {
    let (text, message) = (text.trim_start(), error.to_string());
    let (slip, remedy) = if text.contains('\0') {
        ("holds NUL characters, as UTF-16 without a byte order mark does", "UTF-8")
    } else if text.starts_with("--") {
        ("is a multipart form", "JSON")
    } else if text.starts_with(char::is_alphabetic) && text.contains('=') {
        ("is a form", "JSON")
    } else if text.starts_with('\'') || message.starts_with("key must be a string") {
        ("needs straight double quotes, which a shell may have removed", "JSON")
    } else {
        ("is not a JSON object", "one")
    };
    format!("{slip} ({message}); send {remedy}, as in {example}")
}

fn not_json(head: &Parts, fault: &str) -> Problem {
    let detail = match head.headers.get(CONTENT_ENCODING).filter(|&coding| coding != "identity") {
        Some(coding) => {
            format!("the body has the Content-Encoding {coding:?}; send it uncompressed")
        }
        None => format!("the body {fault}"),
    };
    Problem::new(Code::InvalidJson, detail)
}
