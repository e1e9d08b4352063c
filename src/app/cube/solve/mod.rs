//! The Solve page: a cube that is scanned, tapped in, painted or pasted, and its solution.

mod answer;
mod bookmark;
mod entering;
mod entry;
mod frame;
pub mod guide;
pub mod lesson;
mod links;
mod measured;
mod painting;
mod reading;
mod solving;
#[cfg(test)]
mod tests;
pub mod wording;

use serde::{Deserialize, Serialize};

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::model::{Context, Effect, Effects, JobEvent, Model};
use crate::app::route::Route;
use crate::app::saved::{self, Document, Id, Unreadable};
use crate::app::undo::{Direction, History};
use crate::cube::{Cube, Face, Move, Size};
use crate::jobs::cube::{scan, solve, teach};
use answer::Progress;
pub use answer::{Answer, Way};
use bookmark::Bookmark;
pub use entry::Entry;
use entry::Saved;
pub use frame::{Frame, Spot};
use guide::{Guide, Source};
use measured::Measured;
pub use painting::Painting;
pub use reading::{is_whole_cube, sentence};
pub use solving::Pace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Colour(Face),
    Eraser,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Screen {
    /// The whole cube with its solution.
    #[default]
    Overview,
    /// One face at a time.
    Guide(Box<Guide>),
    /// One turn at a time.
    Follow,
}

pub enum Action {
    /// `None` goes back to the solution.
    Pick(Option<Brush>),
    Paint {
        sticker: usize,
        starts_stroke: bool,
    },
    Type(String),
    Resize(Size),
    Clear,
    Shuffle,
    Step(Direction),
    /// Accepts one of the repairs on offer.
    Repair(usize),
    /// The doubtful stickers are right.
    Confirm,
    /// Starts on a cube, or goes on with an unfinished one, a face at a time.
    Enter(Source),
    /// Goes through the faces of this cube.
    Inspect,
    Guide(guide::Action),
    Follow,
    /// Back to the overview.
    Close,
    Choose(Way),
    Solve,
    Stop,
    Seek(usize),
    Play(bool),
    Tick,
    /// Goes back to the bookmark.
    Return,
    /// Solves the bookmark's cube, as it was entered, in the way that is chosen now.
    StartOver,
    /// The colours of a scan whose guide was closed before they were worked out.
    Decided(JobEvent<scan::Reply>),
    Solved(JobEvent<solve::Reply>),
    Shuffled(JobEvent<solve::Reply>),
    Taught(JobEvent<teach::Reply>),
}

pub struct Solve {
    id: Id,
    pub entry: Entry,
    pub way: Way,
    pub answer: Answer,
    pub step: usize,
    /// While there is one, the stage shows the cube as it was entered.
    pub brush: Option<Brush>,
    pub screen: Screen,
    pub is_playing: bool,
    pub history: History<Snapshot>,
    bookmark: Option<Bookmark>,
    /// The place to go to once the lesson has been worked out again.
    awaited: Option<Progress>,
    /// The stroke under way has a step in the history already.
    is_stroke_recorded: bool,
    /// What the store was last told; `None` for an example that has only been looked at.
    stored_place: Option<(Id, Place)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Place {
    progress: Progress,
    screen: Screen,
    bookmark: Option<Bookmark>,
}

pub struct Snapshot {
    id: Id,
    entry: Entry,
    place: Place,
}

/// Where a changed entry is stored.
#[derive(Clone, Copy, PartialEq)]
enum Change {
    InPlace,
    /// In a new document, which is the user's work.
    Replacing,
    /// In a new document that holds nothing of the user's yet.
    Afresh,
}

impl Model for Solve {
    type Action = Action;

    fn start(
        id: Id,
        place: &saved::Place,
        link: &Route,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        let entry = link.get("facelets").map_or_else(Entry::example, Entry::linked);
        let linked = || Place { progress: Progress::none(links::way(link)), ..Place::default() };
        let (mut model, mut effects) =
            Self::open(id, entry, place.read().unwrap_or_else(linked), context);
        if link.has_content() {
            effects.extend(model.store_place());
        }
        (model, effects)
    }

    fn resume(
        document: &Document,
        _link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        let saved: Saved = document.read()?;
        let mut entry = saved.entry().ok_or(Unreadable::Damaged)?;
        let first = Place { progress: saved.progress.unwrap_or_default(), ..Place::default() };
        let place = document.place.read().unwrap_or(first);
        let earlier = measured::in_version_2(&document.place).filter(|_| entry.measured.is_empty());
        let mut effects = Vec::new();
        if let Some(measured) = earlier {
            entry.measured = measured.fitted(entry.size());
            effects.push(Effect::edit(&document.id, entry.draft()));
        }
        let (mut model, opening) = Self::open(document.id.clone(), entry, place, context);
        effects.extend(opening);
        model.stored_place = Some((model.id.clone(), model.place()));
        Ok((model, effects))
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let mut effects = self.act(action, context);
        if self.stored_place.is_some() || self.place() != Place::default() {
            effects.extend(self.store_place());
        }
        effects
    }

    fn address(&self) -> Option<Route> {
        Some(self.route())
    }

    fn suspend(&mut self, _context: &Context) -> Effects<Self> {
        self.is_playing = false;
        Vec::new()
    }
}

impl Solve {
    fn open(id: Id, entry: Entry, place: Place, context: &Context) -> (Self, Effects<Self>) {
        let mut model = Self {
            id,
            entry,
            way: Way::default(),
            answer: Answer::Unfinished,
            step: 0,
            brush: None,
            screen: Screen::Overview,
            is_playing: false,
            history: History::default(),
            bookmark: None,
            awaited: None,
            is_stroke_recorded: false,
            stored_place: None,
        };
        let effects = model.go_to(place, context);
        (model, effects)
    }

    fn act(&mut self, action: Action, context: &Context) -> Effects<Self> {
        match action {
            Action::Pick(brush) => (self.brush, self.is_playing) = (brush, false),
            Action::Paint { sticker, starts_stroke } => {
                return self.paint(sticker, starts_stroke, context);
            }
            Action::Type(text) => return self.retype(text, context),
            Action::Resize(size) => return self.resize(size, context),
            Action::Clear => {
                let blank = Entry::painted(Painting::blank(self.entry.size()));
                return self.change(blank, Change::Afresh, context);
            }
            Action::Shuffle => return self.shuffle(context),
            Action::Step(direction) => return self.undo(direction, context),
            Action::Repair(index) => return self.repair(index, context),
            Action::Confirm => {
                self.brush = None;
                let mut entry = self.entry.clone();
                entry.doubtful.clear();
                entry.measured = Measured::default();
                return self.change(entry, Change::InPlace, context);
            }
            Action::Enter(source) => return self.enter(source, context),
            Action::Inspect => self.inspect(),
            Action::Guide(action) => return self.guide(action, context),
            Action::Follow => {
                self.screen = Screen::Follow;
                let is_over = self.step == self.solution().len();
                return self.seek(if is_over { 0 } else { self.step }, context);
            }
            Action::Close => return self.close(context),
            Action::Choose(way) if way == self.way => {}
            Action::Choose(way) => return self.choose(way, context),
            Action::Solve => return self.ask(self.progress(), context),
            Action::Stop => return self.stop(context),
            Action::Seek(step) => {
                self.is_playing = false;
                return self.seek(step, context);
            }
            Action::Play(is_playing) => {
                self.is_playing = is_playing;
                return self.wait_for_turn(context);
            }
            Action::Tick if self.is_playing => {
                let mut effects = self.seek(self.step + 1, context);
                effects.extend(self.wait_for_turn(context));
                return effects;
            }
            Action::Tick => {}
            Action::Return => return self.return_to_bookmark(context),
            Action::StartOver => return self.start_over(context),
            Action::Decided(event) => return self.take_late_decision(event, context),
            Action::Solved(event) => self.take_solution(event),
            Action::Shuffled(event) => return self.take_shuffle(event, context),
            Action::Taught(event) => self.take_lesson(event),
        }
        Vec::new()
    }

    fn place(&self) -> Place {
        let (screen, bookmark) = (self.screen.clone(), self.bookmark.clone());
        Place { progress: self.progress(), screen, bookmark }
    }

    fn go_to(&mut self, place: Place, context: &Context) -> Effects<Self> {
        self.screen = place.screen;
        self.bookmark = place.bookmark.filter(|mark| mark.bears_on(&self.entry));
        if let Screen::Guide(guide) = &mut self.screen {
            guide.resume(&self.entry);
        }
        self.ask(place.progress, context)
    }

    fn store_place(&mut self) -> Effects<Self> {
        let mut effects = Vec::new();
        let now = (self.id.clone(), self.place());
        if self.stored_place.is_none() {
            effects.push(Effect::store_unlisted(&self.id, self.entry.draft()));
        }
        if self.stored_place.as_ref() != Some(&now) {
            effects.push(Effect::store_place(&self.id, now.1.clone()));
            self.stored_place = Some(now);
        }
        effects
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot { id: self.id.clone(), entry: self.entry.clone(), place: self.place() }
    }

    /// Shows and stores `entry`, as one step of Undo.
    fn change(&mut self, entry: Entry, change: Change, context: &Context) -> Effects<Self> {
        if entry == self.entry {
            return Vec::new();
        }
        self.history.record(self.snapshot());
        self.set_entry(entry, change, context)
    }

    fn set_entry(&mut self, entry: Entry, change: Change, context: &Context) -> Effects<Self> {
        let mut effects = Vec::new();
        if change != Change::InPlace {
            // Undo may come back to it.
            effects.extend(self.store_place());
            self.id = context.new_id();
            effects.push(Effect::show(&self.id));
        }
        effects.push(match change {
            Change::Afresh => Effect::store_unlisted(&self.id, entry.draft()),
            _ => Effect::edit(&self.id, entry.draft()),
        });
        let is_new_cube = entry.painting != self.entry.painting;
        if is_new_cube {
            self.leave_for(&entry);
        }
        self.entry = entry;
        if is_new_cube {
            effects.extend(self.ask(self.progress_by(self.way), context));
        }
        self.stored_place = Some((self.id.clone(), self.place()));
        effects.push(Effect::store_place(&self.id, self.place()));
        effects
    }

    fn undo(&mut self, direction: Direction, context: &Context) -> Effects<Self> {
        let present = self.snapshot();
        let Some(Snapshot { id, entry, place }) = self.history.step(direction, present) else {
            return Vec::new();
        };
        let write = match id == self.id {
            // Another document still holds what it held when it was left.
            false => Effect::show(&id),
            true if entry.painting.is_blank() => Effect::store_unlisted(&id, entry.draft()),
            true => Effect::edit(&id, entry.draft()),
        };
        (self.id, self.entry, self.is_stroke_recorded) = (id, entry, false);
        self.brush.take_if(|_| place.progress.step > 0);
        [write].into_iter().chain(self.go_to(place, context)).collect()
    }

    pub fn solution(&self) -> &[Move] {
        if let Answer::Found(moves, _) = &self.answer { moves } else { &[] }
    }

    pub fn lesson(&self) -> Option<&lesson::Lesson> {
        if let Answer::Found(_, lesson) = &self.answer { lesson.as_ref() } else { None }
    }

    /// The turn to make now.
    pub fn next(&self) -> Option<Move> {
        self.solution().get(self.step).copied()
    }

    /// The cube after the turns made so far.
    pub fn cube_in_hand(&self) -> Option<Cube> {
        Some(self.entry.painting.cube()?.after(self.solution().get(..self.step)?))
    }

    /// The names of the cube's colours.
    pub fn names(&self, look: &Look) -> wording::Names {
        look.palette(self.entry.hues).map(|(_, name)| name)
    }

    pub fn picture(&self) -> Picture {
        let mut picture = self.entry.picture();
        match (&self.answer, self.cube_in_hand()) {
            (Answer::Impossible(fault, repairs), _) => {
                let stickers = match repairs.first() {
                    Some(repair) => repair.slip.stickers(self.entry.size()),
                    None => fault.stickers().to_vec(),
                };
                stickers.into_iter().for_each(|sticker| picture.marked[sticker] = true);
            }
            (_, Some(cube)) if self.brush.is_none() => {
                picture = Picture { hues: picture.hues, ..Picture::of(&cube).unmarked() };
                // The cube as it was entered must be there to compare with.
                let is_begun = self.step > 0 || self.screen == Screen::Follow;
                self.lesson()
                    .filter(|_| is_begun)
                    .into_iter()
                    .for_each(|it| it.point_out(self.step, &mut picture));
            }
            _ => {}
        }
        picture
    }
}
