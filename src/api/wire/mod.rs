//! The JSON shapes that clients see, apart from the types that hold the logic.

mod analysis;
mod game;
mod levels;
mod parts;

pub use self::analysis::{AnalysisView, ReviewView, TreeView};
pub use self::game::GameView;
pub use self::levels::LevelsView;
