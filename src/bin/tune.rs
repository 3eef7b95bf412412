//! Fits the weights of the search by self-play. `docs/engine.md` says when and how to run it.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::Parser;
use tictactoe::engine::tuning::{Plan, Round};

/// Fits the weights of the search by self-play
#[derive(Parser)]
struct Cli {
    /// The length of a line, or the game
    #[arg(value_parser = ["4", "5", "6", "ultimate"])]
    network: String,
    /// Where to write the weights, after each round
    out: PathBuf,
    /// How many times to play and then fit
    #[arg(long, default_value = "16")]
    rounds: NonZeroU32,
    /// The games of each round
    #[arg(long, default_value = "2500")]
    games: NonZeroU32,
    /// The positions that a move may visit in the last round
    #[arg(long, default_value = "2400")]
    budget: NonZeroU32,
}

fn main() -> std::io::Result<()> {
    let Cli { network, out, rounds, games, budget } = Cli::parse();
    let plan = Plan { rounds: rounds.get(), games: games.get(), budget: budget.get() };
    let rounds: Box<dyn Iterator<Item = Round>> = match network.parse() {
        Ok(k) => Box::new(plan.run_for_lines(k)),
        Err(_) => Box::new(plan.run_for_ultimate()),
    };
    for (Round { file, value_loss, policy_loss }, round) in rounds.zip(1..) {
        let policy =
            policy_loss.map(|loss| format!(" and {loss:.4} in policy")).unwrap_or_default();
        println!("round {round}: a loss of {value_loss:.5} in value{policy}");
        std::fs::write(&out, file)?;
    }
    Ok(())
}
