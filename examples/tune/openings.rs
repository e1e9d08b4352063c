//! Random positions to start games from.

use cubemate::chess::engine::{Engine, Limits, Search};
use cubemate::chess::{Bitboard, Color, Position, Role, Square};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};

use crate::Generator;

pub fn for_a_match(judge: &mut Engine, random: &mut Generator) -> Position {
    first_within(120, judge, || after_random_moves(random))
}

pub fn for_practice(judge: &mut Engine, random: &mut Generator) -> Position {
    match random.next_u64() % 4 {
        0 => first_within(250, judge, || unbalanced(after_random_moves(random), random)),
        1 => first_within(250, judge, || after_trades(after_random_moves(random), random)),
        _ => after_sensible_moves(judge, random),
    }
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

/// Each move is the best of a few random ones, which looks much like people's openings.
fn after_sensible_moves(judge: &mut Engine, random: &mut Generator) -> Position {
    let mut position = Position::start();
    for _ in 0..6 + random.next_u64() % 8 {
        let mut limits = Limits::nodes(30);
        limits.moves = position.legal_moves().sample(random, 14).copied().collect();
        let mut search = Search::new(position, &[], limits);
        judge.finish(&mut search);
        position = search.best_move().and_then(|m| position.play(m).ok()).unwrap_or(position);
    }
    position
}

/// Takes like pieces from both sides, since quick games seldom last to a level ending.
fn after_trades(mut position: Position, random: &mut Generator) -> Position {
    for _ in 0..4 + random.next_u64() % 10 {
        let role = Role::ALL[random.next_u64() as usize % 5];
        let pair = Color::ALL.map(|color| position.pieces(color, role).into_iter().choose(random));
        position = without(position, pair.iter().flatten());
    }
    position
}

/// Takes up to five random pieces off the board. Left to itself the engine is only ever behind in
/// material when it has compensation, from which a fit would conclude that material is cheap.
fn unbalanced(position: Position, random: &mut Generator) -> Position {
    let squares: Vec<Square> =
        (position.occupied() ^ position.by_role(Role::King)).into_iter().collect();
    let count = random.next_u64() % 6;
    without(position, squares.sample(random, count as usize))
}

fn without<'a>(position: Position, squares: impl Iterator<Item = &'a Square>) -> Position {
    let mut setup = position.to_setup();
    for square in squares {
        setup.board[square.index()] = None;
        setup.castling &= !Bitboard::from(*square);
    }
    setup.validate().unwrap_or(position)
}
