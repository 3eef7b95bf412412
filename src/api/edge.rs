//! What happens around every request: CORS, metrics, the access log and the net under a panic.
//!
//! One function does it all, because a stack of layers costs more than the game does.

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::Request;
use axum::http::HeaderName;
use axum::response::{IntoResponse, Response};
use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;
use tower_service::Service;

use super::client::Client;
use super::cors::{self, Cors};
use super::metrics::route_pattern;
use super::{App, Problem, overloaded_router, router};
use crate::config::Config;
use crate::store::Store;

/// The whole HTTP interface, as the server sees it.
pub struct Api {
    app: Arc<App>,
    router: Router,
    overloaded: Router,
    cors: Cors,
    client_ip_header: Option<HeaderName>,
    access_log: bool,
}

impl Api {
    /// Event streams end when `closing` is cancelled.
    pub fn new(config: &Config, store: Arc<Store>, closing: CancellationToken) -> Self {
        let app = Arc::new(App::new(config, store, closing));
        Self {
            router: router(Arc::clone(&app)),
            overloaded: overloaded_router(),
            app,
            cors: Cors::new(&config.cors_origins),
            client_ip_header: config.client_ip_header.clone(),
            access_log: config.access_log,
        }
    }

    /// The interface's background work.
    pub async fn maintain(&self) {
        if let Some(limiter) = &self.app.rate_limiter {
            limiter.forget_idle_clients().await;
        }
    }

    pub fn respond(&self, request: Request, peer: IpAddr) -> impl Future<Output = Response> {
        self.around(&self.router, request, peer)
    }

    /// Answers on a connection beyond the limit.
    pub fn turn_away(&self, request: Request, peer: IpAddr) -> impl Future<Output = Response> {
        self.around(&self.overloaded, request, peer)
    }

    fn client(&self, request: &Request, peer: IpAddr) -> Client {
        Client::identify(peer, request.headers(), self.client_ip_header.as_ref())
    }

    async fn around(&self, router: &Router, mut request: Request, peer: IpAddr) -> Response {
        let started = Instant::now();
        let route = route_pattern(request.uri().path());
        let permission = self.cors.permission(request.headers());
        let logged =
            self.access_log.then(|| (request.method().clone(), self.client(&request, peer)));
        if self.app.rate_limiter.is_some() {
            let client = self.client(&request, peer);
            request.extensions_mut().insert(client);
        }

        let mut response = match cors::preflight(&request) {
            Some(answer) => answer,
            None => match AssertUnwindSafe(router.clone().call(request)).catch_unwind().await {
                Ok(Ok(response)) => response,
                Err(_) => Problem::internal(format!("a panic in {route}")).into_response(),
            },
        };

        self.cors.annotate(permission, response.headers_mut());
        let (status, took) = (response.status(), started.elapsed());
        self.app.metrics.count_request(route, status, took);
        if let Some((method, Client(client))) = logged {
            // The pattern stands in for the path, because a game's id is enough to play it.
            let micros = u64::try_from(took.as_micros()).unwrap_or(u64::MAX);
            tracing::info!(%client, %method, route, status = status.as_u16(), micros, "request");
        }
        response
    }
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::routing::get;

    use super::*;

    async fn faulty() -> Response {
        panic!("a secret cause");
    }

    #[tokio::test]
    async fn a_panic_in_a_handler_is_an_internal_error_and_the_next_request_is_served() {
        let config = Config::from_flags::<&str>([]).unwrap();
        let store = Store::open(&config.store, config.game_ttl, config.max_games);
        let mut api = Api::new(&config, Arc::new(store), CancellationToken::new());
        api.router = api.router.route("/faulty", get(faulty));
        let ask = |path| {
            api.respond(Request::get(path).body(Body::empty()).unwrap(), [127, 0, 0, 1].into())
        };

        let response = ask("/faulty").await;
        assert_eq!(response.status(), 500);
        assert_eq!(response.headers()["access-control-allow-origin"], "*");
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
        let body = str::from_utf8(&body).unwrap();
        assert!(body.contains(r#""code":"internal_error""#) && !body.contains("secret"));
        assert_eq!(ask("/metrics").await.status(), 200);
    }
}
