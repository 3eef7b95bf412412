//! JSON replies, by how long a cache may keep them.

use std::marker::PhantomData;

use axum::body::Bytes;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, LOCATION};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::wire::GameView;

pub const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");

/// Room for a whole game, so that the commonest reply never grows its buffer.
const USUAL_SIZE: usize = 1000;

/// A reply that no cache may keep.
pub struct Json<T>(pub T);

pub struct Created {
    pub location: HeaderValue,
    pub view: GameView,
}

/// A reply that depends on the URL alone. It is rendered, so that the server can keep it too.
pub struct Cached<T>(Bytes, PhantomData<T>);

impl<T: Serialize> Cached<T> {
    pub fn new(view: &T) -> serde_json::Result<Self> {
        Ok(Self(serde_json::to_vec(view)?.into(), PhantomData))
    }

    /// For a reply that is kept for good, which then needs no reference count.
    pub fn leak(self) -> Self {
        Self(Bytes::from_static(self.0.to_vec().leak()), PhantomData)
    }
}

impl<T> Clone for Cached<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone(), PhantomData)
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        uncached(StatusCode::OK, |json| serde_json::to_writer(json, &self.0))
    }
}

impl IntoResponse for GameView {
    fn into_response(self) -> Response {
        uncached(StatusCode::OK, |json| self.write(json))
    }
}

impl IntoResponse for Created {
    fn into_response(self) -> Response {
        let mut response = uncached(StatusCode::CREATED, |json| self.view.write(json));
        response.headers_mut().insert(LOCATION, self.location);
        response
    }
}

impl<T> IntoResponse for Cached<T> {
    fn into_response(self) -> Response {
        response(self.0, const { HeaderValue::from_static("public, max-age=86400") })
    }
}

fn uncached(
    status: StatusCode,
    write: impl FnOnce(&mut Vec<u8>) -> serde_json::Result<()>,
) -> Response {
    let mut json = Vec::with_capacity(USUAL_SIZE);
    if let Err(cause) = write(&mut json) {
        tracing::error!(%cause, "cannot write a reply");
        return StatusCode::INTERNAL_SERVER_ERROR.into_response();
    }
    let mut response = response(json.into(), NO_STORE);
    *response.status_mut() = status;
    response
}

fn response(json: Bytes, caching: HeaderValue) -> Response {
    let mut response = Response::new(json.into());
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
    headers.insert(CACHE_CONTROL, caching);
    response
}
