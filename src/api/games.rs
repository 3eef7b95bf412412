//! The routes that create, read, change and delete games.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::LOCATION;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};

use super::client::Client;
use super::input::{Bearer, Payload, decode};
use super::wire::{self, Caching, GameView, ReviewView};
use super::{App, Problem, Reply, Shared};
use crate::engine::Review;
use crate::game::{Applied, Command, Game};

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/games", post(create))
        .route("/games/{id}", get(read).delete(delete))
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/undo", post(undo))
        .route("/games/{id}/resign", post(resign))
        .route("/games/{id}/review", get(review))
}

async fn create(State(app): Shared, client: Option<Client>, payload: Payload) -> Reply {
    if let (Some(limiter), Some(client)) = (&app.rate_limiter, client) {
        limiter.admit(client)?;
    }
    let (game, tokens) = Game::new(decode::setup(&payload)?)?;
    let snapshot = app.store.create(game).await?;
    app.metrics.count_result(&snapshot.game);

    let mut response = show(&GameView::of(&snapshot).with_tokens(tokens.as_ref()));
    *response.status_mut() = StatusCode::CREATED;
    let location = format!("/games/{}", snapshot.id).try_into().map_err(Problem::internal)?;
    response.headers_mut().insert(LOCATION, location);
    Ok(response)
}

async fn read(State(app): Shared, payload: Payload) -> Reply {
    decode::nothing(&payload)?;
    Ok(show(&GameView::of(&app.store.get(payload.game_id()?).await?)))
}

async fn delete(State(app): Shared, Bearer(token): Bearer, payload: Payload) -> Reply {
    decode::nothing(&payload)?;
    app.store.delete(payload.game_id()?, token).await?;
    Ok((StatusCode::NO_CONTENT, [Caching::Never.header()]).into_response())
}

async fn play(State(app): Shared, Bearer(token): Bearer, payload: Payload) -> Reply {
    change(&app, &payload, decode::play(&payload, token)?).await
}

async fn undo(State(app): Shared, Bearer(token): Bearer, payload: Payload) -> Reply {
    change(&app, &payload, decode::undo(&payload, token)?).await
}

async fn resign(State(app): Shared, Bearer(token): Bearer, payload: Payload) -> Reply {
    change(&app, &payload, decode::resign(&payload, token)?).await
}

async fn change(app: &App, payload: &Payload, command: Command) -> Reply {
    let (snapshot, applied) = app.store.apply(payload.game_id()?, command).await?;
    if applied == Applied::Changed {
        app.metrics.count_result(&snapshot.game);
    }
    Ok(show(&GameView::of(&snapshot)))
}

async fn review(State(app): Shared, payload: Payload) -> Reply {
    decode::nothing(&payload)?;
    let game = app.store.get(payload.game_id()?).await?.game;
    let review = Review::of(game.start(), game.moves().map(|played| played.cell))?;
    Ok(wire::reply(wire::render(&ReviewView::of(&review, game.status())), Caching::Never))
}

fn show(game: &GameView<'_>) -> Response {
    wire::reply(wire::render(game), Caching::Never)
}
