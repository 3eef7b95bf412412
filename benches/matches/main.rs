//! Matches between the levels, and against outside programs. `docs/performance.md` has the method.

mod openings;
mod peer;
mod referee;

use std::time::Duration;

use clap::{Parser, Subcommand};
use tictactoe::engine::Level;
use tictactoe::engine::variants::{Searcher, Variant};

use self::peer::Peer;
use self::referee::{Ai, Player, play_match, timed};

#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    part: Part,
    #[arg(long, global = true, default_value = "gomoku")]
    variant: Variant,
    /// Each opening makes two
    #[arg(long, global = true, default_value_t = 100)]
    games: usize,
    /// The positions that expert may visit, for a quicker match than the real one
    #[arg(long, global = true)]
    budget: Option<u32>,
    /// Cargo passes this
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Part {
    /// Each level against the one below
    Levels,
    /// Expert against a program that speaks Gomocup's protocol
    Against {
        /// Its time for a move, as a multiple of what expert takes to spend its budget
        #[arg(long, default_value_t = 1)]
        time: u32,
        /// What it keeps back of its allowance, and so gets on top
        #[arg(long, default_value = "0s", value_parser = humantime::parse_duration)]
        reserve: Duration,
        /// A setting to send it, such as "max_node 20000"
        #[arg(long)]
        info: Vec<String>,
        /// The program and its arguments
        #[arg(required = true)]
        command: Vec<String>,
    },
    /// Prints balanced gomoku openings, as openings.txt has them
    Openings,
}

fn main() {
    let Cli { part, variant, games, budget, .. } = Cli::parse();
    let ai =
        |level| Ai { level, searcher: budget.map_or_else(Searcher::new, Searcher::with_budget) };
    let openings = || openings::of(variant, games / 2);
    match part {
        Part::Levels => {
            for &[lower, higher] in variant.levels().array_windows() {
                let tally = play_match(variant, &openings(), [&mut ai(higher), &mut ai(lower)]);
                println!("{higher} against {lower} on {variant}: {tally}");
            }
        }
        Part::Against { time, reserve, info, command } => {
            let mut expert = ai(Level::Expert);
            let allowance = time_for_budget(&mut expert, variant, &openings()) * time;
            let mut peer = Peer::start(&command, variant, allowance + reserve, &info);
            let tally = play_match(variant, &openings(), [&mut expert, &mut peer]);
            println!("expert on {variant}, against {allowance:.0?} a move: {tally}");
        }
        Part::Openings => openings::print_balanced(games / 2),
    }
}

/// The median over the openings, in which nothing is decided yet and so no search ends early.
fn time_for_budget(expert: &mut Ai, variant: Variant, openings: &[Vec<u8>]) -> Duration {
    let time = |opening: &Vec<u8>| {
        timed(|| expert.choose(&referee::after(variant, opening), opening, 0)).1
    };
    let mut times: Vec<_> = openings.iter().take(11).map(time).collect();
    times.sort();
    times[times.len() / 2]
}
