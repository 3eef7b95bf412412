//! The routes that answer questions about the game itself.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderName;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use tokio::task::spawn_blocking;

use crate::api::app::App;
use crate::api::client::Client;
use crate::api::extract::{GamePath, QueryOnly};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{AnalysisView, LevelsView, ReviewView, TreeView};
use crate::api::request::{
    BestMoveQuery, GameTreeQuery, LevelsQuery, Nothing, ReviewQuery, check_reviewable,
};
use crate::engine::variants::{Cost, History, Position, Searcher, Task};
use crate::engine::{Level, Mark};
use crate::game::Status;

/// For a reply that depends on the URL alone.
const CACHEABLE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "public, max-age=86400")];

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move))
        .route("/review", get(review_moves))
        .route("/games/{id}/review", get(review_game))
        .route("/game-tree", get(game_tree))
        .route("/levels", get(levels))
}

async fn best_move(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    QueryOnly(query): QueryOnly<BestMoveQuery>,
) -> Result<Response> {
    let (position, ai) = query.parse()?;
    if position.cost(Task::Analysis) == Cost::Search {
        app.charge(client)?;
    }
    if let Some((level, seed)) = ai {
        return Ok(Json(analysis_with_ai(&app, position, level, seed).await?).into_response());
    }
    let render = async {
        let analysis = app
            .pool
            .analyse(position.cost(Task::Analysis), move |searcher| searcher.analyse(&position));
        let view = AnalysisView::of(&position, analysis.await?);
        Ok(serde_json::to_vec(&view).map_err(Problem::internal)?.into())
    };
    let json = app.cache.analyses.get_or(&position, render).await?;
    Ok((CACHEABLE, [(CONTENT_TYPE, "application/json")], json).into_response())
}

async fn analysis_with_ai(
    app: &App,
    position: Position,
    level: Level,
    seed: u32,
) -> Result<AnalysisView> {
    let work =
        move |searcher: &mut _| Searcher::analyse_and_choose(searcher, &position, level, seed);
    let (analysis, cell) = app.pool.analyse(position.cost(Task::Analysis), work).await?;
    if position.turn().is_some() && cell.is_none() {
        let detail = format!("the script of {level} never leads here; choose another level");
        return Err(Problem::invalid_field("level", detail));
    }
    Ok(AnalysisView::of(&position, analysis).with_ai(&position, level, seed, cell))
}

async fn review_moves(
    State(app): State<Arc<App>>,
    QueryOnly(query): QueryOnly<ReviewQuery>,
) -> Result<impl IntoResponse> {
    let game = query.parse()?;
    let status = Status::of(game.position());
    Ok((CACHEABLE, Json(review(&app, game, status).await?)))
}

async fn review_game(
    State(app): State<Arc<App>>,
    id: GamePath,
    _: QueryOnly<Nothing>,
) -> Result<Json<ReviewView>> {
    let game = app.store.get(*id?).await?.game;
    check_reviewable(game.variant())?;
    review(&app, game.history().clone(), game.status()).await.map(Json)
}

async fn review(app: &App, game: History, status: Status) -> Result<ReviewView> {
    let view = app.pool.analyse(game.start().cost(Task::Analysis), move |searcher| {
        Some(ReviewView::of(&game, searcher.review_game(&game)?, status))
    });
    view.await?.ok_or_else(|| Problem::internal("a legal move could not be reviewed"))
}

async fn game_tree(
    State(app): State<Arc<App>>,
    QueryOnly(query): QueryOnly<GameTreeQuery>,
) -> Result<impl IntoResponse> {
    let (root, depth) = query.parse()?;
    let count = async {
        spawn_blocking(move || root.game_tree()).await.map_err(Problem::internal)?.ok_or_else(
            || {
                Problem::invalid_field(
                    "variant",
                    "only a 3×3 tree can be counted; send classic or misere",
                )
            },
        )
    };
    let counts = app.cache.game_trees.get_or(&root, count).await?;
    let trace = depth.and_then(|depth| root.trace(depth));
    Ok((CACHEABLE, Json(TreeView::of(root.variant(), counts, trace))))
}

async fn levels(
    State(app): State<Arc<App>>,
    QueryOnly(query): QueryOnly<LevelsQuery>,
) -> Result<impl IntoResponse> {
    let variant = query.parse()?;
    let list =
        async { spawn_blocking(move || LevelsView::of(variant)).await.map_err(Problem::internal) };
    Ok((CACHEABLE, Json(app.cache.levels.get_or(&Position::empty(variant, Mark::X), list).await?)))
}
