//! How long the engine may think about a move.

use std::time::Duration;

/// For a manager that sets no limit at all.
const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// Kept back from each limit for the way to the manager, besides a twentieth of the limit.
const RESERVE: Duration = Duration::from_millis(10);
/// A move takes this share of the match's clock, unless fewer moves can follow.
const MOVES_AHEAD: usize = 16;

#[derive(Default)]
pub struct Allowance {
    /// The time for one move. Zero asks for a move at once.
    turn: Option<Duration>,
    /// The time for a whole game. Zero sets no limit.
    game: Option<Duration>,
    /// What the manager last said was left of that, less what has been spent since.
    left: Option<Duration>,
    nodes: Option<u32>,
}

impl Allowance {
    pub fn set(&mut self, key: &str, value: u64) {
        let time = Some(Duration::from_millis(value));
        match key {
            "TIMEOUT_TURN" => self.turn = time,
            "TIMEOUT_MATCH" => self.game = time,
            "TIME_LEFT" => self.left = time,
            "MAX_NODE" => self.nodes = (value > 0).then(|| value.try_into().unwrap_or(u32::MAX)),
            _ => {}
        }
    }

    pub const fn start_game(&mut self) {
        self.left = None;
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.clock().map(|left| left.saturating_sub(time));
    }

    pub const fn counts_nodes(&self) -> bool {
        self.nodes.is_some()
    }

    pub fn nodes(&self) -> u32 {
        self.nodes.unwrap_or(u32::MAX)
    }

    pub fn time(&self, free_cells: usize) -> Duration {
        let less_reserve = |limit: Duration| limit.saturating_sub(limit / 20 + RESERVE);
        let moves = u32::try_from(free_cells.div_ceil(2).clamp(1, MOVES_AHEAD)).unwrap_or(u32::MAX);
        // The reserve must last for every move that may yet come.
        let for_later = RESERVE / 10 * u32::try_from(free_cells).unwrap_or_default();
        let share = self.clock().map(|left| less_reserve(left.saturating_sub(for_later)) / moves);
        let turn =
            self.turn.filter(|turn| !turn.is_zero() || self.nodes.is_none()).map(less_reserve);
        let unlimited = if self.nodes.is_some() { Duration::MAX } else { DEFAULT_TURN };
        share.into_iter().chain(turn).min().unwrap_or(unlimited)
    }

    /// What is left for the game, if that has a limit.
    fn clock(&self) -> Option<Duration> {
        self.left.or(self.game).filter(|_| self.game != Some(Duration::ZERO))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowance(settings: &[(&str, u64)]) -> Allowance {
        let mut allowance = Allowance::default();
        for &(key, value) in settings {
            allowance.set(key, value);
        }
        allowance
    }

    #[test]
    fn a_move_gets_a_little_less_than_the_tightest_limit() {
        let millis = |settings| allowance(settings).time(200).as_millis();
        assert_eq!(millis(&[]), 1000);
        assert_eq!(millis(&[("TIMEOUT_TURN", 0)]), 0);
        assert_eq!(millis(&[("TIMEOUT_TURN", 200)]), 180);
        assert_eq!(millis(&[("TIMEOUT_TURN", 200), ("TIMEOUT_MATCH", 0), ("TIME_LEFT", 5)]), 180);
        assert_eq!(millis(&[("TIMEOUT_TURN", 200), ("TIMEOUT_MATCH", 180_000)]), 180);
        assert_eq!(
            millis(&[("TIMEOUT_TURN", 200), ("TIMEOUT_MATCH", 180_000), ("TIME_LEFT", 1200)]),
            58
        );
        assert_eq!(millis(&[("TIME_LEFT", 0)]), 0);
    }

    #[test]
    fn with_max_node_only_a_real_clock_cuts_the_search_short() {
        assert_eq!(allowance(&[("MAX_NODE", 5), ("TIMEOUT_TURN", 0)]).time(200), Duration::MAX);
        assert_eq!(allowance(&[("MAX_NODE", 5), ("TIMEOUT_TURN", 200)]).time(200).as_millis(), 180);
        assert_eq!(allowance(&[("MAX_NODE", 0)]).nodes(), u32::MAX);
    }

    #[test]
    fn a_game_that_fills_the_board_stays_within_its_clock_though_each_move_is_late() {
        let mut allowance = allowance(&[("TIMEOUT_MATCH", 2000)]);
        for free_cells in (1..=225).rev().step_by(2) {
            allowance.spend(allowance.time(free_cells) + Duration::from_millis(1));
        }
        assert!(allowance.clock() > Some(Duration::ZERO));
    }
}
