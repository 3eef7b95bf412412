//! The service through its real binary and real sockets. Every reply is held to `openapi.yaml`.
//!
//! Tests that need more than Rust are ignored by default, and say what they need. Those that
//! drive a browser are built only with the feature `browser-tests`.

mod analysis;
mod boards;
mod cli;
mod coaching;
mod connections;
mod cors;
mod deepening;
mod embedding;
mod files;
mod generated_input;
mod gomocup;
mod input;
mod learners;
mod limits;
mod manual;
mod move_lists;
mod observability;
#[cfg(unix)]
mod outage_clock;
#[cfg(feature = "browser-tests")]
mod page;
mod players;
#[cfg(unix)]
mod proxy;
#[cfg(unix)]
mod redis;
mod referee;
mod renju;
mod searches;
mod sharing;
#[cfg(unix)]
mod shutdown;
#[cfg(target_os = "linux")]
mod sqlite;
mod store;
mod support;
mod ultimate;
mod variants;
