//! This build against another of the same benchmark, until a sequential test has decided.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Mutex;

use rayon::iter::{ParallelBridge, ParallelIterator};
use tictactoe::engine::Level;
use tictactoe::engine::variants::{Position, Variant};

use crate::openings;
use crate::referee::{Ai, Player, after, play_match};
use crate::tally::Tally;

/// The log-likelihood ratio at which either kind of error has a chance of 5%.
const DECISIVE: f64 = 2.944;

/// Plays until `expert` here is shown to be `gain` Elo stronger or no stronger, or for `games`.
pub fn compare(other: &Path, variant: Variant, budget: Option<u32>, games: usize, gain: f64) {
    let total = Mutex::new(Tally::default());
    let play = |(ours, theirs): &mut (Ai, Build), (opening, pair): (Vec<u8>, u32)| {
        let tally = play_match(variant, &[opening], 2 * pair, [ours, theirs]);
        let mut total = total.lock().unwrap();
        total.add(tally);
        (total.likelihood_ratio(gain).abs() < DECISIVE).then_some(())
    };
    let players = || (Ai::new(Level::Expert, budget), Build::start(other, variant, budget));
    openings::within(variant, 0.2)
        .zip(0..)
        .take(games / 2)
        .par_bridge()
        .try_for_each_init(players, play);

    let total = total.into_inner().unwrap();
    let verdict = match total.likelihood_ratio(gain) {
        DECISIVE.. => "stronger",
        ratio if ratio <= -DECISIVE => "not stronger",
        _ => "undecided",
    };
    println!("this build on {variant}: {total}");
    println!(
        "{verdict}: the log-likelihood ratio of +{gain} Elo to 0 is {:.2}",
        total.likelihood_ratio(gain)
    );
}

/// The other end of a [`Build`]. Each line has a seed and the moves so far, and gets a move.
pub fn answer(variant: Variant, budget: Option<u32>) {
    let mut expert = Ai::new(Level::Expert, budget);
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let mut numbers = line.split_whitespace();
        let seed = numbers.next().unwrap().parse().unwrap();
        let moves: Vec<u8> = numbers.map(|cell| cell.parse().unwrap()).collect();
        println!("{}", expert.choose(&after(variant, &moves), &moves, seed));
    }
}

struct Build {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Build {
    fn start(program: &Path, variant: Variant, budget: Option<u32>) -> Self {
        let mut process = Command::new(program)
            .args(["answer", "--variant", &variant.to_string()])
            .args(budget.map(|budget| format!("--budget={budget}")))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("cannot run {}: {error}", program.display()));
        Self { output: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }
}

impl Player for Build {
    fn choose(&mut self, _: &Position, moves: &[u8], seed: u32) -> u8 {
        let moves: Vec<_> = moves.iter().map(u8::to_string).collect();
        let line = format!("{seed} {}\n", moves.join(" "));
        self.process.stdin.as_ref().unwrap().write_all(line.as_bytes()).unwrap();
        self.output.next().expect("the other build has quit").unwrap().parse().unwrap()
    }
}

impl Drop for Build {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}
