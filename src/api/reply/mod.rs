//! The shapes that clients see, apart from the types that hold the logic.

mod analysis;
mod board;
mod game;
mod levels;
mod parts;
mod position;
mod tree;

pub use self::analysis::{AnalysisView, ReviewView};
pub use self::board::BoardView;
pub use self::game::GameView;
pub use self::levels::LevelsView;
pub use self::position::PositionView;
pub use self::tree::TreeView;
