//! Changes to a game's annotations, tags and order of lines.

use std::rc::Rc;

use super::clock::Timestamp;
use super::snapshot::Change;
use super::state::GameState;
use crate::chess::game::{EditError, Game, Nag, NodeId, Outcome, Shape};

/// A change to the move on show, or to the whole game.
#[derive(Clone, Debug)]
pub enum Edit {
    Promote,
    MakeMainLine,
    Delete,
    /// Rewrites a comment, counting those before the move first; one past the last adds one.
    Comment(usize, String),
    Glyph(Nag),
    Shape(Shape),
    ClearShapes,
    /// Sets a tag, or removes it if the value is empty.
    Tag(String, String),
    Result(Option<Outcome>),
    /// The same game with more annotations, such as a review's.
    Annotated(Rc<Game>),
}

impl Edit {
    /// How undo groups it.
    pub(super) fn change(&self, node: NodeId) -> Change {
        match self {
            Self::Comment(index, _) => Change::Typing(node, index.to_string()),
            Self::Tag(name, _) => Change::Typing(NodeId::ROOT, name.clone()),
            _ => Change::Edit,
        }
    }

    pub(super) fn apply(self, state: &mut GameState, now: Timestamp) -> Result<(), EditError> {
        let node = state.cursor;
        match self {
            Self::Promote | Self::MakeMainLine | Self::Delete | Self::Glyph(_)
                if node == NodeId::ROOT => {}
            Self::Promote => state.rearrange(now, |game| game.promote(node)),
            Self::MakeMainLine => state.rearrange(now, |game| game.make_main_line(node)),
            Self::Delete => state.rearrange(now, |game| game.delete(node)),
            Self::Comment(index, text) => set_comment(state.game_mut(), node, index, text),
            Self::Glyph(nag) => state.game_mut().annotations_mut(node).toggle_nag(nag),
            Self::Shape(shape) => state.game_mut().annotations_mut(node).toggle_shape(shape),
            Self::ClearShapes => state.game_mut().annotations_mut(node).shapes.clear(),
            Self::Tag(name, value) if value.is_empty() => state.game_mut().remove_tag(&name),
            Self::Tag(name, value) => state.game_mut().set_tag(&name, &value)?,
            Self::Result(outcome) => {
                state.clear_result();
                state.game_mut().set_outcome(outcome);
                state.stop_clock(now);
            }
            Self::Annotated(game) if game.contains(node) => state.game = game,
            Self::Annotated(_) => return Err(EditError::NoSuchNode),
        }
        Ok(())
    }
}

fn set_comment(game: &mut Game, node: NodeId, index: usize, text: String) {
    let notes = game.annotations_mut(node);
    let (comments, index) = match index.checked_sub(notes.comments_before.len()) {
        Some(index) => (&mut notes.comments, index),
        None => (&mut notes.comments_before, index),
    };
    if index < comments.len() {
        comments.remove(index);
    }
    if !text.trim().is_empty() {
        comments.insert(index.min(comments.len()), text);
    }
}
