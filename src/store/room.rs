//! How much room a store has left for new games.

/// From most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Plenty,
    /// Only the last tenth is left, which is rationed.
    Scarce,
    None,
}

impl Room {
    pub fn of(games: usize, capacity: usize) -> Self {
        match capacity.saturating_sub(games) {
            0 => Self::None,
            left if left <= capacity / 10 => Self::Scarce,
            _ => Self::Plenty,
        }
    }

    /// Tells the operator that the store has come to this.
    pub fn log(self) {
        let remedy = "raise --max-games or Redis's maxmemory, or lower --game-ttl";
        match self {
            Self::Plenty => tracing::info!("the store has room again"),
            Self::Scarce => {
                tracing::warn!(remedy, "the store is nearly full, so new games are rationed");
            }
            Self::None => tracing::error!(remedy, "the store is full, so new games are refused"),
        }
    }
}
