//! Reading a watched game whenever it may have changed, once for all of its readers.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::clock;
use super::id::GameId;
use super::keeper::Store;
use super::snapshot::StoreError;
use super::watchers::{Feed, Sighting, State};

/// The game is read again this often, which makes up for a lost nudge.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// Redis expires a key by its own clock, so a game may outlive its `expires_at` by a little.
const EXPIRY_RECHECK: Duration = Duration::from_millis(200);

/// A timeout is left for so long, so that a move which came in time can get through its AI's search.
const GRACE: Duration = Duration::from_millis(500);

pub async fn follow(store: Arc<Store>, id: GameId, feed: Arc<Feed>) {
    let (mut heartbeats, mut next_heartbeat) = (0_u32, Instant::now() + HEARTBEAT);
    loop {
        let state = match Box::pin(store.get_as_of(id, clock::ago(GRACE))).await {
            Ok(snapshot) => State::Live(Arc::new(snapshot)),
            Err(StoreError::NotFound) => State::Gone,
            Err(_) => State::Failed,
        };
        let pause = match &state {
            State::Live(snapshot) => match snapshot.game.extras().deadline {
                Some(deadline) => clock::until((deadline + GRACE).min(snapshot.expires_at)),
                None => clock::until(snapshot.expires_at),
            },
            _ => Duration::ZERO,
        };
        let sighting = Sighting { state, heartbeats };
        if *feed.latest.borrow() != sighting {
            feed.latest.send_replace(sighting);
        }
        tokio::select! {
            () = feed.nudge.notified() => {}
            () = sleep(pause.max(EXPIRY_RECHECK)) => {}
            () = sleep_until(next_heartbeat) => {
                (heartbeats, next_heartbeat) = (heartbeats.wrapping_add(1), Instant::now() + HEARTBEAT);
            }
        }
    }
}
