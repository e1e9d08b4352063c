//! One task on the board: asking for a move, judging it, and playing the other side.

mod answering;
mod harm;
mod wording;

use std::collections::VecDeque;

pub use self::wording::{Tone, title};
use super::cards::{Graded, Mistake, Subject};
use super::repertoires::Course;
use super::schedule::Grade;
use super::{Action, Effects};
use crate::app::chess::board::{Access, Gesture, Intent, Marks, MoveInput, MoveRefusal};
use crate::app::chess::sounds::{MUTED_SETTING, Sound};
use crate::app::chess::typing::Typist;
use crate::app::model::{Context, Effect, JobEvent};
use crate::chess::game::{Brush, Shape};
use crate::chess::notation::{MoveError, San};
use crate::chess::training::punishment::Harm;
use crate::chess::training::puzzle::{Puzzle, Solution};
use crate::chess::training::read_line;
use crate::chess::training::review::judging::Judgement;
use crate::chess::{Color, Move, Position, Square};

const SLOT: &str = "drill";
/// Before the reply to a right move, and between the moves of a line that is being shown.
const REPLY_MS: u32 = 400;
const SHOWING_MS: u32 = 750;

pub enum Task {
    Mistake(Mistake),
    Puzzle(Puzzle, Box<Solution>),
    Lines(Course),
}

impl Task {
    pub fn of(subject: &Subject) -> Option<Self> {
        match subject {
            Subject::Mistake(mistake) => Some(Self::Mistake(mistake.clone())),
            Subject::Puzzle(puzzle) => {
                Some(Self::Puzzle(puzzle.clone(), puzzle.solution()?.into()))
            }
            Subject::Position => None,
        }
    }

    pub fn cards(&self) -> usize {
        if let Self::Lines(course) = self { course.cards_left() } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Asking,
    /// The engine is looking at the answer.
    Judging,
    /// A wrong answer and its punishment are on the board.
    Refuted,
    Done,
}

#[derive(Clone, Debug, PartialEq)]
enum Feedback {
    None,
    Right(San),
    AsGood {
        played: San,
        best: San,
    },
    Shown(San),
    Wrong(San, Option<Harm>),
    StillWinning(San),
    AsInTheGame(San, Option<Harm>),
    NotInRepertoire(San),
    Refused(MoveRefusal),
    /// With a remark on how it was read.
    Mistyped(MoveError, &'static str),
    NoVerdict,
}

#[derive(Clone, Debug)]
pub enum DrillAction {
    Gesture(Gesture),
    Type(String),
    Hint,
    Reveal,
    TryAgain,
    Flip,
    PlayComing,
    Judged(JobEvent<Judgement>),
}

pub struct Drill {
    pub task: Task,
    pub solver: Color,
    pub flipped: bool,
    /// What comes once `coming` has been played.
    pub step: Step,
    /// The first position, and that after each of `moves`.
    positions: Vec<Position>,
    moves: Vec<Move>,
    coming: VecDeque<Move>,
    /// How many moves come before the question.
    asked_at: usize,
    input: MoveInput,
    drawn: Vec<Shape>,
    has_hint: bool,
    /// What the card in hand has been given, if it was missed. A card is graded once.
    miss: Option<Grade>,
    grades: Vec<Graded>,
    feedback: Feedback,
    /// The repertoire's comments on the last two moves, each with its move.
    pub comments: Vec<(String, String)>,
}

impl Drill {
    /// `None` if nothing is left of the task.
    pub fn begin(mut task: Task, context: &Context) -> Option<(Self, Effects)> {
        let (start, given, lead, solver) = match &mut task {
            Task::Mistake(Mistake { exercise, .. }) => {
                let start = Position::from_fen(&exercise.fen).ok()?;
                let has_moves = |line: &&String| !read_line(&start, line).is_empty();
                [&exercise.best, &exercise.played].iter().all(has_moves).then_some(())?;
                (start, Vec::new(), None, start.turn())
            }
            Task::Puzzle(_, solution) => {
                let (before, lead) = solution.lead.unzip();
                (before.unwrap_or(solution.start), Vec::new(), lead, solution.start.turn())
            }
            Task::Lines(course) => {
                let (start, given) = course.next_line(context)?;
                (start, given, None, course.color)
            }
        };
        let mut drill = Self {
            task,
            solver,
            flipped: solver == Color::Black,
            step: Step::Asking,
            positions: vec![start],
            moves: Vec::new(),
            coming: lead.into_iter().collect(),
            asked_at: 0,
            input: MoveInput::default(),
            drawn: Vec::new(),
            has_hint: false,
            miss: None,
            grades: Vec::new(),
            feedback: Feedback::None,
            comments: Vec::new(),
        };
        given.into_iter().for_each(|played| drill.push(played));
        if drill.position().turn() != solver {
            drill.go_on_in_line(context);
        }
        drill.asked_at = drill.moves.len() + drill.coming.len();
        let effects = drill.wait().into_iter().chain([Effect::Announce(drill.prompt())]).collect();
        Some((drill, effects))
    }

    pub fn halt() -> [Effect<Action>; 2] {
        [Effect::stop_timer(SLOT), Effect::stop_job(SLOT)]
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    pub fn is_asking(&self) -> bool {
        self.step == Step::Asking && self.coming.is_empty()
    }

    pub fn can_hint(&self) -> bool {
        !self.has_hint && self.step == Step::Asking
    }

    pub fn was_missed(&self) -> bool {
        self.miss.is_some()
    }

    pub fn cards_left(&self) -> usize {
        match &self.task {
            Task::Lines(course) => course.cards_left(),
            _ => usize::from(self.step != Step::Done || self.was_missed()),
        }
    }

    pub fn take_grades(&mut self) -> Vec<Graded> {
        std::mem::take(&mut self.grades)
    }

    /// A quick player need not wait for the reply.
    fn access(&self) -> Access {
        match self.step {
            Step::Asking if self.coming.is_empty() => Access::Move,
            Step::Asking => Access::Premove,
            _ => Access::Closed,
        }
    }

    pub fn marks(&self) -> Marks {
        self.input.marks(self.position(), self.access(), self.moves.last().copied())
    }

    /// The move that was played in the game, the hint, and the user's own drawings.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.drawn.clone();
        if let Task::Mistake(mistake) = &self.task
            && self.is_asking()
            && let Some(played) = read_line(self.position(), &mistake.exercise.played).first()
        {
            shapes.push(Shape { brush: Brush::Red, from: played.from(), to: played.to() });
        }
        let hint =
            self.hint().map(|square| Shape { brush: Brush::Green, from: square, to: square });
        shapes.into_iter().chain(hint).collect()
    }

    fn hint(&self) -> Option<Square> {
        (self.has_hint && self.is_asking()).then(|| self.answer()).flatten().map(Move::from)
    }

    pub fn update(&mut self, action: DrillAction, context: &Context) -> Effects {
        let (moves, said) = (self.moves.len(), self.status());
        let mut effects = self.handle(action, context);
        if let Some(&played) = self.moves.last().filter(|_| self.moves.len() > moves) {
            let sound = Sound::of_move(played, self.position()).tones();
            effects
                .extend((!context.setting::<bool>(MUTED_SETTING)).then_some(Effect::Sound(sound)));
            effects.extend(self.spoken_reply().map(Effect::Announce));
        }
        effects.extend(
            Some(self.status()).filter(|status| *status != said).map(|it| Effect::Announce(it.1)),
        );
        effects
    }

    fn handle(&mut self, action: DrillAction, context: &Context) -> Effects {
        match action {
            DrillAction::Gesture(Gesture::Tap(_)) | DrillAction::TryAgain
                if self.step == Step::Refuted =>
            {
                self.return_to_question();
                return Self::halt().into();
            }
            DrillAction::Gesture(gesture) => {
                let (position, access) = (*self.position(), self.access());
                let intent = self.input.apply(gesture, &position, access);
                return self.follow(intent, context);
            }
            DrillAction::Type(text) if self.step == Step::Asking || self.step == Step::Refuted => {
                self.return_to_question();
                let mut typist = Typist::new(context);
                match typist.read_move(self.position(), &text) {
                    Ok(played) => {
                        let mut effects = self.attempt(played, context);
                        effects.extend(typist.remember());
                        return effects;
                    }
                    Err(error) => self.feedback = Feedback::Mistyped(error, typist.remark(&text)),
                }
            }
            DrillAction::Hint if self.can_hint() => {
                self.return_to_question();
                (self.has_hint, self.feedback) = (true, Feedback::None);
                self.grade(Grade::Hinted);
            }
            DrillAction::Reveal if self.step == Step::Asking || self.step == Step::Refuted => {
                self.return_to_question();
                return self.reveal(context);
            }
            DrillAction::Flip => self.flipped = !self.flipped,
            DrillAction::PlayComing => return self.play_coming(context),
            DrillAction::Judged(event) if self.step == Step::Judging => {
                return self.take_verdict(event);
            }
            _ => {}
        }
        Vec::new()
    }

    fn follow(&mut self, intent: Option<Intent>, context: &Context) -> Effects {
        match intent {
            Some(Intent::Play(played)) => return self.attempt(played, context),
            Some(Intent::Draw(shape)) if self.drawn.contains(&shape) => {
                self.drawn.retain(|it| *it != shape)
            }
            Some(Intent::Draw(shape)) => self.drawn.push(shape),
            Some(Intent::Explain(refusal)) if self.is_asking() => {
                self.feedback = Feedback::Refused(refusal)
            }
            Some(Intent::Explain(_)) | None => {}
        }
        Vec::new()
    }

    fn push(&mut self, played: Move) {
        self.positions.push(self.position().after(played));
        self.moves.push(played);
        self.drawn.clear();
    }

    /// From a wrong answer, or from just before the reply that leads to the question.
    fn return_to_question(&mut self) {
        self.input = MoveInput::default();
        if self.step == Step::Asking {
            std::mem::take(&mut self.coming).into_iter().for_each(|played| self.push(played));
            return;
        }
        self.coming.clear();
        self.moves.truncate(self.asked_at);
        self.positions.truncate(self.asked_at + 1);
        (self.step, self.feedback) = (Step::Asking, Feedback::None);
    }

    fn wait(&self) -> Effects {
        let pause = if self.step == Step::Asking { REPLY_MS } else { SHOWING_MS };
        let timer = || Effect::after(SLOT, pause, Action::Drill(DrillAction::PlayComing));
        (!self.coming.is_empty()).then(timer).into_iter().collect()
    }

    fn play_coming(&mut self, context: &Context) -> Effects {
        let Some(played) = self.coming.pop_front() else { return Vec::new() };
        self.push(played);
        let (position, access) = (*self.position(), self.access());
        match self.input.resume(&position, access) {
            // A premove that the reply has made illegal is simply dropped.
            Some(Intent::Play(premove)) => self.attempt(premove, context),
            _ => self.wait(),
        }
    }
}
