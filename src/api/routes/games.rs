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
use crate::api::wire::GameView;
use crate::engine::variants::Variant;
use crate::game::{Action, Applied, Command, Creation, Game};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(read).delete(delete))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/undo", post(undo))
        .route("/games/{id}/resign", post(resign))
}

async fn create(
    State(app): AppState,
    _: WithinRate,
    JsonBody(request): JsonBody<NewGame>,
) -> Result<Created<GameView>> {
    let (setup, mut answer) = (request.setup()?, None);
    let (game, tokens) = loop {
        match Game::create(setup, answer.as_deref())? {
            Creation::Ready(game, tokens) => break (game, tokens),
            Creation::Pending(question) => answer = Some(app.answer(question).await?),
        }
    };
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
    let target = request.target()?;
    // On 3×3 a cell off the board outranks a game that is gone.
    if !id.as_ref().is_ok_and(|id| !id.is_3x3()) {
        target.on(Variant::CLASSIC)?;
    }
    let action = Action::Move { target, mark: request.mark };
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

/// A search runs between two tries, so that it holds no lock and the change is still atomic.
async fn change(app: &App, id: GamePath, command: Command) -> Result<Json<GameView>> {
    let (id, mut answer) = (*id?, None);
    loop {
        let (snapshot, applied) = app.store.apply(id, command, answer.as_deref()).await?;
        match applied {
            Applied::Pending(question) => {
                answer = Some(app.answer(question).await?);
                continue;
            }
            Applied::Changed => app.metrics.count_result(&snapshot.game),
            Applied::Already => {}
        }
        return Ok(Json(GameView::of(&snapshot)));
    }
}
