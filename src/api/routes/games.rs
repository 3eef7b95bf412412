//! The routes that create, join, change and delete games.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::routing::{self, post};

use crate::api::app::{App, AppState};
use crate::api::extract::{Bearer, GamePath, JsonBody, Query, WithinRate};
use crate::api::problem::{Code, Problem, Result};
use crate::api::reply::{Created, NO_STORE};
use crate::api::request::{JoinRequest, MoveRequest, NewGame, Nothing, ResignRequest, VersionOnly};
use crate::api::wire::GameView;
use crate::engine::variants::Variant;
use crate::game::{Action, Applied, Command, Creation, Game, Invite, Token, Tokens};
use crate::store::{GameId, Snapshot, StoreError, clock};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/join", post(join))
        .route("/games/{id}", routing::delete(delete))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/undo", post(undo))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/rematch", post(rematch))
}

async fn create(
    State(app): AppState,
    _: WithinRate,
    JsonBody(request): JsonBody<NewGame>,
) -> Result<Created> {
    let (setup, mut answer) = (request.setup()?, None);
    let (game, tokens) = loop {
        match Game::create(&setup, answer.as_deref())? {
            Creation::Ready(game, tokens) => break (game, tokens),
            Creation::Pending(question) => answer = Some(app.answer(question).await?),
        }
    };
    let snapshot = app.store.create(game).await?;
    let location = ["/games/", snapshot.id.spell(&mut [0; _])].concat();
    let location = location.try_into().map_err(Problem::internal)?;
    Ok(Created {
        location,
        view: GameView::of(&snapshot).with_secrets(tokens, snapshot.game.extras().invite),
    })
}

async fn join(
    State(app): AppState,
    _: WithinRate,
    JsonBody(JoinRequest { invite, name, token }): JsonBody<JoinRequest>,
) -> Result<GameView> {
    let missing =
        || Problem::invalid_field("invite", "invite is missing; send the code that you got");
    let (invite, token) = (invite.ok_or_else(missing)?, token.unwrap_or_else(Token::random));
    let found = match Invite::parse(&invite) {
        Some(invite) => app.store.find(invite).await,
        None => Err(StoreError::NotFound),
    };
    if matches!(found, Err(StoreError::NotFound)) {
        let detail = "no game has this invite, or it has expired; check its eight characters";
        return Err(Problem::new(Code::GameNotFound, detail));
    }
    let hash = Some(token.hash());
    let command = Command { action: Action::Join { name }, version: None, token: hash };
    let snapshot = apply(&app, found?, command).await?;
    let mut tokens = Tokens { x: None, o: None };
    if let Ok(Some(seat)) = snapshot.game.seat(hash) {
        tokens[seat] = Some(token);
    }
    Ok(GameView::of(&snapshot).with_secrets(Some(tokens), None))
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
) -> Result<GameView> {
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
    JsonBody(VersionOnly { version }): JsonBody<VersionOnly>,
) -> Result<GameView> {
    change(&app, id, Command { action: Action::Undo, version, token }).await
}

async fn resign(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    JsonBody(ResignRequest { mark, version }): JsonBody<ResignRequest>,
) -> Result<GameView> {
    change(&app, id, Command { action: Action::Resign { mark }, version, token }).await
}

async fn rematch(
    State(app): AppState,
    id: GamePath,
    Bearer(token): Bearer,
    JsonBody(VersionOnly { version }): JsonBody<VersionOnly>,
) -> Result<GameView> {
    let action = Action::Rematch { seed: rand::random() };
    change(&app, id, Command { action, version, token }).await
}

async fn change(app: &App, id: GamePath, command: Command) -> Result<GameView> {
    Ok(GameView::of(&apply(app, *id?, command).await?))
}

/// A search runs between two tries, so that it holds no lock and the change is still atomic.
async fn apply(app: &App, id: GameId, command: Command) -> Result<Snapshot> {
    let (arrived, mut answer) = (clock::now(), None);
    loop {
        match app.store.apply(id, &command, arrived, answer.as_deref()).await? {
            (_, Applied::Pending(question)) => answer = Some(app.answer(question).await?),
            (snapshot, Applied::Changed | Applied::Already) => return Ok(snapshot),
        }
    }
}
