//! A position for people to look at, with what is known of its game.

use crate::engine::board::small_board_name;
use crate::engine::notation::{Picture, PictureStyle, SgfInfo};
use crate::engine::{History, Mark, Move};
use crate::game::{Game, Name, Names, Status};

pub struct BoardView {
    game: History,
    status: Status,
    names: Names,
}

impl BoardView {
    pub fn of_moves(game: History) -> Self {
        Self { status: Status::of(game.position()), names: Names { x: None, o: None }, game }
    }

    pub fn of_game(game: &Game) -> Self {
        let names = game.extras().names.clone();
        Self { game: game.history().clone(), status: game.status(), names }
    }

    /// The grid, a blank line, and how the game stands.
    pub fn text(&self) -> String {
        let (position, side) = (self.game.position(), |mark| self.side(mark));
        let played = |Move { mark, cell }| {
            format!("{} played {}. ", side(mark), position.variant().name_of(cell))
        };
        let last_move = self.game.moves().next_back().map(played).unwrap_or_default();
        let standing = match self.status {
            Status::Waiting => "A seat is still open.".to_owned(),
            Status::InProgress { turn } => match position.next_board().map(small_board_name) {
                None => format!("{} is to move.", side(turn)),
                Some(None) => format!("{} is to move in any open small board.", side(turn)),
                Some(Some(name)) => format!("{} is to move in the {name} small board.", side(turn)),
            },
            Status::Won { winner } => format!("{} has won.", side(winner)),
            Status::Draw => "The game is a draw.".to_owned(),
            Status::Resigned { loser } => {
                format!("{} resigned, so {} has won.", side(loser), side(loser.opponent()))
            }
            Status::Timeout { loser } => {
                format!("{} ran out of time, so {} has won.", side(loser), side(loser.opponent()))
            }
        };
        format!("{}\n{last_move}{standing}\n", position.drawing())
    }

    /// Such as `X`, `Ann (X)`, or where there are stones `Black (X)` and `Ann (Black, X)`. The mark
    /// is always there, since it is what the grid shows.
    fn side(&self, mark: Mark) -> String {
        let colour = if mark == self.game.black() { "Black" } else { "White" };
        match (self.name(mark), self.game.start().variant().has_stones()) {
            (None, false) => mark.to_string(),
            (None, true) => format!("{colour} ({mark})"),
            (Some(name), false) => format!("{name} ({mark})"),
            (Some(name), true) => format!("{name} ({colour}, {mark})"),
        }
    }

    fn name(&self, mark: Mark) -> Option<&str> {
        self.names[mark].as_ref().map(Name::as_str)
    }

    pub fn picture(&self, numbers: bool) -> Picture {
        self.game.picture(PictureStyle { numbers, is_broken_off: self.status.is_over() })
    }

    pub fn sgf(&self) -> Option<String> {
        let (x_name, o_name) = (self.name(Mark::X), self.name(Mark::O));
        let mut info = SgfInfo { x_name, o_name, ..SgfInfo::default() };
        match self.status {
            Status::Resigned { loser } => info.resigned = Some(loser),
            Status::Timeout { loser } => info.timed_out = Some(loser),
            _ => {}
        }
        self.game.sgf(info)
    }
}
