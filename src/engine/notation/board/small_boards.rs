//! The two orders in which programs list the 81 cells of ultimate: row by row across the whole grid,
//! or one small board after another.

use serde_json::Value;

use crate::engine::board::{Cell, Mark, Marks, PositionError, ToMove, Variant};
use crate::engine::variants::Position;

/// The cells of an array of 9 × 3 × 3, as one array.
pub fn flatten(text: &str) -> Option<String> {
    let small_boards: [[[Value; 3]; 3]; 9] =
        serde_json::from_str(text.trim_start_matches('\u{FEFF}')).ok()?;
    Some(small_boards.into_iter().flatten().flatten().collect::<Value>().to_string())
}

/// Turns either order into the other.
pub fn reorder(marks: Marks) -> Marks {
    let mut reordered = Marks::EMPTY;
    for mark in Mark::BOTH {
        for cell in marks.of(mark) {
            let (small_board, place) = small_board_and_place(cell);
            reordered = reordered.with(Cell::from_index(9 * small_board + place), mark);
        }
    }
    reordered
}

/// Takes `marks` for the rows of the grid, unless only the other order fits the rules.
pub fn grid(marks: Marks, variant: Variant, to_move: ToMove) -> Result<Position, PositionError> {
    let as_grid = Position::new(variant, marks, to_move);
    let as_list = Position::new(variant, reorder(marks), to_move);
    if !as_grid.is_ok_and(fits) && as_list.is_ok_and(fits) {
        return Err(PositionError::ListedBySmallBoard);
    }
    as_grid
}

/// Whether each move that sent the opponent to a small board that is still open has its reply there.
fn fits(position: Position) -> bool {
    // For each side and small board: the moves that sent that side there, less its marks there.
    let mut replies_due = [[0_i8; 9]; 2];
    for mark in Mark::BOTH {
        for (small_board, place) in position.marks().of(mark).map(small_board_and_place) {
            replies_due[mark as usize][usize::from(small_board)] -= 1;
            replies_due[mark.opponent() as usize][usize::from(place)] += 1;
        }
    }
    let states = position.small_boards().unwrap_or_default();
    let open = || states.match_indices('.').map(|(small_board, _)| small_board);

    // The last move has no reply yet. A finished game does not say where it pointed.
    let due_from_mover = &mut replies_due[position.mover() as usize];
    let awaited = match position.next_board() {
        Some(number) => usize::from(number).checked_sub(1),
        None => open().find(|&small_board| due_from_mover[small_board] > 0),
    };
    if let Some(small_board) = awaited {
        due_from_mover[small_board] -= 1;
    }
    open().all(|small_board| replies_due.iter().all(|due| due[small_board] <= 0))
}

/// Both count from 0 in reading order.
const fn small_board_and_place(cell: Cell) -> (u16, u16) {
    let (row, col) = ((cell.number() - 1) / 9, (cell.number() - 1) % 9);
    (row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
}
