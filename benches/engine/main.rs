//! The engine as a library, beside the `minimax` crate on the same game.

mod four_by_four;

use std::hint::black_box;

use criterion::{BatchSize, Criterion};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::engine::{self, Analysis, Board, Cell, Ending, GameTree, Level, Position};

/// The crate searches this engine's own bitboards, so only the searches differ.
struct Rules;

impl minimax::Game for Rules {
    type S = Position;
    type M = Cell;

    fn generate_moves(position: &Position, moves: &mut Vec<Cell>) -> Option<Winner> {
        moves.extend(position.legal_moves());
        Self::get_winner(position)
    }

    fn apply(position: &mut Position, cell: Cell) -> Option<Position> {
        position.play(cell).ok()
    }

    fn get_winner(position: &Position) -> Option<Winner> {
        let winner =
            |ending| if ending == Ending::Draw { Winner::Draw } else { Winner::PlayerJustMoved };
        position.ending().map(winner)
    }

    fn zobrist_hash(position: &Position) -> u64 {
        let mut hasher = Multiplying(0);
        std::hash::Hash::hash(position, &mut hasher);
        hasher.0
    }
}

/// The standard hasher would slow the crate down unfairly.
struct Multiplying(u64);

impl std::hash::Hasher for Multiplying {
    fn write(&mut self, bytes: &[u8]) {
        let word = bytes.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// The search runs to the end of the game, so it needs no heuristic.
struct Even;

impl Evaluator for Even {
    type G = Rules;

    fn evaluate(&self, _: &Position) -> Evaluation {
        0
    }
}

fn iterative_search() -> IterativeSearch<Even> {
    let mut search = IterativeSearch::new(Even, IterativeOptions::new());
    search.set_max_depth(9);
    search
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let empty = || black_box(Position::default());

    let mut solving = criterion.benchmark_group("solve the empty board");
    solving.bench_function("tictactoe", |bench| bench.iter(|| engine::solve(empty())));
    solving.bench_function("minimax crate", |bench| {
        // Allocating its table is left out of the time.
        let choose = |search: &mut IterativeSearch<Even>| search.choose_move(&empty());
        bench.iter_batched_ref(iterative_search, choose, BatchSize::PerIteration);
    });
    solving.finish();

    four_by_four::compare(&mut criterion);

    for (name, text) in [("plain", "X...O...."), ("spaced", "X . . / . O . / . . .")] {
        let parse = || black_box(text).parse::<Board>();
        criterion.bench_function(&format!("read a {name} board"), |bench| bench.iter(parse));
    }
    criterion
        .bench_function("rate every move", |bench| bench.iter(|| Analysis::of(empty())))
        .bench_function("choose as perfect", |bench| {
            bench.iter(|| Level::Perfect.choose(empty(), black_box(7)));
        })
        .bench_function("count the game tree", |bench| bench.iter(|| GameTree::of(empty())))
        .final_summary();
}
