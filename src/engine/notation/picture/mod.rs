//! A position as a picture. [`scene`] lays it out once as shapes, which [`svg`] and `png` then draw.

mod lettering;
#[cfg(feature = "png")]
mod png;
mod scene;
mod shape;
mod svg;

use self::scene::Scene;
use crate::engine::variants::History;

/// What a [`Picture`] shows besides the position.
#[derive(Clone, Copy, Debug, Default)]
pub struct PictureStyle {
    /// Whether each move has its number.
    pub numbers: bool,
    /// Whether play has been broken off, as by a resignation. No move is then shown as allowed or
    /// forbidden.
    pub is_broken_off: bool,
}

/// A board with its labels, its last move and any winning line. It needs no font or other file.
///
/// ```
/// use tictactoe::engine::notation::PictureStyle;
/// use tictactoe::engine::History;
///
/// let game = History::new("X...O....".parse()?);
/// assert!(game.picture(PictureStyle::default()).svg().starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Picture(Scene);

impl Picture {
    pub(super) fn of(game: &History, style: PictureStyle) -> Self {
        Self(Scene::of(game, style.numbers, !style.is_broken_off))
    }

    /// The picture as an SVG document.
    #[must_use]
    pub fn svg(&self) -> String {
        svg::Svg(&self.0).to_string()
    }

    /// The picture as a PNG file whose longer side has `size` pixels, or `None` if that is too few
    /// to draw on. It needs the feature `png`, and takes some milliseconds.
    #[cfg(feature = "png")]
    #[must_use]
    pub fn png(&self, size: u16) -> Option<Vec<u8>> {
        png::draw(&self.0, size)
    }
}
