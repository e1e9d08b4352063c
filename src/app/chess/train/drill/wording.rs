//! What a drill says.

use super::{Drill, Feedback, Step, Task};
use crate::app::chess::analysis::question;
use crate::app::chess::letters::shown;
use crate::app::chess::study::Refusal;
use crate::app::chess::train::cards::{Mistake, Subject};
use crate::app::chess::train::endings;
use crate::app::chess::train::games::link_to_game;
use crate::app::chess::train::puzzles::theme_name;
use crate::app::chess::train::wording::{numbered, written};
use crate::app::chess::wording::side_key;
use crate::app::route::{Page, Route};
use crate::app::words::{self, Worded, t};
use crate::chess::notation::San;
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::{read_line, write_line};
use crate::chess::{Piece, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// Names a card without giving its answer away.
pub fn title(subject: &Subject) -> String {
    match subject {
        Subject::Mistake(mistake) => {
            t!("training-card-mistake", played = played_in_game(mistake), game = &mistake.title)
        }
        Subject::Position => t!("training-card-position").into(),
        Subject::Puzzle(puzzle) => puzzle_title(puzzle),
        Subject::Ending(id) => endings::name(id),
    }
}

fn played_in_game(Mistake { exercise, .. }: &Mistake) -> String {
    let position = Position::from_fen(&exercise.fen).unwrap_or_default();
    read_line(&position, &exercise.played)
        .first()
        .map(|&it| numbered(&position, it))
        .unwrap_or_default()
}

fn puzzle_title(Puzzle { name, .. }: &Puzzle) -> String {
    if name.is_empty() {
        t!("training-kind-puzzle").into()
    } else if name.contains(' ') {
        name.clone()
    } else {
        t!("training-card-puzzle", name)
    }
}

impl Drill {
    pub fn heading(&self) -> String {
        match &self.task {
            Task::Mistake(mistake) => mistake.title.clone(),
            Task::Puzzle(puzzle, _) => puzzle_title(puzzle),
            Task::Lines(course) => course.name.clone(),
            Task::Ending(ending) => endings::name(ending.id),
        }
    }

    pub fn prompt(&self) -> String {
        let side = side_key(self.solver);
        match &self.task {
            Task::Mistake(mistake) => {
                t!("training-ask-mistake", side, played = played_in_game(mistake))
            }
            Task::Puzzle(..) => t!("training-ask-puzzle", side),
            Task::Ending(ending) => self.ask_ending(ending.goal),
            Task::Lines(course) if course.is_showing() => match self.move_to_copy() {
                Some(next) => t!("session-copy-move", played = numbered(self.position(), next)),
                None if self.step == Step::Done => t!("session-line-shown").into(),
                None => t!("session-new-line").into(),
            },
            Task::Lines(_) if self.step == Step::Done => t!("training-line-ends").into(),
            Task::Lines(course) => match course.other_move() {
                Some(place) => {
                    let played = numbered(&self.positions[place], self.moves[place]);
                    t!("training-ask-other-line", side, played)
                }
                None => t!("training-ask-line", side),
            },
        }
    }

    /// The verdict on an answer with its reason, or else what is asked.
    pub fn status(&self) -> (Tone, String) {
        let (tone, verdict, reason) = self.status_in_parts();
        (tone, words::sentences([Some(verdict), reason]))
    }

    /// A wrong answer's reason is its verdict.
    pub fn status_in_parts(&self) -> (Tone, String, Option<String>) {
        if let Some(ending) = self.ending()
            && self.feedback == Feedback::None
        {
            return self.ending_status(ending.goal);
        }
        let mut reason = self.explanations.sentences().next();
        let (tone, verdict) = self.verdict(reason.is_some());
        (tone, reason.take_if(|_| verdict.is_empty()).unwrap_or(verdict), reason)
    }

    fn verdict(&self, has_reason: bool) -> (Tone, String) {
        match &self.feedback {
            Feedback::None if self.step == Step::Judging => {
                (Tone::Plain, t!("training-judging").into())
            }
            Feedback::None => (Tone::Plain, self.worded_hint().unwrap_or_else(|| self.prompt())),
            Feedback::Right(san) => {
                (Tone::Good, self.with_next_step(t!("training-right", played = written(*san))))
            }
            Feedback::AsGood { played, best } => (
                Tone::Good,
                t!("training-as-good", played = written(*played), best = written(*best)),
            ),
            Feedback::Shown(san) => {
                (Tone::Plain, self.with_next_step(t!("training-shown", played = written(*san))))
            }
            &Feedback::Wrong { played, is_as_in_game, misses } => {
                let played = written(played);
                let fault = match (misses, has_reason) {
                    (true, _) => Some(t!("session-misses", played)),
                    (false, false) => Some(t!("session-wrong", played)),
                    (false, true) => None,
                };
                let origin = is_as_in_game.then(|| t!("session-as-in-game").into());
                (Tone::Bad, words::sentences([origin, fault]))
            }
            Feedback::StillWinning(san) => {
                (Tone::Bad, t!("training-still-winning", played = written(*san)))
            }
            Feedback::NotThePuzzles(san) => {
                (Tone::Bad, t!("session-not-the-puzzles", played = written(*san)))
            }
            Feedback::NotTheLine => (
                Tone::Plain,
                words::sentences([Some(t!("session-not-the-line").into()), Some(self.prompt())]),
            ),
            Feedback::NotInRepertoire(san) => {
                (Tone::Bad, t!("training-not-in-repertoire", played = written(*san)))
            }
            Feedback::Refused(objection) => (
                Tone::Plain,
                t!("training-refused", refusal = Refusal::Board(*objection).to_string()),
            ),
            Feedback::Mistyped(error, remark) => {
                let refusal = t!("training-mistyped", cause = error.words());
                let remark = Some(remark.trim()).filter(|it| !it.is_empty()).map(String::from);
                (Tone::Plain, words::sentences([Some(refusal), remark]))
            }
            Feedback::NoVerdict => (Tone::Plain, t!("training-no-verdict").into()),
        }
    }

    pub(super) fn worded_hint(&self) -> Option<String> {
        let square = self.hint()?;
        let Piece { color, role } = self.position().piece_at(square)?;
        let piece = format!("{}-{}", side_key(color), role.name());
        Some(t!("training-move-the-piece", piece, square = square.to_string()))
    }

    fn with_next_step(&self, verdict: String) -> String {
        let next = match &self.task {
            _ if self.step != Step::Done => Some(t!("training-go-on")),
            Task::Lines(_) => Some(t!("training-line-ends")),
            Task::Puzzle(..) => Some(t!("training-puzzle-solved")),
            Task::Mistake(_) | Task::Ending(_) => None,
        };
        words::sentences([Some(verdict), next.map(String::from)])
    }

    pub fn was_mistyped(&self) -> bool {
        matches!(self.feedback, Feedback::Mistyped(..))
    }

    /// A puzzle's rating, and its themes once they can give nothing away.
    pub fn details(&self) -> Option<String> {
        let Task::Puzzle(puzzle, _) = &self.task else { return None };
        let rating = puzzle.rating.map(|rating| {
            let rating = rating.to_string();
            if puzzle.is_rating_estimated {
                t!("training-rated-by-estimate", rating)
            } else {
                t!("training-rated", rating)
            }
        });
        let themes =
            puzzle.themes.split_whitespace().filter(|_| self.step == Step::Done).map(theme_name);
        Some(rating.into_iter().chain(themes).collect::<Vec<_>>().join(" · "))
    }

    /// The moves on the board so far, numbered as in print.
    pub fn written_moves(&self) -> Vec<String> {
        question::written(&self.positions[0], &self.moves).iter().map(|it| shown(it)).collect()
    }

    /// The last move, if the other side made it.
    pub(super) fn spoken_reply(&self) -> Option<String> {
        let (before, &played) = self.positions.iter().zip(&self.moves).next_back()?;
        (before.turn() != self.solver).then(|| {
            t!(
                "training-reply",
                side = side_key(before.turn()),
                played = written(San::new(before, played))
            )
        })
    }

    /// Where the position can be studied, and what that link is called.
    pub fn link(&self) -> (&'static str, Route) {
        if let Task::Mistake(Mistake { exercise, collection, game, .. }) = &self.task {
            let link = link_to_game(collection, *game, exercise.ply.saturating_sub(1), self.solver);
            // If the collection is gone, the position still opens.
            return (t!("training-open-in-game"), link.with("fen", &exercise.fen));
        }
        let start = &self.positions[0];
        let fen = if *start == Position::start() { String::new() } else { start.portable_fen() };
        let link =
            Route::to(Page::Chess).with("fen", &fen).with("moves", &write_line(start, &self.moves));
        (t!("training-analyse"), link.with("flip", &if self.flipped { "1" } else { "" }))
    }
}
