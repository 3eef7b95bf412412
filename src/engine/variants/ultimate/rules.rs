//! The rules, on a set of places for each small board and side.

use std::cmp::Ordering;

use crate::engine::board::{Cell, CellSet, Ending, IllegalMove, Mark, Marks, Parameters};
use crate::engine::board::{PositionError, Rules, Tiebreak, ToMove, Variant, infer_mover};
use crate::engine::variants::places::Places;

const CENTRE: u8 = 4;

/// A cell as the search numbers it: 16 × its small board + its place there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Square(pub u8);

impl Square {
    pub const fn new(small_board: u8, place: u8) -> Self {
        Self(16 * small_board + place)
    }

    pub const fn of_cell(cell: Cell) -> Self {
        let index = cell.index().to_le_bytes()[0];
        let (row, col) = (index / 9, index % 9);
        Self::new(row / 3 * 3 + col / 3, row % 3 * 3 + col % 3)
    }

    pub const fn cell(self) -> Cell {
        let (small_board, place) = (self.small_board(), self.place());
        let (row, col) = (small_board / 3 * 3 + place / 3, small_board % 3 * 3 + place % 3);
        Cell::from_index((9 * row + col) as u16)
    }

    pub const fn small_board(self) -> u8 {
        self.0 / 16
    }

    pub const fn place(self) -> u8 {
        self.0 % 16
    }
}

/// A position of ultimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ultimate {
    pub tiebreak: Tiebreak,
    /// The side that did not move last.
    pub mover: Mark,
    /// The places of X and of O in each small board.
    pub held: [[Places; 2]; 9],
    /// The small boards that X has taken, and those that O has.
    pub taken: [Places; 2],
    /// The small boards that are neither taken nor full.
    pub open: Places,
    /// The open small board that the side to move has been sent to. Without one it may choose.
    pub target: Option<u8>,
    /// How many free cells the open small boards have.
    pub cells_left: u8,
}

impl Ultimate {
    pub const fn empty(tiebreak: Tiebreak, first: Mark) -> Self {
        Self {
            tiebreak,
            mover: first,
            held: [[Places::EMPTY; 2]; 9],
            taken: [Places::EMPTY; 2],
            open: Places::ALL,
            target: None,
            cells_left: 81,
        }
    }

    pub fn new(tiebreak: Tiebreak, marks: Marks, to_move: ToMove) -> Result<Self, PositionError> {
        let mut board = Self::empty(tiebreak, Mark::X);
        for mark in Mark::BOTH {
            marks.of(mark).for_each(|cell| board.put(Square::of_cell(cell), mark));
        }
        (0..9).for_each(|small_board| board.close_if_over(small_board));

        let lines = board.taken.map(Places::has_line);
        board.mover = infer_mover(marks.counts(), lines, board.open.is_empty(), to_move.turn)?;
        if let Some(shared) = (board.taken[0] & board.taken[1]).first() {
            return Err(PositionError::SharedSmallBoard(shared + 1));
        }
        let last = board.taken[board.mover.opponent() as usize];
        if last.has_line() && last.into_iter().all(|place| last.without(place).has_line()) {
            return Err(PositionError::WonTwice(board.mover.opponent()));
        }
        match to_move.next_board {
            Some(10..) => return Err(PositionError::NextBoardOutOfRange),
            Some(number @ 1..) if board.ending().is_none() => board.send_to(number - 1),
            None if board.ending().is_none() && marks != Marks::EMPTY => {
                return Err(PositionError::NextBoardMissing);
            }
            _ => {}
        }
        Ok(board)
    }

    /// The small board to play in, from 1, or 0 for any. There is none once the game is over.
    pub fn next_board(&self) -> Option<u8> {
        self.ending().is_none().then(|| self.target.map_or(0, |target| target + 1))
    }

    /// A character for each small board: the mark that has taken it, `-` if it is full, or `.` if it
    /// is open.
    pub fn small_boards(&self) -> String {
        let symbol = |small_board| match self.taken.map(|taken| taken.contains(small_board)) {
            [true, _] => 'X',
            [_, true] => 'O',
            _ if self.open.contains(small_board) => '.',
            _ => '-',
        };
        (0..9).map(symbol).collect()
    }

    /// The lines of small boards that ended the game.
    pub fn lines(&self) -> impl Iterator<Item = Places> {
        self.taken[self.mover.opponent() as usize].lines()
    }

    /// The small boards that the side to move may play in.
    #[inline]
    pub fn playable(&self) -> Places {
        self.target.map_or(self.open, Places::only)
    }

    #[inline]
    pub fn free_places(&self, small_board: u8) -> Places {
        let [x, o] = self.held[usize::from(small_board)];
        !(x | o)
    }

    /// The legal moves. The game must not be over.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Square> + Clone {
        self.playable().flat_map(|small_board| {
            self.free_places(small_board).map(move |place| Square::new(small_board, place))
        })
    }

    /// Whether `square` is among the [`moves`](Self::moves).
    pub fn allows(&self, square: Square) -> bool {
        self.playable().contains(square.small_board())
            && self.free_places(square.small_board()).contains(square.place())
    }

    /// The places at which the side to move would take `small_board`.
    #[inline]
    pub fn takers(&self, small_board: u8) -> Places {
        self.held[usize::from(small_board)][self.mover as usize].completions()
            & self.free_places(small_board)
    }

    #[inline]
    pub fn takes(&self, square: Square) -> bool {
        self.takers(square.small_board()).contains(square.place())
    }

    /// A legal move that completes a line of small boards.
    #[inline]
    pub fn completing_move(&self) -> Option<Square> {
        let mut deciding = self.taken[self.mover as usize].completions() & self.playable();
        deciding.find_map(|small_board| {
            Some(Square::new(small_board, self.takers(small_board).first()?))
        })
    }

    /// The cells of the moves that win at once, by a line or by the tiebreak.
    pub fn winning_moves(&self) -> CellSet {
        let wins = |&square: &Square| self.play(square).ending() == Some(Ending::Won(self.mover));
        self.moves().filter(wins).map(Square::cell).collect()
    }

    /// Whether there are any [`winning_moves`](Self::winning_moves).
    pub fn can_win(&self) -> bool {
        // Only the last open small board can end the game without a line.
        self.completing_move().is_some()
            || self.open.size() == 1 && !self.winning_moves().is_empty()
    }

    /// The position after a move that is known to be legal.
    pub fn play(mut self, square: Square) -> Self {
        self.play_in_place(square);
        self
    }

    #[inline]
    pub fn play_in_place(&mut self, square: Square) {
        self.put(square, self.mover);
        self.close_if_over(square.small_board());
        self.send_to(square.place());
        self.mover = self.mover.opponent();
    }

    #[inline]
    fn put(&mut self, square: Square, mark: Mark) {
        let held = &mut self.held[usize::from(square.small_board())][mark as usize];
        *held = held.with(square.place());
        self.cells_left -= 1;
    }

    #[inline]
    fn close_if_over(&mut self, small_board: u8) {
        let lines = self.held[usize::from(small_board)].map(Places::has_line);
        let free = self.free_places(small_board);
        if lines != [false; 2] || free.is_empty() {
            self.open = self.open.without(small_board);
            self.cells_left -= free.size();
            for (taken, has_line) in self.taken.iter_mut().zip(lines) {
                *taken = if has_line { taken.with(small_board) } else { *taken };
            }
        }
    }

    #[inline]
    fn send_to(&mut self, small_board: u8) {
        self.target = self.open.contains(small_board).then_some(small_board);
    }
}

impl Rules for Ultimate {
    fn variant(&self) -> Variant {
        Variant(Parameters::Ultimate(self.tiebreak))
    }

    fn marks(&self) -> Marks {
        let [x, o] = [0, 1].map(|side| {
            let squares = (0..9).zip(self.held).flat_map(|(small_board, held)| {
                held[side].map(move |place| Square::new(small_board, place))
            });
            squares.map(Square::cell).collect()
        });
        Marks { x, o }
    }

    fn mover(&self) -> Mark {
        self.mover
    }

    #[inline]
    fn ending(&self) -> Option<Ending> {
        let last = self.mover.opponent();
        if self.taken[last as usize].has_line() {
            return Some(Ending::Won(last));
        }
        self.open.is_empty().then(|| {
            let [x, o] = self.taken.map(Places::size);
            match (self.tiebreak, x.cmp(&o)) {
                (Tiebreak::Majority, Ordering::Greater) => Ending::Won(Mark::X),
                (Tiebreak::Majority, Ordering::Less) => Ending::Won(Mark::O),
                _ => Ending::Draw,
            }
        })
    }

    fn winning_lines(&self) -> Vec<Vec<Cell>> {
        let centre = |small_board| Square::new(small_board, CENTRE).cell();
        self.lines().map(|line| line.map(centre).collect()).collect()
    }

    fn legal_moves(&self) -> CellSet {
        self.moves().map(Square::cell).collect()
    }

    fn after(&self, cell: Cell) -> Self {
        self.play(Square::of_cell(cell))
    }

    fn check_move(&self, cell: Cell) -> Result<(), IllegalMove> {
        match self.target {
            _ if self.allows(Square::of_cell(cell)) => Ok(()),
            _ if !self.free_cells().contains(cell) => Err(IllegalMove::Occupied(cell)),
            Some(target) => Err(IllegalMove::WrongSmallBoard { cell, required: target + 1 }),
            None => Err(IllegalMove::ClosedSmallBoard(cell)),
        }
    }
}
