//! A scene as SVG.

use std::fmt::{Display, Formatter, Result};

use super::scene::{PAPER, Scene};
use super::shape::{Colour, Outline, Paint, Segment, Shape};

/// The longer side in pixels, for a viewer that sets no size.
const SIZE: f32 = 512.0;

pub struct Svg<'a>(pub &'a Scene);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Scene { width, height, ref shapes } = *self.0;
        let scale = SIZE / width.max(height);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width:.1} {height:.1}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#,
            width * scale,
            height * scale,
        )?;
        write!(f, r#"<rect width="100%" height="100%""#)?;
        write_colour(f, "fill", PAPER)?;
        writeln!(f, "/>")?;
        shapes.iter().try_for_each(|shape| write_shape(f, shape))?;
        writeln!(f, "</svg>")
    }
}

fn write_shape(f: &mut Formatter<'_>, shape: &Shape) -> Result {
    match shape.outline {
        Outline::Circle { centre: (x, y), radius } => {
            write!(f, r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}""#)?;
        }
        Outline::Path(ref segments) => {
            f.write_str(r#"<path d=""#)?;
            segments.iter().try_for_each(|segment| match segment {
                Segment::Move((x, y)) => write!(f, "M{x:.1} {y:.1}"),
                Segment::Line((x, y)) => write!(f, "L{x:.1} {y:.1}"),
                Segment::Curve(via, (x, y)) => {
                    write!(f, "Q{:.1} {:.1} {x:.1} {y:.1}", via.0, via.1)
                }
            })?;
            f.write_str("\"")?;
        }
    }
    match shape.paint {
        Paint::Fill(colour) => write_colour(f, "fill", colour)?,
        Paint::Stroke(colour, width) => {
            write_colour(f, "stroke", colour)?;
            write!(f, r#" stroke-width="{width:.1}""#)?;
        }
    }
    writeln!(f, "/>")
}

fn write_colour(f: &mut Formatter<'_>, attribute: &str, Colour(rgba): Colour) -> Result {
    write!(f, r##" {attribute}="#{:06x}""##, rgba >> 8)?;
    match rgba.to_be_bytes() {
        [.., u8::MAX] => Ok(()),
        [.., opacity] => write!(f, r#" {attribute}-opacity="{:.2}""#, f32::from(opacity) / 255.0),
    }
}
