//! Ultimate under both rules, checked against a [`plain`] reading of them.

mod opponent;
mod plain;
mod rules;

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use tictactoe::engine::Position;

use self::plain::Plain;
use super::played;

/// Every position of a game of random moves, the last included. Odd seeds have the majority rule.
fn random_game(seed: u64) -> Vec<(Position, Plain)> {
    let (mut random, is_majority) = (StdRng::seed_from_u64(seed), seed % 2 == 1);
    let start = (
        played(if is_majority { "ultimate-majority" } else { "ultimate" }, &[]),
        Plain::new(is_majority),
    );
    let next = |(position, plain): &(Position, Plain)| {
        let cell = *plain.moves().choose(&mut random)?;
        Some((position.play(cell).unwrap(), plain.after(cell)))
    };
    std::iter::successors(Some(start), next).collect()
}
