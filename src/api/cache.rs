//! Answers about the 3×3 board, which are few enough to work out once and share ever after.

use axum::body::Bytes;
use dashmap::DashMap;

use super::problem::Result;
use super::reply::LevelsView;
use crate::engine::GameTree;
use crate::engine::variants::Position;

#[derive(Default)]
pub struct Cache {
    /// Those without a `level`, as JSON.
    pub analyses: ByPosition<Bytes>,
    pub game_trees: ByPosition<GameTree>,
    /// By the empty board of their variant.
    pub levels: ByPosition<LevelsView>,
}

#[derive(Default)]
pub struct ByPosition<T>(DashMap<usize, T>);

impl<T: Clone> ByPosition<T> {
    /// Awaits `compute` unless its answer is known. Beyond 3×3 none is kept.
    pub async fn get_or(
        &self,
        position: &Position,
        compute: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let Some(index) = position.index() else { return compute.await };
        if let Some(known) = self.0.get(&index) {
            return Ok(known.clone());
        }
        let computed = compute.await?;
        self.0.insert(index, computed.clone());
        Ok(computed)
    }
}
