//! Playing as an engine for a tournament manager, in Gomocup's protocol. `docs/gomocup.md` has it.

mod allowance;
mod commands;
mod goban;
mod swap2;

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use tictactoe::engine::{Ai, Cell, Choice, Ending, Limits, Position, Searcher};

use self::allowance::Allowance;
use self::commands::{Command, Commands};
use self::goban::{Goban, Rule};

/// What the engine needs besides its table, with room to spare.
const OTHER_BYTES: u64 = 16 << 20;
const ABOUT: &str = concat!(r#"name="tictactoe", version=""#, env!("CARGO_PKG_VERSION"), r#"""#);

/// What goes after `ERROR`.
type Complaint = String;

/// Answers commands until `END`, or the end of `input`.
pub fn play(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let (mut engine, mut commands) = (Engine::new(), Commands::new(input));
    while let Some(command) = commands.read()? {
        if let Some(answer) = command.and_then(|it| engine.answer(&it)).transpose() {
            writeln!(output, "{}", answer.unwrap_or_else(|fault| format!("ERROR {fault}")))?;
            output.flush()?;
        }
    }
    Ok(())
}

struct Engine {
    /// There is none before `START`.
    board: Option<Goban>,
    rule: Rule,
    allowance: Allowance,
    /// The most that the table may take.
    table_bytes: usize,
    searcher: Searcher,
}

impl Engine {
    fn new() -> Self {
        let (rule, allowance, table_bytes) = (Rule(0), Allowance::default(), usize::MAX);
        Self {
            board: None,
            rule,
            allowance,
            table_bytes,
            searcher: Searcher::remembering(table_bytes),
        }
    }

    fn answer(&mut self, command: &Command) -> Result<Option<String>, Complaint> {
        let Command { name, argument, stones } = command;
        Ok(Some(match name.as_str() {
            "INFO" => {
                self.take_note(argument);
                return Ok(None);
            }
            "START" | "RECTSTART" => self.start(Goban::new(argument)?)?,
            "RESTART" => self.start(self.board()?.with_only(&[])?)?,
            "TAKEBACK" => self.set(self.board()?.without(argument)?),
            "YXBOARD" => self.set(self.board()?.with_only(stones)?),
            "BEGIN" => self.move_on(self.board()?.clone())?,
            "TURN" => self.move_on(self.board()?.with_theirs(argument)?)?,
            "BOARD" => self.move_on(self.board()?.with_only(stones)?)?,
            "SWAP2BOARD" if stones.is_empty() => self.offer_stones()?,
            "SWAP2BOARD" => self.choose_colour(stones)?,
            "ABOUT" => ABOUT.to_owned(),
            _ => format!("UNKNOWN the command {name:?} is not supported"),
        }))
    }

    /// A setting has no answer, so one that is not understood is passed over.
    fn take_note(&mut self, setting: &str) {
        let Some((key, value)) = setting.split_once(char::is_whitespace) else { return };
        let Ok(value) = value.trim().parse::<i128>() else {
            if key == "RULE" {
                // Playing on under the rule before would be a guess.
                self.rule = Rule::UNREADABLE;
            }
            return;
        };
        // A manager may report a clock that has run out as negative.
        let value = u64::try_from(value.max(0)).unwrap_or(u64::MAX);
        match key {
            "RULE" => self.rule = Rule(value),
            "MAX_MEMORY" => self.limit_memory(if value == 0 { u64::MAX } else { value }),
            _ => self.allowance.set(key, value),
        }
    }

    fn limit_memory(&mut self, bytes: u64) {
        let for_table = bytes.saturating_sub(OTHER_BYTES).max(bytes / 16);
        let table_bytes = for_table.try_into().unwrap_or(usize::MAX);
        // Some managers repeat their settings before each move.
        if table_bytes != self.table_bytes {
            (self.table_bytes, self.searcher) = (table_bytes, Searcher::remembering(table_bytes));
        }
    }

    fn start(&mut self, board: Goban) -> Result<String, Complaint> {
        board.check_size(self.rule)?;
        self.allowance.start_game();
        Ok(self.set(board))
    }

    fn board(&self) -> Result<&Goban, Complaint> {
        self.board.as_ref().ok_or_else(|| "there is no board yet; send START first".to_owned())
    }

    fn set(&mut self, board: Goban) -> String {
        self.board = Some(board);
        "OK".to_owned()
    }

    fn move_on(&mut self, board: Goban) -> Result<String, Complaint> {
        // With only forbidden points left, renju is drawn. But a manager would wait for a move.
        let position = board.position(self.rule)?;
        if position.ending() == Some(Ending::Draw)
            && let Some(cell) = position.variant().cells().find(|&it| position.get(it).is_none())
        {
            return Ok(self.play(board, cell));
        }
        let choice = self.search(&board, &position)?;
        Ok(self.announce(board, &choice))
    }

    /// Swap2's first step. The engine counts as Black until the manager says otherwise.
    fn offer_stones(&mut self) -> Result<String, Complaint> {
        let board = self.board()?.with_only(&[])?;
        let (variant, nodes) = (board.position(self.rule)?.variant(), self.allowance.nodes());
        let cells =
            self.think(&board, |searcher, time| swap2::offer(variant, searcher, time, nodes));
        let points: Vec<_> = cells.into_iter().map(|cell| board.name(cell)).collect();
        self.set(board.with_opening(&points)?.swapped());
        Ok(points.join(" "))
    }

    /// Swap2's later steps: it plays White's move, unless it would rather be Black.
    fn choose_colour(&mut self, points: &[String]) -> Result<String, Complaint> {
        let as_white = self.board()?.with_opening(points)?;
        let choice = self.search(&as_white, &as_white.position(self.rule)?)?;
        if choice.estimate.is_some_and(|estimate| estimate < estimate.opposite()) {
            self.set(as_white.swapped());
            return Ok("SWAP".to_owned());
        }
        Ok(self.announce(as_white, &choice))
    }

    fn search(&mut self, board: &Goban, position: &Position) -> Result<Choice, Complaint> {
        let nodes = self.allowance.nodes();
        let choice = self.think(board, |searcher, time| {
            searcher.search(
                position,
                Ai::BEST,
                Limits { time: Some(time), ..Limits::positions(nodes) },
            )
        });
        choice.map_err(|fault| fault.to_string())
    }

    /// Gives `work` the time for one move, and counts what it takes.
    fn think<T>(&mut self, board: &Goban, work: impl FnOnce(&mut Searcher, Duration) -> T) -> T {
        let started = Instant::now();
        if self.allowance.counts_nodes() {
            // The same position is then to get the same move, whatever came before.
            self.searcher = Searcher::remembering(self.table_bytes);
        }
        let result = work(&mut self.searcher, self.allowance.time(board.free_cells()));
        self.allowance.spend(started.elapsed());
        result
    }

    /// Makes the move, and says it after a line for people.
    fn announce(&mut self, board: Goban, choice: &Choice) -> String {
        let Choice { cell, depth, .. } = *choice;
        let estimate = choice.estimate.map_or("unknown".to_owned(), |it| f64::from(it).to_string());
        let line: Vec<_> = choice.line.iter().map(|&cell| board.name(cell)).collect();
        let (line, point) = (line.join(" "), self.play(board, cell));
        format!("MESSAGE depth {depth}, estimate {estimate}, line {line}\n{point}")
    }

    /// Makes the move, and gives its name.
    fn play(&mut self, mut board: Goban, cell: Cell) -> String {
        let point = board.name(cell);
        board.take(cell);
        self.set(board);
        point
    }
}
