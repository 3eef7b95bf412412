//! The rules of a match once more, for the model test. It panics at a change that they forbid.

use serde_json::{Value, json};
use tictactoe::engine::{Cell, Ending, Level, Mark, Position, Searcher, Variant};

use crate::support::assert_has;

/// A seat is 0 for X and 1 for O.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Join(usize),
    Move(usize, u8),
    Undo,
    Resign(usize),
    Timeout,
    Rematch(usize),
}

/// A human X against `medium`, or else two strangers.
pub struct Rulebook {
    variant: Variant,
    is_refereed: bool,
    has_clock: bool,
    times_first_moves: bool,
    seated: usize,
    seed: u32,
    cells: Vec<Cell>,
    /// The status, and who won.
    forfeit: Option<(&'static str, Mark)>,
    offer: Option<usize>,
    /// Who won each of the earlier rounds.
    winners: Vec<Option<Mark>>,
}

fn seed(game: &Value) -> u32 {
    game["seed"].as_u64().unwrap().try_into().unwrap()
}

impl Rulebook {
    pub fn new(created: &Value) -> Self {
        let is_refereed = created["x"] == "open";
        Self {
            variant: created["variant"].as_str().unwrap().parse().unwrap(),
            is_refereed,
            has_clock: created["move_seconds"].is_u64(),
            times_first_moves: created["first_move_seconds"].is_u64(),
            seated: if is_refereed { 0 } else { 2 },
            seed: seed(created),
            cells: Vec::new(),
            forfeit: None,
            offer: None,
            winners: Vec::new(),
        }
    }

    /// Of `reply` it takes only a new round's seed.
    pub fn apply(&mut self, change: Change, reply: Option<&Value>) {
        let ((status, winner), turn) = (self.status(), self.position().turn());
        match (change, status) {
            (Change::Join(seat), "waiting") if seat == self.seated => self.seated += 1,
            (Change::Move(seat, cell), "in_progress") if turn == Some(Mark::BOTH[seat]) => {
                self.cells.push(Cell::new(cell.into()).unwrap());
            }
            (Change::Undo, "in_progress" | "won" | "draw") if !self.is_refereed => {
                let position = self.position();
                let last_own =
                    self.cells.iter().rposition(|&cell| position.get(cell) == Some(Mark::X));
                self.cells.truncate(last_own.unwrap());
            }
            (Change::Resign(seat), "in_progress") => {
                self.forfeit = Some(("resigned", Mark::BOTH[1 - seat]));
            }
            (Change::Timeout, _) if self.is_timed() => {
                self.forfeit = Some(("timeout", turn.unwrap().opponent()));
            }
            (Change::Rematch(seat), _) if self.is_over() && self.offer != Some(seat) => {
                self.offer = (self.is_refereed && self.offer.is_none()).then_some(seat);
                if self.offer.is_none() {
                    self.winners.push(winner);
                    (self.cells, self.forfeit, self.seed) =
                        (Vec::new(), None, seed(reply.unwrap()));
                }
            }
            _ => panic!("{change:?} was allowed in a game that was {status}"),
        }
        if !self.is_refereed && self.position().turn() == Some(Mark::O) {
            self.cells.extend(Searcher::new().choose(&self.position(), Level::Medium, self.seed));
        }
    }

    pub fn assert_is(&self, game: &Value) {
        let (status, winner) = self.status();
        let results = || self.winners.iter().copied().chain(self.is_over().then_some(winner));
        let count = |wanted| results().filter(|&result| result == wanted).count();
        let expected = json!({
            "status": status, "winner": winner.map(Mark::name), "round": self.winners.len() + 1,
            "moves": self.cells.iter().map(|cell| json!({"cell": cell.number()})).collect::<Value>(),
            "board": self.position().to_string(), "rematch": self.offer.map(|seat| ["X", "O"][seat]),
            "tally": {"x": count(Some(Mark::X)), "o": count(Some(Mark::O)), "draws": count(None)},
        });
        assert_has(game, &expected);
        assert_eq!(game["deadline"].is_string(), self.is_timed(), "{game}");
    }

    fn position(&self) -> Position {
        let start = Position::empty(self.variant, Mark::BOTH[self.winners.len() % 2]);
        self.cells.iter().fold(start, |position, &cell| position.play(cell).unwrap())
    }

    fn status(&self) -> (&'static str, Option<Mark>) {
        match (self.forfeit, self.position().ending()) {
            _ if self.seated < 2 => ("waiting", None),
            (Some((status, winner)), _) => (status, Some(winner)),
            (None, Some(Ending::Won(winner))) => ("won", Some(winner)),
            (None, Some(Ending::Draw)) => ("draw", None),
            (None, None) => ("in_progress", None),
        }
    }

    fn is_over(&self) -> bool {
        !matches!(self.status().0, "waiting" | "in_progress")
    }

    fn is_timed(&self) -> bool {
        let is_in_progress = self.status().0 == "in_progress";
        self.has_clock && (self.times_first_moves || self.cells.len() >= 2) && is_in_progress
    }
}
