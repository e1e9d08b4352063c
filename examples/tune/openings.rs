//! Random positions to start games from.

use cubemate::chess::engine::{Engine, Limits, Search};
use cubemate::chess::{Bitboard, Position, Role, Square};
use rand::Rng;
use rand::seq::IndexedRandom;

use crate::Generator;

pub fn for_a_match(judge: &mut Engine, random: &mut Generator) -> Position {
    first_within(120, judge, || after_random_moves(random))
}

pub fn for_practice(judge: &mut Engine, random: &mut Generator) -> Position {
    first_within(300, judge, || unbalanced(after_random_moves(random), random))
}

/// The first proposal in which neither side is more than `margin` centipawns ahead.
fn first_within(
    margin: i32,
    judge: &mut Engine,
    mut propose: impl FnMut() -> Position,
) -> Position {
    loop {
        let mut search = Search::new(propose(), &[], Limits::nodes(500));
        judge.finish(&mut search);
        if search.lines().first().is_some_and(|line| line.centipawns().abs() <= margin) {
            return *search.position();
        }
    }
}

fn after_random_moves(random: &mut Generator) -> Position {
    let mut position = Position::start();
    for _ in 0..4 + random.next_u64() % 6 {
        let chosen = position.legal_moves().choose(random).copied();
        position = chosen.and_then(|m| position.play(m).ok()).unwrap_or(position);
    }
    position
}

/// Takes up to five random pieces off the board. Left to itself the engine is only ever behind in
/// material when it has compensation, from which a fit would conclude that material is cheap.
fn unbalanced(position: Position, random: &mut Generator) -> Position {
    let mut setup = position.to_setup();
    let squares: Vec<Square> =
        (position.occupied() ^ position.by_role(Role::King)).into_iter().collect();
    let count = (random.next_u64() % 8).saturating_sub(2);
    for square in squares.sample(random, count as usize) {
        setup.board[square.index()] = None;
        setup.castling &= !Bitboard::from(*square);
    }
    setup.validate().unwrap_or(position)
}
