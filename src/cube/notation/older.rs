//! Moves in notations that came before today's: `[r]`, `(Rr)` and `Rs`.

use super::scanner::Scanner;
use super::standard::amount;
use crate::cube::{Face, Move, Size};

/// `[r]`, `[u']` and `[f2]` were the WCA's names for x, y' and z2.
pub(super) fn rotation(mut scanner: Scanner, size: Size) -> Option<(Move, Scanner)> {
    scanner.advance();
    let letter = scanner.peek();
    let face = Face::from_letter(letter.to_ascii_uppercase()).filter(|_| letter.is_lowercase())?;
    scanner.advance();
    let times = amount(&mut scanner).ok()?.times;
    scanner.eat(']').then_some(())?;
    let repeats = amount(&mut scanner).ok()?.times;
    Some((Move::new(size, face, 1..=size.layers(), times)?.times(repeats), scanner))
}

/// `(Rr)` or `Rr` names a face and the layer behind it, from when `r` was that layer alone.
pub(super) fn wide_pair(mut scanner: Scanner, size: Size) -> Option<(Move, Scanner)> {
    let in_brackets = scanner.eat('(');
    let first = scanner.peek();
    let face = Face::from_letter(first.to_ascii_uppercase()).filter(|_| size > Size::THREE)?;
    scanner.advance();
    let second = scanner.peek();
    scanner.advance();
    let is_pair = second != first && second.eq_ignore_ascii_case(&first);
    if !is_pair
        || in_brackets && !scanner.eat(')')
        || scanner.peek().is_alphabetic() && scanner.peek() != 'i'
    {
        return None;
    }
    let times = amount(&mut scanner).ok()?.times;
    Some((Move::new(size, face, 1..=2, times)?, scanner))
}

/// Singmaster's `Rs` turns R and the face opposite the same way: `R L'`. It may be written `F2s`
/// or `Fs2`, and counts only as a word of its own.
pub(super) fn slice(mut scanner: Scanner, size: Size) -> Option<([Move; 2], Scanner)> {
    let face = Face::from_letter(scanner.peek())?;
    scanner.advance();
    let before = amount(&mut scanner).ok()?.times;
    scanner.eat('s').then_some(())?;
    let after = amount(&mut scanner).ok()?.times;
    let turn = |face| Move::face(size, face, before).times(after);
    (!scanner.peek().is_alphanumeric())
        .then(|| ([turn(face), turn(face.opposite()).inverse()], scanner))
}
