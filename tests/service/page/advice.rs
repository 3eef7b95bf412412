//! The hint's sentence in both languages, for every position of the classic game.

use std::collections::HashSet;

use serde_json::{Value, json};
use tictactoe::engine::{Analysis, Cell, Mark, Outcome, Position, Variant};

use super::Browser;

fn wins(position: &Position) -> Vec<Cell> {
    let is_win = |&cell: &Cell| !position.play(cell).unwrap().winning_lines().is_empty();
    position.legal_moves().filter(is_win).collect()
}

fn passed(position: &Position) -> Vec<Cell> {
    let mover = position.turn().map_or(Mark::X, Mark::opponent);
    let has = |line: [u16; 3], free| {
        line.into_iter()
            .filter_map(Cell::new)
            .all(|cell| cell == free || position.get(cell) == Some(mover))
    };
    let lines =
        [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];
    position.legal_moves().filter(|&free| lines.iter().any(|&line| has(line, free))).collect()
}

/// Each phrase that makes a claim is there only where that claim holds.
fn check_chinese(sentence: &str, position: &Position, analysis: &Analysis) {
    let best = analysis.moves[0];
    let (after, plies) = (position.play(best.cell).unwrap(), best.plies.unwrap());
    let (threats, is_safe) = (passed(&after).len(), wins(&after).is_empty());
    assert!(
        sentence.starts_with(&format!("建议 {} 下在 {} 号格", best.mark, best.cell)),
        "{sentence}"
    );
    for (phrase, holds) in [
        ("连成一线", wins(position).contains(&best.cell)),
        ("挡住对方的连线", passed(position).contains(&best.cell) && is_safe),
        ("形成双重威胁", threats >= 2 && is_safe),
        ("逼对方防守", threats >= 1 && is_safe),
        ("防住对方的双重威胁", best.outcome == Some(Outcome::Draw)),
    ] {
        assert!(holds || !sentence.contains(phrase), "{position} {sentence}");
    }
    let verdict = match (best.outcome.unwrap(), plies) {
        (Outcome::Win, 1) => "立即获胜".to_owned(),
        (Outcome::Win, _) => format!("己方 {} 步内必胜", plies.div_ceil(2)),
        (Outcome::Draw, _) => "是和棋".to_owned(),
        (Outcome::Loss, 2) => format!("对方下一步就能在 {} 获胜", wins(&after)[0]),
        (Outcome::Loss, _) => format!("己方 {} 步内就会输", plies / 2),
    };
    assert!(sentence.contains(&verdict), "{position} {sentence}");
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn every_hint_is_true_in_both_languages() {
    const WORDS: &str = "const [analyses, done] = arguments;
        Promise.all([import('/assets/lang/en.js'), import('/assets/lang/zh.js')]).then(([en, zh]) => done(
            analyses.map(it => [en.english, zh.chinese].map(words => words.advice(it.best, it)))));";

    let (mut open, mut seen) = (vec![Position::empty(Variant::CLASSIC, Mark::X)], HashSet::new());
    while let Some(position) = open.pop() {
        if position.turn().is_some() && seen.insert(position) {
            open.extend(position.legal_moves().flat_map(|cell| position.play(cell)));
        }
    }
    let all: Vec<_> = seen.iter().map(|position| (position, Analysis::of(*position))).collect();
    let as_sent = |(_, analysis): &(_, Analysis)| {
        let best = analysis.moves[0];
        let best = json!({
            "mark": best.mark.name(), "cell": best.cell.number(), "plies": best.plies,
            "outcome": best.outcome.map(Outcome::name), "reason": best.reason.name(),
        });
        let line: Vec<_> = analysis.best_line.iter().map(|cell| cell.number()).collect();
        json!({"best": best, "best_line": line, "explanation": analysis.explanation, "rules": {"solved": true}})
    };

    let server = super::coaching_server().await;
    let page = Browser::open(&server.url("/")).await;
    let sentences =
        page.window.execute_async(WORDS, vec![all.iter().map(as_sent).collect::<Value>()]).await;
    let sentences: Vec<[String; 2]> = serde_json::from_value(sentences.unwrap()).unwrap();
    assert_eq!(sentences.len(), 4520);
    for ((position, analysis), [english, chinese]) in all.iter().zip(sentences) {
        // The engine's own tests check its sentence.
        assert!(english.contains(&analysis.explanation), "{english}");
        check_chinese(&chinese, position, analysis);
    }
    page.close().await;
}

#[tokio::test]
#[ignore = "needs chromium and chromedriver"]
async fn where_only_the_rated_moves_lose_the_game_is_not_said_to_be_lost() {
    const WORDS: &str = "const [it, done] = arguments;
        Promise.all([import('/assets/lang/en.js'), import('/assets/lang/zh.js')]).then(([en, zh]) => done(
            [en.english.standing(it.best_move), zh.chinese.standing(it.best_move), zh.chinese.advice(it.best_move, it)]));";

    let server = super::coaching_server().await;
    let analysis = server.get("/best-move?variant=gomoku&moves=h8a1g8a15i8o1j8").await.ok();
    assert_eq!(analysis["best_move"]["outcome"], "loss");
    let page = Browser::open(&server.url("/")).await;
    let sentences = page.window.execute_async(WORDS, vec![analysis]).await.unwrap().to_string();
    assert!(
        sentences.contains("No move was found") && sentences.contains("搜索没有找到"),
        "{sentences}"
    );
    for claim in ["proved", "已证明", "输了", "挡不住"] {
        assert!(!sentences.contains(claim), "{sentences}");
    }
    page.close().await;
}
