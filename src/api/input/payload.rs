//! Reading a request's bytes, within the limits of size and time.

use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::Uri;
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::fields;
use super::value::Field;
use crate::api::{Code, Problem};
use crate::store::{GameId, StoreError};

const MAX_BODY_BYTES: usize = 4096;
const BODY_TIME_LIMIT: Duration = Duration::from_secs(10);

/// A request's target and its body, which is JSON whatever its Content-Type says.
pub struct Payload {
    uri: Uri,
    body: Bytes,
}

impl Payload {
    pub(super) fn new(uri: Uri, body: Bytes) -> Self {
        Self { uri, body: without_bom(body) }
    }

    /// The id in `/games/{id}`. Ask for it after decoding, since a 400 outranks a 404.
    pub fn game_id(&self) -> Result<GameId, StoreError> {
        self.uri.path().split('/').nth(2).and_then(GameId::parse).ok_or(StoreError::NotFound)
    }

    /// The body's fields of these names. Any other, and any query parameter, is refused.
    pub(super) fn body_fields<const N: usize>(
        &self,
        names: [&'static str; N],
    ) -> Result<[Field<'_>; N], Problem> {
        let found = fields::of_json(&self.body, names)?;
        fields::of_query(self.uri.query().unwrap_or_default(), [])?;
        Ok(found)
    }

    /// The query's parameters of these names. Any other, and any field of a body, is refused.
    pub(super) fn query_fields<const N: usize>(
        &self,
        names: [&'static str; N],
    ) -> Result<[Field<'_>; N], Problem> {
        fields::of_json(&self.body, [])?;
        fields::of_query(self.uri.query().unwrap_or_default(), names)
    }
}

impl<S: Sync> FromRequest<S> for Payload {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        let (parts, body) = request.into_parts();
        let body = if body.is_end_stream() { Bytes::new() } else { read(body).await? };
        Ok(Self::new(parts.uri, body))
    }
}

async fn read(body: Body) -> Result<Bytes, Problem> {
    let too_large = || {
        Problem::new(
            Code::BodyTooLarge,
            format!("the body is over {MAX_BODY_BYTES} bytes; send less"),
        )
    };
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(BODY_TIME_LIMIT, Limited::new(body, MAX_BODY_BYTES).collect()).await
    {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => {
            Err(Problem::new(Code::InvalidJson, "the body broke off; send it again, whole"))
        }
        Err(_) => {
            let detail = format!("the body took over {BODY_TIME_LIMIT:?} to arrive; send it again");
            Err(Problem::new(Code::RequestTimeout, detail))
        }
    }
}

/// Windows editors save JSON with a byte order mark, and PowerShell saves it as UTF-16.
fn without_bom(body: Bytes) -> Bytes {
    let from_utf16 = |text: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = text.as_chunks() else { return None };
        let decoded = char::decode_utf16(pairs.iter().copied().map(unit));
        decoded.collect::<Result<String, _>>().ok().map(Bytes::from)
    };
    let text = match &*body {
        [0xEF, 0xBB, 0xBF, text @ ..] => Some(body.slice_ref(text)),
        [0xFF, 0xFE, text @ ..] => from_utf16(text, u16::from_le_bytes),
        [0xFE, 0xFF, text @ ..] => from_utf16(text, u16::from_be_bytes),
        _ => None,
    };
    text.unwrap_or(body)
}
