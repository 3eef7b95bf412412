//! Following one game as a reader, the same way in every store.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::clock;
use super::feeds::{Feed, Latest, Sighting, Subscription};
use super::games::Store;
use super::id::GameId;
use super::transaction::{StoreError, StoredGame};

/// The game is read again this often, which makes up for a lost notification.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// Redis expires a key by its own clock, so a game may outlive its `expires_at` by a little.
const EXPIRY_RECHECK: Duration = Duration::from_millis(200);

/// A timeout is left for so long, so that a move which came just in time can reach the store.
const GRACE: Duration = Duration::from_millis(500);

pub enum Update {
    Changed(Arc<StoredGame>),
    Heartbeat { version: u32 },
    Deleted,
    Expired,
}

/// A reader's place in a game's life. It always moves on to the latest.
pub struct Watch {
    store: Arc<Store>,
    subscription: Subscription,
    shown: Arc<StoredGame>,
    heartbeats: u32,
}

impl Watch {
    /// Watches for all that follows `shown`. Having read that spares the store a subscription for
    /// every unknown id.
    pub fn after(store: &Arc<Store>, shown: Arc<StoredGame>) -> Self {
        let id = shown.id;
        let subscription = store.feeds.subscribe(id, |feed| refresh(Arc::clone(store), id, feed));
        Self {
            store: Arc::clone(store),
            heartbeats: subscription.heartbeats(),
            subscription,
            shown,
        }
    }

    /// The game after its next change.
    pub async fn next_change(&mut self) -> Result<Arc<StoredGame>, StoreError> {
        loop {
            match self.next().await? {
                Update::Changed(latest) => return Ok(latest),
                Update::Heartbeat { .. } => {}
                Update::Deleted | Update::Expired => return Err(StoreError::NotFound),
            }
        }
    }

    pub async fn next(&mut self) -> Result<Update, StoreError> {
        while self.heartbeats == self.subscription.heartbeats() || self.subscription.has_news() {
            let latest = match self.subscription.next().await {
                Sighting::Unread => continue,
                Sighting::Live(seen) if seen == self.shown => continue,
                Sighting::Live(seen) if seen.game.version() > self.shown.game.version() => Ok(seen),
                Sighting::Gone => Err(StoreError::NotFound),
                // Either this reader is ahead of the refresher, or the store has failed or gone back.
                Sighting::Live(_) | Sighting::Failed => {
                    Box::pin(self.store.get(self.shown.id)).await.map(Arc::new)
                }
            };
            match latest {
                // A deadline that was put off for an AI's search is no change to tell of.
                Ok(latest) if latest.game.differs_only_in_deadline(&self.shown.game) => {
                    self.shown = latest;
                }
                Ok(latest) => {
                    self.shown = Arc::clone(&latest);
                    return Ok(Update::Changed(latest));
                }
                Err(StoreError::NotFound) if clock::until(self.shown.expires_at).is_zero() => {
                    return Ok(Update::Expired);
                }
                Err(StoreError::NotFound) => return Ok(Update::Deleted),
                Err(failure) => return Err(failure),
            }
        }
        self.heartbeats = self.subscription.heartbeats();
        Ok(Update::Heartbeat { version: self.shown.game.version() })
    }
}

/// Reads a watched game whenever it may have changed, once for all of its readers.
async fn refresh(store: Arc<Store>, id: GameId, feed: Arc<Feed>) {
    let (mut heartbeats, mut next_heartbeat) = (0_u32, Instant::now() + HEARTBEAT);
    loop {
        let sighting = match Box::pin(store.get_as_of(id, clock::ago(GRACE))).await {
            Ok(stored) => Sighting::Live(Arc::new(stored)),
            Err(StoreError::NotFound) => Sighting::Gone,
            Err(_) => Sighting::Failed,
        };
        let pause = match &sighting {
            Sighting::Live(stored) => match stored.game.extras().deadline {
                Some(deadline) => clock::until((deadline + GRACE).min(stored.expires_at)),
                None => clock::until(stored.expires_at),
            },
            _ => Duration::ZERO,
        };
        let latest = Latest { sighting, heartbeats };
        if *feed.latest.borrow() != latest {
            feed.latest.send_replace(latest);
        }
        tokio::select! {
            () = feed.changed.notified() => {}
            () = sleep(pause.max(EXPIRY_RECHECK)) => {}
            () = sleep_until(next_heartbeat) => {
                (heartbeats, next_heartbeat) = (heartbeats.wrapping_add(1), Instant::now() + HEARTBEAT);
            }
        }
    }
}
