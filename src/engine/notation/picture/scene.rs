//! Laying a position out as shapes, in the colours of the play page.

use super::lettering;
use super::shape::{Colour, Outline, Shape, Spot};
use crate::engine::board::{Cell, Mark, Variant};
use crate::engine::variants::History;

pub const PAPER: Colour = Colour(0xF7F4_EEFF);
const CARD: Colour = Colour(0xFFFD_F9FF);
const INK: Colour = Colour(0x2628_2CFF);
const FAINT: Colour = Colour(0x6366_6DFF);
const RULE: Colour = Colour(0xCFC9_BCFF);
const WASH: Colour = Colour(0xEDE8_DDFF);
const HIGHLIGHT: Colour = Colour(0xFBE3_A8FF);
const RED: Colour = Colour(0xC245_2AFF);
const TEAL: Colour = Colour(0x1377_79FF);
const WOOD: Colour = Colour(0xE6C4_8AFF);
const WOOD_RULE: Colour = Colour(0x5C45_22FF);
const BLACK: Colour = Colour(0x1617_1AFF);
const WHITE: Colour = Colour(0xFFFF_FFFF);
const SIGNAL: Colour = Colour(0xE03A_1EFF);

const CELL: f32 = 100.0;
const STONE_RADIUS: f32 = 46.0;

/// The shapes are in the order in which they are painted.
#[derive(Clone, Debug)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}

struct Painter<'a> {
    game: &'a History,
    variant: Variant,
    has_numbers: bool,
    /// The height of a label, which is about the same part of every picture.
    label: f32,
    /// The room for the labels, above the board and on its left.
    margin: f32,
    shapes: Vec<Shape>,
}

impl Scene {
    pub fn of(game: &History, has_numbers: bool, shows_legal_moves: bool) -> Self {
        let variant = game.start().variant();
        let label = 3.0 * f32::from(variant.rows().max(variant.cols())).max(5.0);
        let margin = 2.4 * label;
        let mut painter = Painter { game, variant, has_numbers, label, margin, shapes: Vec::new() };
        painter.labels();
        if variant.has_stones() {
            painter.wooden_board();
            painter.stones(shows_legal_moves);
        } else {
            painter.ruled_board(shows_legal_moves);
            painter.marks();
            painter.taken_small_boards();
            painter.last_mark();
        }
        painter.winning_lines();
        painter.numbers();

        let (right, bottom) = painter.corner(variant.rows(), variant.cols());
        Self { width: right + label, height: bottom + label, shapes: painter.shapes }
    }
}

impl Painter<'_> {
    /// The corner that has so many rows above it, and so many columns on its left.
    fn corner(&self, rows: u8, cols: u8) -> Spot {
        (self.margin + CELL * f32::from(cols), self.margin + CELL * f32::from(rows))
    }

    fn centre(&self, cell: Cell) -> Spot {
        let (row, col) = self.variant.row_and_col(cell);
        let (right, bottom) = self.corner(row, col);
        (right - CELL / 2.0, bottom - CELL / 2.0)
    }

    fn whole_board(&self) -> Outline {
        let end = self.corner(self.variant.rows(), self.variant.cols());
        Outline::rounded_box(self.corner(0, 0), end, self.label / 2.0)
    }

    fn square(&self, cell: Cell, half_side: f32) -> Outline {
        let (x, y) = self.centre(cell);
        Outline::rounded_box((x - half_side, y - half_side), (x + half_side, y + half_side), 12.0)
    }

    fn labels(&mut self) {
        for cell in self.variant.cells() {
            let ((row, col), (x, y)) = (self.variant.row_and_col(cell), self.centre(cell));
            let (point, middle) = (self.variant.point(cell), self.margin / 2.0);
            if row == 1 {
                let letter = point.letter().to_string();
                self.shapes.push(lettering::write(&letter, (x, middle), self.label, FAINT));
            }
            if col == 1 {
                let number = point.number().to_string();
                self.shapes.push(lettering::write(&number, (middle, y), self.label, FAINT));
            }
        }
    }

    fn wooden_board(&mut self) {
        let (rows, cols) = (self.variant.rows(), self.variant.cols());
        let at = |row, col| self.variant.cell(row, col).map(|cell| self.centre(cell));
        let across = (1..=rows).filter_map(|row| Some([at(row, 1)?, at(row, cols)?]));
        let down = (1..=cols).filter_map(|col| Some([at(1, col)?, at(rows, col)?]));
        let grid = Outline::lines(across.chain(down)).stroke(WOOD_RULE, 3.5);
        let corners = [4, rows - 3].into_iter().flat_map(|row| [at(row, 4), at(row, cols - 3)]);
        let middle = at(rows / 2 + 1, cols / 2 + 1).filter(|_| rows % 2 == 1 && cols % 2 == 1);
        let stars: Vec<_> = corners.chain([middle]).flatten().collect();

        self.shapes.extend([self.whole_board().fill(WOOD), grid]);
        self.shapes
            .extend(stars.into_iter().map(|spot| Outline::circle(spot, 11.0).fill(WOOD_RULE)));
    }

    fn stones(&mut self, shows_bans: bool) {
        let (position, black) = (self.game.position(), self.game.black());
        for (cell, mark) in self.variant.cells().filter_map(|it| Some((it, position.get(it)?))) {
            let (x, y) = self.centre(cell);
            let shadow = Outline::circle((x + 1.0, y + 2.0), STONE_RADIUS + 2.5);
            let stone = Outline::circle((x, y), STONE_RADIUS);
            let colour = if mark == black { BLACK } else { WHITE };
            self.shapes.extend([shadow.fill(BLACK.with_opacity(110)), stone.fill(colour)]);
        }
        for (cell, _) in position.forbidden().filter(|_| shows_bans) {
            let centre = self.centre(cell);
            self.shapes.push(Outline::circle(centre, 36.0).fill(WOOD));
            self.shapes.push(Outline::cross(centre, 21.0).stroke(SIGNAL, 13.0));
        }
        if let Some(&last) = self.game.cells().last() {
            let centre = self.centre(last);
            self.shapes.push(if self.has_numbers {
                Outline::circle(centre, STONE_RADIUS).stroke(SIGNAL, 9.0)
            } else {
                Outline::circle(centre, 17.0).fill(SIGNAL)
            });
        }
    }

    fn ruled_board(&mut self, shows_playable: bool) {
        self.shapes.push(self.whole_board().fill(CARD));
        if let Some(next) = self.game.position().next_board().filter(|_| shows_playable) {
            for (number, centre, state) in self.small_boards() {
                if state == '.' && [0, number].contains(&next) {
                    self.shapes.push(self.square(centre, 1.5 * CELL).fill(HIGHLIGHT));
                }
            }
        }
        self.shapes.push(self.rules_between(1).stroke(RULE, 3.0 + self.label / 20.0));
        if self.variant.has_small_boards() {
            self.shapes.push(self.rules_between(3).stroke(FAINT, 7.0));
        }
    }

    /// The lines between blocks of so many cells.
    fn rules_between(&self, block: u8) -> Outline {
        let (rows, cols) = (self.variant.rows(), self.variant.cols());
        let inner = |end| (block..end).step_by(block.into());
        let across = inner(rows).map(|row| [self.corner(row, 0), self.corner(row, cols)]);
        let down = inner(cols).map(|col| [self.corner(0, col), self.corner(rows, col)]);
        Outline::lines(across.chain(down))
    }

    fn marks(&mut self) {
        for cell in self.variant.cells() {
            let centre = self.centre(cell);
            if let Some(mark) = self.game.position().get(cell) {
                let is_under_number = self.has_numbers && self.game.cells().contains(&cell);
                let opacity = if is_under_number { 50 } else { u8::MAX };
                self.shapes.push(sign(mark, centre, 1.0, opacity));
            } else if self.variant.is_3x3() && !self.has_numbers {
                // Players of 3×3 name a cell by its number.
                self.shapes.push(lettering::write(&cell.to_string(), centre, 22.0, RULE));
            }
        }
    }

    /// In ultimate, each small board's number, its middle cell, and its character.
    fn small_boards(&self) -> Vec<(u8, Cell, char)> {
        let states = self.game.position().small_boards().unwrap_or_default();
        let centre = |index: u8| self.variant.cell(index / 3 * 3 + 2, index % 3 * 3 + 2);
        let small_board = |(index, state)| Some((index + 1, centre(index)?, state));
        (0..).zip(states.chars()).filter_map(small_board).collect()
    }

    fn taken_small_boards(&mut self) {
        for (_, centre, state) in self.small_boards().into_iter().filter(|it| it.2 != '.') {
            self.shapes.push(self.square(centre, 1.45 * CELL).fill(WASH.with_opacity(165)));
            if let Some(mark) = Mark::from_name(&state.to_string()) {
                let opacity = if self.has_numbers { 50 } else { 230 };
                self.shapes.push(sign(mark, self.centre(centre), 3.4, opacity));
            }
        }
    }

    fn last_mark(&mut self) {
        if let Some(last) = self.game.moves().next_back() {
            let tint = colour_of(last.mark).with_opacity(48);
            self.shapes.push(self.square(last.cell, 0.46 * CELL).fill(tint));
        }
    }

    fn winning_lines(&mut self) {
        let colour = if self.variant.has_stones() { SIGNAL } else { INK };
        let opacity = if self.has_numbers { 90 } else { 220 };
        for line in self.game.position().winning_lines() {
            let ends = line.first().zip(line.last());
            let ends = ends.map(|(&first, &last)| [self.centre(first), self.centre(last)]);
            let width = 5.0 + self.label / 3.0;
            self.shapes.push(Outline::lines(ends).stroke(colour.with_opacity(opacity), width));
        }
    }

    fn numbers(&mut self) {
        let black = self.game.black();
        for (played, number) in self.game.moves().zip(1_u16..).filter(|_| self.has_numbers) {
            let colour = match (self.variant.has_stones(), played.mark == black) {
                (true, true) => WHITE,
                (true, false) => BLACK,
                (false, _) => colour_of(played.mark),
            };
            let height = if number < 100 { 42.0 } else { 33.0 };
            let centre = self.centre(played.cell);
            self.shapes.push(lettering::write(&number.to_string(), centre, height, colour));
        }
    }
}

const fn colour_of(mark: Mark) -> Colour {
    match mark {
        Mark::X => RED,
        Mark::O => TEAL,
    }
}

/// An X or an O that fills so many cells.
fn sign(mark: Mark, centre: Spot, cells: f32, opacity: u8) -> Shape {
    let outline = match mark {
        Mark::X => Outline::cross(centre, 24.0 * cells),
        Mark::O => Outline::circle(centre, 27.0 * cells),
    };
    outline.stroke(colour_of(mark).with_opacity(opacity), 11.0 * cells)
}
