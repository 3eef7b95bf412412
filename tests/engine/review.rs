use tictactoe::engine::{History, Limits, Searcher};

use crate::{cell, numbers, unfinished};

#[test]
fn every_move_gets_the_first_grade_that_applies() {
    for (position, state) in unfinished() {
        let score = |cell| state.value(cell).score;
        let top = score(state.ranked()[0]);
        let best: Vec<u8> = state.moves().into_iter().filter(|&cell| score(cell) == top).collect();
        for number in state.moves() {
            let candidates = [
                ("forced", best == state.moves()),
                ("best", score(number) == top),
                ("inaccuracy", score(number).signum() == top.signum()),
                ("missed_win", top > 0 && score(number) == 0),
                ("blunder", top >= 0 && score(number) < 0),
            ];
            let expected = candidates.into_iter().find(|&(_, applies)| applies).unwrap().0;
            let mut game = History::new(position);
            game.play(cell(number)).unwrap();
            let reviewed = Searcher::new().review(&game, Limits::default()).moves.remove(0);
            assert_eq!(reviewed.grade.name(), expected, "{state:?} {number}");
            assert_eq!(numbers(reviewed.best_cells), best);
        }
    }
}
