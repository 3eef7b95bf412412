use tictactoe::engine::{Mark, Position, Variant};

use crate::{oracle, position, unfinished};

#[test]
fn the_whole_game_has_its_known_size() {
    let tree = Position::default().game_tree().unwrap();
    assert_eq!(
        [tree.games, tree.x_wins, tree.o_wins, tree.draws, tree.minimax_nodes],
        [255_168, 131_184, 77_904, 46_080, 549_946]
    );
    assert_eq!((tree.positions, tree.positions_up_to_symmetry), (5478, 765));
    assert!(tree.alpha_beta_nodes * 10 <= tree.minimax_nodes);
    assert_eq!(Position::empty(Variant::CLASSIC, Mark::O).game_tree().unwrap().o_wins, 131_184);
}

#[test]
fn a_finished_position_is_one_game_and_one_node() {
    let tree = position("XXXOO....").game_tree().unwrap();
    assert_eq!([tree.games, tree.x_wins, tree.minimax_nodes, tree.alpha_beta_nodes], [1; 4]);
    assert_eq!((tree.positions, tree.positions_up_to_symmetry), (1, 1));
}

#[test]
fn a_tree_is_its_root_and_the_trees_below() {
    for (position, state) in unfinished().into_iter().filter(|(_, state)| state.free().len() <= 5) {
        let tree = position.game_tree().unwrap();
        let below = position.legal_moves().map(|c| position.play(c).unwrap().game_tree().unwrap());
        let (games, nodes) = below.fold((0, 1), |(games, nodes), child| {
            (games + child.games, nodes + child.minimax_nodes)
        });
        assert_eq!((tree.games, tree.minimax_nodes), (games, nodes));
        assert_eq!(tree.positions, oracle::reachable_from(state).len());
    }
}
