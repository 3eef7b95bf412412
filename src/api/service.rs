//! The whole HTTP interface, as the server sees it.

use std::convert::Infallible;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::extract::{OriginalUri, Request};
use axum::http::header::CONNECTION;
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue};
use axum::response::Response;
use futures_util::future::OptionFuture;
use tokio_util::sync::CancellationToken;
use tower::Service;
use tower_http::normalize_path::NormalizePath;

use super::app::{App, Phase};
use super::body::AnyBody;
use super::client::Client;
use super::metrics::Count;
use super::rate_limit::RateLimiter;
use super::{body, middleware, routes};
use crate::config::Config;
use crate::store::OpenError;

type Answer = Result<Response, Infallible>;

pub struct Api {
    app: Arc<App>,
    router: NormalizePath<Router>,
    overloaded: NormalizePath<Router>,
    client_ip_header: Option<HeaderName>,
}

impl Api {
    /// Event streams end when `closing` is cancelled.
    pub fn new(config: &Config, closing: CancellationToken) -> Result<Self, OpenError> {
        let app = Arc::new(App::new(config, closing)?);
        let finish = |routes: Router<Arc<App>>| {
            let router = routes.with_state(Arc::clone(&app));
            NormalizePath::trim_trailing_slash(middleware::wrap(router, &app, config))
        };
        Ok(Self {
            router: finish(routes::all()),
            overloaded: finish(routes::overloaded()),
            client_ip_header: config.client_ip_header.clone(),
            app,
        })
    }

    pub fn enter(&self, phase: Phase) {
        self.app.enter(phase);
    }

    pub async fn describe_store(&self) -> String {
        self.app.store.describe().await
    }

    pub fn count_dropped_log_lines(&self, count: Count) {
        self.app.metrics.count_dropped_log_lines(count);
    }

    /// The background work, which never ends.
    pub async fn maintain(&self) {
        let forget = self.app.rate_limiter.as_ref().map(RateLimiter::forget_idle_clients);
        // Once the port is closed, this replica takes no more moves.
        let watch = async {
            tokio::select! {
                () = self.app.store.keep_watch() => {}
                () = self.app.streams.closing() => {}
            }
        };
        let forget_rations = self.app.rations.forget_idle_clients();
        tokio::join!(self.app.store.maintain(), watch, OptionFuture::from(forget), forget_rations);
    }

    /// The body is read here and not by each route, since one left unread ends the connection.
    pub async fn respond(&self, request: Request<impl AnyBody>, peer: IpAddr) -> Answer {
        let (head, body) = request.into_parts();
        let (body, is_whole) = body::buffer(body).await;
        let mut response = self.router.clone().call(self.request(head, body, peer)).await?;
        if !is_whole || self.app.has_reached(Phase::Closing) {
            response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
        }
        Ok(response)
    }

    /// Answers on a connection beyond the limit.
    pub async fn turn_away(&self, request: Request<impl AnyBody>, peer: IpAddr) -> Answer {
        let request = self.request(request.into_parts().0, Body::empty(), peer);
        self.overloaded.clone().call(request).await
    }

    fn request(&self, mut head: Parts, body: Body, peer: IpAddr) -> Request {
        let client = Client::identify(peer, &head.headers, self.client_ip_header.as_ref());
        head.extensions.insert(client);
        // The router would note it only after its slashes are trimmed.
        head.extensions.insert(OriginalUri(head.uri.clone()));
        Request::from_parts(head, body)
    }
}
