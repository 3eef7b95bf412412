//! The stones as a manager names them: `x,y`, counted from 0 at the top left.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tictactoe::engine::{Cell, Mark, Position, Variant};

use super::Complaint;

const SIDES: RangeInclusive<u8> = 5..=Variant::MAX_SIDE;
/// The counts tell who is Black, so the engine can always have the same mark.
const OWN: Mark = Mark::X;

/// A sum of 1 for exact five, 2 for a continuous game, 4 for renju and 8 for caro.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Rule(pub u64);

impl Rule {
    pub const UNREADABLE: Self = Self(u64::MAX);

    /// The variant, if it is one that has a board of its own. Renju has exact five in it.
    const fn fixed_variant(self) -> Option<Variant> {
        match self.0 {
            1 => Some(Variant::GOMOKU_EXACT),
            4 | 5 => Some(Variant::RENJU),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Goban {
    /// Its size with the rule 0. The rule itself may come later.
    freestyle: Variant,
    stones: BTreeMap<Cell, Mark>,
}

impl Goban {
    /// `dimensions` is the side of a square, or the width and the height.
    pub fn new(dimensions: &str) -> Result<Self, Complaint> {
        let side = |text: &str| text.parse().ok().filter(|side| SIDES.contains(side));
        let sides = dimensions.split([',', ' ', '\t']).filter(|text| !text.is_empty()).map(side);
        let (cols, rows) = match sides.collect::<Option<Vec<_>>>().as_deref() {
            Some(&[side]) => (side, side),
            Some(&[cols, rows]) => (cols, rows),
            _ => return Err(format!("each side of the board must be 5 to {}", SIDES.end())),
        };
        let freestyle = Variant::new(rows, cols, 5).map_err(|fault| fault.to_string())?;
        Ok(Self { freestyle, stones: BTreeMap::new() })
    }

    /// Each of `stones` is `x,y,1` for the engine's own, or `x,y,2`.
    pub fn with_only(&self, stones: &[String]) -> Result<Self, Complaint> {
        stones.iter().try_fold(self.emptied_for(stones)?, |board, stone| {
            match stone.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => board.with(point, OWN),
                Some((point, "2")) => board.with(point, OWN.opponent()),
                _ => Err(format!("{stone:?} is neither x,y,1 nor x,y,2")),
            }
        })
    }

    /// Only the `points` of a Swap2 opening, Black's first, with the engine as White.
    pub fn with_opening(&self, points: &[String]) -> Result<Self, Complaint> {
        let empty = self.emptied_for(points)?;
        if ![3, 5].contains(&points.len()) {
            return Err(format!("Swap2 has 0, 3 or 5 stones, and not {}", points.len()));
        }
        let mut stones = points.iter().zip([OWN.opponent(), OWN].into_iter().cycle());
        stones.try_fold(empty, |board, (point, mark)| board.with(point, mark))
    }

    /// With the engine as the other colour.
    pub fn swapped(mut self) -> Self {
        self.stones.values_mut().for_each(|mark| *mark = mark.opponent());
        self
    }

    pub fn with_theirs(&self, point: &str) -> Result<Self, Complaint> {
        self.clone().with(point, OWN.opponent())
    }

    pub fn without(&self, point: &str) -> Result<Self, Complaint> {
        let mut board = self.clone();
        board.stones.remove(&self.cell(point)?).ok_or_else(|| format!("{point} is empty"))?;
        Ok(board)
    }

    /// Plays the engine's own move.
    pub fn take(&mut self, cell: Cell) {
        self.stones.insert(cell, OWN);
    }

    pub fn name(&self, cell: Cell) -> String {
        let (row, col) = self.freestyle.row_and_col(cell);
        format!("{},{}", col - 1, row - 1)
    }

    pub fn free_cells(&self) -> usize {
        usize::from(self.freestyle.cell_count()) - self.stones.len()
    }

    pub fn check_size(&self, rule: Rule) -> Result<(), Complaint> {
        if rule.fixed_variant().is_some() && self.freestyle != Variant::GOMOKU {
            return Err(format!("rule {} needs a board of 15 by 15", rule.0));
        }
        Ok(())
    }

    /// The position under `rule`, with the engine to move.
    pub fn position(&self, rule: Rule) -> Result<Position, Complaint> {
        self.check_size(rule)?;
        let variant = rule.fixed_variant().or((rule.0 == 0).then_some(self.freestyle));
        let variant = variant.ok_or_else(|| match rule {
            Rule::UNREADABLE => "the rule is not a number; use 0, 1 or 4".to_owned(),
            Rule(number) => format!("rule {number} is not supported; use 0, 1 or 4"),
        })?;
        Position::from_marks(variant, |cell| self.stones.get(&cell).copied(), OWN)
            .map_err(|fault| format!("with the engine as {OWN}, {fault}"))
    }

    fn emptied_for(&self, lines: &[String]) -> Result<Self, Complaint> {
        let cells = self.freestyle.cell_count();
        if lines.len() > cells.into() {
            return Err(format!("there are more lines than the board's {cells} cells"));
        }
        Ok(Self { stones: BTreeMap::new(), ..*self })
    }

    fn with(mut self, point: &str, mark: Mark) -> Result<Self, Complaint> {
        match self.stones.insert(self.cell(point)?, mark) {
            Some(_) => Err(format!("{point} is taken")),
            None => Ok(self),
        }
    }

    fn cell(&self, point: &str) -> Result<Cell, Complaint> {
        let variant = self.freestyle;
        let cell =
            numbers(point).and_then(|[x, y]| variant.cell(y.checked_add(1)?, x.checked_add(1)?));
        cell.ok_or_else(|| {
            format!(
                "{point:?} is not on the board; use 0,0 to {},{}",
                variant.cols() - 1,
                variant.rows() - 1
            )
        })
    }
}

fn numbers(pair: &str) -> Option<[u8; 2]> {
    let (first, second) = pair.split_once(',')?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}
