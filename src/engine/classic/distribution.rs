//! Exact chances over the cells, which both play and the odds are computed from.

use super::{Cell, CellSet};

/// Whole-number weights that add up to [`Distribution::TOTAL`].
#[derive(Clone, Copy, Debug)]
pub(super) struct Distribution([u16; Cell::COUNT as usize]);

impl Distribution {
    /// A quarter of this is still divisible by every number of cells.
    pub const TOTAL: u16 = 4 * 2520;

    /// The same chance for each of `cells`, or `None` if there are none.
    pub fn uniform(cells: CellSet) -> Option<Self> {
        let weight = Self::TOTAL.checked_div(cells.len().into())?;
        let mut weights = [0; Cell::COUNT as usize];
        for cell in cells {
            weights[cell.index()] = weight;
        }
        Some(Self(weights))
    }

    /// This uniform distribution three times in four, else the uniform `other`.
    pub fn three_times_in_four_else(self, other: Self) -> Self {
        Self(std::array::from_fn(|i| 3 * (self.0[i] / 4) + other.0[i] / 4))
    }

    pub const fn weight(&self, cell: Cell) -> u16 {
        self.0[cell.index()]
    }

    pub fn probability(&self, cell: Cell) -> f64 {
        f64::from(self.weight(cell)) / f64::from(Self::TOTAL)
    }

    /// The cell that the uniformly distributed `luck` falls on, counting up from cell 1.
    pub fn sample(&self, luck: u64) -> Option<Cell> {
        let ticket = luck % u64::from(Self::TOTAL);
        let mut passed = 0;
        CellSet::ALL.iter().find(|&cell| {
            passed += u64::from(self.weight(cell));
            ticket < passed
        })
    }
}
