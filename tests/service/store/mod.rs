//! One suite for every store: each test here runs on memory, SQLite and Redis.

pub mod clock;
mod events;
mod games;
mod joining;
pub mod model;
mod openings;
pub mod races;
mod rematch;
pub mod retries;
mod rulebook;
mod seats;
mod undo;
mod variants;
mod waiting;
