//! Looking again at text that was no move, to name a likelier cause than “not a move”.

use super::error::{Cause, ParseError};
use super::note::Notes;
use super::scanner::Scanner;
use super::{Lowercase, Notation, grid, label, standard};
use crate::cube::Size;

pub(super) fn explain(error: ParseError, text: &str, size: Size, notation: Notation) -> ParseError {
    if !error.is_about_a_move() {
        return error;
    }
    let word = Scanner::at_word_of(text, error.span().start);
    let start = word.offset();
    let mut address = word;
    if address.eat_all("http://") || address.eat_all("https://") {
        address.skip_while(|c| !c.is_whitespace());
        return Cause::LinkAmongMoves.at(address.since(start));
    }
    let others = Notation::ALL.into_iter().filter(|&other| other != notation);
    for other in others {
        if let Some(after) = after_move(word, size, other) {
            let (found, at) = (after.quote(after.since(start)), after.since(start));
            return Cause::Mixed { found, notation: other, expected: notation }.at(at);
        }
    }
    match label::likely_word(word) {
        Some(after) => Cause::UnknownWord(after.quote(after.since(start))).at(after.since(start)),
        None => error,
    }
}

/// Just past the word in view, if it is one move in `notation`.
fn after_move(mut scanner: Scanner, size: Size, notation: Notation) -> Option<Scanner> {
    let read = match notation {
        Notation::Standard => {
            standard::read_move(&mut scanner, size, Lowercase::Wide, &mut Notes::default())
        }
        Notation::Grid => grid::read_command(&mut scanner, size),
        Notation::Codes => grid::read_code(&mut scanner, size),
    };
    (read.is_ok() && !scanner.peek().is_alphanumeric() && scanner.peek() != ':').then_some(scanner)
}
