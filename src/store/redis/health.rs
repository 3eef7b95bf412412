//! Telling the operator of an outage: once, with its cause and its remedy.

use std::sync::{Mutex, MutexGuard, PoisonError};

use redis::{ErrorKind, RedisError};

/// The remedy for the present outage, if there is one.
#[derive(Default)]
pub struct Health(Mutex<Option<&'static str>>);

impl Health {
    pub fn is_down(&self) -> bool {
        self.outage().is_some()
    }

    pub fn note_failure(&self, error: &RedisError) {
        let mut outage = self.outage();
        // Whatever is wrong, it may also show as a dropped connection, which is then no news.
        let remedy = remedy(error).or(*outage);
        let remedy = remedy.unwrap_or("see that it is running, and that --store names it");
        if outage.replace(remedy) != Some(remedy) {
            tracing::error!(cause = cause(error), remedy, "the store is unavailable");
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

/// There is none for a connection that failed, whatever its message says.
fn remedy(error: &RedisError) -> Option<&'static str> {
    const CLUSTER: &str =
        "Redis Cluster is not supported; name a single server or primary in --store";
    const ACL: &str = "give the user the ACL that docs/stores.md has";
    const PASSWORD: &str = "correct the user and the password in --store";

    if error.kind() == ErrorKind::AuthenticationFailed {
        return Some(PASSWORD);
    }
    // Many faults share the code ERR, and only Redis's own words tell those apart.
    let says = |words| error.detail().is_some_and(|detail| detail.contains(words));
    Some(match error.code()? {
        "MOVED" | "ASK" | "CROSSSLOT" | "CLUSTERDOWN" => CLUSTER,
        "NOPERM" => ACL,
        "NOAUTH" | "WRONGPASS" => PASSWORD,
        "READONLY" | "MASTERDOWN" => "this is a read-only replica; name its primary in --store",
        "NOREPLICAS" => "bring the primary's replicas back, or lower its min-replicas-to-write",
        "MISCONF" => "Redis cannot write to its disk; see its log, and that the disk has room",
        "LOADING" => "wait until Redis has loaded its data",
        "BUSY" => "another client's script is blocking Redis; end it with SCRIPT KILL",
        "ERR" if says("unknown command") => {
            "this is a Sentinel, or older than Redis 6.2; name a newer primary in --store"
        }
        "ERR" if says("DB index is out of range") => {
            "correct the database number in --store; by default Redis has 0 to 15"
        }
        "ERR" if says("max number of clients") => {
            "raise Redis's maxclients, or close some of its connections"
        }
        "ERR" if says("not allowed in cluster mode") => CLUSTER,
        "ERR" if says("Authentication required") => PASSWORD,
        "ERR"
            if ["no permissions", "can't run this command", "can't access"]
                .into_iter()
                .any(says) =>
        {
            ACL
        }
        _ => return None,
    })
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_in_a_hosts_name_chooses_no_remedy() {
        let cause =
            "the certificate is not valid for redis.moved.svc.cluster.local: permission denied";
        assert_eq!(remedy(&std::io::Error::other(cause).into()), None);
    }
}
