//! Entering a cube one face at a time, by camera, from photos or by tapping.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::frame::Spot;
use super::measured::{Measured, Source};
use crate::app::cube::drawing::picture::Picture;
use crate::app::model::{Effect, JobEvent};
use crate::app::upload::Upload;
use crate::cube::geometry::Axis;
use crate::cube::scan::{self, Hue, Likeness, Rgb, Sample, Scan, ScanError};
use crate::cube::{Face, Move, Size};
use crate::jobs::cube::scan::{Reply, ScanJob};

pub const FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
/// The turns of the whole cube that bring each face to the front, upright as in the net.
const TURNS: [(Axis, i32); 6] =
    [(Axis::Y, 1), (Axis::Y, 1), (Axis::Y, 1), (Axis::Y, 1), (Axis::X, -1), (Axis::X, 2)];
const TURNS_BEFORE: [usize; 6] = [0, 1, 2, 3, 5, 6];
pub const TURN_MS: u32 = 900;
/// How long the camera must see the same face to take it.
const STEADY_MS: u64 = 1000;
pub(super) const SCANNER: &str = "scanner";

/// Why a face cannot be taken, or a scan cannot be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    NoCamera,
    /// Browsers give no camera to a page that is served over plain HTTP.
    Insecure,
    Refused,
    Busy,
    NotAPhoto,
    Indistinct,
    Undecided,
    /// The second face turned out to be the first again.
    Repeated(Face, Face),
}

pub enum Action {
    Choose(Source),
    /// Goes to a face, counted in [`FACES`].
    Show(usize),
    Next,
    /// Plays the turn to this face again.
    Replay,
    Turn,
    Select(usize),
    Fill(Face),
    /// Photos to take the next faces from, in order.
    Open(Vec<Upload>),
    /// What is under the grid now.
    See(Sample),
    /// Where in which photo the grid lies, for what is seen next.
    Lay(Spot),
    Capture,
    Fail(Problem),
    Decided(JobEvent<Reply>),
}

pub(super) enum Outcome {
    Nothing,
    Changed(Entry),
    Finished(Entry),
    Scanned(Box<Scan>),
}

/// What the grid is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    NoFace,
    /// Plainly a face that is taken already.
    Taken(Face),
    /// That face again, or another that looks like it.
    Like(Face),
    Face,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub source: Source,
    /// In [`FACES`].
    pub index: usize,
    #[serde(skip)]
    pub live: Live,
}

/// What is not worth keeping over a reload.
#[derive(Clone, Debug, Default)]
pub struct Live {
    /// The sticker that a colour goes to.
    pub cursor: usize,
    pub seen: Option<Sample>,
    pub problem: Option<Problem>,
    pub is_deciding: bool,
    /// The turn that the model cube is making, under a number that is new each time.
    pub cue: Option<(usize, Move)>,
    /// The first is on show. The last stays for the next face, since one may show several.
    pub photos: Vec<Upload>,
    cues: usize,
    turns_shown: usize,
    steady: Option<(u64, Vec<Rgb>)>,
    /// Where the grid lies in a photo, and where it lay for each face that was taken from one.
    spot: Option<Spot>,
    spots: [Option<Spot>; 6],
}

/// A guide is stored again whenever it differs, which must not be at every frame.
impl PartialEq for Live {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

type Effects = Vec<Effect<Action>>;

impl Guide {
    pub(super) fn new(source: Source, entry: &Entry) -> Self {
        let mut guide = Self { source, ..Self::default() };
        guide.resume(entry);
        guide
    }

    /// Starts on another blank cube, with the same photos.
    pub(super) fn restarted(&self, blank: &Entry) -> Self {
        let mut guide = Self { index: 0, ..self.clone() };
        guide.resume(blank);
        guide
    }

    /// Opens on the first face that is still wanted.
    pub(super) fn going_on(source: Source, entry: &Entry) -> Self {
        let index = (0..FACES.len()).find(|&index| !Self::is_entered(index, entry));
        let mut guide = Self { source, index: index.unwrap_or(0), ..Self::default() };
        guide.resume(entry);
        guide
    }

    /// Opens on the first sticker that is blank or marked.
    pub(super) fn inspecting(entry: &Entry, marked: &[bool]) -> Self {
        let mut all = (0..6).flat_map(|i| stickers(FACES[i], entry.size()).map(move |s| (i, s)));
        let first = all.find(|&(_, s)| marked[s] || entry.painting.colours[s].is_none());
        let mut guide = Self { index: first.map_or(0, |(index, _)| index), ..Self::default() };
        guide.resume(entry);
        guide.live.cursor = first.map_or(guide.live.cursor, |(_, sticker)| sticker);
        guide
    }

    pub(super) fn resume(&mut self, entry: &Entry) {
        self.index = self.index.min(FACES.len() - 1);
        let photos = std::mem::take(&mut self.live.photos);
        self.live = Live { photos, turns_shown: TURNS_BEFORE[self.index], ..Live::default() };
        self.place_cursor(entry);
    }

    pub fn face(&self) -> Face {
        FACES[self.index]
    }

    /// Whether a face, counted in [`FACES`], has no blank sticker.
    pub fn is_entered(index: usize, entry: &Entry) -> bool {
        stickers(FACES[index], entry.size()).all(|s| entry.painting.colours[s].is_some())
    }

    /// The model cube, turned as far as the real one should be.
    pub fn picture(&self, entry: &Entry) -> Picture {
        let mut picture = entry.picture().unmarked();
        for &(axis, quarters) in &TURNS[..self.live.turns_shown] {
            Move::rotation(entry.size(), axis, quarters).permute(&mut picture.colours);
        }
        picture
    }

    pub fn sight(&self, entry: &Entry) -> Sight {
        let Some(seen) = &self.live.seen else { return Sight::NoFace };
        let likeness = |face: Face| {
            let taken = entry.measured.face(face).filter(|_| face != self.face())?;
            let spots = self.live.spot.as_ref().zip(self.live.spots[face as usize].as_ref());
            let is_same_spot = spots.is_some_and(|(now, then)| now.overlaps(then));
            match scan::likeness(taken, &seen.colours) {
                Likeness::Alike if is_same_spot => Some((Likeness::Same, face)),
                likeness => Some((likeness, face)),
            }
        };
        match FACES.into_iter().filter_map(likeness).max_by_key(|(likeness, _)| *likeness) {
            Some((Likeness::Same, face)) => Sight::Taken(face),
            _ if !seen.is_like_a_face => Sight::NoFace,
            Some((Likeness::Alike, face)) => Sight::Like(face),
            _ => Sight::Face,
        }
    }

    pub fn can_capture(&self, entry: &Entry) -> bool {
        self.live.seen.is_some() && !matches!(self.sight(entry), Sight::Taken(_))
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        entry: &Entry,
        hues: [Hue; 6],
        now: u64,
    ) -> (Outcome, Effects) {
        let mut effects = Vec::new();
        match action {
            Action::Decided(event) => return self.take_decision(event, entry),
            _ if self.live.is_deciding => {}
            Action::Choose(source) => {
                self.source = source;
                self.live.problem = None;
                self.live.seen = None;
                self.live.spot = None;
                if entry.painting.is_blank() {
                    let entry = Entry { painting: source.blank(entry.size()), ..entry.clone() };
                    self.place_cursor(&entry);
                    return (Outcome::Changed(entry), effects);
                }
            }
            Action::Show(index) => effects = self.show(index, entry),
            Action::Next => return self.accept(entry),
            Action::Replay => {
                self.live.turns_shown = TURNS_BEFORE[self.index.saturating_sub(1)];
                self.live.cue = None;
                effects.push(Effect::after("guide", TURN_MS / 2, Action::Turn));
            }
            Action::Turn => effects = self.turn(entry.size()),
            Action::Select(sticker) => {
                if stickers(self.face(), entry.size()).contains(&sticker) {
                    self.live.cursor = sticker;
                }
            }
            Action::Fill(_) if self.source != Source::Taps => {}
            Action::Fill(colour) => {
                return (Outcome::Changed(self.fill(colour, entry)), effects);
            }
            Action::Open(photos) => self.live.photos = photos,
            Action::See(sample) if sample.colours.len() != entry.size().stickers_per_face() => {}
            Action::See(sample) => {
                self.live.seen = Some(sample);
                self.live.problem.take_if(|problem| *problem == Problem::NotAPhoto);
                if self.source == Source::Camera && self.is_steady(entry, now) {
                    return self.capture(entry, hues);
                }
            }
            Action::Lay(spot) => {
                if self.live.spot.as_ref().is_some_and(|old| *old != spot) {
                    self.live.problem.take_if(|problem| matches!(problem, Problem::Repeated(..)));
                }
                self.live.spot = Some(spot);
            }
            Action::Capture => return self.capture(entry, hues),
            Action::Fail(problem) => {
                self.live.problem = Some(problem);
                self.live.seen = None;
            }
        }
        (Outcome::Nothing, effects)
    }

    fn place_cursor(&mut self, entry: &Entry) {
        let face = stickers(self.face(), entry.size());
        let wanting =
            |s: &usize| entry.painting.colours[*s].is_none() || entry.doubtful.contains(s);
        self.live.cursor = face.clone().find(wanting).unwrap_or(face.start);
    }

    fn fill(&mut self, colour: Face, entry: &Entry) -> Entry {
        let (cursor, face) = (self.live.cursor, stickers(self.face(), entry.size()));
        let entry = entry.with_stickers([(cursor, Some(colour))]);
        let wanting =
            |s: &usize| entry.painting.colours[*s].is_none() || entry.doubtful.contains(s);
        self.live.cursor = (cursor..face.end).chain(face).find(wanting).unwrap_or(cursor);
        entry
    }

    fn show(&mut self, index: usize, entry: &Entry) -> Effects {
        let is_next = index == self.index + 1;
        self.live.turns_shown = TURNS_BEFORE[self.index];
        self.index = index.min(FACES.len() - 1);
        self.live.seen = None;
        self.live.steady = None;
        self.live.cue = None;
        self.place_cursor(entry);
        if !is_next {
            self.live.turns_shown = TURNS_BEFORE[self.index];
        }
        self.turn(entry.size())
    }

    /// Makes the next turn on the way to this face.
    fn turn(&mut self, size: Size) -> Effects {
        let live = &mut self.live;
        if live.turns_shown >= TURNS_BEFORE[self.index] {
            return Vec::new();
        }
        let (axis, quarters) = TURNS[live.turns_shown];
        live.turns_shown += 1;
        live.cues += 1;
        live.cue = Some((live.cues, Move::rotation(size, axis, quarters)));
        vec![Effect::after("guide", TURN_MS + 200, Action::Turn)]
    }

    fn is_steady(&mut self, entry: &Entry, now: u64) -> bool {
        let is_new_face = self.sight(entry) == Sight::Face;
        let Some(seen) = self.live.seen.as_ref().filter(|_| is_new_face) else {
            self.live.steady = None;
            return false;
        };
        self.live.steady.take_if(|(_, first)| !scan::look_alike(first, &seen.colours));
        let (since, _) = self.live.steady.get_or_insert_with(|| (now, seen.colours.clone()));
        now >= *since + STEADY_MS
    }

    /// Until the whole cube is decided, each sticker has the colour that it looks by itself.
    fn capture(&mut self, entry: &Entry, hues: [Hue; 6]) -> (Outcome, Effects) {
        let can_capture = self.can_capture(entry);
        let Some(Sample { colours, .. }) = self.live.seen.take_if(|_| can_capture) else {
            return (Outcome::Nothing, Vec::new());
        };
        let face = stickers(self.face(), entry.size());
        let glanced = colours.iter().map(|&rgb| Some(scan::glance(rgb, hues)));
        let mut entry = entry.with_stickers(face.clone().zip(glanced));
        entry.doubtful.extend(face);
        entry.measured.source = self.source;
        entry.measured.set(self.face(), Some(colours), entry.painting.size);
        self.live.spots[self.face() as usize] = self.live.spot.clone();
        self.live.problem = None;
        if self.source == Source::Photo && self.live.photos.len() > 1 {
            self.live.photos.remove(0);
        }
        let effects = match entry.measured.whole() {
            Some(measured) => self.decide(&measured),
            None => self.go_on(&entry).unwrap_or_default(),
        };
        (Outcome::Changed(entry), effects)
    }

    /// Whoever goes on from a face that is shown sticker by sticker has checked its doubts.
    fn accept(&mut self, entry: &Entry) -> (Outcome, Effects) {
        let mut entry = entry.clone();
        if self.source == Source::Taps {
            let face = stickers(self.face(), entry.size());
            entry.doubtful.retain(|sticker| !face.contains(sticker));
        }
        match self.go_on(&entry) {
            Some(effects) => (Outcome::Changed(entry), effects),
            None => (Outcome::Finished(entry), Vec::new()),
        }
    }

    /// `None` if nothing is left to do.
    fn go_on(&mut self, entry: &Entry) -> Option<Effects> {
        let unfinished = (0..FACES.len()).find(|&index| !Self::is_entered(index, entry));
        match Some(self.index + 1).filter(|&next| next < FACES.len()).or(unfinished) {
            Some(next) => Some(self.show(next, entry)),
            None => entry.measured.whole().map(|measured| self.decide(&measured)),
        }
    }

    fn decide(&mut self, measured: &Vec<Rgb>) -> Effects {
        self.live.is_deciding = true;
        vec![Effect::start_job::<ScanJob>(SCANNER, measured, Action::Decided)]
    }

    fn take_decision(&mut self, event: JobEvent<Reply>, entry: &Entry) -> (Outcome, Effects) {
        let outcome = match event {
            _ if !self.live.is_deciding => Outcome::Nothing,
            JobEvent::Reply(Ok(scan)) => Outcome::Scanned(scan),
            JobEvent::Reply(Err(error)) => {
                let (mut guide, entry) = Self::refusing(&error, entry);
                guide.live.photos = std::mem::take(&mut self.live.photos);
                *self = guide;
                Outcome::Changed(entry)
            }
            JobEvent::Failed | JobEvent::Done => {
                self.live.problem = Some(Problem::Undecided);
                Outcome::Nothing
            }
        };
        self.live.is_deciding = false;
        (outcome, vec![Effect::EndWorker(SCANNER.into())])
    }

    /// The guide at the first face that must be taken again, and `entry` without those faces.
    pub(super) fn refusing(error: &ScanError, entry: &Entry) -> (Self, Entry) {
        let (source, size) = (entry.measured.source, entry.size());
        let (entry, problem) = match *error {
            ScanError::Repeated(a, b) => {
                let turn = |face| FACES.iter().position(|&it| it == face);
                let (first, second) = if turn(a) < turn(b) { (a, b) } else { (b, a) };
                let mut entry = entry.with_stickers(stickers(second, size).map(|it| (it, None)));
                entry.measured.set(second, None, size);
                (entry, Problem::Repeated(first, second))
            }
            _ => (Entry { measured: Measured::default(), ..entry.clone() }, Problem::Indistinct),
        };
        let mut guide = Self::going_on(source, &entry);
        guide.live.problem = Some(problem);
        (guide, entry)
    }
}

pub fn stickers(face: Face, size: Size) -> Range<usize> {
    face as usize * size.stickers_per_face()..(face as usize + 1) * size.stickers_per_face()
}
