//! The play page and `/docs`, in real browsers.

mod accessibility;
mod advice;
mod boards;
mod browser;
mod coaching;
mod driver;
mod friends;
mod front_end;
mod games;
mod layout;
mod leaving;
mod lessons;
mod links;
mod model;
mod network;
mod playing;
#[cfg(unix)]
mod prefix;
mod reference;
mod stalls;
mod study;
mod taps;
mod tree;
mod troubles;
mod watching;

use self::browser::Browser;
use crate::support::Server;

/// Has threads to spare, so that a review on a busy machine does not get the next request refused.
async fn coaching_server() -> Server {
    Server::start(&["--search-threads", "3"]).await
}
