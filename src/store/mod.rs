//! Keeping matches: each change is applied atomically, and readers can watch for the next.

mod backend;
pub mod clock;
mod follower;
mod id;
mod keeper;
mod memory;
mod record;
mod redis;
mod snapshot;
mod sqlite;
mod swap;
mod watch;
mod watchers;

pub use self::backend::{Location, OpenError};
pub use self::id::GameId;
pub use self::keeper::Store;
pub use self::redis::RedisUrl;
pub use self::snapshot::{Snapshot, StoreError};
pub use self::watch::{Update, Watch};
