//! One move in standard notation.

use super::Lowercase;
use super::error::{Cause, ParseError};
use super::note::{Note, Notes};
use super::scanner::Scanner;
use crate::cube::geometry::Axis;
use crate::cube::{Face, Move, Size};

/// The number or range before a face letter.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prefix {
    None,
    Layer(u8),
    Range(u8, u8),
}

pub(super) fn read_move(
    scanner: &mut Scanner,
    size: Size,
    lowercase: Lowercase,
    notes: &mut Notes,
) -> Result<Move, ParseError> {
    let start = scanner.offset();
    let prefix = if scanner.at_digit() { prefix(scanner, size)? } else { Prefix::None };
    let letter = scanner.peek();
    let turn = match Face::from_letter(letter.to_ascii_uppercase()) {
        Some(face) => {
            scanner.advance();
            let marked_wide = scanner.eat('w') || scanner.eat('W');
            let reading = if letter.is_ascii_lowercase() && !marked_wide {
                lowercase
            } else {
                Lowercase::Face
            };
            let wide = marked_wide || reading != Lowercase::Face;
            let (first, last) = match prefix {
                Prefix::None if reading == Lowercase::InnerLayer && size > Size::THREE => {
                    notes.add(Note::LowercaseInner(letter));
                    (2, 2)
                }
                Prefix::None if reading == Lowercase::Wide && size > Size::THREE => {
                    notes.add(Note::LowercaseWide(letter));
                    (1, 2)
                }
                Prefix::None => (1, 1 + u8::from(wide)),
                Prefix::Layer(layer) => (if wide { 1 } else { layer }, layer),
                Prefix::Range(first, last) => (first, last),
            };
            if first == 1 && last == size.layers() {
                notes.add(Note::WideRotation(scanner.quote(scanner.since(start))));
            }
            Move::new(size, face, first..=last, 1).ok_or(Cause::BadRange)
        }
        None => {
            let Some(turn) = slice_or_rotation(letter, size, lowercase, notes) else {
                return Err(not_a_move(scanner, start));
            };
            scanner.advance();
            if prefix == Prefix::None { turn } else { Err(Cause::NumberedSlice) }
        }
    };
    let turn = turn.map_err(|cause| cause.at(scanner.since(start)))?;
    if scanner.peek() == ' ' {
        return Ok(turn);
    }

    // Words such as `sexy` and `Rules` are spelled with move letters alone.
    if letter.is_ascii_lowercase() && scanner.peek().is_ascii_lowercase() && scanner.peek() != 'i' {
        notes.add(Note::WordAsMoves(scanner.quote(scanner.word_around())));
    }
    if is_bracketed_name(scanner.text(), start) {
        notes.add(Note::WordAsMoves(scanner.quote(scanner.word_around())));
    }
    let Amount { times, ends_in_digit } = amount(scanner)?;
    // `R2U` has one likely reading on a 3×3; `y3Rw`, or anything on a big cube, has two.
    let before_face = Face::from_letter(scanner.peek().to_ascii_uppercase()).is_some();
    if ends_in_digit && before_face && (size > Size::THREE || times.abs() > 2) {
        notes.add(Note::DigitsBoundBack(scanner.quote(scanner.since(start))));
    }
    if ends_in_digit && times > 2 && letter == 'x' {
        notes.add(Note::RotationNotRepeat(scanner.quote(scanner.since(start))));
    }
    if matches!(scanner.peek(), '+' | '-') {
        return Err(scanner.unreadable(start, Cause::UnknownMove));
    }
    Ok(turn.times(times))
}

fn prefix(scanner: &mut Scanner, size: Size) -> Result<Prefix, ParseError> {
    let start = scanner.offset();
    let first = scanner.number()?.unwrap_or(0);
    let is_range = scanner.eat('-');
    let last = if is_range { scanner.number()? } else { Some(first) };
    if !is_range && !scanner.peek().is_alphabetic() {
        let is_code = !scanner.eat('\'') && (16..=112).contains(&first) && scanner.peek() != '.';
        let cause = if is_code { Cause::CodeInStandard(first) } else { Cause::StrayNumber };
        return Err(cause.at(scanner.since(start)));
    }
    let cause = match last {
        _ if first == 0 => Cause::LayerZero,
        Some(last) if last > size.layers().into() => Cause::NoSuchLayer { size, layer: last },
        Some(last) if !is_range => return Ok(Prefix::Layer(last as u8)),
        Some(last) if first <= last => return Ok(Prefix::Range(first as u8, last as u8)),
        _ => Cause::BadRange,
    };
    if scanner.peek().is_ascii_alphabetic() {
        scanner.advance();
        scanner.eat('w');
    }
    Err(cause.at(scanner.since(start)))
}

/// `None` if `letter` names neither.
fn slice_or_rotation(
    letter: char,
    size: Size,
    lowercase: Lowercase,
    notes: &mut Notes,
) -> Option<Result<Move, Cause>> {
    let capital = letter.to_ascii_uppercase();
    if let 'X'..='Z' = capital {
        if letter == capital && lowercase != Lowercase::Face {
            notes.add(Note::CapitalRotation(letter));
        }
        return Some(Ok(Move::rotation(size, Axis::ALL[capital as usize - 'X' as usize], 1)));
    }
    let follows = match capital {
        'M' => Face::L,
        'E' => Face::D,
        'S' => Face::F,
        _ => return None,
    };
    let layers = size.layers();
    let wants_middle = letter == capital || lowercase == Lowercase::Face;
    let turned = if wants_middle && layers % 2 == 1 {
        layers / 2 + 1..=layers / 2 + 1
    } else {
        if wants_middle {
            notes.add(Note::EvenMiddle(letter));
        }
        2..=layers - 1
    };
    Some(Move::new(size, follows, turned, 1).ok_or(Cause::NoMiddle))
}

fn not_a_move(scanner: &Scanner, start: usize) -> ParseError {
    let mut ahead = *scanner;
    match scanner.peek() {
        '\'' => Cause::StrayPrime.at(scanner.here()),
        '"' => Cause::TwoPrimes.at(scanner.here()),
        '/' => Cause::StraySlash.at(scanner.here()),
        'G' if ["GR", "GL", "GU", "GD"].iter().any(|command| ahead.eat_all(command)) => {
            Cause::GridInStandard.at(ahead.since(start))
        }
        _ => scanner.unreadable(start, Cause::UnknownMove),
    }
}

pub(super) struct Amount {
    pub times: i32,
    ends_in_digit: bool,
}

/// What follows a move or a bracket: `2`, `'`, `2'`, `'2`, `i`, `^-1`, `⁻¹` or `*3`.
pub(super) fn amount(scanner: &mut Scanner) -> Result<Amount, ParseError> {
    let start = scanner.offset();
    let mut primes = 0;
    if matches!(scanner.peek(), '^' | '*' | '⁻') {
        let mut ahead = *scanner;
        let negative = ahead.eat('⁻') || ahead.eat_all("^-");
        if !negative {
            ahead.advance();
        }
        if ahead.at_digit() {
            (*scanner, primes) = (ahead, u8::from(negative));
        }
    }
    primes += u8::from(scanner.eat('\'') || scanner.eat('i'));
    let count = if scanner.at_digit() && !starts_range(scanner) { scanner.number()? } else { None };
    let mut ends_in_digit = count.is_some();
    // A program's string may escape its primes.
    while scanner.eat('\'') || scanner.eat('i') || scanner.peek() == '\\' && scanner.eat_all("\\'")
    {
        (primes, ends_in_digit) = (primes.saturating_add(1), false);
    }
    if primes > 1 {
        return Err(Cause::TwoPrimes.at(scanner.since(start)));
    }
    let count = count.unwrap_or(1) as i32;
    Ok(Amount { times: if primes == 1 { -count } else { count }, ends_in_digit })
}

/// In `U2-3Rw` the 2 can only belong to the range.
fn starts_range(scanner: &Scanner) -> bool {
    let mut ahead = *scanner;
    ahead.advance();
    ahead.eat('-') && ahead.at_digit()
}

/// Whether the capitals at `start` stand alone in brackets after a space, as `(BLD)` or `(DFL)` do.
fn is_bracketed_name(text: &str, start: usize) -> bool {
    let (before, after) = text.split_at(start);
    before.ends_with(" (")
        && after
            .find(|c: char| !c.is_ascii_uppercase())
            .is_some_and(|end| end > 2 && after[end..].starts_with(')'))
}
