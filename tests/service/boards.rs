//! Positions as text, pictures and SGF, and questions that are sent as a body.

use reqwest::Method;
use serde_json::json;

use crate::support::{Client, Server};

struct Png {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Png {
    async fn get(client: &Client, target: &str) -> Self {
        let response = client.request(Method::GET, target).send().await.unwrap();
        assert_eq!(response.headers()["content-type"], "image/png");
        let file = std::io::Cursor::new(response.bytes().await.unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        Self { width: frame.width as usize, height: frame.height as usize, pixels }
    }

    /// The colour at so many thousandths across and down.
    fn colour(&self, across: usize, down: usize) -> &[u8] {
        let index = self.height * down / 1000 * self.width + self.width * across / 1000;
        &self.pixels[4 * index..][..3]
    }
}

#[tokio::test]
async fn a_png_has_its_size_and_each_stone_on_its_point() {
    let server = Server::start(&[]).await;
    let png = Png::get(&server, "/board.png?variant=gomoku&moves=o15a1h8").await;
    assert_eq!((png.width, png.height), (512, 512));
    let [black, white, signal] = [[0x16, 0x17, 0x1A], [0xFF; 3], [0xE0, 0x3A, 0x1E]];
    assert_eq!(
        [png.colour(942, 96), png.colour(96, 942), png.colour(519, 519)],
        [black, white, signal]
    );

    let wide = Png::get(&server, "/board.png?variant=3x9x4&size=128").await;
    assert_eq!((wide.width, wide.height), (128, 51));
}

#[tokio::test]
async fn a_game_and_its_moves_give_the_same_picture_and_only_the_moves_are_cached() {
    let server = Server::start(&[]).await;
    for (variant, moves) in [("classic", "1,5"), ("renju", "h8h9i9"), ("ultimate", "e5f6")] {
        let game = server.create(json!({"variant": variant, "o": "human", "moves": moves})).await;
        let stored = server.get(&format!("{}/board.svg?numbers=true", game.path)).await;
        let target = format!("/board.svg?variant={variant}&moves={moves}");
        let numbered = server.get(&format!("{target}&numbers=true")).await;
        assert_eq!(stored.text, numbered.text);
        assert_ne!(server.get(&target).await.text, numbered.text);
        assert_eq!(stored.header("cache-control"), "no-store");
        assert_eq!(numbered.header("cache-control"), "public, max-age=86400");
        assert!(!["<text", "<script", "href"].iter().any(|it| stored.text.contains(it)));
    }
}

#[tokio::test]
async fn a_picture_shows_bans_and_playable_small_boards_only_while_play_goes_on() {
    let server = Server::start(&[]).await;
    for (variant, moves, sign) in [
        ("renju", "g8a1i8a3h7a5h9a7", r##"stroke="#e03a1e""##),
        ("ultimate", "e5", r##"fill="#fbe3a8""##),
    ] {
        let game = server.create(json!({"variant": variant, "o": "human", "moves": moves})).await;
        let target = format!("{}/board.svg", game.path);
        assert_eq!(server.get(&target).await.text.matches(sign).count(), 1);
        game.post("resign", json!({"mark": "X"})).await.ok();
        assert!(!server.get(&target).await.text.contains(sign));
    }
}

#[tokio::test]
async fn the_text_names_the_players_their_colours_and_the_small_board() {
    let server = Server::start(&[]).await;
    let setup =
        json!({"variant": "renju", "o": "human", "o_name": "<b>", "turn": "O", "moves": "h8"});
    let drawn = server.get(&format!("{}/board", server.create(setup).await.path)).await;
    assert!(drawn.text.ends_with("\n\n<b> (Black, O) played h8. White (X) is to move.\n"));
    assert_eq!(drawn.header("x-content-type-options"), "nosniff");
    let drawn = server.get("/board?variant=ultimate&moves=f6").await.text;
    assert!(drawn.ends_with("X played f6. O is to move in the top right small board.\n"));
}

#[tokio::test]
async fn a_game_is_saved_as_sgf_that_every_route_reads() {
    let server = Server::start(&[]).await;
    let setup = json!({"variant": "gomoku", "o": "human", "x_name": "Host", "moves": "h8i9"});
    let game = server.create(setup).await;
    game.post("resign", json!({"mark": "O"})).await.ok();
    let sgf = server.get(&format!("{}/board.sgf", game.path)).await.text;
    assert!(sgf.contains("PB[Host]RE[B+R]"), "{sgf}");

    for route in ["/games", "/best-move", "/review"] {
        let reply = server.post(route, json!({"variant": "gomoku", "moves": sgf})).await.ok();
        assert_eq!(reply["board"], game.created["board"]);
    }
    let both = json!({"variant": "gomoku", "board": ".".repeat(225), "moves": "(;AB[hh])"});
    let problem = server.post("/best-move", both).await.problem(400, "invalid_field");
    assert_eq!((&problem["field"], problem.get("index")), (&json!("moves"), None));
}

#[tokio::test]
async fn what_a_form_cannot_do_is_refused_by_its_field() {
    let server = Server::start(&[]).await;
    for (target, field) in [
        ("/board.png?size=127", "size"),
        ("/board.png?size=1025", "size"),
        ("/board.svg?size=256", "size"),
        ("/board.svg?numbers=maybe", "numbers"),
        ("/board?numbers=true", "numbers"),
        ("/board.sgf?moves=1", "variant"),
    ] {
        assert_eq!(server.get(target).await.problem(400, "invalid_field")["field"], field);
    }
    server.get("/games/nothing/board.png").await.problem(404, "game_not_found");
}

#[tokio::test]
async fn only_a_png_counts_towards_the_rate_limit() {
    let server = Server::start(&["--rate-limit", "0.01"]).await;
    Png::get(&server, "/board.png").await;
    server.get("/board.png").await.problem(429, "rate_limited");
    assert_eq!(server.get("/board.svg").await.status, 200);
}

#[tokio::test]
async fn a_post_gives_the_reply_of_its_get_and_takes_a_long_body() {
    let server = Server::start(&[]).await;
    let long = format!("(;C[{}];B[aa];W[ba])", "x".repeat(60_000));
    for (route, query, body) in [
        ("/best-move", "board=X...O....", json!({"board": ["X..", ".O.", "..."]})),
        (
            "/best-move",
            "moves=1&level=easy&seed=7",
            json!({"moves": [1], "level": "easy", "seed": 7}),
        ),
        ("/review", "moves=1,2", json!({"moves": long})),
    ] {
        let posted = server.post(route, body).await;
        assert_eq!(posted.ok(), server.get(&format!("{route}?{query}")).await.ok());
        assert_eq!(posted.header("cache-control"), "no-store");
    }
    let too_long = json!({"moves": " ".repeat(65_536)});
    server.post("/review", too_long).await.problem(413, "body_too_large");
}

#[tokio::test]
async fn as_json_a_position_has_what_its_game_would_have_and_stores_nothing() {
    let server = Server::start(&[]).await;
    for (variant, moves) in
        [("classic", "1,4,2,5,3"), ("renju", "g8a1i8a3h7a5h9a7"), ("ultimate", "e5d6")]
    {
        let position =
            server.get(&format!("/board.json?variant={variant}&moves={moves}")).await.ok();
        let body = json!({"variant": variant, "moves": moves});
        assert_eq!(server.post("/board.json", body).await.ok(), position);
        let game = server.create(json!({"variant": variant, "moves": moves, "o": "human"})).await;
        for (field, value) in position.as_object().unwrap().iter().filter(|it| it.0 != "sends_to") {
            assert_eq!(&game.created[field], value, "{variant} {field}");
        }
        if let Some(destinations) = position["sends_to"].as_array() {
            let after = game.post("moves", json!({"cell": destinations[2]["cell"]})).await.ok();
            assert_eq!(
                (destinations.len(), &destinations[2]["next_board"]),
                (9, &after["next_board"])
            );
        }
        assert_eq!(position.get("black").is_some(), variant == "renju");
    }
    assert_eq!(server.metric("live_games").await, 3);
}
