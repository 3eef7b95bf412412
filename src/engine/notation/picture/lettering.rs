//! Digits and letters as pen strokes, so that a picture needs no font.

use super::shape::{Colour, Outline, Segment, Shape, Spot};

/// A character is drawn on a grid that is this wide, with a digit this tall.
const WIDTH: f32 = 4.0;
const HEIGHT: f32 = 8.0;
const GAP: f32 = 1.9;
const PEN: f32 = 1.1;

/// `text`, centred on `centre`, with digits that are `height` tall.
pub fn write(text: &str, centre: Spot, height: f32, colour: Colour) -> Shape {
    let scale = height / HEIGHT;
    let width = text.chars().map(|_| WIDTH + GAP).sum::<f32>() - GAP;
    let (mut left, top) = (centre.0 - width * scale / 2.0, centre.1 - height / 2.0);
    let mut segments = Vec::new();
    for character in text.chars() {
        let spot = |x: u8, y: u8| {
            let number = |digit: u8| if digit == b'a' { 10 } else { digit - b'0' };
            (left + f32::from(number(x)) * scale, top + f32::from(number(y)) * scale)
        };
        for stroke in strokes(character).split('/') {
            segments.extend(stroke.split(' ').enumerate().filter_map(|(index, step)| {
                match *step.as_bytes() {
                    [x, y] if index == 0 => Some(Segment::Move(spot(x, y))),
                    [x, y] => Some(Segment::Line(spot(x, y))),
                    [a, b, b'~', x, y] => Some(Segment::Curve(spot(a, b), spot(x, y))),
                    _ => None,
                }
            }));
        }
        left += (WIDTH + GAP) * scale;
    }
    Outline::Path(segments).stroke(colour, PEN * scale)
}

/// A point is two digits, across and down, with `a` for 10. The pen goes from point to point, `~` bends
/// its way towards the point before it, and `/` lifts it.
const fn strokes(character: char) -> &'static str {
    match character {
        '0' => "20 40~44 48~28 08~04 00~20",
        '1' => "01 20 28/08 48",
        '2' => "01 10~20 40~42 43~25 08 48",
        '3' => "01 10~20 40~42 44~24 44~46 48~28 18~07",
        '4' => "38 30 06 46",
        '5' => "40 10 04 13~23 43~45 48~28 18~07",
        '6' => "30 00~05 08~28 48~46 43~23 13~05",
        '7' => "00 40 18",
        '8' => "24 04~02 00~20 40~42 44~24 04~06 08~28 48~46 44~24",
        '9' => "18 48~43 40~20 00~02 05~25 35~43",
        'a' => "12 22 42~44 48/45 25 05~06 08~28 38~46",
        'b' => "00 08/05 02~22 42~45 48~28 08~05",
        'c' => "43 32~22 02~05 08~28 38~47",
        'd' => "40 48/45 42~22 02~05 08~28 48~45",
        'e' => "05 45 42~22 02~05 08~28 38~47",
        'f' => "40 20~22 28/13 43",
        'g' => "42 48 4a~2a 1a/45 42~22 02~05 07~27 47~45",
        'h' => "00 08/05 02~22 42~44 48",
        'i' => "23 28/20 20",
        'j' => "23 28 2a~0a/20 20",
        'k' => "00 08/42 06/25 48",
        'l' => "20 27 28~38",
        'm' => "02 08/04 02~12 22~24 28/24 22~32 42~44 48",
        'n' => "02 08/05 02~22 42~44 48",
        'o' => "22 42~45 48~28 08~05 02~22",
        'p' => "02 0a/05 02~22 42~45 48~28 08~05",
        'q' => "42 4a/45 42~22 02~05 08~28 48~45",
        'r' => "12 18/15 12~32 42",
        's' => "43 32~22 02~03 04~25 46~47 48~28 18~07",
        't' => "20 26 28~48/02 42",
        _ => "",
    }
}
