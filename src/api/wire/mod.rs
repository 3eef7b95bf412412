//! The JSON shapes that clients see, apart from the types that hold the logic.

mod analysis;
mod game;
mod parts;

use axum::body::Body;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use serde::Serialize;

pub use self::analysis::{AnalysisView, LevelsView, ReviewView, TreeView};
pub use self::game::GameView;

/// Room for a whole game, so that the commonest reply never grows its buffer.
const USUAL_SIZE: usize = 1000;

#[derive(Clone, Copy)]
pub enum Caching {
    Never,
    /// For replies that depend on the URL alone.
    ForADay,
}

impl Caching {
    pub const fn header(self) -> (HeaderName, HeaderValue) {
        let value = match self {
            Self::Never => const { HeaderValue::from_static("no-store") },
            Self::ForADay => const { HeaderValue::from_static("public, max-age=86400") },
        };
        (CACHE_CONTROL, value)
    }
}

pub fn render(view: &impl Serialize) -> Vec<u8> {
    let mut json = Vec::with_capacity(USUAL_SIZE);
    let written = serde_json::to_writer(&mut json, view);
    debug_assert!(written.is_ok(), "a view has only string keys, and a Vec takes every write");
    json
}

pub fn reply(json: impl Into<Body>, caching: Caching) -> Response {
    let mut response = Response::new(json.into());
    let (cache_control, policy) = caching.header();
    let headers = response.headers_mut();
    headers.insert(CONTENT_TYPE, const { HeaderValue::from_static("application/json") });
    headers.insert(cache_control, policy);
    response
}
