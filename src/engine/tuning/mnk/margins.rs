//! Fits the [`Margins`] of the search by simultaneous perturbation (SPSA): two searches whose margins
//! are moved in opposite directions play each other, and the margins follow the winner.

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::self_play::open;
use crate::engine::board::{Mark, Variant};
use crate::engine::search::{Budget, Root, TranspositionTable, is_win};
use crate::engine::tuning::Plan;
use crate::engine::variants::mnk::Grid;
use crate::engine::variants::mnk::search::alpha_beta::Search;
use crate::engine::variants::mnk::search::board::Board;
use crate::engine::variants::mnk::search::geometry::Geometry;
use crate::engine::variants::mnk::search::network::Network;
use crate::engine::variants::mnk::search::pruning::Margins;

type Factors = [f32; 14];

/// How far each factor is moved, up or down, for a pair of games.
const PERTURBATION: f32 = 0.3;
/// The share of the perturbation by which a won game moves a factor at the start. It falls to nothing by the end.
const RATE: f32 = 0.008;
/// A game that lasts longer counts as drawn.
const MAX_MOVES: usize = 80;

/// Plays a round at each step, on all cores, and gives the margins so far.
pub fn run(plan: Plan) -> impl Iterator<Item = Margins> {
    run_at(RATE, plan)
}

fn run_at(first_rate: f32, plan: Plan) -> impl Iterator<Item = Margins> {
    let mut factors: Factors = [1.0; _];
    (0..plan.rounds).map(move |round| {
        let pair = |table: &mut _, seed| play_pair(factors, plan.budget, table, seed);
        let seeds = plan.seeds_in(round).into_par_iter().filter(|seed| seed % 2 == 0);
        let pulls: Vec<Factors> = seeds.map_init(TranspositionTable::new, pair).collect();
        let rate = first_rate * (plan.rounds - round) as f32 / plan.rounds as f32;
        factors = pulls.into_iter().fold(factors, |factors, pull| moved(factors, pull, rate));
        margins(factors)
    })
}

fn moved(factors: Factors, step: Factors, times: f32) -> Factors {
    std::array::from_fn(|index| (factors[index] + times * step[index]).max(0.0))
}

fn margins(factors: Factors) -> Margins {
    let mut margins = Margins::SHIPPED;
    let Margins {
        safe_lead,
        hopeless,
        patience,
        widest_gap,
        for_policy,
        for_lateness,
        for_history,
        for_lead,
        for_novelty,
    } = &mut margins;
    let pairs = [safe_lead, hopeless, patience, widest_gap, for_policy].into_iter().flatten();
    for (margin, factor) in
        pairs.chain([for_lateness, for_history, for_lead, for_novelty]).zip(factors)
    {
        *margin = (*margin as f32 * factor).round() as i32;
    }
    margins
}

/// A random step, times the games that it won less those that it lost.
fn play_pair(factors: Factors, nodes: u32, table: &mut TranspositionTable, seed: u32) -> Factors {
    let mut random = StdRng::seed_from_u64(seed.into());
    let step = factors.map(|_| if random.random() { PERTURBATION } else { -PERTURBATION });
    let [up, down] = [1.0, -1.0].map(|sign| margins(moved(factors, step, sign)));

    let lead = lead_in_pair([up, down], nodes, table, seed);
    step.map(|step| step * lead as f32)
}

/// The games that the first of the `players` wins from one opening with both colours, less those that
/// it loses.
fn lead_in_pair(
    players: [Margins; 2],
    nodes: u32,
    table: &mut TranspositionTable,
    seed: u32,
) -> i32 {
    let variant = Variant::GOMOKU;
    let (geometry, network) = (Geometry::new(variant, seed.into()), Network::of(variant));
    let empty = Board::new(&Grid::empty(variant, Mark::X), &geometry);
    let mut opener =
        Search::new(empty.clone(), network, Margins::SHIPPED, Budget::default(), table);
    let opening = open(&mut opener, &mut StdRng::seed_from_u64(seed.into()));

    let mut play = |first: usize| {
        let mut board = empty.clone();
        for &cell in &opening {
            board.play(cell);
        }
        for side in (first..first + MAX_MOVES).map(|turn| turn % 2) {
            if let Some(result) = board.static_result(0) {
                return [1, -1][side] * result.signum();
            }
            table.start(nodes, None);
            let mut search =
                Search::new(board.clone(), network, players[side], Budget::default(), table);
            match Root::search(&mut search, None, nodes).moves.first() {
                Some(best) if is_win(best.score) => return [1, -1][side],
                Some(best) => board.play(best.cell),
                None => break,
            }
        }
        0
    };
    play(0) + play(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plan_moves_the_margins_and_the_same_way_each_time() {
        let plan = Plan { rounds: 2, games: 40, budget: 100 };
        // So few games show only at a high rate.
        let [first, second] = [(); 2].map(|()| run_at(0.1, plan).last().unwrap());
        assert!(first == second && first != Margins::SHIPPED, "{first:?}");
    }

    #[test]
    fn a_game_goes_to_the_search_that_looks_at_more_than_one_move() {
        let blind = Margins { patience: [0, 0], safe_lead: [0, 0], ..Margins::SHIPPED };
        let mut table = TranspositionTable::new();
        let lead = |seed| lead_in_pair([Margins::SHIPPED, blind], 500, &mut table, seed);
        assert!((0..20).map(lead).sum::<i32>() > 5);
    }
}
