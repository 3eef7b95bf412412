//! Which games have readers, and what was last seen of each.

use std::sync::Arc;

use dashmap::Entry;
use tokio::sync::{Notify, mpsc, watch};
use tokio::task::AbortHandle;

use super::id::{ById, GameId};
use super::transaction::StoredGame;

/// Only games with a reader have an entry here.
#[derive(Default)]
pub struct Feeds {
    games: ById<Readers>,
    /// Told of each game that gains its first reader or loses its last.
    interest: Option<mpsc::UnboundedSender<GameId>>,
}

struct Readers {
    feed: Arc<Feed>,
    refresher: AbortHandle,
    /// Counted under the map's lock, so that two readers who leave at once cannot miss each other.
    count: usize,
}

/// Between one game's refresher and its readers. It holds only the latest, so nobody waits for anybody.
#[derive(Default)]
pub struct Feed {
    /// Tells the refresher to read again.
    pub changed: Notify,
    pub latest: watch::Sender<Latest>,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Latest {
    pub sighting: Sighting,
    pub heartbeats: u32,
}

/// What came of the latest reading of a game.
#[derive(Clone, Default, PartialEq, Eq)]
pub enum Sighting {
    #[default]
    Unread,
    Live(Arc<StoredGame>),
    Gone,
    Failed,
}

impl Feeds {
    pub fn reporting_to(interest: mpsc::UnboundedSender<GameId>) -> Self {
        Self { games: ById::default(), interest: Some(interest) }
    }

    /// A game's first reader starts `refresh`, and its last stops it.
    pub fn subscribe<F>(
        self: &Arc<Self>,
        id: GameId,
        refresh: impl FnOnce(Arc<Feed>) -> F,
    ) -> Subscription
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut game = self.games.entry(id).or_insert_with(|| {
            self.report(id);
            let feed = Arc::new(Feed::default());
            let refresher = tokio::spawn(refresh(Arc::clone(&feed))).abort_handle();
            Readers { feed, refresher, count: 0 }
        });
        game.count += 1;
        let mut latest = game.feed.latest.subscribe();
        latest.mark_changed();
        Subscription { id, latest, feeds: Arc::clone(self) }
    }

    pub fn notify(&self, id: GameId) {
        if let Some(game) = self.games.get(&id) {
            game.feed.changed.notify_one();
        }
    }

    pub fn is_watched(&self, id: GameId) -> bool {
        self.games.contains_key(&id)
    }

    pub fn watched(&self) -> Vec<GameId> {
        self.games.iter().map(|game| *game.key()).collect()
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
    latest: watch::Receiver<Latest>,
    feeds: Arc<Feeds>,
}

impl Subscription {
    /// The latest at once, and after that only a newer one.
    pub async fn next(&mut self) -> Sighting {
        // The sender outlives its subscriptions.
        let _ = self.latest.changed().await;
        self.latest.borrow_and_update().sighting.clone()
    }

    pub fn has_news(&self) -> bool {
        self.latest.has_changed().unwrap_or(false)
    }

    pub fn heartbeats(&self) -> u32 {
        self.latest.borrow().heartbeats
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        if let Entry::Occupied(mut game) = self.feeds.games.entry(self.id) {
            game.get_mut().count -= 1;
            if game.get().count == 0 {
                game.remove().refresher.abort();
                self.feeds.report(self.id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn readers_share_one_refresher_and_the_last_to_leave_takes_it_along() {
        let (feeds, id) = (Arc::new(Feeds::default()), GameId::random());
        feeds.notify(id);
        assert_eq!(feeds.watched(), []);

        let (mut alive, ended) = oneshot::channel::<()>();
        let first = feeds.subscribe(id, async move |_| alive.closed().await);
        let second = feeds.subscribe(id, |_| -> std::future::Pending<()> { panic!("a second") });
        drop(first);
        assert_eq!(feeds.watched(), [id]);
        drop(second);
        assert_eq!(feeds.watched(), []);
        assert!(ended.await.is_err());
    }
}
