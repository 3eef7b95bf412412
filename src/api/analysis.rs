//! The routes that answer questions about the game itself, and need no store.

use std::sync::{Arc, LazyLock, OnceLock};

use axum::Router;
use axum::routing::get;

use super::input::{Payload, decode};
use super::wire::{self, AnalysisView, Caching, LevelsView, ReviewView, TreeView};
use super::{App, Problem, Reply};
use crate::engine::{GameTree, Position};
use crate::game::Status;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move))
        .route("/review", get(review))
        .route("/game-tree", get(game_tree))
        .route("/levels", get(levels))
}

async fn best_move(payload: Payload) -> Reply {
    static RENDERED: LazyLock<ByPosition> = LazyLock::new(ByPosition::new);

    let (position, ai) = decode::best_move(&payload)?;
    let render = || wire::render(&AnalysisView::of(position, ai));
    Ok(match ai {
        None => wire::reply(RENDERED.get_or_render(position, render), Caching::ForADay),
        Some(_) => wire::reply(render(), Caching::Never),
    })
}

async fn review(payload: Payload) -> Reply {
    let review = decode::review(&payload)?;
    let view = ReviewView::of(&review, Status::of(review.end));
    Ok(wire::reply(wire::render(&view), Caching::ForADay))
}

/// Each tree is searched once, and off the threads that serve requests.
async fn game_tree(payload: Payload) -> Reply {
    static RENDERED: LazyLock<ByPosition> = LazyLock::new(ByPosition::new);

    let root = decode::game_tree(&payload)?;
    let search =
        move || RENDERED.get_or_render(root, || wire::render(&TreeView(GameTree::of(root))));
    let body = match RENDERED.get(root) {
        Some(body) => body,
        None => tokio::task::spawn_blocking(search).await.map_err(Problem::internal)?,
    };
    Ok(wire::reply(body, Caching::ForADay))
}

async fn levels(payload: Payload) -> Reply {
    static RENDERED: OnceLock<Vec<u8>> = OnceLock::new();

    decode::nothing(&payload)?;
    let compute = || RENDERED.get_or_init(|| wire::render(&LevelsView::compute()));
    let body = match RENDERED.get() {
        Some(body) => body,
        None => tokio::task::spawn_blocking(compute).await.map_err(Problem::internal)?,
    };
    Ok(wire::reply(body.as_slice(), Caching::ForADay))
}

/// Replies that depend on the position alone, rendered on first use and shared ever after.
struct ByPosition(Box<[OnceLock<Box<[u8]>>]>);

impl ByPosition {
    fn new() -> Self {
        Self((0..Position::INDEXES).map(|_| OnceLock::new()).collect())
    }

    fn get(&self, position: Position) -> Option<&[u8]> {
        self.0[position.index()].get().map(AsRef::as_ref)
    }

    fn get_or_render(&self, position: Position, render: impl FnOnce() -> Vec<u8>) -> &[u8] {
        self.0[position.index()].get_or_init(|| render().into())
    }
}
