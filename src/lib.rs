//! Tic-tac-toe as an HTTP JSON service, and the engine behind it.

pub mod engine;
