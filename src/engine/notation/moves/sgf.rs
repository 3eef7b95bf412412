//! The Smart Game Format, in which a point is two letters: its column, and its row from the top.

use std::fmt::Write;

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, GameTree, SgfNode, SgfProp};

use super::transcript::{Entry, PASS, SetUp, Transcript, check_size, off_the_board};
use crate::engine::board::{Cell, Ending, Mark, Marks, Move, Variant};
use crate::engine::notation::glyphs;
use crate::engine::variants::History;

/// Each node is nested in the one before it, and the parser frees them by recursion.
const MAX_NODES: usize = 5000;
const GO: i64 = 1;
const GOMOKU: i64 = 4;

/// The main line of the first game. It gives `None` for a text of another form.
pub fn read(text: &str, variant: Variant) -> Option<Result<Transcript, String>> {
    let (before, after) = text.split_once('(')?;
    let is_sgf = glyphs::plain(before).trim().is_empty() && after.trim_start().starts_with(';');
    is_sgf.then(|| {
        let games = &text
            [before.len()..text.rfind(')').map_or(text.len(), |end| end + 1).max(before.len())];
        let mut root = parse(games)?;
        // Lower-case letters in a name do not count, so a file in lower case has no names at all.
        if properties(&root).any(|property| property.identifier().is_empty()) {
            root = parse(&games.to_ascii_uppercase())?;
        }
        transcript(&root, variant)
    })
}

fn parse(games: &str) -> Result<SgfNode<Prop>, String> {
    if games.matches(';').count() > MAX_NODES {
        return Err(format!(
            "the SGF has over {MAX_NODES} nodes; send one game, without variations"
        ));
    }
    // Under a root of ours the parser leaves the points as text, whichever game the file names.
    let trees = sgf_parse::parse(&format!("(;GM[{GOMOKU}]{games})"));
    match trees.map(|trees| trees.into_iter().next()) {
        Ok(Some(GameTree::Unknown(root))) if !has_name_without_value(games) => Ok(root),
        _ => Err("the SGF is cut short, or its brackets do not match; send the whole file".into()),
    }
}

/// The parser would take all up to the next `[` for one unknown name, and so drop moves.
fn has_name_without_value(games: &str) -> bool {
    let (mut symbols, mut is_in_name) = (games.chars(), false);
    while let Some(symbol) = symbols.next() {
        match symbol {
            '[' => {
                while symbols.find(|it| ['\\', ']'].contains(it)) == Some('\\') {
                    symbols.next();
                }
                is_in_name = false;
            }
            ']' | ';' | '(' | ')' if is_in_name => return true,
            _ => is_in_name |= symbol.is_alphabetic(),
        }
    }
    false
}

fn properties(root: &SgfNode<Prop>) -> impl Iterator<Item = &Prop> {
    root.main_variation().flat_map(SgfNode::properties)
}

fn transcript(root: &SgfNode<Prop>, variant: Variant) -> Result<Transcript, String> {
    let (mut stones, mut turn, mut entries) = (Marks::EMPTY, None, Vec::new());
    let mark = |is_black| if is_black { Mark::X } else { Mark::O };
    for property in properties(root) {
        match property {
            // Editors of Go call every game Go.
            Prop::GM(game) if ![GO, GOMOKU].contains(game) => {
                return Err(format!("the SGF is of game {game}; send one of gomoku, which is 4"));
            }
            Prop::SZ((cols, rows)) => check_size(*rows, *cols, variant)?,
            Prop::B(point) | Prop::W(point) => {
                let is_black = matches!(property, Prop::B(_));
                if entries.is_empty() {
                    turn = Some(mark(is_black));
                }
                entries.push(Entry { cell: played_cell(point, variant), is_black: Some(is_black) });
            }
            Prop::AB(_) | Prop::AW(_) | Prop::AE(_) if !entries.is_empty() => {
                return Err("the SGF adds or removes stones after a move; send moves alone".into());
            }
            Prop::AB(points) | Prop::AW(points) | Prop::AE(points) => {
                for area in points {
                    for cell in cells(area, variant).ok_or(
                        "a set-up stone of the SGF is off the board; correct it, or set variant",
                    )? {
                        stones = stones.without(cell);
                        if !matches!(property, Prop::AE(_)) {
                            stones = stones.with(cell, mark(matches!(property, Prop::AB(_))));
                        }
                    }
                }
            }
            Prop::PL(colour) if entries.is_empty() => turn = Some(mark(*colour == Color::Black)),
            Prop::Invalid(name, _)
                if ["B", "W", "AB", "AW", "AE", "SZ", "PL"].contains(&&**name) =>
            {
                return Err(format!("the SGF has a bad value for {name}; correct it"));
            }
            _ => {}
        }
    }
    Ok(Transcript { set_up: (stones != Marks::EMPTY).then_some(SetUp { stones, turn }), entries })
}

fn played_cell(point: &str, variant: Variant) -> Result<Cell, String> {
    // Older files write a pass as the point tt.
    let is_pass = point.trim().is_empty() || point.trim().eq_ignore_ascii_case("tt");
    cell(point, variant).ok_or_else(|| {
        if is_pass {
            PASS.to_owned()
        } else if point.contains(|symbol: char| symbol.is_ascii_digit()) {
            "a point in SGF is two letters, such as hh; correct it, or send a plain list".to_owned()
        } else {
            off_the_board(variant)
        }
    })
}

fn cell(point: &str, variant: Variant) -> Option<Cell> {
    match *point.trim().to_ascii_lowercase().as_bytes() {
        [col @ b'a'..=b'z', row @ b'a'..=b'z'] => variant.cell(row - b'a' + 1, col - b'a' + 1),
        _ => None,
    }
}

/// The cells of a point, or of a rectangle such as `aa:cb`.
fn cells(area: &str, variant: Variant) -> Option<Vec<Cell>> {
    let (first, last) = area.split_once(':').unwrap_or((area, area));
    let (top, left) = variant.row_and_col(cell(first, variant)?);
    let (bottom, right) = variant.row_and_col(cell(last, variant)?);
    let row = |row| (left.min(right)..=left.max(right)).map(move |col| variant.cell(row, col));
    (top.min(bottom)..=top.max(bottom)).flat_map(row).collect()
}

/// What an SGF file says of a game besides its moves.
#[derive(Clone, Copy, Debug, Default)]
pub struct SgfInfo<'a> {
    /// The name of whoever plays X.
    pub x_name: Option<&'a str>,
    /// The name of whoever plays O.
    pub o_name: Option<&'a str>,
    /// The side that has resigned.
    pub resigned: Option<Mark>,
    /// The side that has run out of time.
    pub timed_out: Option<Mark>,
}

pub fn write(game: &History, info: SgfInfo<'_>) -> Option<String> {
    let (start, variant, black) = (game.start(), game.start().variant(), game.black());
    if variant.in_a_row() != 5 {
        return None;
    }
    let colour = |mark| if mark == black { 'B' } else { 'W' };
    let point = |cell| {
        let (row, col) = variant.row_and_col(cell);
        format!("[{}{}]", char::from(b'a' + col - 1), char::from(b'a' + row - 1))
    };
    let rules = match variant {
        Variant::RENJU => "Renju",
        Variant::GOMOKU_EXACT => "Standard",
        _ => "Freestyle",
    };
    let (cols, rows) = (variant.cols(), variant.rows());
    let size = if cols == rows { cols.to_string() } else { format!("{cols}:{rows}") };
    let mut sgf = format!("(;FF[4]GM[{GOMOKU}]CA[UTF-8]SZ[{size}]RU[{rules}]");

    for (mark, name) in [(Mark::X, info.x_name), (Mark::O, info.o_name)] {
        let property = if mark == black { Prop::PB } else { Prop::PW };
        sgf.extend(name.map(|name| property(name.into()).to_string()));
    }
    let result = match (game.position().ending(), info.resigned, info.timed_out) {
        (Some(Ending::Won(winner)), ..) => Some(format!("{}+", colour(winner))),
        (Some(Ending::Draw), ..) => Some("0".to_owned()),
        (_, Some(loser), _) => Some(format!("{}+R", colour(loser.opponent()))),
        (.., loser) => loser.map(|loser| format!("{}+T", colour(loser.opponent()))),
    };
    sgf.extend(result.map(|result| format!("RE[{result}]")));

    for mark in [black, black.opponent()] {
        let points: String = start.marks().of(mark).map(point).collect();
        if !points.is_empty() {
            write!(sgf, "A{}{points}", colour(mark)).ok()?;
        }
    }
    if start.marks() != Marks::EMPTY {
        write!(sgf, "PL[{}]", colour(start.mover())).ok()?;
    }
    for Move { mark, cell } in game.moves() {
        write!(sgf, "\n;{}{}", colour(mark), point(cell)).ok()?;
    }
    Some(sgf + ")\n")
}
