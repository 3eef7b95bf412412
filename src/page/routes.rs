//! Where the files are served.

use axum::Router;
use axum::extract::OriginalUri;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::catalogue::{self, DOCS, PLAY, SPECIFICATION};

/// `not_found` answers for an asset that there is not.
pub fn routes<S: Clone + Send + Sync + 'static>(not_found: fn(&Parts) -> Response) -> Router<S> {
    let asset = async move |head: Parts| match catalogue::asset(head.uri.path()) {
        Some(file) => file.respond(head).await,
        None => not_found(&head),
    };
    Router::new()
        .route("/", get(|head| PLAY.respond(head)))
        .route("/docs", get(docs))
        .route("/openapi.yaml", get(|head| SPECIFICATION.respond(head)))
        .route("/assets/{file}", get(asset))
}

/// The page's links are relative, so that they work under any prefix, and `/docs/` would bend them.
async fn docs(OriginalUri(uri): OriginalUri, head: Parts) -> Response {
    if uri.path().ends_with('/') {
        return Redirect::permanent("../docs").into_response();
    }
    DOCS.respond(head).await
}
