//! Going on where a slice of the search stopped. As it unwinds, each position on the line leaves a
//! bookmark; the next slice follows the same line down, and takes them up.

use arrayvec::ArrayVec;

use super::pruning::Candidate;
use super::{Node, Tree, Window};
use crate::chess::Move;
use crate::chess::engine::ordering::Picker;
use crate::chess::engine::{INFINITY, MAX_PLY};

/// How far the moves of one position have been tried.
pub(super) struct Progress {
    pub picker: Picker,
    /// The extra plies of the stored move.
    pub extension: i32,
    pub window: Window,
    pub best_value: i32,
    pub best: Move,
    /// How many moves have come up.
    pub place: i32,
    pub failed: ArrayVec<Move, 32>,
}

impl Progress {
    pub fn new(picker: Picker, extension: i32, window: Window) -> Self {
        let (best_value, best, failed) = (-INFINITY, Move::NULL, ArrayVec::new());
        Self { picker, extension, window, best_value, best, place: 0, failed }
    }
}

/// Progress is only good for the very same question.
#[derive(PartialEq)]
struct Question {
    key: u64,
    ply: usize,
    depth: i32,
    window: Window,
    excluded: Move,
}

impl Question {
    fn new(&Node { key, ply, depth, excluded, .. }: &Node, window: Window) -> Self {
        Self { key, ply, depth, window, excluded }
    }
}

pub struct Bookmark {
    question: Question,
    progress: Progress,
    unfinished: Candidate,
    best_line: ArrayVec<Move, MAX_PLY>,
}

impl Tree<'_> {
    #[cold]
    pub(super) fn leave_bookmark(
        &mut self,
        node: &Node,
        window: Window,
        progress: Progress,
        unfinished: Candidate,
    ) {
        let (question, best_line) =
            (Question::new(node, window), self.frames[node.ply].best_line.clone());
        self.bookmarks_left.push(Bookmark { question, progress, unfinished, best_line });
    }

    pub(super) fn has_bookmark(&self, node: &Node, window: Window) -> bool {
        self.bookmarks_found.last().is_some_and(|it| it.question == Question::new(node, window))
    }

    /// Restores the progress of the next bookmark, and gives the move that was being tried.
    #[cold]
    pub(super) fn resume(&mut self, ply: usize, progress: &mut Progress) -> Option<Candidate> {
        let bookmark = self.bookmarks_found.pop()?;
        (*progress, self.frames[ply].best_line) = (bookmark.progress, bookmark.best_line);
        Some(bookmark.unfinished)
    }
}
