//! The user's repertoires. Each is a collection and a colour, so it is edited as any collection is.

mod course;
pub mod example;

use std::hash::Hasher;
use std::rc::Rc;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub use self::course::{Course, Scope};
use super::cards::{Cards, Question};
use super::schedule::Day;
use super::slips::Slips;
use super::sources::{Purpose, Source, Sources};
use super::wording::numbered;
use super::{Action, Effects};
use crate::app::chess::files::Input;
use crate::app::chess::files::collection::Collection;
use crate::app::model::{Context, Effect};
use crate::app::route::{Page, Route};
use crate::app::saved::{Id, Row, RowId, Rows, Table};
use crate::app::words::t;
use crate::chess::game::Game;
use crate::chess::training::position_id;
use crate::chess::training::repertoire::{Departure, Repertoire};
use crate::chess::{Color, Move, Position};
use crate::sorting::Sorting;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored {
    pub collection: Id,
    pub color: Color,
    /// What its collection was called, for when that cannot be read.
    pub name: String,
    /// The name that the user gave it in the Library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// When it was added. A row that does not say has that time as its id.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub added: Option<u64>,
}

impl Stored {
    pub fn title(&self) -> &str {
        self.label.as_ref().unwrap_or(&self.name)
    }
}

impl Row for Stored {
    const TABLE: &'static str = "chess-repertoires";
    const VERSION: u32 = 1;
}

pub struct Entry {
    pub id: RowId,
    pub stored: Stored,
    /// `None` until it has been read.
    book: Option<Rc<Repertoire>>,
    questions: Vec<Question>,
    /// It has the moves of the example, and no others.
    is_example: bool,
    pub slips: Slips,
    /// Why some or all of it could not be read.
    pub error: Option<String>,
}

impl Entry {
    fn new(id: RowId, stored: Stored) -> Self {
        Self {
            id,
            stored,
            book: None,
            questions: Vec::new(),
            is_example: false,
            slips: Slips::default(),
            error: None,
        }
    }

    fn added(&self) -> u64 {
        self.stored.added.unwrap_or(self.id)
    }

    /// Takes its row as another page or device has left it.
    fn take_row(&mut self, row: Stored) {
        if (&row.collection, row.color) != (&self.stored.collection, self.stored.color) {
            *self = Self::new(self.id, row);
        } else if self.book.is_some() {
            // The collection itself has said what it is called now.
            self.stored = Stored { name: std::mem::take(&mut self.stored.name), ..row };
        } else {
            self.stored = row;
        }
    }

    fn load(&self, sources: &mut Sources) -> Effects {
        let Stored { collection, color, .. } = &self.stored;
        sources.load(Input::Stored(collection.clone()), Purpose::Repertoire(self.id, *color))
    }

    fn take(&mut self, source: Source) {
        self.error = source.faults();
        self.slips = source.slips;
        self.stored.name = source.collection.name;
        self.is_example = example::is_example(&source.repertoire, self.stored.color);
        self.book = Some(Rc::new(source.repertoire));
        let whole = self.course(Scope::default(), |_| true);
        self.questions = whole.iter().flat_map(Course::questions).collect();
    }

    /// Changing its moves or renaming the example makes it the user's own.
    pub fn is_example(&self) -> bool {
        self.is_example && self.stored.label.is_none()
    }

    fn remove(self) -> Effect<Action> {
        let title = t!("training-removed-repertoire", name = self.stored.title());
        Effect::remove_row(title, Repertoires::table(), self.id)
    }

    fn course(&self, scope: Scope, is_wanted: impl FnMut(Question) -> bool) -> Option<Course> {
        let (name, color) = (self.stored.title().into(), self.stored.color);
        Some(Course::new(name, color, self.book.clone()?, scope, is_wanted))
    }

    pub fn is_loading(&self) -> bool {
        self.book.is_none() && self.error.is_none()
    }

    pub fn positions(&self) -> usize {
        self.questions.len()
    }

    pub fn untried(&self, cards: &Cards) -> usize {
        self.questions.iter().filter(|&&it| cards.memory(it).is_none()).count()
    }

    pub fn due(&self, cards: &Cards, today: Day) -> usize {
        self.questions
            .iter()
            .filter_map(|&it| cards.memory(it))
            .filter(|it| it.due <= today)
            .count()
    }

    pub fn link(&self) -> Route {
        Route::to(Page::Chess).with_document(&self.stored.collection)
    }
}

#[derive(Clone, Debug)]
pub enum RepertoiresAction {
    Choose(RowId),
    Remove(RowId),
    SetSide(RowId, Color),
    /// One of the positions that its games start from, or all.
    SetStart(Option<usize>),
    /// Narrows the branch by a move.
    Follow(Move),
    /// Keeps so many moves of the branch.
    BackTo(usize),
    SetDepth(Option<u32>),
    Read(Rows<Stored>),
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
    pub fn table() -> Table {
        Table::of::<Stored>("all")
    }

    pub fn read() -> Effect<Action> {
        Effect::read_rows(Self::table(), |rows| Action::Repertoires(RepertoiresAction::Read(rows)))
    }

    pub(super) fn update(&mut self, action: RepertoiresAction, sources: &mut Sources) -> Effects {
        let was_chosen = self.chosen().map(|entry| entry.id);
        let mut effects = Vec::new();
        match action {
            RepertoiresAction::Choose(id) => self.wanted = Some(id),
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
            RepertoiresAction::SetStart(start) => self.scope.begin_at(start),
            RepertoiresAction::BackTo(moves) => self.scope.branch.truncate(moves),
            RepertoiresAction::SetDepth(depth) => self.scope.depth = depth,
            RepertoiresAction::Read(Rows { rows, .. }) => {
                self.is_listed = true;
                self.entries.retain(|entry| rows.iter().any(|row| row.0 == entry.id));
                for (id, row) in rows {
                    match self.entries.iter_mut().find(|entry| entry.id == id) {
                        Some(entry) => entry.take_row(row),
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
        let write = Effect::put_row(Self::table(), id, Some(&before), &after);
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
        let changed = self.entries.iter().filter(|entry| has_changed(&entry.stored.collection));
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
        let known = find(&|stored| stored.collection == id)
            .or_else(|| find(&|stored| source.is_file && stored.name == name))
            .map(|index| self.entries.remove(index));
        let is_newer = known.as_ref().is_some_and(|known| known.stored.collection != id);
        let notice = t!("training-repertoire-replaced", name = &name);
        let before = known.as_ref().map(|known| known.stored.clone());
        let (row, label, added) = match known {
            Some(known) => (known.id, known.stored.label, known.stored.added),
            None => {
                let after_others = self.entries.iter().map(|it| it.added().saturating_add(1));
                (self.free_id(&id, color), None, Some(after_others.fold(context.now, u64::max)))
            }
        };
        let stored = Stored { collection: id, color, name, label, added };
        let mut entry = Entry::new(row, stored.clone());
        entry.take(source);
        (self.wanted, self.scope) = (Some(entry.id), Scope::default());
        let mut effects = vec![Effect::put_row(Self::table(), entry.id, before.as_ref(), &stored)];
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
