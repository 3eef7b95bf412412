//! The best move in one English sentence, which says no more than was proved.

use super::grid::Grid;
use crate::engine::outcome::Outcome;
use crate::engine::rating::Rating;
use crate::engine::reason::Reason;
use crate::engine::rules::Rules;
use crate::engine::words::{lines, list};

/// `is_complete` says that no move was left out that could do better than a proved loss.
pub fn of_best_move(grid: &Grid, best: &Rating, is_complete: bool) -> String {
    let (mark, opponent, after) = (best.mark, best.mark.opponent(), grid.after(best.cell));
    let deed = deed(grid, best);
    let own_moves = best.plies.unwrap_or_default().div_ceil(2);
    let dangers = grid.winning_cells(opponent);
    let claim = match best.outcome {
        None => {
            return format!("The result is not proved; the search likes {deed} best for {mark}.");
        }
        Some(Outcome::Win) if best.reason == Reason::Win => {
            format!("{mark} wins by completing {}", lines(after.lines()))
        }
        Some(Outcome::Win) => {
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}")
        }
        Some(Outcome::Draw) => {
            format!("With best play the game is a draw, which {mark} holds by {deed}")
        }
        Some(Outcome::Loss) if dangers.size() >= 2 => {
            format!(
                "{mark} is lost: {opponent} threatens {}, and one move stops only one",
                list(dangers)
            )
        }
        Some(Outcome::Loss) if is_complete => {
            format!("{mark} is lost against best play, and resists by {deed}")
        }
        Some(Outcome::Loss) => {
            format!("Each move near the play loses for {mark}, who resists by {deed}")
        }
    };
    claim + if grid.variant().is_solved() { "." } else { "; this is proved." }
}

fn deed(grid: &Grid, &Rating { mark, cell, reason, .. }: &Rating) -> String {
    let verb = match reason {
        Reason::Block => "blocking at",
        Reason::Fork => "forking at",
        _ => "playing",
    };
    match grid.after(cell).winning_cells(mark) {
        threats if threats.is_empty() => format!("{verb} {cell}"),
        threats => format!("{verb} {cell} to threaten {}", list(threats)),
    }
}
