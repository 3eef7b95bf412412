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
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<String>,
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
            line: None,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    depth: Option<u8>,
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
        let (variant, status) = (position.variant(), Status::of(position));
        let moves = analysis.as_ref().map_or(&[][..], |it| &it.moves);
        let view = |rated: &Rating| {
            let line = analysis.as_ref().and_then(|it| it.line(rated.cell));
            RatingView { line: line.map(|it| variant.points(it)), ..RatingView::of(rated, variant) }
        };
        let (best_move, moves) = (moves.first().map(view), moves.iter().map(view).collect());
        let (best_line, depth, explanation) = analysis
            .map(|it| (numbers(it.best_line), it.depth, it.explanation))
            .unwrap_or_default();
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
            best_move,
            explanation,
            best_line,
            depth,
            moves,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
    moves: Vec<ReviewedMoveView>,
    summary: Summary,
    /// Only on a searched board, and null there unless a move has lost the game.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    best_line: Option<String>,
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
        let is_searched = !variant.is_solved();
        let by_estimate = status.turn().and_then(|_| review.loser());
        let loser = status.winner().map(Mark::opponent).or(by_estimate);
        let turning_point = loser.and_then(|loser| review.turning_point(loser));
        let moves = review.moves;
        let [x, o] = Mark::BOTH.map(|mark| {
            let count =
                |grade| moves.iter().filter(|m| (m.played.mark, m.grade) == (mark, grade)).count();
            let grades = Grade::ALL.iter().filter(|&&grade| is_searched || grade != Grade::Good);
            GradeCounts(grades.map(|&grade| (grade.name(), count(grade))).collect())
        });
        let view = |reviewed: ReviewedMove| ReviewedMoveView {
            played: RatingView::of(&reviewed.played, variant),
            best_cells: numbers(reviewed.best_cells),
            best_estimate: reviewed.best_estimate.map(f64::from),
            best_line: is_searched.then(|| variant.points(&reviewed.best_line)),
            grade: reviewed.grade.name(),
        };
        Self {
            variant: variant.to_string(),
            rules: RulesView::of(variant),
            start: StartView::of(game.start()),
            board: game.position().to_string(),
            small_boards: SmallBoardsView::of(game.position()),
            status: status.name(),
            winner: status.winner().map(Mark::name),
            record: is_searched.then(|| game.record()),
            moves: moves.into_iter().map(view).collect(),
            summary: Summary { x, o },
            turning_point: is_searched.then_some(turning_point),
        }
    }
}
