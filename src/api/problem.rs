//! Every error as an RFC 9457 problem, and the one mapping from errors to statuses.

use std::fmt::Display;

use axum::http::header::{CONNECTION, CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::wire::{self, Caching, GameView};
use crate::engine::{IllegalMove, Mark, ReviewError};
use crate::game::{Refusal, SetupError};
use crate::store::{Snapshot, StoreError};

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
    GameOver,
    NotYourTurn,
    CellOccupied,
    NothingToUndo,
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
            | Self::GameOver
            | Self::NotYourTurn
            | Self::CellOccupied
            | Self::NothingToUndo => StatusCode::CONFLICT,
            Self::InternalError => StatusCode::INTERNAL_SERVER_ERROR,
            Self::AtCapacity | Self::StoreUnavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

/// Boxed, so that a `Result` is no larger than what it holds on success.
#[derive(Debug)]
pub struct Problem(Box<Details>);

#[derive(Debug)]
struct Details {
    code: Code,
    detail: String,
    field: Option<String>,
    /// The place and the fault of an illegal move in a list.
    illegal_move: Option<(usize, Code)>,
    game: Option<Snapshot>,
    retry_after_seconds: Option<u64>,
}

impl Problem {
    /// `detail` names the cause and the remedy.
    pub fn new(code: Code, detail: impl Display) -> Self {
        Self(Box::new(Details {
            code,
            detail: detail.to_string(),
            field: None,
            illegal_move: None,
            game: None,
            retry_after_seconds: None,
        }))
    }

    pub fn invalid_field(field: &str, detail: impl Display) -> Self {
        Self::new(Code::InvalidField, detail).about(field)
    }

    pub fn illegal_move(index: usize, cause: Code, fault: impl Display) -> Self {
        let detail = format!("the move at index {index} is illegal: {fault}; correct or drop it");
        let mut problem = Self::invalid_field("moves", detail);
        problem.0.illegal_move = Some((index, cause));
        problem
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

    pub fn retry_after(mut self, seconds: u64) -> Self {
        self.0.retry_after_seconds = Some(seconds);
        self
    }

    fn refused(refusal: Refusal, game: Snapshot) -> Self {
        let code = match refusal {
            Refusal::ResignerUnknown => return Self::invalid_field("mark", refusal),
            Refusal::Unauthorized => Code::Unauthorized,
            Refusal::OtherSeat(_) | Refusal::AiCannotResign(_) | Refusal::SharedGame => {
                Code::Forbidden
            }
            Refusal::StaleVersion(_) => Code::StaleVersion,
            Refusal::GameOver => Code::GameOver,
            Refusal::NotYourTurn(_) => Code::NotYourTurn,
            Refusal::Occupied(_) => Code::CellOccupied,
            Refusal::NothingToUndo => Code::NothingToUndo,
        };
        let mut problem = Self::new(code, refusal);
        problem.0.game = (code.status() == StatusCode::CONFLICT).then_some(game);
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
            StoreError::Refused(refusal, game) => Self::refused(refusal, game),
            StoreError::Full => Self::at_capacity("games"),
            StoreError::Unavailable => Self::new(
                Code::StoreUnavailable,
                "the game store is not answering; try again, with version if this was a change",
            )
            .retry_after(1),
            StoreError::Unreadable(cause) => Self::internal(cause),
        }
    }
}

impl From<SetupError> for Problem {
    fn from(error: SetupError) -> Self {
        let field = match error {
            SetupError::Finished => "board",
            SetupError::CannotPlay { mark: Mark::X, .. } => "x",
            SetupError::CannotPlay { mark: Mark::O, .. } => "o",
            SetupError::NoSeats => "protected",
        };
        Self::invalid_field(field, error)
    }
}

impl From<ReviewError> for Problem {
    fn from(ReviewError { index, cause }: ReviewError) -> Self {
        let code = match cause {
            IllegalMove::GameOver => Code::GameOver,
            IllegalMove::Occupied(_) => Code::CellOccupied,
        };
        Self::illegal_move(index, code, cause)
    }
}

#[derive(Serialize)]
struct ProblemView<'a> {
    title: &'static str,
    status: u16,
    code: Code,
    detail: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<Code>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameView<'a>>,
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let Details { code, detail, field, illegal_move, game, retry_after_seconds } = &*self.0;
        let status = code.status();
        let (index, cause) = illegal_move.unzip();
        let view = ProblemView {
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code: *code,
            detail,
            field: field.as_deref(),
            index,
            cause,
            game: game.as_ref().map(GameView::of),
        };
        let mut response = wire::reply(wire::render(&view), Caching::Never);
        *response.status_mut() = status;
        let headers = response.headers_mut();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        headers.extend(retry_after_seconds.map(|seconds| (RETRY_AFTER, seconds.into())));
        headers.extend(match code {
            Code::Unauthorized => Some((WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            // The rest of the body is unread, so the connection cannot serve another request.
            Code::RequestTimeout | Code::BodyTooLarge => {
                Some((CONNECTION, HeaderValue::from_static("close")))
            }
            _ => None,
        });
        response
    }
}
