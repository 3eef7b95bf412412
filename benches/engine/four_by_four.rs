//! `4x4x4` from cold: this engine rates all 16 first moves, and the `minimax` crate finds one.

use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::engine::Mark;
use tictactoe::engine::variants::{Position, Searcher, Variant};

const LINES: [u16; 10] = [0xF, 0xF0, 0xF00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

/// The crate gets the leanest board that there is: the mover's cells, and the other's.
struct Rules;

impl minimax::Game for Rules {
    type S = [u16; 2];
    type M = u16;

    fn generate_moves(state: &[u16; 2], moves: &mut Vec<u16>) -> Option<Winner> {
        moves.extend((0..16).map(|bit| 1 << bit).filter(|cell| cell & (state[0] | state[1]) == 0));
        Self::get_winner(state)
    }

    fn apply(&mut [own, theirs]: &mut [u16; 2], cell: u16) -> Option<[u16; 2]> {
        Some([theirs, own | cell])
    }

    fn get_winner(&[own, theirs]: &[u16; 2]) -> Option<Winner> {
        if LINES.iter().any(|line| line & !theirs == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        (own | theirs == u16::MAX).then_some(Winner::Draw)
    }

    fn zobrist_hash(&[own, theirs]: &[u16; 2]) -> u64 {
        let spread = (u64::from(own) << 16 | u64::from(theirs)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        spread ^ spread >> 32
    }
}

struct Even;

impl Evaluator for Even {
    type G = Rules;

    fn evaluate(&self, _: &[u16; 2]) -> Evaluation {
        0
    }
}

pub fn compare(criterion: &mut Criterion) {
    let empty = Position::empty(Variant::new(4, 4, 4).unwrap(), Mark::X);
    let mut group = criterion.benchmark_group("solve 4x4x4");
    group.sample_size(10);
    group.bench_function("tictactoe", |bench| {
        bench.iter(|| Searcher::new().analyse(black_box(&empty)));
    });
    group.bench_function("minimax crate", |bench| {
        let prepare = || {
            let mut search = IterativeSearch::new(Even, IterativeOptions::new());
            search.set_max_depth(16);
            search
        };
        bench.iter_batched_ref(
            prepare,
            |search| search.choose_move(&[0, 0]),
            BatchSize::PerIteration,
        );
    });
}
