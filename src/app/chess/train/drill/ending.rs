//! Playing an ending out. The worker judges each position and plays the other side, so the moves
//! on the board are all that a reload needs.

use super::explaining::Explanations;
use super::{Drill, DrillAction, Feedback, Step, Task, Tone};
use crate::app::chess::board::MoveInput;
use crate::app::chess::explanation::{Branch, Line};
use crate::app::chess::train::schedule::Grade;
use crate::app::chess::train::wording::written;
use crate::app::chess::train::{Action, Effects};
use crate::app::chess::wording::side_key;
use crate::app::model::{Effect, JobEvent};
use crate::app::words::{self, t};
use crate::chess::endings::named::Ending;
use crate::chess::endings::playout::{End, Goal, MOVES_TO_HOLD, Report};
use crate::chess::notation::San;
use crate::chess::training::{read_line, write_line};
use crate::chess::{Move, Position};
use crate::jobs::chess::endings::{PlayoutJob, PlayoutReply, PlayoutRequest};

pub(super) const SLOT: &str = "ending";

pub type EndingEvent = JobEvent<PlayoutReply>;

/// What the worker has been asked and has said.
#[derive(Default)]
pub struct Referee {
    /// The moves of the last question.
    asked: Option<Vec<Move>>,
    is_waiting: bool,
    pub has_failed: bool,
    /// How many percent of the tables are made, while that goes on.
    pub progress: Option<u32>,
    /// It stays until the next one comes, so that the words do not flicker.
    report: Report,
    /// The move for a hint, and the position that it is for.
    advice: Option<(Position, Move)>,
}

impl Referee {
    /// What was said of a later position says nothing of an earlier one, so it is asked afresh.
    pub(super) fn forget(&mut self) {
        *self = Self { advice: self.advice, ..Self::default() };
    }
}

impl Drill {
    pub fn ending(&self) -> Option<&'static Ending> {
        if let Task::Ending(ending) = self.task { Some(ending) } else { None }
    }

    pub fn is_doubtful(&self) -> bool {
        self.referee.report.is_doubtful && self.can_take_back()
    }

    /// Whether the solver has made a move in an ending that is still open.
    pub fn can_take_back(&self) -> bool {
        self.ending().is_some() && self.step != Step::Done && !self.moves.is_empty()
    }

    pub(super) fn advice(&self) -> Option<Move> {
        let (position, played) = self.referee.advice?;
        (self.positions.get(self.asked_at) == Some(&position)).then_some(played)
    }

    pub(super) fn play_in_ending(&mut self, played: Move) {
        self.push(played);
        self.step = Step::Judging;
        self.feedback = Feedback::None;
        self.has_hint = false;
    }

    /// Goes back to before the solver's last move.
    pub(super) fn take_back(&mut self) -> Effects {
        self.rewind(self.moves.len().saturating_sub(1) / 2 * 2)
    }

    /// Leaves so many moves. Unless the ending is over, that counts as help.
    pub(super) fn rewind(&mut self, plies: usize) -> Effects {
        self.grade(Grade::Hinted);
        self.asked_at = plies;
        self.step = Step::Refuted;
        self.has_hint = false;
        self.drawn.clear();
        self.return_to_question();
        Self::halt().into()
    }

    /// After a reload. The worker then says again how they have ended.
    pub(super) fn replay_ending(&mut self, line: &str) {
        read_line(self.position(), line).into_iter().for_each(|played| self.push(played));
        self.asked_at = self.moves.len() / 2 * 2;
        self.step = if self.asked_at < self.moves.len() { Step::Judging } else { Step::Asking };
    }

    /// Asks about the position on the board, unless that has been done.
    pub(super) fn follow_ending(&mut self) -> Option<Effect<Action>> {
        let ending = self.ending()?.id.into();
        if self.referee.asked.as_ref() == Some(&self.moves) {
            return None;
        }
        self.referee.asked = Some(self.moves.clone());
        self.referee.is_waiting = true;
        self.referee.has_failed = false;
        let request = PlayoutRequest { ending, moves: write_line(&self.positions[0], &self.moves) };
        let on_event = |event| Action::Drill(DrillAction::Refereed(event));
        Some(Effect::start_job::<PlayoutJob>(SLOT, &request, on_event))
    }

    pub(super) fn hear_referee(&mut self, event: EndingEvent) -> Effects {
        self.referee.progress = None;
        match event {
            JobEvent::Reply((percent, None)) => self.referee.progress = Some(percent),
            JobEvent::Reply((_, Some(report))) => return self.take_report(report),
            JobEvent::Done | JobEvent::Failed => self.referee.has_failed = self.referee.is_waiting,
        }
        Vec::new()
    }

    fn take_report(&mut self, report: Report) -> Effects {
        let line = read_line(self.position(), &report.line);
        self.referee.is_waiting = false;
        if report.end.is_some() {
            self.feedback = Feedback::None;
        }
        if report.is_spoilt {
            self.show_spoiling_move(&line, &report.better);
        } else if report.end.is_some() {
            self.grade(Grade::Right);
            self.step = Step::Done;
            self.input = MoveInput::default();
        } else if self.step == Step::Judging {
            self.coming.extend(line.first());
            self.asked_at = self.moves.len() + self.coming.len();
            self.step = Step::Asking;
        } else {
            self.referee.advice = line.first().map(|&played| (*self.position(), played));
        }
        self.referee.report = report;
        self.wait()
    }

    /// `answer` is the play that follows on the board.
    fn show_spoiling_move(&mut self, answer: &[Move], better: &str) {
        self.grade(Grade::Wrong);
        self.step = Step::Refuted;
        self.input = MoveInput::default();
        self.asked_at = self.moves.len().saturating_sub(1) / 2 * 2;
        let before = self.question();
        let better = read_line(&before, better);
        self.referee.advice = better.first().map(|&played| (before, played));
        let tried =
            Line::new(Branch::Tried, &[&self.moves[self.asked_at..], answer].concat(), None);
        let better = Line::new(Branch::Better, &better, None);
        self.explanations = Explanations::new(before, tried, better, self.position());
    }

    pub(super) fn ask_ending(&self, goal: Goal) -> String {
        let side = side_key(self.solver);
        match goal {
            Goal::Win => t!("endings-ask-win", side),
            Goal::Hold => t!("endings-ask-hold", side, count = MOVES_TO_HOLD),
        }
    }

    /// The verdict, and its reason.
    pub(super) fn ending_status(&self, goal: Goal) -> (Tone, String, Option<String>) {
        let Referee { report, has_failed, progress, .. } = &self.referee;
        let is_kept_waiting = progress.is_some() && (self.step == Step::Judging || self.has_hint);
        let by_goal = |win: &str, hold: &str| if goal == Goal::Win { win } else { hold }.to_owned();
        let plain = |verdict: String| (Tone::Plain, verdict, None);
        match (self.step, report.end) {
            _ if *has_failed => (Tone::Bad, t!("endings-failed").into(), None),
            (Step::Done, Some(End::Held)) if !report.is_exact => {
                (Tone::Good, end_in_words(End::Held), Some(t!("endings-engine-sees-no-win").into()))
            }
            (Step::Done, Some(end)) => (
                Tone::Good,
                by_goal(t!("endings-won"), t!("endings-held")),
                Some(end_in_words(end)),
            ),
            (Step::Refuted, Some(end)) => self.spoilt_status(goal, end),
            _ if is_kept_waiting => plain(t!("endings-working").into()),
            _ if let Some(hint) = self.worded_hint() => plain(hint),
            _ if self.moves.is_empty() || self.asked_at == 0 => plain(self.ask_ending(goal)),
            _ if report.is_doubtful => {
                plain(by_goal(t!("endings-doubt-win"), t!("endings-doubt-hold")))
            }
            _ => {
                let count = MOVES_TO_HOLD.saturating_sub(self.asked_at / 2).max(1);
                let task = match (goal, report.mate) {
                    (Goal::Hold, _) => t!("endings-hold-on", count),
                    (Goal::Win, Some(moves)) => t!("endings-mate-in", moves),
                    (Goal::Win, None) => t!("endings-play-on").into(),
                };
                if !report.is_exact {
                    return plain(task);
                }
                (
                    Tone::Plain,
                    by_goal(t!("endings-still-won"), t!("endings-still-drawn")),
                    Some(task),
                )
            }
        }
    }

    /// A move is blamed only if a better one is known. Otherwise the slip may have come earlier.
    fn spoilt_status(&self, goal: Goal, end: End) -> (Tone, String, Option<String>) {
        let name = |position: &Position, played: Option<Move>| {
            played.map(|played| written(San::new(position, played)))
        };
        let played =
            name(&self.question(), self.moves.get(self.asked_at).copied()).unwrap_or_default();
        let better = name(&self.question(), self.advice());
        let reply = read_line(self.position(), &self.referee.report.line).first().copied();
        let reply = name(self.position(), reply).filter(|_| self.position().turn() != self.solver);
        let verdict = match (goal, better.is_some()) {
            (Goal::Win, true) => t!("endings-spoils-win", played),
            (Goal::Hold, true) => t!("endings-spoils-draw", played),
            (Goal::Win, false) => t!("endings-win-gone", played),
            (Goal::Hold, false) => t!("endings-draw-gone", played),
        };
        let allowed = match (end, reply) {
            (End::Drawn, Some(reply)) => t!("endings-allows-draw", reply),
            (End::Lost, Some(reply)) => t!("endings-allows-loss", reply),
            _ => end_in_words(end),
        };
        let better = better.map(|better| match goal {
            Goal::Win => t!("endings-better-win", better),
            Goal::Hold => t!("endings-better-draw", better),
        });
        (Tone::Bad, verdict, Some(words::sentences([Some(allowed), better])))
    }
}

fn end_in_words(end: End) -> String {
    match end {
        End::Checkmate => t!("endings-end-checkmate"),
        End::Stalemate => t!("endings-end-stalemate"),
        End::NoMaterial => t!("endings-end-no-material"),
        End::FiftyMoves => t!("endings-end-fifty-moves"),
        End::Repetition => t!("endings-end-repetition"),
        End::BasicMate => t!("endings-end-basic-mate"),
        End::Level => t!("endings-end-level"),
        End::Held => return t!("endings-end-held", count = MOVES_TO_HOLD),
        End::Drawn => t!("endings-end-drawn"),
        End::TooSlow => t!("endings-end-too-slow"),
        End::Lost => t!("endings-end-lost"),
    }
    .into()
}
