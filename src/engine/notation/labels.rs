//! The numbers or letters along the edges of a picture.

/// The words of `line`, each with the column that it starts in.
fn words(line: &str) -> Vec<(usize, &str)> {
    let mut column = 0;
    let place = |word: &'_ str| {
        let start = column;
        column += word.chars().count() + 1;
        start
    };
    let pieces = line.split([' ', '|', ',', '\t', ':']);
    pieces.clone().map(place).zip(pieces).filter(|(_, word)| !word.is_empty()).collect()
}

/// Whether they count up or down by one. Digits may wrap around, and letters skip I, as in Go.
fn are_counted(labels: &[&str]) -> bool {
    let follows = |earlier: &str, later: &str| match (earlier.parse::<u8>(), later.parse::<u8>()) {
        (Ok(earlier), Ok(later)) => {
            earlier.checked_add(1) == Some(later) || (earlier, later) == (9, 0)
        }
        _ => match (earlier.to_ascii_lowercase().as_bytes(), later.to_ascii_lowercase().as_bytes())
        {
            ([b'h'], [b'j']) | ([b'9'], [b'a']) => true,
            (&[earlier @ b'a'..=b'y'], &[later]) => earlier + 1 == later,
            _ => false,
        },
    };
    labels.array_windows().all(|[a, b]| follows(a, b))
        || labels.array_windows().all(|[a, b]| follows(b, a))
}

/// Where `line` has the label of each of `count` columns, if that is all that it has.
pub(super) fn columns(line: &str, count: usize) -> Option<Vec<usize>> {
    let labels = match *words(line) {
        [(start, word)] => (start..).zip(word.split_inclusive(|_| true)).collect(),
        ref words => words.to_vec(),
    };
    let (places, labels): (Vec<_>, Vec<_>) = labels.into_iter().unzip();
    (labels.len() == count && are_counted(&labels)).then_some(places)
}

/// The rows without their labels on the left and the right, and without any frame around those.
/// What remains stays in its columns, of which the labels took so many.
pub(super) fn strip(rows: &[&str]) -> (Vec<String>, usize) {
    let words: Vec<_> = rows.iter().map(|row| words(row)).collect();
    let [left, right] = [<[_]>::first, <[_]>::last].map(|end| {
        let ends: Vec<(usize, &str)> =
            words.iter().map(|row| end(row).copied()).collect::<Option<_>>()?;
        let labels: Vec<&str> = ends.iter().map(|(_, word)| word.trim_end_matches('.')).collect();
        are_counted(&labels).then_some(ends)
    });
    let start =
        |index: usize| left.as_ref().map_or(0, |labels| labels[index].0 + labels[index].1.len());
    let strip = |(index, row): (usize, &&str)| {
        let start = start(index);
        let end = right.as_ref().map_or(usize::MAX, |labels| labels[index].0);
        let is_label = |column, symbol| {
            column < start || start > 0 && column == start && ":,\t".contains(symbol)
        };
        let blank = |(column, symbol)| if is_label(column, symbol) { ' ' } else { symbol };
        row.chars().enumerate().take(end.max(start)).map(blank).collect()
    };
    (rows.iter().enumerate().map(strip).collect(), start(0))
}
