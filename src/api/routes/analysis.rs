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
use crate::api::extract::{GamePath, JsonBody, QueryOnly};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{AnalysisView, LevelsView, ReviewView, TreeView};
use crate::api::request::{
    BestMoveQuery, GameBestMoveQuery, GameTreeQuery, LevelsQuery, Nothing, PositionQuery, Question,
    Tracing,
};
use crate::engine::variants::Cost;
use crate::engine::{Effort, History, Limits, Mark, NoMove, Position, Searcher};
use crate::game::Status;

/// For a reply that depends on the URL alone.
pub const CACHEABLE: [(HeaderName, &str); 1] = [(CACHE_CONTROL, "public, max-age=86400")];

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/best-move", get(best_move).post(best_move_of_body))
        .route("/games/{id}/best-move", get(best_move_in_game))
        .route("/review", get(review_moves).post(review_moves_of_body))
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

async fn best_move_of_body(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    JsonBody(query): JsonBody<BestMoveQuery>,
) -> Result<Json<AnalysisView>> {
    let (position, question) = query.parse()?;
    answer(&app, client, position, question).await.map(Json)
}

async fn best_move_in_game(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    QueryOnly(query): QueryOnly<GameBestMoveQuery>,
) -> Result<Json<AnalysisView>> {
    let position = *app.store.get(path.id()?).await?.game.position();
    answer(&app, client, position, query.about(position.variant())?).await.map(Json)
}

async fn answer(
    app: &App,
    client: Client,
    position: Position,
    question: Question,
) -> Result<AnalysisView> {
    let cost = match question {
        Question::Analysis(effort) | Question::AiMove(_, Some(effort)) => {
            Cost::of_analysis(&position, effort)
        }
        Question::AiMove(ai, None) => Cost::of_move(&position, ai.level),
    };
    app.think(client, cost, move |searcher, limits| work_out(&position, question, searcher, limits))
        .await?
}

fn work_out(
    position: &Position,
    question: Question,
    searcher: &mut Searcher,
    limits: Limits<'_>,
) -> Result<AnalysisView> {
    let (ai, effort) = match question {
        Question::Analysis(effort) => {
            let analysis = searcher.analyse(position, Limits { effort, ..limits });
            return Ok(AnalysisView::of(position, Some(analysis)));
        }
        Question::AiMove(ai, effort) => (ai, effort),
    };
    // A finished game is explained whatever the effort.
    let (analysis, choice) = match effort.or(position.ending().map(|_| Effort::Normal)) {
        Some(effort) => {
            let (analysis, choice) =
                searcher.analyse_and_choose(position, ai, Limits { effort, ..limits });
            (Some(analysis), choice)
        }
        None => (None, searcher.search(position, ai, limits).map(|choice| choice.cell)),
    };
    let cell = match choice {
        Ok(cell) => Some(cell),
        Err(NoMove::GameOver) => None,
        Err(fault) => {
            return Err(Problem::invalid_field("level", format!("{fault}; choose another level")));
        }
    };
    Ok(AnalysisView::of(position, analysis).with_ai(position, ai, cell))
}

async fn review_moves(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    QueryOnly(query): QueryOnly<PositionQuery>,
) -> Result<impl IntoResponse> {
    let game = query.for_review()?;
    let status = Status::of(game.position());
    Ok((CACHEABLE, Json(review(&app, client, game, status).await?)))
}

async fn review_moves_of_body(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    JsonBody(query): JsonBody<PositionQuery>,
) -> Result<Json<ReviewView>> {
    let game = query.for_review()?;
    let status = Status::of(game.position());
    review(&app, client, game, status).await.map(Json)
}

async fn review_game(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    _: QueryOnly<Nothing>,
) -> Result<Json<ReviewView>> {
    let game = app.store.get(path.id()?).await?.game;
    review(&app, client, game.history().clone(), game.status()).await.map(Json)
}

async fn review(app: &App, client: Client, game: History, status: Status) -> Result<ReviewView> {
    let cost = Cost::of_review(game.start());
    app.think(client, cost, move |searcher, limits| {
        ReviewView::of(&game, searcher.review(&game, limits), status)
    })
    .await
}

async fn game_tree(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    QueryOnly(query): QueryOnly<GameTreeQuery>,
) -> Result<impl IntoResponse> {
    let (root, tracing) = query.parse()?;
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
    let trace = match tracing {
        None => None,
        Some(Tracing { depth, prunes: true }) => root.trace(depth),
        Some(Tracing { depth, prunes: false }) => {
            app.think(client, Cost::Solve, move |_, _| root.trace_minimax(depth)).await?
        }
    };
    Ok((CACHEABLE, Json(TreeView::of(root.variant(), counts, trace))))
}

async fn levels(
    State(app): State<Arc<App>>,
    QueryOnly(query): QueryOnly<LevelsQuery>,
) -> Result<impl IntoResponse> {
    let variant = query.variant.0.unwrap_or_default();
    let list =
        async { spawn_blocking(move || LevelsView::of(variant)).await.map_err(Problem::internal) };
    Ok((CACHEABLE, Json(app.cache.levels.get_or(&Position::empty(variant, Mark::X), list).await?)))
}
