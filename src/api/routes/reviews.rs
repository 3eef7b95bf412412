//! The routes that grade the moves of a game.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::get;

use crate::api::app::{App, AppState};
use crate::api::extract::{GamePath, Query};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{Cached, Json};
use crate::api::request::{Nothing, ReviewQuery, check_reviewable};
use crate::api::wire::ReviewView;
use crate::engine::variants::Position;
use crate::game::Status;

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/review", get(of_moves)).route("/games/{id}/review", get(of_game))
}

async fn of_moves(
    State(app): AppState,
    Query(query): Query<ReviewQuery>,
) -> Result<Cached<ReviewView>> {
    let (start, cells) = query.game()?;
    Cached::new(&review(&app, start, cells, None).await?).map_err(Problem::internal)
}

async fn of_game(
    State(app): AppState,
    id: GamePath,
    _: Query<Nothing>,
) -> Result<Json<ReviewView>> {
    let game = app.store.get(*id?).await?.game;
    check_reviewable(game.variant())?;
    let cells = game.moves().iter().map(|played| played.cell).collect();
    review(&app, game.start(), cells, Some(game.status())).await.map(Json)
}

/// Without `status`, the game stands as its board does.
async fn review(
    app: &App,
    start: Position,
    cells: Vec<u8>,
    status: Option<Status>,
) -> Result<ReviewView> {
    let view = app.analyse(&start, move |searcher| {
        let (mut now, mut moves) = (start, Vec::new());
        for cell in cells {
            moves.push(searcher.review(&now, cell)?);
            now = now.play(cell).ok()?;
        }
        Some(ReviewView::of(&start, moves, &now, status.unwrap_or(Status::of(&now))))
    });
    view.await?.ok_or_else(|| Problem::internal("a legal move could not be reviewed"))
}
