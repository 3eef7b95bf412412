//! One suite for both stores: each test here runs on memory and on Redis.

mod events;
mod games;
pub mod model;
pub mod retries;
mod seats;
mod undo;
mod variants;
