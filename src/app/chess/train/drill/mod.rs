//! One task on the board: asking for a move, judging it, and playing the other side.

mod answering;
mod ending;
mod explaining;
mod task;
mod wording;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use self::ending::{EndingEvent, Referee};
use self::explaining::{Explanations, Place};
pub use self::task::Task;
pub use self::wording::{Tone, title};
use super::cards::{Graded, Mistake};
use super::schedule::Grade;
use super::{Action, Effects};
use crate::app::chess::board::{Access, Gesture, Intent, Marks, MoveInput, MoveRefusal};
use crate::app::chess::sounds::{MUTED_SETTING, Sound};
use crate::app::chess::typing::Typist;
use crate::app::model::{Context, Effect, JobEvent};
use crate::app::timeline::Jump;
use crate::app::words::t;
use crate::chess::game::{Brush, Shape};
use crate::chess::notation::{MoveError, San};
use crate::chess::training::review::judging::Judgement;
use crate::chess::training::{read_line, write_line};
use crate::chess::{Color, Move, Position, Square};

const SLOT: &str = "drill";
/// Before the other side's move, in a line that is asked and in one that is being shown.
const REPLY_MS: u32 = 400;
const SHOWING_MS: u32 = 750;
/// Before the board turns from the answer to the position that shows its reason.
const POINTING_MS: u32 = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Asking,
    /// The engine is looking at the answer.
    Judging,
    /// A wrong answer is on the board.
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
    Wrong {
        played: San,
        is_as_in_game: bool,
        /// Its main fault is to pass over the answer.
        misses: bool,
    },
    StillWinning(San),
    /// The engine likes it, but the puzzle asks for another move.
    NotThePuzzles(San),
    /// In a line that is being shown.
    NotTheLine,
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
    /// These two step through the line of a reason.
    Jump(Jump),
    ShowPlace(Place),
    /// Asks this and the other new lines of the repertoire without showing them first.
    AskAtOnce,
    /// These two are for an ending.
    TakeBack,
    StartAgain,
    PlayComing,
    Judged(JobEvent<Judgement>),
    Refereed(EndingEvent),
}

impl DrillAction {
    pub fn is_the_users(&self) -> bool {
        !matches!(self, Self::PlayComing | Self::Judged(_) | Self::Refereed(_))
    }
}

/// How far a drill has come, for taking it up again. A wrong answer is not kept, but its grade is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    asked_at: usize,
    /// The move that ended a mistake or a puzzle, in UCI notation.
    answer: String,
    was_shown: bool,
    graded: Option<Grade>,
    has_hint: bool,
    flipped: bool,
    /// All the moves of an ending, in UCI notation.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    line: String,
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
    /// What the card in hand has been given. A card is graded once.
    graded: Option<Grade>,
    grades: Vec<Graded>,
    feedback: Feedback,
    pub explanations: Explanations,
    pub referee: Referee,
    /// The repertoire's comments on the last two moves, each with its move, or an ending's idea.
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
            Task::Ending(ending) => (ending.start(), Vec::new(), None, ending.start().turn()),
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
            graded: None,
            explanations: Explanations::default(),
            grades: Vec::new(),
            feedback: Feedback::None,
            referee: Referee::default(),
            comments: Vec::new(),
        };
        if let Some(ending) = drill.ending() {
            drill
                .comments
                .push((t!("endings-the-idea").into(), t!("endings-idea", id = ending.id)));
        }
        given.into_iter().for_each(|played| drill.push(played));
        drill.go_on_in_line(context);
        drill.asked_at = drill.moves.len() + drill.coming.len();
        let mut effects = drill.wait();
        effects.extend(drill.follow_ending());
        effects.push(Effect::Announce(drill.prompt()));
        Some((drill, effects))
    }

    pub fn progress(&self) -> Progress {
        let answer = self.moves.get(self.asked_at).filter(|_| self.step == Step::Done);
        Progress {
            asked_at: self.asked_at,
            answer: answer.map(|&it| write_line(&self.question(), &[it])).unwrap_or_default(),
            was_shown: matches!(self.feedback, Feedback::Shown(_)),
            graded: self.graded,
            has_hint: self.has_hint,
            flipped: self.flipped,
            line: self
                .ending()
                .map(|_| write_line(&self.positions[0], &self.moves))
                .unwrap_or_default(),
        }
    }

    /// Plays the answers again. The card has its grade, so none of them counts twice. A course
    /// knows its own place in the line.
    pub fn resume(task: Task, progress: Progress, context: &Context) -> Option<(Self, Effects)> {
        let (mut drill, mut effects) = Self::begin(task, context)?;
        drill.graded = progress.graded;
        drill.flipped = progress.flipped;
        if drill.ending().is_some() {
            drill.replay_ending(&progress.line);
            effects.extend(drill.follow_ending());
        } else if !matches!(drill.task, Task::Lines(_)) {
            while drill.step == Step::Asking && drill.asked_at < progress.asked_at {
                drill.return_to_question();
                effects = drill.attempt(drill.answer()?, context);
            }
            if drill.step == Step::Asking && !progress.answer.is_empty() {
                drill.return_to_question();
                effects = match read_line(drill.position(), &progress.answer).first() {
                    Some(&answer) if !progress.was_shown => drill.attempt(answer, context),
                    _ => drill.reveal(context),
                };
            } else if progress.has_hint {
                drill.feedback = Feedback::None;
            }
        }
        drill.has_hint = progress.has_hint;
        drill.grades.clear();
        Some((drill, effects))
    }

    pub fn halt() -> [Effect<Action>; 3] {
        [Effect::stop_timer(SLOT), Effect::stop_job(SLOT), Effect::stop_job(ending::SLOT)]
    }

    pub fn free_tables() -> Effect<Action> {
        Effect::EndWorker(ending::SLOT.into())
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The position of the drill, or one in the line of a reason.
    pub fn shown_position(&self) -> Position {
        self.explanations.board().map_or(*self.position(), |(position, _)| position)
    }

    pub fn is_asking(&self) -> bool {
        self.step == Step::Asking && self.coming.is_empty()
    }

    pub fn can_hint(&self) -> bool {
        !self.has_hint && self.step == Step::Asking && !self.task.is_showing()
    }

    /// An ending's move is known only once the worker has found it.
    pub fn can_reveal(&self) -> bool {
        self.step != Step::Judging && self.ending().is_none_or(|_| self.advice().is_some())
    }

    pub fn was_missed(&self) -> bool {
        self.graded.is_some_and(|grade| !grade.is_right())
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
            Step::Judging if self.ending().is_some() => Access::Premove,
            _ => Access::Closed,
        }
    }

    pub fn marks(&self) -> Marks {
        let in_game = || match &self.task {
            Task::Mistake(mistake) => mistake.exercise.previous().map(|(_, played)| played),
            _ => None,
        };
        let last = self.explanations.board().map_or(self.moves.last().copied(), |(_, last)| last);
        self.input.marks(&self.shown_position(), self.access(), last.or_else(in_game))
    }

    /// The move of the game or of a new line, the hint, a reason's arrows and the user's own.
    pub fn shapes(&self) -> Vec<Shape> {
        let mut shapes = self.drawn.clone();
        shapes.extend(self.explanations.shapes());
        if let Some(next) = self.move_to_copy() {
            shapes.push(Shape { brush: Brush::Green, from: next.from(), to: next.to() });
        }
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

    fn move_to_copy(&self) -> Option<Move> {
        (self.task.is_showing() && self.is_asking()).then(|| self.answer()).flatten()
    }

    fn hint(&self) -> Option<Square> {
        (self.has_hint && self.is_asking()).then(|| self.answer()).flatten().map(Move::from)
    }

    pub fn update(&mut self, action: DrillAction, context: &Context) -> Effects {
        let (moves, said) = (self.moves.len(), self.status());
        let mut effects = self.handle(action, context);
        effects.extend(self.follow_ending());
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
            DrillAction::TryAgain if self.referee.has_failed => self.referee.forget(),
            DrillAction::TakeBack if self.can_take_back() => return self.take_back(),
            DrillAction::StartAgain if self.ending().is_some() && !self.moves.is_empty() => {
                return self.rewind(0);
            }
            DrillAction::Refereed(event) => return self.hear_referee(event),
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
            DrillAction::Jump(jump) if self.coming.is_empty() => {
                self.explanations.jump(jump);
                return self.stop_pointing();
            }
            DrillAction::ShowPlace(place) if self.coming.is_empty() => {
                self.explanations.show(place);
                return self.stop_pointing();
            }
            DrillAction::AskAtOnce if self.task.is_showing() => {
                let mut task = self.task.clone();
                if let Task::Lines(course) = &mut task {
                    course.ask_at_once();
                }
                if let Some((drill, effects)) = Self::begin(task, context) {
                    *self = Self { flipped: self.flipped, ..drill };
                    return [Effect::stop_timer(SLOT)].into_iter().chain(effects).collect();
                }
            }
            DrillAction::PlayComing => return self.play_coming(context),
            DrillAction::Judged(event) if self.step == Step::Judging => {
                return self.take_verdict(event);
            }
            DrillAction::Judged(JobEvent::Reply(judgement)) if self.step == Step::Done => {
                return self.explain_solution(Some(&judgement.played));
            }
            _ => {}
        }
        Vec::new()
    }

    /// The user has taken the board over.
    fn stop_pointing(&mut self) -> Effects {
        self.drawn.clear();
        Vec::from_iter(self.explanations.place.map(|_| Effect::stop_timer(SLOT)))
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
        self.referee.forget();
        self.explanations = Explanations::default();
        self.moves.truncate(self.asked_at);
        self.positions.truncate(self.asked_at + 1);
        (self.step, self.feedback) = (Step::Asking, Feedback::None);
    }

    /// For the next move that is coming, and after the last for pointing at the reason.
    fn wait(&self) -> Effects {
        let pause = match self.coming.is_empty() {
            true => self.explanations.telling_place().map(|_| POINTING_MS),
            false => Some(if self.task.is_showing() { SHOWING_MS } else { REPLY_MS }),
        };
        Vec::from_iter(
            pause.map(|it| Effect::after(SLOT, it, Action::Drill(DrillAction::PlayComing))),
        )
    }

    fn play_coming(&mut self, context: &Context) -> Effects {
        let Some(played) = self.coming.pop_front() else {
            self.explanations.place = self.explanations.telling_place().or(self.explanations.place);
            return Vec::new();
        };
        self.push(played);
        self.explanations.place = None;
        let (position, access) = (*self.position(), self.access());
        match self.input.resume(&position, access) {
            // A premove that the reply has made illegal is simply dropped.
            Some(Intent::Play(premove)) => self.attempt(premove, context),
            _ => self.wait(),
        }
    }
}
