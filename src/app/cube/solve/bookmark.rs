//! The way back to a solution that was left halfway.

use serde::{Deserialize, Serialize};

use super::entry::{Entry, Saved};
use super::progress::Progress;
use crate::cube::solver::checked;

/// A solution that was left half followed. Someone may be holding that half-solved cube, so the
/// way back outlasts a reload, which Undo does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bookmark {
    pub cube: Saved,
    pub progress: Progress,
}

impl Bookmark {
    /// The cube as the turns that were made have left it.
    pub fn in_hand(&self) -> Option<Entry> {
        let entry = self.cube.entry()?;
        let moves = checked(&self.progress.solution, &entry.painting.cube()?)?;
        Some(entry.after(moves.get(..self.progress.step)?))
    }

    pub fn leads_to(&self, entry: &Entry) -> bool {
        self.in_hand().is_some_and(|in_hand| in_hand.painting == entry.painting)
    }

    /// Whether `entry` may still be the cube of this solution. A blank one is no other cube yet.
    pub fn bears_on(&self, entry: &Entry) -> bool {
        let is_like = |own: Entry| {
            entry.is_edit_of(&own) || (entry.painting.is_blank() && entry.size() == own.size())
        };
        self.cube.entry().is_some_and(is_like) || self.leads_to(entry)
    }
}
