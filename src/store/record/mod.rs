//! A game as it is kept outside this process.
//!
//! Every later release must read every format that was ever written: see `tests/fixtures/records`.
//! Any change to these types, even a new field, needs a new format number. An unknown field is
//! refused, since writing the record back would lose it.

mod extras;

use std::error::Error;

use serde::{Deserialize, Serialize};

use self::extras::ExtrasRecord;
use super::id::GameId;
use super::transaction::{StoreError, StoredGame};
use crate::engine::Mark;
use crate::engine::variants::{Position, State, Strength, Variant};
use crate::game::{Change, Extras, Game, Parts, Player, Players, Seats, Timestamp, TokenHash};

const LATEST_FORMAT: u64 = 3;

/// What every format has in common.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: u64,
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variant: Option<String>,
    version: u32,
    x: String,
    o: String,
    seed: u32,
    board: String,
    turn: String,
    /// From format 3, in ultimate.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_board: Option<u8>,
    moves: Vec<u8>,
    last_change: LastChange,
    /// Required even when null, so that a damaged record cannot pass for an unprotected one.
    #[serde(deserialize_with = "Option::deserialize")]
    seats: Option<SeatHashes>,
    expires_at_ms: u64,
    /// From format 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extras: Option<ExtrasRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LastChange {
    Creation,
    Move,
    Undo,
    XResigned,
    OResigned,
    Timeout,
    Join,
    Rematch,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatHashes {
    x: Option<Hash>,
    o: Option<Hash>,
}

#[derive(Serialize, Deserialize)]
struct Hash(#[serde(with = "hex")] [u8; 16]);

/// The oldest format that holds `game`, so that the replicas of earlier releases can share it.
fn format_for(game: &Game) -> u64 {
    let (variant, extras) = (game.variant(), game.extras());
    let is_only_a_size =
        Variant::new(variant.rows(), variant.cols(), variant.in_a_row()) == Ok(variant);
    let has_newer_rules = !is_only_a_size && variant != Variant::MISERE;
    if has_newer_rules || extras.first_move_time.is_some() || extras.strength != Strength::FULL {
        3
    } else if variant != Variant::CLASSIC || *extras != Extras::NONE {
        2
    } else {
        1
    }
}

pub fn encode(StoredGame { game, expires_at, .. }: &StoredGame) -> Result<Vec<u8>, StoreError> {
    let hash = |seat: Option<TokenHash>| seat.map(|hash| Hash(hash.0));
    let start = game.history().start();
    let State { turn, next_board } = start.state();
    let format = format_for(game);
    let record = Record {
        format,
        variant: (format > 1).then(|| game.variant().to_string()),
        version: game.version(),
        x: game.players().x.name().to_owned(),
        o: game.players().o.name().to_owned(),
        seed: game.seed(),
        board: start.to_string(),
        turn: turn.map(Mark::name).unwrap_or_default().to_owned(),
        next_board,
        moves: game.history().cells().to_vec(),
        last_change: match game.last_change() {
            Change::Creation => LastChange::Creation,
            Change::Move => LastChange::Move,
            Change::Undo => LastChange::Undo,
            Change::Resignation(Mark::X) => LastChange::XResigned,
            Change::Resignation(Mark::O) => LastChange::OResigned,
            Change::Timeout => LastChange::Timeout,
            Change::Join => LastChange::Join,
            Change::Rematch => LastChange::Rematch,
        },
        seats: game.seats().map(|seats| SeatHashes { x: hash(seats.x), o: hash(seats.o) }),
        expires_at_ms: expires_at.millis(),
        extras: (format > 1).then(|| ExtrasRecord::of(game.extras())),
    };
    serde_json::to_vec(&record).map_err(|cause| StoreError::Unreadable(cause.to_string()))
}

pub fn decode(id: GameId, bytes: &[u8]) -> Result<StoredGame, StoreError> {
    parse(id, bytes).map_err(|cause| {
        // Enough of the id to find the key, and too little to play the game.
        StoreError::Unreadable(format!("cannot read game {:.8}…: {cause}", id.to_string()))
    })
}

fn parse(id: GameId, bytes: &[u8]) -> Result<StoredGame, Box<dyn Error>> {
    let Header { format } = serde_json::from_slice(bytes)?;
    if !(1..=LATEST_FORMAT).contains(&format) {
        let fault =
            format!("it is in format {format}, and this release reads up to {LATEST_FORMAT}");
        return Err(fault.into());
    }
    let record: Record = serde_json::from_slice(bytes)?;
    let (variant, extras) = match (format, record.variant, record.extras) {
        (1, None, None) => (Variant::CLASSIC, Extras::NONE),
        (2.., Some(name), Some(extras)) => (name.parse()?, extras.read()?),
        _ => return Err("a variant and extras belong in every format but the first".into()),
    };
    let player = |name| Player::from_name(name).ok_or("a player is unknown");
    let turn = Mark::from_name(&record.turn).ok_or("the turn is no mark")?;
    let hash = |seat: Option<Hash>| seat.map(|hash| TokenHash(hash.0));
    let state = State { turn: Some(turn), next_board: record.next_board };
    let start = Position::read(variant, &record.board, state)?;
    if start.state().next_board != record.next_board {
        return Err("next_board does not fit the board".into());
    }
    let game = Game::restore(Parts {
        players: Players { x: player(&record.x)?, o: player(&record.o)? },
        start,
        seed: record.seed,
        cells: record.moves,
        version: record.version,
        last_change: match record.last_change {
            LastChange::Creation => Change::Creation,
            LastChange::Move => Change::Move,
            LastChange::Undo => Change::Undo,
            LastChange::XResigned => Change::Resignation(Mark::X),
            LastChange::OResigned => Change::Resignation(Mark::O),
            LastChange::Timeout => Change::Timeout,
            LastChange::Join => Change::Join,
            LastChange::Rematch => Change::Rematch,
        },
        seats: record.seats.map(|seats| Seats { x: hash(seats.x), o: hash(seats.o) }),
        extras,
    })?;
    Ok(StoredGame { id, game, expires_at: Timestamp::from_millis(record.expires_at_ms) })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn samples() -> Vec<Value> {
        let formats = [
            include_str!("../../../tests/fixtures/records/format-1.json"),
            include_str!("../../../tests/fixtures/records/format-2.json"),
            include_str!("../../../tests/fixtures/records/1.1.0.json"),
            include_str!("../../../tests/fixtures/records/format-3.json"),
            include_str!("../../../tests/fixtures/records/1.2.0.json"),
        ];
        formats.into_iter().flat_map(|file| serde_json::from_str::<Vec<_>>(file).unwrap()).collect()
    }

    fn read(record: &Value) -> Result<StoredGame, StoreError> {
        decode(GameId::random(Variant::CLASSIC), record.to_string().as_bytes())
    }

    #[test]
    fn every_sample_is_read_and_written_back_whole() {
        assert!(samples().len() >= 6);
        for sample in samples() {
            let written = encode(&read(&sample["record"]).unwrap()).unwrap();
            assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), sample["record"]);
        }
    }

    #[test]
    fn a_record_that_is_newer_or_damaged_is_refused_with_its_cause() {
        for (field, value, cause) in [
            ("format", json!(4), "format 4"),
            ("format", json!(2), "variant"),
            ("variant", json!("gomoku"), "variant"),
            ("clock", json!(60), "unknown field"),
            ("o", json!("grandmaster"), "player"),
            ("o", json!("corner"), "first mover"),
            ("o", json!("open"), "no invite"),
            ("board", json!("XXX......"), "3 marks"),
            ("moves", json!([1, 1]), "taken"),
            ("moves", json!([1, 10]), "off the board"),
            ("moves", json!([1]), "left to move"),
            ("last_change", json!("o_resigned"), "resigned"),
            ("seats", json!({"x": null, "o": null}), "seats"),
        ] {
            let mut record = samples()[0]["record"].clone();
            record[field] = value;
            let Err(StoreError::Unreadable(found)) = read(&record) else { panic!("read {record}") };
            assert!(found.contains(cause), "{found}");
        }
    }

    #[test]
    fn a_record_that_lacks_any_field_is_refused() {
        for sample in samples() {
            let whole = sample["record"].as_object().unwrap();
            for field in whole.keys() {
                let mut record = whole.clone();
                record.remove(field);
                assert!(read(&record.into()).is_err(), "{field}");
            }
        }
    }
}
