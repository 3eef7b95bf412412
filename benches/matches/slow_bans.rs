//! A search for the renju board whose bans take longest to work out.

use std::time::{Duration, Instant};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Mark, Position, Variant};

/// Two full rows give every point beside them several threes, which depend on each other.
const CROWDED: &str = "\
    OXOOXOOXOO.XXO...OOOX.XXXOOXOOO..O.O.O.O.OOXXXOO..........OXO............OO\
    ...............XXXXXXXXXXXXXXXXXXXXXXXXXXXXXO..............................\
    .O............OO.O..O..OO.O.....O.X.XO.X..OOO.O.OOX.OO.O.OXO.OO.XX.X.O.OXXX";
const STEPS: usize = 30_000;

/// Climbs so many times, by changing a few points at a time.
pub fn search(climbs: u64) {
    let (time, board) = (0..climbs).map(climb).max().unwrap();
    println!("The slowest board takes {time:.2?}:\n{board}");
}

fn climb(seed: u64) -> (Duration, String) {
    let mut random = StdRng::seed_from_u64(seed);
    let start = if seed.is_multiple_of(2) { CROWDED.to_owned() } else { ".".repeat(225) };
    let mut points: Vec<_> = start.chars().map(|it| Mark::from_name(&it.to_string())).collect();
    let mut slowest = (Duration::ZERO, String::new());
    for _ in 0..STEPS {
        let mut changed = points.clone();
        for _ in 0..random.random_range(1..=3) {
            let stones = [None, None, None, Some(Mark::X), Some(Mark::X), Some(Mark::O)];
            changed[random.random_range(0..225)] = stones[random.random_range(0..stones.len())];
        }
        let Some(position) = balanced(changed.clone()) else { continue };
        // A second and third timing only for a candidate, so that a hiccup cannot pass for one.
        let mut times = (0..3).map(|_| time_bans(&position));
        let fair = |time: Duration| time >= slowest.0.mul_f32(0.995);
        if let Some(time) =
            times.try_fold(Duration::MAX, |least, it| fair(it).then(|| least.min(it)))
        {
            (points, slowest) = (changed, (time, position.to_string()));
        }
    }
    slowest
}

/// Gives White as many stones as Black, by adding them from the edges in.
fn balanced(mut points: Vec<Option<Mark>>) -> Option<Position> {
    let count = |mark| points.iter().filter(|&&point| point == Some(mark)).count();
    let lacking = count(Mark::X).checked_sub(count(Mark::O))?;
    let from_edge =
        |index: &usize| [index / 15, index % 15].map(|it| it.min(14 - it)).into_iter().min();
    // With a gap in every line, they make no five.
    let is_usable =
        |index: &usize| points[*index].is_none() && (index / 15 + index % 15 * 2) % 5 != 0;
    let mut free: Vec<usize> = (0..225).filter(is_usable).collect();
    free.sort_by_key(from_edge);
    for &index in free.get(..lacking)? {
        points[index] = Some(Mark::O);
    }
    let position =
        Position::from_marks(Variant::RENJU, |cell| points[cell.index()], Mark::X).ok()?;
    position.turn().map(|_| position)
}

fn time_bans(position: &Position) -> Duration {
    let started = Instant::now();
    std::hint::black_box(position.forbidden().count());
    started.elapsed()
}
