//! Tic-tac-toe as an HTTP JSON service, and the engine behind it.
//!
//! To play or analyse in your own program, use [`engine`]. To embed the service, open a `Service`.
//! With `default-features = false` the crate is the engine alone.
//!
//! `docs/library.md` is a short guide to both, and `docs/development.md` has a map of the source.

// No panic may be reachable from a request.
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

#[cfg(feature = "server")]
mod api;
#[cfg(feature = "server")]
pub mod config;
pub mod engine;
#[cfg(feature = "server")]
mod game;
#[cfg(feature = "server")]
mod page;
#[cfg(feature = "server")]
mod pool;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
mod store;

#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use api::decode_for_every_route;
#[cfg(feature = "server")]
#[doc(no_inline)]
pub use config::Config;
#[cfg(feature = "server")]
pub use server::Service;
#[cfg(feature = "server")]
pub use store::{OpenError, Restored, backup, restore};

#[cfg(all(doctest, feature = "server"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;
