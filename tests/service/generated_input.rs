//! Random requests whose right answer is known: each spelling is read, and each fault is named.

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Server, assert_has};

const CASES: u64 = 300;

/// A field's name, its value as JSON, and what the reply then holds.
type Field = (&'static str, String, Value);

fn pick<T: Clone>(random: &mut StdRng, choices: &[T]) -> T {
    choices.choose(random).unwrap().clone()
}

fn name(random: &mut StdRng, field: &'static str, names: &[&str]) -> Field {
    let name = pick(random, names);
    let flip = |letter: char| {
        if random.random() { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    };
    (field, json!(name.chars().map(flip).collect::<String>()).to_string(), name.into())
}

fn number(random: &mut StdRng, field: &'static str, number: u32) -> Field {
    let spellings = [
        format!("{number}"),
        format!("{number}.0"),
        format!("{number}e0"),
        format!("\"{number}\""),
        format!("\"+0{number}\""),
    ];
    (field, pick(random, &spellings), number.into())
}

fn setup(random: &mut StdRng) -> Vec<Field> {
    let (seed, protected): (u32, bool) = random.random();
    vec![
        name(random, "x", &["human"]),
        name(random, "o", &["human", "random", "easy", "medium", "hard", "perfect"]),
        name(random, "turn", &["X"]),
        number(random, "seed", seed),
        ("protected", protected.to_string(), protected.into()),
        (
            "board",
            pick(random, &[r#""x---o----""#, r#"["X..", ".O.", "..."]"#]).into(),
            "X...O....".into(),
        ),
    ]
}

/// The fields in any order and spacing, among cache-busters, in any encoding.
fn body(random: &mut StdRng, fields: &[Field]) -> Vec<u8> {
    let space = pick(random, &["", " ", "\r\n\t"]);
    let mut entries: Vec<_> =
        fields.iter().map(|(name, json, _)| format!("\"{name}\":{space}{json}")).collect();
    entries.extend(vec![r#""_":[{}]"#.to_owned(); random.random_range(0..3)]);
    entries.shuffle(random);
    let text = format!("\u{feff}{space}{{{}}}{space}", entries.join(","));
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    pick(
        random,
        &[text[3..].into(), text.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)],
    )
}

#[tokio::test]
async fn every_spelling_of_a_body_is_read_as_it_was_meant() {
    let server = Server::start(&[]).await;
    for mut random in (0..CASES).map(StdRng::seed_from_u64) {
        let fields = setup(&mut random);
        let request = server.request(Method::POST, "/games").body(body(&mut random, &fields));
        let expected = fields.into_iter().map(|(name, _, value)| (name, value)).collect();
        assert_has(&server.send(request).await.ok(), &expected);

        let (row, col) = (random.random_range(1..=3), random.random_range(1..=3));
        let mut fields = vec![name(&mut random, "mark", &["X"])];
        if random.random() {
            fields.extend([
                number(&mut random, "row", row),
                number(&mut random, "col", col),
                ("cell", "null".into(), Value::Null),
            ]);
        } else {
            fields.extend([
                number(&mut random, "cell", row * 3 + col - 3),
                number(&mut random, "version", 0),
            ]);
        }
        let moves = format!("{}/moves", server.create(json!({})).await.path);
        let request = server.request(Method::POST, &moves).body(body(&mut random, &fields));
        assert_has(&server.send(request).await.ok()["moves"][0], &json!({"row": row, "col": col}));
    }
}

#[tokio::test]
async fn one_fault_in_a_good_body_is_refused_by_its_name() {
    const NONSENSE: [&str; 7] =
        ["-1", "1.5", "1e999", r#""""#, r#""\ud800""#, "[[]]", r#"{"x":1}"#];

    let server = Server::start(&[]).await;
    for mut random in (0..CASES).map(StdRng::seed_from_u64) {
        let mut fields = setup(&mut random);
        fields.shuffle(&mut random);
        match random.random_range(0..3) {
            0 => fields[0].0 = pick(&mut random, &["X", "bord", "", "seed "]),
            1 => fields.push(fields[0].clone()),
            _ => fields[0].1 = pick(&mut random, &NONSENSE).into(),
        }
        let request = server.request(Method::POST, "/games").body(body(&mut random, &fields));
        assert_has(
            &server.send(request).await.json(),
            &json!({"status": 400, "field": fields[0].0}),
        );
    }
    assert_eq!(server.metric("live_games").await, 0);
}

#[tokio::test]
async fn every_spelling_of_a_query_is_read_and_a_stray_parameter_is_named() {
    let server = Server::start(&[]).await;
    for mut random in (0..CASES).map(StdRng::seed_from_u64) {
        let (seed, turn): (u32, _) = (random.random(), name(&mut random, "turn", &["X", "O"]));
        let board = pick(&mut random, &["XX.OO....", "xx+oo++++", "%58X./OO./..."]);
        let mut parts = [
            format!("board={board}"),
            format!("turn={}", turn.1.trim_matches('"')),
            format!("seed={seed}"),
            "level=Easy".into(),
            "_=%ff".into(),
        ];
        parts.shuffle(&mut random);
        let target = format!("/best-move?{}", parts.join("&"));
        let cell = if turn.2 == "X" { 3 } else { 6 };
        assert_has(
            &server.get(&target).await.ok(),
            &json!({"seed": seed, "turn": turn.2, "ai_move": {"cell": cell}}),
        );

        let stray = pick(&mut random, &["board", "seed", "Board", "x"]);
        let refusal = server.get(&format!("{target}&{stray}=1")).await;
        assert_eq!(refusal.problem(400, "invalid_field")["field"], stray);
    }
}
