//! A list of moves, as cells or as points, with the notes that sites and programs put among them.

use std::collections::HashSet;

use super::transcript::{PASS, Transcript, check_size};
use crate::engine::board::{Cell, Point, Variant};
use crate::engine::notation::glyphs;

const QUOTES: [char; 2] = ['"', '\''];
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1"];
/// The choices of the opening rule Swap2, and what stands for a turn that placed no stone.
const CHOICES: [&str; 5] = ["swap", "swap2", "black", "white", "--"];
/// A longer entry is not quoted in an error.
const MAX_QUOTED_BYTES: usize = 40;

pub fn read(text: &str, variant: Variant) -> Result<Transcript, String> {
    let list = without_notes(&glyphs::plain(text), variant)?;
    if are_coordinates(&list, variant) {
        return Err(format!(
            "these numbers look like coordinates, which programs count in different ways; send \
             points from a1 to {}, or cells from 1 to {} with one kind of separator",
            variant.last_point(),
            variant.cell_count(),
        ));
    }
    let entries = entries(&list);
    let are_points = entries.first().is_some_and(|first| first.parse::<Point>().is_ok());
    let cells = entries.into_iter().map(|entry| {
        // What was read may differ from what was sent, as with full-width letters.
        let is_quotable = entry.len() <= MAX_QUOTED_BYTES && text.contains(entry);
        let name = if is_quotable { format!("{entry:?}") } else { "it".to_owned() };
        cell(entry, &name, are_points, variant)
    });
    Ok(Transcript::of(cells, variant))
}

/// The moves alone, with their separators. A result or a tag after a move ends the game.
fn without_notes(text: &str, variant: Variant) -> Result<String, String> {
    let (mut list, mut has_moves, mut has_ended) = (String::new(), false, false);
    let has_tuples = text.lines().any(|line| line.contains('(') && tag(line).is_none());
    for line in text.split_inclusive('\n') {
        if let Some((name, value)) = tag(line) {
            if let ("size" | "boardsize", Ok(side)) = (&*name.to_ascii_lowercase(), value.parse()) {
                check_size(side, side, variant)?;
            }
            has_ended = has_moves;
            continue;
        }
        for piece in line.split_inclusive(char::is_whitespace) {
            let word = piece.trim_end();
            if RESULTS.contains(&word) || word == "*" {
                has_ended = has_moves;
            } else if !is_note(word, has_tuples) {
                if has_ended && !word.is_empty() {
                    return Err("moves follow the end of the first game; send one game".to_owned());
                }
                has_moves |= !word.is_empty();
                list.push_str(piece);
            }
        }
    }
    Ok(list)
}

/// The name and the value of a line such as `[Event "Club night"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")?;
    let is_name = name.chars().all(char::is_alphanumeric) && name.parse::<Point>().is_err();
    (is_name && name.starts_with(char::is_alphabetic)).then_some((name, value))
}

/// Whether it is a choice, the sign of a winning move, or a move's number such as `1)`. Among
/// tuples, `1)` is the end of one.
fn is_note(word: &str, has_tuples: bool) -> bool {
    let is_number = word.strip_suffix(')').is_some_and(|number| number.parse::<u16>().is_ok());
    (is_number && !has_tuples) || word == "#" || is_choice(word)
}

fn is_choice(word: &str) -> bool {
    CHOICES.iter().any(|choice| choice.eq_ignore_ascii_case(word))
}

/// Whether two kinds of separator cut the list into pairs that could be a column and a row, or into
/// such pairs with a third number each, such as a colour or a time.
fn are_coordinates(list: &str, variant: Variant) -> bool {
    let is_digit = |symbol: char| symbol.is_ascii_digit();
    let list = list.trim_matches(|symbol| !is_digit(symbol) && !symbol.is_alphabetic());
    if list.contains(char::is_alphabetic) {
        return false;
    }
    let numbers: Vec<&str> = list.split(|it| !is_digit(it)).filter(|it| !it.is_empty()).collect();
    let separators = || list.split(is_digit).filter(|it| !it.is_empty()).zip(1_usize..);
    let longer_side = variant.rows().max(variant.cols());
    let is_on_board = |number: &&str| number.parse().is_ok_and(|it: u8| it <= longer_side);

    [2, 3].into_iter().any(|size| {
        let (between, within): (HashSet<_>, HashSet<_>) = (
            separators().filter(|(_, place)| place % size == 0).map(|(it, _)| it).collect(),
            separators().filter(|(_, place)| place % size != 0).map(|(it, _)| it).collect(),
        );
        numbers.len() > size
            && numbers.len().is_multiple_of(size)
            && between.is_disjoint(&within)
            && numbers.chunks(size).all(|group| group[..2].iter().all(is_on_board))
    })
}

fn entries(list: &str) -> Vec<&str> {
    let list = list.trim();
    let list = list.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(list).trim();
    if list.is_empty() {
        return Vec::new();
    }
    let has_points =
        list.as_bytes().array_windows().any(|[a, b]| a.is_ascii_alphabetic() && b.is_ascii_digit());
    let mut entries = Vec::new();
    for field in list.split(',').map(|field| field.trim().trim_matches(QUOTES).trim()) {
        let words = field.split(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let words = words.map(|word| word.trim_matches(QUOTES).trim_end_matches('#'));
        if field.is_empty() {
            entries.push(field);
        } else if has_points {
            entries.extend(words.flat_map(points).filter(|word| !is_choice(word)));
        } else {
            entries.extend(words.flat_map(|word| word.split('、')).filter(|word| !word.is_empty()));
        }
    }
    entries
}

/// Cuts a word before each point, and drops what only parts or counts the points.
fn points(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        rest = without_prefixes(rest);
        let digits = rest.get(1..).map_or(0, leading_digits);
        let is_point = digits > 0 && rest.starts_with(|first: char| first.is_ascii_alphabetic());
        let entry;
        (entry, rest) = rest.split_at(if is_point { 1 + digits } else { rest.len() });
        (!entry.is_empty()).then_some(entry)
    })
}

/// Drops separators, numbers such as `1.` and `1)`, and the Chinese for Black or White with its number.
fn without_prefixes(mut text: &str) -> &str {
    loop {
        let (number, after_number) = text.split_at(leading_digits(text));
        text = if let Some(rest) = text.strip_prefix(['黑', '白']) {
            rest[leading_digits(rest)..].trim_start_matches([':', '.'])
        } else if !number.is_empty() && after_number.starts_with(['.', ')', '、']) {
            after_number.trim_start_matches(['.', ')'])
        } else if let Some(rest) = text.strip_prefix(['_', '-', '#', '、']) {
            rest
        } else {
            return text;
        };
    }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// `name` is what an error calls the entry.
fn cell(entry: &str, name: &str, are_points: bool, variant: Variant) -> Result<Cell, String> {
    let (number, point) = (entry.parse::<u64>().ok(), entry.parse::<Point>().ok());
    let (last_cell, last_point) = (variant.cell_count(), variant.last_point());
    let mixed = |is, has| format!("{name} is {is}, but this list has {has}; send one kind");
    let off = |range| {
        format!("{name} is not {range}, since the variant is {variant}; correct it, or set variant")
    };
    match (number, point) {
        (Some(_), _) if are_points => Err(mixed("a cell's number", "points")),
        (_, Some(_)) if !are_points => Err(mixed("a point", "cells' numbers")),
        (Some(number), _) => {
            let cell = number.try_into().ok().filter(|&it| it <= last_cell).and_then(Cell::new);
            cell.ok_or_else(|| off(format!("a cell from 1 to {last_cell}")))
        }
        (_, Some(point)) => {
            variant.cell_at(point).ok_or_else(|| off(format!("a point from a1 to {last_point}")))
        }
        _ if entry.eq_ignore_ascii_case("pass") => Err(PASS.to_owned()),
        _ => Err(format!(
            "{name} is not a move; send a list of points from a1 to {last_point}, a list of cells \
             from 1 to {last_cell}, an SGF file or a .psq file"
        )),
    }
}
