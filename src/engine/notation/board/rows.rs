//! Telling the rows of a drawing from its rules and spacer lines.

use crate::engine::board::Variant;

/// Each way to take some of `lines` for the rows. There need not be as many as the board has.
pub(super) fn choices<'a>(lines: &[&'a str], variant: Variant) -> Vec<Vec<&'a str>> {
    let drawn: Vec<&str> =
        lines.iter().copied().filter(|line| !line.trim_matches(' ').is_empty()).collect();
    let mut choices = Vec::new();
    // A stroke that other rows have for their empty cells is one wherever it can be.
    let is_empty_row = |line: &str| {
        let has_its_stroke =
            |row: &&str| !is_rule(row) && row.contains(|c| "-_".contains(c) && line.contains(c));
        has_a_stroke_per_cell(line, variant) && drawn.iter().any(has_its_stroke)
    };
    for strokes_are_cells in [false, true] {
        let may_be_row = |line: &str| has_a_stroke_per_cell(line, variant) || line.contains("_|");
        let is_rule = |line: &&str| {
            is_rule(line) && !is_empty_row(line) && !(strokes_are_cells && may_be_row(line))
        };
        choices.push(drawn.iter().copied().filter(|line| !is_rule(line)).collect());
        if drawn.iter().any(is_rule) {
            let bands = drawn.split(is_rule).filter(|band| !band.is_empty());
            choices.extend(bands.map(row_among_spacers).collect::<Option<Vec<_>>>());
        }
    }
    // Once its blanks are trimmed, a row with no marks is an empty line.
    let ended_lines = lines.len() - usize::from(lines.last() == Some(&""));
    if drawn.len() < variant.rows().into() && ended_lines >= variant.rows().into() {
        let holds_all =
            |run: &&[&str]| run.iter().filter(|line| drawn.contains(line)).count() == drawn.len();
        choices.extend(lines.windows(variant.rows().into()).filter(holds_all).map(<[_]>::to_vec));
    }
    choices.dedup();
    choices
}

pub(super) fn is_rule(line: &str) -> bool {
    let is_drawn_with =
        |stroke| line.contains(stroke) && line.chars().all(|c| c == stroke || "+|: ".contains(c));
    ['-', '=', '_', '~'].into_iter().any(is_drawn_with)
        || ["####", "****"]
            .iter()
            .any(|run| line.contains(run) && line.trim().trim_matches(['#', '*']).is_empty())
}

fn has_a_stroke_per_cell(line: &str, variant: Variant) -> bool {
    let strokes = line.chars().filter(|symbol| !"| ".contains(*symbol));
    strokes.count() == usize::from(variant.cols()) && !line.contains(['+', '=', '~'])
}

fn row_among_spacers<'a>(band: &[&'a str]) -> Option<&'a str> {
    let mut filled = band.iter().filter(|line| !line.trim_matches(['|', ' ']).is_empty());
    let row = filled.next().or(band.first())?;
    filled.next().is_none().then_some(row)
}
