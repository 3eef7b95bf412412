//! The stones as a manager names them: `x,y`, counted from 0 at the top left.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use tictactoe::engine::{Cell, Mark, Position, Variant};

use super::Complaint;

const SIDES: RangeInclusive<u8> = 5..=15;
/// The counts tell who is Black, so the engine can always have the same mark.
const OWN: Mark = Mark::X;

#[derive(Clone)]
pub struct Goban {
    /// Its size with the rule 0. The rule itself may come later.
    freestyle: Variant,
    stones: BTreeMap<Cell, Mark>,
}

impl Goban {
    /// `size` is the width and the height.
    pub fn new(size: &str) -> Result<Self, Complaint> {
        let sides = numbers(size).filter(|sides| sides.iter().all(|side| SIDES.contains(side)));
        let [cols, rows] = sides.ok_or("each side of the board must be 5 to 15")?;
        let freestyle = Variant::new(rows, cols, 5).map_err(|fault| fault.to_string())?;
        Ok(Self { freestyle, stones: BTreeMap::new() })
    }

    /// Each of `stones` is `x,y,1` for the engine's own, or `x,y,2`.
    pub fn with_only(&self, stones: &[String]) -> Result<Self, Complaint> {
        let empty = Self { stones: BTreeMap::new(), ..*self };
        stones.iter().try_fold(empty, |board, stone| {
            match stone.rsplit_once(',').map(|(point, owner)| (point, owner.trim())) {
                Some((point, "1")) => board.with(point, OWN),
                Some((point, "2")) => board.with(point, OWN.opponent()),
                _ => Err(format!("{stone:?} is neither x,y,1 nor x,y,2")),
            }
        })
    }

    pub fn with_theirs(&self, point: &str) -> Result<Self, Complaint> {
        self.clone().with(point, OWN.opponent())
    }

    pub fn without(&self, point: &str) -> Result<Self, Complaint> {
        let mut board = self.clone();
        board.stones.remove(&self.cell(point)?).ok_or_else(|| format!("{point} is empty"))?;
        Ok(board)
    }

    /// Plays the engine's own move, and names it.
    pub fn take(&mut self, cell: Cell) -> String {
        self.stones.insert(cell, OWN);
        let (row, col) = self.freestyle.row_and_col(cell);
        format!("{},{}", col - 1, row - 1)
    }

    pub fn free_cells(&self) -> usize {
        usize::from(self.freestyle.cell_count()) - self.stones.len()
    }

    pub fn check_size(&self, rule: u64) -> Result<(), Complaint> {
        if matches!(rule, 1 | 4) && self.freestyle != Variant::GOMOKU {
            return Err(format!("rule {rule} needs a board of 15 by 15"));
        }
        Ok(())
    }

    /// The position under `rule`, with the engine to move.
    pub fn position(&self, rule: u64) -> Result<Position, Complaint> {
        self.check_size(rule)?;
        let variant = match rule {
            0 => self.freestyle,
            1 => Variant::GOMOKU_EXACT,
            4 => Variant::RENJU,
            _ => return Err(format!("rule {rule} is not supported; use 0, 1 or 4")),
        };
        Position::from_marks(variant, |cell| self.stones.get(&cell).copied(), OWN)
            .map_err(|fault| format!("with the engine as {OWN}, {fault}"))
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
