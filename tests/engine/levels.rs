use std::collections::HashSet;

use tictactoe::engine::variants::Odds;
use tictactoe::engine::{Cell, Ending, Level, Mark, Position, Searcher, Variant};

use crate::oracle::State;
use crate::{cell, choices, number, numbers, played, unfinished};

fn first_filled<const N: usize>(preferences: [Vec<u8>; N]) -> Vec<u8> {
    preferences.into_iter().find(|cells| !cells.is_empty()).unwrap()
}

fn expected_chance(level: Level, state: State, cell: u8) -> f64 {
    let cells = match level {
        Level::Random => state.moves(),
        Level::Easy => first_filled([state.wins(), state.moves()]),
        Level::Medium => first_filled([state.wins(), state.pass().wins(), state.moves()]),
        Level::Hard => {
            return 0.75 * expected_chance(Level::Perfect, state, cell)
                + 0.25 * expected_chance(Level::Medium, state, cell);
        }
        Level::Perfect => {
            let best = state.merit(state.ranked()[0]);
            state.moves().into_iter().filter(|&cell| state.merit(cell) == best).collect()
        }
        other => panic!("no rule for {other}"),
    };
    f64::from(cells.contains(&cell)) / f64::from(u8::try_from(cells.len()).unwrap())
}

fn choose(level: Level, position: Position, seed: u32) -> Option<Cell> {
    Searcher::new().choose(&position, level, seed)
}

const LADDER: [Level; 5] = [Level::Random, Level::Easy, Level::Medium, Level::Hard, Level::Perfect];

#[test]
fn each_level_keeps_its_rule_in_every_position() {
    for (position, state) in unfinished() {
        for level in LADDER {
            let expected: Vec<f64> = (1..=9).map(|c| expected_chance(level, state, c)).collect();
            let policy = position.policy(level).unwrap();
            for (number, expected) in (1..).zip(&expected) {
                let chance = policy.iter().find(|it| it.0 == cell(number)).map_or(0.0, |it| it.1);
                assert!((chance - expected).abs() < 1e-12, "{level} {state:?} {number}");
            }
            for seed in [0, 1, 2, u32::MAX] {
                let chosen = choose(level, position, seed).unwrap();
                assert!(expected[chosen.index()] > 0.0);
            }
        }
    }
}

/// Plays the script against every reply, and gathers where it had to move and how it ended.
fn run_script(position: Position, met: &mut HashSet<Position>, endings: &mut HashSet<Ending>) {
    met.insert(position);
    let after = position.play(choose(Level::Corner, position, 0).unwrap()).unwrap();
    endings.extend(after.ending());
    for reply in after.legal_moves() {
        let next = after.play(reply).unwrap();
        match next.ending() {
            Some(ending) => drop(endings.insert(ending)),
            None => run_script(next, met, endings),
        }
    }
}

#[test]
fn corner_wins_every_line_unless_the_reply_is_the_centre_and_never_loses() {
    assert_eq!(choices(Level::Corner, Position::default()), [1]);
    for (reply, second) in [(2, 7), (4, 3), (3, 9), (7, 9), (8, 7), (6, 3), (9, 3), (5, 9)] {
        assert_eq!(choices(Level::Corner, played(&[1, reply])), [second]);
        let mut endings = HashSet::new();
        run_script(played(&[1, reply]), &mut HashSet::new(), &mut endings);
        let mut expected = HashSet::from([Ending::Won(Mark::X)]);
        expected.extend((reply == 5).then_some(Ending::Draw));
        assert_eq!(endings, expected, "after {reply}");
    }
}

#[test]
fn corner_keeps_its_rule_where_its_script_leads_and_has_no_move_elsewhere() {
    let mut met = HashSet::new();
    for first in Mark::BOTH {
        run_script(Position::empty(Variant::CLASSIC, first), &mut met, &mut HashSet::new());
    }
    for (position, state) in unfinished() {
        let chosen = choose(Level::Corner, position, 1).map(number);
        assert_eq!(chosen.is_some(), met.contains(&position), "{state:?}");
        if chosen.is_some() && state.free().len() <= 5 {
            let rule = [state.wins(), state.pass().wins(), state.forks(), state.moves()];
            assert_eq!(chosen, Some(first_filled(rule)[0]));
        }
    }
}

fn game(first: Level, second: Level, seed: u32) -> (Vec<u8>, Ending) {
    let (mut position, mut cells) = (Position::default(), Vec::new());
    for level in [first, second].into_iter().cycle() {
        let Some(cell) = choose(level, position, seed) else { break };
        cells.push(cell);
        position = position.play(cell).unwrap();
    }
    (numbers(cells), position.ending().unwrap())
}

#[test]
fn sampled_games_agree_with_the_exact_odds() {
    const GAMES: u32 = 10_000;
    for &first in Variant::CLASSIC.levels() {
        for second in LADDER {
            let odds = Position::default().odds(first, second).unwrap();
            let endings: Vec<_> = (0..GAMES).map(|seed| game(first, second, seed).1).collect();
            for (ending, chance) in [
                (Ending::Won(Mark::X), odds.win),
                (Ending::Draw, odds.draw),
                (Ending::Won(Mark::O), odds.loss),
            ] {
                let seen: f64 = endings.iter().map(|&each| f64::from(each == ending)).sum();
                let expected = chance * f64::from(GAMES);
                let deviation = (expected * (1.0 - chance)).sqrt();
                assert!((seen - expected).abs() <= 4.0 * deviation, "{first}-{second} {ending:?}");
            }
        }
    }
}

#[test]
fn strength_rises_from_random_to_perfect() {
    for opponent in [Level::Random, Level::Perfect] {
        let first = LADDER.map(|level| Position::default().odds(level, opponent).unwrap());
        let second =
            LADDER.map(|level| Position::default().odds(opponent, level).unwrap().reversed());
        for ladder in [first, second] {
            let margins = ladder.map(|odds| odds.win - odds.loss);
            assert!(margins.is_sorted() && margins[0] < margins[4], "{margins:?}");
            assert!(opponent == Level::Perfect || margins.is_sorted_by(|a, b| a < b));
        }
    }
}

#[test]
fn perfect_beats_random_as_often_as_a_never_losing_player_can() {
    let odds = |win, draw| Odds { win, draw, loss: 0.0 };
    assert_eq!(
        Position::default().odds(Level::Perfect, Level::Random),
        Some(odds(191.0 / 192.0, 1.0 / 192.0))
    );
    let second = Position::default().odds(Level::Random, Level::Perfect).map(Odds::reversed);
    assert_eq!(second, Some(odds(866.0 / 945.0, 79.0 / 945.0)));
    assert_eq!(Position::default().odds(Level::Perfect, Level::Perfect), Some(odds(0.0, 1.0)));
    assert_eq!(Position::default().odds(Level::Random, Level::Corner), None);
}

/// Seeded moves are a promise to clients. If this fails, mend the code and not the test.
#[test]
fn seeded_games_never_change() {
    let games: Vec<String> = (Variant::CLASSIC.levels().iter())
        .flat_map(|&level| [7, u32::MAX].map(|seed| game(level, Level::Hard, seed).0))
        .map(|cells| cells.iter().map(u8::to_string).collect())
        .collect();
    assert_eq!(
        games,
        [
            "249586",
            "856327",
            "57289164",
            "659327",
            "153284697",
            "851463792",
            "356912874",
            "451732896",
            "152374689",
            "7653918",
            "159463782",
            "159647328"
        ]
    );
}

/// The same promise for every level and position, folded into one number a level.
#[test]
fn seeded_moves_never_change() {
    let positions = unfinished();
    let checksum = |level: &Level| {
        let seeded = positions.iter().zip(0_u32..).map(|(&(position, _), n)| {
            choose(*level, position, n.wrapping_mul(2_654_435_761)).map_or(0, Cell::number)
        });
        seeded.fold(0_u32, |sum, number| sum.wrapping_mul(31).wrapping_add(number.into()))
    };
    assert_eq!(
        Variant::CLASSIC.levels().iter().map(checksum).collect::<Vec<_>>(),
        [2_115_741_347, 3_366_295_145, 886_201_011, 3_338_483_823, 3_650_244_606, 1_399_851_112]
    );
}
