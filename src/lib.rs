//! Tic-tac-toe as an HTTP JSON service, and the engine behind it.
//!
//! To play or analyse in your own program, use [`engine`]. To embed the service, open a [`Service`].
//! With `default-features = false` the crate is the engine alone.
//!
//! # A tour of the source
//!
//! Imports run one way, down this table. `game` and `engine` are synchronous, and know nothing of
//! HTTP, the runtime or the clock.
//!
//! | Module | Its job |
//! |---|---|
//! | `main`, `cli` | The binary: reads the settings, starts and stops |
//! | `server` | Connections, their limits, and shutdown |
//! | `api` | Parses a request once into domain types, applies it, and renders the reply |
//! | `store` | Keeps matches in memory, SQLite or Redis, changes them atomically, and lets readers watch |
//! | `pool` | The threads that search, off those that serve requests |
//! | `game` | One match as a state machine: seats, moves, undo, the clock, rounds |
//! | [`engine`] | The game itself: the solved 3×3 table, the search for larger boards, levels, review |
//!
//! Beside them, `config` holds the settings, and `page` the files of the play page and `/docs`.

// No panic may be reachable from a request.
#![cfg_attr(not(test), deny(clippy::unwrap_used, clippy::expect_used, clippy::panic))]

#[cfg(feature = "server")]
mod api;
#[cfg(feature = "server")]
mod config;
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
pub use config::{Config, ConfigError};
#[cfg(feature = "tuning")]
#[doc(hidden)]
pub use engine::mnk::tuning;
#[cfg(feature = "server")]
pub use server::{Service, serve};
#[cfg(feature = "server")]
pub use store::OpenError;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
