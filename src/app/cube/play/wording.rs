//! Attempts in words.

use super::attempt::{Attempt, Ending};
use super::keymap::Depths;
use crate::cube::notation::{self, Notation};
use crate::cube::timing::{Measure, Precision, Score, write_time};
use crate::text::{counted, grouped};

/// Enough of a scramble to tell one attempt from another.
const MOVES_IN_TITLE: usize = 5;

/// `9.87` or `1:02.50`.
pub fn time(milliseconds: u64) -> String {
    write_time(milliseconds.try_into().unwrap_or(u32::MAX), Precision::Hundredths)
}

pub fn score(score: Score) -> String {
    score.text(Precision::Hundredths)
}

pub fn measure(measure: Measure) -> String {
    match measure {
        Measure::Single => "Single".into(),
        Measure::Mo3 => "Mean of 3".into(),
        _ => format!("Average of {}", grouped(measure.length() as u64)),
    }
}

pub fn depths(Depths { left, right }: Depths) -> String {
    format!("The L keys turn {}, and the R keys {right}.", counted(left.into(), "layer"))
}

/// Names an attempt in the Library.
pub fn title(attempt: &Attempt) -> String {
    let start = attempt.scramble().chunks(MOVES_IN_TITLE).next().unwrap_or_default();
    let (size, start) = (attempt.cube().size(), notation::write(start, Notation::Standard));
    format!("{size} · {} into {start} …", counted(attempt.turns(), "move"))
}

/// What to tell the player once it is over.
pub fn verdict(attempt: &Attempt) -> Option<String> {
    let opening = match attempt.ending()? {
        Ending::Solved => "Congratulations! Solved in",
        Ending::GaveUp | Ending::Replaced => "Attempt ended after",
    };
    let taken = attempt.elapsed(0);
    let unit = if taken < 60_000 { " s" } else { "" };
    let help = if attempt.helped { ", with help" } else { "" };
    Some(format!("{opening} {} and {}{unit}{help}.", counted(attempt.turns(), "move"), time(taken)))
}
