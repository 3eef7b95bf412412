//! What a move does, in a player's terms.

/// What a move does: the first of these that applies. It does not say that the move is good.
///
/// `BlockFork`, `Center`, `Corner` and `Edge` are for the classic game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It completes a line.
    Win,
    /// It takes a cell that the opponent would win on.
    Block,
    /// It leaves two or more cells to win on, and the opponent none.
    Fork,
    /// The opponent, were it to move now, has a fork, and this move does not lose.
    BlockFork,
    /// It makes a new cell to win on.
    Threat,
    /// It takes cell 5.
    Center,
    /// It takes cell 1, 3, 7 or 9.
    Corner,
    /// It takes cell 2, 4, 6 or 8.
    Edge,
    /// In misère, it completes a line and so loses.
    OwnLine,
    /// It does none of these. The classic game names the kind of cell instead.
    Quiet,
}

impl Reason {
    /// Its name in the HTTP API.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::BlockFork => "block_fork",
            Self::Threat => "threat",
            Self::Center => "center",
            Self::Corner => "corner",
            Self::Edge => "edge",
            Self::OwnLine => "own_line",
            Self::Quiet => "quiet",
        }
    }
}
