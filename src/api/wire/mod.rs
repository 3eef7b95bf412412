//! The JSON shapes that clients see, apart from the types that hold the logic.

mod analysis;
mod game;
mod parts;

pub use self::analysis::{AnalysisView, LevelsView, ReviewView, TreeView};
pub use self::game::GameView;
