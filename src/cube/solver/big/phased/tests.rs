use std::ops::ControlFlow;

use super::super::tests::{awkward_cubes, moves, random_cube};
use super::super::{Part, checkpoints};
use super::*;

/// The first solution, once it has been seen to work.
fn first_solution(cube: &Cube) -> Vec<Move> {
    let mut shortening = Shortening::new(cube);
    while let ControlFlow::Continue(found) = shortening.advance() {
        if let Some(solution) = found {
            assert!(cube.clone().after(&solution).is_solved(), "{cube}");
            return solution;
        }
    }
    panic!("no solution for {cube}");
}

#[test]
fn even_the_first_round_is_short_and_passes_the_checkpoints() {
    use Part::*;
    for (size, most) in [(FIVE, 90), (SIX, 150), (SEVEN, 200)] {
        let cube = random_cube(size, 1).after(&moves(size, "x y'"));
        let solution = first_solution(&cube);
        assert!(solution.len() <= most, "{size}: {}", solution.len());
        let mut parts: Vec<_> = checkpoints(&cube, &solution).iter().map(|c| c.part).collect();
        // The centres may happen to be whole before the last edges are.
        parts.retain(|&part| part != Centres);
        let mut expected = vec![FirstAxis, SortingCentres, InnerEdges, Edges, AsThree];
        expected.retain(|&part| part != InnerEdges || size != FIVE);
        assert_eq!(parts, expected, "{size}");
    }
}

#[test]
fn parities_and_patterns_are_solved() {
    for size in [FIVE, SIX, SEVEN] {
        for cube in awkward_cubes(size) {
            assert!(!first_solution(&cube).is_empty());
        }
    }
}

#[test]
fn a_cube_gets_the_same_solution_each_time() {
    let cube = random_cube(FIVE, 2);
    assert_eq!(first_solution(&cube), first_solution(&cube));
}

#[test]
fn each_move_changes_a_state_as_it_changes_the_cube() {
    for step in [FIVE, SIX, SEVEN].into_iter().flat_map(plan::steps) {
        let phase = std::iter::repeat_with(|| step.phase.poll()).flatten().next().unwrap();
        let read = |cube: &Cube| -> Vec<u32> {
            phase.aspects.iter().map(|aspect| aspect.read(cube.stickers()).unwrap()[0]).collect()
        };
        let moves = &phase.turns.moves;
        let mut cube = Cube::solved(moves[0].size());
        assert_eq!(phase.rate(&read(&cube)).cost, 0);
        let mut ratings = vec![term::Rating::default(); moves.len()];
        for turn in (0..60).map(|n| (n * n * n + n / 2) % moves.len()) {
            let before = read(&cube);
            cube.apply(moves[turn]);
            let state = read(&cube);
            let moved = phase.aspects.iter().zip(&before).map(|(a, &number)| a.after(number, turn));
            assert_eq!(moved.collect::<Vec<_>>(), state);
            phase.rate_successors(&before, &mut ratings);
            let rating = phase.rate(&state);
            assert_eq!((ratings[turn].cost, ratings[turn].hash), (rating.cost, rating.hash));
        }
    }
}
