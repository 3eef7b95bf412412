//! Swagger UI's own files, from its crate. Its index page has an inline script, so `/docs` is ours.

use std::convert::Infallible;

use axum::body::{Body, to_bytes};
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get_service};
use futures_util::stream;
use swagger_ui_dist::{ApiDefinition, OpenApiSource, generate_routes};

/// A connection copies each piece of a body, and a slow client must not make it hold megabytes.
const PIECE_BYTES: usize = 16 * 1024;

pub fn files<S: Clone + Send + Sync + 'static>() -> MethodRouter<S> {
    let api_definition = OpenApiSource::Uri("/openapi.yaml");
    let files =
        generate_routes(ApiDefinition { uri_prefix: "/assets", api_definition, title: None });
    get_service(files).route_layer(map_response(cacheable_and_in_pieces))
}

async fn cacheable_and_in_pieces(response: Response) -> impl IntoResponse {
    let (head, body) = response.into_parts();
    // The body is one constant, so this neither copies nor fails.
    let mut rest = to_bytes(body, usize::MAX).await.unwrap_or_default();
    let pieces = std::iter::from_fn(move || {
        (!rest.is_empty()).then(|| Ok::<_, Infallible>(rest.split_to(PIECE_BYTES.min(rest.len()))))
    });
    (head, [(CACHE_CONTROL, "public, max-age=86400")], Body::from_stream(stream::iter(pieces)))
}
