//! What the rules of the cube settle, and what they leave open.

use super::*;

const SCRAMBLED: &str = "UUFUUFLLFUUURRRRRRFFRFFDFFDRRBDDBDDBLLDLLDLLDLBBUBBUBB";

fn evenly_lit(cube: &Cube) -> Vec<Rgb> {
    let paint = |&colour: &Face| STICKERED[colour as usize].map(|level| level as u8);
    cube.stickers().iter().map(paint).collect()
}

/// The doubts when `stickers` are as near to red as to orange.
fn doubts_between_red_and_orange(cube: &Cube, stickers: &[usize]) -> Vec<usize> {
    let mut rgb = evenly_lit(cube);
    stickers.iter().for_each(|&sticker| rgb[sticker] = [212, 58, 32]);
    decide(&rgb).unwrap().doubtful
}

#[test]
fn unclear_stickers_are_doubtful_only_if_two_real_cubes_fit() {
    let cube = Cube::solved(Size::THREE);
    // To exchange the top's red and orange edges would leave a swapped pair.
    assert_eq!(doubts_between_red_and_orange(&cube, &[10, 37]), [0; 0]);
    // With the bottom's too it would not.
    assert_eq!(doubts_between_red_and_orange(&cube, &[10, 16, 37, 43]), [10, 16, 37, 43]);
    // Any two centres of a 4×4 can change places.
    assert_eq!(doubts_between_red_and_orange(&Cube::solved(Size::ALL[2]), &[21, 69]), [21, 69]);
}

#[test]
fn one_sticker_under_glare_is_settled_by_the_rest() {
    let cube: Cube = SCRAMBLED.parse().unwrap();
    let mut rgb = evenly_lit(&cube);
    rgb[12] = [240, 190, 190];
    let scan = decide(&rgb).unwrap();
    assert_eq!((scan.cube, scan.doubtful), (cube, vec![]));
}

#[test]
fn a_yellow_face_that_bright_light_makes_white_is_not_the_white_one_again() {
    let cube = Cube::solved(Size::ALL[2]);
    let mut rgb = evenly_lit(&cube);
    rgb[..16].fill([245, 251, 251]);
    for (cell, sticker) in rgb[48..64].iter_mut().enumerate() {
        *sticker = [245, 252, 224 + 8 * (cell % 4) as u8];
    }
    assert!(decide(&rgb).unwrap().cube.is_solved());
}

#[test]
fn the_least_costs_are_those_of_trying_every_colouring() {
    const OPEN: usize = 10;
    let (generator, mut compared) = (&mut seeded(7), 0);
    for size in [Size::ALL[0], Size::THREE, Size::THREE, Size::THREE, Size::ALL[2], Size::ALL[3]] {
        // Face turns leave the middle centres at home, as a reading has them.
        let turn = |_| Move::face(size, Face::ALL[generator.random_range(0..6)], 1);
        let moves: Vec<Move> = (0..41).map(turn).collect();
        let truth = Cube::solved(size).after(&moves).stickers().to_vec();
        // Some stickers of the red and orange pieces of one kind may be either. All else is sure.
        let orbits = crate::cube::solver::orbit::Orbit::all(size);
        let all = orbits.iter().take(2).rev().flat_map(|orbit| orbit.slots.iter().flatten());
        let open = all.map(|&it| usize::from(it)).filter(|&it| truth[it].axis() == Face::R.axis());
        let open: Vec<usize> = open.take(OPEN).collect();
        let mut costs = vec![[1000.0; 6]; truth.len()];
        (0..truth.len()).for_each(|sticker| costs[sticker][truth[sticker] as usize] = 0.0);
        for &sticker in &open {
            costs[sticker][truth[sticker].opposite() as usize] = generator.random_range(-2.0..5.0);
        }

        let mut tried = vec![[f32::INFINITY; 6]; truth.len()];
        for choice in 0..1 << open.len() {
            let mut colours = truth.clone();
            for (_, &sticker) in open.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1) {
                colours[sticker] = colours[sticker].opposite();
            }
            if check(&with_stickers(colours.clone())).is_ok() {
                for &sticker in &open {
                    let known = &mut tried[sticker][colours[sticker] as usize];
                    *known = known.min(pieces::total(&costs, &colours));
                }
            }
        }
        let least = rules::least_costs(size, &costs);
        for &sticker in &open {
            let margin = |costs: [f32; 6]| reading::margin(costs, truth[sticker]).min(500.0);
            let (found, wanted) = (margin(least[sticker]), margin(tried[sticker]));
            assert!((found - wanted).abs() < 0.1, "{size}, {sticker}: {found} for {wanted}");
            compared += usize::from(wanted < 500.0);
        }
    }
    assert!(compared > 30, "{compared}");
}
