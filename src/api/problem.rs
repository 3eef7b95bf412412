//! Every error as an RFC 9457 problem, and the one mapping from errors to statuses.

use std::fmt::Display;

use axum::Json;
use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::body::BodyError;
use super::reply::GameView;
use crate::engine::board::{Ban, PositionError};
use crate::engine::notation::MoveListError;
use crate::engine::{IllegalMove, Mark};
use crate::game::{OffBoard, Refusal, SetupError};
use crate::pool::PoolError;
use crate::store::{StoreError, StoredGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    MethodNotAllowed,
    RequestTimeout,
    BodyTooLarge,
    RateLimited,
    InvalidJson,
    InvalidField,
    InvalidBoard,
    ImpossiblePosition,
    InvalidCell,
    GameNotFound,
    RouteNotFound,
    Unauthorized,
    Forbidden,
    StaleVersion,
    NotStarted,
    GameOver,
    GameInProgress,
    NotYourTurn,
    CellOccupied,
    IllegalMove,
    NothingToUndo,
    GameFull,
    InternalError,
    AtCapacity,
    StoreUnavailable,
}

impl Code {
    const fn status(self) -> StatusCode {
        match self {
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            Self::BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::InvalidJson
            | Self::InvalidField
            | Self::InvalidBoard
            | Self::ImpossiblePosition
            | Self::InvalidCell => StatusCode::BAD_REQUEST,
            Self::GameNotFound | Self::RouteNotFound => StatusCode::NOT_FOUND,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::Forbidden => StatusCode::FORBIDDEN,
            Self::StaleVersion
            | Self::NotStarted
            | Self::GameOver
            | Self::GameInProgress
            | Self::NotYourTurn
            | Self::CellOccupied
            | Self::IllegalMove
            | Self::NothingToUndo
            | Self::GameFull => StatusCode::CONFLICT,
            Self::InternalError => StatusCode::INTERNAL_SERVER_ERROR,
            Self::AtCapacity | Self::StoreUnavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl From<IllegalMove> for Code {
    fn from(fault: IllegalMove) -> Self {
        match fault {
            IllegalMove::OffBoard(_) => Self::InvalidCell,
            IllegalMove::GameOver => Self::GameOver,
            IllegalMove::Occupied(_) => Self::CellOccupied,
            IllegalMove::WrongSmallBoard { .. }
            | IllegalMove::ClosedSmallBoard(_)
            | IllegalMove::Forbidden { .. } => Self::IllegalMove,
        }
    }
}

/// The name of the rule behind an `illegal_move`.
const fn rule_broken_by(fault: IllegalMove) -> Option<&'static str> {
    Some(match fault {
        IllegalMove::OffBoard(_) | IllegalMove::GameOver | IllegalMove::Occupied(_) => return None,
        IllegalMove::WrongSmallBoard { .. } => "wrong_small_board",
        IllegalMove::ClosedSmallBoard(_) => "closed_small_board",
        IllegalMove::Forbidden { ban: Ban::TwoThrees, .. } => "two_threes",
        IllegalMove::Forbidden { ban: Ban::TwoFours, .. } => "two_fours",
        IllegalMove::Forbidden { ban: Ban::Overline, .. } => "overline",
    })
}

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// Boxed, so that a `Result` is no larger than what it holds on success.
#[derive(Serialize)]
pub struct Problem(Box<Details>);

#[derive(Serialize)]
struct Details {
    title: &'static str,
    status: u16,
    code: Code,
    detail: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    /// The place and the fault of an illegal move in a list.
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameView>,
    #[serde(skip)]
    retry_after_seconds: Option<u64>,
}

impl Problem {
    /// `detail` names the cause and the remedy.
    pub fn new(code: Code, detail: impl Display) -> Self {
        Self(Box::new(Details {
            title: code.status().canonical_reason().unwrap_or_default(),
            status: code.status().as_u16(),
            code,
            detail: detail.to_string(),
            field: None,
            index: None,
            cause: None,
            rule: None,
            game: None,
            retry_after_seconds: None,
        }))
    }

    pub fn invalid_field(field: &str, detail: impl Display) -> Self {
        Self::new(Code::InvalidField, detail).about(field)
    }

    pub fn at_capacity(what: &str) -> Self {
        let detail = format!("the server has no room for more {what}; try again later");
        Self::new(Code::AtCapacity, detail).retry_after(5)
    }

    /// The cause goes to the log alone.
    pub fn internal(cause: impl Display) -> Self {
        tracing::error!(cause = cause.to_string(), "a request failed");
        Self::new(Code::InternalError, "the server failed, and its log says why; tell its operator")
    }

    pub fn about(mut self, field: &str) -> Self {
        self.0.field = Some(field.to_owned());
        self
    }

    pub fn with_example(mut self, body: &str) -> Self {
        self.0.detail = format!("{}; a body for this route is {body}", self.0.detail);
        self
    }

    pub fn retry_after(mut self, seconds: u64) -> Self {
        self.0.retry_after_seconds = Some(seconds);
        self
    }

    fn refused(refusal: Refusal, game: &StoredGame) -> Self {
        let code = match refusal {
            Refusal::OffBoard(fault) => return fault.into(),
            Refusal::Ai(cause) => return Self::internal(cause),
            Refusal::ResignerUnknown => return Self::invalid_field("mark", refusal),
            Refusal::Unauthorized => Code::Unauthorized,
            Refusal::OtherSeat(_)
            | Refusal::AiCannotResign(_)
            | Refusal::SharedGame
            | Refusal::Refereed => Code::Forbidden,
            Refusal::StaleVersion(_) => Code::StaleVersion,
            Refusal::NotStarted => Code::NotStarted,
            Refusal::GameOver | Refusal::OutOfTime(_) => Code::GameOver,
            Refusal::GameInProgress => Code::GameInProgress,
            Refusal::Full => Code::GameFull,
            Refusal::NotYourTurn(_) => Code::NotYourTurn,
            Refusal::Illegal(fault, _) => fault.into(),
            Refusal::NothingToUndo => Code::NothingToUndo,
        };
        let mut problem = Self::new(code, refusal);
        if let Refusal::Illegal(fault, _) = refusal {
            problem.0.rule = rule_broken_by(fault);
        }
        problem.0.game = (code.status() == StatusCode::CONFLICT).then(|| GameView::of(game));
        problem
    }
}

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NotFound => Self::new(
                Code::GameNotFound,
                "no game has this id, or it has expired or been deleted; start one with POST /games",
            ),
            StoreError::UnknownInvite => Self::new(
                Code::GameNotFound,
                "no game has this invite, or it has expired; check its eight characters",
            ),
            StoreError::BadSetup(fault) => fault.into(),
            StoreError::Refused(refusal, game) => Self::refused(refusal, &game),
            StoreError::Full => Self::at_capacity("games"),
            StoreError::Unavailable => Self::new(
                Code::StoreUnavailable,
                "the game store is not answering; try again, with version if this was a change",
            )
            .retry_after(1),
            StoreError::Unreadable(cause) => Self::internal(cause),
            StoreError::Search(fault) => fault.into(),
            StoreError::Ai(cause) => Self::internal(cause),
            StoreError::Panicked => Self::internal("a change panicked"),
        }
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        let field = match error {
            SetupError::Ai(cause) => return Self::internal(cause),
            SetupError::Finished => "board",
            SetupError::CannotPlay { mark, .. } | SetupError::NoSuchLevel { mark, .. } => {
                if mark == Mark::X { "x" } else { "o" }
            }
            SetupError::ExpertAgainstAi(Mark::X) => "x",
            SetupError::ExpertAgainstAi(Mark::O) => "o",
            SetupError::NoSeats | SetupError::Unprotected => "protected",
            SetupError::ChosenSeed => "seed",
            SetupError::NameWithoutHuman(Mark::X) => "x_name",
            SetupError::NameWithoutHuman(Mark::O) => "o_name",
            SetupError::NobodyToTime => "move_seconds",
            SetupError::FirstMoveAlone => "first_move_seconds",
            SetupError::NoExpert(_) => "strength",
            SetupError::ListedMoves(_) => "moves",
            SetupError::OpeningWith(_)
            | SetupError::OpeningEnds
            | SetupError::EmptyOpening
            | SetupError::NoBalancedOpenings(_) => "opening",
        };
        Self::invalid_field(field, error)
    }
}

impl From<PositionError> for Problem {
    fn from(error: PositionError) -> Self {
        let field = match error {
            PositionError::NextBoardMissing
            | PositionError::NextBoardOutOfRange
            | PositionError::NoSmallBoards => return Self::invalid_field("next_board", error),
            PositionError::WrongTurn(_) => "turn",
            _ => "board",
        };
        Self::new(Code::ImpossiblePosition, format!("{error}; correct the {field}")).about(field)
    }
}

impl From<MoveListError> for Problem {
    fn from(error: MoveListError) -> Self {
        let mut problem = Self::invalid_field("moves", &error);
        problem.0.index = error.index;
        problem.0.cause = error.index.map(|_| error.cause.map_or(Code::InvalidCell, Code::from));
        problem.0.rule = error.cause.and_then(rule_broken_by);
        problem
    }
}

impl From<BodyError> for Problem {
    fn from(error: BodyError) -> Self {
        let code = match error {
            BodyError::TooLarge => Code::BodyTooLarge,
            BodyError::TooSlow => Code::RequestTimeout,
            BodyError::BrokenOff => Code::InvalidJson,
        };
        Self::new(code, error)
    }
}

impl From<OffBoard> for Problem {
    fn from(fault: OffBoard) -> Self {
        Self::new(Code::InvalidCell, fault).about(fault.part())
    }
}

impl From<PoolError> for Problem {
    fn from(error: PoolError) -> Self {
        match error {
            // Those that were refused together must not come back together.
            PoolError::Busy => Self::at_capacity("searches").retry_after(rand::random_range(1..=5)),
            PoolError::Panicked => Self::internal("a search panicked"),
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, retry_after) = (self.0.code.status(), self.0.retry_after_seconds);
        let mut response = (status, Json(self)).into_response();
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.extend(retry_after.map(|seconds| (RETRY_AFTER, seconds.into())));
        if status == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
