//! A game's changes as Server-Sent Events.

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use axum::routing::get;
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_util::sync::CancellationToken;

use super::input::{Payload, decode};
use super::wire::{self, Caching, GameView};
use super::{App, Problem, Reply, Shared};
use crate::store::{Update, Watch};

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/games/{id}/events", get(events))
}

/// The open streams: how many there may be, and when they must end.
pub struct Streams {
    places: Arc<Semaphore>,
    limit: usize,
    closing: CancellationToken,
}

impl Streams {
    /// A tenth of the connections stay free, so that watchers cannot lock players out.
    pub fn new(max_connections: usize, closing: CancellationToken) -> Self {
        let limit = max_connections - max_connections.div_ceil(10);
        Self { places: Arc::new(Semaphore::new(limit)), limit, closing }
    }

    pub fn open(&self) -> usize {
        self.limit - self.places.available_permits()
    }

    fn admit(&self) -> Result<OwnedSemaphorePermit, Problem> {
        Arc::clone(&self.places).try_acquire_owned().map_err(|_| Problem::at_capacity("streams"))
    }
}

async fn events(State(app): Shared, payload: Payload) -> Reply {
    decode::nothing(&payload)?;
    let (current, watch) = Watch::start(&app.store, payload.game_id()?).await?;
    let place = app.streams.admit()?;

    // The connection pulls each event when it has room for one, so nothing queues up behind a slow
    // reader, and dropping the connection drops the watch and its place.
    let later = stream::unfold(Some((watch, place)), |reader| async move {
        let (mut watch, place) = reader?;
        let update = watch.next().await.ok()?;
        let goes_on = !matches!(update, Update::Deleted | Update::Expired);
        Some((update, goes_on.then_some((watch, place))))
    });
    let events = stream::iter([Update::Changed(current)])
        .chain(later.take_until(app.streams.closing.child_token().cancelled_owned()))
        .map(|update| Ok::<_, Infallible>(event(&update)));
    Ok(([Caching::Never.header()], [("x-accel-buffering", "no")], Sse::new(events)).into_response())
}

fn event(update: &Update) -> Event {
    let named = |name| Event::default().event(name);
    match update {
        Update::Changed(snapshot) => named("game")
            .id(snapshot.game.version().to_string())
            .data(String::from_utf8_lossy(&wire::render(&GameView::of(snapshot)))),
        Update::Heartbeat { version } => {
            named("ping").data(json!({"version": version}).to_string())
        }
        Update::Deleted => named("gone").data(r#"{"reason":"deleted"}"#),
        Update::Expired => named("gone").data(r#"{"reason":"expired"}"#),
    }
}
