//! A board that is drawn over several lines, with rules, frames, labels or trimmed blanks.
//!
//! The same character can be decoration or a cell, so nothing is decided on sight. Every way to drop
//! the decoration is tried, and the board's known shape leaves few that fit.

use super::fault::Fault;
use super::labels::{self, Labels};
use super::layout::{Layout, one_cell};
use super::rows;
use super::symbol::{self, Reading, Rows, Symbol, spaces_are_cells};
use crate::engine::board::Variant;

/// Room for the largest board with a rule and two spacer lines to each row.
const MAX_LINES: usize = 100;
/// The most columns from one cell to the next, where only spaces part them.
const MAX_PITCH: usize = 4;

pub(super) fn readings(text: &str, variant: Variant) -> Vec<Result<Reading, Fault>> {
    let mut readings = readings_in_cells(text, variant);
    if let Some(stroke) = ['=', '-'].into_iter().find(|&it| text.contains(&format!("+{it}"))) {
        // Stones may stand on the crossings of the lines. Without the lines, those are cells.
        let crossings = text.replace([stroke, '|'], " ");
        let on_crossings = readings_in_cells(&crossings, variant);
        if text.lines().any(|line| has_a_stone_on(line, stroke)) {
            readings.splice(..0, on_crossings);
        } else if !text.lines().any(|line| line.contains('|') && line.contains(symbol::is_mark)) {
            readings.extend(on_crossings.into_iter().flatten().map(Ok));
        }
    }
    readings
}

fn has_a_stone_on(line: &str, stroke: char) -> bool {
    line.contains(stroke) && line.contains('+') && line.contains(symbol::is_mark)
}

/// Blanks the brackets of a lone `X)` or `(X)`, which is how programs point out the last move.
pub(super) fn without_last_move_marker(text: String) -> String {
    let Some((before, after)) = text.split_once([')', ']']) else { return text };
    let Some(mark) = before.chars().next_back().filter(|&it| symbol::is_mark(it)) else {
        return text;
    };
    let before = &before[..before.len() - mark.len_utf8()];
    let unmarked = match before.strip_suffix(['(', '[']) {
        Some(before) => format!("{before} {mark} {after}"),
        None => format!("{before}{mark} {after}"),
    };
    // Where spaces are the empty cells, a blanked bracket could pass for one.
    let shows_empty_cells = text.contains(['.', '·', '+', '-', '_', '|']);
    let is_lone = !unmarked.contains(['(', ')', '[', ']']);
    if is_lone && shows_empty_cells { unmarked } else { text }
}

fn readings_in_cells(text: &str, variant: Variant) -> Vec<Result<Reading, Fault>> {
    let lines: Vec<&str> = text.split('\n').map(|line| line.trim_end_matches(' ')).collect();
    if lines.len() > MAX_LINES || has_spare_blank_rows(text, variant) {
        return vec![Err(Fault::RowCount(text.lines().count(), variant))];
    }
    let mut readings = Vec::new();
    for (lines, headings) in without_headings(&lines, variant) {
        for rows in rows::choices(&lines, variant) {
            if rows.len() == usize::from(variant.rows()) {
                readings.extend(readings_of_rows(&rows, &headings, variant));
            } else {
                readings.push(Err(Fault::RowCount(rows.len(), variant)));
            }
        }
    }
    readings
}

fn readings_of_rows(
    rows: &[&str],
    headings: &[Labels<'_>],
    variant: Variant,
) -> Vec<Result<Reading, Fault>> {
    let sides = Labels::of_rows(rows);
    let rows = labels::strip(rows, &sides);
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    // A heading that starts above the labels of the rows has lost its indent, and places nothing.
    let margin = labels::margin(sides[0].as_ref());
    let columns = headings.first().map(Labels::starts).filter(|it| it.first() >= Some(&margin));

    let sides: Vec<Labels<'_>> = sides.into_iter().flatten().collect();
    let is_mislabelled = labels::rename_points(headings, &sides, variant);
    let read = |cells: Result<Rows, Fault>| {
        let reading = symbol::read(&cells?, variant)?;
        if is_mislabelled { Err(Fault::Labels) } else { Ok(reading) }
    };
    cuts(&rows, columns.as_deref(), variant).into_iter().map(read).collect()
}

/// Where spaces are the empty cells, a line of them that is as long as the rest is a row too.
fn has_spare_blank_rows(text: &str, variant: Variant) -> bool {
    let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
    lines.len() > variant.rows().into()
        && lines.array_windows().all(|[a, b]| a.len() == b.len())
        && lines.iter().any(|line| line.trim().is_empty())
        && !text.contains('|')
        && spaces_are_cells(text, variant)
}

/// The lines without any above and below that head the columns, with their labels. Then the lines
/// as they are, since a row of numbered cells looks like a heading.
fn without_headings<'a>(
    lines: &[&'a str],
    variant: Variant,
) -> Vec<(Vec<&'a str>, Vec<Labels<'a>>)> {
    let is_text = |line: &&str| !line.is_empty() && !rows::is_rule(line);
    let is_markdown = lines.iter().filter(|line| rows::is_rule(line)).count() == 1;
    let (mut body, mut choices) = (lines.to_vec(), vec![(lines.to_vec(), Vec::new())]);
    let mut headings = Vec::new();
    for index in
        [lines.iter().position(is_text), lines.iter().rposition(is_text)].into_iter().flatten()
    {
        let found = Labels::of_columns(lines[index], variant.cols().into());
        let is_blank = is_markdown
            && lines[index].trim_matches(['|', ' ']).is_empty()
            && lines.get(index + 1).is_some_and(|next| rows::is_rule(next));
        if found.is_some() || is_blank {
            body[index] = "";
            headings.extend(found);
            choices.insert(0, (body.clone(), headings.clone()));
        }
    }
    choices
}

/// Each way to cut `rows` into cells.
fn cuts(rows: &[&str], columns: Option<&[usize]>, variant: Variant) -> Vec<Result<Rows, Fault>> {
    let Some(bar) =
        ['|', ',', '\t'].into_iter().find(|&bar| rows.iter().all(|row| row.contains(bar)))
    else {
        return spaced(rows, columns, None, variant);
    };
    if variant.has_small_boards() && bar == '|' {
        return cuts_of_small_boards(rows, variant);
    }
    let mut cuts = cuts_at(bar, rows, variant);
    if variant.has_small_boards() && bar == '\t' {
        let spaced_out: Vec<String> = rows.iter().map(|row| row.replace(bar, " ")).collect();
        let layout = Layout::of(&spaced_out.concat(), variant);
        cuts.extend(
            spaced_out.iter().map(|row| layout.cells(row).ok()).collect::<Option<_>>().map(Ok),
        );
    }
    cuts
}

/// Bars may part only the small boards, or only the cells, or the one by two and the other by one.
fn cuts_of_small_boards(rows: &[&str], variant: Variant) -> Vec<Result<Rows, Fault>> {
    let single: Vec<String> = rows.iter().map(|row| row.replace("||", "|")).collect();
    let mut cuts = cuts_at('|', &single.iter().map(String::as_str).collect::<Vec<_>>(), variant);
    let text = rows.concat();
    if spaces_are_cells(&text, variant) {
        cuts.extend(
            single.iter().map(|row| cells_between_bars(row)).collect::<Option<_>>().map(Ok),
        );
    } else {
        let cells = |row: &&str| Layout::of(&text, variant).cells(&row.replace('|', " "));
        cuts.insert(0, rows.iter().map(cells).collect());
    }
    cuts
}

/// Where spaces are the empty cells, the width of the middle small board tells how they are spaced.
fn cells_between_bars(row: &str) -> Option<Vec<Symbol>> {
    let fields: Vec<Vec<char>> = row.split('|').map(|field| field.chars().collect()).collect();
    let ([left, middle, right] | [_, left, middle, right, _]) = &*fields else { return None };
    let (padding, pitch) = match middle.len() {
        3 => (0, 1),
        5 => (0, 2),
        7 => (1, 2),
        _ => return None,
    };
    let starts = [left.len().checked_sub(padding + 2 * pitch + 1)?, padding, padding];
    let three = |(field, start): (&Vec<char>, usize)| {
        [0, 1, 2].map(|n| *field.get(start + n * pitch).unwrap_or(&' '))
    };
    let cells: Vec<char> = [left, middle, right].into_iter().zip(starts).flat_map(three).collect();
    let marks = row.chars().filter(|symbol| !"| ".contains(*symbol));
    cells
        .iter()
        .copied()
        .filter(|&cell| cell != ' ')
        .eq(marks)
        .then(|| cells.into_iter().map(Symbol::Single).collect())
}

fn cuts_at(bar: char, rows: &[&str], variant: Variant) -> Vec<Result<Rows, Fault>> {
    let fields: Vec<Vec<&str>> = rows.iter().map(|row| row.split(bar).collect()).collect();
    let is_blank =
        |field: Option<&&str>| bar == '|' && field.is_some_and(|field| field.trim().is_empty());
    let left = usize::from(fields.iter().all(|row| is_blank(row.first())));
    let right = usize::from(fields.iter().all(|row| is_blank(row.last())));
    let is_framed = bar == '|' && rows.iter().all(|row| row.starts_with(bar) && row.ends_with(bar));

    // A blank beyond the first or the last bar may be an empty cell, or lie outside a frame.
    let mut cuts = Vec::new();
    for left in (usize::from(is_framed)..=left).rev() {
        for right in (usize::from(is_framed)..=right).rev() {
            let inner: Vec<&[&str]> =
                fields.iter().map(|row| &row[left..row.len() - right]).collect();
            if inner.iter().all(|row| row.len() == 1) {
                let width = inner.first().map(|row| row[0].chars().count()).filter(|_| right == 1);
                cuts.extend(spaced(&inner.concat(), None, width, variant));
            } else if inner.iter().all(|row| row.len() == usize::from(variant.cols())) {
                // Underscores beside a mark are the rule beneath it.
                let cell = |field: &&str| one_cell(field.trim().trim_matches('_'));
                cuts.push(inner.iter().map(|row| row.iter().map(cell).collect()).collect());
            } else {
                cuts.push(Err(Fault::Ragged(inner.iter().map(|row| row.len()).collect(), variant)));
            }
        }
    }
    cuts
}

/// Cuts rows that have no bars. Where spaces are the empty cells too, only a mark's column says which
/// cell it is in: the labels give those, or else any even spacing that is centred within `width`.
fn spaced(
    rows: &[&str],
    columns: Option<&[usize]>,
    width: Option<usize>,
    variant: Variant,
) -> Vec<Result<Rows, Fault>> {
    let text = rows.concat();
    if !spaces_are_cells(&text, variant) {
        let layout = Layout::of(&text, variant);
        return vec![rows.iter().map(|row| layout.cells(row)).collect()];
    }
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let marks = |row: &[char]| row.iter().filter(|&&symbol| symbol != ' ').count();
    let cut = |columns: &[usize]| {
        let cells = |row: &Vec<char>| {
            let cells: Vec<char> =
                columns.iter().map(|&column| *row.get(column).unwrap_or(&' ')).collect();
            (marks(&cells) == marks(row)).then(|| cells.into_iter().map(Symbol::Single).collect())
        };
        rows.iter().map(cells).collect::<Option<Rows>>()
    };
    if let Some(labelled) = columns.and_then(cut) {
        return vec![Ok(labelled)];
    }
    let margin = rows.iter().filter_map(|row| row.iter().position(|&symbol| symbol != ' ')).min();
    let (margin, cols) = (margin.unwrap_or(0), usize::from(variant.cols()));
    let mut cuts = vec![Err(Fault::Ragged(rows.iter().map(Vec::len).collect(), variant))];
    for pitch in 1..=MAX_PITCH {
        let starts = (0..cols).filter_map(|col| margin.checked_sub(col * pitch));
        let is_centred = |&start: &usize| {
            text.trim().is_empty()
                || width.is_none_or(|width| {
                    start <= pitch && width == 2 * start + (cols - 1) * pitch + 1
                })
        };
        let spacings = starts
            .filter(is_centred)
            .map(|start| (start..).step_by(pitch).take(cols).collect::<Vec<_>>());
        cuts.extend(spacings.filter_map(|columns| cut(&columns)).map(Ok));
    }
    cuts
}
