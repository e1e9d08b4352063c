//! The entered cube as the user's work: its changes, their Undo, and the documents that they go to.

use super::entry::Entry;
use super::measured::Measured;
use super::painting::Painting;
use super::place::Place;
use crate::app::model::{Context, Effect};
use crate::app::saved::Id;
use crate::app::undo::{Direction, History};
use crate::cube::{Face, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Colour(Face),
    Eraser,
}

/// A change to the cube that has not been applied yet.
pub(super) struct Edit {
    pub entry: Entry,
    pub target: Target,
    pub undo: UndoStep,
}

/// Where a changed entry is stored.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    SameDocument,
    NewDocument,
    /// A new document that holds nothing of the user's yet, so the Library does not list it.
    NewUnlisted,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum UndoStep {
    Own,
    /// Shared with the keys that were typed just before.
    Typing,
    /// Shared with the change before.
    Shared,
}

impl Edit {
    /// A cube that the user did not make, such as a blank or a random one.
    pub fn afresh(entry: Entry) -> Self {
        Self { entry, target: Target::NewUnlisted, undo: UndoStep::Own }
    }
}

struct Snapshot {
    id: Id,
    entry: Entry,
    place: Place,
}

pub struct Editor {
    pub(super) id: Id,
    pub entry: Entry,
    /// While there is one, the stage shows the cube as it was entered.
    pub brush: Option<Brush>,
    history: History<Snapshot>,
    /// The stroke under way has a step in the history already.
    is_stroke_recorded: bool,
    /// False for an example that has only been looked at.
    is_stored: bool,
    /// What the store was last told of this document.
    stored_place: Option<Place>,
}

impl Editor {
    pub(super) fn new(id: Id, entry: Entry) -> Self {
        Self {
            id,
            entry,
            brush: None,
            history: History::default(),
            is_stroke_recorded: false,
            is_stored: false,
            stored_place: None,
        }
    }

    pub fn can(&self, direction: Direction) -> bool {
        self.history.can(direction)
    }

    pub(super) fn offer_brush(&mut self) {
        self.brush.get_or_insert(Brush::Colour(Face::U));
    }

    pub(super) fn paint(&mut self, sticker: usize, starts_stroke: bool) -> Option<Edit> {
        self.is_stroke_recorded &= !starts_stroke;
        let colour = match self.brush? {
            Brush::Eraser => None,
            Brush::Colour(colour) => Some(colour),
        };
        let entry = self.entry.with_stickers([(sticker, colour)]);
        if entry.painting == self.entry.painting && entry.doubtful == self.entry.doubtful {
            return None;
        }
        let undo = if self.is_stroke_recorded { UndoStep::Shared } else { UndoStep::Own };
        self.is_stroke_recorded = true;
        Some(Edit { undo, ..self.repainted(entry) })
    }

    /// Painting drops the text, so a cube that has one is left as it is in its own document.
    pub(super) fn repainted(&self, entry: Entry) -> Edit {
        let has_text = !self.entry.text.is_empty();
        let target = if has_text { Target::NewDocument } else { Target::SameDocument };
        Edit { entry, target, undo: UndoStep::Own }
    }

    pub(super) fn retyped(&self, text: String) -> Edit {
        let (target, undo) = if !self.entry.is_replaced_by(&text) {
            (Target::SameDocument, UndoStep::Typing)
        } else if text.trim().is_empty() {
            (Target::NewUnlisted, UndoStep::Own)
        } else {
            (Target::NewDocument, UndoStep::Own)
        };
        Edit { entry: self.entry.with_text(text), target, undo }
    }

    pub(super) fn cleared(&self) -> Edit {
        Edit::afresh(Entry::painted(Painting::blank(self.entry.size())))
    }

    pub(super) fn resized(&self, size: Size) -> Edit {
        Edit::afresh(self.entry.resized(size))
    }

    /// The doubtful stickers are right.
    pub(super) fn confirmed(&self) -> Edit {
        let entry =
            Entry { doubtful: Vec::new(), measured: Measured::default(), ..self.entry.clone() };
        Edit { entry, target: Target::SameDocument, undo: UndoStep::Own }
    }

    /// `place` is the one that the change leaves, and that Undo comes back to.
    pub(super) fn apply<A: 'static>(
        &mut self,
        Edit { entry, target, undo }: Edit,
        place: Place,
        context: &Context,
    ) -> Vec<Effect<A>> {
        match undo {
            UndoStep::Own => self.record(place.clone()),
            UndoStep::Typing => {
                self.history.record_run(self.snapshot(place.clone()), "typing", context.now);
            }
            UndoStep::Shared => {}
        }
        let mut effects = Vec::new();
        if target != Target::SameDocument {
            // Undo may come back to it.
            effects = self.store(place);
            self.id = context.new_id();
            effects.push(Effect::show(&self.id));
        }
        effects.push(match target {
            Target::NewUnlisted => Effect::store_unlisted(&self.id, entry.draft()),
            _ => Effect::edit(&self.id, entry.draft()),
        });
        self.entry = entry;
        self.is_stored = true;
        self.stored_place = None;
        effects
    }

    /// Makes the present cube and `place` a step of Undo.
    pub(super) fn record(&mut self, place: Place) {
        self.history.record(self.snapshot(place));
    }

    fn snapshot(&self, place: Place) -> Snapshot {
        Snapshot { id: self.id.clone(), entry: self.entry.clone(), place }
    }

    /// Brings back a cube, and gives the place that goes with it.
    pub(super) fn undo<A: 'static>(
        &mut self,
        direction: Direction,
        present: Place,
    ) -> Option<(Place, Effect<A>)> {
        let Snapshot { id, entry, place } = self.history.step(direction, self.snapshot(present))?;
        let write = if id != self.id {
            // Another document still holds what it held when it was left.
            Effect::show(&id)
        } else if entry.painting.is_blank() {
            Effect::store_unlisted(&id, entry.draft())
        } else {
            Effect::edit(&id, entry.draft())
        };
        self.id = id;
        self.entry = entry;
        self.is_stroke_recorded = false;
        self.stored_place = None;
        self.brush.take_if(|_| place.progress.step > 0);
        Some((place, write))
    }

    /// The store has this document already, at `place`.
    pub(super) fn note_stored(&mut self, place: Place) {
        self.is_stored = true;
        self.stored_place = Some(place);
    }

    /// Stores what the store does not have yet of this document and of the place in it.
    pub(super) fn store<A: 'static>(&mut self, place: Place) -> Vec<Effect<A>> {
        let mut effects = Vec::new();
        if !self.is_stored {
            effects.push(Effect::store_unlisted(&self.id, self.entry.draft()));
        }
        if self.stored_place.as_ref() != Some(&place) {
            effects.push(Effect::store_place(&self.id, place.clone()));
            self.note_stored(place);
        }
        effects
    }

    /// The same, except for an example in which the user has not moved.
    pub(super) fn store_if_used<A: 'static>(&mut self, place: Place) -> Vec<Effect<A>> {
        if self.is_stored || place != Place::default() { self.store(place) } else { Vec::new() }
    }
}
