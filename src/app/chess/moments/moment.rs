//! One key moment: its question, the tries at it, and the lines that show why.

use crate::app::chess::board::{Access, Gesture, Intent, Marks, MoveInput, MoveRefusal};
use crate::app::chess::explanation::{Branch, Explanation, Line, arrow};
use crate::app::model::{Effect, JobEvent};
use crate::chess::explain::reason::{Cause, Reason};
use crate::chess::game::{Brush, Shape};
use crate::chess::training::review::judging::{Attempt, Judgement, Outcome};
use crate::chess::training::review::{Finding, Verdict};
use crate::chess::{Move, Position, Square};
use crate::jobs::chess::training::JudgeJob;

const SLOT: &str = "moment";

type Effects = Vec<Effect<MomentAction>>;

#[derive(Clone, Debug)]
pub enum MomentAction {
    Gesture(Gesture),
    /// Selects a piece, to show where it can go.
    Select(Square),
    Play(Move),
    Hint,
    Reveal,
    TryAgain,
    /// Shows the position after so many plies of a line.
    Show(Branch, usize),
    /// Goes on or back in the line on show.
    Shift(isize),
    Judged(JobEvent<Judgement>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Asking,
    Judging,
    Wrong,
    Done,
}

/// What has happened last.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Event {
    Asked,
    Hinted,
    Refused(MoveRefusal),
    NoVerdict,
    Tried(Move),
    Judged(Judged),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Judged {
    pub played: Move,
    pub outcome: Outcome,
    pub is_as_in_game: bool,
    pub is_revealed: bool,
    pub reason: Option<Reason>,
    /// The kind of thing that a wrong try misses. Its sentence would give the answer away.
    pub missed: Option<Cause>,
}

pub struct Moment {
    pub finding: Finding,
    /// Of the game's move, with the line of the last try added.
    pub explanation: Explanation,
    pub(super) event: Event,
    /// The line on the board, and how many of its plies.
    pub shown: Option<(Branch, usize)>,
    input: MoveInput,
    has_hint: bool,
    has_missed: bool,
}

impl Moment {
    pub(super) fn new(finding: Finding) -> Option<Self> {
        let (explanation, input) = (Explanation::of(&finding)?, MoveInput::default());
        let (event, shown) = (Event::Asked, None);
        Some(Self { finding, explanation, event, shown, input, has_hint: false, has_missed: false })
    }

    pub fn stop_judging<A: 'static>() -> Effect<A> {
        Effect::stop_job(SLOT)
    }

    pub fn step(&self) -> Step {
        match &self.event {
            Event::Tried(_) => Step::Judging,
            Event::Judged(judged) if judged.outcome.is_right() => Step::Done,
            Event::Judged(_) => Step::Wrong,
            _ => Step::Asking,
        }
    }

    pub(super) fn is_found(&self) -> bool {
        self.step() == Step::Done && !self.has_missed && !self.has_hint
    }

    pub(super) fn best(&self) -> Move {
        self.explanation.better().unwrap_or(self.explanation.played())
    }

    /// The moves from the question to the position on the board.
    pub fn moves(&self) -> &[Move] {
        let line = self.shown.and_then(|(branch, plies)| {
            self.explanation.line(branch).and_then(|line| line.moves.get(..plies))
        });
        match &self.event {
            Event::Tried(played) => std::slice::from_ref(played),
            _ => line.unwrap_or_default(),
        }
    }

    pub fn position(&self) -> Position {
        self.moves().iter().fold(self.explanation.before, |position, &it| position.after(it))
    }

    pub fn marks(&self) -> Marks {
        let last = self.moves().last().copied().or_else(|| Some(self.finding.previous()?.1));
        self.input.marks(&self.position(), Access::Move, last)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        if let Some((branch, plies)) = self.shown {
            return self.explanation.shapes(branch, plies);
        }
        let mut shapes = Vec::new();
        if self.step() == Step::Asking && self.finding.verdict != Verdict::OnlyMove {
            shapes.push(arrow(Brush::Red, self.explanation.played()));
        }
        if self.step() == Step::Asking && self.has_hint {
            let from = self.best().from();
            shapes.push(Shape { brush: Brush::Green, from, to: from });
        }
        shapes
    }

    pub(super) fn update(&mut self, action: MomentAction) -> Effects {
        use MomentAction::*;
        match (action, self.step()) {
            (Gesture(gesture), Step::Asking) => return self.take_gesture(gesture),
            (Select(square), Step::Asking | Step::Wrong) => {
                self.ask();
                self.input = MoveInput::holding(square);
            }
            (Play(played), Step::Asking | Step::Wrong) => return self.attempt(played),
            (Hint, Step::Asking | Step::Wrong) => {
                self.ask();
                self.event = Event::Hinted;
                self.has_hint = true;
            }
            (Reveal, Step::Asking | Step::Wrong) => {
                self.has_missed = true;
                self.attempt(self.best());
                if let Event::Judged(judged) = &mut self.event {
                    judged.is_revealed = true;
                }
            }
            (TryAgain | Gesture(self::Gesture::Tap(_) | self::Gesture::Drop(..)), Step::Wrong) => {
                self.ask();
            }
            (Show(branch, plies), Step::Wrong | Step::Done) => self.show(branch, plies),
            (Shift(shift), _) => {
                if let Some((branch, plies)) = self.shown {
                    self.show(branch, plies.saturating_add_signed(shift));
                }
            }
            (Judged(event), Step::Judging) => {
                let attempt = match event {
                    JobEvent::Reply(judgement) => self.finding.judge(judgement),
                    JobEvent::Done | JobEvent::Failed => None,
                };
                self.take_attempt(attempt);
            }
            _ => {}
        }
        Vec::new()
    }

    fn ask(&mut self) {
        self.explanation.lines.retain(|line| line.branch != Branch::Tried);
        self.event = Event::Asked;
        self.shown = None;
        self.input = MoveInput::default();
    }

    fn show(&mut self, branch: Branch, plies: usize) {
        if let Some(line) = self.explanation.line(branch) {
            self.shown = Some((branch, plies.min(line.moves.len())));
        }
    }

    fn take_gesture(&mut self, gesture: Gesture) -> Effects {
        match self.input.apply(gesture, &self.explanation.before, Access::Move) {
            Some(Intent::Play(played)) => return self.attempt(played),
            Some(Intent::Explain(refusal)) => self.event = Event::Refused(refusal),
            _ if matches!(self.event, Event::Refused(_)) => self.event = Event::Asked,
            _ => {}
        }
        Vec::new()
    }

    fn attempt(&mut self, played: Move) -> Effects {
        self.ask();
        let at_once = self.finding.judge_at_once(played);
        if let (None, Some(answer)) = (&at_once, self.finding.answer(played)) {
            self.event = Event::Tried(played);
            return vec![Effect::start_job::<JudgeJob>(SLOT, &answer, MomentAction::Judged)];
        }
        self.take_attempt(at_once);
        Vec::new()
    }

    fn take_attempt(&mut self, attempt: Option<Attempt>) {
        let Some(attempt) = attempt else { return self.event = Event::NoVerdict };
        let (played, outcome) = (attempt.played[0], attempt.outcome);
        let mut reason = attempt.reason();
        let missed = reason.take_if(|it| it.is_missed && !outcome.is_right()).map(|it| it.cause);
        let branch = match self.finding.verdict {
            _ if played != self.best() => Branch::Tried,
            Verdict::OnlyMove => Branch::Played,
            _ => Branch::Better,
        };
        if let Some(line) = Line::new(branch, &attempt.played, reason.clone()) {
            self.explanation.put(line);
        }
        self.show(branch, 1);
        self.has_missed |= !outcome.is_right();
        let (is_as_in_game, is_revealed) = (attempt.is_as_in_game, false);
        self.event =
            Event::Judged(Judged { played, outcome, is_as_in_game, is_revealed, reason, missed });
    }
}
