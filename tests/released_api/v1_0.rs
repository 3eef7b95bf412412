//! The public items of release 1.0.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, Not};
use std::str::FromStr;

use tictactoe::engine::{
    Analysis, Board, Cell, CellSet, Cells, Ending, Evaluation, GameTree, Grade, IllegalMove,
    ImpossiblePosition, Level, Line, Mark, Move, Odds, Outcome, ParseBoardError,
    ParsePositionError, Position, Reason, Review, ReviewError, ReviewedMove, Solution, solve,
};

implement! {
    Board, Cell, CellSet, Ending, Grade, Level, Line, Mark, Move, Outcome, Position, Reason
        => {Copy + Debug + Eq + Hash}
    GameTree, IllegalMove, ImpossiblePosition, ReviewError, Solution => {Copy + Debug + Eq}
    Evaluation, Odds, ReviewedMove => {Copy + Debug + PartialEq}
    Analysis, Review => {Clone + Debug + PartialEq}
    IllegalMove, ImpossiblePosition, ParseBoardError, ParsePositionError, ReviewError
        => {Clone + Eq + Error}
    Board, Cell, Level, Line, Mark => {Display}
    Board, CellSet, GameTree, Position => {Default}
    Cell => {Ord}
    Cells => {Clone + Debug + ExactSizeIterator<Item = Cell>}
    CellSet => {BitAnd<Output = CellSet> + BitOr<Output = CellSet> + Not<Output = CellSet>}
    CellSet => {FromIterator<Cell> + IntoIterator<Item = Cell, IntoIter = Cells>}
    Board => {FromStr<Err = ParseBoardError>}
    Position => {FromStr<Err = ParsePositionError>}
    ParsePositionError => {From<ParseBoardError> + From<ImpossiblePosition>}
}

const _: fn(Board, Cell) -> Option<Mark> = Board::get;
const _: fn(Board) -> CellSet = Board::free_cells;
const _: fn(Board, Cell, Mark) -> Board = Board::with;
const _: fn(&str) -> Option<Mark> = Mark::from_name;
const _: fn(&str) -> Option<Level> = Level::from_name;
const _: fn(Level, Mark, Position) -> bool = Level::can_play;
const _: fn(Level, Position, u32) -> Option<Cell> = Level::choose;
const _: fn(Level, Position, Cell) -> f64 = Level::probability;
const _: fn(Level, Level) -> Option<Odds> = Odds::of;
const _: fn(Board, Option<Mark>) -> Result<Position, ImpossiblePosition> = Position::new;
const _: fn(Position) -> Option<Mark> = Position::turn;
const _: fn(Position) -> Option<Ending> = Position::ending;
const _: fn(Position) -> CellSet = Position::legal_moves;
const _: fn(Position, Cell) -> Result<Position, IllegalMove> = Position::play;
const _: fn(Position) -> Analysis = Analysis::of;
const _: fn(&Analysis) -> &[Evaluation] = Analysis::moves;
const _: fn(&Analysis) -> Option<&Evaluation> = Analysis::best_move;
const _: fn(&Analysis) -> String = Analysis::explanation;
const _: fn(Position, Vec<Cell>) -> Result<Review, ReviewError> = Review::of;
const _: fn(Position) -> GameTree = GameTree::of;
const _: fn(Position) -> Solution = solve;

// These are `const fn`, which is a promise too.
const CENTER: Option<Cell> = Cell::new(5);
const CORNER: Cell = Cell::at(1, 3).unwrap();
const PLACE: [u8; 3] = [CORNER.number(), CORNER.row(), CORNER.col()];
const SET: CellSet = Position::empty(Mark::O.opponent()).board().cells(Mark::X).with(CORNER);
const FACTS: (bool, u8, bool, Option<Cell>) =
    (SET.contains(CORNER), SET.len(), SET.is_empty(), SET.first());
const _: (Board, CellSet, Cells, [Mark; 2]) =
    (Board::EMPTY, CellSet::EMPTY, CellSet::ALL.iter(), Mark::BOTH);
const _: (&[Level], &[Grade], &str) = (Level::ALL, Grade::ALL, Level::Easy.description());
const ODDS: Odds = Odds { win: 1.0, draw: 0.0, loss: 0.0 }.reversed();
const NAMES: [&str; 5] = [
    Mark::X.name(),
    Level::Hard.name(),
    Outcome::Win.name(),
    Reason::BlockFork.name(),
    Grade::Best.name(),
];

const fn cells_of(line: Line) -> CellSet {
    line.cells()
}

#[test]
fn constants_and_discriminants_keep_their_values() {
    use {Grade as G, Level as L, Reason as R};

    assert_eq!((CENTER.map(Cell::number), PLACE), (Some(5), [3, 1, 3]));
    assert_eq!(FACTS, (true, 1, false, Some(CORNER)));
    assert_eq!(ODDS, Odds { win: 0.0, draw: 0.0, loss: 1.0 });
    assert_eq!(NAMES, ["X", "hard", "win", "block_fork", "best"]);

    let levels = [L::Random, L::Easy, L::Medium, L::Hard, L::Perfect, L::Corner];
    let grades = [G::Forced, G::Best, G::Inaccuracy, G::MissedWin, G::Blunder];
    let reasons =
        [R::Win, R::Block, R::Fork, R::BlockFork, R::Threat, R::Center, R::Corner, R::Edge];
    assert_eq!((Level::ALL, Grade::ALL), (&levels[..], &grades[..]));
    assert_eq!(levels.map(|level| level as u8), [0, 1, 2, 3, 4, 5]);
    assert_eq!(grades.map(|grade| grade as u8), [0, 1, 2, 3, 4]);
    assert_eq!(reasons.map(|reason| reason as u8), [0, 1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn structs_keep_their_fields_and_iterators_their_bounds() {
    fn owned<T>(items: impl Iterator<Item = T> + Clone + Send + Sync + 'static) -> Vec<T> {
        items.collect()
    }

    let start: Position = "XX.OO....".parse().unwrap();
    let Review { moves, start: _, end, .. } = Review::of(start, [CORNER]).unwrap();
    let ReviewedMove { played, best_cells, grade, .. } = moves[0];
    let Evaluation { mark, cell, outcome, plies, score, win_rate_vs_random, reason, .. } = played;
    assert_eq!((best_cells, grade, reason), (SET, Grade::Best, Reason::Win));
    assert_eq!(Move { mark, cell }, Move { mark: Mark::X, cell: CORNER });
    assert_eq!((outcome, plies, score, win_rate_vs_random), (Outcome::Win, 1_u8, 9_i8, 1.0_f64));
    assert_eq!(cells_of(owned(end.winning_lines())[0]).len(), 3);
    assert_eq!(owned(Analysis::of(start).best_line()), [CORNER]);

    let Solution { outcome, score, nodes, .. } = solve(end);
    assert_eq!((outcome, score, nodes), (Outcome::Loss, -10_i8, 1_u64));
    let tree = GameTree::of(end);
    let games: [u64; 4] = [tree.games, tree.x_wins, tree.o_wins, tree.draws];
    let nodes: [u64; 2] = [tree.minimax_nodes, tree.alpha_beta_nodes];
    let positions: [usize; 2] = [tree.positions, tree.positions_up_to_symmetry];
    assert_eq!((games, nodes, positions), ([1, 1, 0, 0], [1, 1], [1, 1]));
    let ReviewError { index, cause, .. } = Review::of(end, [CORNER]).unwrap_err();
    assert_eq!((index, cause), (0_usize, IllegalMove::GameOver));
}

#[test]
fn enums_keep_their_variants_and_the_exhaustive_ones_gain_none() {
    use ImpossiblePosition::{PlayedOn, TwoWinners, Unbalanced, WrongTurn};

    let (Ending::Won(Mark::X | Mark::O) | Ending::Draw) = Ending::Draw;
    let (Outcome::Win | Outcome::Draw | Outcome::Loss) = Outcome::Draw;
    for (board, fault) in [
        ("XX.......", Unbalanced { x: 2_u8, o: 0_u8 }),
        ("XXXOOO...", TwoWinners),
        ("XXXOO.OO.", PlayedOn(Mark::X)),
        ("X........", WrongTurn(Mark::X)),
    ] {
        assert_eq!(Position::new(board.parse().unwrap(), Some(Mark::X)), Err(fault));
    }
    assert_eq!("XXXOOO...".parse::<Position>(), Err(ParsePositionError::Impossible(TwoWinners)));
    assert!(matches!("?".parse::<Position>(), Err(ParsePositionError::Board(_))));
    let taken = Position::default().play(CORNER).and_then(|position| position.play(CORNER));
    assert_eq!(taken, Err(IllegalMove::Occupied(CORNER)));
}

#[cfg(feature = "server")]
#[tokio::test]
async fn the_service_is_embedded_as_it_was() {
    use tictactoe::{Config, ConfigError, serve};

    fn shareable<T: Debug + Send + Sync + Unpin + 'static>(value: T) -> T {
        value
    }

    let refused: Result<Config, ConfigError> = Config::from_flags([std::ffi::OsString::from("-?")]);
    let error: Box<dyn Error> = Box::new(shareable(refused).unwrap_err());
    assert!(error.to_string().contains("-?"));

    let config = Config::from_flags(["--game-ttl", "1h"]).unwrap();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let () = tokio::spawn(serve(listener, Config::clone(&config), async {})).await.unwrap();
}
