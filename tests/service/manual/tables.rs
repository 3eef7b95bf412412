//! The tables of the manual, held to the product.

use serde_json::Value;

use crate::support::manual::table;
use crate::support::spec::DOCUMENT;
use crate::support::{Process, Server, binary};

const API: &str = include_str!("../../../docs/api.md");

#[tokio::test]
async fn the_tables_of_the_classic_game_are_what_the_engine_finds() {
    let page = include_str!("../../../docs/games.md");
    let server = Server::start(&[]).await;
    let best_cells = async |board: &str| {
        let analysis = server.get(&format!("/best-move?board={board}")).await.ok();
        let (best, moves) = (&analysis["best_move"], analysis["moves"].as_array().unwrap());
        let equals = moves.iter().filter(|other| other["score"] == best["score"]);
        let mut cells: Vec<_> = equals.map(|other| other["cell"].to_string()).collect();
        cells.sort();
        [
            &analysis["turn"],
            &cells.join(", ").into(),
            &best["outcome"],
            &best["cell"].to_string().into(),
        ]
        .map(|value| value.as_str().unwrap().to_owned())
    };

    for row in table(page, "First move") {
        let [_, cells, outcome, choice] = best_cells(&row[1]).await;
        assert_eq!(row[2..], [outcome, cells, choice]);
    }
    for row in table(page, "Board") {
        assert_eq!(row[1..4], best_cells(&row[0]).await[..3]);
    }
    let tree = server.get("/game-tree").await.ok();
    for row in table(page, "From the empty board") {
        assert_eq!(row[2].replace(',', ""), tree[&row[1]].to_string());
    }

    let trace = server.get("/game-tree?board=XOX.O..XO&depth=2").await.ok();
    let children = |node: &Value| node["children"].as_array().unwrap().clone();
    let traced = children(&trace["search"]).into_iter().flat_map(|first| {
        children(&first).into_iter().map(move |reply| {
            [&first["cell"], &reply["cell"], &reply["score"]]
                .map(|it| it.to_string().replace("null", "skipped"))
        })
    });
    assert!(traced.eq(table(page, "X plays").iter().map(|row| &row[..3])));
}

#[tokio::test]
async fn the_tables_of_the_players_page_are_how_they_play() {
    let page = include_str!("../../../docs/players.md");
    let server = Server::start(&[]).await;
    let percentages = |odds: &Value| {
        let shares = ["win", "draw", "loss"].map(|result| odds[result].as_f64());
        shares
            .map(|share| share.map_or("-".into(), |share| format!("{:.1}", share * 100.0)))
            .join(" / ")
    };
    let row = |level: &Value| {
        let odds = ["vs_random", "vs_perfect"].map(|rival| {
            ["first", "second"].map(|order| percentages(&level["odds"][rival][order]))
        });
        [&[level["name"].as_str().unwrap().to_owned()], odds.as_flattened()].concat()
    };
    let levels = server.get("/levels").await.ok();
    assert_eq!(
        table(page, "Level"),
        levels["levels"].as_array().unwrap().iter().map(row).collect::<Vec<_>>()
    );

    for row in table(page, "Reply") {
        let after_reply = server.get(&format!("/review?moves=1,{}", row[0])).await.ok();
        let board = after_reply["board"].as_str().unwrap();
        let script = server.get(&format!("/best-move?board={board}&level=corner")).await.ok();
        assert_eq!(script["ai_move"]["cell"].to_string(), row[1]);
        let review = server.get(&format!("/review?moves=1,{},{}", row[0], row[1])).await.ok();
        assert_eq!(review["moves"][2]["outcome"], row[2]);
    }
}

#[test]
fn the_api_page_lists_every_route_and_error_code() {
    let codes = table(API, "Status").into_iter().map(|row| Value::from(row[1].as_str()));
    let specified = &DOCUMENT["components"]["schemas"]["KnownCode"]["enum"];
    assert_eq!(&codes.collect::<Value>(), specified);
    for path in DOCUMENT["paths"].as_object().unwrap().keys() {
        assert!(API.contains(&format!(" {path}`")), "{path}");
    }
}

#[tokio::test]
async fn the_operations_page_lists_every_flag_with_its_default() {
    let mut command = binary();
    command.arg("--help").env("COLUMNS", "1000");
    let mut help = Process::spawn(command);
    help.exit().await;
    let help = help.output().split_whitespace().collect::<Vec<_>>().join(" ");
    let settings: Vec<&str> = help.split(" --").filter(|text| text.contains("[env:")).collect();

    let rows = table(include_str!("../../../docs/operations.md"), "Flag");
    assert_eq!(rows.len(), settings.len());
    for (row, setting) in rows.iter().zip(settings) {
        assert!(setting.starts_with(&row[0][2..]), "{setting}");
        let default = setting.split_once("[default: ").and_then(|(_, rest)| rest.split(']').next());
        assert_eq!(row[1], default.unwrap_or("not set"));
    }
}
