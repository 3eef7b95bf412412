//! What happens around every route.

use std::any::Any;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request};
use axum::http::header::{ACCESS_CONTROL_REQUEST_METHOD, AUTHORIZATION, CONTENT_TYPE};
use axum::http::header::{LOCATION, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderMap, HeaderName, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::future::Either::{Left, Right};
use futures_util::{FutureExt, TryFutureExt};
use tower::{Layer, Service, ServiceBuilder, service_fn};
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;

use super::app::App;
use super::client::Client;
use super::problem::Problem;
use crate::config::{AllowedOrigin, Config};

/// All go in by one `Router::layer`, since each call of that costs every request some boxes.
pub fn wrap(router: Router, app: &Arc<App>, config: &Config) -> Router {
    let (app, policy) = (Arc::clone(app), Arc::new(CorsPolicy::new(&config.cors_origins)));
    router.layer(
        ServiceBuilder::new()
            .layer_fn(move |inner| observe(inner, Arc::clone(&app)))
            .layer_fn(move |inner| cors(inner, Arc::clone(&policy)))
            .map_response(IntoResponse::into_response)
            .layer(CatchPanicLayer::custom(panicked)),
    )
}

/// A service of the router, which is always ready.
trait Endpoint:
    Service<Request, Response = Response, Error = Infallible, Future: Send + 'static> + Clone
{
}

impl<S> Endpoint for S where
    S: Service<Request, Response = Response, Error = Infallible, Future: Send + 'static> + Clone
{
}

/// Counts and logs a request by its route's pattern, because a game's id is enough to play it.
fn observe(mut inner: impl Endpoint, app: Arc<App>) -> impl Endpoint {
    service_fn(move |request: Request| {
        let (app, started) = (Arc::clone(&app), Instant::now());
        let route = request.extensions().get::<MatchedPath>().cloned();
        let client = app.access_log.then(|| request.extensions().get().copied()).flatten();
        let method = request.method().clone();
        inner.call(request).inspect_ok(move |response| {
            let route = route.as_ref().map_or("unmatched", MatchedPath::as_str);
            let (status, took) = (response.status().as_u16(), started.elapsed());
            app.metrics.count_request(route, status, took);
            if let Some(Client(client)) = client {
                let micros = u64::try_from(took.as_micros()).unwrap_or(u64::MAX);
                tracing::info!(%client, %method, route, status, micros, "request");
            }
        })
    })
}

struct CorsPolicy {
    layer: CorsLayer,
    /// What the layer adds to every reply, for the sake of caches.
    without_origin: HeaderMap,
}

impl CorsPolicy {
    fn new(origins: &[AllowedOrigin]) -> Self {
        let layer = CorsLayer::new()
            .allow_origin(AllowedOrigin::any_of(origins))
            .allow_methods([Method::GET, Method::HEAD, Method::POST, Method::DELETE])
            // The wildcard does not cover Authorization.
            .allow_headers([AUTHORIZATION, CONTENT_TYPE, HeaderName::from_static("*")])
            .expose_headers([LOCATION, RETRY_AFTER])
            .max_age(Duration::from_hours(24));
        let mut blank = layer.layer(service_fn(async |_| Ok::<_, Infallible>(Response::new(()))));
        let sample = blank.call(Request::new(())).now_or_never().and_then(Result::ok);
        Self { without_origin: sample.unwrap_or_default().into_parts().0.headers, layer }
    }
}

/// A request from no web page skips the layer, which would take a tenth of its time.
fn cors(mut inner: impl Endpoint, policy: Arc<CorsPolicy>) -> impl Endpoint {
    service_fn(move |mut request: Request| {
        let is_options = request.method() == Method::OPTIONS;
        if is_options && request.headers().contains_key(ACCESS_CONTROL_REQUEST_METHOD) {
            // The layer says 200, and clients were promised 204.
            let answer = policy.layer.layer(&mut inner).call(request);
            return Left(
                answer.map_ok(|answer| (StatusCode::NO_CONTENT, answer).into_response()).boxed(),
            );
        }
        if request.headers().contains_key(ORIGIN) {
            if is_options {
                // The layer would take it for a preflight. The router has chosen its 405 already.
                *request.method_mut() = Method::GET;
            }
            return Left(policy.layer.layer(&mut inner).call(request).boxed());
        }
        let policy = Arc::clone(&policy);
        Right(inner.call(request).map_ok(move |mut response| {
            for (name, value) in &policy.without_origin {
                response.headers_mut().append(name, value.clone());
            }
            response
        }))
    })
}

/// The panic hook has logged the cause.
fn panicked(_: Box<dyn Any + Send>) -> Response {
    Problem::internal("a handler panicked").into_response()
}

#[cfg(test)]
mod tests {
    use axum::body::{Body, to_bytes};
    use axum::routing::get;
    use tokio_util::sync::CancellationToken;

    use super::*;

    #[tokio::test]
    async fn a_panic_in_a_handler_is_an_internal_error_that_is_counted_and_open_to_pages() {
        let config = Config::from_flags::<&str>([]).unwrap();
        let app = Arc::new(App::new(&config, CancellationToken::new()).unwrap());
        let faulty = get(async || -> Response { panic!("a secret cause") });
        let mut router = wrap(Router::new().route("/", faulty), &app, &config);

        let response = router.call(Request::new(Body::empty())).await.unwrap();
        assert_eq!(response.headers()["access-control-allow-origin"], "*");
        let body = to_bytes(response.into_body(), usize::MAX).await.unwrap();
        let body = str::from_utf8(&body).unwrap();
        assert!(body.contains(r#""code":"internal_error""#) && !body.contains("secret"));
        assert!(app.metrics.render(None, 0).unwrap().contains(r#"{route="/",status="500"} 1"#));
    }
}
