//! What the referee refuses, limits and logs, and the example bot. The rest is in [`crate::store`].

use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Process, Server, assert_has};

#[tokio::test]
async fn a_bad_field_is_named() {
    let server = Server::start(&[]).await;
    for (target, body, field) in [
        ("/games", json!({"o": "open", "protected": false}), "protected"),
        ("/games", json!({"x": "open", "o": "hard", "seed": 1}), "seed"),
        ("/games", json!({"o_name": "AI"}), "o_name"),
        ("/games", json!({"x": "open", "x_name": "guest"}), "x_name"),
        ("/games", json!({"x_name": "x".repeat(41)}), "x_name"),
        ("/games", json!({"x_name": 7}), "x_name"),
        ("/games", json!({"move_seconds": 0}), "move_seconds"),
        ("/games", json!({"move_seconds": 86_401}), "move_seconds"),
        ("/games", json!({"x": "easy", "o": "easy", "move_seconds": 5}), "move_seconds"),
        ("/join", json!({}), "invite"),
        ("/join", json!({"invite": 12_345_678}), "invite"),
        ("/join", json!({"invite": "", "token": "x".repeat(21)}), "token"),
        ("/join", json!({"invite": "", "token": "x".repeat(129)}), "token"),
        ("/join", json!({"invite": "", "token": "=".repeat(22)}), "token"),
    ] {
        assert_eq!(
            server.post(target, &body).await.problem(400, "invalid_field")["field"],
            field,
            "{body}"
        );
    }
    for control in
        ['\0', '\n', '\u{1b}', '\u{7f}', '\u{9b}', '\u{202a}', '\u{202e}', '\u{2066}', '\u{2069}']
    {
        let refusal =
            server.post("/join", json!({"invite": "", "name": format!("a{control}b")})).await;
        assert_eq!(refusal.problem(400, "invalid_field")["field"], "name");
    }
}

#[tokio::test]
async fn a_join_counts_as_a_new_game_and_logs_no_secret() {
    let server = Server::start(&["--rate-limit", "1.01", "--access-log"]).await;
    let [host, guest] = server.strangers(json!({})).await;
    let attempt = async || server.post("/join", json!({"invite": "0000-0000"})).await.status;
    assert!(futures_util::future::join_all((0..10).map(|_| attempt())).await.contains(&429));
    server.process.line_with("status=429").await;
    for secret in [host.created["invite"].as_str(), host.token.as_deref(), guest.token.as_deref()] {
        assert!(!server.process.output().contains(secret.unwrap()));
    }
}

#[tokio::test]
#[ignore = "needs python3"]
async fn two_example_bots_play_a_match() {
    play_a_match("classic", "expert").await;
    play_a_match("ultimate", "hard").await;
}

async fn play_a_match(variant: &str, stronger: &str) {
    let server = Server::start(&[]).await;
    let game = server
        .create(json!({"variant": variant, "x": "open", "o": "open", "move_seconds": 30}))
        .await;
    let mut bots = [stronger, "random"].map(|level| {
        let mut python = Command::new("python3");
        python.args([
            "examples/bot.py",
            game.created["invite"].as_str().unwrap(),
            "--url",
            &server.url(""),
        ]);
        python.args(["--rounds", "5", "--level", level, "--name", level]).env("no_proxy", "*");
        Process::spawn(python)
    });
    for bot in &mut bots {
        assert!(bot.exit().await.success());
    }
    let end = game.read().await.ok();
    let weaker = if end["names"]["x"] == "random" { "x" } else { "o" };
    assert_has(&end, &json!({"round": 5, "rematch": null}));
    // Only a perfect player is sure never to lose.
    assert!(end["tally"][weaker] == 0 || variant != "classic");
    for bot in &bots {
        assert_eq!(serde_json::from_str::<Value>(&bot.output()[2..]).unwrap(), end["tally"]);
    }
}

#[tokio::test]
async fn a_guest_who_never_moves_is_on_the_clock() {
    let server = Server::start(&[]).await;
    for (seconds, first) in [(5, 60), (90, 90)] {
        let host = server.create(json!({"o": "open", "turn": "O", "move_seconds": seconds})).await;
        let joined = server.take_seat(&host.created["invite"]).await.created;
        assert!(
            joined["first_move_seconds"] == first && joined["deadline"].is_string(),
            "{joined}"
        );
    }
    let friendly = server.create(json!({"move_seconds": 5})).await.created;
    assert!(friendly.get("first_move_seconds").is_none() && friendly["deadline"].is_null());
}

#[tokio::test]
async fn an_invite_and_a_token_can_be_looked_at_without_being_used() {
    let server = Server::start(&[]).await;
    let game = server.create(json!({"o": "open", "x_name": "Host"})).await;
    let invite = format!("{}.", game.created["invite"].as_str().unwrap());
    let preview = server.post("/join/preview", json!({"invite": invite})).await.ok();
    assert_eq!((&preview["version"], &preview), (&json!(0), &game.read().await.ok()));
    server
        .post("/join/preview", json!({"invite": "0000-0000"}))
        .await
        .problem(404, "game_not_found");

    let seat = async |path: &str, token: &str| {
        let request = server.request(reqwest::Method::GET, &format!("{path}/seat"));
        server.send(request.bearer_auth(token)).await
    };
    assert_eq!(seat(&game.path, &game.seat("x").token.unwrap()).await.ok(), json!({"seat": "X"}));
    seat(&game.path, "wrong").await.problem(401, "unauthorized");
    let open_to_all = server.create(json!({})).await;
    assert_eq!(seat(&open_to_all.path, "any").await.ok(), json!({"seat": null}));
}
