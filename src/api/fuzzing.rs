//! The fuzzer's way in.

use axum::extract::{FromRequestParts, Request};
use futures_util::FutureExt;

use super::body::Received;
use super::extract::{JsonBody, Query};
use super::request::{
    BestMoveQuery, GameTreeQuery, JoinRequest, MoveRequest, NewGame, ReviewQuery,
};

/// Runs the decoders on the same input. Whether they accept it is not the point.
pub fn decode_for_every_route(query: &str, body: &[u8]) {
    let Ok(request) = Request::get(format!("/?{query}")).body(()) else { return };
    let mut head = request.into_parts().0;
    head.extensions.insert(Received(Ok(body.to_vec().into())));
    macro_rules! decode {
        ($($extractor:ty => $method:ident),+) => {$(
            let extracted = <$extractor>::from_request_parts(&mut head, &()).now_or_never();
            drop(extracted.map(|input| input.and_then(|input| input.0.$method())));
        )+};
    }
    if let Some(Ok(JsonBody(JoinRequest { invite: Some(invite), .. }))) =
        JsonBody::from_request_parts(&mut head, &()).now_or_never()
    {
        crate::game::Invite::parse(&invite);
    }
    decode! {
        JsonBody<NewGame> => setup, JsonBody<MoveRequest> => target,
        Query<BestMoveQuery> => position, Query<ReviewQuery> => game, Query<GameTreeQuery> => root
    }
}
