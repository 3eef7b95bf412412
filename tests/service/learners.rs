//! `policy`, and the trace of the search.

use serde_json::{Value, json};
use tictactoe::engine::{Analysis, Cell, Position};

use crate::support::Server;

#[tokio::test]
async fn a_policy_is_the_exact_chances_of_a_level_on_3x3() {
    let server = Server::start(&[]).await;
    let chances = |all: &[(u8, f64)]| {
        all.iter().map(|(cell, p)| json!({"cell": cell, "probability": p})).collect()
    };
    for (query, policy) in [
        ("board=XX.OO....&level=easy", chances(&[(3, 1.0)])),
        ("board=XO.XO..X.&level=random", chances(&[(3, 0.25), (6, 0.25), (7, 0.25), (9, 0.25)])),
        ("board=XX.OO.OX.&level=easy&variant=misere", chances(&[(6, 0.5), (9, 0.5)])),
        ("board=XXXOO....&level=hard", json!([])),
        ("board=XX.OO....", Value::Null),
        ("board=............&level=easy&variant=3x4x3", Value::Null),
    ] {
        assert_eq!(
            server.get(&format!("/best-move?{query}")).await.ok()["policy"],
            policy,
            "{query}"
        );
    }
    let hard = server.get("/best-move?board=X........&level=hard").await.ok();
    assert_eq!(hard["policy"][3], json!({"cell": 5, "probability": 0.75 + 0.25 / 8.0}));
}

/// The true score of `position`, which is `ply` from the root, for the side to move at the root.
fn truth(position: &Position, ply: i64) -> i64 {
    let own = match Analysis::of(*position).best_move() {
        Some(best) => i64::from(best.score.unwrap()),
        None if position.winning_lines().is_empty() => 0,
        None if position.variant().is_misere() => 10,
        None => -10,
    };
    (own - own.signum() * ply) * if ply % 2 == 0 { 1 } else { -1 }
}

fn check(node: &Value, position: &Position, ply: i64, depth: i64) {
    let children = node["children"].as_array().unwrap();
    if node["pruned"] == true {
        let skipped = json!({"cell": node["cell"], "alpha": null, "beta": null, "score": null, "nodes": 0, "pruned": true, "children": []});
        return assert_eq!(node, &skipped);
    }
    let (score, truth) = (node["score"].as_i64().unwrap(), truth(position, ply));
    let is_low = node["alpha"].as_i64().is_some_and(|alpha| score <= alpha);
    let is_high = node["beta"].as_i64().is_some_and(|beta| score >= beta);
    assert!(
        truth == score || is_low && truth < score || is_high && truth > score,
        "{position} {node}"
    );
    if ply == depth {
        return assert!(children.is_empty());
    }
    let number = |child: &Value, field| child[field].as_u64().unwrap();
    assert_eq!(node["nodes"], 1 + children.iter().map(|child| number(child, "nodes")).sum::<u64>());
    assert_eq!(children.len(), position.legal_moves().count());
    for child in children {
        check(
            child,
            &position.play(Cell::new(number(child, "cell").try_into().unwrap()).unwrap()).unwrap(),
            ply + 1,
            depth,
        );
    }
}

#[tokio::test]
async fn the_trace_adds_up_and_each_score_is_true_or_a_true_bound() {
    let server = Server::start(&[]).await;
    for variant in ["classic", "misere"] {
        for board in [".........", "X...O...X", "XO.......", "XX.OO....", "XXXOO...."] {
            let root = Position::parse(variant.parse().unwrap(), board, None).unwrap();
            for depth in [1, 4] {
                let tree = server
                    .get(&format!("/game-tree?variant={variant}&board={board}&depth={depth}"))
                    .await
                    .ok();
                assert_eq!(tree["search"]["nodes"], tree["alpha_beta_nodes"]);
                assert_eq!([&tree["search"]["cell"], &tree["search"]["alpha"]], [&Value::Null; 2]);
                check(&tree["search"], &root, 0, depth);
            }
        }
    }
    assert_eq!(server.get("/game-tree").await.ok()["search"], Value::Null);
    for depth in [0, 5] {
        server.get(&format!("/game-tree?depth={depth}")).await.problem(400, "invalid_field");
    }
}
