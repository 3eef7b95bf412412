//! The routes that create, join, change and delete games.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::response::IntoResponse;
use axum::routing::{self, get, post};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use crate::api::app::App;
use crate::api::client::Client;
use crate::api::extract::{Bearer, GamePath, JsonBody, QueryOnly, RateLimitedJson};
use crate::api::problem::Result;
use crate::api::reply::GameView;
use crate::api::request::{
    InviteOnly, JoinRequest, MoveRequest, NewGame, Nothing, ResignRequest, VersionOnly,
};
use crate::engine::Mark;
use crate::game::{Action, Command};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/join", post(join))
        .route("/join/preview", post(preview))
        .route("/games/{id}/seat", get(seat))
        .route("/games/{id}", routing::delete(delete))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/undo", post(undo))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/rematch", post(rematch))
}

async fn create(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    RateLimitedJson(request): RateLimitedJson<NewGame>,
) -> Result<impl IntoResponse> {
    let setup = request.parse()?;
    app.ration(client)?;
    let (stored, tokens) = app.store.create(&setup, client.network()).await?;
    let view = GameView::of(&stored).with_secrets(tokens, stored.game.extras().invite);
    Ok((StatusCode::CREATED, [(LOCATION, format!("/games/{}", stored.id))], view))
}

async fn join(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    RateLimitedJson(request): RateLimitedJson<JoinRequest>,
) -> Result<GameView> {
    let guest = request.parse()?;
    let (stored, tokens) =
        app.store.join(&guest.invite, guest.name, guest.token, client.network()).await?;
    Ok(GameView::of(&stored).with_secrets(Some(tokens), None))
}

/// It is a POST, so that the invite stays out of the logs of proxies.
async fn preview(
    State(app): State<Arc<App>>,
    RateLimitedJson(request): RateLimitedJson<InviteOnly>,
) -> Result<GameView> {
    let id = app.store.find(&request.parse()?).await?;
    Ok(GameView::of(&app.store.get(id).await?))
}

async fn seat(
    State(app): State<Arc<App>>,
    path: GamePath,
    Bearer(token): Bearer,
    _: QueryOnly<Nothing>,
) -> Result<Json<Value>> {
    let seat = app.store.seat(path.id()?, token).await?;
    Ok(Json(json!({"seat": seat.map(Mark::name)})))
}

async fn delete(
    State(app): State<Arc<App>>,
    path: GamePath,
    Bearer(token): Bearer,
    _: QueryOnly<Nothing>,
) -> Result<StatusCode> {
    app.store.delete(path.id()?, token).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn play(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    Bearer(token): Bearer,
    JsonBody(request): JsonBody<MoveRequest>,
) -> Result<GameView> {
    change(&app, client, path, request.parse(token)?).await
}

async fn undo(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    Bearer(token): Bearer,
    JsonBody(request): JsonBody<VersionOnly>,
) -> Result<GameView> {
    change(&app, client, path, request.command(Action::Undo, token)).await
}

async fn resign(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    Bearer(token): Bearer,
    JsonBody(request): JsonBody<ResignRequest>,
) -> Result<GameView> {
    change(&app, client, path, request.command(token)).await
}

async fn rematch(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    Bearer(token): Bearer,
    JsonBody(request): JsonBody<VersionOnly>,
) -> Result<GameView> {
    change(&app, client, path, request.command(Action::Rematch, token)).await
}

async fn change(app: &App, client: Client, path: GamePath, command: Command) -> Result<GameView> {
    Ok(GameView::of(&app.store.apply(path.id()?, command, client.network()).await?))
}
