//! What the engine has to say: analyses and reviews.

use serde::{Serialize, Serializer};

use super::parts::{
    MoveView, RulesView, SmallBoardsView, StartView, forbidden, numbers, winning_lines,
};
use crate::engine::analysis::ReviewedMove;
use crate::engine::{
    Ai, Analysis, Cell, Grade, History, Mark, Move, Outcome, Position, Rating, Review, Variant,
};
use crate::game::Status;

#[derive(Serialize)]
struct RatingView {
    #[serde(flatten)]
    played: MoveView,
    outcome: Option<&'static str>,
    plies: Option<u8>,
    score: Option<i8>,
    win_rate_vs_random: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    reason: &'static str,
}

impl RatingView {
    fn of(rated: &Rating, variant: Variant) -> Self {
        Self {
            played: MoveView::of(Move { mark: rated.mark, cell: rated.cell }, variant),
            outcome: rated.outcome.map(Outcome::name),
            plies: rated.plies,
            score: rated.score,
            win_rate_vs_random: rated.win_rate_vs_random.map(|rate| (rate * 1e4).round() / 1e4),
            estimate: rated.estimate.map(f64::from),
            reason: rated.reason.name(),
        }
    }
}

#[derive(Serialize)]
pub struct AnalysisView {
    variant: String,
    rules: RulesView,
    board: String,
    #[serde(flatten)]
    small_boards: Option<SmallBoardsView>,
    turn: Option<&'static str>,
    status: &'static str,
    winner: Option<&'static str>,
    winning_lines: Vec<Vec<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    forbidden: Option<Vec<u16>>,
    best_move: Option<RatingView>,
    explanation: String,
    best_line: Vec<u16>,
    moves: Vec<RatingView>,
    ai_move: Option<MoveView>,
    seed: Option<u32>,
    policy: Option<Vec<Chance>>,
}

#[derive(Serialize)]
struct Chance {
    cell: u16,
    probability: f64,
}

impl AnalysisView {
    /// Without an `analysis` it rates no move.
    pub fn of(position: &Position, analysis: Option<Analysis>) -> Self {
        let (moves, best_line, explanation) = analysis
            .map(|it| (it.moves, numbers(it.best_line), it.explanation))
            .unwrap_or_default();
        let (variant, status) = (position.variant(), Status::of(position));
        let view = |rated| RatingView::of(rated, variant);
        Self {
            variant: variant.to_string(),
            rules: RulesView::of(variant),
            board: position.to_string(),
            small_boards: SmallBoardsView::of(position),
            turn: status.turn().map(Mark::name),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            winning_lines: winning_lines(position),
            forbidden: forbidden(position, status),
            best_move: moves.first().map(view),
            explanation,
            best_line,
            moves: moves.iter().map(view).collect(),
            ai_move: None,
            seed: None,
            policy: None,
        }
    }

    /// With the `cell` that `ai` plays, which is none once the game is over.
    pub fn with_ai(mut self, position: &Position, ai: Ai, cell: Option<Cell>) -> Self {
        let played = position.turn().zip(cell).map(|(mark, cell)| Move { mark, cell });
        let ai_move = played.map(|played| MoveView::of(played, position.variant()));
        if let Some(Move { mark, cell }) = played.filter(|_| self.explanation.is_empty()) {
            self.explanation = format!("{mark} plays {}.", position.variant().name_of(cell));
        }
        let chance = |(cell, probability): (Cell, _)| Chance { cell: cell.number(), probability };
        let policy = position.policy(ai.level).map(|cells| cells.into_iter().map(chance).collect());
        Self { ai_move, seed: ai.seed, policy, ..self }
    }
}

#[derive(Serialize)]
pub struct ReviewView {
    variant: String,
    rules: RulesView,
    start: StartView,
    board: String,
    #[serde(flatten)]
    small_boards: Option<SmallBoardsView>,
    status: &'static str,
    winner: Option<&'static str>,
    moves: Vec<ReviewedMoveView>,
    summary: Summary,
    /// Only on a searched board, and null there unless somebody has lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[expect(clippy::option_option, reason = "absent and null differ")]
    turning_point: Option<Option<usize>>,
}

#[derive(Serialize)]
struct ReviewedMoveView {
    #[serde(flatten)]
    played: RatingView,
    best_cells: Vec<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_estimate: Option<f64>,
    grade: &'static str,
}

#[derive(Serialize)]
struct Summary {
    x: GradeCounts,
    o: GradeCounts,
}

/// How many of one side's moves got each grade.
struct GradeCounts(Vec<(&'static str, usize)>);

impl Serialize for GradeCounts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl ReviewView {
    pub fn of(game: &History, review: Review, status: Status) -> Self {
        let variant = game.start().variant();
        let turning_point =
            status.winner().and_then(|winner| review.turning_point(winner.opponent()));
        let moves = review.moves;
        let [x, o] = Mark::BOTH.map(|mark| {
            let count =
                |grade| moves.iter().filter(|m| (m.played.mark, m.grade) == (mark, grade)).count();
            GradeCounts(Grade::ALL.iter().map(|&grade| (grade.name(), count(grade))).collect())
        });
        let view = |ReviewedMove { played, best_cells, best_estimate, grade }| ReviewedMoveView {
            played: RatingView::of(&played, variant),
            best_cells: numbers(best_cells),
            best_estimate: best_estimate.map(f64::from),
            grade: grade.name(),
        };
        Self {
            variant: variant.to_string(),
            rules: RulesView::of(variant),
            start: StartView::of(game.start()),
            board: game.position().to_string(),
            small_boards: SmallBoardsView::of(game.position()),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            moves: moves.into_iter().map(view).collect(),
            summary: Summary { x, o },
            turning_point: (!variant.is_solved()).then_some(turning_point),
        }
    }
}
