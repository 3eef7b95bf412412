//! A position of any variant. This is where each kind of board is listed.

use std::fmt;

use super::classic::{self, Classic, GameTree, Odds, TraceNode};
use super::kind::{Cost, Kind, Task};
use super::level::Level;
use super::mark::Mark;
use super::mnk::Grid;
use super::notation::{self, ParsePositionError, Reading};
use super::rules::{BadNextBoard, Ban, Ending, IllegalMove, State};
use super::ultimate::Ultimate;
use super::variant::{Rules, Variant};

/// A board that some game of its variant reaches, with the side to move.
///
/// It displays as its cells in reading order: `X`, `O` or `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) AnyKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum AnyKind {
    Classic(Classic),
    Mnk(Grid),
    Ultimate(Ultimate),
}

/// Evaluates `$body` with `$kind` bound to whichever [`Kind`] `$position` is.
macro_rules! with_kind {
    ($position:expr, $kind:ident => $body:expr) => {
        match &$position.0 {
            $crate::engine::position::AnyKind::Classic($kind) => $body,
            $crate::engine::position::AnyKind::Mnk($kind) => $body,
            $crate::engine::position::AnyKind::Ultimate($kind) => $body,
        }
    };
}
pub(super) use with_kind;

impl Position {
    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        Self(match variant.0 {
            Rules::Classic(goal) => AnyKind::Classic(Classic::empty(goal, first)),
            Rules::Mnk { .. } => AnyKind::Mnk(Grid::empty(variant, first)),
            Rules::Ultimate(tiebreak) => AnyKind::Ultimate(Ultimate::empty(tiebreak, first)),
        })
    }

    /// Reads `board` in any notation that [`Board`](crate::engine::Board) has. Without `turn`, X
    /// started unless the board can only arise when O did. On a finished board `turn` is ignored,
    /// except in renju, where it tells which mark is Black.
    ///
    /// # Errors
    ///
    /// If the text is no board of the variant's size, no game reaches it, or it contradicts `turn`.
    /// An unfinished board of ultimate that has marks needs [`parse_with_next_board`](Self::parse_with_next_board).
    pub fn parse(
        variant: Variant,
        board: &str,
        turn: Option<Mark>,
    ) -> Result<Self, ParsePositionError> {
        Self::read(variant, board, State { turn, next_board: None })
    }

    /// As [`parse`](Self::parse), for ultimate, whose marks do not show the
    /// [`next_board`](Self::next_board). One that is closed means 0.
    ///
    /// # Errors
    ///
    /// As `parse`, and if the variant has no such small board.
    pub fn parse_with_next_board(
        variant: Variant,
        board: &str,
        turn: Option<Mark>,
        next_board: u8,
    ) -> Result<Self, ParsePositionError> {
        Self::read(variant, board, State { turn, next_board: Some(next_board) })
    }

    pub(crate) fn read(
        variant: Variant,
        board: &str,
        state: State,
    ) -> Result<Self, ParsePositionError> {
        let State { turn, next_board } = state;
        if next_board.is_some() && !variant.has_small_boards() {
            return Err(BadNextBoard::NoSmallBoards.into());
        }
        let Reading { marks, is_of_stones } = notation::read(board, variant)?;
        Ok(Self(match variant.0 {
            Rules::Classic(goal) => AnyKind::Classic(Classic::new(goal, marks, turn)?),
            Rules::Mnk { .. } if is_of_stones => {
                AnyKind::Mnk(Grid::of_stones(variant, marks, turn)?)
            }
            Rules::Mnk { .. } => AnyKind::Mnk(Grid::new(variant, marks, turn)?),
            Rules::Ultimate(tiebreak) => AnyKind::Ultimate(Ultimate::new(tiebreak, marks, state)?),
        }))
    }

    /// The position after the side to move takes `cell`.
    ///
    /// # Errors
    ///
    /// If the cell is off the board, the game is over, the cell is taken, or the rules forbid it.
    pub fn play(&self, cell: u8) -> Result<Self, IllegalMove> {
        if !(1..=self.variant().cells()).contains(&cell) {
            return Err(IllegalMove::OffBoard(cell));
        }
        self.turn().ok_or(IllegalMove::GameOver)?;
        if !with_kind!(self, kind => kind.legal_moves()).contains(cell) {
            return Err(with_kind!(self, kind => kind.refusal(cell)));
        }
        Ok(Self(match &self.0 {
            AnyKind::Classic(kind) => AnyKind::Classic(kind.after(cell)),
            AnyKind::Mnk(kind) => AnyKind::Mnk(kind.after(cell)),
            AnyKind::Ultimate(kind) => AnyKind::Ultimate(kind.after(cell)),
        }))
    }

    /// The rules that it is played by.
    #[must_use]
    pub fn variant(&self) -> Variant {
        with_kind!(self, kind => kind.variant())
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(&self, cell: u8) -> Option<Mark> {
        let marks = with_kind!(self, kind => kind.marks());
        Mark::BOTH.into_iter().find(|&mark| marks.of(mark).contains(cell))
    }

    /// The side to move, or `None` once the game is over.
    #[must_use]
    pub fn turn(&self) -> Option<Mark> {
        self.state().turn
    }

    /// In ultimate, the small board that the side to move must play in: 1 to 9 in reading order, or 0
    /// for any that is open. There is none once the game is over.
    #[must_use]
    pub fn next_board(&self) -> Option<u8> {
        self.state().next_board
    }

    /// In ultimate, a character for each small board: `X` or `O` if it is taken, `-` if it is full
    /// with no line, and `.` if it is open.
    #[must_use]
    pub fn small_boards(&self) -> Option<String> {
        if let AnyKind::Ultimate(board) = &self.0 { Some(board.small_boards()) } else { None }
    }

    pub(crate) fn state(&self) -> State {
        with_kind!(self, kind => kind.state())
    }

    /// How the game ended, or `None` while it goes on. In misère the winner is the side with no line.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        with_kind!(self, kind => kind.ending())
    }

    /// The cells of each whole run that ended the game, ascending. In misère they are the loser's.
    /// In ultimate they are the centres of the small boards.
    #[must_use]
    pub fn winning_lines(&self) -> Vec<Vec<u8>> {
        with_kind!(self, kind => kind.winning_lines())
    }

    /// The cells that the side to move may take, in ascending order, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.turn().map(|_| with_kind!(self, kind => kind.legal_moves())).unwrap_or_default()
    }

    /// In renju, the free cells that the side to move may not take, in ascending order, each with
    /// what it would make. White has none, and nor has anybody once the game is over.
    pub fn forbidden(&self) -> impl Iterator<Item = (u8, Ban)> + use<> {
        let grid = if let AnyKind::Mnk(grid) = self.0 { Some(grid) } else { None };
        grid.filter(|grid| grid.ending().is_none()).into_iter().flat_map(|grid| grid.bans())
    }

    /// The board as lines of text, which [`parse`](Self::parse) reads back. The letters and numbers
    /// of its points are at the edges. On 3×3 the free cells show their numbers instead.
    #[must_use]
    pub fn drawing(&self) -> String {
        notation::draw(with_kind!(self, kind => kind.marks()), self.variant())
    }

    pub(crate) fn cost(&self, task: Task) -> Cost {
        self.turn().map_or(Cost::Lookup, |_| with_kind!(self, kind => kind.cost(task)))
    }
}

/// What only a board that is solved into a table can tell. Each gives `None` on any other.
impl Position {
    /// The cells that `level` may play, ascending, each with its chance.
    pub(crate) fn policy(&self, level: Level) -> Option<Vec<(u8, f64)>> {
        Some(self.classic()?.policy(level))
    }

    /// Those of X played by `first` against O played by `second`, from here with X to move.
    pub(crate) fn odds(&self, first: Level, second: Level) -> Option<Odds> {
        self.classic()?.odds(first, second)
    }

    pub(crate) fn game_tree(&self) -> Option<GameTree> {
        Some(self.classic()?.game_tree())
    }

    /// The top `depth` plies of the search from here.
    pub(crate) fn trace(&self, depth: u8) -> Option<TraceNode> {
        Some(self.classic()?.trace(depth))
    }

    /// A small number that no other position has, for caches.
    pub(crate) fn index(&self) -> Option<usize> {
        Some(self.classic()?.index())
    }

    pub(super) const fn classic(&self) -> Option<Classic> {
        if let AnyKind::Classic(classic) = self.0 { Some(classic) } else { None }
    }
}

impl From<classic::Position> for Position {
    fn from(position: classic::Position) -> Self {
        Self(AnyKind::Classic(position.into()))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&with_kind!(self, kind => kind.marks().board(kind.variant())))
    }
}

impl Variant {
    /// The AIs that play it, from weakest to strongest, then any script.
    #[must_use]
    pub fn levels(self) -> &'static [Level] {
        with_kind!(Position::empty(self, Mark::X), kind => kind.levels())
    }

    /// The one of its [`levels`](Self::levels) that `level` stands for. On a solved board, the
    /// expert is perfect.
    #[must_use]
    pub fn level(self, level: Level) -> Option<Level> {
        let level = if level == Level::Expert && self.is_solved() { Level::Perfect } else { level };
        self.levels().contains(&level).then_some(level)
    }

    /// How `level` plays this variant, in English.
    #[must_use]
    pub fn describe(self, level: Level) -> &'static str {
        with_kind!(Position::empty(self, Mark::X), kind => kind.describe(level))
    }
}
