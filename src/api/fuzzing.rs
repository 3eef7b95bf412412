//! The fuzzer's way in.

use axum::body::Body;
use axum::extract::{FromRequest, Request};
use futures_util::FutureExt;

use super::extract::{JsonBody, QueryOnly};
use super::request::{
    BestMoveQuery, BoardQuery, Form, GameTreeQuery, JoinRequest, MoveRequest, NewGame,
    PositionQuery,
};
use crate::game::Invite;

/// Runs the decoders on the same input. Whether they accept it is not the point.
pub fn decode_for_every_route(query: &str, body: &[u8]) {
    fn extract<E: FromRequest<()>>(query: &str, body: &[u8]) -> Option<E> {
        let request = Request::get(format!("/?{query}")).body(Body::from(body.to_vec())).ok()?;
        E::from_request(request, &()).now_or_never()?.ok()
    }

    _ = extract(query, body).map(|JsonBody::<NewGame>(request)| request.parse());
    _ = extract(query, body).map(|JsonBody::<MoveRequest>(request)| request.parse(None));
    _ = extract(query, body).map(|QueryOnly::<BestMoveQuery>(query)| query.parse());
    _ = extract(query, body).map(|QueryOnly::<PositionQuery>(query)| query.for_review());
    _ = extract(query, body).map(|QueryOnly::<BoardQuery>(query)| query.parse(Form::Png));
    _ = extract(query, body).map(|QueryOnly::<GameTreeQuery>(query)| query.parse());
    if let Some(Ok(join)) = extract(query, body).map(|JsonBody::<JoinRequest>(it)| it.parse()) {
        Invite::parse(&join.invite);
    }
}
