//! The play page, the API reference and the specification, built into the binary.
//!
//! The page is an ordinary client of the API. `assets/main.js` has a tour of its scripts.

mod catalogue;
mod file;
mod routes;

pub use self::routes::routes;
