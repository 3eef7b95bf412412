//! Reading a request's body, within the limits of size and time.

use std::error::Error;
use std::time::Duration;

use axum::BoxError;
use axum::body::{Body, Bytes, HttpBody, to_bytes};
use futures_util::stream;
use http_body_util::LengthLimitError;
use tower_http::timeout::{DeadlineBody, TimeoutError};

const MAX_BYTES: usize = 64 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum BodyError {
    #[error("the body is over {MAX_BYTES} bytes; send less")]
    TooLarge,
    #[error("the body took over {TIME_LIMIT:?} to arrive; send it again")]
    TooSlow,
    #[error("the body broke off; send it again, whole")]
    BrokenOff,
}

/// The body of a request from a connection of ours, or from another program's router.
pub trait AnyBody: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static {}

impl<B: HttpBody<Data = Bytes, Error: Into<BoxError>> + Send + 'static> AnyBody for B {}

/// Reads `body` off its connection, and says whether all of it came.
///
/// If not, the body that is returned fails in turn. So the route decides how much that matters:
/// a 405 outranks it, which is why `RequestBodyLimitLayer` would not do.
pub async fn buffer(body: impl AnyBody) -> (Body, bool) {
    let received = match body.size_hint() {
        _ if body.is_end_stream() => return (Body::empty(), true),
        size if size.lower() > MAX_BYTES as u64 => Err(BodyError::TooLarge),
        _ => read(Body::new(DeadlineBody::new(TIME_LIMIT, body))).await,
    };
    match received {
        Ok(bytes) => (bytes.into(), true),
        Err(error) => (Body::from_stream(stream::iter([Err::<Bytes, _>(error)])), false),
    }
}

pub async fn read(body: Body) -> Result<Bytes, BodyError> {
    to_bytes(body, MAX_BYTES).await.map_err(|error| {
        let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
        let known = causes.find_map(|cause| match cause {
            _ if cause.is::<LengthLimitError>() => Some(BodyError::TooLarge),
            _ if cause.is::<TimeoutError>() => Some(BodyError::TooSlow),
            _ => cause.downcast_ref().copied(),
        });
        known.unwrap_or(BodyError::BrokenOff)
    })
}
