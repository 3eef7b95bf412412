//! The routes that read a game: as it stands, at its next change, or as Server-Sent Events.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use crate::api::app::{App, AppState};
use crate::api::extract::{GamePath, Query};
use crate::api::problem::Result;
use crate::api::reply::NO_STORE;
use crate::api::request::{GameQuery, Nothing};
use crate::api::wire::GameView;
use crate::store::{Snapshot, StoreError, Update, Watch};

/// Short of the 30 s at which many clients and proxies give up.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/games/{id}", get(read)).route("/games/{id}/events", get(events))
}

async fn read(
    State(app): AppState,
    id: GamePath,
    Query(GameQuery { after }): Query<GameQuery>,
) -> Result<GameView> {
    let current = app.store.get(*id?).await?;
    if after != Some(current.game.version().into()) {
        return Ok(GameView::of(&current));
    }
    let latest = Box::pin(next_version(&app, Arc::new(current))).await?;
    Ok(GameView::of(&latest))
}

/// Or the game as it stands, once the time is up or the server stops.
async fn next_version(app: &App, current: Arc<Snapshot>) -> Result<Arc<Snapshot>> {
    let _place = app.streams.admit()?;
    let mut watch = Watch::after(&app.store, Arc::clone(&current));
    let change = async {
        loop {
            match watch.next().await? {
                Update::Changed(latest) => return Ok(latest),
                Update::Heartbeat { .. } => {}
                Update::Deleted | Update::Expired => return Err(StoreError::NotFound),
            }
        }
    };
    tokio::select! {
        latest = change => return Ok(latest?),
        () = sleep(LONGEST_WAIT) => {}
        () = app.streams.closing() => {}
    }
    Ok(Arc::new(Box::pin(app.store.get(current.id)).await?))
}

async fn events(
    State(app): AppState,
    id: GamePath,
    _: Query<Nothing>,
) -> Result<impl IntoResponse> {
    let current = Arc::new(app.store.get(*id?).await?);
    let (place, watch) = (app.streams.admit()?, Watch::after(&app.store, Arc::clone(&current)));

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
