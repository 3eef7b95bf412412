//! The play page, the API reference and the specification, built into the binary.
//!
//! The page is an ordinary client of the API. `assets/main.js` has a tour of its scripts.

use std::borrow::Cow;

use axum::Router;
use axum::body::Body;
use axum::extract::{OriginalUri, Request, State};
use axum::handler::Handler;
use axum::http::header::{ACCEPT, IF_NONE_MATCH, X_CONTENT_TYPE_OPTIONS};
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ETAG};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, get_service};
use futures_util::{TryStreamExt, stream};
use rust_embed::Embed;
use sha2::{Digest, Sha256};
use swagger_ui_dist::{ApiDefinition, OpenApiSource, generate_routes};
use tower_http::compression::CompressionLayer;
use tower_http::set_header::SetResponseHeaderLayer;

/// Nothing from another host, nothing inline, and no string can become markup.
const PLAY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

/// Swagger UI renders Markdown, has its icons in its style sheet, and shows a picture as a blob.
const DOCS_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const PIECE_BYTES: usize = 16 * 1024;
const SPECIFICATION: &[u8] = include_bytes!("../../openapi.yaml");

#[derive(Embed)]
#[folder = "src/page/assets"]
struct Assets;

/// `not_found` answers for an asset that there is not.
pub fn routes<T, S: Clone + Send + Sync + 'static>(not_found: impl Handler<T, S>) -> Router<S> {
    let asset = async move |State(state): State<S>, request: Request| {
        let name = request.uri().path().trim_start_matches("/assets/");
        match send_asset(request.headers(), name, PLAY_POLICY) {
            Ok(response) => response,
            Err(_) => not_found.call(request, state).await,
        }
    };
    Router::new()
        .route("/", get(async |request: HeaderMap| send_asset(&request, "index.html", PLAY_POLICY)))
        .route("/docs", get(docs))
        .route("/openapi.yaml", get(specification))
        .route("/assets/{*file}", get(asset))
        .route_layer(CompressionLayer::new())
        .merge(swagger_ui())
}

/// These files are left uncompressed, since a crowd of slow clients would each hold a compressor.
fn swagger_ui<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let api_definition = OpenApiSource::Uri("/openapi.yaml");
    let files =
        generate_routes(ApiDefinition { uri_prefix: "/assets", api_definition, title: None });
    let for_a_day = HeaderValue::from_static("public, max-age=86400");
    let files = get_service(files)
        .route_layer(SetResponseHeaderLayer::overriding(CACHE_CONTROL, for_a_day))
        .route_layer(map_response(in_pieces));
    Router::new()
        .route("/assets/swagger-ui.css", files.clone())
        .route("/assets/swagger-ui-bundle.js", files)
}

/// A connection copies each piece of a body before it writes it, and a slow client holds that copy.
async fn in_pieces(response: Response) -> Response {
    response.map(|body| {
        let pieces = body.into_data_stream().map_ok(|mut rest| {
            stream::iter(std::iter::from_fn(move || {
                let piece = rest.split_to(rest.len().min(PIECE_BYTES));
                (!piece.is_empty()).then_some(Ok::<_, axum::Error>(piece))
            }))
        });
        Body::from_stream(pieces.try_flatten())
    })
}

/// The page's links are relative, so that they work under any prefix, and `/docs/` would bend them.
async fn docs(OriginalUri(uri): OriginalUri, request: HeaderMap) -> Result<Response, StatusCode> {
    if uri.path().ends_with('/') {
        return Ok(Redirect::permanent("../docs").into_response());
    }
    send_asset(&request, "docs.html", DOCS_POLICY)
}

async fn specification(request: HeaderMap) -> Response {
    let hash = Sha256::digest(SPECIFICATION);
    send(&request, SPECIFICATION.into(), &hash, text_or("application/yaml", &request), PLAY_POLICY)
}

/// `media_type`, unless the request prefers plain text. Generated clients can read no other text.
pub fn text_or(media_type: &'static str, request: &HeaderMap) -> &'static str {
    let prefers_text =
        request.get(ACCEPT).is_some_and(|it| it.as_bytes().starts_with(b"text/plain"));
    if prefers_text { "text/plain; charset=utf-8" } else { media_type }
}

fn send_asset(request: &HeaderMap, name: &str, policy: &str) -> Result<Response, StatusCode> {
    let file = Assets::get(name).ok_or(StatusCode::NOT_FOUND)?;
    let media_type = format!("{}; charset=utf-8", file.metadata.mimetype());
    Ok(send(request, file.data, &file.metadata.sha256_hash(), &media_type, policy))
}

fn send(
    request: &HeaderMap,
    content: Cow<'static, [u8]>,
    hash: &[u8],
    media_type: &str,
    policy: &str,
) -> Response {
    // A browser asks each time, so that the files of two releases never mix. The tag is weak, since
    // it stands for the compressed form too.
    let tag = format!("W/\"{}\"", hex::encode(hash));
    let caching = [(CACHE_CONTROL, "no-cache"), (ETAG, &tag)];
    let cached = request.get(IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if cached.is_some_and(|tags| tags.contains(&tag)) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = [
        (CONTENT_TYPE, media_type),
        (CONTENT_SECURITY_POLICY, policy),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (caching, kind, content).into_response()
}
