//! The rules, on a bitboard for each small board and side.

use std::cmp::Ordering;

use super::places::{self, ALL, LINES, Places, Square, completions, contains, has_line};
use crate::engine::bits::Bits;
use crate::engine::mark::Mark;
use crate::engine::notation::ParsePositionError;
use crate::engine::rules::{BadNextBoard, Ending, ImpossiblePosition, Marks, State, next_mover};
use crate::engine::variant::Tiebreak;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::engine) struct Ultimate {
    pub tiebreak: Tiebreak,
    pub next: Mark,
    /// The cells of X and of O in each small board.
    pub held: [[Places; 2]; 9],
    /// The small boards that X has taken, and those that O has.
    pub taken: [Places; 2],
    /// The small boards that are neither taken nor full.
    pub open: Places,
    /// The open small board that the side to move has been sent to. Without one it may choose.
    pub target: Option<u8>,
    /// The free cells of the open small boards.
    pub cells_left: u8,
}

impl Ultimate {
    pub const fn empty(tiebreak: Tiebreak, first: Mark) -> Self {
        Self {
            tiebreak,
            next: first,
            held: [[0; 2]; 9],
            taken: [0; 2],
            open: ALL,
            target: None,
            cells_left: 81,
        }
    }

    pub fn new(tiebreak: Tiebreak, marks: Marks, state: State) -> Result<Self, ParsePositionError> {
        let mut board = Self::empty(tiebreak, Mark::X);
        for mark in Mark::BOTH {
            for square in marks.of(mark).map(Square::of_cell) {
                board.held[usize::from(square.small_board())][mark as usize] |= 1 << square.place();
                board.cells_left -= 1;
            }
        }
        (0..9).for_each(|small_board| board.close_if_over(small_board));

        let counts = Mark::BOTH.map(|mark| marks.of(mark).size());
        board.next = next_mover(counts, board.taken.map(has_line), board.open == 0, state.turn)?;
        if let Some(shared) = places::each(board.taken[0] & board.taken[1]).next() {
            return Err(ImpossiblePosition::SharedSmallBoard(shared + 1).into());
        }
        let last = board.taken[board.next.opponent() as usize];
        if has_line(last) && places::each(last).all(|place| has_line(last ^ 1 << place)) {
            return Err(ImpossiblePosition::WonTwice(board.next.opponent()).into());
        }
        match state.next_board {
            Some(10..) => return Err(BadNextBoard::OutOfRange.into()),
            Some(number @ 1..) if board.ending().is_none() => board.send_to(number - 1),
            None if board.ending().is_none() && marks != Marks::EMPTY => {
                return Err(BadNextBoard::Missing.into());
            }
            _ => {}
        }
        Ok(board)
    }

    pub fn marks(&self) -> Marks {
        let [x, o] = [0, 1].map(|side| {
            let squares = (0..9).zip(self.held).flat_map(|(small_board, held)| {
                places::each(held[side]).map(move |place| Square::new(small_board, place))
            });
            squares.map(Square::cell).collect::<Bits>()
        });
        Marks { x, o }
    }

    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        let last = self.next.opponent();
        if has_line(self.taken[last as usize]) {
            return Some(Ending::Won(last));
        }
        (self.open == 0).then(|| {
            let [x, o] = self.taken.map(places::count);
            match (self.tiebreak, x.cmp(&o)) {
                (Tiebreak::Majority, Ordering::Greater) => Ending::Won(Mark::X),
                (Tiebreak::Majority, Ordering::Less) => Ending::Won(Mark::O),
                _ => Ending::Draw,
            }
        })
    }

    /// The lines of small boards that ended the game.
    pub fn lines(&self) -> impl Iterator<Item = Places> {
        let taken = self.taken[self.next.opponent() as usize];
        LINES.into_iter().filter(move |line| line & !taken == 0)
    }

    /// The small boards that the side to move may play in.
    #[inline]
    pub fn playable(&self) -> Places {
        self.target.map_or(self.open, |target| 1 << target)
    }

    #[inline]
    pub fn free_places(&self, small_board: u8) -> Places {
        let [x, o] = self.held[usize::from(small_board)];
        ALL ^ (x | o)
    }

    /// The legal moves of an unfinished position.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Square> + Clone {
        places::each(self.playable()).flat_map(|small_board| {
            places::each(self.free_places(small_board))
                .map(move |place| Square::new(small_board, place))
        })
    }

    /// The places at which the side to move would take `small_board`.
    #[inline]
    pub fn takers(&self, small_board: u8) -> Places {
        completions(self.held[usize::from(small_board)][self.next as usize])
            & self.free_places(small_board)
    }

    #[inline]
    pub fn takes(&self, square: Square) -> bool {
        contains(self.takers(square.small_board()), square.place())
    }

    /// A legal move that completes a line of small boards.
    #[inline]
    pub fn completing_move(&self) -> Option<Square> {
        let deciding = completions(self.taken[self.next as usize]) & self.playable();
        places::each(deciding).find_map(|small_board| {
            Some(Square::new(small_board, places::each(self.takers(small_board)).next()?))
        })
    }

    /// The cells of the moves that win at once, by a line or by the tiebreak.
    pub fn winning_moves(&self) -> Bits {
        let wins = |&square: &Square| self.play(square).ending() == Some(Ending::Won(self.next));
        self.moves().filter(wins).map(Square::cell).collect()
    }

    /// Whether there are any [`winning_moves`](Self::winning_moves).
    pub fn can_win(&self) -> bool {
        // Only the last open small board can end the game without a line.
        self.completing_move().is_some()
            || self.open.is_power_of_two() && !self.winning_moves().is_empty()
    }

    /// For a move that is known to be legal.
    pub fn play(mut self, square: Square) -> Self {
        self.play_in_place(square);
        self
    }

    #[inline]
    pub fn play_in_place(&mut self, square: Square) {
        self.held[usize::from(square.small_board())][self.next as usize] |= 1 << square.place();
        self.cells_left -= 1;
        self.close_if_over(square.small_board());
        self.send_to(square.place());
        self.next = self.next.opponent();
    }

    #[inline]
    fn close_if_over(&mut self, small_board: u8) {
        let (lines, free) =
            (self.held[usize::from(small_board)].map(has_line), self.free_places(small_board));
        if lines != [false; 2] || free == 0 {
            self.open ^= 1 << small_board;
            self.cells_left -= places::count(free);
            for (taken, has_line) in self.taken.iter_mut().zip(lines) {
                *taken |= Places::from(has_line) << small_board;
            }
        }
    }

    #[inline]
    fn send_to(&mut self, small_board: u8) {
        self.target = contains(self.open, small_board).then_some(small_board);
    }
}
