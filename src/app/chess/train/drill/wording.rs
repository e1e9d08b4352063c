//! What a drill says.

use super::{Drill, Feedback, Step, Task};
use crate::app::chess::analysis::question::{numbered_move, written};
use crate::app::chess::board::piece_name;
use crate::app::chess::study::Refusal;
use crate::app::chess::train::cards::{Mistake, Subject};
use crate::app::chess::train::games::link_to_game;
use crate::app::chess::train::puzzles::theme_name;
use crate::app::route::{Page, Route};
use crate::chess::Position;
use crate::chess::notation::San;
use crate::chess::training::punishment::Harm;
use crate::chess::training::puzzle::Puzzle;
use crate::chess::training::{read_line, write_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Good,
    Bad,
}

/// Names a card without giving its answer away.
pub fn title(subject: &Subject) -> String {
    match subject {
        Subject::Mistake(mistake) => format!("{} in {}", played_in_game(mistake), mistake.title),
        Subject::Position => "Repertoire position".into(),
        Subject::Puzzle(puzzle) => puzzle_title(puzzle),
    }
}

fn played_in_game(Mistake { exercise, .. }: &Mistake) -> String {
    let position = Position::from_fen(&exercise.fen).unwrap_or_default();
    read_line(&position, &exercise.played)
        .first()
        .map(|&it| numbered_move(&position, it))
        .unwrap_or_default()
}

fn puzzle_title(Puzzle { name, .. }: &Puzzle) -> String {
    if name.contains(' ') { name.clone() } else { format!("Puzzle {name}").trim_end().into() }
}

impl Drill {
    pub fn heading(&self) -> String {
        match &self.task {
            Task::Mistake(mistake) => mistake.title.clone(),
            Task::Puzzle(puzzle, _) => puzzle_title(puzzle),
            Task::Lines(course) => course.name.clone(),
        }
    }

    pub fn prompt(&self) -> String {
        let side = self.solver.name();
        match &self.task {
            Task::Mistake(mistake) => {
                format!("The game went {}. Find a better move for {side}.", played_in_game(mistake))
            }
            Task::Puzzle(..) => format!("Find the best move for {side}."),
            Task::Lines(course) => match course.other_move() {
                Some(place) => {
                    let other = numbered_move(&self.positions[place], self.moves[place]);
                    format!("This line follows your other move, {other}. Go on for {side}.")
                }
                None => format!("Play your move for {side}."),
            },
        }
    }

    pub fn status(&self) -> (Tone, String) {
        let is_done = self.step == Step::Done;
        let ending = match &self.task {
            Task::Lines(_) if is_done => " That is the end of the line.",
            Task::Puzzle(..) if is_done => " That solves it.",
            _ if is_done => "",
            _ => " Go on.",
        };
        if let Some(piece) =
            self.hint().and_then(|square| Some((self.position().piece_at(square)?, square)))
            && self.feedback == Feedback::None
        {
            return (Tone::Plain, format!("Move the {} on {}.", piece_name(piece.0), piece.1));
        }
        let or = |harm: &Option<Harm>, plain: &str| {
            harm.map_or_else(|| plain.into(), |harm| harm.to_string())
        };
        match &self.feedback {
            Feedback::None if self.step == Step::Judging => {
                (Tone::Plain, "Looking at your move…".into())
            }
            Feedback::None => (Tone::Plain, self.prompt()),
            Feedback::Right(san) => (Tone::Good, format!("{san} is right.{ending}")),
            Feedback::AsGood { played, best } => {
                (Tone::Good, format!("{played} is right: it is about as good as {best}."))
            }
            Feedback::Shown(san) => (Tone::Plain, format!("The move is {san}.{ending}")),
            Feedback::Wrong(san, harm) => {
                (Tone::Bad, format!("{san} {}.", or(harm, "is not the answer")))
            }
            Feedback::StillWinning(san) => {
                (Tone::Bad, format!("{san} keeps a big lead, but it is not the answer."))
            }
            Feedback::AsInTheGame(san, harm) => (
                Tone::Bad,
                format!("{san} is the move of the game, and it {}.", or(harm, "is a mistake")),
            ),
            Feedback::NotInRepertoire(san) => {
                (Tone::Bad, format!("{san} is not in your repertoire. Try another move."))
            }
            Feedback::Refused(objection) => {
                (Tone::Plain, format!("{}.", Refusal::Board(*objection)))
            }
            Feedback::Mistyped(error, remark) => {
                (Tone::Plain, format!("That move cannot be played: {error}.{remark}"))
            }
            Feedback::NoVerdict => {
                (Tone::Plain, "The move could not be judged. Play it again.".into())
            }
        }
    }

    pub fn was_mistyped(&self) -> bool {
        matches!(self.feedback, Feedback::Mistyped(..))
    }

    /// A puzzle's rating, and its themes once they can give nothing away.
    pub fn details(&self) -> Option<String> {
        let Task::Puzzle(puzzle, _) = &self.task else { return None };
        let estimated = if puzzle.is_rating_estimated { " (our estimate)" } else { "" };
        let rating = puzzle.rating.map(|rating| format!("Rated {rating}{estimated}"));
        let themes =
            puzzle.themes.split_whitespace().filter(|_| self.step == Step::Done).map(theme_name);
        Some(rating.into_iter().chain(themes).collect::<Vec<_>>().join(" · "))
    }

    /// The moves on the board so far, numbered as in print.
    pub fn written_moves(&self) -> Vec<String> {
        written(&self.positions[0], &self.moves)
    }

    /// The last move, if the other side made it.
    pub(super) fn spoken_reply(&self) -> Option<String> {
        let (before, &played) = self.positions.iter().zip(&self.moves).next_back()?;
        (before.turn() != self.solver)
            .then(|| format!("{} plays {}", before.turn().name(), San::new(before, played)))
    }

    /// Where the position can be studied, and what that link is called.
    pub fn link(&self) -> (&'static str, Route) {
        if let Task::Mistake(Mistake { exercise, collection, game, .. }) = &self.task {
            let link = link_to_game(collection, *game, exercise.ply.saturating_sub(1), self.solver);
            // If the collection is gone, the position still opens.
            return ("Open in its game", link.with("fen", &exercise.fen));
        }
        let start = &self.positions[0];
        let fen = if *start == Position::start() { String::new() } else { start.portable_fen() };
        let link =
            Route::to(Page::Chess).with("fen", &fen).with("moves", &write_line(start, &self.moves));
        ("Analyse", link.with("flip", &if self.flipped { "1" } else { "" }))
    }
}
