//! Passing other replicas' changes on to this one's readers, over one connection.
//!
//! Only watched games are subscribed to. Pub/sub loses messages, so a message is just a cue to read, and
//! whenever one may have been missed the readers get that cue anyway.

use std::collections::HashSet;
use std::convert::Infallible;
use std::io::{Error, ErrorKind};
use std::time::Duration;

use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt};
use redis::aio::{PubSubSink, PubSubStream};
use redis::{Client, RedisResult};
use tokio::sync::{Mutex, mpsc};
use tokio::time::{Instant, sleep, timeout};

use super::health::cause;
use super::keys;
use super::link::{TIME_LIMIT, until};
use crate::store::feeds::Feeds;
use crate::store::id::GameId;

const RECONNECT_PAUSE: Duration = Duration::from_millis(500);
/// A hung server closes nothing, so an idle connection is asked for a sign of life.
const IDLE_CHECK: Duration = Duration::from_secs(5);
const WARNING_EVERY: Duration = Duration::from_mins(1);

type Interest = mpsc::UnboundedReceiver<GameId>;

pub struct Relay {
    client: Client,
    interest: Mutex<Interest>,
}

impl Relay {
    pub fn new(client: Client) -> (Self, Feeds) {
        let (sender, receiver) = mpsc::unbounded_channel();
        (Self { client, interest: Mutex::new(receiver) }, Feeds::reporting_to(sender))
    }

    pub async fn run(&self, feeds: &Feeds) {
        let mut interest = self.interest.lock().await;
        let mut last_warning = None::<Instant>;
        loop {
            // What is queued is covered by subscribing to everything that is watched.
            while interest.try_recv().is_ok() {}
            let relay = async {
                let (sink, stream) = in_time(self.client.get_async_pubsub()).await?.split();
                tokio::select! {
                    lost = follow_interest(sink, &mut interest, feeds) => lost,
                    lost = forward(stream, feeds) => lost,
                }
            };
            let Err(error) = relay.await;
            if last_warning.is_none_or(|last| last.elapsed() >= WARNING_EVERY) {
                tracing::warn!(cause = cause(&error), "no notifications come from the store");
                last_warning = Some(Instant::now());
            }
            // The readers now either catch up, or find the store down and close.
            for id in feeds.watched() {
                feeds.notify(id);
            }
            sleep(RECONNECT_PAUSE).await;
        }
    }
}

async fn forward(mut messages: PubSubStream, feeds: &Feeds) -> RedisResult<Infallible> {
    while let Some(message) = messages.next().await {
        if let Some(Ok(id)) =
            message.get_channel_name().strip_prefix(keys::GAME_PREFIX).map(str::parse)
        {
            feeds.notify(id);
        }
    }
    Err(Error::from(ErrorKind::UnexpectedEof).into())
}

/// Takes all that is queued at once, so that the queue cannot outgrow one round trip's worth.
async fn follow_interest(
    mut sink: PubSubSink,
    interest: &mut Interest,
    feeds: &Feeds,
) -> RedisResult<Infallible> {
    let (mut changed, mut subscribed) = (feeds.watched(), HashSet::new());
    loop {
        let mut commands = FuturesUnordered::new();
        for id in changed.drain(..).collect::<HashSet<_>>() {
            let wanted = feeds.is_watched(id);
            let differs = if wanted { subscribed.insert(id) } else { subscribed.remove(&id) };
            if differs {
                commands.push(set_subscription(sink.clone(), id, wanted, feeds));
            }
        }
        while in_time(commands.try_next()).await?.is_some() {}

        if timeout(IDLE_CHECK, interest.recv_many(&mut changed, usize::MAX)).await.is_err() {
            in_time(sink.ping::<()>()).await?;
        }
    }
}

async fn set_subscription(
    mut sink: PubSubSink,
    id: GameId,
    wanted: bool,
    feeds: &Feeds,
) -> RedisResult<()> {
    if !wanted {
        return sink.unsubscribe(keys::game(id)).await;
    }
    sink.subscribe(keys::game(id)).await?;
    // The game may have changed between the reader's first look and now.
    feeds.notify(id);
    Ok(())
}

async fn in_time<T>(exchange: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    until(Instant::now() + TIME_LIMIT, exchange).await
}
