//! The routes that read a game: as it stands, at its next change, or as Server-Sent Events.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, Sse};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};
use serde_json::json;
use tokio::time::sleep;

use crate::api::app::App;
use crate::api::client::Client;
use crate::api::extract::{GamePath, QueryOnly};
use crate::api::problem::{Problem, Result};
use crate::api::reply::GameView;
use crate::api::request::{GameQuery, Nothing};
use crate::api::streams::UNBUFFERED;
use crate::store::{StoredGame, Update, Watch};

/// Short of the 30 s at which many clients and proxies give up.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/games/{id}", get(read)).route("/games/{id}/events", get(events))
}

async fn read(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    QueryOnly(query): QueryOnly<GameQuery>,
) -> Result<GameView> {
    let mut game = Arc::new(app.store.get(path.id()?).await?);
    if query.after.0 == Some(game.game.version().into()) {
        game = next_version(&app, client, game).await?;
    }
    Ok(GameView::of(&game))
}

/// The game after its next change, or as it stands once the time is up or the server stops.
async fn next_version(
    app: &App,
    client: Client,
    current: Arc<StoredGame>,
) -> Result<Arc<StoredGame>> {
    let _place = app.streams.admit(client)?;
    let mut watch = Watch::after(&app.store, Arc::clone(&current));
    tokio::select! {
        latest = watch.next_change() => return Ok(latest?),
        () = sleep(LONGEST_WAIT) => {}
        () = app.streams.closing() => {}
    }
    Ok(Arc::new(Box::pin(app.store.get(current.id)).await?))
}

async fn events(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    path: GamePath,
    _: QueryOnly<Nothing>,
) -> Result<impl IntoResponse> {
    let current = Arc::new(app.store.get(path.id()?).await?);
    let (place, watch) =
        (app.streams.admit(client)?, Watch::after(&app.store, Arc::clone(&current)));

    // The connection pulls each event when it has room for one, so nothing queues up behind a slow
    // reader, and dropping the connection drops the watch and its place.
    let later = stream::unfold(Some((watch, place)), |reader| async move {
        let (mut watch, place) = reader?;
        // The status has been sent, so a failure can only be logged, which making it a problem does.
        let update = watch.next().await.map_err(Problem::from).ok()?;
        let goes_on = !matches!(update, Update::Deleted | Update::Expired);
        Some((update, goes_on.then_some((watch, place))))
    });
    let updates =
        stream::iter([Update::Changed(current)]).chain(later.take_until(app.streams.closing()));
    Ok((UNBUFFERED, Sse::new(updates.map(event))))
}

fn event(update: Update) -> Result<Event, axum::Error> {
    let named = |name| Event::default().event(name);
    match update {
        Update::Changed(stored) => {
            named("game").id(stored.game.version().to_string()).json_data(GameView::of(&stored))
        }
        Update::Heartbeat { version } => named("ping").json_data(json!({"version": version})),
        Update::Deleted => named("gone").json_data(json!({"reason": "deleted"})),
        Update::Expired => named("gone").json_data(json!({"reason": "expired"})),
    }
}
