//! Where the files are served.

use axum::Router;
use axum::extract::{OriginalUri, Request, State};
use axum::handler::Handler;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::catalogue::{self, DOCS, PLAY, SPECIFICATION};

/// `not_found` answers for an asset that there is not.
pub fn routes<T, S: Clone + Send + Sync + 'static>(not_found: impl Handler<T, S>) -> Router<S> {
    let asset = get(async move |State(state): State<S>, request: Request| {
        match catalogue::asset(request.uri().path()) {
            Some(file) => file.respond(request.into_parts().0).await,
            None => not_found.call(request, state).await,
        }
    });
    Router::new()
        .route("/", get(|head| PLAY.respond(head)))
        .route("/docs", get(docs))
        .route("/openapi.yaml", get(|head| SPECIFICATION.respond(head)))
        .route("/assets/{file}", asset.clone())
        .route("/assets/{folder}/{file}", asset)
}

/// The page's links are relative, so that they work under any prefix, and `/docs/` would bend them.
async fn docs(OriginalUri(uri): OriginalUri, head: Parts) -> Response {
    if uri.path().ends_with('/') {
        return Redirect::permanent("../docs").into_response();
    }
    DOCS.respond(head).await
}
