//! What a picture is made of. These few shapes are all that SVG and PNG must both draw.

/// Across and down from the top left, in hundredths of a cell.
pub type Spot = (f32, f32);

/// Red, green, blue and opacity, as `0xRRGGBBAA`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    pub const fn with_opacity(self, opacity: u8) -> Self {
        Self(self.0 & !0xFF | opacity as u32)
    }
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub outline: Outline,
    pub paint: Paint,
}

#[derive(Clone, Debug)]
pub enum Outline {
    Circle { centre: Spot, radius: f32 },
    Path(Vec<Segment>),
}

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Spot),
    Line(Spot),
    /// A quadratic curve, by its control point and its end.
    Curve(Spot, Spot),
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    Fill(Colour),
    /// A line of this width, with round ends.
    Stroke(Colour, f32),
}

impl Outline {
    pub const fn circle(centre: Spot, radius: f32) -> Self {
        Self::Circle { centre, radius }
    }

    pub fn lines(lines: impl IntoIterator<Item = [Spot; 2]>) -> Self {
        let segments = lines.into_iter().flat_map(|[a, b]| [Segment::Move(a), Segment::Line(b)]);
        Self::Path(segments.collect())
    }

    /// A cross whose arms reach so far across and down.
    pub fn cross((x, y): Spot, reach: f32) -> Self {
        let (left, top, right, bottom) = (x - reach, y - reach, x + reach, y + reach);
        Self::lines([[(left, top), (right, bottom)], [(right, top), (left, bottom)]])
    }

    pub fn rounded_box((left, top): Spot, (right, bottom): Spot, radius: f32) -> Self {
        Self::Path(vec![
            Segment::Move((left + radius, top)),
            Segment::Line((right - radius, top)),
            Segment::Curve((right, top), (right, top + radius)),
            Segment::Line((right, bottom - radius)),
            Segment::Curve((right, bottom), (right - radius, bottom)),
            Segment::Line((left + radius, bottom)),
            Segment::Curve((left, bottom), (left, bottom - radius)),
            Segment::Line((left, top + radius)),
            Segment::Curve((left, top), (left + radius, top)),
        ])
    }

    pub const fn fill(self, colour: Colour) -> Shape {
        Shape { outline: self, paint: Paint::Fill(colour) }
    }

    pub const fn stroke(self, colour: Colour, width: f32) -> Shape {
        Shape { outline: self, paint: Paint::Stroke(colour, width) }
    }
}
