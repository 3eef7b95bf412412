//! Matches between the levels, and against outside programs. `docs/performance.md` has the method.

mod alternatives;
mod bans;
mod beginner;
mod builds;
mod coach;
mod mcts;
mod openings;
mod peer;
mod program;
mod proofs;
mod referee;
mod slow_bans;
mod small_boards;
mod tally;

use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use tictactoe::engine::{Analysis, Cell, Level, Outcome, Variant};

use self::beginner::Beginner;
use self::mcts::Mcts;
use self::peer::Peer;
use self::referee::{Analyst, BuiltIn, Player, play_in_parallel, play_match, timed};
use self::small_boards::UltimatePeer;

/// A win counts as foreseen if it is proved so many plies before the end.
const FORESIGHT: usize = 11;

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
    /// Chooses the random openings
    #[arg(long, global = true, default_value_t = 2)]
    seed: u64,
    /// Cargo passes this
    #[arg(long, global = true, hide = true)]
    bench: bool,
}

#[derive(Subcommand)]
enum Part {
    /// Each level against the one below
    Levels,
    /// Each strength against the one below, and strength 1 against easy
    Strengths {
        /// Only these
        strengths: Vec<u8>,
    },
    /// A player who only extends its own lines and blocks fours, against the lowest strengths
    Beginner,
    /// How true an analysis's other moves are, and what they cost
    Alternatives,
    /// The best move of an analysis of so many times --budget, against that of one of --budget
    Deeper { times: u32 },
    /// How true the estimates are, how often a proof is lost, and how long a review takes
    Coach,
    /// Expert against plain Monte Carlo tree search at equal time, in ultimate
    Mcts,
    /// Expert against a program that speaks Gomocup's protocol, or that of small_boards.rs
    Against {
        /// Its time for a move, as a multiple of what expert takes to spend its budget
        #[arg(long, default_value_t = 1)]
        time: u32,
        /// Its time for a move, in place of --time
        #[arg(long, value_parser = humantime::parse_duration)]
        allowance: Option<Duration>,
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
    /// Expert against that of another build of this benchmark, for at most --games
    Build {
        /// The other build, as `keep` left it
        other: PathBuf,
        /// The gain in Elo to tell from none
        #[arg(long, default_value_t = 10.0)]
        gain: f64,
    },
    /// Copies this build, for a later one to play against
    Keep { copy: PathBuf },
    /// Plays for the build that started it
    #[command(hide = true)]
    Answer,
    /// Prints balanced openings, one on a line, for a tournament manager
    Openings,
    /// Plays out the first win that expert proves in each game
    Proofs,
    /// How many of a file's wins an analysis proves. Each line has the moves that lead to one
    Puzzles { file: PathBuf },
    /// Searches for the renju board whose forbidden points take longest to work out
    SlowBans {
        #[arg(default_value_t = 4)]
        climbs: u64,
    },
    /// Renju's forbidden points on --games crowded boards, against those of a program such as Rapfi
    Bans {
        /// The program and its arguments
        #[arg(required = true)]
        command: Vec<String>,
    },
}

fn main() {
    let Cli { part, variant, games, budget, seed, .. } = Cli::parse();
    let ai = |level| BuiltIn::new(level, budget);
    let openings = || openings::of(variant, games / 2, seed);
    let uneven = || openings::uneven(variant, games, seed);
    match part {
        Part::Levels => {
            for &[lower, higher] in variant.levels().array_windows() {
                let tally = play_match(variant, &openings(), 0, [&mut ai(higher), &mut ai(lower)]);
                println!("{higher} against {lower} on {variant}: {tally}");
            }
        }
        Part::Strengths { strengths } => {
            let openings = openings::even(variant, games / 2, seed);
            for higher in (1..=10).filter(|it| strengths.is_empty() || strengths.contains(it)) {
                let players = || (BuiltIn::at(higher, budget), BuiltIn::at(higher - 1, budget));
                let tally = play_in_parallel(variant, openings.clone(), players);
                println!("strength {higher} on {variant}: {tally}");
            }
        }
        Part::Beginner => {
            for strength in 1..=5 {
                let players = || (Beginner, BuiltIn::at(strength, budget));
                let tally = play_in_parallel(variant, openings(), players);
                println!("a beginner against strength {strength} on {variant}: {tally}");
            }
        }
        Part::Alternatives => alternatives::measure(variant, budget, uneven()),
        Part::Deeper { times } => {
            let budget = budget.expect("--budget is needed");
            let players = || (Analyst::new(budget * times), Analyst::new(budget));
            println!(
                "{times} times as deep on {variant}: {}",
                play_in_parallel(variant, openings(), players)
            );
        }
        Part::SlowBans { climbs } => slow_bans::search(climbs),
        Part::Coach => coach::measure(variant, budget, uneven()),
        Part::Mcts => {
            let allowance = time_for_budget(&mut ai(Level::Expert), variant, &openings());
            let tally = play_in_parallel(variant, openings(), || {
                (ai(Level::Expert), Mcts::new(variant, allowance))
            });
            println!("expert on {variant}, against {allowance:.0?} a move: {tally}");
        }
        Part::Against { time, allowance, reserve, info, command } => {
            let expert = || ai(Level::Expert);
            let allowance = allowance
                .unwrap_or_else(|| time_for_budget(&mut expert(), variant, &openings()) * time);
            let tally = if variant.has_small_boards() {
                play_in_parallel(variant, openings(), || {
                    (expert(), UltimatePeer::start(&command, allowance + reserve))
                })
            } else {
                play_in_parallel(variant, openings(), || {
                    (expert(), Peer::start(&command, variant, allowance + reserve, &info))
                })
            };
            println!("expert on {variant}, against {allowance:.0?} a move: {tally}");
            let foreseen = tally.wins.iter().filter(|moves| is_foreseen(variant, moves)).count();
            println!("{foreseen} wins were proved {FORESIGHT} plies before the end");
        }
        Part::Build { other, gain } => {
            let openings = openings::playable(variant, seed).take(games / 2);
            builds::compare(&other, variant, budget, openings, gain);
        }
        Part::Keep { copy } => _ = std::fs::copy(std::env::current_exe().unwrap(), copy).unwrap(),
        Part::Answer => builds::answer(variant, budget),
        Part::Openings => {
            for opening in openings() {
                println!("{}", variant.points(&opening));
            }
        }
        Part::Proofs => proofs::play_out(variant, budget, uneven()),
        Part::Puzzles { file } => proofs::solve_puzzles(variant, budget, &file),
        Part::Bans { command } => bans::compare(&command, games),
    }
}

/// The median over the openings, in which nothing is decided yet and so no search ends early.
fn time_for_budget(expert: &mut BuiltIn, variant: Variant, openings: &[Vec<Cell>]) -> Duration {
    let time = |opening: &Vec<Cell>| {
        timed(|| expert.choose(&referee::after(variant, opening), opening, 0)).1
    };
    let mut times: Vec<_> = openings.iter().take(11).map(time).collect();
    times.sort();
    times[times.len() / 2]
}

fn is_foreseen(variant: Variant, won_game: &[Cell]) -> bool {
    let earlier = referee::after(variant, &won_game[..won_game.len().saturating_sub(FORESIGHT)]);
    Analysis::of(earlier).moves[0].outcome == Some(Outcome::Win)
}
