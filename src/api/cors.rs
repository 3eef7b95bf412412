//! Which web pages may call the API.

use std::str::FromStr;

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

/// `*`, or an origin as a browser sends it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AllowedOrigin(HeaderValue);

const ANY: HeaderValue = HeaderValue::from_static("*");

impl FromStr for AllowedOrigin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        let is_origin = |uri: Uri| match (uri.scheme(), uri.authority()) {
            (Some(scheme), Some(host)) => {
                text == format!("{scheme}://{host}") && !text.contains(['*', '@'])
            }
            _ => false,
        };
        (text == "*" || text.parse().is_ok_and(is_origin))
            .then(|| text.parse().ok().map(Self))
            .flatten()
            .ok_or("expected *, or an origin with no path, such as https://example.com")
    }
}

pub enum Cors {
    AnyOrigin,
    Only(Vec<AllowedOrigin>),
}

impl Cors {
    pub fn new(origins: &[AllowedOrigin]) -> Self {
        if origins.contains(&AllowedOrigin(ANY)) {
            Self::AnyOrigin
        } else {
            Self::Only(origins.into())
        }
    }

    /// What to tell the sender of these headers about its origin, if that is allowed.
    pub fn permission(&self, request: &HeaderMap) -> Option<HeaderValue> {
        match self {
            // Also without an Origin, since a cache may hand the reply on to a page.
            Self::AnyOrigin => Some(ANY),
            Self::Only(allowed) => {
                let origin = request.get(header::ORIGIN)?;
                allowed.iter().any(|allowed| allowed.0 == origin).then(|| origin.clone())
            }
        }
    }

    pub fn annotate(&self, permission: Option<HeaderValue>, response: &mut HeaderMap) {
        const EXPOSED: HeaderValue = HeaderValue::from_static("Location, Retry-After");

        if matches!(self, Self::Only(_)) {
            response.insert(header::VARY, HeaderValue::from_static("Origin"));
        }
        if let Some(origin) = permission {
            response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            response.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, EXPOSED);
        }
    }
}

/// The answer to a browser's preflight, if `request` is one.
pub fn preflight(request: &Request) -> Option<Response> {
    let is_preflight = request.method() == Method::OPTIONS
        && request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD);
    is_preflight.then(|| {
        let headers = [
            (header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, DELETE"),
            // The wildcard does not cover Authorization.
            (header::ACCESS_CONTROL_ALLOW_HEADERS, "Authorization, Content-Type, *"),
            (header::ACCESS_CONTROL_MAX_AGE, "86400"),
        ];
        (StatusCode::NO_CONTENT, headers).into_response()
    })
}
