//! What a solver remembers of a position. A solver skips nothing, so its bounds are certain.

/// The least and the most that a position can be worth to the side to move.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: i8,
    pub most: i8,
}

impl Bounds {
    /// The bounds that hold if both of these do.
    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// The result of a search between `alpha` and `beta`, if the bounds settle it.
    pub const fn cut_off(self, alpha: i8, beta: i8) -> Option<i8> {
        if self.least >= beta || self.least == self.most {
            Some(self.least)
        } else if self.most <= alpha {
            Some(self.most)
        } else {
            None
        }
    }

    /// The part of the window from `alpha` to `beta` that is still open.
    pub fn window(self, alpha: i8, beta: i8) -> (i8, i8) {
        (alpha.max(self.least), beta.min(self.most))
    }

    /// The bounds after a search between `alpha` and `beta` has found `best`.
    pub const fn after_search(self, best: i8, alpha: i8, beta: i8) -> Self {
        Self {
            least: if best > alpha { best } else { self.least },
            most: if best < beta { best } else { self.most },
        }
    }
}
