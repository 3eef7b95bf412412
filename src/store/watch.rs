//! Following one game as a reader, the same way in every store.

use std::sync::Arc;

use super::clock;
use super::follower::follow;
use super::keeper::Store;
use super::snapshot::{Snapshot, StoreError};
use super::watchers::{State, Subscription};

pub enum Update {
    Changed(Arc<Snapshot>),
    Heartbeat { version: u32 },
    Deleted,
    Expired,
}

/// A reader's place in a game's life. It always moves on to the latest.
pub struct Watch {
    store: Arc<Store>,
    subscription: Subscription,
    shown: Arc<Snapshot>,
    heartbeats: u32,
}

impl Watch {
    /// Watches for all that follows `shown`. Having read that spares the store a subscription for
    /// every unknown id.
    pub fn after(store: &Arc<Store>, shown: Arc<Snapshot>) -> Self {
        let id = shown.id;
        let subscription = store.watchers.subscribe(id, |feed| follow(Arc::clone(store), id, feed));
        Self {
            store: Arc::clone(store),
            heartbeats: subscription.heartbeats(),
            subscription,
            shown,
        }
    }

    pub async fn next(&mut self) -> Result<Update, StoreError> {
        while self.heartbeats == self.subscription.heartbeats() || self.subscription.has_news() {
            let latest = match self.subscription.next().await {
                State::Unread => continue,
                State::Live(seen) if seen == self.shown => continue,
                State::Live(seen) if seen.game.version() > self.shown.game.version() => Ok(seen),
                State::Gone => Err(StoreError::NotFound),
                // Either this reader is ahead of the follower, or the store has failed or gone back.
                State::Live(_) | State::Failed => {
                    Box::pin(self.store.get(self.shown.id)).await.map(Arc::new)
                }
            };
            match latest {
                Ok(latest) if latest == self.shown => {}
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
