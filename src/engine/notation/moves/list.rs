//! A list of moves, as cells or as points, with the notes that sites and programs put among them.

use std::collections::HashSet;

use super::labels::{Labels, Token, is_choice, tokens};
use super::transcript::{Entry, PASS, Transcript, check_size};
use crate::engine::board::{Cell, Point, Variant};
use crate::engine::notation::glyphs;

const QUOTES: [char; 2] = ['"', '\''];
const RESULTS: [&str; 7] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "1:0", "0:1"];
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
    let tokens = split(&list);
    let first = tokens.iter().find_map(Token::as_move);
    let are_points = first.is_some_and(|first| first.parse::<Point>().is_ok());
    let mut labels = Labels::among(&tokens);
    let entries = tokens.into_iter().filter_map(|token| {
        let (entry, colour) = labels.read(token)?;
        // What was read may differ from what was sent, as with full-width letters.
        let is_quotable = entry.len() <= MAX_QUOTED_BYTES && text.contains(entry);
        let name = if is_quotable { format!("{entry:?}") } else { "it".to_owned() };
        let is_black = colour.clone().unwrap_or_default();
        Some(Entry { cell: colour.and_then(|_| cell(entry, &name, are_points, variant)), is_black })
    });
    Ok(Transcript::of(entries, variant))
}

/// The moves with their separators, and among points with their labels. A result or a tag after a move ends the game.
fn without_notes(text: &str, variant: Variant) -> Result<String, String> {
    let (mut list, mut has_moves, mut has_ended) = (String::new(), false, false);
    let untagged = || text.lines().filter(|line| tag(line).is_none());
    let has_tuples = untagged().any(|line| line.contains('('));
    let is_of_points = untagged().flat_map(str::split_whitespace).any(has_point);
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
            } else if is_note(word, has_tuples) {
                list.extend(is_of_points.then_some(piece));
            } else {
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

fn has_point(word: &str) -> bool {
    let mut pairs = word.as_bytes().array_windows();
    !is_choice(word) && pairs.any(|[a, b]| a.is_ascii_alphabetic() && b.is_ascii_digit())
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

fn split(list: &str) -> Vec<Token<'_>> {
    let list = list.trim();
    let list = list.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(list).trim();
    if list.is_empty() {
        return Vec::new();
    }
    let has_points = list.split_whitespace().any(has_point);
    let mut all = Vec::new();
    for field in list.split(',').map(|field| field.trim().trim_matches(QUOTES).trim()) {
        let words = field.split(|symbol: char| symbol.is_whitespace() || symbol == ';');
        let words = words.map(|word| word.trim_matches(QUOTES).trim_end_matches('#'));
        if field.is_empty() {
            all.push(Token::Move(field));
        } else if has_points {
            all.extend(words.flat_map(tokens));
        } else {
            let cells = words.flat_map(|word| word.split('、')).filter(|word| !word.is_empty());
            all.extend(cells.map(Token::Move));
        }
    }
    all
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
