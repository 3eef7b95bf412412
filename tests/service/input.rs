//! What requests may look like, and how bad ones are refused.

use std::io::Write;

use flate2::write::GzEncoder;
use reqwest::Method;
use serde_json::json;

use crate::support::{Reply, Server, assert_has};

#[track_caller]
fn assert_refused(reply: &Reply, code: &str, field: &str, cause: &str) {
    let problem = reply.problem(400, code);
    assert_eq!(problem["field"], field, "{problem}");
    assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
}

#[tokio::test]
async fn a_board_is_read_from_a_query_or_a_body_in_any_notation() {
    let server = Server::start(&[]).await;
    for query in ["x+++o++++", "X%20.%20./.%20O%20./...", "X,,,,O,,,,", "%23...*....", "×···○····"]
    {
        let analysis = server.get(&format!("/best-move?board={query}&_=1")).await.ok();
        assert_eq!(analysis["board"], "X...O....", "{query}");
    }
    for board in [
        json!(["X", null, "", null, "O", null, null, null, null]),
        json!([["x", "", ""], ["", "o", ""], ["", "", ""]]),
        json!(["X  ", " O ", "   "]),
    ] {
        assert_eq!(server.create(json!({"board": board})).await.created["board"], "X...O....");
        assert_eq!(
            server.get(&format!("/best-move?board={board}")).await.ok()["board"],
            "X...O...."
        );
    }
}

#[tokio::test]
async fn a_body_is_json_however_it_was_saved_or_labelled() {
    let server = Server::start(&[]).await;
    let text =
        "\u{feff}{\r\n\t\"x\": \"EASY\", \"seed\": \"7\", \"turn\": \"o\", \"o\": null\r\n}\r\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for body in [text[3..].into(), text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let request = server.request(Method::POST, "/games").body(body);
        let reply =
            server.send(request.header("content-type", "application/x-www-form-urlencoded"));
        assert_has(&reply.await.ok(), &json!({"x": "easy", "o": "human", "seed": 7, "turn": "O"}));
    }
    for nothing in ["", " \n", "null", "{}"] {
        assert_has(
            &server.post("/games", nothing).await.ok(),
            &json!({"x": "human", "o": "perfect"}),
        );
    }
    for five in [r#"{"cell":"5"}"#, r#"{"cell":5.0}"#, r#"{"row":"2","col":2,"cell":null}"#] {
        let played = server.create(json!({})).await.post("moves", five).await.ok();
        assert_eq!(played["moves"][0]["cell"], 5);
    }
}

#[tokio::test]
async fn a_body_that_is_no_json_object_is_told_its_cause() {
    let server = Server::start(&[]).await;
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(b"{}").unwrap();
    let (gzip, nested) = (gzip.finish().unwrap(), "[".repeat(4000));
    for (body, coding, cause) in [
        (&b"{"[..], "identity", "EOF"),
        (b"[]", "identity", "not a JSON object"),
        (b"5", "identity", "not a JSON object"),
        (b"{} {}", "identity", "trailing characters"),
        (br#"{"typo":1,}"#, "identity", "trailing comma"),
        (nested.as_bytes(), "identity", "not a JSON object"),
        (b"x=human", "identity", "is a form"),
        (b"x=human&o=easy", "identity", "is a form"),
        (b"--boundary\r\nContent-Disposition: form-data", "identity", "multipart form"),
        (b"{cell: 1}", "identity", "double quotes"),
        (b"{'x':'easy'}", "identity", "double quotes"),
        (b"'{x:easy}'", "identity", "double quotes"),
        ("{“cell”: 1}".as_bytes(), "identity", "straight double quotes"),
        (b"{\0}\0", "identity", "UTF-16 without a byte order mark"),
        (b"{\"board\":\"\xd7\"}", "identity", "not text in UTF-8"),
        (&gzip, "identity", "uncompressed"),
        (&gzip, "gzip", "Content-Encoding \"gzip\""),
    ] {
        let request = server.request(Method::POST, "/games").header("content-encoding", coding);
        let problem = server.send(request.body(body.to_vec())).await.problem(400, "invalid_json");
        assert!(problem["detail"].as_str().unwrap().contains(cause), "{problem}");
    }
}

#[tokio::test]
async fn a_trailing_slash_changes_nothing() {
    let server = Server::start(&[]).await;
    let game = server.handle(server.post("/games/", "").await.ok());
    let played = game.post("moves/", json!({"cell": 1})).await.ok();
    assert_eq!(server.get(&format!("{}/", game.path)).await.ok(), played);
    assert_eq!(server.get("/best-move/?board=XX.OO....").await.ok()["best_move"]["cell"], 3);
    assert_eq!(server.metric(r#"http_requests_total{route="/games",status="201"}"#).await, 1);
}

#[tokio::test]
async fn a_bad_setup_is_refused_by_field_and_cause() {
    let server = Server::start(&[]).await;
    for (body, code, field, cause) in [
        (r#"{"colour":"red"}"#, "invalid_field", "colour", "one of `x`, `o`, `variant`"),
        (r#"{"x":"easy","x":"hard"}"#, "invalid_field", "x", "repeated"),
        (r#"{"o":"master"}"#, "invalid_field", "o", "one of human, random"),
        (r#"{"o":"corner"}"#, "invalid_field", "o", "first mover"),
        (r#"{"x":"corner","board":"X...O...."}"#, "invalid_field", "x", "empty board"),
        (r#"{"seed":4294967296}"#, "invalid_field", "seed", "0 to 4294967295"),
        (r#"{"seed":-1}"#, "invalid_field", "seed", "0 to 4294967295"),
        (r#"{"seed":1.5}"#, "invalid_field", "seed", "whole number"),
        (
            r#"{"first_move_seconds":5}"#,
            "invalid_field",
            "first_move_seconds",
            "needs move_seconds",
        ),
        (
            r#"{"move_seconds":5,"first_move_seconds":0}"#,
            "invalid_field",
            "first_move_seconds",
            "1 to 86400",
        ),
        (r#"{"protected":"yes"}"#, "invalid_field", "protected", "true or false"),
        (r#"{"x":"easy","o":"easy","protected":true}"#, "invalid_field", "protected", "two AIs"),
        (r#"{"turn":"Z","board":"?"}"#, "invalid_field", "turn", "X or O"),
        (r#"{"board":"XXXOO...."}"#, "invalid_field", "board", "already over"),
        (r#"{"board":true}"#, "invalid_board", "board", "a string or an array"),
        (
            r#"{"board":[1,2,null,null,null,null,null,null,null]}"#,
            "invalid_board",
            "board",
            "digit",
        ),
        (r#"{"board":"1,,,,,,,,"}"#, "invalid_board", "board", "digit"),
        (r#"{"board":100020000}"#, "invalid_board", "board", "digit"),
        (r#"{"board":"X........","turn":"X"}"#, "impossible_position", "turn", "just moved"),
    ] {
        assert_refused(&server.post("/games", body).await, code, field, cause);
    }
    assert_refused(&server.post("/games?x=easy", "").await, "invalid_field", "x", "query");
    assert_eq!(server.metric("live_games").await, 0);
}

#[tokio::test]
async fn a_bad_move_is_refused_by_field_and_cause() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({})).await;
    for (body, code, field, cause) in [
        ("", "invalid_field", "cell", "missing"),
        (r#"{"row":1}"#, "invalid_field", "col", "missing"),
        (r#"{"cell":1,"row":1,"col":1}"#, "invalid_field", "cell", "either"),
        (r#"{"cell":true}"#, "invalid_field", "cell", "whole number"),
        (r#"{"cell":1,"version":-1}"#, "invalid_field", "version", "from 0"),
        (r#"{"cell":0}"#, "invalid_cell", "cell", "1 to 9"),
        (r#"{"cell":261}"#, "invalid_cell", "cell", "1 to 9"),
        (r#"{"cell":99999999999999999999}"#, "invalid_cell", "cell", "1 to 9"),
        (r#"{"row":0,"col":1}"#, "invalid_cell", "row", "1 to 3"),
        (r#"{"row":1,"col":4}"#, "invalid_cell", "col", "1 to 3"),
    ] {
        assert_refused(&game.post("moves", body).await, code, field, cause);
    }
}

#[tokio::test]
async fn a_bad_query_is_refused_by_field_and_cause() {
    let server = Server::start(&[]).await;
    for (target, code, field, cause) in [
        ("/best-move", "invalid_field", "board", "missing"),
        ("/best-move?bord=.........", "invalid_field", "bord", "unknown"),
        ("/best-move?board=.........&board=X........", "invalid_field", "board", "repeated"),
        ("/best-move?board=.........&seed=1", "invalid_field", "seed", "without level"),
        ("/best-move?board=.........&level=human", "invalid_field", "level", "one of random"),
        ("/best-move?board=O...X....&level=corner", "invalid_field", "level", "never leads"),
        ("/best-move?board=X0X......", "invalid_board", "board", "digit 0"),
        ("/best-move?board=X+O+X+O+.", "invalid_board", "board", "5 cells"),
        ("/best-move?board=XO/X..O/...", "invalid_board", "board", "2, 4 and 3"),
        ("/best-move?board=XX.OOO.XX", "impossible_position", "board", "has a line"),
        ("/best-move?board=OOO...XXX", "impossible_position", "board", "both"),
        ("/game-tree?board=XX.......", "impossible_position", "board", "2 marks"),
        ("/review", "invalid_field", "moves", "missing"),
        ("/levels?name=easy", "invalid_field", "name", "unknown"),
    ] {
        assert_refused(&server.get(target).await, code, field, cause);
    }
}

#[tokio::test]
async fn the_frameworks_own_refusals_are_problems_too() {
    let server = Server::start(&[]).await;
    for target in ["/nothing", "/nothing/", "/games/1/2"] {
        server.get(target).await.problem(404, "route_not_found");
    }
    let listing = server.get("/games").await;
    listing.problem(405, "method_not_allowed");
    assert_eq!(listing.header("allow"), "POST");
    server.post("/nothing", "x".repeat(70_000)).await.problem(413, "body_too_large");
    server.post("/levels", "x".repeat(70_000)).await.problem(405, "method_not_allowed");
}
