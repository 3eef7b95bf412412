//! The route that analyses one position ever more deeply, as Server-Sent Events.

use std::sync::Arc;

use axum::extract::State;
use axum::response::IntoResponse;
use axum::response::sse::{Event, KeepAlive, Sse};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::{StreamExt, stream};

use crate::api::app::App;
use crate::api::client::Client;
use crate::api::extract::QueryOnly;
use crate::api::problem::{Problem, Result};
use crate::api::reply::AnalysisView;
use crate::api::request::PositionQuery;
use crate::api::streams::{Place, UNBUFFERED};
use crate::engine::variants::Cost;
use crate::engine::{Deepening, Effort, Limits, Searcher};
use crate::pool::Purpose;

pub fn routes() -> Router<Arc<App>> {
    Router::new().route("/best-move/events", get(events))
}

/// What a stream needs for its next event.
struct Reader {
    app: Arc<App>,
    client: Client,
    deepening: Deepening,
    _place: Place,
}

async fn events(
    State(app): State<Arc<App>>,
    Extension(client): Extension<Client>,
    QueryOnly(query): QueryOnly<PositionQuery>,
) -> Result<impl IntoResponse> {
    let position = query.for_analysis()?;
    let place = app.streams.admit(client)?;
    app.charge_for(client, Cost::of_analysis(&position, Effort::Deep))?;
    // This one comes before the status, so that a busy server can still refuse.
    let cost = Cost::of_analysis(&position, Effort::Quick);
    let first_step = step(Deepening::of(position));
    let (deepening, first) = app.pool.analyse(cost, client.network(), first_step).await?;

    // The connection pulls each event, so a search starts only once the last has been sent, and
    // dropping the connection stops it.
    let closing = app.streams.closing();
    let reader = Reader { app, client, deepening, _place: place };
    let later = stream::unfold(Some(reader), async |reader| reader?.next().await);
    let events = stream::iter([event(first)]).chain(later.take_until(closing));
    Ok((UNBUFFERED, Sse::new(events).keep_alive(KeepAlive::default())))
}

impl Reader {
    /// The next event, and itself unless that is the last.
    async fn next(self) -> Option<(Result<Event, axum::Error>, Option<Self>)> {
        if self.deepening.is_over() {
            return Some((event(None), None));
        }
        let is_long = self.deepening.is_beyond_deep();
        let purpose = if is_long { Purpose::LongStream } else { Purpose::Stream };
        let searched = self.app.pool.run(purpose, self.client.network(), step(self.deepening));
        // The status has been sent, so a failure can only be logged, which making it a problem does.
        let (deepening, view) = searched.await.map_err(Problem::from).ok()?;
        let reader = view.is_some().then_some(Self { deepening, ..self });
        Some((event(view), reader))
    }
}

/// The search for the next analysis of a series.
fn step(
    mut deepening: Deepening,
) -> impl FnOnce(&mut Searcher, Limits<'_>) -> (Deepening, Option<AnalysisView>) {
    move |searcher, limits| {
        let analysis = deepening.next(searcher, limits);
        (deepening, analysis.map(|it| AnalysisView::of(deepening.position(), Some(it))))
    }
}

/// An analysis, or else the end of the series.
fn event(view: Option<AnalysisView>) -> Result<Event, axum::Error> {
    match view {
        Some(view) => Event::default().event("analysis").json_data(view),
        None => Ok(Event::default().event("done").data("{}")),
    }
}
