//! Answers about the 3×3 board, which are few enough to work out once and share ever after.

use std::sync::{LazyLock, OnceLock};

use super::problem::{Problem, Result};
use crate::engine::Small;
use crate::engine::variants::{Position, Variant};

/// The first call works it out off the threads that serve requests.
pub async fn get_or_slowly<T: Send + Sync>(
    kept: &'static OnceLock<T>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<&'static T> {
    match kept.get() {
        Some(known) => Ok(known),
        None => {
            tokio::task::spawn_blocking(|| kept.get_or_init(work)).await.map_err(Problem::internal)
        }
    }
}

/// A table for the classic game and one for misère, each made when it is first needed.
pub struct KeptByPosition<T>([LazyLock<Box<[OnceLock<T>]>>; 2]);

impl<T> KeptByPosition<T> {
    pub const fn new() -> Self {
        Self(
            [const { LazyLock::new(|| (0..Small::INDEXES).map(|_| OnceLock::new()).collect()) }; _],
        )
    }

    /// There is none beyond 3×3.
    pub fn at(&self, position: &Position) -> Option<&OnceLock<T>> {
        let index = position.as_3x3()?.index();
        self.0[usize::from(position.variant() == Variant::MISERE)].get(index)
    }
}
