//! What happens around every route.

use std::any::Any;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header::{AUTHORIZATION, CACHE_CONTROL, CONTENT_TYPE, LOCATION, RETRY_AFTER};
use axum::http::{HeaderName, HeaderValue, Method, header};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;
use tower_http::set_header::SetResponseHeaderLayer;

use super::app::App;
use super::client::Client;
use super::problem::Problem;
use crate::config::{AllowedOrigin, Config};

const CORS_HEADERS: [HeaderName; 5] = [
    header::ACCESS_CONTROL_ALLOW_ORIGIN,
    header::ACCESS_CONTROL_ALLOW_METHODS,
    header::ACCESS_CONTROL_ALLOW_HEADERS,
    header::ACCESS_CONTROL_EXPOSE_HEADERS,
    header::ACCESS_CONTROL_MAX_AGE,
];

pub fn wrap(router: Router, app: &Arc<App>, config: &Config) -> Router {
    let no_store = HeaderValue::from_static("no-store");
    router.layer(
        ServiceBuilder::new()
            .layer(from_fn_with_state(Arc::clone(app), observe))
            .layer(cors(&config.cors_origins))
            .layer(SetResponseHeaderLayer::if_not_present(CACHE_CONTROL, no_store))
            .map_response(IntoResponse::into_response)
            .layer(CatchPanicLayer::custom(panicked)),
    )
}

/// Counts and logs a request by its route's pattern, because a game's id is enough to play it.
async fn observe(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let route = request.extensions().get::<MatchedPath>().cloned();
    let client = request.extensions().get().copied().filter(|_| app.access_log);
    let (method, started) = (request.method().clone(), Instant::now());
    let mut response = next.run(request).await;

    let route = route.as_ref().map_or("unmatched", MatchedPath::as_str);
    if route == "/metrics" {
        // Else any page that an operator visits could read it from their own network.
        for header in CORS_HEADERS {
            response.headers_mut().remove(header);
        }
    }
    let (status, took) = (response.status().as_u16(), started.elapsed());
    app.metrics.count_request(route, status, took);
    if let Some(Client(client)) = client {
        let micros = u64::try_from(took.as_micros()).unwrap_or(u64::MAX);
        tracing::info!(%client, %method, route, status, micros, "request");
    }
    response
}

fn cors(origins: &[AllowedOrigin]) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(AllowedOrigin::any_of(origins))
        .allow_methods([Method::GET, Method::HEAD, Method::POST, Method::DELETE])
        // The wildcard does not cover Authorization.
        .allow_headers([AUTHORIZATION, CONTENT_TYPE, HeaderName::from_static("*")])
        .expose_headers([LOCATION, RETRY_AFTER])
        .max_age(Duration::from_hours(24))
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
    use tower::Service;

    use super::*;

    #[tokio::test]
    async fn a_panic_in_a_handler_is_an_internal_error_that_is_counted_and_open_to_pages() {
        let config = Config::default();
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
