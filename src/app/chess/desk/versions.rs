//! Keeps an earlier version before a change that loses something, since Undo ends with the tab.

use std::rc::Rc;

use crate::app::chess::study::{Action, Edit, GameState};
use crate::app::saved::Id;
use crate::app::text_change::TextChange;
use crate::chess::game::{Annotations, Game, NodeId};

/// How a change came about.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// Undo or Redo, which only lead to states that the user has had.
    History,
    /// A move, or a shape that was drawn.
    Board,
    Comment(NodeId, usize),
    Tag(String),
    Other,
}

impl Cause {
    pub fn of(action: &Action, cursor: NodeId) -> Self {
        match action {
            Action::Play(_) | Action::Gesture(_) => Self::Board,
            Action::Edit(Edit::Comment(index, _)) => Self::Comment(cursor, *index),
            Action::Edit(Edit::Tag(name, _)) => Self::Tag(name.clone()),
            _ => Self::Other,
        }
    }
}

/// A run of keystrokes in one field. Backspacing keeps one version at most, and a corrected typo none.
struct Typing {
    document: Id,
    field: Cause,
    /// The game before the run, until a version has been kept.
    start: Option<Rc<Game>>,
}

#[derive(Default)]
pub struct Versions {
    typing: Option<Typing>,
}

impl Versions {
    /// Whether the game with this id must be kept as it was `before`.
    pub fn is_due(
        &mut self,
        id: &Id,
        before: &GameState,
        after: &GameState,
        cause: &Cause,
    ) -> bool {
        let typing = self.typing.take().filter(|it| it.document == *id && it.field == *cause);
        match cause {
            Cause::History => false,
            Cause::Board | Cause::Other => loses_something(&before.game, &after.game),
            Cause::Comment(..) | Cause::Tag(_) => {
                let start = Some(before.game.clone());
                let run =
                    typing.unwrap_or(Typing { document: id.clone(), field: cause.clone(), start });
                let start = &mut self.typing.insert(run).start;
                start.take_if(|start| loses_something(start, &after.game)).is_some()
                    || is_typed_over(before, after)
            }
        }
    }
}

/// Whether one stroke has taken several characters out of a comment on the move on show.
fn is_typed_over(before: &GameState, after: &GameState) -> bool {
    let text = |state: &GameState| {
        let annotations = state.game.annotations(state.cursor);
        [annotations.comments_before.concat(), annotations.comments.concat()].concat()
    };
    matches!(TextChange::between(&text(before), &text(after)), TextChange::Cut | TextChange::Wipe)
}

/// Whether an edit has dropped or overwritten a move, an annotation, a tag or the result.
fn loses_something(before: &Game, after: &Game) -> bool {
    let is_tag_kept = |(name, value): (&str, &str)| {
        let is_placeholder = value.chars().all(|it| "?.*".contains(it));
        is_placeholder || after.tag(name).is_some_and(|now| is_within(value, now))
    };
    let is_result_kept = before.outcome().is_none() || before.outcome() == after.outcome();
    if !is_result_kept || !before.tags().all(is_tag_kept) {
        return true;
    }
    let mut waiting = vec![NodeId::ROOT];
    while let Some(node) = waiting.pop() {
        let is_kept = after.contains(node)
            && after.move_at(node) == before.move_at(node)
            && are_kept(before.annotations(node), after.annotations(node));
        if !is_kept {
            return true;
        }
        waiting.extend(before.children(node));
    }
    false
}

fn are_kept(before: &Annotations, after: &Annotations) -> bool {
    let is_comment_kept = |old: &String| {
        after.comments_before.iter().chain(&after.comments).any(|new| is_within(old, new))
    };
    before.comments_before.iter().chain(&before.comments).all(is_comment_kept)
        && before.nags.iter().all(|nag| after.nags.contains(nag))
        && before.shapes.iter().all(|shape| after.shapes.contains(shape))
        && (before.eval.is_none() || before.eval == after.eval)
}

/// Whether `new` is `old` with only insertions.
fn is_within(old: &str, new: &str) -> bool {
    let mut rest = new.chars();
    old.chars().all(|letter| rest.any(|it| it == letter))
}
