//! From a request's bytes to JSON, within the limits of size and time.

use std::borrow::Cow;
use std::time::Duration;

use axum::body::{Bytes, HttpBody};
use axum::http::header::CONTENT_ENCODING;
use axum::http::request::Parts;
use encoding_rs::UTF_8;
use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::Incoming;
use tokio::time::timeout;

use super::problem::{Code, Problem, Result};

const MAX_BYTES: usize = 16 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Received(pub Result<Bytes>);

/// Keeps the body with its request's `head`, and says whether all of it was read.
pub async fn receive(body: Incoming, head: &mut Parts) -> bool {
    if body.is_end_stream() {
        return true;
    }
    let received = read(body).await;
    let is_whole = received.is_ok();
    head.extensions.insert(Received(received));
    is_whole
}

async fn read(body: Incoming) -> Result<Bytes> {
    let too_large = || {
        Problem::new(Code::BodyTooLarge, format!("the body is over {MAX_BYTES} bytes; send less"))
    };
    if body.size_hint().lower() > MAX_BYTES as u64 {
        return Err(too_large());
    }
    match timeout(TIME_LIMIT, Limited::new(body, MAX_BYTES).collect()).await {
        Ok(Ok(collected)) => Ok(collected.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => {
            Err(Problem::new(Code::InvalidJson, "the body broke off; send it again, whole"))
        }
        Err(_) => {
            let detail = format!("the body took over {TIME_LIMIT:?} to arrive; send it again");
            Err(Problem::new(Code::RequestTimeout, detail))
        }
    }
}

pub fn bytes(head: &Parts) -> Result<&[u8]> {
    head.extensions.get().map_or(Ok(&[]), |Received(body)| body.as_deref().map_err(Clone::clone))
}

/// The body as text, whatever its Content-Type says.
pub fn text(head: &Parts) -> Result<Cow<'_, str>> {
    match UTF_8.decode(bytes(head)?) {
        (text, _, false) => Ok(text),
        _ => Err(not_json(head, "is not text in UTF-8; send it so, and not compressed")),
    }
}

/// Names the slip that most likely made `text` what it is.
pub fn malformed(head: &Parts, text: &str, error: &serde_json::Error) -> Problem {
    let (text, message) = (text.trim_start(), error.to_string());
    let (slip, remedy) = if text.contains('\0') {
        ("holds NUL characters, as UTF-16 without a byte order mark does", "send UTF-8")
    } else if text.starts_with("--") {
        ("is a multipart form", r#"send JSON, as in {"x": "human"}"#)
    } else if text.starts_with(char::is_alphabetic) && text.contains('=') {
        ("is a form", r#"send JSON, as in {"x": "human"}"#)
    } else if text.starts_with('\'') || message.starts_with("key must be a string") {
        ("lacks straight double quotes, which a shell may have taken", r#"write {"cell": 1}"#)
    } else {
        ("is not a JSON object", r#"write {"name": value}"#)
    };
    not_json(head, &format!("{slip} ({message}); {remedy}"))
}

fn not_json(head: &Parts, fault: &str) -> Problem {
    let detail = match head.headers.get(CONTENT_ENCODING).filter(|&coding| coding != "identity") {
        Some(coding) => {
            format!("the body has the Content-Encoding {coding:?}; send it not compressed")
        }
        None => format!("the body {fault}"),
    };
    Problem::new(Code::InvalidJson, detail)
}
