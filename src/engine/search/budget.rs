//! When a search must end.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// It counts positions and not time, so that answers repeat.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The positions that may be visited.
    pub nodes: u32,
    /// Ends the search early, as if the positions had run out.
    pub stop: Option<&'a AtomicBool>,
}

impl Budget<'_> {
    pub const fn with_nodes(self, nodes: u32) -> Self {
        Self { nodes, ..self }
    }

    pub fn is_spent_by(&self, nodes: u32) -> bool {
        nodes >= self.nodes || self.stop.is_some_and(|stop| stop.load(Relaxed))
    }
}
