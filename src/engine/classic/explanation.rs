//! An analysis in one English sentence.
//!
//! The verdict comes from the move's outcome and the deed from its reason, so a sentence cannot
//! promise more than the search found.

use super::view::View;
use super::{CellSet, Evaluation, Line};
use crate::engine::outcome::Outcome;
use crate::engine::reason::Reason;
use crate::engine::words::list;

pub(super) fn of_best_move(view: View, best: &Evaluation) -> String {
    let (mark, deed) = (best.mark, deed(view, best));
    match best.outcome {
        Outcome::Win if best.reason == Reason::Win => format!("{mark} wins by {deed}."),
        Outcome::Win => {
            let own_moves = best.plies.div_ceil(2);
            format!("{mark} forces a win within {own_moves} of its own moves by {deed}.")
        }
        Outcome::Draw => {
            format!("With best play the game is a draw, which {mark} holds by {deed}.")
        }
        Outcome::Loss => {
            format!("{mark} is lost against best play, and nothing holds out longer than {deed}.")
        }
    }
}

fn deed(view: View, &Evaluation { cell, reason, .. }: &Evaluation) -> String {
    let lines_completed = |marks: CellSet| list(Line::within(marks.with(cell)));
    match reason {
        Reason::Win | Reason::OwnLine => format!("completing {}", lines_completed(view.own)),
        Reason::Block => format!("blocking {} at {cell}", lines_completed(view.theirs)),
        Reason::Fork => {
            format!("forking at {cell} to threaten {}", list(view.after(cell).blocks()))
        }
        Reason::BlockFork => format!("playing {cell} to head off a fork"),
        Reason::Threat => {
            format!("playing {cell} to threaten {}", list(view.threats_through(cell)))
        }
        Reason::Quiet => format!("playing {cell}"),
        Reason::Center => "taking the centre".to_owned(),
        Reason::Corner => format!("taking corner {cell}"),
        Reason::Edge => format!("taking edge {cell}"),
    }
}
