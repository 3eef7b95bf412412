//! How the AIs play the other variants.

use std::collections::BTreeSet;

use tictactoe::engine::{Cell, Ending, Level, Mark, Position, Searcher};

use super::brute::{Brute, merit, other, reachable, text, with};
use super::{holding, played, variant};
use crate::variants::Budgeted;

/// What `level` plays over many seeds.
fn choices(position: &Position, level: Level, seeds: u32) -> Vec<Cell> {
    let mut searcher = Budgeted::new(5000);
    let cells = (0..seeds).map(|seed| searcher.choose(position, level, seed).unwrap());
    cells.collect::<BTreeSet<_>>().into_iter().collect()
}

fn first_of<const N: usize>(sets: [Vec<Cell>; N]) -> Vec<Cell> {
    sets.into_iter().find(|cells| !cells.is_empty()).unwrap()
}

#[test]
fn in_misere_easy_avoids_a_line_and_medium_also_forces_one() {
    let brute = Brute::new(variant("misere"));
    for position in reachable(variant("misere")).into_iter().filter(|it| it.turn().is_some()) {
        let ((board, mark), free) = (text(&position), position.legal_moves().collect::<Vec<_>>());
        let lines = brute.winning_cells(&board, mark);
        let harmless: Vec<Cell> =
            free.iter().copied().filter(|cell| !lines.contains(cell)).collect();
        let is_trap = |&cell: &Cell| {
            let next = with(&board, cell.index(), mark);
            brute.winning_cells(&next, other(mark)).len() == free.len() - 1
        };
        let traps = harmless.iter().copied().filter(is_trap).collect();
        assert_eq!(
            choices(&position, Level::Easy, 150),
            first_of([harmless.clone(), free.clone()])
        );
        assert_eq!(choices(&position, Level::Medium, 150), first_of([traps, harmless, free]));
    }
}

#[test]
fn on_a_solved_board_the_levels_are_those_of_the_classic_game() {
    let mut brute = Brute::new(variant("3x4x3"));
    let sample = reachable(variant("3x4x3")).into_iter().step_by(997);
    for position in sample.filter(|it| it.turn().is_some()) {
        let ((board, mark), free) = (text(&position), position.legal_moves().collect::<Vec<_>>());
        let [wins, blocks] = [mark, other(mark)].map(|side| brute.winning_cells(&board, side));
        assert_eq!(choices(&position, Level::Random, 200), free);
        assert_eq!(choices(&position, Level::Easy, 200), first_of([wins.clone(), free.clone()]));
        assert_eq!(choices(&position, Level::Medium, 200), first_of([wins, blocks, free.clone()]));

        let mut merit = |&cell: &Cell| merit(brute.of_move(&position, cell));
        let best = free.iter().map(&mut merit).max().unwrap();
        let perfect = choices(&position, Level::Perfect, 4);
        assert!(perfect.iter().all(|cell| merit(cell) == best));
        assert_eq!(choices(&position, Level::Expert, 4), perfect);
    }
}

#[test]
fn hard_lapses_about_one_time_in_four() {
    let (position, mut searcher) = (played("3x4x3", &[6, 1]), Searcher::new());
    let perfect = choices(&position, Level::Perfect, 30);
    let is_lapse =
        |&seed: &u32| !perfect.contains(&searcher.choose(&position, Level::Hard, seed).unwrap());
    let expected = 400 / 4 * (10 - perfect.len()) / 10;
    assert!((0..400).filter(is_lapse).count().abs_diff(expected) < 25);
}

#[test]
fn a_variant_has_only_its_own_levels() {
    for (name, level) in
        [("misere", Level::Corner), ("4x4x4", Level::Corner), ("gomoku", Level::Perfect)]
    {
        assert_eq!(Searcher::new().choose(&played(name, &[]), level, 0), None);
    }
}

#[test]
fn in_gomoku_each_level_sees_what_it_should() {
    use Level::{Easy, Expert, Hard, Medium};

    let both_fours = holding("gomoku", &[16, 17, 18, 19], &[106, 107, 108, 109]);
    let four_against_a_three = holding("gomoku", &[111, 112, 113, 200], &[16, 17, 18, 19]);
    let open_three = holding("gomoku", &[112, 113, 114], &[97, 129]);
    let lost = holding("gomoku", &[111, 112, 113, 114], &[1, 15, 211]);
    for (position, levels, right) in [
        (both_fours, &[Easy, Medium, Hard, Expert][..], &[20][..]),
        (four_against_a_three, &[Medium, Hard, Expert], &[20]),
        (open_three, &[Hard, Expert], &[111, 115]),
        (lost, &[Medium, Hard, Expert], &[110, 115]),
    ] {
        for &level in levels {
            let cells = choices(&position, level, 8);
            assert!(cells.iter().all(|cell| right.contains(&cell.number())), "{level} {cells:?}");
        }
    }
}

#[test]
fn each_level_beats_the_one_two_below_and_none_but_random_strays() {
    let (gomoku, mut searcher) = (variant("gomoku"), Budgeted::new(10_000));
    for &[weaker, _, stronger] in gomoku.levels().array_windows() {
        for (seed, winner) in (0..).zip(Mark::BOTH) {
            let mut position = played("gomoku", &[113]);
            while let Some(turn) = position.turn() {
                let level = if turn == winner { stronger } else { weaker };
                let cell = searcher.choose(&position, level, seed).unwrap();
                let is_near = |other: Cell| {
                    let ((row, col), (other_row, other_col)) =
                        (gomoku.row_and_col(cell), gomoku.row_and_col(other));
                    position.get(other).is_some()
                        && row.abs_diff(other_row).max(col.abs_diff(other_col)) <= 3
                };
                assert!(
                    level == Level::Random || gomoku.cells().any(is_near),
                    "{level} {position}"
                );
                position = position.play(cell).unwrap();
            }
            assert_eq!(position.ending(), Some(Ending::Won(winner)), "{stronger} {position}");
        }
    }
}

#[test]
fn a_hundred_seeds_give_hard_at_least_eighty_games_against_itself() {
    let mut searcher = Searcher::new();
    for name in ["gomoku", "renju", "ultimate"] {
        let after_ten_moves = |seed| {
            let play = |at: Position, _| at.play(searcher.choose(&at, Level::Hard, seed)?).ok();
            (0..10).try_fold(played(name, &[]), play).map(|end| end.to_string())
        };
        let games: BTreeSet<_> = (0..100).map(after_ten_moves).collect();
        assert!(games.len() >= 80, "{name}: {}", games.len());
    }
}

#[test]
fn seeded_moves_in_misere_and_of_random_never_change() {
    let game = |name, level| {
        let (mut position, mut cells) = (played(name, &[]), Vec::new());
        while let Some(cell) =
            Searcher::new().choose(&position, level, 7).filter(|_| cells.len() < 9)
        {
            position = position.play(cell).unwrap();
            cells.push(cell.number());
        }
        cells
    };
    let misere: Vec<_> =
        variant("misere").levels().iter().map(|&level| game("misere", level)).collect();
    let expected: [&[u16]; 5] = [
        &[2, 1, 7, 9, 6, 3, 4, 5],
        &[5, 3, 1, 4, 2, 8, 6, 7, 9],
        &[1, 3, 8, 5, 9, 2, 6, 4, 7],
        &[5, 6, 4, 1, 9, 7, 3, 2, 8],
        &[5, 6, 4, 8, 2, 1, 9, 3, 7],
    ];
    assert_eq!(misere, expected);
    assert_eq!(game("4x4x4", Level::Random), [16, 10, 8, 11, 1, 6, 4, 13, 12]);
    assert_eq!(game("gomoku", Level::Random), [33, 191, 209, 166, 154, 14, 81, 210, 102]);
}
