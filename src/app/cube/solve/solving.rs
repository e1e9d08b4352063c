//! Getting a solution from the worker, and moving through it.

use serde::{Deserialize, Serialize};

use super::answer::{Progress, checked};
use super::lesson::Lesson;
use super::{Action, Answer, Brush, Change, Screen, Solve, wording};
use crate::app::cube::drawing::look::Look;
use crate::app::model::{Context, Effect, Effects, JobEvent};
use crate::cube::Face;
use crate::cube::notation::{self, Notation};
use crate::cube::scan::{self, Hue};
use crate::cube::solver::check;
use crate::jobs::cube::scan::ScanJob;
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
    pub const CHOICES: [(Self, &str); 5] = [
        (Self(5000), "5 s a turn"),
        (Self(3000), "3 s a turn"),
        (Self(2000), "2 s a turn"),
        (Self(1000), "1 s a turn"),
        (Self(500), "½ s a turn"),
    ];
}

impl Solve {
    pub(super) fn hues(&self, context: &Context) -> [Hue; 6] {
        self.entry.hues.unwrap_or_else(|| context.setting::<Look>(Look::SETTING).hues())
    }

    pub(super) fn progress(&self) -> Progress {
        let followed = if self.step > 0 { self.solution() } else { &[] };
        let solution = notation::write(followed, Notation::Standard);
        self.awaited.clone().unwrap_or(Progress { way: self.way, solution, step: self.step })
    }

    /// Finds the answer for the entered cube, and goes to `progress` in it.
    pub(super) fn ask(&mut self, progress: Progress, context: &Context) -> Effects<Self> {
        (self.way, self.step, self.is_playing) = (progress.way, 0, false);
        (self.answer, self.awaited) = (Answer::STARTING, None);
        let mut effect = Effect::stop_job(SOLVER);
        // The colours of a whole scan are only glances until they are decided, as the guide does.
        let is_guiding = matches!(self.screen, Screen::Guide(_));
        let undecided = self.entry.measured.whole().filter(|_| !is_guiding);
        match self.entry.painting.cube().map(|cube| (check(&cube), cube)) {
            _ if let Some(measured) = undecided => {
                effect = Effect::start_job::<ScanJob>(SOLVER, &measured, Action::Decided);
            }
            None => self.answer = Answer::Unfinished,
            Some((Err(fault), cube)) => {
                self.answer = Answer::Impossible(fault, scan::repairs(&cube, self.hues(context)));
            }
            Some((Ok(()), cube)) if cube.is_solved() => {
                self.answer = Answer::Found(Vec::new(), None)
            }
            Some((Ok(()), cube)) => {
                match (self.way.method_for(cube.size()), checked(&progress.solution, &cube)) {
                    (Some(method), _) => {
                        let request = teach::Request { cube, method, first: self.way.first };
                        effect = Effect::start_job::<TeachJob>(SOLVER, &request, Action::Taught);
                        self.awaited = Some(progress);
                    }
                    (None, Some(moves)) => {
                        self.step = progress.step.min(moves.len());
                        self.answer = Answer::Found(moves, None);
                    }
                    (None, None) => {
                        let request = Request::Solve(cube);
                        effect = Effect::start_job::<SolveJob>(SOLVER, &request, Action::Solved);
                    }
                }
            }
        }
        let is_faulty = matches!(self.answer, Answer::Unfinished | Answer::Impossible(..));
        if is_faulty || (!self.entry.doubtful.is_empty() && self.screen != Screen::Follow) {
            self.brush.get_or_insert(Brush::Colour(Face::U));
        }
        vec![effect]
    }

    pub(super) fn shuffle(&mut self, context: &Context) -> Effects<Self> {
        self.awaited = Some(self.progress());
        (self.answer, self.step) = (Answer::STARTING, 0);
        let request = Request::Scramble { size: self.entry.size(), seed: context.seed() };
        vec![Effect::start_job::<SolveJob>(SOLVER, &request, Action::Shuffled)]
    }

    pub(super) fn stop(&mut self, context: &Context) -> Effects<Self> {
        if !matches!(self.answer, Answer::Working { .. }) {
            return Vec::new();
        }
        // What needs no search, as when it was Random that was stopped, is shown again.
        self.ask(self.progress(), context);
        if self.answer == Answer::STARTING {
            self.answer = Answer::Stopped(None);
        }
        // A hard 3×3 is one long call into min2phase, which only ending the worker can stop.
        vec![Effect::EndWorker(SOLVER.into())]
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
                let moves = self.entry.painting.cube().and_then(|cube| checked(&text, &cube));
                moves.map_or(Answer::Stopped(Some(Refusal::Unverified)), |it| {
                    Answer::Found(it, None)
                })
            }
        };
    }

    pub(super) fn take_shuffle(
        &mut self,
        event: JobEvent<Reply>,
        context: &Context,
    ) -> Effects<Self> {
        if let JobEvent::Reply(Reply::Sequence(text)) = event {
            self.brush = None;
            return self.change(self.entry.with_text(text), Change::Afresh, context);
        }
        self.take_solution(event);
        Vec::new()
    }

    pub(super) fn take_lesson(&mut self, event: JobEvent<teach::Reply>) {
        let (steps, cube) = match (event, self.entry.painting.cube()) {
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

    pub(super) fn seek(&mut self, step: usize, context: &Context) -> Effects<Self> {
        if self.solution().is_empty() {
            return Vec::new();
        }
        (self.brush, self.step) = (None, step.min(self.solution().len()));
        if self.next().is_none() {
            self.bookmark = None;
        }
        let names = self.names(&context.setting(Look::SETTING));
        vec![Effect::Announce(match (self.next(), self.cube_in_hand()) {
            (Some(turn), Some(cube)) => format!("{turn}. {}.", wording::turn(turn, &cube, &names)),
            _ => "Solved".into(),
        })]
    }

    pub(super) fn wait_for_turn(&mut self, context: &Context) -> Effects<Self> {
        self.is_playing &= self.next().is_some();
        let Pace(milliseconds) = context.setting(Pace::SETTING);
        self.is_playing
            .then(|| Effect::after("autoplay", milliseconds, Action::Tick))
            .into_iter()
            .collect()
    }
}
