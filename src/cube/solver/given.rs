//! What a solver is given as text: a cube's facelets, its scramble, or a solution.

use super::check;
use super::frame::without_rotations;
use crate::cube::{Cube, Move, invert, notation, simplify};

/// Face letters alone could be moves too, but a scramble of any length has primes or numbers.
/// Facelets with a slip in them must be reported, not played as moves.
pub fn is_facelets(text: &str) -> bool {
    let is_facelet = |c: char| c == '-' || c.is_alphabetic();
    let letters = text.chars().filter(|&c| is_facelet(c)).count();
    let marks = text.chars().filter(|c| c.is_ascii_digit() || "'’′".contains(*c)).count();
    let has_comment = text.contains(['/', '#']);
    let is_run_together =
        text.split_whitespace().any(|word| word.len() > 2 && word.chars().all(is_facelet));
    match letters {
        _ if has_comment || 20 * marks > letters => false,
        40.. => true,
        20.. => is_run_together || text.parse().is_ok_and(|cube| check(&cube).is_ok()),
        _ => false,
    }
}

/// The moves that take `scramble` back, written as the solvers write theirs.
pub fn undone(scramble: &[Move]) -> Vec<Move> {
    simplify(&without_rotations(&simplify(&invert(scramble))))
}

/// Whether a move turns inner layers alone, which no count of face turns would call one move.
pub fn has_slices(moves: &[Move]) -> bool {
    moves.iter().any(|turn| *turn.seen_from(turn.named_face()).layers().start() > 0)
}

/// The moves of `text`, if they solve `cube`.
pub fn checked(text: &str, cube: &Cube) -> Option<Vec<Move>> {
    let sequence = notation::parse(text, cube.size()).ok()?;
    cube.clone().after(sequence.moves()).is_solved().then(|| sequence.moves().to_vec())
}
