//! Which web pages may call the API.

use std::str::FromStr;

use axum::http::HeaderValue;
use tower_http::cors::AllowOrigin;
use url::{Position, Url};

/// The web pages that may call the API. It parses from `*`, and from an origin such as
/// `https://example.com`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AllowedOrigin {
    /// Every page.
    Any,
    /// One origin, as a browser writes it: in lower case and Punycode, without its scheme's default port.
    Only(HeaderValue),
}

impl AllowedOrigin {
    pub(crate) fn any_of(origins: &[Self]) -> AllowOrigin {
        let only = origins.iter().map(|origin| match origin {
            Self::Any => None,
            Self::Only(origin) => Some(origin.clone()),
        });
        only.collect::<Option<Vec<_>>>().map_or(AllowOrigin::any(), AllowOrigin::list)
    }
}

impl FromStr for AllowedOrigin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        if text == "*" {
            return Ok(Self::Any);
        }
        (text.split_once("://"))
            .filter(|(_, host)| !host.is_empty() && !host.contains(['/', '?', '#', '@', '*']))
            .and_then(|_| Url::parse(&text).ok())
            .and_then(|url| url[..Position::AfterPort].parse().ok().map(Self::Only))
            .ok_or("expected *, or an origin with no path, such as https://example.com")
    }
}
