//! A position of any variant. This is where each kind of board is listed.

use std::fmt;

use super::classic::{Classic, GameTree, Odds, TraceNode};
use super::kind::Kind;
use super::mnk::Grid;
use super::ultimate::Ultimate;
use crate::engine::board::{Ban, Cell, Ending, IllegalMove, Level, Mark, Marks, Parameters};
use crate::engine::board::{PositionError, Rules, ToMove, Variant};

/// The marks on the board of some [`Variant`], with the side to move.
///
/// It displays as its cells in reading order: `X`, `O` or `.`. A classic board parses from that and
/// from the other forms that people write. For any other variant, use [`parse`](Self::parse).
///
/// ```
/// use tictactoe::engine::{Cell, Ending, Mark, Position};
///
/// let position: Position = "X X . / O O . / . . .".parse()?;
/// assert_eq!(position.turn(), Some(Mark::X));
/// let end = position.play(Cell::new(3).unwrap())?;
/// assert_eq!(end.ending(), Some(Ending::Won(Mark::X)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The numbers of its marks and its lines are always those of a real game. That does not prove that
/// legal moves can reach it in renju or in ultimate.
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
            AnyKind::Classic($kind) => $body,
            AnyKind::Mnk($kind) => $body,
            AnyKind::Ultimate($kind) => $body,
        }
    };
}
pub(super) use with_kind;

impl Position {
    /// The empty board, with `first` to move.
    #[must_use]
    pub const fn empty(variant: Variant, first: Mark) -> Self {
        Self(match variant.0 {
            Parameters::Classic(goal) => AnyKind::Classic(Classic::empty(goal, first)),
            Parameters::Mnk { .. } => AnyKind::Mnk(Grid::empty(variant, first)),
            Parameters::Ultimate(tiebreak) => AnyKind::Ultimate(Ultimate::empty(tiebreak, first)),
        })
    }

    /// The position that has `mark_on(cell)` on each cell.
    ///
    /// ```
    /// use tictactoe::engine::{Mark, Position, Variant};
    ///
    /// let cells = [Some(Mark::X), None, None, None, Some(Mark::O), None, None, None, None];
    /// let position = Position::from_marks(Variant::CLASSIC, |cell| cells[cell.index()], Mark::O)?;
    /// assert_eq!(position.to_string(), "X...O....");
    /// # Ok::<(), tictactoe::engine::board::PositionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no game has such marks, or they contradict `to_move`.
    pub fn from_marks(
        variant: Variant,
        mut mark_on: impl FnMut(Cell) -> Option<Mark>,
        to_move: impl Into<ToMove>,
    ) -> Result<Self, PositionError> {
        let held = variant.cells().filter_map(|cell| Some((cell, mark_on(cell)?)));
        let marks = held.fold(Marks::EMPTY, |marks, (cell, mark)| marks.with(cell, mark));
        Self::new(variant, marks, to_move.into())
    }

    /// Stored games start from positions that are made here, so it must never become stricter.
    pub(in crate::engine) fn new(
        variant: Variant,
        marks: Marks,
        to_move: ToMove,
    ) -> Result<Self, PositionError> {
        Ok(Self(match variant.0 {
            Parameters::Ultimate(tiebreak) => {
                AnyKind::Ultimate(Ultimate::new(tiebreak, marks, to_move)?)
            }
            _ if to_move.next_board.is_some() => return Err(PositionError::NoSmallBoards),
            Parameters::Classic(goal) => AnyKind::Classic(Classic::new(goal, marks, to_move.turn)?),
            Parameters::Mnk { .. } => AnyKind::Mnk(Grid::new(variant, marks, to_move.turn)?),
        }))
    }

    /// The position after the side to move takes `cell`.
    ///
    /// # Errors
    ///
    /// If the cell is off the board, the game is over, the cell is taken, or the rules forbid it.
    pub fn play(&self, cell: Cell) -> Result<Self, IllegalMove> {
        if cell.number() > self.variant().cell_count() {
            return Err(IllegalMove::OffBoard(cell));
        }
        self.turn().ok_or(IllegalMove::GameOver)?;
        with_kind!(self, kind => kind.check_move(cell))?;
        Ok(self.after(cell))
    }

    /// The position after a move that is known to be legal.
    pub(super) fn after(&self, cell: Cell) -> Self {
        Self(match &self.0 {
            AnyKind::Classic(kind) => AnyKind::Classic(kind.after(cell)),
            AnyKind::Mnk(kind) => AnyKind::Mnk(kind.after(cell)),
            AnyKind::Ultimate(kind) => AnyKind::Ultimate(kind.after(cell)),
        })
    }

    /// The rules that it is played by.
    #[must_use]
    pub fn variant(&self) -> Variant {
        with_kind!(self, kind => kind.variant())
    }

    /// The mark on `cell`, if any.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        self.marks().get(cell)
    }

    pub(in crate::engine) fn marks(&self) -> Marks {
        with_kind!(self, kind => kind.marks())
    }

    /// The side to move, or `None` once the game is over.
    #[must_use]
    pub fn turn(&self) -> Option<Mark> {
        self.ending().is_none().then(|| self.mover())
    }

    /// The side that did not move last, also on a finished board.
    pub(in crate::engine) fn mover(&self) -> Mark {
        with_kind!(self, kind => kind.mover())
    }

    /// How the game ended, or `None` while it goes on. In misère the winner is the side with no line.
    #[must_use]
    pub fn ending(&self) -> Option<Ending> {
        with_kind!(self, kind => kind.ending())
    }

    /// The cells of each whole run that ended the game, in ascending order. In misère they are the
    /// loser's. In ultimate they are the centres of the small boards.
    #[must_use]
    pub fn winning_lines(&self) -> Vec<Vec<Cell>> {
        with_kind!(self, kind => kind.winning_lines())
    }

    /// The cells that the side to move may take, in ascending order, or none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.turn().map(|_| with_kind!(self, kind => kind.legal_moves())).unwrap_or_default()
    }

    /// In renju, the free cells that the side to move may not take, in ascending order, each with
    /// what it would make. White has none, and nor has anybody once the game is over.
    pub fn forbidden(&self) -> impl Iterator<Item = (Cell, Ban)> + use<> {
        let grid = if let AnyKind::Mnk(grid) = self.0 { Some(grid) } else { None };
        grid.filter(|grid| grid.ending().is_none()).into_iter().flat_map(|grid| grid.bans())
    }

    /// In ultimate, the small board that the side to move must play in: 1 to 9 in reading order, or 0
    /// for any that is open. There is none once the game is over.
    #[must_use]
    pub fn next_board(&self) -> Option<u8> {
        if let AnyKind::Ultimate(board) = &self.0 { board.next_board() } else { None }
    }

    /// In ultimate, a character for each small board: `X` or `O` if it is taken, `-` if it is full
    /// with no line, and `.` if it is open.
    #[must_use]
    pub fn small_boards(&self) -> Option<String> {
        if let AnyKind::Ultimate(board) = &self.0 { Some(board.small_boards()) } else { None }
    }
}

/// What only a 3×3 board is small enough for. Each method gives `None` on any other.
impl Position {
    /// The cells that `level` may play, in ascending order, each with its chance over all seeds.
    #[must_use]
    pub fn policy(&self, level: Level) -> Option<Vec<(Cell, f64)>> {
        Some(self.classic()?.policy(level))
    }

    /// The exact odds of the side to move if `mover` plays it against `opponent`. There are none if
    /// either level cannot play from here.
    ///
    /// ```
    /// use tictactoe::engine::{Level, Position};
    ///
    /// let odds = Position::default().odds(Level::Perfect, Level::Random).unwrap();
    /// assert_eq!((odds.win, odds.loss), (191.0 / 192.0, 0.0));
    /// ```
    #[must_use]
    pub fn odds(&self, mover: Level, opponent: Level) -> Option<Odds> {
        Odds::of(self.classic()?, [mover, opponent])
    }

    /// Counts the games and the positions from here on. From the empty board that takes milliseconds.
    ///
    /// ```
    /// let tree = tictactoe::engine::Position::default().game_tree().unwrap();
    /// assert_eq!(tree.games, 255_168);
    /// ```
    #[must_use]
    pub fn game_tree(&self) -> Option<GameTree> {
        self.classic().map(GameTree::of)
    }

    /// Solves the position by alpha-beta, and records the top `depth` plies of that search.
    #[must_use]
    pub fn trace(&self, depth: u8) -> Option<TraceNode> {
        Some(TraceNode::of(self.classic()?, depth))
    }

    /// The same for plain minimax, which skips nothing. From the empty board that takes milliseconds.
    #[must_use]
    pub fn trace_minimax(&self, depth: u8) -> Option<TraceNode> {
        Some(TraceNode::of_minimax(self.classic()?, depth))
    }

    const fn classic(&self) -> Option<Classic> {
        if let AnyKind::Classic(classic) = self.0 { Some(classic) } else { None }
    }
}

impl Default for Position {
    /// The empty board of the classic game, with X to move.
    fn default() -> Self {
        Self::empty(Variant::CLASSIC, Mark::X)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.marks().text(self.variant()))
    }
}

impl Variant {
    /// The levels that play it, from weakest to strongest. In the classic game, [`Level::Corner`]
    /// comes last.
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
