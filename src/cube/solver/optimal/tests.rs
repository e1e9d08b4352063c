use std::collections::BTreeSet;

use fearless_simd::{Level, dispatch};
use rand::RngExt;

use super::cubies::{MOVES, TURNS, face_turn};
use super::*;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Move, Size, invert, notation, simplify};
use crate::random::{self, Generator};

fn table() -> &'static Table {
    INSTANT.as_ref().unwrap()
}

fn after(moves: &[Move]) -> Cube {
    Cube::solved(Size::THREE).after(moves)
}

fn made_by(text: &str) -> Cube {
    after(notation::parse(text, Size::THREE).unwrap().moves())
}

/// Half turns keep corners symmetric, which is where a table is most easily wrong.
fn walk(random: &mut Generator, length: usize, half_turn_share: f64) -> Vec<Move> {
    let mut moves = Vec::new();
    while moves.len() < length {
        let turn = face_turn(random.random_range(0..MOVES));
        moves.push(if random.random_bool(half_turn_share) { turn.with_quarters(2) } else { turn });
        moves = simplify(&moves);
    }
    moves
}

fn solutions(cube: &Cube, end: u8, wanted: Wanted, share: Share) -> Vec<Vec<Move>> {
    let (mut search, mut found) =
        (Search::new(Cubies::of(cube), 0..end, wanted, share), Vec::new());
    while search.advance(table(), |moves| found.push(moves)).is_continue() {}
    assert!(found.iter().all(|moves| cube.clone().after(moves).is_solved()));
    found
}

#[test]
fn cubies_move_and_invert_as_the_plain_model_does() {
    let mut random = random::seeded(1);
    let (mut moves, mut cubies) = (Vec::new(), Cubies::SOLVED);
    for _ in 0..200 {
        let turn = random.random_range(0..MOVES);
        moves.push(face_turn(turn));
        cubies = dispatch!(Level::new(), simd => cubies.then(simd, &TURNS[turn]));
        assert_eq!(cubies, Cubies::of(&after(&moves)));
        assert_eq!(cubies.inverse(), Cubies::of(&after(&invert(&moves))));
    }
}

fn assert_never_overestimates(table: &Table) {
    let mut random = random::seeded(2);
    for round in 0..3000 {
        let length = 1 + round % usize::from(table.size().depth() + 1);
        let moves = walk(&mut random, length, [0.0, 0.5][round / 20 % 2]);
        let symmetry = Symmetry::all()[round % 48];
        let image = Vec::from_iter(moves.iter().map(|&turn| symmetry.turn(turn)));
        assert!(table.allows(&Cubies::of(&after(&image)), length as u8), "{image:?}");
    }
}

#[test]
fn the_table_never_overestimates_and_rules_out_most_far_cubes() {
    assert_never_overestimates(table());
    let mut random = random::seeded(3);
    let far = Vec::from_iter((0..500).map(|_| Cubies::of(&after(&walk(&mut random, 30, 0.0)))));
    let allowed = |moves| far.iter().filter(|cube| table().allows(cube, moves)).count();
    assert!(allowed(8) < 150 && allowed(7) < 30 && allowed(5) < 3, "{:?}", [8, 7, 5].map(allowed));
}

#[test]
fn threads_make_the_same_table() {
    let shared = Making::new(Blank::new(TableSize::Instant).unwrap()).finish(3, drop);
    assert!(shared.piece(0) == table().piece(0));
}

#[test]
fn familiar_cubes_get_their_lengths() {
    for (scramble, length) in [
        ("", 0),
        ("x R U' y", 2),
        ("M2 E2 S2", 6),
        ("R U R' U R U2 R'", 7),
        ("M2 U M2 U2 M2 U M2", 10),
        ("R U R' U' R' F R2 U' R' U' R U R' F'", 11),
        ("R U' R U R U R U' R' U' R2", 9),
    ] {
        let found = solutions(&made_by(scramble), 21, Wanted::One, Share::ALL);
        assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), [length], "{scramble}");
    }
}

#[test]
fn no_scramble_is_missed_among_the_solutions_of_its_length() {
    let mut random = random::seeded(4);
    for round in 0..150 {
        let moves = walk(&mut random, 3 + round % 10, [0.0, 0.4, 1.0][round % 3]);
        let found = solutions(&after(&moves), moves.len() as u8 + 1, Wanted::Every, Share::ALL);
        let cancels = |solution: &Vec<Move>| simplify(&[&moves[..], solution].concat()).is_empty();
        assert_eq!(found.iter().filter(|it| cancels(it)).count(), 1, "{moves:?}");
    }
}

#[test]
fn shares_find_each_solution_once_between_them() {
    let cube = made_by("M2 E2 S2 R2");
    let whole = solutions(&cube, 10, Wanted::Every, Share::ALL);
    let share = |part| solutions(&cube, 10, Wanted::Every, Share { part, parts: 5 });
    let parts = Vec::from_iter((0..5).flat_map(share));
    assert!(whole.len() > 10);
    assert_eq!(parts.len(), whole.len());
    assert_eq!(BTreeSet::from_iter(parts).len(), whole.len());
}

#[test]
fn a_share_that_is_cut_for_a_larger_table_is_the_one_that_that_table_would_have() {
    let cube = made_by("U D' F R2 B' L U2 F' D R B2 L' U F2");
    let small = Making::new(Blank::new(TableSize::Small).unwrap()).finish(2, drop);
    let found = |table: &Table, part| {
        let search =
            Search::new(Cubies::of(&cube), 14..15, Wanted::Every, Share { part, parts: 7 });
        let (mut search, mut found) = (search.cut_for(TableSize::Small), BTreeSet::new());
        while search.advance(table, |moves| _ = found.insert(moves)).is_continue() {}
        found
    };
    assert_ne!(Search::tasks(TableSize::Small, 14), Search::tasks(TableSize::Instant, 14));
    let shares = |table| Vec::from_iter((0..7).map(|part| found(table, part)));
    assert!(shares(&small).iter().any(|share| !share.is_empty()));
    assert_eq!(shares(table()), shares(&small));
}

#[test]
fn all_the_shortest_are_listed_and_no_longer_one() {
    // The three axes, in any order.
    let found = solutions(&made_by("M2 E2 S2"), 21, Wanted::AllShortest, Share::ALL);
    assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), [6; 6]);
}

fn load(spoil: impl Fn(&mut [u8])) -> Loaded {
    Loading::new(Blank::new(TableSize::Instant).unwrap()).take(|bytes| {
        let (kept, checksum) = table().piece(0);
        bytes.copy_from_slice(kept);
        spoil(bytes);
        Some(checksum)
    })
}

#[test]
fn a_damaged_table_is_refused_and_its_room_makes_a_whole_one() {
    assert!(matches!(load(|_| ()), Loaded::Whole(loaded) if loaded.piece(0) == table().piece(0)));
    let Loaded::Damaged(room) = load(|bytes| bytes[123_456] ^= 4) else { panic!("it was taken") };
    assert!(Making::new(room).finish(1, drop).piece(0) == table().piece(0));
}

#[test]
fn a_table_of_other_rules_is_refused_despite_its_checksum() {
    let other = Blank::new(TableSize::Instant).unwrap().0;
    let loading = Loading::new(Blank::new(TableSize::Instant).unwrap());
    assert!(matches!(loading.take(|_| Some(other.piece(0).1)), Loaded::Damaged(_)));
}

fn at(length: u8, fraction: f64) -> Reached {
    Reached { length, fraction }
}

#[test]
fn a_length_is_ruled_out_only_when_every_share_has_passed_it() {
    let mut tally = Tally::new(15, Some(20), Wanted::One, 2);
    tally.hear(0, at(17, 0.5), 0);
    tally.note_solution(17);
    assert_eq!((tally.least(), tally.is_over()), (15, false));
    tally.hear(1, at(16, 0.9), 0);
    assert_eq!((tally.least(), tally.is_over()), (16, false));
    tally.hear(1, at(17, 0.0), 0);
    assert_eq!((tally.least(), tally.is_over()), (17, true));
}

#[test]
fn listing_goes_to_the_end_of_the_shortest_length() {
    let mut tally = Tally::new(17, Some(17), Wanted::AllShortest, 1);
    tally.hear(0, at(17, 0.9), 0);
    assert!(!tally.is_over());
    tally.hear(0, at(18, 0.0), 0);
    assert_eq!((tally.least(), tally.is_over()), (17, true));
}

#[test]
fn the_time_left_follows_from_the_speed_so_far() {
    let after_a_second = |shortest, wanted| {
        let mut tally = Tally::new(17, Some(shortest), wanted, 1);
        tally.hear(0, at(17, 0.0), 5000);
        assert_eq!(tally.time_left(), None);
        tally.hear(0, at(17, 0.25), 6000);
        tally.time_left().unwrap()
    };
    let near = after_a_second(18, Wanted::One);
    assert!((near.most - 3.0).abs() < 0.01 && (2.5..3.0).contains(&near.likely), "{near:?}");
    let far = after_a_second(20, Wanted::One);
    assert!(far.most > 700.0 && (15.0..20.0).contains(&far.likely), "{far:?}");
    let listing = after_a_second(17, Wanted::AllShortest);
    assert!((listing.likely - 3.0).abs() < 0.01 && listing.likely == listing.most, "{listing:?}");
}

/// The 120 MB table has the depth of this one, and the larger ones one move more.
#[test]
fn the_small_table_never_overestimates() {
    assert_never_overestimates(&Making::new(Blank::new(TableSize::Small).unwrap()).finish(2, drop));
}
