//! Which games have readers, and what was last seen of each.

use std::sync::Arc;

use dashmap::Entry;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::AbortHandle;

use super::id::{ById, GameId};
use super::snapshot::Snapshot;

/// Only games with a reader have an entry here.
#[derive(Default)]
pub struct Watchers {
    audiences: ById<Audience>,
    /// Told of each game that gains its first reader or loses its last.
    interest: Option<mpsc::UnboundedSender<GameId>>,
}

struct Audience {
    feed: Arc<Feed>,
    follower: AbortHandle,
    /// Counted under the map's lock, so that two readers who leave at once cannot miss each other.
    readers: usize,
}

/// Between one game's follower and its readers. It holds only the latest, so nobody waits for anybody.
#[derive(Default)]
pub struct Feed {
    /// Tells the follower to read again.
    pub nudge: Notify,
    pub latest: watch::Sender<Sighting>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sighting {
    pub state: State,
    pub heartbeats: u32,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Unread,
    Live(Arc<Snapshot>),
    Gone,
    Failed,
}

impl Watchers {
    pub fn reporting_to(interest: mpsc::UnboundedSender<GameId>) -> Self {
        Self { audiences: ById::default(), interest: Some(interest) }
    }

    /// A game's first reader starts `follow`, and its last stops it.
    pub fn subscribe<F>(
        self: &Arc<Self>,
        id: GameId,
        follow: impl FnOnce(Arc<Feed>) -> F,
    ) -> Subscription
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut audience = self.audiences.entry(id).or_insert_with(|| {
            self.report(id);
            let feed = Arc::new(Feed::default());
            let follower = tokio::spawn(follow(Arc::clone(&feed))).abort_handle();
            Audience { feed, follower, readers: 0 }
        });
        audience.readers += 1;
        let mut sightings = audience.feed.latest.subscribe();
        sightings.mark_changed();
        Subscription { id, sightings, watchers: Arc::clone(self) }
    }

    pub fn nudge(&self, id: GameId) {
        if let Some(audience) = self.audiences.get(&id) {
            audience.feed.nudge.notify_one();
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
    sightings: watch::Receiver<Sighting>,
    watchers: Arc<Watchers>,
}

impl Subscription {
    /// The latest at once, and after that only a newer one.
    pub async fn next(&mut self) -> State {
        // The sender outlives its subscriptions.
        let _ = self.sightings.changed().await;
        self.sightings.borrow_and_update().state.clone()
    }

    pub fn has_news(&self) -> bool {
        self.sightings.has_changed().unwrap_or(false)
    }

    pub fn heartbeats(&self) -> u32 {
        self.sightings.borrow().heartbeats
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Entry::Occupied(mut audience) = self.watchers.audiences.entry(self.id) {
            audience.get_mut().readers -= 1;
            if audience.get().readers == 0 {
                audience.remove().follower.abort();
                self.watchers.report(self.id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;
    use crate::engine::variants::Variant;

    #[tokio::test]
    async fn readers_share_one_follower_and_the_last_to_leave_takes_it_along() {
        let (watchers, id) = (Arc::new(Watchers::default()), GameId::random(Variant::CLASSIC));
        watchers.nudge(id);
        assert_eq!(watchers.watched(), []);

        let (mut alive, ended) = oneshot::channel::<()>();
        let first = watchers.subscribe(id, async move |_| alive.closed().await);
        let second = watchers.subscribe(id, |_| -> std::future::Pending<()> { panic!("a second") });
        drop(first);
        assert_eq!(watchers.watched(), [id]);
        drop(second);
        assert_eq!(watchers.watched(), []);
        assert!(ended.await.is_err());
    }
}
