//! Who is waiting to hear of a change to which game.

use std::sync::Arc;

use dashmap::{DashMap, Entry};
use tokio::sync::{mpsc, watch};

use super::GameId;

/// Only games with a reader have an entry here.
///
/// A nudge carries nothing but "read again", so it needs no queue and waits for nobody.
#[derive(Default)]
pub struct Watchers {
    audiences: DashMap<GameId, Audience>,
    /// Told of each game that gains its first reader or loses its last.
    interest: Option<mpsc::UnboundedSender<GameId>>,
}

struct Audience {
    nudges: watch::Sender<()>,
    /// Counted under the map's lock, so that two readers who leave at once cannot miss each other.
    readers: usize,
}

impl Watchers {
    pub fn reporting_to(interest: mpsc::UnboundedSender<GameId>) -> Self {
        Self { audiences: DashMap::new(), interest: Some(interest) }
    }

    /// A subscription starts out nudged, since its reader may have missed a change already.
    pub fn subscribe(self: &Arc<Self>, id: GameId) -> Subscription {
        let mut audience = self.audiences.entry(id).or_insert_with(|| {
            self.report(id);
            Audience { nudges: watch::Sender::new(()), readers: 0 }
        });
        audience.readers += 1;
        let mut nudges = audience.nudges.subscribe();
        nudges.mark_changed();
        Subscription { id, nudges, watchers: Arc::clone(self) }
    }

    pub fn nudge(&self, id: GameId) {
        if let Some(audience) = self.audiences.get(&id) {
            audience.nudges.send_replace(());
        }
    }

    pub fn is_watched(&self, id: GameId) -> bool {
        self.audiences.contains_key(&id)
    }

    pub fn watched(&self) -> Vec<GameId> {
        self.audiences.iter().map(|audience| *audience.key()).collect()
    }

    fn report(&self, id: GameId) {
        if let Some(interest) = &self.interest {
            // The receiver goes only with the store.
            let _ = interest.send(id);
        }
    }
}

pub struct Subscription {
    id: GameId,
    nudges: watch::Receiver<()>,
    watchers: Arc<Watchers>,
}

impl Subscription {
    /// Returns once there has been a nudge since the last call.
    pub async fn nudged(&mut self) {
        // The sender outlives its subscriptions.
        let _ = self.nudges.changed().await;
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Entry::Occupied(mut audience) = self.watchers.audiences.entry(self.id) {
            audience.get_mut().readers -= 1;
            if audience.get().readers == 0 {
                audience.remove();
                self.watchers.report(self.id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::engine::variants::Variant;

    #[test]
    fn the_last_reader_to_leave_takes_the_entry_along() {
        let (watchers, id) = (Arc::new(Watchers::default()), GameId::random(Variant::CLASSIC));
        watchers.nudge(id);
        assert_eq!(watchers.watched(), []);

        let (first, second) = (watchers.subscribe(id), watchers.subscribe(id));
        drop(first);
        assert_eq!(watchers.watched(), [id]);
        drop(second);
        assert_eq!(watchers.watched(), []);
    }

    #[test]
    fn nudges_do_not_pile_up_behind_a_stalled_reader() {
        let (watchers, id) = (Arc::new(Watchers::default()), GameId::random(Variant::CLASSIC));
        let mut reader = watchers.subscribe(id);
        assert!(reader.nudged().now_or_never().is_some());
        (0..1000).for_each(|_| watchers.nudge(id));
        assert!(reader.nudged().now_or_never().is_some());
        assert!(reader.nudged().now_or_never().is_none());
    }
}
