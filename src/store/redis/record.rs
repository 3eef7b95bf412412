//! A game as Redis keeps it.
//!
//! Every later release must read every format that was ever written: see `tests/fixtures/records`.
//! Any change to these types, even a new field, needs a new format number.

use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::engine::{Cell, Mark, Position};
use crate::game::{Change, Game, Player, Players, Seats, Setup, TokenHash};
use crate::store::{GameId, Snapshot, StoreError, Timestamp};

const FORMAT: u64 = 1;

/// What every format has in common.
#[derive(Deserialize)]
struct Header {
    format: u64,
}

// An unknown field is refused, since writing the record back would lose it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: u64,
    version: u32,
    x: String,
    o: String,
    seed: u32,
    board: String,
    turn: String,
    moves: Vec<u8>,
    last_change: LastChange,
    /// Required even when null, so that a damaged record cannot pass for an unprotected one.
    #[serde(deserialize_with = "Option::deserialize")]
    seats: Option<SeatHashes>,
    expires_at_ms: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LastChange {
    Creation,
    Move,
    Undo,
    XResigned,
    OResigned,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SeatHashes {
    x: Option<Hash>,
    o: Option<Hash>,
}

#[derive(Serialize, Deserialize)]
struct Hash(#[serde(with = "hex")] [u8; 16]);

pub fn encode(Snapshot { game, expires_at, .. }: &Snapshot) -> Result<Vec<u8>, StoreError> {
    let hash = |seat: Option<TokenHash>| seat.map(|hash| Hash(hash.0));
    let record = Record {
        format: FORMAT,
        version: game.version(),
        x: game.players().x.name().to_owned(),
        o: game.players().o.name().to_owned(),
        seed: game.seed(),
        board: game.start().board().to_string(),
        turn: game.start().turn().map(Mark::name).unwrap_or_default().to_owned(),
        moves: game.moves().map(|played| played.cell.number()).collect(),
        last_change: match game.last_change() {
            Change::Creation => LastChange::Creation,
            Change::Move => LastChange::Move,
            Change::Undo => LastChange::Undo,
            Change::Resignation(Mark::X) => LastChange::XResigned,
            Change::Resignation(Mark::O) => LastChange::OResigned,
        },
        seats: game.seats().map(|seats| SeatHashes { x: hash(seats.x), o: hash(seats.o) }),
        expires_at_ms: expires_at.millis(),
    };
    serde_json::to_vec(&record).map_err(|cause| StoreError::Unreadable(cause.to_string()))
}

pub fn decode(id: GameId, bytes: &[u8]) -> Result<Snapshot, StoreError> {
    parse(id, bytes).map_err(|cause| {
        // Enough of the id to find the key, and too little to play the game.
        StoreError::Unreadable(format!("cannot read game {:.8}…: {cause}", id.to_string()))
    })
}

fn parse(id: GameId, bytes: &[u8]) -> Result<Snapshot, Box<dyn Error>> {
    let Header { format } = serde_json::from_slice(bytes)?;
    if format != FORMAT {
        return Err(format!("it is in format {format}, and this release reads {FORMAT}").into());
    }
    let record: Record = serde_json::from_slice(bytes)?;
    let player = |name| Player::from_name(name).ok_or("a player is unknown");
    let turn = Mark::from_name(&record.turn).ok_or("the turn is no mark")?;
    let setup = Setup {
        players: Players { x: player(&record.x)?, o: player(&record.o)? },
        start: Position::new(record.board.parse()?, Some(turn))?,
        seed: record.seed,
        protected: record.seats.is_some(),
    };
    let cells: Option<Vec<Cell>> = record.moves.into_iter().map(Cell::new).collect();
    let cells = cells.ok_or("a move is no cell")?;
    let last_change = match record.last_change {
        LastChange::Creation => Change::Creation,
        LastChange::Move => Change::Move,
        LastChange::Undo => Change::Undo,
        LastChange::XResigned => Change::Resignation(Mark::X),
        LastChange::OResigned => Change::Resignation(Mark::O),
    };
    let hash = |seat: Option<Hash>| seat.map(|hash| TokenHash(hash.0));
    let seats = record.seats.map(|seats| Seats { x: hash(seats.x), o: hash(seats.o) });
    let game = Game::restore(setup, &cells, record.version, last_change, seats)?;
    Ok(Snapshot { id, game, expires_at: Timestamp::from_millis(record.expires_at_ms) })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn samples() -> Vec<Value> {
        serde_json::from_str(include_str!("../../../tests/fixtures/records/format-1.json")).unwrap()
    }

    fn read(record: &Value) -> Result<Snapshot, StoreError> {
        decode(GameId::random(), record.to_string().as_bytes())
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
            ("format", json!(2), "format 2"),
            ("clock", json!(60), "unknown field"),
            ("o", json!("grandmaster"), "player"),
            ("o", json!("corner"), "first mover"),
            ("board", json!("XXX......"), "3 marks"),
            ("moves", json!([1, 1]), "taken"),
            ("moves", json!([1, 10]), "no cell"),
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
        let whole = samples()[0]["record"].as_object().unwrap().clone();
        for field in whole.keys() {
            let mut record = whole.clone();
            record.remove(field);
            assert!(read(&record.into()).is_err(), "{field}");
        }
    }
}
