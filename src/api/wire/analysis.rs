//! What the engine has to say: analyses, reviews, tree sizes and odds.

use serde::{Serialize, Serializer};

use super::parts::{CellList, MoveView, StartView, Text, WinningLines};
use crate::api::input::decode::AiChoice;
use crate::engine::{Analysis, Board, Cell, Evaluation, GameTree, Grade, Level, Mark, Move};
use crate::engine::{Odds, Position, Review, ReviewedMove};
use crate::game::Status;

#[derive(Serialize)]
struct EvaluationView {
    #[serde(flatten)]
    played: MoveView,
    outcome: &'static str,
    plies: u8,
    score: i8,
    win_rate_vs_random: f64,
    reason: &'static str,
}

impl EvaluationView {
    fn of(rated: &Evaluation) -> Self {
        Self {
            played: MoveView::of(Move { mark: rated.mark, cell: rated.cell }),
            outcome: rated.outcome.name(),
            plies: rated.plies,
            score: rated.score,
            win_rate_vs_random: (rated.win_rate_vs_random * 1e4).round() / 1e4,
            reason: rated.reason.name(),
        }
    }
}

#[derive(Serialize)]
pub struct AnalysisView {
    board: Text<Board>,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: WinningLines,
    best_move: Option<EvaluationView>,
    explanation: String,
    best_line: Vec<u8>,
    moves: Vec<EvaluationView>,
    ai_move: Option<MoveView>,
    seed: Option<u32>,
}

impl AnalysisView {
    pub fn of(position: Position, ai: Option<AiChoice>) -> Self {
        let (analysis, status) = (Analysis::of(position), Status::of(position));
        Self {
            board: Text(position.board()),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: WinningLines(position),
            best_move: analysis.best_move().map(EvaluationView::of),
            explanation: analysis.explanation(),
            best_line: analysis.best_line().map(Cell::number).collect(),
            moves: analysis.moves().iter().map(EvaluationView::of).collect(),
            ai_move: ai.and_then(|ai| ai.played).map(MoveView::of),
            seed: ai.map(|ai| ai.seed),
        }
    }
}

#[derive(Serialize)]
pub struct ReviewView<'a> {
    start: StartView,
    board: Text<Board>,
    status: &'static str,
    winner: Option<&'static str>,
    moves: Vec<ReviewedMoveView>,
    summary: Summary<'a>,
}

#[derive(Serialize)]
struct ReviewedMoveView {
    #[serde(flatten)]
    played: EvaluationView,
    best_cells: CellList,
    grade: &'static str,
}

#[derive(Serialize)]
struct Summary<'a> {
    x: GradeCounts<'a>,
    o: GradeCounts<'a>,
}

/// How many of one side's moves got each grade.
struct GradeCounts<'a>(Mark, &'a [ReviewedMove]);

impl Serialize for GradeCounts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(mark, moves) = self;
        let count =
            |grade| moves.iter().filter(|m| (m.played.mark, m.grade) == (mark, grade)).count();
        serializer.collect_map(Grade::ALL.iter().map(|&grade| (grade.name(), count(grade))))
    }
}

impl<'a> ReviewView<'a> {
    pub fn of(Review { start, moves, end }: &'a Review, status: Status) -> Self {
        let view = |reviewed: &ReviewedMove| ReviewedMoveView {
            played: EvaluationView::of(&reviewed.played),
            best_cells: CellList(reviewed.best_cells),
            grade: reviewed.grade.name(),
        };
        Self {
            start: StartView::of(*start),
            board: Text(end.board()),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            moves: moves.iter().map(view).collect(),
            summary: Summary { x: GradeCounts(Mark::X, moves), o: GradeCounts(Mark::O, moves) },
        }
    }
}

#[derive(Serialize)]
pub struct TreeView(#[serde(with = "TreeFields")] pub GameTree);

#[derive(Serialize)]
#[serde(remote = "GameTree")]
struct TreeFields {
    games: u64,
    x_wins: u64,
    o_wins: u64,
    draws: u64,
    positions: usize,
    positions_up_to_symmetry: usize,
    minimax_nodes: u64,
    alpha_beta_nodes: u64,
}

#[derive(Serialize)]
pub struct LevelsView {
    levels: Vec<LevelView>,
}

#[derive(Serialize)]
struct LevelView {
    name: &'static str,
    description: &'static str,
    odds: Opponents,
}

#[derive(Serialize)]
struct Opponents {
    vs_random: Matchup,
    vs_perfect: Matchup,
}

#[derive(Serialize)]
struct Matchup {
    first: Option<OddsView>,
    second: Option<OddsView>,
}

#[derive(Serialize)]
struct OddsView {
    win: f64,
    draw: f64,
    loss: f64,
}

impl LevelsView {
    pub fn compute() -> Self {
        let view = |Odds { win, draw, loss }| OddsView { win, draw, loss };
        let matchup = |level, opponent| Matchup {
            first: Odds::of(level, opponent).map(view),
            second: Odds::of(opponent, level).map(Odds::reversed).map(view),
        };
        let describe = |&level: &Level| LevelView {
            name: level.name(),
            description: level.description(),
            odds: Opponents {
                vs_random: matchup(level, Level::Random),
                vs_perfect: matchup(level, Level::Perfect),
            },
        };
        Self { levels: Level::ALL.iter().map(describe).collect() }
    }
}
