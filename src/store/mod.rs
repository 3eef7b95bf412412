//! Keeping games: each change is applied atomically, and readers can watch for the next.

mod backend;
mod clock;
mod compare_and_swap;
mod feeds;
mod games;
mod id;
mod memory;
mod record;
mod redis;
mod room;
mod sqlite;
mod transaction;
mod uptime;
mod watch;

pub use self::backend::{Location, OpenError};
pub use self::games::Store;
pub use self::id::GameId;
pub use self::redis::RedisUrl;
pub use self::room::Room;
pub use self::sqlite::{Restored, backup, restore};
pub use self::transaction::{StoreError, StoredGame};
pub use self::watch::{Update, Watch};
