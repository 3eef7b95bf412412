//! What the user docs promise, held to the product: their examples, their tables and the specification.
//!
//! The seeded moves that they promise are held by the engine's tests named `seeded_*`.

mod examples;
mod links;
mod specification;
mod tables;
