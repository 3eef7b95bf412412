//! The engine through its public interface, checked exhaustively against [`oracle`].

mod analysis;
mod explanations;
mod levels;
mod library;
mod notation;
mod oracle;
mod pasted;
mod review;
mod rules;
mod tree;
mod variants;

use tictactoe::engine::{Cell, Level, Mark, Position, Variant};

fn cell(number: u8) -> Cell {
    Cell::new(number.into()).unwrap()
}

fn number(cell: Cell) -> u8 {
    cell.number().try_into().unwrap()
}

fn position(board: &str) -> Position {
    board.parse().unwrap()
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(number).collect()
}

fn played(cells: &[u8]) -> Position {
    let play = |position: Position, &number| position.play(cell(number)).unwrap();
    cells.iter().fold(Position::default(), play)
}

fn mark(symbol: u8) -> Mark {
    if symbol == b'X' { Mark::X } else { Mark::O }
}

/// Every position in which someone is to move, beside the oracle's idea of it.
fn unfinished() -> Vec<(Position, oracle::State)> {
    let all: Vec<_> = (oracle::reachable().into_iter())
        .filter(|state| !state.moves().is_empty())
        .map(|state| {
            (Position::parse(Variant::CLASSIC, &state.text(), mark(state.turn)).unwrap(), state)
        })
        .collect();
    assert_eq!(all.len(), 2 * 4520);
    all
}

/// The cells that `level` may choose.
fn choices(level: Level, position: Position) -> Vec<u8> {
    numbers(position.policy(level).unwrap().into_iter().map(|(cell, _)| cell))
}

/// The classic board that `text` shows, or why it shows none.
fn read_board(text: &str) -> Result<String, String> {
    text.parse::<Position>().map(|position| position.to_string()).map_err(|error| error.to_string())
}
