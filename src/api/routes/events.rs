//! A game's changes as Server-Sent Events.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use serde_json::json;

use crate::api::app::{App, AppState};
use crate::api::extract::{GamePath, Query};
use crate::api::problem::Result;
use crate::api::reply::NO_STORE;
use crate::api::request::Nothing;
use crate::api::wire::GameView;
use crate::store::{Update, Watch};

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/games/{id}/events", get(events))
}

async fn events(
    State(app): AppState,
    id: GamePath,
    _: Query<Nothing>,
) -> Result<impl IntoResponse> {
    let (current, watch) = Watch::start(&app.store, *id?).await?;
    let place = app.streams.admit()?;

    // The connection pulls each event when it has room for one, so nothing queues up behind a slow
    // reader, and dropping the connection drops the watch and its place.
    let later = stream::unfold(Some((watch, place)), |reader| async move {
        let (mut watch, place) = reader?;
        let update = watch.next().await.ok()?;
        let goes_on = !matches!(update, Update::Deleted | Update::Expired);
        Some((update, goes_on.then_some((watch, place))))
    });
    let updates =
        stream::iter([Update::Changed(current)]).chain(later.take_until(app.streams.closing()));
    Ok(([(CACHE_CONTROL, NO_STORE)], [("x-accel-buffering", "no")], Sse::new(updates.map(event))))
}

fn event(update: Update) -> Result<Event, axum::Error> {
    let named = |name| Event::default().event(name);
    match update {
        Update::Changed(snapshot) => {
            named("game").id(snapshot.game.version().to_string()).json_data(GameView::of(&snapshot))
        }
        Update::Heartbeat { version } => named("ping").json_data(json!({"version": version})),
        Update::Deleted => named("gone").json_data(json!({"reason": "deleted"})),
        Update::Expired => named("gone").json_data(json!({"reason": "expired"})),
    }
}
