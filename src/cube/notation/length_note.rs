//! The length that solvers print after a sequence: `(20f)`, `(8f*)`, `(14q, 11f)`, `[12 moves]`.

use super::error::{Cause, ParseError};
use super::scanner::{END, Scanner};
use crate::cube::metrics::Metrics;

#[derive(Clone, Copy)]
enum Unit {
    Moves,
    HalfTurns,
    QuarterTurns,
    SliceTurns,
}

pub(super) struct LengthNote<'a> {
    claims: Vec<(u32, Unit)>,
    /// The scanner just past the closing bracket.
    pub after: Scanner<'a>,
}

impl<'a> LengthNote<'a> {
    /// Reads a note that starts at the bracket in view and ends its line.
    pub fn read(mut scanner: Scanner<'a>) -> Option<Self> {
        let closer = if scanner.peek() == '(' { ')' } else { ']' };
        scanner.advance();
        let mut claims = Vec::new();
        while claims.is_empty() || !scanner.eat(closer) {
            scanner.skip_blanks();
            let count = scanner.number().ok()??;
            scanner.skip_blanks();
            claims.push((count, unit(&mut scanner)?));
            scanner.skip_while(|c| matches!(c, '*' | ',' | ' '));
        }
        let after = scanner;
        scanner.skip_while(|c| matches!(c, ' ' | '\t' | '.' | ',' | ';' | '"'));
        matches!(scanner.peek(), END | '\n' | '/').then_some(Self { claims, after })
    }

    pub fn matches(&self, length: Metrics) -> bool {
        self.first_mismatch(length).is_none()
    }

    /// The error for a note that starts at `start` and does not match `length`.
    pub fn mismatch(&self, start: usize, length: Metrics) -> Option<ParseError> {
        let (claimed, actual) = self.first_mismatch(length)?;
        Some(Cause::WrongLength { claimed, actual }.at(self.after.since(start)))
    }

    fn first_mismatch(&self, length: Metrics) -> Option<(u32, u64)> {
        self.claims.iter().find_map(|&(claimed, unit)| {
            // Writers differ on whether rotations count, and slices count twice.
            let accepted = match unit {
                Unit::Moves => [length.moves, length.half_turns, length.slice_turns],
                Unit::HalfTurns => [length.half_turns, length.moves, length.moves],
                Unit::QuarterTurns => [length.quarter_turns; 3],
                Unit::SliceTurns => [length.slice_turns; 3],
            };
            (!accepted.contains(&claimed.into())).then_some((claimed, accepted[0]))
        })
    }
}

fn unit(scanner: &mut Scanner) -> Option<Unit> {
    let mut word = String::new();
    while scanner.peek().is_ascii_alphabetic() {
        word.push(scanner.peek());
        scanner.advance();
    }
    // A capital F is a move in every notation.
    if word.len() > 1 {
        word.make_ascii_lowercase();
    }
    Some(match word.as_str() {
        "" | "move" | "moves" | "turns" | "etm" => Unit::Moves,
        "f" | "h" | "htm" | "ftm" | "obtm" => Unit::HalfTurns,
        "q" | "qtm" => Unit::QuarterTurns,
        "s" | "stm" => Unit::SliceTurns,
        _ => return None,
    })
}
