//! What makes an answer right in each kind of task, and what follows from it.

use super::explaining::Explanations;
use super::{Drill, DrillAction, Feedback, SLOT, Step, Task};
use crate::app::chess::explanation::{Branch, Line};
use crate::app::chess::train::cards::{Graded, Question};
use crate::app::chess::train::schedule::Grade;
use crate::app::chess::train::wording::numbered;
use crate::app::chess::train::{Action, Effects};
use crate::app::chess::wording;
use crate::app::model::{Context, Effect, JobEvent};
use crate::chess::explain::reason::{Evidence, Point, Reason};
use crate::chess::game::Score;
use crate::chess::notation::San;
use crate::chess::training::review::judging::{Answer, Attempt, Judgement, Outcome, Scored};
use crate::chess::training::{position_id, read_line};
use crate::chess::{Move, Position};
use crate::jobs::chess::training::JudgeJob;

impl Drill {
    pub(super) fn question(&self) -> Position {
        self.positions[self.asked_at]
    }

    /// The move before the question, and the position in which it was made.
    fn previous(&self) -> Option<(Position, Move)> {
        let ply = self.asked_at.checked_sub(1)?;
        Some((self.positions[ply], self.moves[ply]))
    }

    /// The place of the question in a puzzle's line.
    fn place_in_line(&self) -> usize {
        let has_lead = matches!(&self.task, Task::Puzzle(_, solution) if solution.lead.is_some());
        self.asked_at - usize::from(has_lead)
    }

    /// A right answer to the question on the board.
    pub(super) fn answer(&self) -> Option<Move> {
        match &self.task {
            Task::Mistake(mistake) => {
                read_line(&self.question(), &mistake.exercise.best).first().copied()
            }
            Task::Puzzle(_, solution) => solution.line.get(self.place_in_line()).copied(),
            Task::Lines(course) => course.suggestion(&self.question()),
            Task::Ending(_) => self.advice(),
        }
    }

    pub(super) fn attempt(&mut self, played: Move, context: &Context) -> Effects {
        let question = self.question();
        let san = San::new(&question, played);
        self.feedback = Feedback::Right(san);
        match &self.task {
            Task::Mistake(mistake) => {
                let finding = &mistake.exercise;
                let (attempt, answer) = (finding.judge_at_once(played), finding.answer(played));
                self.push(played);
                match attempt {
                    Some(attempt) => self.take_attempt(&attempt),
                    None => {
                        self.ask_the_engine(&answer.unwrap_or(Answer::new(&question, played, None)))
                    }
                }
            }
            Task::Puzzle(_, solution) => {
                let rest = solution.after(self.place_in_line(), &question, played).map(Vec::from);
                self.push(played);
                match rest {
                    Some(rest) => self.go_on_in_puzzle(&rest),
                    None => {
                        self.grade(Grade::Wrong);
                        self.ask_the_engine(&Answer::new(&question, played, self.answer()))
                    }
                }
            }
            Task::Ending(_) => {
                self.play_in_ending(played);
                Vec::new()
            }
            Task::Lines(course) if course.is_showing() => {
                if self.answer() != Some(played) {
                    self.feedback = Feedback::NotTheLine;
                    return Vec::new();
                }
                self.feedback = Feedback::None;
                self.accept_in_line(played, context)
            }
            Task::Lines(course) if course.allows(&question, played) => {
                let id = position_id(&question);
                self.grade(if course.has_shown(id) { Grade::Learnt } else { Grade::Right });
                let is_learnt = self.graded.take().is_some_and(Grade::is_right);
                if let Task::Lines(course) = &mut self.task {
                    course.settle(id, is_learnt);
                }
                self.accept_in_line(played, context)
            }
            Task::Lines(_) => {
                self.feedback = Feedback::NotInRepertoire(san);
                self.grade(Grade::Wrong);
                Vec::new()
            }
        }
    }

    pub(super) fn reveal(&mut self, context: &Context) -> Effects {
        let Some(answer) = self.answer() else { return Vec::new() };
        if self.task.is_showing() {
            return self.attempt(answer, context);
        }
        let san = San::new(&self.question(), answer);
        self.grade(Grade::Wrong);
        let effects = self.attempt(answer, context);
        if self.ending().is_none() {
            self.feedback = Feedback::Shown(san);
        }
        effects
    }

    /// `rest` is what remains of its line. The reason waits for the end, since it tells the rest.
    fn go_on_in_puzzle(&mut self, rest: &[Move]) -> Effects {
        self.coming.extend(rest.first());
        if rest.len() >= 2 {
            self.has_hint = false;
            self.asked_at = self.moves.len() + 1;
            return self.wait();
        }
        self.grade(Grade::Right);
        self.step = Step::Done;
        let mut effects = self.explain_solution(None);
        if self.explanations.sentences().next().is_none() {
            effects.push(judge(&Answer::new(&self.question(), self.moves[self.asked_at], None)));
        }
        effects
    }

    /// A solution may stop in the middle of an exchange, and so not show what it wins. Its reason
    /// then waits for the engine's line from its last move.
    pub(super) fn explain_solution(&mut self, ending: Option<&Scored>) -> Effects {
        let Task::Puzzle(_, solution) = &self.task else { return Vec::new() };
        let first = usize::from(solution.lead.is_some());
        let mut line: Vec<_> = self.moves[first..].iter().chain(&self.coming).copied().collect();
        let solved = line.clone();
        let mut score = None;
        if let Some((after, uci)) = ending {
            line.truncate(self.asked_at - first);
            // A mate is counted from the last move.
            score = Some(match *after {
                Score::Mate(moves @ 1..) => Score::Mate(moves + line.len() as i32 / 2),
                other => other,
            });
            line.extend(read_line(&self.question(), uci));
        }
        let is_shown = |it: &Reason| {
            it.gain.is_some() || matches!(it.point, Point::Mate(_) | Point::BackRankMate(_))
        };
        let reason = Reason::of_good_move(&solution.start, solution.lead, &line, score)
            .filter(|reason| ending.is_some() || is_shown(reason));
        let moves = match &reason {
            Some(reason) if !solved.starts_with(&reason.line) => reason.line.clone(),
            _ => solved,
        };
        let own = Some(Line { branch: Branch::Better, moves, reason });
        self.explanations = Explanations::new(solution.start, own, None, self.position());
        self.wait()
    }

    fn accept_in_line(&mut self, played: Move, context: &Context) -> Effects {
        self.comments.clear();
        self.has_hint = false;
        self.play_in_line(&self.question(), played);
        self.push(played);
        self.go_on_in_line(context);
        self.asked_at = self.moves.len() + self.coming.len();
        self.wait()
    }

    fn play_in_line(&mut self, position: &Position, played: Move) {
        let Task::Lines(course) = &mut self.task else { return };
        let comments = course.play(position, played).iter().cloned().map(wording::comment);
        let comment = comments.collect::<Vec<_>>().join(" ");
        if !comment.is_empty() {
            self.comments.push((numbered(position, played), comment));
        }
    }

    /// Chooses the other side's move if it is their turn, and ends the line if nothing is to follow.
    pub(super) fn go_on_in_line(&mut self, context: &Context) {
        let (Task::Lines(course), mut next) = (&self.task, *self.position()) else { return };
        if next.turn() != self.solver
            && let Some(reply) = course.reply(&next, context)
        {
            self.play_in_line(&next, reply);
            self.coming.push_back(reply);
            next = next.after(reply);
        }
        let goes_on = matches!(&self.task, Task::Lines(course) if course.goes_on(&next));
        if next.turn() != self.solver || !goes_on {
            self.step = Step::Done;
        }
    }

    fn ask_the_engine(&mut self, answer: &Answer) -> Effects {
        self.step = Step::Judging;
        self.feedback = Feedback::None;
        vec![judge(answer)]
    }

    pub(super) fn take_verdict(&mut self, event: JobEvent<Judgement>) -> Effects {
        let attempt = match (event, &self.task) {
            (JobEvent::Reply(judgement), Task::Mistake(it)) => it.exercise.judge(judgement),
            (JobEvent::Reply(judgement), _) => {
                Attempt::new(self.question(), self.previous(), &judgement)
            }
            _ => None,
        };
        match (attempt, &self.task) {
            (Some(attempt), _) => return self.take_attempt(&attempt),
            // A puzzle needs the engine only for the reason.
            (None, Task::Puzzle(..)) => {
                let played = San::new(&self.question(), self.moves[self.asked_at]);
                self.step = Step::Refuted;
                self.feedback = Feedback::Wrong { played, is_as_in_game: false, misses: false };
            }
            (None, _) => {
                self.return_to_question();
                self.feedback = Feedback::NoVerdict;
            }
        }
        Vec::new()
    }

    /// Its move is on the board already.
    fn take_attempt(&mut self, attempt: &Attempt) -> Effects {
        let played = San::new(&attempt.before, self.moves[self.asked_at]);
        match (&self.task, attempt.outcome) {
            (Task::Mistake(mistake), Outcome::Right | Outcome::AsGood) => {
                self.explanations = praise(attempt, mistake.exercise.reason(), self.position());
                self.grade(Grade::Right);
                self.step = Step::Done;
                self.feedback = match self.answer().filter(|_| attempt.outcome == Outcome::AsGood) {
                    Some(best) => {
                        Feedback::AsGood { played, best: San::new(&attempt.before, best) }
                    }
                    None => Feedback::Right(played),
                };
            }
            (_, outcome) => {
                let misses;
                (self.explanations, misses) = refutation(attempt, self.position());
                self.grade(Grade::Wrong);
                self.step = Step::Refuted;
                self.feedback = match outcome {
                    Outcome::Right | Outcome::AsGood => Feedback::NotThePuzzles(played),
                    Outcome::StillWinning => Feedback::StillWinning(played),
                    Outcome::Wrong => {
                        Feedback::Wrong { played, is_as_in_game: attempt.is_as_in_game, misses }
                    }
                };
            }
        }
        self.wait()
    }

    /// A miss or a hint is stored at once, so that leaving the page does not undo it.
    pub(super) fn grade(&mut self, grade: Grade) {
        let is_revision = (self.graded, grade) == (Some(Grade::Hinted), Grade::Wrong);
        if self.graded.is_some() && !is_revision {
            return;
        }
        self.graded = Some(grade);
        let question = match &self.task {
            Task::Mistake(_) => Question::of_mistake(&self.question()),
            Task::Puzzle(_, solution) => Question::of_puzzle(solution),
            Task::Lines(course) => course.question(&self.question()),
            Task::Ending(ending) => Question::of_ending(ending.id),
        };
        self.grades.push(Graded { question, subject: self.task.subject(), grade });
    }
}

fn judge(answer: &Answer) -> Effect<Action> {
    Effect::start_job::<JudgeJob>(SLOT, answer, |event| Action::Drill(DrillAction::Judged(event)))
}

/// Why a right answer is good, and why the move of the game was not.
fn praise(attempt: &Attempt, in_game: Option<Reason>, on_board: &Position) -> Explanations {
    let reason = attempt.reason();
    // That the game missed it would say the same again.
    let in_game = in_game.filter(|it| !it.is_missed || reason.is_none());
    let of_game = in_game.and_then(|reason| {
        let branch = if reason.is_missed { Branch::Better } else { Branch::Played };
        Line::new(branch, &reason.line.clone(), Some(reason))
    });
    let branch = if attempt.outcome == Outcome::AsGood { Branch::Tried } else { Branch::Better };
    let own = Line::new(branch, &attempt.played, reason);
    let own = own.filter(|_| of_game.as_ref().is_none_or(|it| it.branch != branch));
    Explanations::new(attempt.before, own, of_game, on_board)
}

/// What a wrong answer allows, and whether its main fault is what it misses. That is the answer,
/// which the user may still find, so it is not told.
fn refutation(attempt: &Attempt, on_board: &Position) -> (Explanations, bool) {
    if attempt.outcome.is_right() {
        return Default::default();
    }
    let mut reason = attempt.reason();
    let misses = reason.as_ref().is_some_and(|reason| reason.is_missed);
    if misses {
        reason =
            Reason::of_mistake(&Evidence { best: &[], best_score: None, ..attempt.evidence() });
    }
    let own = Line::new(Branch::Tried, &attempt.played, reason.filter(|it| !it.is_missed));
    let is_punished = !misses && attempt.outcome == Outcome::Wrong;
    let own = own.filter(|line| line.reason.is_some() || is_punished);
    (Explanations::new(attempt.before, own, None, on_board), misses)
}
