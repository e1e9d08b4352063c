//! The user's repertoires. Each has a colour, a collection, and the lines added from the board.

pub mod comparison;
mod course;
mod entry;
pub mod example;

use std::hash::Hasher;

use rustc_hash::FxHashSet;

pub use self::course::{Course, KeptCourse, Scope};
pub use self::entry::Entry;
use super::cards::{Cards, Question};
use super::schedule::Day;
use super::sources::{Source, Sources};
use super::wording::numbered;
use super::{Action, Effects};
use crate::app::chess::files::collection::Collection;
use crate::app::chess::repertoires::{Line, Stored, table};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Id, RowId, Rows};
use crate::app::words::t;
use crate::chess::game::Game;
use crate::chess::training::meeting::Spot;
use crate::chess::training::position_id;
use crate::chess::training::repertoire::{Departure, Repertoire};
use crate::chess::{Color, Move, Position};
use crate::sorting::Sorting;

#[derive(Clone, Debug)]
pub enum RepertoiresAction {
    Choose(RowId),
    /// Starts one from nothing.
    Start(Color),
    /// Takes out the added line in this field, and puts one back.
    RemoveLine(RowId, String),
    RestoreLine(RowId, Line),
    /// Offers the added lines as a file.
    SaveLines(RowId),
    Remove(RowId),
    SetSide(RowId, Color),
    /// One of the positions that its games start from, or all.
    SetStart(Option<usize>),
    /// Narrows the branch by a move.
    Follow(Move),
    /// Makes the way to a spot the branch.
    NarrowTo(Spot),
    /// Keeps so many moves of the branch.
    BackTo(usize),
    SetDepth(Option<u32>),
    Read(Rows<Stored>),
}

impl RepertoiresAction {
    pub(super) fn changes_positions(&self) -> bool {
        matches!(
            self,
            Self::Read(_)
                | Self::Start(_)
                | Self::Remove(_)
                | Self::RemoveLine(..)
                | Self::RestoreLine(..)
        )
    }
}

/// The chosen branch, to be drawn.
pub struct Branch {
    pub starts: Vec<Position>,
    pub position: Position,
    pub written: Vec<String>,
    /// The moves that the repertoire has from there.
    pub next: Vec<(Move, String)>,
}

#[derive(Default)]
pub struct Repertoires {
    pub entries: Vec<Entry>,
    /// The one that the user chose last. It may be gone.
    pub wanted: Option<RowId>,
    pub scope: Scope,
    is_listed: bool,
}

impl Repertoires {
    pub fn read() -> Effect<Action> {
        Effect::read_rows(table(), |rows| Action::Repertoires(RepertoiresAction::Read(rows)))
    }

    pub(super) fn update(
        &mut self,
        action: RepertoiresAction,
        sources: &mut Sources,
        context: &Context,
    ) -> Effects {
        let was_chosen = self.chosen().map(|entry| entry.id);
        let mut effects = Vec::new();
        match action {
            RepertoiresAction::Choose(id) => self.wanted = Some(id),
            RepertoiresAction::Start(color) => effects = self.start(color, context),
            RepertoiresAction::RemoveLine(id, field) => {
                self.scope.begin_at(None);
                effects.extend(self.entry(id).map(|it| it.remove_line(field)).unwrap_or_default());
            }
            RepertoiresAction::RestoreLine(id, line) => {
                effects.extend(self.entry(id).map(|it| it.restore_line(line)));
            }
            RepertoiresAction::SaveLines(id) => {
                effects.extend(self.entry(id).map(|entry| Effect::Download {
                    name: "repertoire.pgn".into(),
                    media_type: "application/x-chess-pgn",
                    parts: vec![entry.lines_as_pgn()],
                }));
            }
            RepertoiresAction::Remove(id) => {
                effects
                    .extend(self.entries.extract_if(.., |entry| entry.id == id).map(Entry::remove));
            }
            RepertoiresAction::SetSide(id, color) => effects = self.set_side(id, color, sources),
            RepertoiresAction::Follow(played) => {
                let is_offered =
                    self.branch().is_some_and(|it| it.next.iter().any(|next| next.0 == played));
                self.scope.branch.extend(is_offered.then_some(played));
            }
            RepertoiresAction::NarrowTo(Spot { start, line, .. }) => {
                let starts = self.chosen().and_then(|it| it.book.as_ref()).map(|it| &it.starts);
                if let Some(place) = starts.and_then(|all| all.iter().position(|it| *it == start)) {
                    self.scope = Scope { start: Some(place), branch: line, depth: None };
                }
            }
            RepertoiresAction::SetStart(start) => self.scope.begin_at(start),
            RepertoiresAction::BackTo(moves) => self.scope.branch.truncate(moves),
            RepertoiresAction::SetDepth(depth) => self.scope.depth = depth,
            RepertoiresAction::Read(Rows { rows, .. }) => {
                self.is_listed = true;
                self.entries.retain(|entry| rows.iter().any(|row| row.0 == entry.id));
                for (id, row) in rows {
                    match self.entries.iter_mut().find(|entry| entry.id == id) {
                        Some(entry) if entry.stored.lines == row.lines => entry.take_row(row),
                        Some(entry) => {
                            entry.take_row(row);
                            self.scope.begin_at(None);
                        }
                        None => self.entries.push(Entry::new(id, row)),
                    }
                }
                self.sort();
                effects = self.load(sources);
            }
        }
        if self.chosen().map(|entry| entry.id) != was_chosen {
            self.scope.begin_at(None);
        }
        effects
    }

    fn entry(&mut self, id: RowId) -> Option<&mut Entry> {
        self.entries.iter_mut().find(|entry| entry.id == id)
    }

    /// One that was started and left empty is taken up again.
    fn start(&mut self, color: Color, context: &Context) -> Effects {
        let is_unused = |it: &&Entry| it.stored.color == color && it.is_blank();
        if let Some(unused) = self.entries.iter().find(is_unused) {
            self.wanted = Some(unused.id);
            return Vec::new();
        }
        let names: Vec<&str> = self.entries.iter().map(|it| it.stored.title()).collect();
        let (id, stored) = Stored::start(color, &names, context);
        let mut effects = vec![Effect::put_row(table(), id, None, &stored)];
        effects.extend(self.entries.extract_if(.., |it| it.is_example()).map(Entry::remove));
        self.entries.push(Entry::new(id, stored));
        self.wanted = Some(id);
        effects
    }

    fn set_side(&mut self, id: RowId, color: Color, sources: &mut Sources) -> Effects {
        let Some(place) = self.entries.iter().position(|entry| entry.id == id) else {
            return Vec::new();
        };
        let before = self.entries[place].stored.clone();
        let is_same =
            |it: &&Entry| it.stored.collection == before.collection && it.stored.color == color;
        if let Some(same) = self.entries.iter().find(is_same) {
            self.wanted = Some(same.id);
            return Vec::new();
        }
        let after = Stored { color, ..before.clone() };
        let write = Effect::put_row(table(), id, Some(&before), &after);
        self.entries[place].take_row(after);
        [write].into_iter().chain(self.entries[place].load(sources)).collect()
    }

    pub(super) fn load(&self, sources: &mut Sources) -> Effects {
        self.entries.iter().filter(|it| it.is_loading()).flat_map(|it| it.load(sources)).collect()
    }

    pub(super) fn refresh(
        &self,
        has_changed: impl Fn(&Id) -> bool,
        sources: &mut Sources,
    ) -> Effects {
        let changed = self
            .entries
            .iter()
            .filter(|entry| entry.stored.collection.as_ref().is_some_and(&has_changed));
        changed.flat_map(|entry| entry.load(sources)).collect()
    }

    pub(super) fn resume(&mut self, id: RowId, source: Result<Source, String>) {
        if self.chosen().is_some_and(|entry| entry.id == id) {
            self.scope.begin_at(None);
        }
        match (self.entries.iter_mut().find(|entry| entry.id == id), source) {
            (Some(entry), Ok(source)) => entry.take(source),
            (Some(entry), Err(error)) => entry.error = Some(error),
            (None, _) => {}
        }
    }

    /// The same collection is kept once, and a file takes the place of an earlier one of its name.
    /// The example gives way to whatever is added.
    pub(super) fn add(&mut self, color: Color, source: Source, context: &Context) -> Effects {
        let Collection { id, name, .. } = source.collection.clone();
        let find = |is_same: &dyn Fn(&Stored) -> bool| {
            self.entries.iter().position(|it| it.stored.color == color && is_same(&it.stored))
        };
        let known = find(&|stored| stored.collection.as_ref() == Some(&id))
            .or_else(|| {
                find(&|stored| source.is_file && stored.collection.is_some() && stored.name == name)
            })
            .map(|index| self.entries.remove(index));
        let is_newer =
            known.as_ref().is_some_and(|known| known.stored.collection.as_ref() != Some(&id));
        let notice = t!("training-repertoire-replaced", name = &name);
        let before = known.as_ref().map(|known| known.stored.clone());
        let (row, label, added) = match known {
            Some(known) => (known.id, known.stored.label, known.stored.added),
            None => {
                let after_others = self.entries.iter().map(|it| it.added().saturating_add(1));
                (self.free_id(&id, color), None, Some(after_others.fold(context.now, u64::max)))
            }
        };
        let lines = before.as_ref().map(|it| it.lines.clone()).unwrap_or_default();
        let stored = Stored { collection: Some(id), color, name, label, added, lines };
        let mut entry = Entry::new(row, stored.clone());
        entry.take(source);
        (self.wanted, self.scope) = (Some(entry.id), Scope::default());
        let mut effects = vec![Effect::put_row(table(), entry.id, before.as_ref(), &stored)];
        effects.extend(self.entries.extract_if(.., |it| it.is_example()).map(Entry::remove));
        effects.extend(is_newer.then(|| Effect::notify(notice)));
        self.entries.push(entry);
        self.sort();
        effects
    }

    /// The same on every device, so that a repertoire which is added on two is one.
    fn free_id(&self, collection: &Id, color: Color) -> RowId {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(collection.to_string().as_bytes());
        loop {
            hasher.write_u8(color.index() as u8);
            // A newer file that took this collection's place has kept its row.
            if self.entries.iter().all(|entry| entry.id != hasher.finish()) {
                return hasher.finish();
            }
        }
    }

    fn sort(&mut self) {
        self.entries.order_by_key(|entry| (entry.added(), entry.id));
    }

    /// Whether the list, and each repertoire on it, has been read or has failed to be.
    pub fn are_read(&self) -> bool {
        self.is_listed && !self.entries.iter().any(Entry::is_loading)
    }

    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| Some(entry.id) == self.wanted).or(self.entries.first())
    }

    /// One that several repertoires share comes once for each.
    pub fn questions(&self) -> impl Iterator<Item = Question> {
        self.entries.iter().flat_map(|entry| entry.questions.iter().copied())
    }

    pub fn branch(&self) -> Option<Branch> {
        let book = self.chosen()?.book.as_ref()?;
        let (mut position, mut written) =
            (*book.starts.get(self.scope.start.unwrap_or(0))?, Vec::new());
        for &played in &self.scope.branch {
            written.push(numbered(&position, played));
            position = position.after(played);
        }
        let next = book
            .moves(position_id(&position))
            .iter()
            .map(|it| (it.played, numbered(&position, it.played)));
        Some(Branch { starts: book.starts.clone(), next: next.collect(), position, written })
    }

    pub fn chosen_course(&self) -> Option<Course> {
        self.chosen()?.course(self.scope.clone(), |_| true)
    }

    /// A card that two repertoires share is asked in the newer.
    pub(super) fn due_courses(
        &self,
        cards: &Cards,
        today: Day,
        only: Option<RowId>,
    ) -> Vec<Course> {
        let mut taken = FxHashSet::default();
        let mut is_due = |question| {
            cards.memory(question).is_some_and(|memory| memory.due <= today)
                && taken.insert(question)
        };
        let entries =
            self.entries.iter().rev().filter(|entry| only.is_none_or(|id| id == entry.id));
        entries.filter_map(|entry| entry.course(Scope::default(), &mut is_due)).collect()
    }

    /// From all the user's own repertoires for that colour together.
    pub fn departure(&self, game: &Game, color: Color) -> Option<Departure> {
        let entries = self.entries.iter().filter(|it| it.stored.color == color && !it.is_example());
        let books: Vec<&Repertoire> = entries.filter_map(|entry| entry.book.as_deref()).collect();
        Departure::of(game, &books)
    }
}
