//! The engine as a library, beside the `minimax` crate on the same games.

use divan::{Bencher, black_box};
use minimax::{Evaluation, Evaluator, IterativeOptions, IterativeSearch, Strategy, Winner};
use tictactoe::engine::variants::{GameTree, TraceNode};
use tictactoe::engine::{Analysis, Cell, Level, Mark, Position, Searcher, Variant};

fn main() {
    divan::main();
}

fn empty() -> Position {
    black_box(Position::default())
}

#[divan::bench]
fn solve_3x3() -> Option<TraceNode> {
    empty().trace(0)
}

#[divan::bench]
fn solve_3x3_with_the_minimax_crate(bencher: Bencher) {
    solve_with_the_crate::<3>(bencher);
}

/// This rates all 16 first moves, where the crate finds one.
#[divan::bench]
fn solve_4x4x4() -> Analysis {
    Analysis::of(black_box(Position::empty(Variant::new(4, 4, 4).unwrap(), Mark::X)))
}

#[divan::bench(sample_count = 10)]
fn solve_4x4x4_with_the_minimax_crate(bencher: Bencher) {
    solve_with_the_crate::<4>(bencher);
}

#[divan::bench(args = ["X...O....", "X . . / . O . / . . ."])]
fn read_a_board(text: &str) -> Option<Position> {
    black_box(text).parse().ok()
}

#[divan::bench(min_time = 0.5)]
fn rate_every_move() -> Analysis {
    Analysis::of(empty())
}

#[divan::bench(min_time = 0.5)]
fn choose_as_perfect() -> Option<Cell> {
    Searcher::new().choose(&empty(), Level::Perfect, black_box(7))
}

#[divan::bench]
fn count_the_game_tree() -> Option<GameTree> {
    empty().game_tree()
}

/// The default size, with 60 numbered moves where the board has room for them.
#[cfg(feature = "png")]
#[divan::bench(args = ["classic", "ultimate", "renju"])]
fn draw_a_png(bencher: Bencher, variant: &str) {
    use tictactoe::engine::History;
    use tictactoe::engine::notation::PictureStyle;

    let mut game = History::new(Position::empty(variant.parse().unwrap(), Mark::X));
    while let Some(cell) = Searcher::new().choose(game.position(), Level::Random, 1)
        && game.cells().len() < 60
    {
        game.play(cell).unwrap();
    }
    let style = PictureStyle { numbers: true, ..PictureStyle::default() };
    bencher.bench(|| game.picture(style).png(512));
}

/// Allocating the crate's table is left out of the time.
fn solve_with_the_crate<const SIDE: u8>(bencher: Bencher) {
    let prepare = || {
        let mut search = IterativeSearch::new(Game::<SIDE>, IterativeOptions::new());
        search.set_max_depth(SIDE * SIDE);
        search
    };
    bencher.with_inputs(prepare).bench_local_refs(|search| search.choose_move(&[0, 0]));
}

/// A whole row, column or diagonal wins. The crate gets the leanest board that there is: the bits of
/// the mover's cells, and those of the other's.
struct Game<const SIDE: u8>;

impl<const SIDE: u8> Game<SIDE> {
    const LINES: &[u16] = match SIDE {
        3 => &[0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124],
        _ => &[0xF, 0xF0, 0xF00, 0xF000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248],
    };
}

impl<const SIDE: u8> minimax::Game for Game<SIDE> {
    type S = [u16; 2];
    type M = u16;

    fn generate_moves(state: &[u16; 2], moves: &mut Vec<u16>) -> Option<Winner> {
        let cells = (0..SIDE * SIDE).map(|bit| 1 << bit);
        moves.extend(cells.filter(|cell| cell & (state[0] | state[1]) == 0));
        Self::get_winner(state)
    }

    fn apply(&mut [own, theirs]: &mut [u16; 2], cell: u16) -> Option<[u16; 2]> {
        Some([theirs, own | cell])
    }

    fn get_winner(&[own, theirs]: &[u16; 2]) -> Option<Winner> {
        if Self::LINES.iter().any(|line| line & !theirs == 0) {
            return Some(Winner::PlayerJustMoved);
        }
        ((own | theirs).count_ones() == u32::from(SIDE * SIDE)).then_some(Winner::Draw)
    }

    fn zobrist_hash(&[own, theirs]: &[u16; 2]) -> u64 {
        let spread = (u64::from(own) << 16 | u64::from(theirs)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        spread ^ spread >> 32
    }
}

/// The search runs to the end of the game, so it needs no heuristic.
impl<const SIDE: u8> Evaluator for Game<SIDE> {
    type G = Self;

    fn evaluate(&self, _: &[u16; 2]) -> Evaluation {
        0
    }
}
