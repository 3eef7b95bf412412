//! Answers about the 3×3 board, which are few enough to work out once and share ever after.

use axum::body::Bytes;
use dashmap::DashMap;

use super::problem::Result;
use super::reply::LevelsView;
use crate::engine::Position;
use crate::engine::variants::GameTree;

#[derive(Default)]
pub struct Cache {
    /// The replies to requests without a `level`, as JSON.
    pub analyses: ByPosition<Bytes>,
    pub game_trees: ByPosition<GameTree>,
    /// By the empty board of their variant.
    pub levels: ByPosition<LevelsView>,
}

#[derive(Default)]
pub struct ByPosition<T>(DashMap<Position, T>);

impl<T: Clone> ByPosition<T> {
    /// Awaits `compute` unless its answer is known. Beyond 3×3 none is kept.
    pub async fn get_or(
        &self,
        position: &Position,
        compute: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if !position.variant().is_3x3() {
            return compute.await;
        }
        if let Some(known) = self.0.get(position) {
            return Ok(known.clone());
        }
        let computed = compute.await?;
        self.0.insert(*position, computed.clone());
        Ok(computed)
    }
}
