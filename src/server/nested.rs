//! Answering inside another program's router, under whatever prefix that has stripped from the path.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, OriginalUri, Request, State};
use axum::http::HeaderValue;
use axum::http::header::LOCATION;
use axum::response::{IntoResponse, Redirect, Response};

use crate::api::Api;

pub fn router(api: Arc<Api>) -> Router {
    Router::new().fallback(respond).with_state(api)
}

async fn respond(
    State(api): State<Arc<Api>>,
    OriginalUri(whole): OriginalUri,
    mut request: Request,
) -> Response {
    let Some(prefix) = whole.path().strip_suffix(request.uri().path()) else {
        // This is the bare prefix. The page's links are relative, and need a slash after it.
        return Redirect::permanent(&format!("{}/", whole.path())).into_response();
    };
    // The outer router's path parameters must not pass for ours.
    let outer = std::mem::take(request.extensions_mut());
    let peer = outer.get::<ConnectInfo<SocketAddr>>();
    let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |ConnectInfo(peer)| peer.ip());

    let Ok(mut response) = api.respond(request, peer).await;
    if let Some(location) = response.headers_mut().get_mut(LOCATION)
        && location.as_bytes().starts_with(b"/")
        && let Ok(whole) =
            HeaderValue::from_bytes(&[prefix.as_bytes(), location.as_bytes()].concat())
    {
        *location = whole;
    }
    response
}
