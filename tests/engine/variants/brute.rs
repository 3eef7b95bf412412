//! Any variant once more, as plainly as possible: a text, no pruning, no code shared with the engine.

use std::collections::HashMap;

use tictactoe::engine::{Cell, Mark, Outcome, Position, Variant};

/// For the mover: 1, 0 or -1, and the plies to the end.
pub type Worth = (i8, u8);

pub fn worth(outcome: Outcome, plies: u8) -> Worth {
    (i8::from(outcome == Outcome::Win) - i8::from(outcome == Outcome::Loss), plies)
}

/// Higher for a quicker win or a slower loss.
pub fn merit((sign, plies): Worth) -> i32 {
    i32::from(sign) * (1000 - i32::from(plies))
}

pub struct Brute {
    variant: Variant,
    /// The indexes of every place for a line.
    places: Vec<Vec<usize>>,
    known: HashMap<(Vec<u8>, u8), Worth>,
}

impl Brute {
    pub fn new(variant: Variant) -> Self {
        let [rows, cols, k] = [variant.rows(), variant.cols(), variant.in_a_row()].map(i32::from);
        let mut places = Vec::new();
        for first in 0..rows * cols {
            for (down, right) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
                let place: Vec<usize> = (0..k)
                    .map(|step| (first / cols + step * down, first % cols + step * right))
                    .filter(|(row, col)| (0..rows).contains(row) && (0..cols).contains(col))
                    .map(|(row, col)| usize::try_from(row * cols + col).unwrap())
                    .collect();
                places.extend((place.len() == usize::from(variant.in_a_row())).then_some(place));
            }
        }
        Self { variant, places, known: HashMap::new() }
    }

    pub fn has_line(&self, board: &[u8], mark: u8) -> bool {
        self.places.iter().any(|place| place.iter().all(|&index| board[index] == mark))
    }

    /// The free cells on which `mark` would have a line.
    pub fn winning_cells(&self, board: &[u8], mark: u8) -> Vec<Cell> {
        let wins = |index| board[index] == b'.' && self.has_line(&with(board, index, mark), mark);
        self.variant.cells().filter(|cell| wins(cell.index())).collect()
    }

    pub fn of_move(&mut self, position: &Position, cell: Cell) -> Worth {
        let (board, mark) = text(position);
        self.after(&board, cell.index(), mark)
    }

    fn after(&mut self, board: &[u8], index: usize, mark: u8) -> Worth {
        let key = (with(board, index, mark), mark);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let board = &key.0;
        let found = if self.has_line(board, mark) {
            (if self.variant.is_misere() { -1 } else { 1 }, 1)
        } else {
            let free = (0..board.len()).filter(|&reply| board[reply] == b'.');
            let replies = free.map(|reply| self.after(board, reply, other(mark)));
            replies.max_by_key(|&it| merit(it)).map_or((0, 1), |(sign, plies)| (-sign, plies + 1))
        };
        self.known.insert(key, found);
        found
    }

    pub fn reason(&self, position: &Position, cell: Cell) -> &'static str {
        let (board, mark) = text(position);
        let wins = self.winning_cells(&board, mark);
        if self.variant.is_misere() {
            return if wins.contains(&cell) { "own_line" } else { "quiet" };
        }
        let next = with(&board, cell.index(), mark);
        let threats = self.winning_cells(&next, mark);
        let reasons = [
            ("win", wins.contains(&cell)),
            ("block", self.winning_cells(&board, other(mark)).contains(&cell)),
            ("fork", threats.len() >= 2 && self.winning_cells(&next, other(mark)).is_empty()),
            ("threat", threats.iter().any(|threat| !wins.contains(threat))),
        ];
        reasons.into_iter().find(|&(_, applies)| applies).map_or("quiet", |(name, _)| name)
    }
}

/// A position with up to 32 free cells, which are bits here so that thousands can be played out.
pub struct Endgame {
    cells: Vec<Cell>,
    /// The cells that each open line lacks, for the side to move and for the other.
    lines: [Vec<u32>; 2],
    known: HashMap<([u32; 2], u8), bool>,
}

impl Endgame {
    pub fn of(position: &Position) -> Self {
        let ((board, mark), cells) = (text(position), position.legal_moves().collect::<Vec<_>>());
        let bit = |index: &usize| {
            cells.iter().position(|&cell| cell.index() == *index).map_or(0, |bit| 1 << bit)
        };
        let places = Brute::new(position.variant()).places;
        let lines = [other(mark), mark].map(|blocker| {
            let open =
                places.iter().filter(|place| place.iter().all(|&index| board[index] != blocker));
            open.map(|place| place.iter().map(bit).sum()).collect()
        });
        Self { cells, lines, known: HashMap::new() }
    }

    /// Whether the move `cell` wins, or else loses, within `plies` whatever the loser does.
    pub fn decides(&mut self, cell: Cell, is_win: bool, plies: u8) -> bool {
        let bit = self.cells.iter().position(|&free| free == cell).unwrap();
        self.is_won([1 << bit, 0], usize::from(!is_win), plies - 1)
    }

    /// Whether `winner` can force a line within `plies`, once each side has taken `held`.
    fn is_won(&mut self, held: [u32; 2], winner: usize, plies: u8) -> bool {
        let mover = (held[0] | held[1]).count_ones() as usize % 2;
        if self.lines[1 - mover].iter().any(|line| line & !held[1 - mover] == 0) {
            return winner != mover;
        }
        let moves_left = u32::from(plies + u8::from(mover == winner)) / 2;
        let is_in_reach = |line: &u32| {
            line & held[1 - winner] == 0 && (line & !held[winner]).count_ones() <= moves_left
        };
        if !self.lines[winner].iter().any(is_in_reach) {
            return false;
        }
        // The plies' parity tells the winner, so the key need not.
        if let Some(&known) = self.known.get(&(held, plies)) {
            return known;
        }
        let mut free = (0..self.cells.len()).filter(|bit| (held[0] | held[1]) >> bit & 1 == 0);
        let wins_after = |bit: usize| {
            let mut next = held;
            next[mover] |= 1 << bit;
            self.is_won(next, winner, plies - 1)
        };
        let found = if mover == winner { free.any(wins_after) } else { free.all(wins_after) };
        self.known.insert((held, plies), found);
        found
    }
}

/// The board, and the mark to move.
pub fn text(position: &Position) -> (Vec<u8>, u8) {
    (position.to_string().into_bytes(), position.turn().unwrap().name().as_bytes()[0])
}

pub fn other(mark: u8) -> u8 {
    b'X' + b'O' - mark
}

pub fn with(board: &[u8], index: usize, mark: u8) -> Vec<u8> {
    let mut next = board.to_vec();
    next[index] = mark;
    next
}

/// Every position of every game that X starts.
pub fn reachable(variant: Variant) -> Vec<Position> {
    let mut all = vec![Position::empty(variant, Mark::X)];
    let mut seen = std::collections::HashSet::new();
    let mut next = 0;
    while let Some(&position) = all.get(next) {
        let children = position.legal_moves().map(|cell| position.play(cell).unwrap());
        all.extend(children.filter(|&child| seen.insert(child)));
        next += 1;
    }
    all
}
