//! The play page and the API reference, built into the binary.
//!
//! The page is an ordinary client of the API. `assets/main.js` has a tour of its scripts.

mod swagger_ui;

use axum::Router;
use axum::http::header;
use axum::routing::{MethodRouter, get};

/// Nothing from another host, nothing inline, and no string can become markup.
const PLAY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Swagger UI renders Markdown, and has its icons in its style sheet.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

macro_rules! assets {
    ($($media_type:literal: [$($name:literal),+ $(,)?]),+ $(,)?) => {
        &[$($((concat!("/assets/", $name), $media_type, include_str!(concat!("assets/", $name)))),+),+]
    };
}

/// Each asset's path, media type and content.
const ASSETS: &[(&str, &str, &str)] = assets! {
    "image/svg+xml": ["icon.svg"],
    "text/css; charset=utf-8": ["theme.css", "layout.css", "board.css"],
    "text/javascript; charset=utf-8": [
        "api.js", "board.js", "calls.js", "coach.js", "controls.js", "docs.js", "dom.js", "en.js",
        "language.js", "links.js", "live.js", "main.js", "replay.js", "review.js", "score.js",
        "setup.js", "state.js", "status.js", "storage.js", "table.js", "zh.js",
    ],
};

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    const HTML: &str = "text/html; charset=utf-8";

    let pages = Router::new()
        .route("/", file(HTML, include_str!("index.html"), PLAY_POLICY))
        .route("/docs", file(HTML, include_str!("docs.html"), DOCS_POLICY))
        .route("/assets/swagger-ui.css", swagger_ui::files())
        .route("/assets/swagger-ui-bundle.js", swagger_ui::files());
    ASSETS.iter().fold(pages, |router, &(path, media_type, content)| {
        router.route(path, file(media_type, content, PLAY_POLICY))
    })
}

fn file<S: Clone + Send + Sync + 'static>(
    media_type: &'static str,
    content: &'static str,
    policy: &'static str,
) -> MethodRouter<S> {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The files are small, and must not mix with another release's.
        (header::CACHE_CONTROL, "no-cache"),
    ];
    get(async move || (headers, content))
}
