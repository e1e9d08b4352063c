//! The field under Import.

use std::rc::Rc;

use crate::app::chess::files::Report;
use crate::app::chess::files::opened::Opened;
use crate::app::chess::sites::link::Link;
use crate::chess::catalog::Catalog;
use crate::chess::notation::read_game;

/// A text area lays out all of its text at once, so a longer text stays out of the field.
pub const LONGEST_IN_FIELD: usize = 200_000;

#[derive(Default)]
pub struct PasteField {
    pub text: Rc<str>,
    pub report: Report,
    /// All of the text has been loaded, so nothing is lost with it.
    is_loaded: bool,
}

impl PasteField {
    pub(super) fn unchecked(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// A text that did not come key by key is checked at once.
    pub(super) fn checked(text: Rc<str>) -> Self {
        if let Some(link) = Link::read(&text) {
            let report = Report { notes: vec![link.note().into()], ..Report::default() };
            return Self { text, report, is_loaded: false };
        }
        let error = (text.len() <= LONGEST_IN_FIELD).then(|| read_game(&text).error).flatten();
        Self { text, report: Report::of_error(error.as_ref()), is_loaded: false }
    }

    /// Once there is a fault, it is followed until it is mended.
    pub(super) fn type_in(&mut self, text: String) {
        let is_keystroke = text.len().abs_diff(self.text.len()) <= 4;
        if is_keystroke && self.report.fault.is_none() {
            *self = Self::unchecked(&text);
        } else {
            *self = Self::checked(text.into());
        }
    }

    /// The text, if it exists nowhere else.
    pub(super) fn unsaved_text(&self) -> Option<&Rc<str>> {
        let is_wanted = !self.is_loaded && (1..=LONGEST_IN_FIELD).contains(&self.text.len());
        is_wanted.then_some(&self.text)
    }

    pub(super) fn note_loaded(&mut self, text: &str) {
        self.is_loaded |= *self.text == *text;
    }

    /// Reads a text of one game, and keeps it here if it is faulty. It declines a faulty text that
    /// is too long for that, since a collection can keep it.
    pub(super) fn take_lone_game(&mut self, catalog: &Catalog) -> Option<Opened> {
        let text = catalog.game(0).filter(|_| catalog.len() == 1)?;
        let opened = Opened::new(text, text.read());
        let report = opened.report.clone();
        if report.error.is_none() {
            self.note_loaded(catalog.text());
            self.report = report;
        } else if catalog.text().len() <= LONGEST_IN_FIELD {
            *self = Self { report, ..Self::unchecked(catalog.text()) };
        } else if opened.unread.is_none() || opened.is_unreadable() {
            self.report = Report { fault: None, ..report };
        } else {
            return None;
        }
        Some(opened)
    }
}
