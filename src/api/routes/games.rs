//! The routes that create, read, change and delete games.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::routing::{get, post};

use crate::api::app::{App, AppState};
use crate::api::extract::{Bearer, GamePath, JsonBody, Query, WithinRate};
use crate::api::problem::{Problem, Result};
use crate::api::reply::{Created, Json, NO_STORE};
use crate::api::request::{MoveRequest, NewGame, Nothing, ResignRequest, UndoRequest};
use crate::api::wire::{GameView, ReviewView};
use crate::engine::Review;
use crate::game::{Action, Applied, Command, Game};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(read).delete(delete))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/undo", post(undo))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/review", get(review))
}

async fn create(
    State(app): AppState,
    _: WithinRate,
    JsonBody(request): JsonBody<NewGame>,
) -> Result<Created<GameView>> {
    let (game, tokens) = Game::new(request.setup()?)?;
    let snapshot = app.store.create(game).await?;
    app.metrics.count_result(&snapshot.game);
    let location = ["/games/", snapshot.id.spell(&mut [0; _])].concat();
    let location = location.try_into().map_err(Problem::internal)?;
    Ok(Created { location, view: GameView::of(&snapshot).with_tokens(tokens) })
}

async fn read(State(app): AppState, id: GamePath, _: Query<Nothing>) -> Result<Json<GameView>> {
    Ok(Json(GameView::of(&app.store.get(*id?).await?)))
}

async fn delete(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    _: Query<Nothing>,
) -> Result<impl IntoResponse> {
    app.store.delete(*id?, token).await?;
    Ok((StatusCode::NO_CONTENT, [(CACHE_CONTROL, NO_STORE)]))
}

async fn play(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    JsonBody(request): JsonBody<MoveRequest>,
) -> Result<Json<GameView>> {
    let action = Action::Move { cell: request.cell()?, mark: request.mark };
    change(&app, id, Command { action, version: request.version, token }).await
}

async fn undo(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    JsonBody(UndoRequest { version }): JsonBody<UndoRequest>,
) -> Result<Json<GameView>> {
    change(&app, id, Command { action: Action::Undo, version, token }).await
}

async fn resign(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    JsonBody(ResignRequest { mark, version }): JsonBody<ResignRequest>,
) -> Result<Json<GameView>> {
    change(&app, id, Command { action: Action::Resign { mark }, version, token }).await
}

async fn change(app: &App, id: GamePath, command: Command) -> Result<Json<GameView>> {
    let (snapshot, applied) = app.store.apply(*id?, command).await?;
    if applied == Applied::Changed {
        app.metrics.count_result(&snapshot.game);
    }
    Ok(Json(GameView::of(&snapshot)))
}

async fn review(State(app): AppState, id: GamePath, _: Query<Nothing>) -> Result<Json<ReviewView>> {
    let game = app.store.get(*id?).await?.game;
    let review = Review::of(game.start(), game.moves().map(|played| played.cell))?;
    Ok(Json(ReviewView::of(&review, game.status())))
}
