//! Getting the answer for a cube from the worker, and following it.

use serde::{Deserialize, Serialize};

use super::answer::Answer;
use super::bookmark::Bookmark;
use super::entry::Entry;
use super::lesson::Lesson;
use super::progress::{Progress, Way};
use super::wording::{self, Names};
use crate::app::model::{Effect, JobEvent};
use crate::app::timeline::{Autoplay, Control, FirstMove};
use crate::app::words::t;
use crate::cube::notation::{self, Notation};
use crate::cube::scan::{self, Hue, Rgb};
use crate::cube::solver::{check, checked};
use crate::cube::{Cube, Move, Size};
use crate::jobs::cube::scan::{Reply as ScanReply, ScanJob};
use crate::jobs::cube::solve::{Refusal, Reply, Request, SolveJob};
use crate::jobs::cube::teach::{self, TeachJob};

pub(super) const SOLVER: &str = "solver";

/// The milliseconds that autoplay gives each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pace(u32);

impl Default for Pace {
    fn default() -> Self {
        Self(3000)
    }
}

impl Pace {
    pub const SETTING: &str = "solve-pace";

    pub fn choices() -> [(Self, String); 5] {
        [(5000, "5"), (3000, "3"), (2000, "2"), (1000, "1"), (500, "½")]
            .map(|(milliseconds, seconds)| (Self(milliseconds), t!("solve-pace-choice", seconds)))
    }
}

pub enum Action {
    Control(Control),
    Solved(JobEvent<Reply>),
    Taught(JobEvent<teach::Reply>),
    Shuffled(JobEvent<Reply>),
    /// The colours of a scan whose guide was closed before they were worked out.
    Decided(JobEvent<ScanReply>),
}

pub struct Solver {
    /// The cube that the answer is for; `None` while a sticker is blank.
    pub(super) cube: Option<Cube>,
    pub way: Way,
    pub answer: Answer,
    pub step: usize,
    autoplay: Autoplay,
    /// The place to go to once the lesson has been worked out again.
    awaited: Option<Progress>,
    pub(super) bookmark: Option<Bookmark>,
}

impl Default for Solver {
    fn default() -> Self {
        Self {
            cube: None,
            way: Way::default(),
            answer: Answer::Unfinished,
            step: 0,
            // The turn on show is still to be made on the cube in hand.
            autoplay: Autoplay::new(FirstMove::AfterWait),
            awaited: None,
            bookmark: None,
        }
    }
}

/// Getting an answer.
impl Solver {
    fn reset(&mut self, entry: &Entry, way: Way) {
        let bookmark = self.bookmark.take();
        let cube = entry.painting.cube();
        *self = Self { cube, way, answer: Answer::STARTING, bookmark, ..Self::default() };
    }

    /// Finds the answer for `entry`, which is drawn in `hues`, and goes to `progress` in it.
    pub(super) fn ask(
        &mut self,
        entry: &Entry,
        hues: [Hue; 6],
        progress: Progress,
    ) -> Effect<Action> {
        self.reset(entry, progress.way);
        self.answer = match self.cube.clone().map(|cube| (check(&cube), cube)) {
            None => Answer::Unfinished,
            Some((Err(why), cube)) => Answer::Impossible(why, scan::repairs(&cube, hues)),
            Some((Ok(()), cube)) if cube.is_solved() => Answer::Found(Vec::new(), None),
            Some((Ok(()), cube)) => return self.solve(cube, progress),
        };
        Effect::stop_job(SOLVER)
    }

    fn solve(&mut self, cube: Cube, progress: Progress) -> Effect<Action> {
        if let Some(method) = self.way.method_for(cube.size()) {
            self.awaited = Some(progress);
            let request = teach::Request { cube, method, first: self.way.first };
            return Effect::start_job::<TeachJob>(SOLVER, &request, Action::Taught);
        }
        let Some(moves) = checked(&progress.solution, &cube) else {
            return Effect::start_job::<SolveJob>(SOLVER, &Request::Solve(cube), Action::Solved);
        };
        self.step = progress.step.min(moves.len());
        self.answer = Answer::Found(moves, None);
        Effect::stop_job(SOLVER)
    }

    /// Works out the colours of a whole scan, which has no answer until then.
    pub(super) fn decide(
        &mut self,
        entry: &Entry,
        measured: &Vec<Rgb>,
        way: Way,
    ) -> Effect<Action> {
        self.reset(entry, way);
        Effect::start_job::<ScanJob>(SOLVER, measured, Action::Decided)
    }

    pub(super) fn shuffle(&mut self, size: Size, seed: u64) -> Effect<Action> {
        self.awaited = Some(self.progress());
        self.answer = Answer::STARTING;
        self.step = 0;
        Effect::start_job::<SolveJob>(SOLVER, &Request::Scramble { size, seed }, Action::Shuffled)
    }

    pub(super) fn stop(&mut self) -> Effect<Action> {
        if self.answer == Answer::STARTING {
            self.answer = Answer::Stopped(None);
        }
        // A hard 3×3 is one long call into min2phase, which only ending the worker can stop.
        Effect::EndWorker(SOLVER.into())
    }

    pub(super) fn take_solution(&mut self, event: JobEvent<Reply>) {
        self.answer = match event {
            JobEvent::Done => return,
            JobEvent::Failed => Answer::Stopped(None),
            JobEvent::Reply(Reply::Progress { activity, percent }) => {
                Answer::Working { activity: Some(activity), percent }
            }
            JobEvent::Reply(Reply::Refused(why)) => Answer::Stopped(Some(why)),
            JobEvent::Reply(Reply::Sequence(text)) => {
                let moves = self.cube.as_ref().and_then(|cube| checked(&text, cube));
                moves.map_or(Answer::Stopped(Some(Refusal::Unverified)), |it| {
                    Answer::Found(it, None)
                })
            }
        };
    }

    pub(super) fn take_lesson(&mut self, event: JobEvent<teach::Reply>) {
        let (steps, cube) = match (event, self.cube.clone()) {
            (JobEvent::Reply(Ok(steps)), Some(cube)) => (steps, cube),
            (JobEvent::Reply(Err(why)), _) => return self.answer = Answer::Stopped(Some(why)),
            (JobEvent::Failed, _) => return self.answer = Answer::Stopped(None),
            _ => return,
        };
        let Some((moves, lesson)) = Lesson::checked(steps, &cube, self.way.first) else {
            return self.answer = Answer::Stopped(Some(Refusal::Unverified));
        };
        let awaited = self.awaited.take().unwrap_or_default();
        let followed = checked(&awaited.solution, &cube);
        self.step = followed.as_ref().map_or(0, |moves| awaited.step.min(moves.len()));
        // An earlier release may have taught other moves, and the cube in hand has had those.
        self.answer = match followed {
            Some(followed) if followed != moves => Answer::Found(followed, None),
            _ => Answer::Found(moves, Some(lesson)),
        };
    }
}

/// Following it.
impl Solver {
    pub fn solution(&self) -> &[Move] {
        if let Answer::Found(moves, _) = &self.answer { moves } else { &[] }
    }

    pub(super) fn has_moves(&self) -> bool {
        !self.solution().is_empty()
    }

    /// `moves` solve the cube too, and none has been made yet.
    pub(super) fn replace_solution(&mut self, moves: &[Move]) {
        if self.solution() != moves {
            self.answer = Answer::Found(moves.to_vec(), None);
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Answer::Found(_, lesson) = &self.answer { lesson.as_ref() } else { None }
    }

    /// The turn to make now.
    pub fn next(&self) -> Option<Move> {
        self.solution().get(self.step).copied()
    }

    /// The cube after the turns made so far.
    pub fn cube_in_hand(&self) -> Option<Cube> {
        self.cube_after(self.step)
    }

    pub fn cube_after(&self, turns: usize) -> Option<Cube> {
        Some(self.cube.clone()?.after(self.solution().get(..turns)?))
    }

    /// The solution, with a line and a comment for each step of a lesson.
    pub fn solution_text(&self, notation: Notation) -> String {
        let Some(lesson) = self.lesson() else { return notation::write(self.solution(), notation) };
        let lines = lesson.steps.iter().map(|step| {
            let moves = notation::write(&self.solution()[step.moves.clone()], notation);
            format!("{moves} // {}", step.title())
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    pub(super) fn progress(&self) -> Progress {
        let followed = if self.step > 0 { self.solution() } else { &[] };
        let solution = notation::write(followed, Notation::Standard);
        self.awaited.clone().unwrap_or(Progress { way: self.way, solution, step: self.step })
    }

    pub fn is_playing(&self) -> bool {
        self.autoplay.is_playing(self.step, self.solution().len())
    }

    pub(super) fn pause(&mut self) {
        self.autoplay.pause();
    }

    /// Says whether it went to a step, which may be the same one.
    pub(super) fn control(&mut self, control: Control) -> bool {
        let len = self.solution().len();
        let target = self.autoplay.control(control, self.step, len);
        let Some(step) = target.filter(|_| len > 0) else { return false };
        self.step = step;
        self.bookmark.take_if(|_| step == len);
        true
    }

    pub(super) fn announcement(&self, names: &Names) -> String {
        match self.next().zip(self.cube_in_hand()) {
            Some((turn, cube)) => {
                let words = wording::turn(turn, &cube, names);
                t!("solve-turn-announced", turn = turn.to_string(), words)
            }
            None => t!("solve-solved").into(),
        }
    }

    pub(super) fn wait_for_turn(&self, Pace(milliseconds): Pace) -> Option<Effect<Action>> {
        let tick = || Effect::after("autoplay", milliseconds, Action::Control(Control::Tick));
        self.is_playing().then(tick)
    }
}

/// Leaving it halfway. `entry` is the cube that it solves.
impl Solver {
    /// This solution's place, if it is begun and not finished.
    fn place_under_way(&self, entry: &Entry) -> Option<Bookmark> {
        let progress = self.progress();
        let is_under_way = progress.step > 0 && (self.awaited.is_some() || self.next().is_some());
        is_under_way.then(|| Bookmark { cube: entry.saved(), progress })
    }

    /// Sets the bookmark, or drops it, as `next` takes the place of the cube.
    pub(super) fn leave(&mut self, entry: &Entry, next: &Entry) {
        let is_worth_it = |mark: &Bookmark| !entry.is_example() || mark.leads_to(next);
        let mark = self.place_under_way(entry).filter(is_worth_it).or(self.bookmark.take());
        self.bookmark = mark.filter(|mark| mark.bears_on(next));
    }

    /// The cube in hand, if turns have changed it and it is not solved yet.
    pub(super) fn half_solved(&self, entry: &Entry) -> Option<Entry> {
        let in_hand = self.place_under_way(entry)?.in_hand()?;
        let is_unsolved = in_hand.painting.cube().is_some_and(|cube| !cube.is_solved());
        (is_unsolved && in_hand.painting != entry.painting).then_some(in_hand)
    }

    /// The bookmark's place if it is in this cube's solution by `way`, and otherwise the start.
    pub(super) fn progress_by(&self, way: Way, entry: &Entry) -> Progress {
        let is_of_this_cube =
            |mark: &&Bookmark| mark.cube.entry().is_some_and(|own| own.painting == entry.painting);
        let mark = self.bookmark.as_ref().filter(|mark| mark.progress.way == way);
        mark.filter(is_of_this_cube).map_or(Progress::none(way), |mark| mark.progress.clone())
    }

    /// The step that Return leads to, unless a solution is being followed already.
    pub fn bookmarked_step(&self) -> Option<usize> {
        let mark = self.bookmark.as_ref().filter(|_| self.progress().step == 0);
        mark.map(|mark| mark.progress.step)
    }

    /// Whether the solution on show is not begun, and starts where the bookmarked one was left.
    pub fn continues_bookmark(&self, entry: &Entry) -> bool {
        self.bookmarked_step().is_some()
            && self.bookmark.as_ref().is_some_and(|mark| mark.leads_to(entry))
    }
}
