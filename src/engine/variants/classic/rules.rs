//! The rules on 3×3, and the tactics that need no search.

use crate::engine::board::{Cell, CellSet, Ending, Goal, Mark, Marks, Parameters};
use crate::engine::board::{PositionError, Rules, Variant, infer_mover};
use crate::engine::variants::places::Places;

/// A position of the classic game or of misère.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    /// The places of the mover. Play does not depend on which mark that is.
    pub own: Places,
    pub theirs: Places,
    pub mover: Mark,
    pub goal: Goal,
}

pub const fn cell_of(place: u8) -> Cell {
    Cell::from_index(place as u16)
}

pub const fn place_of(cell: Cell) -> u8 {
    cell.index().to_le_bytes()[0]
}

pub fn cells_of(places: Places) -> CellSet {
    // A cell's bit is its number, which is one more than its place.
    let mut words = CellSet::EMPTY.words();
    words[0] = u64::from(places.bits()) << 1;
    CellSet::from_words(words)
}

impl Classic {
    pub const fn empty(goal: Goal, first: Mark) -> Self {
        Self { own: Places::EMPTY, theirs: Places::EMPTY, mover: first, goal }
    }

    pub fn new(goal: Goal, marks: Marks, turn: Option<Mark>) -> Result<Self, PositionError> {
        let [x, o] = Mark::BOTH.map(|mark| marks.of(mark).map(place_of).collect::<Places>());
        // Five marks cannot make two lines that share no cell, so one move can explain any win.
        let lines = [x.has_line(), o.has_line()];
        let mover = infer_mover(marks.counts(), lines, x | o == Places::ALL, turn)?;
        let (own, theirs) = if mover == Mark::X { (x, o) } else { (o, x) };
        Ok(Self { own, theirs, mover, goal })
    }

    pub fn places_of(self, mark: Mark) -> Places {
        if mark == self.mover { self.own } else { self.theirs }
    }

    pub fn free(self) -> Places {
        !(self.own | self.theirs)
    }

    pub const fn faces_a_line(self) -> bool {
        self.theirs.has_line()
    }

    /// The free places, or none once the game is over.
    pub fn moves(self) -> Places {
        if self.faces_a_line() { Places::EMPTY } else { self.free() }
    }

    /// The position after the mover takes the free `place`.
    pub const fn play(self, place: u8) -> Self {
        Self { own: self.own.with(place), ..self }.passed()
    }

    /// The same marks with the opponent to move.
    pub const fn passed(self) -> Self {
        Self { own: self.theirs, theirs: self.own, mover: self.mover.opponent(), ..self }
    }

    /// The places on which the mover completes a line.
    pub fn wins(self) -> Places {
        self.own.completions() & self.free()
    }

    /// The free places that complete no line of the mover's.
    pub fn harmless(self) -> Places {
        self.free() - self.wins()
    }

    /// The places on which the opponent would complete a line.
    pub fn blocks(self) -> Places {
        self.passed().wins()
    }

    /// The places that leave the mover two or more places to win on, and the opponent none.
    pub fn forks(self) -> Places {
        let is_fork = |&place: &u8| {
            let reply = self.play(place);
            reply.blocks().size() >= 2 && reply.wins().is_empty()
        };
        self.free().filter(is_fork).collect()
    }

    /// Whether `place` lies in a line with one more of the mover's places and a free one.
    pub fn makes_threat(self, place: u8) -> bool {
        let thirds = |other| Places::only(place).with(other).completions();
        self.own.into_iter().any(|other| !(thirds(other) & self.free()).is_empty())
    }
}

impl Rules for Classic {
    fn variant(&self) -> Variant {
        Variant(Parameters::Classic(self.goal))
    }

    fn marks(&self) -> Marks {
        Marks { x: cells_of(self.places_of(Mark::X)), o: cells_of(self.places_of(Mark::O)) }
    }

    fn mover(&self) -> Mark {
        self.mover
    }

    fn ending(&self) -> Option<Ending> {
        match (self.faces_a_line(), self.goal) {
            (true, Goal::MakeLine) => Some(Ending::Won(self.mover.opponent())),
            (true, Goal::AvoidLine) => Some(Ending::Won(self.mover)),
            (false, _) => self.free().is_empty().then_some(Ending::Draw),
        }
    }

    fn winning_lines(&self) -> Vec<Vec<Cell>> {
        self.theirs.lines().map(|line| line.map(cell_of).collect()).collect()
    }

    fn legal_moves(&self) -> CellSet {
        self.free_cells()
    }

    fn after(&self, cell: Cell) -> Self {
        self.play(place_of(cell))
    }

    fn free_cells(&self) -> CellSet {
        cells_of(self.free())
    }
}
