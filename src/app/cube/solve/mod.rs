//! The Solve page: a cube that is painted or pasted, and its solution.

mod painting;
mod reading;
#[cfg(test)]
mod tests;
pub mod wording;

use serde::{Deserialize, Serialize};

use crate::app::cube::drawing::picture::Picture;
use crate::app::route::{Page, Route};
use crate::cube::geometry::Axis;
use crate::cube::notation::{self, Notation};
use crate::cube::solver::{Activity, Impossible, check};
use crate::cube::{Cube, Face, Move, Size, invert};
use crate::jobs::cube::solve::{Refusal, Reply, Request};
pub use painting::Painting;
use reading::Reading;
pub use reading::sentence;

const EXAMPLE: &str = "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D";
const UNDO_STEPS: usize = 500;

/// What the user has entered: one step of undo.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub painting: Painting,
    pub text: String,
    /// What the text was taken for, or why it could not be read.
    pub reading: Option<Result<String, String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// Some stickers are blank.
    Unfinished,
    Impossible(Impossible),
    Working {
        request: Request,
        /// `None` until the worker has started.
        activity: Option<Activity>,
        percent: u8,
    },
    /// Stopped by the user, or with the reason why it failed.
    Stopped(Option<Refusal>),
    Found(Vec<Move>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Colour(Face),
    Eraser,
}

pub enum Action {
    Pick(Brush),
    Paint {
        sticker: usize,
        starts_stroke: bool,
    },
    Type(String),
    Resize(Size),
    Clear,
    Shuffle {
        seed: u64,
    },
    Undo,
    Redo,
    Solve,
    Stop,
    /// A reply from the worker, and the request that it answers.
    Hear(Request, Reply),
    Seek(usize),
}

/// Edits that run on, and are undone together.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Run {
    Stroke,
    Typing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolveState {
    pub entry: Entry,
    pub answer: Answer,
    /// `None` while the solution is being followed.
    pub brush: Option<Brush>,
    pub step: usize,
    undone: Vec<Entry>,
    done: Vec<Entry>,
    run: Option<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// With `-` for a blank sticker.
    facelets: String,
    text: String,
    /// Kept only once it is being followed, so that `step` keeps its meaning.
    solution: String,
    step: usize,
}

impl Entry {
    fn painted(painting: Painting) -> Self {
        Self { painting, text: String::new(), reading: None }
    }

    /// Where `text` cannot be read, `otherwise` stays on show.
    fn typed(text: String, reading: Result<Reading, String>, otherwise: Painting) -> Self {
        match reading {
            _ if text.trim().is_empty() => Self { text, ..Self::painted(otherwise) },
            Ok(Reading { painting, note }) => Self { painting, text, reading: Some(Ok(note)) },
            Err(error) => Self { painting: otherwise, text, reading: Some(Err(error)) },
        }
    }

    fn read(text: String, otherwise: Painting) -> Self {
        let reading = reading::read(&text, otherwise.size);
        Self::typed(text, reading, otherwise)
    }
}

impl Answer {
    fn to(painting: &Painting) -> Self {
        let Some(cube) = painting.cube() else { return Self::Unfinished };
        match check(&cube) {
            Err(fault) => Self::Impossible(fault),
            Ok(()) if cube.is_solved() => Self::Found(Vec::new()),
            Ok(()) => Self::asking(Request::Solve(cube)),
        }
    }

    fn asking(request: Request) -> Self {
        Self::Working { request, activity: None, percent: 0 }
    }

    /// `None` unless `text` solves the painted cube.
    fn checked(text: &str, painting: &Painting) -> Option<Self> {
        let sequence = notation::parse(text, painting.size).ok()?;
        let solves = painting.cube()?.after(sequence.moves()).is_solved();
        solves.then(|| Self::Found(sequence.moves().to_vec()))
    }
}

impl SolveState {
    fn new(entry: Entry) -> Self {
        let answer = Answer::to(&entry.painting);
        let needs_paint = matches!(answer, Answer::Unfinished | Answer::Impossible(_));
        let brush = needs_paint.then_some(Brush::Colour(Face::U));
        Self { entry, answer, brush, step: 0, undone: Vec::new(), done: Vec::new(), run: None }
    }

    pub fn from_link(link: &Route) -> Self {
        let blank = Painting::blank(Size::THREE);
        Self::new(match link.get("facelets") {
            Some(text) => Entry::typed(text.into(), reading::read_facelets(text), blank),
            None => Entry::read(EXAMPLE.into(), blank),
        })
    }

    pub fn restore(saved: Saved) -> Option<Self> {
        let painting = Painting::read(&saved.facelets).ok()?;
        let mut state =
            Self::new(Entry { painting: painting.clone(), ..Entry::read(saved.text, painting) });
        if let Some(answer) = Answer::checked(&saved.solution, &state.entry.painting) {
            state.answer = answer;
            state.step = saved.step.min(state.solution().len());
        }
        Some(state)
    }

    pub fn saved(&self) -> Saved {
        let followed = if self.step > 0 { self.solution() } else { &[] };
        Saved {
            facelets: self.entry.painting.facelets(),
            text: self.entry.text.clone(),
            solution: notation::write(followed, Notation::Standard),
            step: self.step,
        }
    }

    pub fn apply(&mut self, action: Action) {
        let size = self.entry.painting.size;
        match action {
            Action::Pick(brush) => (self.brush, self.step) = (Some(brush), 0),
            Action::Paint { sticker, starts_stroke } => self.paint(sticker, starts_stroke),
            Action::Type(text) => {
                self.edit(Entry::read(text, self.entry.painting.clone()), Some(Run::Typing));
            }
            Action::Resize(new) if new == size => {}
            Action::Resize(new) => {
                // A scramble is made again on the new cube; facelets and links are of one size.
                let (blank, text) = (Painting::blank(new), self.entry.text.clone());
                let again = Entry::read(text, blank.clone());
                self.edit(
                    if again.painting.size == new { again } else { Entry::painted(blank) },
                    None,
                );
            }
            Action::Clear => self.edit(Entry::painted(Painting::blank(size)), None),
            Action::Shuffle { seed } => {
                self.set_answer(Answer::asking(Request::Scramble { size, seed }))
            }
            Action::Undo => {
                if let Some(earlier) = self.done.pop() {
                    let later = self.show(earlier);
                    self.undone.push(later);
                }
            }
            Action::Redo => {
                if let Some(later) = self.undone.pop() {
                    let earlier = self.show(later);
                    self.done.push(earlier);
                }
            }
            Action::Solve => self.set_answer(Answer::to(&self.entry.painting)),
            Action::Stop if self.request().is_none() => {}
            Action::Stop => self.set_answer(match Answer::to(&self.entry.painting) {
                Answer::Working { .. } => Answer::Stopped(None),
                known => known,
            }),
            Action::Hear(request, reply) if self.request() == Some(&request) => {
                self.hear(request, reply)
            }
            Action::Hear(..) => {}
            Action::Seek(_) if self.solution().is_empty() => {}
            Action::Seek(step) => (self.brush, self.step) = (None, step.min(self.solution().len())),
        }
    }

    fn paint(&mut self, sticker: usize, starts_stroke: bool) {
        let mut painting = self.entry.painting.clone();
        let (Some(brush), Some(colour)) = (self.brush, painting.colours.get_mut(sticker)) else {
            return;
        };
        *colour = if let Brush::Colour(face) = brush { Some(face) } else { None };
        self.run.take_if(|_| starts_stroke);
        if painting != self.entry.painting {
            self.edit(Entry::painted(painting), Some(Run::Stroke));
        }
    }

    fn hear(&mut self, request: Request, reply: Reply) {
        let painting = &self.entry.painting;
        self.answer = match (reply, request) {
            (Reply::Progress { activity, percent }, request) => {
                Answer::Working { request, activity: Some(activity), percent }
            }
            (Reply::Refused(why), _) => Answer::Stopped(Some(why)),
            (Reply::Sequence(text), Request::Solve(_)) => Answer::checked(&text, painting)
                .unwrap_or(Answer::Stopped(Some(Refusal::Unverified))),
            (Reply::Sequence(text), Request::Scramble { .. }) => {
                self.edit(Entry::read(text, painting.clone()), None);
                Answer::to(&self.entry.painting)
            }
        };
    }

    fn edit(&mut self, entry: Entry, run: Option<Run>) {
        let runs_on = run.is_some() && run == self.run;
        let earlier = self.show(entry);
        if !runs_on && earlier != self.entry {
            self.done.push(earlier);
            self.done.drain(..self.done.len().saturating_sub(UNDO_STEPS));
        }
        self.undone.clear();
        self.run = run;
    }

    /// Returns the entry that was on show.
    fn show(&mut self, entry: Entry) -> Entry {
        if entry.painting != self.entry.painting {
            self.set_answer(Answer::to(&entry.painting));
        }
        self.run = None;
        std::mem::replace(&mut self.entry, entry)
    }

    fn set_answer(&mut self, answer: Answer) {
        if matches!(answer, Answer::Unfinished | Answer::Impossible(_)) {
            self.brush.get_or_insert(Brush::Colour(Face::U));
        }
        (self.answer, self.step) = (answer, 0);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// What the worker should be doing.
    pub fn request(&self) -> Option<&Request> {
        if let Answer::Working { request, .. } = &self.answer { Some(request) } else { None }
    }

    pub fn solution(&self) -> &[Move] {
        if let Answer::Found(moves) = &self.answer { moves } else { &[] }
    }

    /// Only stickers at fault are marked.
    pub fn picture(&self) -> Picture {
        let Painting { size, colours } = &self.entry.painting;
        let mut picture = Picture::painted(*size, colours.clone());
        match (&self.answer, self.entry.painting.cube()) {
            (Answer::Impossible(fault), _) => {
                fault.stickers().iter().for_each(|&sticker| picture.marked[sticker] = true);
            }
            (_, Some(cube)) if self.brush.is_none() => {
                picture = Picture::of(&cube.after(&self.solution()[..self.step])).unmarked();
            }
            _ => {}
        }
        picture
    }

    pub fn route(&self) -> Route {
        Route::to(Page::Solve).with("facelets", &self.entry.painting.facelets())
    }

    /// Replay starts from moves, so the setup is the solution backwards, after the rotation that
    /// gives each face the colour it ends with.
    pub fn replay_route(&self) -> Route {
        let (size, solution) = (self.entry.painting.size, self.solution());
        let end = self.entry.painting.cube().map(|cube| cube.after(solution));
        let rotations = (0..64).map(|amounts: i32| {
            let turns =
                Axis::ALL.map(|axis| Move::rotation(size, axis, amounts >> (2 * axis as u8)));
            turns.into_iter().filter(|turn| turn.quarters() > 0).collect::<Vec<_>>()
        });
        let mut fitting = rotations.filter(|turns| Some(Cube::solved(size).after(turns)) == end);
        let mut setup = fitting.next().unwrap_or_default();
        setup.extend(invert(solution));
        let write = |moves| notation::write(moves, Notation::Standard);
        Route::replay(size, &write(&setup), &write(solution)).with("step", &0)
    }
}

impl Saved {
    pub fn title(&self) -> String {
        let size = Painting::read(&self.facelets).map_or(Size::THREE, |painting| painting.size);
        format!("A {size} to solve")
    }
}
