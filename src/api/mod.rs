//! The HTTP interface, as `openapi.yaml` describes it.
//!
//! A request passes the [`middleware`] to one of the [`routes`]. That takes a type from
//! [`request`] by way of [`extract`], and gives one from [`reply`], or a [`problem`].

mod app;
mod body;
mod cache;
mod client;
mod extract;
#[cfg(feature = "fuzzing")]
mod fuzzing;
mod metrics;
mod middleware;
mod problem;
mod rate_limit;
mod reply;
mod request;
mod routes;
mod service;
mod streams;

pub use self::app::Phase;
#[cfg(feature = "fuzzing")]
pub use self::fuzzing::decode_for_every_route;
pub use self::service::Api;
