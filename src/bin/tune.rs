//! Fits the numbers of the search by self-play. `docs/engine.md` says when and how to run it.

use std::io::IsTerminal;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Instant;

use clap::{Parser, Subcommand};
use tictactoe::engine::Variant;
use tictactoe::engine::tuning::{Plan, Round, Task, openings};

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
    /// The positions that a move may visit. Without --from, only the last round has so many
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
        /// A network to start from, in place of random weights
        #[arg(long)]
        from: Option<PathBuf>,
        /// Where to keep the games, so that the same command goes on after a stop
        #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/target/self-play"))]
        folder: PathBuf,
    },
    /// Prints margins for the m,n,k search, starting from those that it has
    Margins,
    /// Prints balanced openings, one on a line
    Openings {
        variant: Variant,
        #[arg(long, default_value_t = 200)]
        count: usize,
    },
}

fn main() -> std::io::Result<()> {
    let Cli { part, rounds, games, budget } = Cli::parse();
    let plan = Plan { rounds: rounds.get(), games: games.get(), budget: budget.get() };
    let started = Instant::now();
    match part {
        Part::Weights { variant, out, from, folder } => {
            let start = from.map(std::fs::read).transpose()?;
            std::fs::create_dir_all(&folder)?;
            let progress = &|played| show_progress(played, plan);
            let task = Task { variant, start: start.as_deref(), folder: &folder, progress };
            for (result, round) in plan.run(task).zip(1..) {
                let Round { file, value_loss, policy_loss } = result?;
                let policy =
                    policy_loss.map(|loss| format!(" and {loss:.4} in policy")).unwrap_or_default();
                let elapsed = started.elapsed().as_secs();
                println!(
                    "round {round} of {rounds}, after {elapsed} s: a loss of {value_loss:.5} in value{policy}"
                );
                std::fs::write(&out, file)?;
            }
        }
        Part::Openings { variant, count } => {
            openings::balanced(variant).take(count).for_each(|game| println!("{}", game.record()));
        }
        Part::Margins => {
            for (margins, round) in plan.run_for_margins().zip(1..) {
                println!("round {round}: {margins:?}");
            }
        }
    }
    Ok(())
}

/// Counts a round's games on one line, which the round's result then overwrites.
fn show_progress(played: u32, plan: Plan) {
    if std::io::stderr().is_terminal() {
        eprint!("{played} of {} games\r", plan.games);
    }
}
