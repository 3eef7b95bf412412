//! What each route takes.
//!
//! Each function checks the fields' types, then the board, then the position, then the cell.

use super::Payload;
use super::value::{Field, whole_number};
use crate::api::{Code, Problem};
use crate::engine::{Cell, ImpossiblePosition, Level, Move, Position, Review};
use crate::game::{Action, Command, Players, Setup, TokenHash};

pub fn nothing(payload: &Payload) -> Result<(), Problem> {
    payload.query_fields([]).map(|[]| ())
}

pub fn setup(payload: &Payload) -> Result<Setup, Problem> {
    let [x, o, board, turn, seed, protected] =
        payload.body_fields(["x", "o", "board", "turn", "seed", "protected"])?;
    Ok(Setup {
        players: Players::with_defaults(x.player()?, o.player()?),
        seed: seed.seed()?.unwrap_or_else(rand::random),
        protected: protected.flag()?.unwrap_or(false),
        start: position(&board, &turn)?,
    })
}

pub fn play(payload: &Payload, token: Option<TokenHash>) -> Result<Command, Problem> {
    let [cell, row, col, mark, version] =
        payload.body_fields(["cell", "row", "col", "mark", "version"])?;
    let (mark, version) = (mark.mark()?, version.version()?);
    Ok(Command { action: Action::Move { cell: target(&cell, &row, &col)?, mark }, version, token })
}

pub fn undo(payload: &Payload, token: Option<TokenHash>) -> Result<Command, Problem> {
    let [version] = payload.body_fields(["version"])?;
    Ok(Command { action: Action::Undo, version: version.version()?, token })
}

pub fn resign(payload: &Payload, token: Option<TokenHash>) -> Result<Command, Problem> {
    let [mark, version] = payload.body_fields(["mark", "version"])?;
    let action = Action::Resign { mark: mark.mark()? };
    Ok(Command { action, version: version.version()?, token })
}

/// What the AI that was asked about does: nothing, if the game is over.
#[derive(Clone, Copy)]
pub struct AiChoice {
    pub seed: u32,
    pub played: Option<Move>,
}

pub fn best_move(payload: &Payload) -> Result<(Position, Option<AiChoice>), Problem> {
    let [board, turn, level, seed] = payload.query_fields(["board", "turn", "level", "seed"])?;
    let (level, seed) = (level.level()?, seed.seed()?);
    if board.value.is_none() {
        return Err(board.missing("ask as in /best-move?board=X...O...."));
    }
    if level.is_none() && seed.is_some() {
        let detail = "seed has no effect without level; add a level, or leave seed out";
        return Err(Problem::invalid_field("seed", detail));
    }
    let position = position(&board, &turn)?;
    let choice = level.map(|level| choose(level, position, seed.unwrap_or_else(rand::random)));
    Ok((position, choice.transpose()?))
}

fn choose(level: Level, position: Position, seed: u32) -> Result<AiChoice, Problem> {
    let Some(mark) = position.turn() else { return Ok(AiChoice { seed, played: None }) };
    let cell = level.choose(position, seed).ok_or_else(|| {
        let detail = format!("the script of {level} never leads here; choose another level");
        Problem::invalid_field("level", detail)
    })?;
    Ok(AiChoice { seed, played: Some(Move { mark, cell }) })
}

pub fn game_tree(payload: &Payload) -> Result<Position, Problem> {
    let [board, turn] = payload.query_fields(["board", "turn"])?;
    position(&board, &turn)
}

pub fn review(payload: &Payload) -> Result<Review, Problem> {
    let [moves, board, turn] = payload.query_fields(["moves", "board", "turn"])?;
    let list = moves.text().ok_or_else(|| moves.missing("ask as in /review?moves=1,2,5"))?;
    let list = list.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&list);
    let entries: Vec<&str> = if list.is_empty() { Vec::new() } else { list.split(',').collect() };

    // Playing the entries that are cells first lets the earliest fault be the one reported.
    let cells = entries.iter().map_while(|entry| whole_number(entry.trim()).and_then(numbered));
    let review = Review::of(position(&board, &turn)?, cells)?;
    let index = review.moves.len();
    match entries.get(index) {
        None => Ok(review),
        Some(entry) => {
            let fault = format!("{entry:?} is not a cell from 1 to {}", Cell::COUNT);
            Err(Problem::illegal_move(index, Code::InvalidCell, fault))
        }
    }
}

fn position(board: &Field<'_>, turn: &Field<'_>) -> Result<Position, Problem> {
    let side = turn.mark()?;
    Position::new(board.board()?.unwrap_or_default(), side).map_err(|error| {
        let culprit = if matches!(error, ImpossiblePosition::WrongTurn(_)) { turn } else { board };
        let detail = format!("{error}; correct the {}", culprit.name);
        Problem::new(Code::ImpossiblePosition, detail).about(culprit.name)
    })
}

fn numbered(number: i64) -> Option<Cell> {
    Cell::new(number.try_into().ok()?)
}

/// The cell that a move names, by its number or by its row and column.
fn target(cell: &Field<'_>, row: &Field<'_>, col: &Field<'_>) -> Result<Cell, Problem> {
    const EITHER: &str = "send either cell, or row and col";

    let outside = |field: &Field<'_>, last: u8| {
        let (name, sent) = (field.name, field.text().unwrap_or_default());
        let detail = format!("{name} {sent} is off the board; count from 1 to {last}");
        Problem::new(Code::InvalidCell, detail).about(name)
    };
    match (cell.whole()?, row.whole()?, col.whole()?) {
        (Some(number), None, None) => numbered(number).ok_or_else(|| outside(cell, Cell::COUNT)),
        (None, Some(down), Some(across)) => {
            let at =
                |down: i64, across: i64| Cell::at(down.try_into().ok()?, across.try_into().ok()?);
            let culprit = if at(down, 1).is_none() { row } else { col };
            at(down, across).ok_or_else(|| outside(culprit, Cell::PER_SIDE))
        }
        (Some(_), _, _) => {
            Err(Problem::invalid_field(cell.name, format!("the cell is named twice; {EITHER}")))
        }
        (None, None, None) => Err(cell.missing(EITHER)),
        (None, None, Some(_)) => Err(row.missing(EITHER)),
        (None, Some(_), None) => Err(col.missing(EITHER)),
    }
}
