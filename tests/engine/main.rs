//! The engine through its public interface, checked exhaustively against [`oracle`].

mod analysis;
mod explanations;
mod levels;
mod notation;
mod oracle;
mod pasted;
mod review;
mod rules;
mod tree;
mod variants;

use tictactoe::engine::{Cell, CellSet, Mark, Position};

fn cell(number: u8) -> Cell {
    Cell::new(number).unwrap()
}

fn position(board: &str) -> Position {
    board.parse().unwrap()
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<u8> {
    cells.into_iter().map(Cell::number).collect()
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
            let board = state.text().parse().unwrap();
            (Position::new(board, Some(mark(state.turn))).unwrap(), state)
        })
        .collect();
    assert_eq!(all.len(), 2 * 4520);
    all
}

/// The cells that `level` may choose.
fn choices(level: tictactoe::engine::Level, position: Position) -> Vec<u8> {
    numbers(CellSet::ALL.iter().filter(|&cell| level.probability(position, cell) > 0.0))
}
