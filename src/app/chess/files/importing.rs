//! The paste field, and what becomes of a text or a collection that has come in.

use std::rc::Rc;

use super::Purpose;
use super::catalog::Catalog;
use super::collection::Collection;
use super::loader::{Arrival, Fault, Finished, Input, PASTED, Text, say_reopened};
use super::opened::{Opened, Report};
use super::{Action, Edit, Effects, Files, Loaded, stored};
use crate::app::model::{Context, Effect, Upload};
use crate::app::saved::{Id, Kind};
use crate::chess::notation::read_game;
use crate::text::counted;

/// A text area lays out all of its text at once, so a longer text stays out of the field.
pub const LONGEST_IN_FIELD: usize = 200_000;

#[derive(Default)]
pub struct PasteField {
    pub text: Rc<str>,
    pub report: Report,
    /// All of the text has been loaded, so nothing is lost with it.
    is_spent: bool,
}

impl PasteField {
    /// A text that did not come key by key is checked at once.
    pub fn checked(text: Rc<str>) -> Self {
        let error = (text.len() <= LONGEST_IN_FIELD).then(|| read_game(&text).error).flatten();
        Self { text, report: Report::of_error(error.as_ref()), is_spent: false }
    }

    /// Once there is a fault, it is followed until it is mended.
    pub fn type_in(&mut self, text: String) {
        let is_keystroke = text.len().abs_diff(self.text.len()) <= 4;
        *self = match is_keystroke && self.report.fault.is_none() {
            true => Self { text: text.into(), ..Self::default() },
            false => Self::checked(text.into()),
        };
    }

    /// The text that exists nowhere else.
    pub fn unspent(&self) -> Option<&Rc<str>> {
        let is_wanted = !self.is_spent && (1..=LONGEST_IN_FIELD).contains(&self.text.len());
        is_wanted.then_some(&self.text)
    }
}

impl Files {
    fn begin_import(&mut self) {
        self.imports += 1;
        self.field.report = Report::default();
    }

    pub(super) fn import_text(&mut self, text: &str, context: &Context) -> Effects {
        self.begin_import();
        if text.len() > LONGEST_IN_FIELD {
            return self.loader.push(Input::Pasted(text.into()), Purpose::Import);
        }
        self.field = PasteField { text: text.into(), ..PasteField::default() };
        let arrival = Arrival::Text(Text::of(Catalog::of(text)));
        self.arrive((Purpose::Import, Ok(arrival)), context)
    }

    /// Several files become one new collection, even if the Library has the first by itself.
    pub(super) fn import_files(&mut self, uploads: Vec<Upload>) -> Effects {
        self.begin_import();
        let first = if uploads.len() > 1 { Purpose::Open } else { Purpose::Import };
        let purposes = [first].into_iter().chain(std::iter::repeat(Purpose::Add));
        let push = |(upload, purpose)| self.loader.push(Input::File(upload), purpose);
        uploads.into_iter().zip(purposes).flat_map(push).collect()
    }

    pub(super) fn arrive(
        &mut self,
        (purpose, outcome): Finished<Purpose>,
        context: &Context,
    ) -> Effects {
        if purpose == Purpose::Resume {
            self.awaited = None;
        }
        let outcome = outcome.and_then(|arrival| match arrival {
            Arrival::Text(text) => self.take_text(text, purpose, context),
            Arrival::Collection(other) if purpose == Purpose::Add => self.merge(&other),
            Arrival::Collection(mut collection) => {
                self.may_be_copied = true;
                let mut effects = stored::cut_out_leftovers(&mut collection);
                effects.extend(self.show_collection(collection, purpose));
                Ok(effects)
            }
            Arrival::Reopened(collection) => {
                self.may_be_copied = true;
                let notice = say_reopened(&collection);
                Ok(self.show_collection(collection, purpose).into_iter().chain([notice]).collect())
            }
            Arrival::Remains(..) if purpose == Purpose::Add => Err(Fault::NotStored),
            Arrival::Remains(id, stored) => Ok(self.show_remains(&id, stored)),
        });
        outcome.unwrap_or_else(|fault| match purpose {
            Purpose::Import => {
                let error = Some(format!("Nothing was loaded: {fault}."));
                self.field.report = Report { error, ..Report::default() };
                Vec::new()
            }
            Purpose::Add => vec![Effect::warn(format!("Nothing was added: {fault}."))],
            // The files behind it were meant for this collection, and not for the one that is open.
            Purpose::Open => {
                let warning = Effect::warn(format!("Nothing was opened: {fault}."));
                self.loader.stop().into_iter().chain([warning]).collect()
            }
            Purpose::Resume => vec![Effect::warn(format!("The collection was closed: {fault}."))],
        })
    }

    fn take_text(
        &mut self,
        Text { name, source, id }: Text,
        purpose: Purpose,
        context: &Context,
    ) -> Result<Effects, Fault> {
        let catalog = &source.catalog;
        if purpose == Purpose::Import && catalog.len() == 1 && self.take_single_game(catalog) {
            return Ok(Vec::new());
        }
        if !catalog.has_game() {
            return Err(Fault::NoGame);
        }
        self.field.is_spent |= *self.field.text == *catalog.text();
        let (is_file, is_untouched) = (name.is_some(), id.is_some());
        let name = name.unwrap_or_else(|| PASTED.into());
        let collection = Collection::of_text(name, source, id, context);
        let mut effects = stored::store_files(&collection);
        if purpose == Purpose::Add {
            effects.extend(self.merge(&collection)?);
            return Ok(effects);
        }
        // A paste is like a link: the Library lists it once it has been changed.
        let write = if is_file { Effect::edit } else { Effect::store_unlisted };
        let draft = stored::draft(&collection);
        effects.push(write(&collection.id, if is_untouched { draft.untouched() } else { draft }));
        self.may_be_copied = false;
        effects.extend(self.show_collection(collection, purpose));
        self.is_untouched = is_untouched;
        let id = self.collections_shown;
        effects.extend(is_file.then(|| Effect::list(move |list| Action::ListedBeside(id, list))));
        Ok(effects)
    }

    /// A different file of the same name gets another name, and the earlier one is offered.
    pub(super) fn name_apart(&mut self, context: &Context) -> Effects {
        let Some(name) = self.collection.as_ref().map(|it| it.name.clone()) else {
            return Vec::new();
        };
        let named = |name: &str| self.stored(Kind::Collection).find(|other| other.title == name);
        let Some(earlier) = named(&name).map(|summary| summary.id.clone()) else {
            return Vec::new();
        };
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut names = (2..).map(|number| format!("{stem} ({number}){ending}"));
        let free = names.find(|name| named(name).is_none()).unwrap_or_default();
        let text = format!("The Library already has another {name}, so this one is {free}.");
        let mut effects = match self.collection.as_mut().filter(|_| self.is_untouched) {
            // The user has changed nothing, so it must still give way to their work elsewhere.
            Some(collection) => {
                Rc::make_mut(collection).name = free;
                vec![Effect::edit(&collection.id, stored::draft(collection).untouched())]
            }
            None => self.edit(Edit::Rename(free), context),
        };
        effects.push(Effect::offer(text, "Open that one", Action::OpenCollection(earlier)));
        effects
    }

    /// Puts the game on the board as far as it could be read, and a faulty text in the field. It
    /// declines a text that is too long for that, since a collection can keep it.
    fn take_single_game(&mut self, catalog: &Catalog) -> bool {
        let Some(text) = catalog.game(0) else { return false };
        let opened = Opened::new(text, text.read());
        let is_unreadable = opened.is_unreadable();
        let Opened { game, report, unread } = opened;
        if report.error.is_none() {
            self.field.is_spent |= *self.field.text == *catalog.text();
            self.field.report = report;
        } else if catalog.text().len() <= LONGEST_IN_FIELD {
            self.field = PasteField { text: catalog.text().into(), report, is_spent: false };
        } else if unread.is_none() || is_unreadable {
            self.field.report = Report { fault: None, ..report };
        } else {
            return false;
        }
        if !is_unreadable {
            self.loaded = Some(Loaded { game, origin: None, ply: None });
        }
        true
    }

    fn merge(&mut self, other: &Collection) -> Result<Effects, Fault> {
        let collection = self.collection.as_mut().ok_or(Fault::NotStored)?;
        if !collection.has_room_for_all_of(other) {
            return Err(Fault::NoRoom);
        }
        let keys = Rc::make_mut(collection).append(other);
        let text = format!("Added {} to {}.", counted(keys.len(), "game"), collection.name);
        let undo = Action::TakeOut(self.collections_shown, keys);
        let mut effects = self.after_rearranging();
        effects.push(Effect::offer(text, "Undo", undo));
        Ok(effects)
    }

    /// The document stays as it is, since storage may only be failing for now.
    fn show_remains(&mut self, id: &Id, stored: stored::Stored) -> Effects {
        let name = stored.name.clone();
        let remains = stored.changes_alone(Id::of_text(&format!("changes to {id}")));
        let mut effects = vec![Effect::warn(match remains.order.is_empty() {
            true => format!("The text of {name} could not be read from storage."),
            false => format!(
                "The text of {name} could not be read from storage. The games you changed are kept."
            ),
        })];
        if !remains.order.is_empty() {
            effects.push(Effect::edit(&remains.id, stored::draft(&remains)));
            effects.extend(self.show_collection(remains, Purpose::Resume));
        }
        effects
    }
}
