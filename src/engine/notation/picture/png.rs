//! A scene as PNG.

use png::{ColorType, Compression, Encoder};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Path, PathBuilder, Pixmap, Shader};
use tiny_skia::{Stroke, Transform};

use super::scene::{PAPER, Scene};
use super::shape::{Colour, Outline, Paint, Segment};

pub fn draw(scene: &Scene, size: u16) -> Option<Vec<u8>> {
    let scale = f32::from(size) / scene.width.max(scene.height);
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "at most `size`")]
    let [width, height] = [scene.width, scene.height].map(|side| (side * scale).round() as u32);
    let mut pixels = Pixmap::new(width, height)?;
    pixels.fill(color(PAPER));

    let transform = Transform::from_scale(scale, scale);
    let brush = |colour| tiny_skia::Paint {
        shader: Shader::SolidColor(color(colour)),
        ..Default::default()
    };
    for shape in &scene.shapes {
        let path = path(&shape.outline)?;
        match shape.paint {
            Paint::Fill(colour) => {
                pixels.fill_path(&path, &brush(colour), FillRule::Winding, transform, None);
            }
            Paint::Stroke(colour, width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixels.stroke_path(&path, &brush(colour), &stroke, transform, None);
            }
        }
    }
    encode(&pixels).ok()
}

fn color(Colour(rgba): Colour) -> Color {
    let [red, green, blue, opacity] = rgba.to_be_bytes();
    Color::from_rgba8(red, green, blue, opacity)
}

fn path(outline: &Outline) -> Option<Path> {
    let mut path = PathBuilder::new();
    match *outline {
        Outline::Circle { centre: (x, y), radius } => path.push_circle(x, y, radius),
        Outline::Path(ref segments) => {
            for &segment in segments {
                match segment {
                    Segment::Move((x, y)) => path.move_to(x, y),
                    Segment::Line((x, y)) => path.line_to(x, y),
                    Segment::Curve(via, (x, y)) => path.quad_to(via.0, via.1, x, y),
                }
            }
        }
    }
    path.finish()
}

/// `Pixmap::encode_png` compresses harder, which takes several times as long as the drawing.
fn encode(pixels: &Pixmap) -> Result<Vec<u8>, png::EncodingError> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_compression(Compression::Fast);
    let mut writer = encoder.write_header()?;
    // The paper is opaque, so these premultiplied pixels are the plain ones.
    writer.write_image_data(pixels.data())?;
    writer.finish()?;
    Ok(file)
}
