//! Fits the numbers of the search by self-play. `docs/engine.md` says when and how to run it.

use std::num::NonZeroU32;
use std::path::PathBuf;

use clap::{Parser, Subcommand};
use tictactoe::engine::Variant;
use tictactoe::engine::tuning::{Plan, Round};

/// Fits the numbers of the search by self-play
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    part: Part,
    /// How many times to play and then fit
    #[arg(long, global = true, default_value = "16")]
    rounds: NonZeroU32,
    /// The games of each round
    #[arg(long, global = true, default_value = "2500")]
    games: NonZeroU32,
    /// The positions that a move may visit in the last round
    #[arg(long, global = true, default_value = "2400")]
    budget: NonZeroU32,
}

#[derive(Subcommand)]
enum Part {
    /// Makes the network that a variant uses
    Weights {
        variant: Variant,
        /// Where to write it, after each round
        out: PathBuf,
    },
    /// Prints margins for the m,n,k search, starting from those that it has
    Margins,
}

fn main() -> std::io::Result<()> {
    let Cli { part, rounds, games, budget } = Cli::parse();
    let plan = Plan { rounds: rounds.get(), games: games.get(), budget: budget.get() };
    match part {
        Part::Weights { variant, out } => {
            for (Round { file, value_loss, policy_loss }, round) in plan.run(variant).zip(1..) {
                let policy =
                    policy_loss.map(|loss| format!(" and {loss:.4} in policy")).unwrap_or_default();
                println!("round {round}: a loss of {value_loss:.5} in value{policy}");
                std::fs::write(&out, file)?;
            }
        }
        Part::Margins => {
            for (margins, round) in plan.run_for_margins().zip(1..) {
                println!("round {round}: {margins:?}");
            }
        }
    }
    Ok(())
}
