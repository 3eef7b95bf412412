//! Removing expired games and invites, a few at a time, so that no request waits long for it.

use std::time::{Duration, Instant};

use rusqlite::params;

use super::writer::{Tables, Writer};
use crate::game::Timestamp;
use crate::store::clock;
use crate::store::transaction::StoreError;

const ROWS_AT_ONCE: u32 = 2000;
const MIN_PAUSE: Duration = Duration::from_millis(200);
/// Bounds how late a sweep is after the wall clock has jumped.
const MAX_PAUSE: Duration = Duration::from_mins(1);
/// A sweep is followed by a rest this many times as long.
const REST_PER_SWEEP: u32 = 10;

/// A moment as the tables store it, in milliseconds since 1970.
pub fn millis(moment: Timestamp) -> i64 {
    moment.millis().cast_signed()
}

pub async fn forever(writer: &Writer, ttl: Duration) {
    loop {
        let (started, now) = (Instant::now(), clock::now());
        let due = sweep(writer, now, now + ttl).await.unwrap_or(now);
        let pause = clock::until(due).max(started.elapsed() * REST_PER_SWEEP);
        tokio::time::sleep(pause.clamp(MIN_PAUSE, MAX_PAUSE)).await;
    }
}

/// Returns when the first of the remaining games expires, or `latest`.
async fn sweep(
    writer: &Writer,
    now: Timestamp,
    latest: Timestamp,
) -> Result<Timestamp, StoreError> {
    let (mut after, mut earliest) = (Some(Vec::new()), millis(latest));
    let mut rows = ROWS_AT_ONCE;
    while let Some(start) = after.clone() {
        match writer.write(move |tables| step(tables, &start, rows, millis(now)), || ()).await {
            Ok((end, next)) => (after, earliest) = (end, earliest.min(next.unwrap_or(earliest))),
            // On a full disk the log has room for only a few pages at a time.
            Err(_) if rows > 1 => rows = rows.div_ceil(4),
            Err(failure) => return Err(failure),
        }
    }
    Ok(Timestamp::from_millis(earliest.cast_unsigned()))
}

/// Sweeps the rows that follow the id `start`. Returns the last id, and the next expiry among them.
fn step(
    tables: &mut Tables<'_>,
    start: &[u8],
    rows: u32,
    now: i64,
) -> rusqlite::Result<(Option<Vec<u8>>, Option<i64>)> {
    const SURVEY: &str = "SELECT max(id), min(expires_at_ms) FILTER (WHERE expires_at_ms > ?1) \
        FROM (SELECT id, expires_at_ms FROM games WHERE id > ?2 ORDER BY id LIMIT ?3)";
    const GAMES: &str = "DELETE FROM games WHERE expires_at_ms <= ? AND id > ? AND id <= ?";
    const INVITES: &str = "DELETE FROM invites \
        WHERE code IN (SELECT code FROM invites WHERE expires_at_ms <= ? LIMIT ?)";

    let run = |statement| tables.connection.prepare_cached(statement);
    let (end, next): (Option<Vec<u8>>, _) =
        run(SURVEY)?.query_one(params![now, start, rows], |row| row.try_into())?;
    // There are no more invites than games, so these steps are enough for them too.
    run(INVITES)?.execute(params![now, rows])?;
    let removed = run(GAMES)?.execute(params![now, start, end])?;
    tables.games = tables.games.saturating_sub(removed);
    Ok((end, next))
}
