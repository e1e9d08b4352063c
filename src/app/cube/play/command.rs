//! The Play page's command line: moves in any case, and `help`, `shuffle`, `time` and `q`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::game::Step;
use crate::app::words::{Worded, t};
use crate::cube::Size;
use crate::cube::notation::{self, Lowercase, Note};
use crate::text::line_and_column;

/// An attempt must stay small enough to be saved and read back.
const MOST_MOVES_A_LINE: usize = 10_000;

/// The pause between queued moves, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Delay(u64);

impl Default for Delay {
    fn default() -> Self {
        Self(100)
    }
}

impl Delay {
    /// Capped at the longest wait that a browser's timer can hold, some 24 days.
    pub fn milliseconds(self) -> u32 {
        self.0.min(i32::MAX as u64) as u32
    }

    /// Reads seconds: `2`, `0.25`, `.5` or `0,5`.
    pub fn parse(text: &str) -> Option<Self> {
        let (whole, fraction) = text.trim().split_once(['.', ',']).unwrap_or((text.trim(), ""));
        if whole.len() + fraction.len() == 0
            || !whole.bytes().chain(fraction.bytes()).all(|b| b.is_ascii_digit())
        {
            return None;
        }
        let digits = whole.bytes().chain(fraction.bytes().chain([b'0'; 3]).take(3));
        Some(Self(digits.fold(0, |sum: u64, digit| {
            sum.saturating_mul(10).saturating_add((digit - b'0').into())
        })))
    }
}

/// In seconds.
impl fmt::Display for Delay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = format!("{}.{:03}", self.0 / 1000, self.0 % 1000);
        f.write_str(seconds.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub steps: Vec<Step>,
    pub delay: Option<Delay>,
    /// `time` came without its number.
    pub asks_delay: bool,
    pub help: bool,
    /// The readings that were a judgement.
    pub notes: Vec<Note>,
}

/// Reads a whole line or none of it. `takes_moves` is whether an attempt is open to begin with.
pub fn parse(text: &str, size: Size, mut takes_moves: bool) -> Result<Line, String> {
    let error_at = |offset, cause: &str| {
        t!("play-line-error", column = line_and_column(text, offset).1.to_string(), cause)
    };
    let lower = text.to_ascii_lowercase();
    let (mut line, mut start) = (Line::default(), 0);
    // The words around it are a question, and `help me` is not M E.
    if has_word(&lower, "help") {
        return Ok(Line { help: true, ..line });
    }
    loop {
        let (at, word) = next_word(&lower, start);
        let sequence = notation::parse_with(&text[start..at], size, Lowercase::Face)
            .map_err(|error| error_at(start + error.span().start, &error.words()))?;
        if let Some(first) = sequence.source_of(0).filter(|_| !takes_moves) {
            return Err(error_at(start + first.start, t!("play-line-over")));
        }
        if line.steps.len() + sequence.moves().len() > MOST_MOVES_A_LINE {
            return Err(error_at(start, &t!("play-line-too-long", count = MOST_MOVES_A_LINE)));
        }
        line.steps.extend(sequence.moves().iter().copied().map(Step::Turn));
        line.notes.extend(sequence.notes().iter().filter(|note| !is_usual(note)).cloned());
        start = at + word.len();
        match word {
            "" => return Ok(line),
            "time" => {
                let rest = lower[start..].trim_start();
                let number = rest.split_whitespace().next().unwrap_or_default();
                start = lower.len() - rest.len();
                line.asks_delay = number.is_empty();
                if !line.asks_delay {
                    let refusal = || error_at(start, t!("play-line-bad-delay"));
                    line.delay = Some(Delay::parse(number).ok_or_else(refusal)?);
                }
                start += number.len();
            }
            _ => {
                takes_moves = word == "shuffle";
                line.steps.push(if takes_moves { Step::Shuffle } else { Step::Quit });
            }
        }
    }
}

/// Several lines as one. A `//` remark would swallow the lines after it, so it gets brackets.
pub fn on_one_line(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let bracketed = |line: &&str| match line.split_once("//") {
        Some((moves, remark)) if lines.len() > 1 => format!("{moves}/*{remark} */"),
        _ => (*line).to_owned(),
    };
    Vec::from_iter(lines.iter().map(bracketed)).join(" ")
}

/// Here moves are typed in any case and with no spaces, which needs no remark.
fn is_usual(note: &Note) -> bool {
    matches!(note, Note::WordAsMoves(_) | Note::CapitalRotation(_) | Note::DigitsBoundBack(_))
}

fn has_word(lower: &str, wanted: &str) -> bool {
    let next = |&(at, word): &(usize, &str)| Some(next_word(lower, at + word.len()));
    std::iter::successors(Some(next_word(lower, 0)), next)
        .take_while(|(_, word)| !word.is_empty())
        .any(|(_, word)| word == wanted)
}

/// The next command word outside comments, or the end. Each has a letter that no move has, so
/// words need no spaces around them.
fn next_word(lower: &str, mut at: usize) -> (usize, &'static str) {
    while at < lower.len() {
        let rest = &lower.as_bytes()[at..];
        if let Some(word) = ["help", "shuffle", "time", "quit", "q"]
            .into_iter()
            .find(|word| rest.starts_with(word.as_bytes()))
        {
            return (at, word);
        }
        at += match rest {
            [b'#', b'0'..=b'9', ..] => 1,
            [b'/', b'/', ..] | [b'#', ..] => rest.len(),
            [b'/', b'*', ..] => lower[at..].find("*/").unwrap_or(rest.len()),
            _ => 1,
        };
    }
    (lower.len(), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Line, String> {
        parse(text, Size::THREE, true)
    }

    #[test]
    fn case_and_spaces_do_not_matter() {
        assert_eq!(read("fr'u2RWmXq"), read("F R' U2 Rw M x Q"));
        assert_eq!(read("fr'u2 // quick"), read("fr'u2"));
        assert_eq!(read("fr'u2 # quick"), read("fr'u2"));
        assert_eq!(read("sSHUFFLE").unwrap().steps[1], Step::Shuffle);
    }

    #[test]
    fn text_that_is_not_played_gets_a_note() {
        let notes = read("1. r u").unwrap().notes;
        assert_eq!(notes[0].to_string(), "Read “1.” as numbering, not a move.");
        assert_eq!(read("fur2fX").unwrap().notes, []);
    }

    #[test]
    fn one_bad_token_rejects_the_line() {
        assert_eq!(
            read("time 1 r k u").unwrap_err(),
            "Column 10: “k” is not a move. Nothing was played."
        );
        assert!(read("q r").unwrap_err().contains("over"));
        assert!(read("(r)10001").unwrap_err().contains("10,000"));
    }

    #[test]
    fn a_line_that_asks_for_help_plays_nothing() {
        for text in ["help", "help me", "Please HELP me!", "r u help"] {
            assert_eq!(read(text), Ok(Line { help: true, ..Line::default() }), "{text}");
        }
        assert_eq!(read("r // no help").unwrap().steps.len(), 1);
    }

    #[test]
    fn time_takes_any_number_from_zero_up() {
        for (text, shown) in
            [("time 0", "0"), ("TIME.25", "0.25"), ("time 0,5 r", "0.5"), ("time 120", "120")]
        {
            assert_eq!(read(text).unwrap().delay.unwrap().to_string(), shown);
        }
        assert!(read("time").unwrap().asks_delay);
        assert!(["time -1", "time soon", "time ."].iter().all(|text| read(text).is_err()));
    }
}
