//! What makes an answer right in each kind of task, and what follows from it.

use super::{Drill, DrillAction, Feedback, SLOT, Step, Task};
use crate::app::chess::train::cards::{Graded, Question, Subject};
use crate::app::chess::train::schedule::Grade;
use crate::app::chess::train::wording::numbered;
use crate::app::chess::train::{Action, Effects};
use crate::app::chess::wording;
use crate::app::model::{Context, Effect, JobEvent};
use crate::chess::notation::San;
use crate::chess::training::punishment::Punishment;
use crate::chess::training::review::judging::{Answer, Judgement, Outcome};
use crate::chess::training::{position_id, read_line};
use crate::chess::{Move, Position};
use crate::jobs::chess::training::JudgeJob;

/// So much of the best line follows a revealed answer, to show its point.
const REVEALED_PLIES: usize = 3;

impl Drill {
    fn question(&self) -> Position {
        self.positions[self.asked_at]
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
        }
    }

    pub(super) fn attempt(&mut self, played: Move, context: &Context) -> Effects {
        let (question, is_answer) = (self.question(), self.answer() == Some(played));
        let san = San::new(&question, played);
        self.feedback = Feedback::Right(san);
        match &self.task {
            Task::Mistake(_) if is_answer => self.accept(played, Vec::new()),
            Task::Mistake(mistake) => {
                let in_the_game = read_line(&question, &mistake.exercise.played);
                self.push(played);
                if in_the_game.first() != Some(&played) {
                    return self.ask_the_engine(played);
                }
                let Punishment { plies, harm } = Punishment::of(&question, &in_the_game);
                self.refute(&in_the_game[..plies], Feedback::AsInTheGame(san, harm))
            }
            Task::Puzzle(_, solution) => {
                match solution.after(self.place_in_line(), &question, played) {
                    Some(rest) => self.accept(played, rest.to_vec()),
                    None => {
                        self.push(played);
                        self.grade(Grade::Wrong);
                        self.ask_the_engine(played)
                    }
                }
            }
            Task::Lines(course) if course.allows(&question, played) => {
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
        let question = self.question();
        self.grade(Grade::Wrong);
        let mut effects = self.attempt(answer, context);
        self.feedback = Feedback::Shown(San::new(&question, answer));
        if let Task::Mistake(mistake) = &self.task {
            let line = read_line(&question, &mistake.exercise.best);
            self.coming = line.into_iter().take(REVEALED_PLIES).skip(1).collect();
            effects.extend(self.wait());
        }
        effects
    }

    /// `rest` is what remains of a puzzle's line.
    fn accept(&mut self, played: Move, rest: Vec<Move>) -> Effects {
        self.push(played);
        self.coming.extend(rest.first());
        if rest.len() < 2 {
            self.grade(Grade::Right);
            self.step = Step::Done;
        } else {
            self.has_hint = false;
            self.asked_at = self.moves.len() + 1;
        }
        self.wait()
    }

    fn accept_in_line(&mut self, played: Move, context: &Context) -> Effects {
        self.grade(Grade::Right);
        let (question, is_learnt) = (self.question(), self.miss.take().is_none());
        if let Task::Lines(course) = &mut self.task {
            course.settle(position_id(&question), is_learnt);
        }
        self.comments.clear();
        self.has_hint = false;
        self.play_in_line(&question, played);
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

    /// Chooses the other side's move, or ends the line.
    pub(super) fn go_on_in_line(&mut self, context: &Context) {
        let (Task::Lines(course), before) = (&self.task, *self.position()) else { return };
        let reply = course.reply(&before, context);
        if let Some(reply) = reply {
            self.play_in_line(&before, reply);
            self.coming.push_back(reply);
        }
        let goes_on = |reply| matches!(&self.task, Task::Lines(course) if course.goes_on(&before.after(reply)));
        if !reply.is_some_and(goes_on) {
            self.step = Step::Done;
        }
    }

    fn ask_the_engine(&mut self, played: Move) -> Effects {
        (self.step, self.feedback) = (Step::Judging, Feedback::None);
        let question = self.question();
        let answer = match &self.task {
            Task::Mistake(mistake) => mistake.exercise.answer(played),
            _ => None,
        };
        let answer = answer.unwrap_or_else(|| Answer::new(&question, played, None));
        vec![Effect::start_job::<JudgeJob>(SLOT, &answer, |event| {
            Action::Drill(DrillAction::Judged(event))
        })]
    }

    pub(super) fn take_verdict(&mut self, event: JobEvent<Judgement>) -> Effects {
        let (question, played) = (self.question(), self.moves[self.asked_at]);
        let san = San::new(&question, played);
        let (outcome, line) = match (event, &self.task) {
            (JobEvent::Reply(judgement), task) => {
                let line = read_line(&question, &judgement.played.1);
                let attempt = match task {
                    Task::Mistake(mistake) => mistake.exercise.judge(judgement),
                    _ => None,
                };
                (attempt.map_or(Outcome::Wrong, |attempt| attempt.outcome), line)
            }
            // A puzzle needs the engine only for the reason.
            (_, Task::Puzzle(..)) => return self.refute(&[], Feedback::Wrong(san, None)),
            _ => {
                self.return_to_question();
                self.feedback = Feedback::NoVerdict;
                return Vec::new();
            }
        };
        if let Some(best) = self.answer().filter(|_| outcome.is_right()) {
            self.grade(Grade::Right);
            (self.step, self.feedback) =
                (Step::Done, Feedback::AsGood { played: san, best: San::new(&question, best) });
            return Vec::new();
        }
        if outcome == Outcome::StillWinning {
            return self.refute(&[], Feedback::StillWinning(san));
        }
        let Punishment { plies, harm } = Punishment::of(&question, &line);
        self.refute(&line[..plies], Feedback::Wrong(san, harm))
    }

    /// `line` starts with the wrong move, which is on the board already.
    fn refute(&mut self, line: &[Move], feedback: Feedback) -> Effects {
        self.grade(Grade::Wrong);
        (self.step, self.feedback) = (Step::Refuted, feedback);
        self.coming = line.iter().skip(1).copied().collect();
        self.wait()
    }

    /// A miss or a hint is stored at once, so that leaving the page does not undo it.
    pub(super) fn grade(&mut self, grade: Grade) {
        let is_revision = (self.miss, grade) == (Some(Grade::Hinted), Grade::Wrong);
        if self.miss.is_some() && !is_revision {
            return;
        }
        self.miss = Some(grade).filter(|grade| !grade.is_right());
        let (question, subject) = match &self.task {
            Task::Mistake(mistake) => {
                (Question::of_mistake(&self.question()), Subject::Mistake(mistake.clone()))
            }
            Task::Puzzle(puzzle, solution) => {
                (Question::of_puzzle(solution), Subject::Puzzle(puzzle.clone()))
            }
            Task::Lines(course) => (course.question(&self.question()), Subject::Position),
        };
        self.grades.push(Graded { question, subject, grade });
    }
}
