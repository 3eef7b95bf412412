//! The public items that release 1.1.0 added.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use tictactoe::engine::variants::{
    Analysis, IllegalMove, Position, Rating, ReviewedMove, Searcher, Variant, VariantError,
};
use tictactoe::engine::{
    Ending, Grade, ImpossiblePosition, Level, Mark, Outcome, ParsePositionError, Reason,
};

implement! {
    Position, Variant => {Copy + Debug + Display + Eq + Hash}
    IllegalMove, VariantError => {Copy + Eq + Error}
    Rating => {Copy + Debug + PartialEq}
    Analysis, ReviewedMove => {Clone + Debug + PartialEq}
    Searcher, Variant => {Debug + Default}
    Variant => {FromStr<Err = VariantError>}
}

const _: fn(u8, u8, u8) -> Result<Variant, VariantError> = Variant::new;
const _: fn(Variant, u8, u8) -> Option<u8> = Variant::cell;
const _: fn(Variant) -> &'static [Level] = Variant::levels;
const _: fn(Variant, Level) -> Option<Level> = Variant::level;
const _: fn(Variant, Level) -> &'static str = Variant::describe;
const _: fn(Variant, &str, Option<Mark>) -> Result<Position, ParsePositionError> = Position::parse;
const _: fn(&Position) -> Variant = Position::variant;
const _: fn(&Position, u8) -> Option<Mark> = Position::get;
const _: fn(&Position) -> Option<Mark> = Position::turn;
const _: fn(&Position) -> Option<Ending> = Position::ending;
const _: fn(&Position) -> Vec<Vec<u8>> = Position::winning_lines;
const _: fn(&Position, u8) -> Result<Position, IllegalMove> = Position::play;
const _: fn(&mut Searcher, &Position) -> Analysis = Searcher::analyse;
const _: fn(&mut Searcher, &Position, Level, u32) -> Option<u8> = Searcher::choose;
const _: fn(&mut Searcher, &Position, u8) -> Option<ReviewedMove> = Searcher::review;

// These are `const fn`, which is a promise too.
const GOMOKU: Variant = Variant::GOMOKU;
const SIZE: [u8; 4] = [GOMOKU.rows(), GOMOKU.cols(), GOMOKU.in_a_row(), GOMOKU.cells()];
const FACTS: (bool, bool, (u8, u8)) =
    (Variant::MISERE.is_misere(), Variant::CLASSIC.is_solved(), GOMOKU.place(17));
const EMPTY: Position = Position::empty(GOMOKU, Mark::O);
const SEARCHERS: [Searcher; 2] = [Searcher::new(), Searcher::with_budget(100_u32)];

#[test]
fn constants_and_discriminants_keep_their_values() {
    assert_eq!((SIZE, FACTS), ([15, 15, 5, 225], (true, true, (2, 2))));
    assert_eq!([Level::Expert as u8, Reason::OwnLine as u8, Reason::Quiet as u8], [6, 8, 9]);
    let faults =
        [VariantError::Unknown, VariantError::MissingK, VariantError::Size, VariantError::K];
    assert_eq!(faults.map(|fault| fault as u8), [0, 1, 2, 3]);
    assert_eq!(["chess", "4x4", "2x2x2", "4x4x5"].map(str::parse::<Variant>), faults.map(Err));
}

#[test]
fn a_variant_can_be_matched_against_its_constants() {
    let name = |variant| match variant {
        Variant::CLASSIC => "classic",
        Variant::MISERE => "misere",
        Variant::GOMOKU => "gomoku",
        _ => "other",
    };
    let variants = ["3x3x3", "misere", "15x15x5", "4x4x3"].map(|text| text.parse().unwrap());
    assert_eq!(variants.map(name), ["classic", "misere", "gomoku", "other"]);
}

#[test]
fn structs_keep_their_fields_and_iterators_their_bounds() {
    fn owned(items: impl Iterator<Item = u8> + Clone + Send + Sync + 'static) -> Vec<u8> {
        items.collect()
    }

    let [mut searcher, _] = SEARCHERS;
    let position = Position::parse(Variant::CLASSIC, "XOXOXO.XO", None).unwrap();
    assert_eq!(owned(position.legal_moves()), [7]);
    let ReviewedMove { played, best_cells, grade, .. } = searcher.review(&position, 7).unwrap();
    assert_eq!((best_cells, grade), (vec![7_u8], Grade::Forced));
    let Rating { mark, cell, outcome, plies, score, win_rate_vs_random, reason, .. } = played;
    assert_eq!((mark, cell, outcome, reason), (Mark::X, 7_u8, Some(Outcome::Win), Reason::Win));
    assert_eq!((plies, score, win_rate_vs_random), (Some(1_u8), Some(9_i8), Some(1.0_f64)));
    let Analysis { moves, best_line, explanation, .. } = searcher.analyse(&position);
    assert_eq!((moves, best_line), (vec![played], vec![7_u8]));
    assert!(String::as_str(&explanation).contains("wins"));
}

#[test]
fn enums_keep_their_variants() {
    assert_eq!(EMPTY.play(0), Err(IllegalMove::OffBoard(0_u8)));
    assert_eq!(EMPTY.play(1).unwrap().play(1), Err(IllegalMove::Occupied(1_u8)));
    let won = Position::parse(Variant::CLASSIC, "XXXOO....", None).unwrap();
    assert_eq!(won.play(9), Err(IllegalMove::GameOver));
    let twice = Position::parse(Variant::new(3, 7, 3).unwrap(), "XXX.XXX/OO.OO../O......", None);
    assert_eq!(twice, Err(ImpossiblePosition::WonTwice(Mark::X).into()));
}

#[cfg(feature = "server")]
#[tokio::test]
async fn the_service_is_opened_and_served_as_it_was() {
    use tictactoe::{Config, OpenError, Service};

    fn shareable<T: Debug + Send + Sync + Unpin + 'static>(value: T) -> T {
        value
    }

    let config = Config::from_flags(["--store", "sqlite:/no/such/folder/games.db"]).unwrap();
    let refused: Result<Service, OpenError> = Service::open(&config);
    let error: Box<dyn Error> = Box::new(shareable(refused).unwrap_err());
    assert!(error.to_string().contains("games.db"));

    let mut service = Service::open(&Config::from_flags(["--store", "memory"]).unwrap()).unwrap();
    service.count_dropped_log_lines(|| 0_usize);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let () = tokio::spawn(service.serve(listener, async {})).await.unwrap();
}
