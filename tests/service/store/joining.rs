//! Open seats, invites and names.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Store, assert_has, eventually, on_every_store};

on_every_store!(
    a_game_waits_until_its_seat_is_taken_and_then_belongs_to_nobody,
    a_creator_without_a_seat_has_no_say,
    an_ai_waits_for_its_opponent_and_keeps_its_seed_to_itself,
    a_join_with_its_own_token_can_be_retried,
    an_invite_ends_with_its_own_expiry_or_its_game,
    names_come_back_as_they_were_sent,
);

async fn a_game_waits_until_its_seat_is_taken_and_then_belongs_to_nobody(store: Store) {
    let server = store.serve(&[]).await;
    let host = server.create(json!({"x": "open"})).await.seat("o");
    let waiting = json!({
        "x": "open", "o": "human", "status": "waiting", "turn": null, "legal_moves": [],
        "refereed": true, "protected": true,
    });
    assert_has(&host.created, &waiting);
    assert_eq!(host.created["tokens"].get("x"), None);
    for action in ["undo", "resign", "rematch"] {
        host.post(action, "").await.problem(409, "not_started");
    }
    host.play(1).await.problem(409, "not_started");
    host.post("undo", json!({"version": 4})).await.problem(409, "stale_version");

    let typed = host.created["invite"].as_str().unwrap().to_lowercase().replace('-', " ");
    let guest = server.take_seat(&server.url(&format!("/#join={typed}")).into()).await;
    assert_has(&guest.created, &json!({"id": host.id(), "version": 1, "x": "human", "turn": "X"}));
    assert_eq!(guest.created["tokens"].get("o"), None);
    guest.play(1).await.ok();
    for seat in [&host, &guest] {
        seat.post("undo", "").await.problem(403, "forbidden");
        seat.delete().await.problem(403, "forbidden");
    }
    server.post("/join", json!({"invite": host.created["invite"]})).await.problem(409, "game_full");
}

async fn a_creator_without_a_seat_has_no_say(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"x": "open", "o": "open"})).await;
    assert_eq!(game.created["tokens"], json!({}));
    game.delete().await.problem(401, "unauthorized");

    tokio::time::sleep(Duration::from_millis(1100)).await;
    let first = server.take_seat(&game.created["invite"]).await;
    let unrenewed =
        json!({"x": "human", "status": "waiting", "expires_at": game.created["expires_at"]});
    assert_has(&first.created, &unrenewed);
    first.delete().await.problem(403, "forbidden");
    let second = server.take_seat(&game.created["invite"]).await;
    assert_has(&second.created, &json!({"version": 2, "status": "in_progress"}));
    assert_ne!(second.created["expires_at"], game.created["expires_at"]);
}

async fn an_ai_waits_for_its_opponent_and_keeps_its_seed_to_itself(store: Store) {
    let server = store.serve(&[]).await;
    for variant in ["classic", "7x7x5"] {
        let game = server.create(json!({"variant": variant, "x": "hard", "o": "open"})).await;
        assert_has(&game.created, &json!({"moves": [], "seed": null}));
        let guest = server.take_seat(&game.created["invite"]).await;
        assert_has(&guest.created, &json!({"version": 1, "ai_move": {"mark": "X"}, "seed": null}));
        guest.post("undo", "").await.problem(403, "forbidden");
        assert!(guest.post("resign", "").await.ok()["seed"].is_null());
        assert_has(&guest.post("rematch", "").await.ok(), &json!({"round": 2, "seed": null}));
    }
}

async fn a_join_with_its_own_token_can_be_retried(store: Store) {
    let server = store.serve(&[]).await;
    let game = server.create(json!({"x": "open", "o": "open"})).await;
    let token = "Ab_-".repeat(6);
    let request = json!({"invite": game.created["invite"], "token": token, "name": "first"});
    let joined = server.post("/join", &request).await.ok();
    assert_eq!(joined["tokens"], json!({"x": token}));
    assert_eq!(server.post("/join", &request).await.ok(), joined);

    server.take_seat(&game.created["invite"]).await;
    let played = game.with_token(&token).play(1).await.ok();
    assert_has(&server.post("/join", &request).await.ok(), &played);
}

async fn an_invite_ends_with_its_own_expiry_or_its_game(store: Store) {
    let server = store.serve(&["--game-ttl", "3s"]).await;
    let join = async |invite: &Value| server.post("/join", json!({"invite": invite})).await;
    let withdrawn = server.create(json!({"o": "open"})).await.seat("x");
    assert_eq!(withdrawn.delete().await.status, 204);
    assert_eq!(server.metric("live_games").await, 0);
    for invite in
        [&withdrawn.created["invite"], &json!("0000-0000"), &json!("nonsense"), &json!("")]
    {
        join(invite).await.problem(404, "game_not_found");
    }

    let [host, guest] = server.strangers(json!({"move_seconds": 60})).await;
    host.play(1).await.ok();
    guest.play(2).await.ok();
    eventually("the invite's end", async || join(&host.created["invite"]).await.status == 404)
        .await;
    host.play(3).await.ok();
}

async fn names_come_back_as_they_were_sent(store: Store) {
    let server = store.serve(&[]).await;
    let (markup, long) = (r#"<b>"a\b"</b> ' %s"#, "井".repeat(39) + "😀");
    let game =
        server.create(json!({"x_name": format!(" {markup}\n"), "o": "open", "o_name": " "})).await;
    server.post("/join", json!({"invite": game.created["invite"], "name": long})).await.ok();
    assert_eq!(game.watch().await.expect("game").await["names"], json!({"x": markup, "o": long}));
}
