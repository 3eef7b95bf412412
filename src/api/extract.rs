//! The extractors. Unlike axum's own they refuse with a [`Problem`], and take JSON however it is
//! labelled. Their faults rank as the manual says: the body's JSON, its names, then the query's.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::{AUTHORIZATION, CONTENT_ENCODING};
use axum::http::request::Parts;
use axum::{Extension, RequestPartsExt};
use encoding_rs::UTF_8;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde::de::value::MapDeserializer;
use serde_json::Value;
use serde_json::value::RawValue;
use serde_with::{Map, serde_as};

use super::app::App;
use super::body;
use super::problem::{Code, Problem, Result};
use super::request::{Fields, Nothing};
use crate::game::TokenHash;
use crate::store::GameId;

/// What libraries append to get past caches.
const CACHE_BUSTER: &str = "_";

/// The `{id}` of a path. Open it after the other input, since a 400 outranks a 404.
pub type GamePath = Result<Path<GameId>, PathRejection>;

/// The fields of a JSON body. Any query parameter is refused.
pub struct JsonBody<T>(pub T);

/// A [`JsonBody`] that counts towards the client's rate limit, whether or not it is well formed.
pub struct RateLimitedJson<T>(pub T);

/// The parameters of the query. Any field of a body is refused.
pub struct QueryOnly<T>(pub T);

/// The hash of the request's bearer token. The token itself goes no further than this.
pub struct Bearer(pub Option<TokenHash>);

impl<T: Fields, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let (head, body) = request.into_parts();
        let (fields, Nothing {}) = decode(&head, &body::read(body).await?)?;
        Ok(Self(fields))
    }
}

impl<T: Fields> FromRequest<Arc<App>> for RateLimitedJson<T> {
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

fn decode<B: Fields, Q: DeserializeOwned>(head: &Parts, body: &[u8]) -> Result<(B, Q)> {
    let body = body_fields(head, body, B::EXAMPLE).and_then(|fields| {
        deserialize("body field", &fields).map_err(|problem| problem.with_example(B::EXAMPLE))
    })?;
    let query = form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes());
    let parameters = query.filter(|(name, _)| name != CACHE_BUSTER);
    let parameters: Vec<_> =
        parameters.map(|(name, text)| (name.into_owned(), text.into())).collect();
    Ok((body, deserialize("query parameter", &parameters)?))
}

/// Serde's path names the field at fault, unless that is a repeated one.
fn deserialize<T: DeserializeOwned>(kind: &str, fields: &[(String, Value)]) -> Result<T> {
    let pairs = fields.iter().map(|(name, value)| (name.as_str(), value));
    serde_path_to_error::deserialize(MapDeserializer::new(pairs)).map_err(|error| {
        let mut seen = HashSet::new();
        let mut names = fields.iter().map(|(name, _)| name.as_str());
        match (error.path().iter().next(), names.find(|&name| !seen.insert(name))) {
            (Some(name), _) => Problem::invalid_field(
                &name.to_string(),
                format!("a {kind} is wrong: {}", error.inner()),
            ),
            (None, Some(name)) => Problem::invalid_field(
                name,
                format!("the {kind} {name:?} is repeated; send it once"),
            ),
            (None, None) => Problem::internal(error),
        }
    })
}

/// No body and `null` both mean `{}`.
fn body_fields(head: &Parts, body: &[u8], example: &str) -> Result<Vec<(String, Value)>> {
    /// Pairs, since a map would hide a repeated name.
    #[serde_as]
    #[derive(Deserialize)]
    struct Object(#[serde_as(as = "Option<Map<_, _>>")] Option<Vec<(String, Box<RawValue>)>>);

    let (text, _, is_malformed) = UTF_8.decode(body);
    if is_malformed {
        return Err(not_json(head, "is not text in UTF-8; send it as UTF-8, uncompressed"));
    }
    if text.trim_ascii().is_empty() {
        return Ok(Vec::new());
    }
    let Object(fields) = serde_json::from_str(&text)
        .map_err(|error| not_json(head, &likely_slip(&text, &error, example)))?;
    // JSON that no `Value` can hold, such as 1e999, is the fault of its field.
    let parse = |(name, json): (String, Box<RawValue>)| match serde_json::from_str(json.get()) {
        Ok(value) => Ok((name, value)),
        Err(cause) => Err(Problem::invalid_field(&name, format!("{name} is bad: {cause}"))),
    };
    fields.into_iter().flatten().filter(|(name, _)| name != CACHE_BUSTER).map(parse).collect()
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
