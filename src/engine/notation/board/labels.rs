//! The numbers or letters along the edges of a drawing.

use crate::engine::board::Variant;

/// A word of a line, and the column of text in which it starts.
#[derive(Clone, Copy)]
struct Word<'a> {
    start: usize,
    text: &'a str,
}

impl Word<'_> {
    fn end(self) -> usize {
        self.start + self.text.chars().count()
    }
}

/// The labels along one edge, from the left or from the top.
#[derive(Clone)]
pub struct Labels<'a>(Vec<Word<'a>>);

impl<'a> Labels<'a> {
    /// The labels of `count` columns, if `line` has those and nothing else.
    pub fn of_columns(line: &'a str, count: usize) -> Option<Self> {
        let mut words = words(line);
        if let [Word { start, text }] = *words {
            let characters = text.split_inclusive(|_| true);
            words = (start..).zip(characters).map(|(start, text)| Word { start, text }).collect();
        }
        Self::counted(words).filter(|labels| labels.0.len() == count)
    }

    /// The labels on the left of `rows`, and those on the right.
    pub fn of_rows(rows: &[&'a str]) -> [Option<Self>; 2] {
        let words: Vec<Vec<Word<'_>>> = rows.iter().map(|row| words(row)).collect();
        let left: Option<Vec<_>> = words.iter().map(|row| row.first().copied()).collect();
        let right: Option<Vec<_>> = words.iter().map(|row| row.last().copied()).collect();
        [left.and_then(Self::counted), right.and_then(Self::counted)]
    }

    /// Words are labels if they count up or down by one.
    fn counted(words: Vec<Word<'a>>) -> Option<Self> {
        let labels = Self(words);
        let names: Vec<String> = labels.names().collect();
        let counts_up = names.array_windows().all(|[a, b]| follows(a, b));
        let counts_down = names.array_windows().all(|[a, b]| follows(b, a));
        (counts_up || counts_down).then_some(labels)
    }

    /// The column of text in which each label starts.
    pub fn starts(&self) -> Vec<usize> {
        self.0.iter().map(|word| word.start).collect()
    }

    fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|word| word.text.trim_end_matches('.').to_ascii_lowercase())
    }
}

fn words(line: &str) -> Vec<Word<'_>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for text in line.split([' ', '|', ',', '\t', ':']) {
        let word = Word { start, text };
        start = word.end() + 1;
        words.extend((!text.is_empty()).then_some(word));
    }
    words
}

/// After 9, labels may go on with 0 or with a. Letters may skip i, as in Go.
fn follows(earlier: &str, later: &str) -> bool {
    if let (Ok(earlier), Ok(later)) = (earlier.parse::<u8>(), later.parse::<u8>()) {
        return earlier.checked_add(1) == Some(later) || (earlier, later) == (9, 0);
    }
    match (earlier.as_bytes(), later.as_bytes()) {
        ([b'h'], [b'j']) | ([b'9'], [b'a']) => true,
        (&[earlier @ b'a'..=b'y'], &[later]) => earlier + 1 == later,
        _ => false,
    }
}

/// Whether the labels give some point another name than ours. Without letters they name no points,
/// and on 3×3 the replies name cells by their numbers.
pub fn rename_points(columns: &[Labels<'_>], rows: &[Labels<'_>], variant: Variant) -> bool {
    let has_letters =
        columns.iter().chain(rows).flat_map(Labels::names).any(|name| name.parse::<u8>().is_err());
    let our_letters = || ('a'..).take(variant.cols().into()).map(String::from);
    let our_numbers = || (1..=variant.rows()).rev().map(Some);
    let are_ours = columns.iter().all(|labels| labels.names().eq(our_letters()))
        && rows.iter().all(|labels| labels.names().map(|it| it.parse().ok()).eq(our_numbers()));
    has_letters && !are_ours && !variant.is_3x3()
}

/// The rows without their labels, and without any frame around those. What remains stays in its
/// columns of text.
pub fn strip(rows: &[&str], [left, right]: &[Option<Labels<'_>>; 2]) -> Vec<String> {
    let strip = |(index, row): (usize, &&str)| {
        let start = left.as_ref().map_or(0, |labels| labels.0[index].end());
        let end = right.as_ref().map_or(usize::MAX, |labels| labels.0[index].start);
        let blank = |(column, symbol)| {
            let ends_label = left.is_some() && column == start && ":,\t".contains(symbol);
            if column < start || ends_label { ' ' } else { symbol }
        };
        row.chars().enumerate().take(end.max(start)).map(blank).collect()
    };
    rows.iter().enumerate().map(strip).collect()
}

/// How many columns of text the label of the first row takes.
pub fn margin(left: Option<&Labels<'_>>) -> usize {
    left.and_then(|labels| labels.0.first()).map_or(0, |word| word.end())
}
