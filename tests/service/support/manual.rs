//! Reading the manual, so that tests hold the product to what it says.

use std::time::Duration;

use super::Server;

/// `text`, with `server` in place of the address that the manual uses.
pub fn aimed_at(server: &Server, text: &str) -> String {
    text.replace("localhost:8080", &server.address.to_string())
}

/// The language and the text of each fenced block.
pub fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// The text of the first fenced block that has `words`.
pub fn block_with<'a>(page: &'a str, words: &str) -> &'a str {
    blocks(page).find(|(_, text)| text.contains(words)).expect(words).1
}

/// The cells of each row of the table whose first heading is `heading`, without backticks.
pub fn table(page: &str, heading: &str) -> Vec<Vec<String>> {
    let lines = page.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |")));
    let cells = |row: &str| {
        row.trim_matches('|').split(" | ").map(|cell| cell.trim().replace('`', "")).collect()
    };
    let rows: Vec<_> = lines.skip(2).take_while(|line| line.starts_with('|')).map(cells).collect();
    assert!(!rows.is_empty(), "no table starts with {heading}");
    rows
}

/// The amounts that the table of limits gives for `what`: bytes for a size, else as written.
pub fn limit<const N: usize>(what: &str) -> [usize; N] {
    let rows = table(include_str!("../../../docs/operations.md"), "What");
    let row = rows.iter().find(|row| row[0] == what).expect(what);
    let amount = |text: &str| {
        let number: usize = text.split(' ').next().unwrap().replace(',', "").parse().unwrap();
        if text.ends_with("KiB") { number * 1024 } else { number }
    };
    row[1].split(", ").map(amount).collect::<Vec<_>>().try_into().unwrap()
}

pub fn time_limit(what: &str) -> Duration {
    let [seconds] = limit(what);
    Duration::from_secs(seconds as u64)
}
