//! Telling the operator of an outage: once, with its cause and its remedy.

use std::sync::{Mutex, MutexGuard, PoisonError};

use redis::RedisError;

/// By words that Redis uses for the cause, in any of its releases.
const REMEDIES: [(&[&str], &str); 5] = [
    (
        &["cluster", "crossslot", "same slot", "moved"],
        "Redis Cluster is not supported; name a single server or primary in --store",
    ),
    (
        &["noperm", "permission", "can't run this command", "can't access"],
        "give the user the ACL that docs/redis.md has",
    ),
    (&["noauth", "wrongpass", "authentication"], "correct the user and the password in --store"),
    (&["readonly", "read only"], "this is a read-only replica; name its primary in --store"),
    (
        &["unknown command"],
        "this is a Sentinel, or older than Redis 6.2; name a newer primary in --store",
    ),
];

/// The remedy for the present outage, if there is one.
#[derive(Default)]
pub struct Health(Mutex<Option<&'static str>>);

impl Health {
    pub fn is_down(&self) -> bool {
        self.outage().is_some()
    }

    pub fn note_failure(&self, error: &RedisError) {
        let cause = cause(error);
        let words = cause.to_lowercase();
        let known =
            REMEDIES.iter().find(|(signs, _)| signs.iter().any(|sign| words.contains(sign)));
        let mut outage = self.outage();
        // Whatever is wrong, it may also show as a dropped connection, which is then no news.
        let remedy = known.map(|&(_, remedy)| remedy).or(*outage);
        let remedy = remedy.unwrap_or("see that it is running, and that --store names it");
        if outage.replace(remedy) != Some(remedy) {
            tracing::error!(cause, remedy, "the store is unavailable");
        }
    }

    /// Only for when all has been shown to work, so that a partial fault does not flood the log.
    pub fn note_recovery(&self) {
        if self.outage().take().is_some() {
            tracing::info!("the store is available again");
        }
    }

    fn outage(&self) -> MutexGuard<'_, Option<&'static str>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An error as it may be logged. A server echoes a command that it does not know, password and all,
/// and a key that it refuses, which may hold an invite or an id.
pub fn cause(error: &RedisError) -> String {
    let mut text = error.to_string();
    text.truncate(
        [", with args", "tictactoe:"]
            .iter()
            .filter_map(|secret| text.find(secret))
            .min()
            .unwrap_or(text.len()),
    );
    text
}
