//! The routes that answer questions about the game itself, and need no store.

use std::sync::{Arc, LazyLock, OnceLock};

use axum::Router;
use axum::routing::get;
use axum_extra::either::Either;
use serde::Serialize;

use crate::api::app::App;
use crate::api::extract::Query;
use crate::api::problem::{Problem, Result};
use crate::api::reply::{Cached, Json};
use crate::api::request::{BestMoveQuery, GameTreeQuery, Nothing, ReviewQuery};
use crate::api::wire::{AnalysisView, LevelsView, ReviewView, TreeView};
use crate::engine::{GameTree, Move, Position, Review};
use crate::game::Status;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move))
        .route("/review", get(review))
        .route("/game-tree", get(game_tree))
        .route("/levels", get(levels))
}

async fn best_move(
    Query(query): Query<BestMoveQuery>,
) -> Result<Either<Cached<AnalysisView>, Json<AnalysisView>>> {
    static KEPT: ByPosition<AnalysisView> = LazyLock::new(slots);

    let position = query.position()?;
    let Some(level) = query.level else {
        return keep(&KEPT[position.index()], || AnalysisView::of(position)).map(Either::E1);
    };
    let seed = query.seed.unwrap_or_else(rand::random);
    let choose = |mark| {
        let detail = || format!("the script of {level} never leads here; choose another level");
        let cell = level.choose(position, seed);
        cell.map(|cell| Move { mark, cell })
            .ok_or_else(|| Problem::invalid_field("level", detail()))
    };
    let played = position.turn().map(choose).transpose()?;
    Ok(Either::E2(Json(AnalysisView::of(position).with_ai_move(played, seed))))
}

async fn review(Query(query): Query<ReviewQuery>) -> Result<Cached<ReviewView>> {
    let (start, cells) = query.game()?;
    let review = Review::of(start, cells)?;
    Cached::new(&ReviewView::of(&review, Status::of(review.end))).map_err(Problem::internal)
}

async fn game_tree(Query(query): Query<GameTreeQuery>) -> Result<Cached<TreeView>> {
    static KEPT: ByPosition<TreeView> = LazyLock::new(slots);

    let root = query.root()?;
    keep_slow(&KEPT[root.index()], move || TreeView(GameTree::of(root))).await
}

async fn levels(_: Query<Nothing>) -> Result<Cached<LevelsView>> {
    static KEPT: Slot<LevelsView> = OnceLock::new();

    keep_slow(&KEPT, LevelsView::compute).await
}

/// A reply that is rendered on first use, and shared ever after.
type Slot<T> = OnceLock<Result<Cached<T>>>;
type ByPosition<T> = LazyLock<Box<[Slot<T>]>>;

fn slots<T>() -> Box<[Slot<T>]> {
    (0..Position::INDEXES).map(|_| OnceLock::new()).collect()
}

fn keep<T: Serialize>(slot: &Slot<T>, view: impl FnOnce() -> T) -> Result<Cached<T>> {
    slot.get_or_init(|| Cached::new(&view()).map(Cached::leak).map_err(Problem::internal)).clone()
}

/// Makes the view off the threads that serve requests.
async fn keep_slow<T: Serialize + Send + Sync>(
    slot: &'static Slot<T>,
    view: impl FnOnce() -> T + Send + 'static,
) -> Result<Cached<T>> {
    match slot.get() {
        Some(kept) => kept.clone(),
        None => {
            tokio::task::spawn_blocking(|| keep(slot, view)).await.map_err(Problem::internal)?
        }
    }
}
