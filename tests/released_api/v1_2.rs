//! The public items that release 1.2.0 added.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use tictactoe::engine::variants::{
    Analysis, BadNextBoard, Ban, Effort, Estimate, History, IllegalMove, MoveListError,
    ParsePointError, Point, Position, Review, Searcher, Strength, Variant,
};
use tictactoe::engine::{ImpossiblePosition, Mark, ParsePositionError, Reason};

implement! {
    Ban, Estimate, Point => {Copy + Debug + Display + Eq + Hash}
    Effort => {Copy + Debug + Default + Eq + Hash}
    Estimate, Strength => {Copy + Debug + Hash + Ord}
    Estimate => {Into<f64>}
    Point => {FromStr<Err = ParsePointError>}
    BadNextBoard, ParsePointError => {Copy + Eq + Error}
    BadNextBoard => {Into<ParsePositionError>}
    MoveListError => {Clone + Eq + Error}
    History => {Clone + Debug + Eq}
    Review => {Clone + Debug + PartialEq}
}

type Parsed = Result<Position, ParsePositionError>;

const _: fn(Variant, Point) -> Option<u8> = Variant::cell_at;
const _: fn(Variant, &str, Option<Mark>, u8) -> Parsed = Position::parse_with_next_board;
const _: fn(&Position) -> Option<u8> = Position::next_board;
const _: fn(&Position) -> Option<String> = Position::small_boards;
const _: fn(&Position) -> String = Position::drawing;
const _: fn(&History) -> &[u8] = History::cells;
const _: fn(&History) -> String = History::record;
const _: fn(&mut History, &str) -> Result<(), MoveListError> = History::play_list;
const _: fn(&mut History, u8) -> Result<(), IllegalMove> = History::play;
const _: fn(&mut Searcher, &Position, Effort) -> Analysis = Searcher::analyse_with;
const _: fn(&mut Searcher, &Position, Strength, u32) -> Option<u8> = Searcher::choose_at;
const _: fn(&mut Searcher, &Position, Duration) -> Option<u8> = Searcher::choose_within;
const _: fn(&mut Searcher, &History) -> Review = Searcher::review_game;
const _: fn(&Review, Mark) -> Option<usize> = Review::turning_point;
const _: fn(u8) -> Option<Strength> = Strength::new;

// These are `const fn`, which is a promise too.
const CENTRE: Point = Variant::RENJU.point(113);
const FACTS: (u8, &str, &[Effort]) = (Strength::FULL.number(), Effort::Deep.name(), Effort::ALL);

const fn new_game(variant: Variant) -> History {
    History::new(Position::empty(variant, Mark::X))
}

const fn ends(game: &History) -> [&Position; 2] {
    [game.start(), game.position()]
}

const fn for_the_opponent(estimate: Estimate) -> u16 {
    estimate.opposite().thousandths()
}

#[test]
fn constants_and_discriminants_keep_their_values() {
    assert_eq!((CENTRE.to_string().as_str(), FACTS.0, FACTS.1), ("h8", 10, "deep"));
    assert!(FACTS.2.starts_with(&[Effort::Quick, Effort::Normal, Effort::Deep]));
    assert_eq!([Effort::Quick, Effort::Normal, Effort::Deep].map(|effort| effort as u8), [0, 1, 2]);
    assert_eq!([Ban::TwoThrees, Ban::TwoFours, Ban::Overline].map(|ban| ban as u8), [0, 1, 2]);
    assert_eq!(Reason::SmallBoard as u8, 10);
    let name = |variant| match variant {
        Variant::GOMOKU_EXACT => "gomoku-exact",
        Variant::RENJU => "renju",
        Variant::ULTIMATE => "ultimate",
        Variant::ULTIMATE_MAJORITY => "ultimate-majority",
        _ => "other",
    };
    let names = ["gomoku-exact", "renju", "ultimate", "ultimate-majority"];
    assert_eq!(names.map(|text| name(text.parse().unwrap())), names);
}

#[test]
fn structs_keep_their_fields_and_iterators_their_bounds() {
    fn owned<T>(items: impl Iterator<Item = T> + Send + Sync + 'static) -> Vec<T> {
        items.collect()
    }

    let mut game = new_game(Variant::GOMOKU);
    let MoveListError { index, cause, .. } = game.clone().play_list("h8 h8").unwrap_err();
    assert_eq!((index, cause), (1_usize, Some(IllegalMove::Occupied(113))));

    game.play_list("h8 a1 i8 a3 j8 a5 k8 a7 l8").unwrap();
    let positions: Vec<Position> = game.positions().collect();
    assert_eq!(positions.first(), Some(ends(&game)[0]));
    assert_eq!(owned::<(u8, Ban)>(ends(&game)[1].forbidden()), []);
    let Review { moves, .. } = Searcher::with_budget(1000).review_game(&game);
    let estimates: [Option<Estimate>; 2] = [moves[8].played.estimate, moves[8].best_estimate];
    assert_eq!(estimates.map(|estimate| estimate.map(for_the_opponent)), [Some(0); 2]);
}

#[test]
fn enums_keep_their_variants() {
    let after = |variant, list| {
        let mut game = new_game(variant);
        game.play_list(list).unwrap();
        *game.position()
    };
    let elsewhere = IllegalMove::WrongSmallBoard { cell: 1_u8, required: 5_u8 };
    assert_eq!(after(Variant::ULTIMATE, "e5").play(1), Err(elsewhere));
    let forbidden = IllegalMove::Forbidden { cell: 113_u8, ban: Ban::TwoThrees };
    assert_eq!(after(Variant::RENJU, "f8 a1 g8 a3 h9 a5 h10 a7").play(113), Err(forbidden));

    let parse = |marks: &str, next_board| {
        Position::parse_with_next_board(
            Variant::ULTIMATE,
            &format!("{marks:.<81}"),
            None,
            next_board,
        )
    };
    let taken = parse("XXX......OO", 0).unwrap();
    assert_eq!(taken.play(12), Err(IllegalMove::ClosedSmallBoard(12_u8)));
    assert_eq!(parse("XXX......OOO", 0), Err(ImpossiblePosition::SharedSmallBoard(1_u8).into()));
    assert_eq!(parse("X", 10), Err(ParsePositionError::NextBoard(BadNextBoard::OutOfRange)));
    let unsent = Position::parse(Variant::ULTIMATE, &format!("{:.<81}", "X"), None);
    assert_eq!(unsent, Err(BadNextBoard::Missing.into()));
    let classic = Position::parse_with_next_board(Variant::CLASSIC, "X........", None, 1);
    assert_eq!(classic, Err(BadNextBoard::NoSmallBoards.into()));
    let white_first = Position::parse(Variant::RENJU, &format!("{:.<225}", "●○○"), None);
    assert_eq!(white_first, Err(ImpossiblePosition::WhiteStarted.into()));
}
