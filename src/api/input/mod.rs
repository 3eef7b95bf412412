//! From the bytes of a request to domain types.
//!
//! [`Payload`] reads the bytes, [`fields`] sorts them by name, [`value`] reads one field, and
//! [`decode`] says what each route takes.

pub mod decode;
mod fields;
mod payload;
mod value;

use std::convert::Infallible;

use axum::extract::FromRequestParts;
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;

pub use self::payload::Payload;
use crate::game::TokenHash;

/// The hash of the request's bearer token. The token itself goes no further than this.
pub struct Bearer(pub Option<TokenHash>);

impl<S: Sync> FromRequestParts<S> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let hash = parts.headers.get(AUTHORIZATION).and_then(|header| {
            let (scheme, token) = header.to_str().ok()?.split_once(' ')?;
            scheme.eq_ignore_ascii_case("bearer").then(|| TokenHash::of(token.trim().as_bytes()))
        });
        Ok(Self(hash))
    }
}

/// Runs every route's decoder on the same input, and counts those that accept it.
#[cfg(any(test, fuzzing))]
pub fn decode_for_every_route(query: &str, body: &[u8]) -> usize {
    let Ok(uri) = format!("/?{query}").parse() else { return 0 };
    let payload = Payload::new(uri, body.to_vec().into());
    let game = decode::setup(&payload).map(crate::game::Game::new);
    let accepted = [
        matches!(game, Ok(Ok(_))),
        decode::nothing(&payload).is_ok(),
        decode::play(&payload, None).is_ok(),
        decode::undo(&payload, None).is_ok(),
        decode::resign(&payload, None).is_ok(),
        decode::best_move(&payload).is_ok(),
        decode::review(&payload).is_ok(),
        decode::game_tree(&payload).is_ok(),
    ];
    accepted.into_iter().filter(|&accepted| accepted).count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::decode_for_every_route;

    const NAME: &str = "(x|o|board|turn|seed|protected|cell|row|col|mark|version|level|moves|_)";
    const VALUE: &str = r#"(null|true|-?[0-9]{1,22}(\.0|\.5|e999)?|"?[XO.]{9}"?|"?(x|O|corner|easy)"?|[1-9,\[\]]{0,12}|"\\ud800"|%ff)"#;

    fn near_miss(pattern: &str) -> impl Strategy<Value = String> + use<> {
        prop::string::string_regex(pattern).unwrap()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 5000,
            rng_seed: RngSeed::Fixed(2),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_query_is_decoded_or_refused_and_a_stray_parameter_always_refused(
            query in prop_oneof!["[!$-~]{0,40}", near_miss(&format!("({NAME}={VALUE}&){{0,4}}"))],
        ) {
            decode_for_every_route(&query, b"");
            prop_assert_eq!(decode_for_every_route(&format!("{query}&stray=1"), b""), 0);
        }

        #[test]
        fn any_body_is_decoded_or_refused_and_trailing_text_always_refused(
            body in prop_oneof![
                any::<Vec<u8>>(),
                near_miss(&format!(r#"\{{("{NAME}":{VALUE},){{0,3}}"{NAME}":{VALUE}\}}"#))
                    .prop_map(String::into_bytes),
            ],
        ) {
            decode_for_every_route("", &body);
            prop_assert_eq!(decode_for_every_route("", &[&body, &b"!!"[..]].concat()), 0);
        }
    }
}
