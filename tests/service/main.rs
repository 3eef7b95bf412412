//! The service through its real binary and real sockets. Every reply is held to `openapi.yaml`.
//!
//! Tests that need more than Rust are ignored by default, and say what they need.

mod analysis;
mod cli;
mod coaching;
mod connections;
mod cors;
mod docs;
mod generated_input;
mod gomocup;
mod guides;
mod input;
mod learners;
mod limits;
mod move_lists;
mod observability;
mod page;
mod players;
#[cfg(unix)]
mod proxy;
#[cfg(unix)]
mod redis;
mod referee;
mod released;
mod renju;
mod searches;
#[cfg(unix)]
mod shutdown;
mod specification;
#[cfg(target_os = "linux")]
mod sqlite;
mod store;
mod support;
mod ultimate;
mod variants;
