//! Fits the weights of the search by self-play. `docs/engine.md` says when and how to run it.

use std::num::NonZeroU16;
use std::path::PathBuf;

use clap::Parser;
use tictactoe::tuning::{Plan, Round};

/// Fits the weights of the search by self-play
#[derive(Parser)]
struct Cli {
    /// The length of a line: 4, 5 or 6
    #[arg(value_parser = clap::value_parser!(u8).range(4..=6))]
    k: u8,
    /// Where to write the weights, after the last round
    out: PathBuf,
    /// How many times to play and then fit
    #[arg(long, default_value = "16")]
    rounds: NonZeroU16,
    /// The games of each round
    #[arg(long, default_value = "2500")]
    games: NonZeroU16,
    /// The positions that a move may visit in the last round
    #[arg(long, default_value = "2400")]
    budget: NonZeroU16,
}

fn main() -> std::io::Result<()> {
    let Cli { k, out, rounds, games, budget } = Cli::parse();
    let [rounds, games, budget] = [rounds, games, budget].map(|count| count.get().into());
    let plan = Plan { k, rounds, games, budget };
    let mut latest = Vec::new();
    for (Round { file, value_loss, policy_loss }, round) in plan.run().zip(1..) {
        println!(
            "round {round}: a loss of {value_loss:.4} in value and {policy_loss:.4} in policy"
        );
        latest = file;
    }
    std::fs::write(out, latest)
}
