//! A first player that follows a script, never searches and never loses.

use super::cell::{Cell, CellSet};
use super::view::View;

const OPENING: u8 = 1;

/// The script's move, on a position that it [`reaches`].
pub(super) fn next_move(view: View) -> Option<Cell> {
    match view.theirs.len() {
        0 => Cell::new(OPENING),
        1 => second_move(view.theirs.first()?),
        _ => view.wins().or(view.blocks()).or(view.forks()).or(view.free()).first(),
    }
}

/// The replies fall into five classes, mirrored in the diagonal through the opening.
fn second_move(reply: Cell) -> Option<Cell> {
    match reply.number() {
        2 | 8 => Cell::new(7),
        3 | 5 => Cell::new(9),
        9 => Cell::new(3),
        _ => second_move(Some(reply.transposed()).filter(|&mirror| mirror != reply)?)
            .map(Cell::transposed),
    }
}

/// Whether some game of the script's, from the empty board, has it to move in `target`.
pub(super) fn reaches(target: View) -> bool {
    leads_to(View::default(), target)
}

fn leads_to(view: View, target: View) -> bool {
    if view == target {
        return true;
    }
    let Some(cell) = next_move(view).filter(|&cell| target.own.contains(cell)) else {
        return false;
    };
    let waiting = view.after(cell);
    let replies: CellSet = target.theirs & waiting.legal_moves();
    replies.iter().any(|reply| leads_to(waiting.after(reply), target))
}
