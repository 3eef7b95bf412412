//! Replies about the 3×3 board, which are few enough to render once and share ever after.

use std::sync::{LazyLock, OnceLock};

use serde::Serialize;

use super::problem::{Problem, Result};
use super::reply::Cached;
use crate::engine::Small;
use crate::engine::variants::{Position, Variant};

pub struct Kept<T>(OnceLock<Result<Cached<T>>>);

impl<T: Serialize + Send + Sync> Kept<T> {
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub fn get_or(&self, view: impl FnOnce() -> T) -> Result<Cached<T>> {
        self.0
            .get_or_init(|| Cached::new(&view()).map(Cached::leak).map_err(Problem::internal))
            .clone()
    }

    /// Makes the view off the threads that serve requests.
    pub async fn get_or_slowly(
        &'static self,
        view: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Cached<T>> {
        match self.0.get() {
            Some(kept) => kept.clone(),
            None => tokio::task::spawn_blocking(|| self.get_or(view))
                .await
                .map_err(Problem::internal)?,
        }
    }
}

/// A table for the classic game and one for misère, each made when it is first needed.
pub struct KeptByPosition<T>([LazyLock<Box<[Kept<T>]>>; 2]);

impl<T: Serialize + Send + Sync> KeptByPosition<T> {
    pub const fn new() -> Self {
        Self([const { LazyLock::new(|| (0..Small::INDEXES).map(|_| Kept::new()).collect()) }; _])
    }

    /// There is none beyond 3×3.
    pub fn at(&self, position: &Position) -> Option<&Kept<T>> {
        let index = position.as_3x3()?.index();
        self.0[usize::from(position.variant() == Variant::MISERE)].get(index)
    }
}
