//! Telling the three notations apart.

use crate::cube::notation::filler::{Depth, Filler};
use crate::cube::notation::note::Notes;
use crate::cube::notation::scanner::{END, Scanner};
use crate::cube::notation::{Notation, grid};

/// What a text holds up to its first letter outside comments and labels.
pub struct Opening {
    /// That letter tells standard from grid; numbers alone are codes.
    pub notation: Notation,
    pub numbers: usize,
}

impl Opening {
    pub fn of(mut scanner: Scanner, mut filler: Filler) -> Self {
        let (mut nodes, mut notes) = (Vec::new(), Notes::default());
        let (mut numbers, mut in_square_brackets) = (0, false);
        while filler.skip(&mut scanner, Depth::Top, &mut nodes, &mut notes).is_ok()
            && scanner.peek() != END
        {
            if scanner.peek().is_alphabetic() {
                // `[R: U]`, `[R:2U]` and `R: U, F` are conjugates; `[R:0, U:1]` is grid commands.
                let mut ahead = scanner;
                ahead.advance();
                let has_colon = ahead.eat(':');
                if !in_square_brackets {
                    ahead.skip_blanks();
                }
                let is_cut_short = !in_square_brackets && matches!(ahead.peek(), END | '\n');
                let has_line = matches!(ahead.number(), Ok(Some(_)))
                    && !ahead.peek().is_alphabetic()
                    && ahead.peek() != '-';
                let is_grid =
                    grid::at_command(&scanner) && (!has_colon || has_line || is_cut_short);
                return Self {
                    notation: if is_grid { Notation::Grid } else { Notation::Standard },
                    numbers,
                };
            }
            in_square_brackets |= scanner.peek() == '[';
            numbers += usize::from(scanner.at_digit());
            filler.at_line_start = false;
            match scanner.at_digit() {
                true => scanner.skip_while(|c| c.is_ascii_digit()),
                false => scanner.advance(),
            }
        }
        Self { notation: if numbers > 0 { Notation::Codes } else { Notation::Standard }, numbers }
    }
}
