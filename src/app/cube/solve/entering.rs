//! The ways of entering a cube, and which document each change goes to.

use super::guide::{self, Guide, Outcome, Source};
use super::{Action, Answer, Brush, Change, Entry, Painting, Screen, Solve};
use crate::app::cube::drawing::look::Look;
use crate::app::model::{Context, Effect, Effects, JobEvent, map_effects};
use crate::app::undo::Direction;
use crate::cube::scan::Scan;
use crate::cube::{Face, Size};
use crate::jobs::cube::scan::Reply;

impl Solve {
    /// Painting drops the text, so a cube that has one is left as it is in its own document.
    fn for_painting(&self) -> Change {
        if self.entry.text.is_empty() { Change::InPlace } else { Change::Replacing }
    }

    pub(super) fn paint(
        &mut self,
        sticker: usize,
        starts_stroke: bool,
        context: &Context,
    ) -> Effects<Self> {
        self.is_stroke_recorded &= !starts_stroke;
        let colour = match self.brush {
            None => return Vec::new(),
            Some(Brush::Eraser) => None,
            Some(Brush::Colour(colour)) => Some(colour),
        };
        let entry = self.entry.with_stickers([(sticker, colour)]);
        if (&entry.painting, &entry.doubtful) == (&self.entry.painting, &self.entry.doubtful) {
            return Vec::new();
        }
        if !std::mem::replace(&mut self.is_stroke_recorded, true) {
            self.history.record(self.snapshot());
        }
        self.set_entry(entry, self.for_painting(), context)
    }

    pub(super) fn retype(&mut self, text: String, context: &Context) -> Effects<Self> {
        let change = match self.entry.is_replaced_by(&text) {
            false => Change::InPlace,
            true if text.trim().is_empty() => Change::Afresh,
            true => Change::Replacing,
        };
        match change {
            Change::InPlace => self.history.record_run(self.snapshot(), "typing", context.now),
            _ => self.history.record(self.snapshot()),
        }
        self.brush = None;
        let effects = self.set_entry(self.entry.with_text(text), change, context);
        if matches!(self.answer, Answer::Unfinished | Answer::Impossible(..)) {
            self.brush = Some(Brush::Colour(Face::U));
        }
        effects
    }

    pub(super) fn resize(&mut self, size: Size, context: &Context) -> Effects<Self> {
        if size == self.entry.size() {
            return Vec::new();
        }
        let Screen::Guide(guide) = &self.screen else {
            return self.change(self.entry.resized(size), Change::Afresh, context);
        };
        self.begin(guide.source, Entry::painted(guide.source.blank(size)), context)
    }

    pub(super) fn repair(&mut self, index: usize, context: &Context) -> Effects<Self> {
        let Answer::Impossible(_, repairs) = &self.answer else { return Vec::new() };
        let Some(repair) = repairs.get(index) else { return Vec::new() };
        let entry = self.entry.repaired(repair, self.hues(context));
        self.brush = None;
        self.change(entry, self.for_painting(), context)
    }

    pub(super) fn enter(&mut self, source: Source, context: &Context) -> Effects<Self> {
        let painting = &self.entry.painting;
        if source == Source::Taps && self.answer == Answer::Unfinished && !painting.is_blank() {
            self.inspect();
            return Vec::new();
        }
        if self.unfinished_scan().is_some() {
            self.screen = Screen::Guide(Guide::going_on(source, &self.entry).into());
            return Vec::new();
        }
        // Someone who is lost still holds the same cube.
        let hues = self.entry.hues.filter(|_| self.screen == Screen::Follow);
        self.begin(source, Entry { hues, ..Entry::painted(source.blank(painting.size)) }, context)
    }

    /// How a scan was being made, if it was left before its last face.
    pub fn unfinished_scan(&self) -> Option<Source> {
        let Entry { measured, painting, .. } = &self.entry;
        let is_begun = !measured.is_empty() && !painting.is_blank();
        (is_begun && self.answer == Answer::Unfinished).then_some(measured.source)
    }

    fn begin(&mut self, source: Source, blank: Entry, context: &Context) -> Effects<Self> {
        self.history.record(self.snapshot());
        let effects = self.set_entry(blank, Change::Afresh, context);
        self.screen = Screen::Guide(Guide::new(source, &self.entry).into());
        effects
    }

    pub(super) fn inspect(&mut self) {
        if self.entry.painting.is_blank() {
            self.history.record(self.snapshot());
        }
        let guide = match self.unfinished_scan() {
            Some(_) => Guide::going_on(Source::Taps, &self.entry),
            None => Guide::inspecting(&self.entry, &self.picture().marked),
        };
        self.screen = Screen::Guide(guide.into());
    }

    pub(super) fn close(&mut self, context: &Context) -> Effects<Self> {
        let mut effects = Vec::new();
        // Opening the guide was a step of Undo, so to look at it and leave again loses nothing.
        while matches!(self.screen, Screen::Guide(_))
            && self.entry.painting.is_blank()
            && self.history.can(Direction::Undo)
        {
            effects.extend(self.undo(Direction::Undo, context));
        }
        (self.screen, self.is_playing) = (Screen::Overview, false);
        if self.entry.measured.whole().is_some() {
            effects.push(Effect::EndWorker(guide::SCANNER.into()));
            effects.extend(self.ask(self.progress(), context));
        }
        if self.entry.doubtful.is_empty()
            && matches!(self.answer, Answer::Found(..) | Answer::Working { .. })
        {
            self.brush = None;
        }
        effects
    }

    pub(super) fn guide(&mut self, action: guide::Action, context: &Context) -> Effects<Self> {
        let (before, hues) = (self.snapshot(), self.hues(context));
        let Screen::Guide(guide) = &mut self.screen else { return Vec::new() };
        let (outcome, effects) = guide.update(action, &self.entry, hues, context.now);
        let mut effects = map_effects(effects, Action::Guide);
        let (entry, is_finished) = match outcome {
            Outcome::Nothing => return effects,
            Outcome::Changed(entry) => (entry, false),
            Outcome::Finished(entry) => (entry, true),
            Outcome::Scanned(scan) => (self.scanned(*scan, context), true),
        };
        if entry != self.entry {
            let change =
                if entry.painting.is_blank() { Change::Afresh } else { self.for_painting() };
            self.history.record(before);
            effects.extend(self.set_entry(entry, change, context));
        }
        if is_finished {
            effects.extend(self.close(context));
            effects.push(Effect::Announce("All six faces are entered.".into()));
        }
        effects
    }

    pub(super) fn take_late_decision(
        &mut self,
        event: JobEvent<Reply>,
        context: &Context,
    ) -> Effects<Self> {
        let entry = match event {
            JobEvent::Done => return Vec::new(),
            JobEvent::Failed => {
                self.answer = Answer::Stopped(None);
                return Vec::new();
            }
            JobEvent::Reply(Ok(scan)) => self.scanned(*scan, context),
            JobEvent::Reply(Err(error)) => {
                let (guide, entry) = Guide::refusing(&error, &self.entry);
                self.screen = Screen::Guide(guide.into());
                entry
            }
        };
        self.brush = None;
        // This is no step of Undo, which would only lead to deciding again.
        let mut effects = self.set_entry(entry, Change::InPlace, context);
        effects.extend(self.ask(self.progress(), context));
        effects
    }

    /// A cube with the look's colours is named after them, however it was held.
    fn scanned(&self, scan: Scan, context: &Context) -> Entry {
        let usual = context.setting::<Look>(Look::SETTING).hues();
        let Scan { cube, doubtful, hues } = scan.named_like(usual);
        let own = (hues != usual).then_some(hues);
        let entry = Entry { hues: own, doubtful, ..Entry::painted(Painting::of(&cube)) };
        // A colour that the cube turns out not to have was the nearest that there was to tap.
        let on_offer = self.hues(context);
        let named = |&sticker: &usize| {
            let hue = on_offer[self.entry.painting.colours[sticker]? as usize];
            Some((sticker, Some(Face::ALL.into_iter().find(|&face| hues[face as usize] == hue)?)))
        };
        entry.with_stickers(self.entry.measured.corrected.iter().filter_map(named))
    }
}
