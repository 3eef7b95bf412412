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
    BestMoveQuery, GameBestMoveQuery, GameTreeQuery, LevelsQuery, Nothing, Question, ReviewQuery,
};
use crate::engine::Mark;
use crate::engine::variants::{History, Position, Searcher, Task};
use crate::game::Status;

/// For a reply that depends on the URL alone.
const CACHEABLE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "public, max-age=86400")];

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move))
        .route("/games/{id}/best-move", get(best_move_in_game))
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
    let (position, question) = query.parse()?;
    let view = answer(&app, client, position, question);
    if let Question::AiMove(..) = question {
        return Ok(Json(view.await?).into_response());
    }
    let render = async { Ok(serde_json::to_vec(&view.await?).map_err(Problem::internal)?.into()) };
    let json = app.cache.analyses.get_or(&position, render).await?;
    Ok((CACHEABLE, [(CONTENT_TYPE, "application/json")], json).into_response())
}

async fn best_move_in_game(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    id: GamePath,
    QueryOnly(query): QueryOnly<GameBestMoveQuery>,
) -> Result<Json<AnalysisView>> {
    let draft = query.parse()?;
    let position = *app.store.get(*id?).await?.game.position();
    answer(&app, client, position, draft.about(position.variant())?).await.map(Json)
}

async fn answer(
    app: &App,
    client: Client,
    position: Position,
    question: Question,
) -> Result<AnalysisView> {
    match question {
        Question::Analysis(effort) => {
            let work = move |searcher: &mut Searcher| searcher.analyse_with(&position, effort);
            let analysis = app.think(client, position.cost(Task::Analysis(effort)), work).await?;
            Ok(AnalysisView::of(&position, analysis))
        }
        Question::AiMove(ai, effort) => {
            let cost = position.cost(effort.map_or(Task::Move(ai.level), Task::Analysis));
            let work =
                move |searcher: &mut Searcher| searcher.analyse_and_play(&position, effort, ai);
            let (analysis, cell) = app.think(client, cost, work).await?;
            if position.turn().is_some() && cell.is_none() {
                let detail =
                    format!("the script of {} never leads here; choose another level", ai.level);
                return Err(Problem::invalid_field("level", detail));
            }
            Ok(AnalysisView::of(&position, analysis).with_ai(&position, ai, cell))
        }
    }
}

async fn review_moves(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    QueryOnly(query): QueryOnly<ReviewQuery>,
) -> Result<impl IntoResponse> {
    let game = query.parse()?;
    let status = Status::of(game.position());
    Ok((CACHEABLE, Json(review(&app, client, game, status).await?)))
}

async fn review_game(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    id: GamePath,
    _: QueryOnly<Nothing>,
) -> Result<Json<ReviewView>> {
    let game = app.store.get(*id?).await?.game;
    review(&app, client, game.history().clone(), game.status()).await.map(Json)
}

async fn review(app: &App, client: Client, game: History, status: Status) -> Result<ReviewView> {
    let cost = game.start().cost(Task::Review);
    app.think(client, cost, move |searcher| {
        ReviewView::of(&game, searcher.review_game(&game), status)
    })
    .await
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
