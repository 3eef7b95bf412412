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
use crate::engine::board::ToMove;
use crate::engine::{Cell, Mark, Position, Variant};
use crate::game::{Change, Extras, Game, Parts, Player, Players, Seats, Timestamp, TokenHash};

const LATEST_FORMAT: u64 = 4;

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
    moves: Vec<u16>,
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
    x: Option<HexHash>,
    o: Option<HexHash>,
}

#[derive(Serialize, Deserialize)]
struct HexHash(#[serde(with = "hex")] [u8; 16]);

pub fn encode(StoredGame { game, expires_at, .. }: &StoredGame) -> Result<Vec<u8>, StoreError> {
    let hash = |seat: Option<TokenHash>| seat.map(|hash| HexHash(hash.0));
    let start = game.history().start();
    let record = Record {
        format: LATEST_FORMAT,
        variant: Some(game.variant().to_string()),
        version: game.version(),
        x: game.players().x.name().to_owned(),
        o: game.players().o.name().to_owned(),
        seed: game.seed(),
        board: start.to_string(),
        turn: start.turn().map(Mark::name).unwrap_or_default().to_owned(),
        next_board: start.next_board(),
        moves: game.history().cells().iter().map(|cell| cell.number()).collect(),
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
        extras: Some(ExtrasRecord::of(game)),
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
    let opening_moves = record.extras.as_ref().map_or(0, ExtrasRecord::opening_moves);
    let (variant, extras) = match (format, record.variant, record.extras) {
        (1, None, None) => (Variant::CLASSIC, Extras::NONE),
        (2.., Some(name), Some(extras)) => (name.parse()?, extras.read()?),
        _ => return Err("a variant and extras belong in every format but the first".into()),
    };
    let player = |name| Player::from_name(name).ok_or("a player is unknown");
    let turn = Mark::from_name(&record.turn).ok_or("the turn is no mark")?;
    let hash = |seat: Option<HexHash>| seat.map(|hash| TokenHash(hash.0));
    let to_move = ToMove { turn: Some(turn), next_board: record.next_board };
    let start = start_position(variant, &record.board, to_move)?;
    let cells: Option<_> = record.moves.into_iter().map(Cell::new).collect();
    let game = Game::restore(Parts {
        players: Players { x: player(&record.x)?, o: player(&record.o)? },
        start,
        seed: record.seed,
        cells: cells.ok_or("a move is off the board")?,
        opening_moves,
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

/// This does not go through `Position::parse`, which guards against misreading what people send, and
/// may come to refuse a board that was once stored.
fn start_position(
    variant: Variant,
    board: &str,
    to_move: ToMove,
) -> Result<Position, Box<dyn Error>> {
    let mark_on = |cell: Cell| Mark::from_name(board.get(cell.index()..=cell.index())?);
    let start = Position::from_marks(variant, mark_on, to_move)?;
    if start.to_string() != board || start.next_board() != to_move.next_board {
        return Err("the board is damaged, or next_board does not fit it".into());
    }
    Ok(start)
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
            include_str!("../../../tests/fixtures/records/format-4.json"),
            include_str!("../../../tests/fixtures/records/2.0.0.json"),
        ];
        formats.into_iter().flat_map(|file| serde_json::from_str::<Vec<_>>(file).unwrap()).collect()
    }

    fn read(record: &Value) -> Result<StoredGame, StoreError> {
        decode(GameId::random(), record.to_string().as_bytes())
    }

    #[test]
    fn every_sample_is_read_and_written_back_whole_in_the_newest_format() {
        assert!(samples().len() >= 6);
        for sample in samples() {
            let written = encode(&read(&sample["record"]).unwrap()).unwrap();
            let mut expected = json!({"variant": "classic", "extras": {"earlier": [0, 0, 0]}});
            for (field, value) in sample["record"].as_object().unwrap() {
                expected[field] = value.clone();
            }
            expected["format"] = LATEST_FORMAT.into();
            assert_eq!(serde_json::from_slice::<Value>(&written).unwrap(), expected);
        }
    }

    #[test]
    fn a_record_that_is_newer_or_damaged_is_refused_with_its_cause() {
        for (field, value, cause) in [
            ("format", json!(5), "format 5"),
            ("format", json!(2), "variant"),
            ("variant", json!("gomoku"), "variant"),
            ("clock", json!(60), "unknown field"),
            ("o", json!("grandmaster"), "player"),
            ("o", json!("corner"), "first mover"),
            ("o", json!("open"), "no invite"),
            ("board", json!("XXX......"), "3 marks"),
            ("board", json!("........"), "damaged"),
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
