//! Ratings, themes and the problems of a file, in words.

use crate::app::words::{Worded, t};
use crate::chess::Position;
use crate::chess::training::puzzle_file::{Flaw, Problem};
use crate::jobs::chess::puzzles::{BAND_WIDTH, BANDS};

pub fn band_name(band: u16) -> String {
    if band <= *BANDS.start() {
        t!("training-rating-under", rating = (BANDS.start() + BAND_WIDTH).to_string())
    } else if band >= *BANDS.end() {
        t!("training-rating-over", rating = BANDS.end().to_string())
    } else {
        format!("{band}–{}", band + BAND_WIDTH - 1)
    }
}

pub fn theme_name(theme: &str) -> String {
    match theme.strip_prefix("mateIn").and_then(|moves| moves.parse::<u32>().ok()) {
        Some(moves) => t!("training-theme-mate-in", moves),
        None => t!("training-theme", theme, name = spelt_out(theme)),
    }
}

/// For a theme that a file has made up: `lesson12` is `Lesson 12`.
fn spelt_out(theme: &str) -> String {
    let (mut name, mut before) = (String::new(), None::<char>);
    for letter in theme.chars() {
        match before {
            None => name.extend(letter.to_uppercase()),
            Some(before)
                if !before.is_numeric() && (letter.is_uppercase() || letter.is_numeric()) =>
            {
                name.extend([' '].into_iter().chain(letter.to_lowercase()));
            }
            Some(_) => name.push(letter),
        }
        before = Some(letter);
    }
    name
}

impl Worded for Problem {
    fn words(&self) -> String {
        let line = self.line;
        match &self.flaw {
            Flaw::NoFenTag => t!("training-line-no-fen-tag", line),
            Flaw::BadRating(text) => t!("training-line-bad-rating", line, text),
            Flaw::BadPosition(fen) if let Err(error) = Position::from_fen(fen) => {
                t!("training-line-bad-position", line, cause = error.words())
            }
            Flaw::BadMoves(moves) if let Some(error) = moves.error() => {
                t!("training-line-bad-moves", line, cause = error.problem.words())
            }
            Flaw::BadPosition(_) | Flaw::BadMoves(_) | Flaw::Unreadable => {
                t!("training-line-unreadable", line)
            }
            Flaw::IllegalMove(text) => t!("training-line-illegal-move", line, text),
            Flaw::NotAMove(text) => t!("training-line-not-a-move", line, text),
            Flaw::Pass => t!("training-line-pass", line),
            Flaw::NoSolution => t!("training-line-no-solution", line),
            Flaw::NoOperation => t!("training-line-no-operation", line),
            Flaw::OnlyMistakes => t!("training-line-only-mistakes", line),
            Flaw::NoPosition => t!("training-line-no-position", line),
            Flaw::ExtraCells => t!("training-line-extra-cells", line),
            Flaw::WrongMover => t!("training-line-wrong-mover", line),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::training::puzzle_file::PuzzleReader;

    #[test]
    fn a_problem_has_its_line_in_the_file_and_the_cause_that_the_reader_gives() {
        let words = |text: String| PuzzleReader::new(text).next().unwrap().unwrap_err().words();
        let game = |comment| format!("\n[FEN \"6k1/8/8/8/8/8/8/R3K3 w\"]\n{{{comment}}} Rd8 *");
        assert!(words(game("".into())).starts_with("Line 3: 1. Rd8 is illegal"));
        assert_eq!(words(game("a".repeat(9000))), "Line 3: this puzzle cannot be read.");
        let kingless = words("FEN,Solution\n8/8/8/8/8/8/8/R3K3 w,Ra8".into());
        assert!(kingless.starts_with("Line 2: the position") && kingless.contains("king"));
    }

    #[test]
    fn a_theme_has_its_name_from_the_catalogue_or_else_from_its_spelling() {
        let names = ["xRayAttack", "mateIn30", "myLesson12"].map(theme_name);
        assert_eq!(names, ["X-ray attack", "Mate in 30", "My lesson 12"]);
    }
}
