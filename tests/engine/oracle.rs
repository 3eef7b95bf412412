//! The game once more, as plainly as possible: arrays, no pruning, no code shared with the engine.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

pub const LINES: [[u8; 3]; 8] =
    [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub cells: [u8; 9],
    pub turn: u8,
}

/// A move's score, the plies to the end, and its win rate against a random opponent.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub score: i8,
    pub plies: u8,
    pub win_rate: f64,
}

thread_local! {
    static VALUES: RefCell<HashMap<(State, u8), Value>> = RefCell::default();
}

impl State {
    pub fn text(self) -> String {
        String::from_utf8(self.cells.to_vec()).unwrap()
    }

    pub fn at(self, cell: u8) -> u8 {
        self.cells[usize::from(cell - 1)]
    }

    pub fn lines_of(self, mark: u8) -> Vec<[u8; 3]> {
        let is_held = |line: &[u8; 3]| line.iter().all(|&cell| self.at(cell) == mark);
        let mut lines: Vec<_> = LINES.into_iter().filter(is_held).collect();
        lines.sort_unstable();
        lines
    }

    pub fn winner(self) -> Option<u8> {
        [b'X', b'O'].into_iter().find(|&mark| !self.lines_of(mark).is_empty())
    }

    pub fn free(self) -> Vec<u8> {
        (1..=9).filter(|&cell| self.at(cell) == b'.').collect()
    }

    pub fn moves(self) -> Vec<u8> {
        if self.winner().is_some() { Vec::new() } else { self.free() }
    }

    pub fn pass(self) -> Self {
        let turn = if self.turn == b'X' { b'O' } else { b'X' };
        Self { turn, ..self }
    }

    pub fn play(mut self, cell: u8) -> Self {
        self.cells[usize::from(cell - 1)] = self.turn;
        self.pass()
    }

    pub fn wins(self) -> Vec<u8> {
        let wins = |&cell: &u8| !self.play(cell).lines_of(self.turn).is_empty();
        self.free().into_iter().filter(wins).collect()
    }

    pub fn forks(self) -> Vec<u8> {
        let forks = |&cell: &u8| {
            self.play(cell).pass().wins().len() >= 2 && self.play(cell).wins().is_empty()
        };
        self.free().into_iter().filter(forks).collect()
    }

    pub fn value(self, cell: u8) -> Value {
        if let Some(known) = VALUES.with_borrow(|values| values.get(&(self, cell)).copied()) {
            return known;
        }
        let next = self.play(cell);
        let (sign, plies) = match next.ranked().first() {
            Some(&reply) => (-next.value(reply).score.signum(), next.value(reply).plies + 1),
            None => (i8::from(next.winner().is_some()), 1),
        };
        let value = Value {
            score: sign * (10 - plies.cast_signed()),
            plies,
            win_rate: next.waiting_sides_win_rate(),
        };
        VALUES.with_borrow_mut(|values| values.insert((self, cell), value));
        value
    }

    fn waiting_sides_win_rate(self) -> f64 {
        if self.winner().is_some() {
            return 1.0;
        }
        let choices = f64::from(u8::try_from(self.moves().len()).unwrap());
        let after = |reply| {
            let next = self.play(reply);
            next.ranked().first().map_or(0.0, |&best| next.value(best).win_rate)
        };
        self.moves().into_iter().map(|reply| after(reply) / choices).fold(0.0, |a, b| a + b)
    }

    /// What `perfect` compares, with float noise rounded away.
    pub fn merit(self, cell: u8) -> (i8, String) {
        let value = self.value(cell);
        (value.score, format!("{:.9}", value.win_rate))
    }

    /// The legal moves, best first.
    pub fn ranked(self) -> Vec<u8> {
        let mut moves = self.moves();
        moves.sort_by_cached_key(|&cell| std::cmp::Reverse(self.merit(cell)));
        moves
    }
}

/// All 19,683 arrangements of marks.
pub fn all_boards() -> impl Iterator<Item = [u8; 9]> {
    (0..19_683).map(|mut code: usize| {
        std::array::from_fn(|_| {
            let digit = code % 3;
            code /= 3;
            b".XO"[digit]
        })
    })
}

pub fn reachable_from(start: State) -> BTreeSet<State> {
    let mut seen = BTreeSet::new();
    let mut pending = vec![start];
    while let Some(state) = pending.pop() {
        if seen.insert(state) {
            pending.extend(state.moves().into_iter().map(|cell| state.play(cell)));
        }
    }
    seen
}

pub fn empty(turn: u8) -> State {
    State { cells: [b'.'; 9], turn }
}

/// Every state of every game, whoever starts.
pub fn reachable() -> BTreeSet<State> {
    &reachable_from(empty(b'X')) | &reachable_from(empty(b'O'))
}
