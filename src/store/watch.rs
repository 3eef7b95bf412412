//! Following one game, the same way in every store.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use super::watchers::Subscription;
use super::{GameId, Snapshot, Store, StoreError, Timestamp};

/// The game is read again this often, which makes up for a lost nudge.
const HEARTBEAT: Duration = Duration::from_secs(15);

/// Redis expires a key by its own clock, so a game may outlive its `expires_at` by a little.
const EXPIRY_RECHECK: Duration = Duration::from_millis(200);

pub enum Update {
    Changed(Snapshot),
    Heartbeat { version: u32 },
    Deleted,
    Expired,
}

/// A reader's place in a game's life. It always moves on to the latest version.
pub struct Watch {
    store: Arc<Store>,
    subscription: Subscription,
    id: GameId,
    version: u32,
    expires_at: Timestamp,
    next_heartbeat: Instant,
    owes_heartbeat: bool,
}

impl Watch {
    /// The game as it stands, and a watch for all that follows.
    pub async fn start(store: &Arc<Store>, id: GameId) -> Result<(Snapshot, Self), StoreError> {
        // Reading first spares the store a subscription for every unknown id.
        let snapshot = store.get(id).await?;
        let watch = Self {
            store: Arc::clone(store),
            subscription: store.watchers.subscribe(id),
            id,
            version: snapshot.game.version(),
            expires_at: snapshot.expires_at,
            next_heartbeat: Instant::now() + HEARTBEAT,
            owes_heartbeat: false,
        };
        Ok((snapshot, watch))
    }

    pub async fn next(&mut self) -> Result<Update, StoreError> {
        while !std::mem::take(&mut self.owes_heartbeat) {
            tokio::select! {
                () = self.subscription.nudged() => {}
                () = sleep(self.expires_at.remaining().max(EXPIRY_RECHECK)) => {}
                () = sleep_until(self.next_heartbeat) => {
                    self.next_heartbeat = Instant::now() + HEARTBEAT;
                    self.owes_heartbeat = true;
                }
            }
            match self.store.get(self.id).await {
                Ok(snapshot) if snapshot.game.version() == self.version => {}
                Ok(snapshot) => {
                    (self.version, self.expires_at) =
                        (snapshot.game.version(), snapshot.expires_at);
                    return Ok(Update::Changed(snapshot));
                }
                Err(StoreError::NotFound) if self.expires_at.remaining().is_zero() => {
                    return Ok(Update::Expired);
                }
                Err(StoreError::NotFound) => return Ok(Update::Deleted),
                Err(failure) => return Err(failure),
            }
        }
        Ok(Update::Heartbeat { version: self.version })
    }
}
