//! This build against another of the same benchmark, until a sequential test has decided.

use std::path::Path;
use std::sync::Mutex;

use rayon::iter::{ParallelBridge, ParallelIterator};
use tictactoe::engine::{Cell, Level, Position, Variant};

use crate::program::Program;
use crate::referee::{BuiltIn, Player, after, play_match};
use crate::tally::Tally;

/// The log-likelihood ratio at which either kind of error has a chance of 5%.
const DECISIVE: f64 = 2.944;

/// Plays until `expert` here is shown to be `gain` Elo stronger or no stronger, or the openings run out.
pub fn compare(
    other: &Path,
    variant: Variant,
    budget: Option<u32>,
    openings: impl Iterator<Item = Vec<Cell>> + Send,
    gain: f64,
) {
    let total = Mutex::new(Tally::default());
    let play = |(ours, theirs): &mut (BuiltIn, Build), (opening, pair): (Vec<Cell>, u32)| {
        let tally = play_match(variant, &[opening], 2 * pair, [ours, theirs]);
        let mut total = total.lock().unwrap();
        total.add(tally);
        (total.likelihood_ratio(gain).abs() < DECISIVE).then_some(())
    };
    let players = || (BuiltIn::new(Level::Expert, budget), Build::start(other, variant, budget));
    openings.zip(0..).par_bridge().try_for_each_init(players, play);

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
    let mut expert = BuiltIn::new(Level::Expert, budget);
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let mut numbers = line.split_whitespace();
        let seed = numbers.next().unwrap().parse().unwrap();
        let moves: Vec<Cell> =
            numbers.map(|cell| Cell::new(cell.parse().unwrap()).unwrap()).collect();
        println!("{}", expert.choose(&after(variant, &moves), &moves, seed));
    }
}

struct Build(Program);

impl Build {
    fn start(program: &Path, variant: Variant, budget: Option<u32>) -> Self {
        let mut command =
            vec![program.display().to_string(), "answer".into(), format!("--variant={variant}")];
        command.extend(budget.map(|budget| format!("--budget={budget}")));
        Self(Program::start(&command))
    }
}

impl Player for Build {
    fn choose(&mut self, _: &Position, moves: &[Cell], seed: u32) -> Cell {
        let moves: Vec<_> = moves.iter().map(Cell::to_string).collect();
        self.0.tell(&format!("{seed} {}", moves.join(" ")));
        Cell::new(self.0.line().parse().unwrap()).unwrap()
    }
}
