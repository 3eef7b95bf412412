//! Swap2's first offer: three stones that leave neither colour ahead, since the opponent will choose.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use tictactoe::engine::{Ai, Cell, Limits, Mark, Position, Searcher, Variant};

/// So many offers are rated at first. Each round then keeps the most even quarter.
const OFFERS: usize = 256;
const ROUNDS: u32 = 4;
/// The stones of an offer lie in a square with sides of so many points.
const CLUSTER: u8 = 5;

/// Black's stone, White's, and Black's. They are found within `time` and so many `positions`.
pub fn offer(
    variant: Variant,
    searcher: &mut Searcher,
    time: Duration,
    positions: u32,
) -> Vec<Cell> {
    let (started, mut random) = (Instant::now(), StdRng::seed_from_u64(1));
    let mut offers: Vec<_> = (0..OFFERS).map(|_| cluster(variant, &mut random)).collect();
    for _ in 0..ROUNDS {
        let shares = ROUNDS * u32::try_from(offers.len()).unwrap_or(1);
        offers.sort_by_cached_key(|cells| {
            let time = time.checked_sub(started.elapsed()).map(|left| left.min(time / shares));
            let lead = time.and_then(|time| {
                let limits = Limits { time: Some(time), ..Limits::positions(positions / shares) };
                lead(variant, cells, searcher, limits)
            });
            lead.unwrap_or(u16::MAX)
        });
        offers.truncate(offers.len() / 4);
    }
    offers.pop().unwrap_or_default()
}

/// By how many thousandths either colour is ahead.
fn lead(
    variant: Variant,
    cells: &[Cell],
    searcher: &mut Searcher,
    limits: Limits<'_>,
) -> Option<u16> {
    let position =
        cells.iter().try_fold(Position::empty(variant, Mark::X), |it, &cell| it.play(cell));
    let estimate = searcher.search(&position.ok()?, Ai::BEST, limits).ok()?.estimate?;
    Some(estimate.thousandths().abs_diff(500))
}

fn cluster(variant: Variant, random: &mut StdRng) -> Vec<Cell> {
    let [top, left] = [variant.rows(), variant.cols()]
        .map(|side| (1..=side + 1 - CLUSTER).choose(random).unwrap_or(1));
    let square =
        (0..CLUSTER * CLUSTER).filter_map(|n| variant.cell(top + n / CLUSTER, left + n % CLUSTER));
    square.collect::<Vec<_>>().sample(random, 3).copied().collect()
}
