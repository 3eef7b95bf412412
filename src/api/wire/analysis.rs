//! What the engine has to say: analyses, reviews, tree sizes and odds.

use serde::Serialize;
use serde_with::{Map, serde_as};

use super::parts::{MoveView, StartView, Text, numbers, winning_lines};
use crate::engine::{Analysis, Board, Evaluation, GameTree, Grade, Level, Mark, Move};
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
    winning_lines: Vec<Vec<u8>>,
    best_move: Option<EvaluationView>,
    explanation: String,
    best_line: Vec<u8>,
    moves: Vec<EvaluationView>,
    ai_move: Option<MoveView>,
    seed: Option<u32>,
}

impl AnalysisView {
    pub fn of(position: Position) -> Self {
        let (analysis, status) = (Analysis::of(position), Status::of(position));
        Self {
            board: Text(position.board()),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: winning_lines(position),
            best_move: analysis.best_move().map(EvaluationView::of),
            explanation: analysis.explanation(),
            best_line: numbers(analysis.best_line()),
            moves: analysis.moves().iter().map(EvaluationView::of).collect(),
            ai_move: None,
            seed: None,
        }
    }

    /// With what an AI plays by `seed`, which is nothing once the game is over.
    pub fn with_ai_move(self, played: Option<Move>, seed: u32) -> Self {
        Self { ai_move: played.map(MoveView::of), seed: Some(seed), ..self }
    }
}

#[derive(Serialize)]
pub struct ReviewView {
    start: StartView,
    board: Text<Board>,
    status: &'static str,
    winner: Option<&'static str>,
    moves: Vec<ReviewedMoveView>,
    summary: Summary,
}

#[derive(Serialize)]
struct ReviewedMoveView {
    #[serde(flatten)]
    played: EvaluationView,
    best_cells: Vec<u8>,
    grade: &'static str,
}

/// How many of each side's moves got each grade.
#[serde_as]
#[derive(Serialize)]
struct Summary {
    #[serde_as(as = "Map<_, _>")]
    x: Vec<(&'static str, usize)>,
    #[serde_as(as = "Map<_, _>")]
    o: Vec<(&'static str, usize)>,
}

impl ReviewView {
    pub fn of(Review { start, moves, end }: &Review, status: Status) -> Self {
        let [x, o] = Mark::BOTH.map(|mark| {
            let count =
                |grade| moves.iter().filter(|m| (m.played.mark, m.grade) == (mark, grade)).count();
            Grade::ALL.iter().map(|&grade| (grade.name(), count(grade))).collect()
        });
        let view = |reviewed: &ReviewedMove| ReviewedMoveView {
            played: EvaluationView::of(&reviewed.played),
            best_cells: numbers(reviewed.best_cells),
            grade: reviewed.grade.name(),
        };
        Self {
            start: StartView::of(*start),
            board: Text(end.board()),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            moves: moves.iter().map(view).collect(),
            summary: Summary { x, o },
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
