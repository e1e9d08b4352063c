//! Entering a cube one face at a time, by camera, from photos or by tapping.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Entry, Painting};
use crate::app::cube::drawing::picture::Picture;
use crate::app::model::{Effect, JobEvent};
use crate::cube::geometry::Axis;
use crate::cube::scan::{self, Hue, Rgb, Sample, Scan, ScanError};
use crate::cube::{Face, Move, Size};
use crate::jobs::cube::scan::ScanJob;

pub const FACES: [Face; 6] = [Face::F, Face::R, Face::B, Face::L, Face::U, Face::D];
/// The turns of the whole cube that bring each face to the front, upright as in the net.
const TURNS: [(Axis, i32); 6] =
    [(Axis::Y, 1), (Axis::Y, 1), (Axis::Y, 1), (Axis::Y, 1), (Axis::X, -1), (Axis::X, 2)];
const TURNS_BEFORE: [usize; 6] = [0, 1, 2, 3, 5, 6];
pub const TURN_MS: u32 = 900;
/// How long the camera must see the same face to take it.
const STEADY_MS: u64 = 1000;
const SCANNER: &str = "scanner";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Camera,
    Photo,
    #[default]
    Taps,
}

impl Source {
    /// Tapping is quicker with the centres given; a scan takes the cube however it is held.
    pub(super) fn blank(self, size: Size) -> Painting {
        if self == Self::Taps { Painting::blank(size) } else { Painting::empty(size) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoCamera,
    /// Browsers give no camera to a page that is served over plain HTTP.
    Insecure,
    Refused,
    Busy,
    NotAPhoto,
    Indistinct,
    Undecided,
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
    /// What is under the grid now.
    See(Sample),
    Capture,
    Fail(Fault),
    Decided(JobEvent<Result<Box<Scan>, ScanError>>),
}

pub(super) enum Outcome {
    Nothing,
    Changed(Entry),
    Finished,
    /// With the stickers that the user has corrected.
    Scanned(Box<Scan>, Vec<(usize, Hue)>),
}

/// What the grid is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    NoFace,
    Taken(Face),
    Face,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub source: Source,
    /// In [`FACES`].
    pub index: usize,
    /// One colour for each sticker of the faces that a scan has taken, in the order of facelets.
    measured: [Option<Vec<Rgb>>; 6],
    /// The stickers of those faces that have been tapped since, which overrules the scan.
    corrected: Vec<(usize, Hue)>,
    #[serde(skip)]
    pub live: Live,
}

/// What is not worth keeping over a reload.
#[derive(Clone, Debug, Default)]
pub struct Live {
    /// The sticker that a colour goes to.
    pub cursor: usize,
    pub seen: Option<Sample>,
    pub fault: Option<Fault>,
    pub is_deciding: bool,
    /// The turn that the model cube is making, under a number that is new each time.
    pub cue: Option<(usize, Move)>,
    cues: usize,
    turns_shown: usize,
    steady: Option<(u64, Vec<Rgb>)>,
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
        for colours in &mut self.measured {
            colours.take_if(|colours| colours.len() != entry.size().stickers_per_face());
        }
        self.live = Live { turns_shown: TURNS_BEFORE[self.index], ..Live::default() };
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

    pub fn sight(&self) -> Sight {
        let Some(seen) = self.live.seen.as_ref().filter(|seen| seen.is_like_a_face) else {
            return Sight::NoFace;
        };
        let is_seen = |face: &Face| {
            let taken = self.measured[*face as usize].as_ref().filter(|_| *face != self.face());
            taken.is_some_and(|taken| scan::look_alike(taken, &seen.colours))
        };
        FACES.into_iter().find(is_seen).map_or(Sight::Face, Sight::Taken)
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
                (self.source, self.live.fault, self.live.seen) = (source, None, None);
                if entry.painting.is_blank() {
                    let entry = Entry { painting: source.blank(entry.size()), ..entry.clone() };
                    self.place_cursor(&entry);
                    return (Outcome::Changed(entry), effects);
                }
            }
            Action::Show(index) => effects = self.show(index, entry),
            Action::Next => return self.go_on(entry),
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
                return (Outcome::Changed(self.fill(colour, entry, hues)), effects);
            }
            Action::See(sample) if sample.colours.len() != entry.size().stickers_per_face() => {}
            Action::See(sample) => {
                self.live.seen = Some(sample);
                self.live.fault.take_if(|fault| *fault == Fault::NotAPhoto);
                if self.source == Source::Camera && self.is_steady(now) {
                    return self.capture(entry, hues);
                }
            }
            Action::Capture => return self.capture(entry, hues),
            Action::Fail(fault) => (self.live.fault, self.live.seen) = (Some(fault), None),
        }
        (Outcome::Nothing, effects)
    }

    fn place_cursor(&mut self, entry: &Entry) {
        let face = stickers(self.face(), entry.size());
        let wanting =
            |s: &usize| entry.painting.colours[*s].is_none() || entry.doubtful.contains(s);
        self.live.cursor = face.clone().find(wanting).unwrap_or(face.start);
    }

    fn fill(&mut self, colour: Face, entry: &Entry, hues: [Hue; 6]) -> Entry {
        let (cursor, face) = (self.live.cursor, stickers(self.face(), entry.size()));
        let entry = entry.with_stickers([(cursor, Some(colour))]);
        if self.measured[self.face() as usize].is_some() {
            self.corrected.push((cursor, hues[colour as usize]));
        }
        let wanting =
            |s: &usize| entry.painting.colours[*s].is_none() || entry.doubtful.contains(s);
        self.live.cursor = (cursor..face.end).chain(face).find(wanting).unwrap_or(cursor);
        entry
    }

    fn show(&mut self, index: usize, entry: &Entry) -> Effects {
        let is_next = index == self.index + 1;
        self.live.turns_shown = TURNS_BEFORE[self.index];
        self.index = index.min(FACES.len() - 1);
        (self.live.seen, self.live.steady, self.live.cue) = (None, None, None);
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
        (live.turns_shown, live.cues) = (live.turns_shown + 1, live.cues + 1);
        live.cue = Some((live.cues, Move::rotation(size, axis, quarters)));
        vec![Effect::after("guide", TURN_MS + 200, Action::Turn)]
    }

    fn is_steady(&mut self, now: u64) -> bool {
        let is_new_face = self.sight() == Sight::Face;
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
        let Some(Sample { colours, .. }) = self.live.seen.take() else {
            return (Outcome::Nothing, Vec::new());
        };
        let face = stickers(self.face(), entry.size());
        let glanced = colours.iter().map(|&rgb| Some(scan::glance(rgb, hues)));
        let mut entry = entry.with_stickers(face.clone().zip(glanced));
        self.corrected.retain(|(sticker, _)| !face.contains(sticker));
        entry.doubtful.extend(face);
        self.measured[self.face() as usize] = Some(colours);
        self.live.fault = None;
        let is_whole = self.measured.iter().all(Option::is_some);
        let effects = if is_whole { self.decide() } else { self.go_on(&entry).1 };
        (Outcome::Changed(entry), effects)
    }

    fn go_on(&mut self, entry: &Entry) -> (Outcome, Effects) {
        let unfinished = (0..FACES.len()).find(|&index| !Self::is_entered(index, entry));
        match Some(self.index + 1).filter(|&next| next < FACES.len()).or(unfinished) {
            Some(next) => (Outcome::Nothing, self.show(next, entry)),
            None if self.measured.iter().all(Option::is_some) => (Outcome::Nothing, self.decide()),
            None => (Outcome::Finished, Vec::new()),
        }
    }

    fn decide(&mut self) -> Effects {
        self.live.is_deciding = true;
        let all: Vec<Rgb> = self.measured.iter().flatten().flatten().copied().collect();
        vec![Effect::start_job::<ScanJob>(SCANNER, &all, Action::Decided)]
    }

    fn take_decision(
        &mut self,
        event: JobEvent<Result<Box<Scan>, ScanError>>,
        entry: &Entry,
    ) -> (Outcome, Effects) {
        let outcome = match event {
            _ if !self.live.is_deciding => Outcome::Nothing,
            JobEvent::Reply(Ok(scan)) => Outcome::Scanned(scan, self.corrected.clone()),
            JobEvent::Reply(Err(_)) => {
                *self = Self::new(self.source, entry);
                self.live.fault = Some(Fault::Indistinct);
                Outcome::Nothing
            }
            JobEvent::Failed | JobEvent::Done => {
                self.live.fault = Some(Fault::Undecided);
                Outcome::Nothing
            }
        };
        self.live.is_deciding = false;
        (outcome, vec![Effect::EndWorker(SCANNER.into())])
    }
}

pub fn stickers(face: Face, size: Size) -> Range<usize> {
    face as usize * size.stickers_per_face()..(face as usize + 1) * size.stickers_per_face()
}
