//! Each kind of impossible cube is refused with its reason and the stickers at fault.

use cubemate::cube::solver::{Reason, SolveError, check, scramble, solve};
use cubemate::cube::{Cube, Size, notation};

/// A solved cube with the colours in each cycle of stickers passed on to the next.
fn cycled(layers: u8, cycles: &[&[usize]]) -> Cube {
    let mut facelets = Cube::solved(Size::new(layers).unwrap()).to_string().into_bytes();
    for cycle in cycles {
        cycle[1..].iter().for_each(|&sticker| facelets.swap(cycle[0], sticker));
    }
    String::from_utf8(facelets).unwrap().parse().unwrap()
}

/// The reason must hold however the cube is then scrambled and held.
#[track_caller]
fn assert_refused(cube: Cube, reason: Reason, stickers: &[usize], words: &str) {
    let fault = check(&cube).unwrap_err();
    assert_eq!((fault.reason(), fault.stickers()), (reason, stickers), "{fault}");
    assert!(fault.to_string().contains(words), "{fault}");
    assert_eq!(solve(&cube), Err(SolveError::Impossible(fault)));
    let mixing = notation::parse("x Rw U' F2 Uw L D Fw' B y R2 Dw", cube.size()).unwrap();
    assert_eq!(check(&cube.after(mixing.moves())).unwrap_err().reason(), reason);
}

#[test]
fn wrong_colour_counts_are_given_with_the_piece_that_they_spoil() {
    let cube = cycled(3, &[]).to_string().replacen('U', "R", 1).parse().unwrap();
    assert_refused(cube, Reason::ColourCount, &[0, 36, 47], "U has 8 and R has 10");
}

#[test]
fn each_kind_of_centre_piece_needs_four_of_a_colour() {
    let fault = check(&cycled(5, &[&[6, 32]])).unwrap_err();
    assert_eq!(fault.reason(), Reason::ColourCount);
    assert_eq!(fault.stickers(), [6, 31, 33, 41, 43]);
}

#[test]
fn middle_centres_must_be_as_on_a_real_cube() {
    let all = [4, 13, 22, 31, 40, 49];
    assert_refused(cycled(3, &[&[13, 40]]), Reason::Centres, &all, "centres");
    assert_refused(cycled(3, &[&[4, 22]]), Reason::Centres, &all, "centres");
}

#[test]
fn a_piece_that_does_not_exist_is_named() {
    let opposite_colours = cycled(3, &[&[19, 32]]);
    assert_refused(
        opposite_colours,
        Reason::NoSuchPiece,
        &[7, 19],
        "U-D edge at UF does not exist",
    );
    assert_refused(cycled(3, &[&[9, 20]]), Reason::NoSuchPiece, &[8, 9, 20], "mirror");
    assert_refused(cycled(2, &[&[4, 9]]), Reason::NoSuchPiece, &[3, 4, 9], "mirror");
}

#[test]
fn a_piece_that_occurs_twice_is_marked_in_both_places() {
    assert_refused(cycled(3, &[&[10, 25]]), Reason::DuplicatePiece, &[5, 7, 10, 19], "twice");
}

#[test]
fn a_flipped_wing_is_its_neighbour_twice() {
    assert_refused(cycled(4, &[&[13, 33]]), Reason::DuplicatePiece, &[13, 14, 33, 34], "flipped");
}

#[test]
fn a_twisted_corner_is_refused_on_every_size() {
    for layers in 2..=7 {
        let n = usize::from(layers);
        let corner = [n * n - 1, n * n, 2 * n * n + n - 1];
        assert_refused(cycled(layers, &[&corner]), Reason::TwistedCorner, &corner, "twisted");
    }
}

#[test]
fn a_flipped_middle_edge_is_refused() {
    assert_refused(cycled(3, &[&[7, 19]]), Reason::FlippedEdge, &[7, 19], "flipped");
    assert_refused(cycled(5, &[&[22, 52]]), Reason::FlippedEdge, &[22, 52], "flipped");
}

#[test]
fn a_swapped_pair_is_refused_on_odd_cubes_only() {
    assert_refused(cycled(3, &[&[10, 19]]), Reason::SwappedPair, &[5, 7, 10, 19], "swapped");
    let corners = cycled(3, &[&[9, 18], &[20, 38]]);
    assert_refused(corners, Reason::SwappedPair, &[6, 8, 9, 18, 20, 38], "swapped");
    for (layers, cycles) in [(2, [[4, 8], [9, 17]]), (4, [[16, 32], [35, 67]])] {
        assert!(solve(&cycled(layers, &[&cycles[0], &cycles[1]])).is_ok());
    }
}

#[test]
fn no_sticker_is_blamed_where_any_could_be_at_fault() {
    let mixing = scramble(Size::THREE, 1).unwrap();
    for fault in [&[8, 9, 20][..], &[7, 19], &[10, 19]] {
        assert_eq!(check(&cycled(3, &[fault]).after(&mixing)).unwrap_err().stickers(), [0; 0]);
    }
}

#[test]
fn whatever_passes_the_check_can_be_solved() {
    for size in [Size::ALL[0], Size::THREE, Size::ALL[3]] {
        let count = Cube::solved(size).stickers().len();
        let pairs =
            (0..count).flat_map(|a| (0..a).map(move |b| [a, b])).step_by(count * count / 200);
        for cube in pairs.map(|pair| cycled(size.layers(), &[&pair])) {
            assert_eq!(check(&cube).is_ok(), solve(&cube).is_ok(), "{cube}");
        }
    }
}
