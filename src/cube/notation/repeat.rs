//! Repeats as algorithm sheets write them: `x3`, `5x`, `*3`, `3 times`, `(x3)`.

use super::scanner::Scanner;

pub(super) struct Repeat<'a> {
    pub times: i32,
    /// It is written `x2`, like the rotation.
    pub could_rotate: bool,
    /// The scanner just past it.
    pub after: Scanner<'a>,
}

/// The repeat in view. With a prime or a move's letter after it, it is none.
pub(super) fn bare(mut scanner: Scanner) -> Option<Repeat> {
    let is_letter = matches!(scanner.peek(), 'x' | 'X');
    let (times, could_rotate) = if is_letter || scanner.peek() == '*' {
        scanner.advance();
        let is_spaced = scanner.peek() == ' ';
        scanner.skip_blanks();
        let times = scanner.number().ok()??;
        // The 3 of `x 3Rw` is the next move's.
        let opens_move = is_spaced && scanner.peek().is_alphabetic() || scanner.peek() == '-';
        if is_letter && (opens_move || matches!(scanner.peek(), '\'' | 'i'))
            || !is_letter && scanner.peek() == '\''
        {
            return None;
        }
        (times, is_letter && times == 2 && !is_spaced)
    } else {
        let times = scanner.number().ok()??;
        let has_sign =
            ['x', 'X', '*'].into_iter().any(|sign| scanner.eat(sign)) || scanner.eat_all(" times");
        if !has_sign || scanner.peek().is_alphanumeric() || scanner.peek() == '\'' {
            return None;
        }
        (times, false)
    };
    Some(Repeat { times: times as i32, could_rotate, after: scanner })
}

/// A repeat alone in the round brackets in view.
pub(super) fn in_brackets(mut scanner: Scanner) -> Option<Repeat> {
    scanner.eat('(').then_some(())?;
    scanner.skip_blanks();
    let mut repeat = bare(scanner)?;
    repeat.after.skip_blanks();
    let is_closed = repeat.after.eat(')');
    (is_closed && !repeat.after.at_digit() && repeat.after.peek() != '\'').then_some(repeat)
}
