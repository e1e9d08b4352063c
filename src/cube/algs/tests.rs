use std::collections::{BTreeSet, HashSet};

use super::*;
use crate::cube::{Cube, Face, Move, Size, notation};
use crate::random;

fn moves(text: &str) -> Vec<Move> {
    notation::parse(text, Size::THREE).unwrap().moves().to_vec()
}

fn named(name: &str) -> &'static Case {
    Stage::ALL.iter().flat_map(|stage| stage.cases()).find(|case| case.name == name).unwrap()
}

/// What tells a stage's cases apart, written without the code under test: the stickers that
/// matter, in the form that comes first among the turns of the top and the choices of front.
fn pattern(stage: Stage, cube: &Cube) -> String {
    let layout = crate::cube::layout::Layout::of(Size::THREE);
    let mut forms = BTreeSet::new();
    for (quarters, shift) in (0..4).flat_map(|quarters| (0..4).map(move |shift| (quarters, shift)))
    {
        let cube = cube.clone().after(&[Move::face(Size::THREE, Face::U, quarters)]);
        let letter = |sticker: usize| {
            let colour = cube.stickers()[sticker];
            let piece: Vec<Face> =
                layout.piece_with(sticker).stickers().map(|s| cube.stickers()[s]).collect();
            let has = |face| piece.contains(&face);
            let shown = match stage {
                Stage::F2l => has(Face::F) && has(Face::R) && !has(Face::U),
                Stage::Oll => colour == Face::U,
                Stage::EdgeOrientation => colour == Face::U && piece.len() == 2,
                Stage::Pll => has(Face::U),
                Stage::CornerPermutation => has(Face::U) && piece.len() == 3,
            };
            match "FRBL".find(colour.letter()) {
                _ if !shown => '.',
                Some(side) if stage != Stage::F2l => char::from(b"FRBL"[(side + shift) % 4]),
                _ => colour.letter(),
            }
        };
        forms.insert((0..54).map(letter).collect::<String>());
    }
    forms.pop_first().unwrap()
}

#[test]
fn the_sheets_hold_every_case_exactly_once() {
    let generator = &mut random::seeded(1);
    for (stage, count) in Stage::ALL.into_iter().zip([41, 57, 21, 3, 2]) {
        let mut patterns = HashSet::from([pattern(stage, &Cube::solved(Size::THREE))]);
        for case in stage.cases() {
            assert!(patterns.insert(pattern(stage, &case.state())), "{} is a repeat", case.name);
        }
        assert_eq!(stage.cases().len(), count);
        let drawn = (0..1500).map(|_| pattern(stage, &stage.random_state(generator)));
        assert_eq!(drawn.collect::<HashSet<_>>(), patterns, "{stage:?}");
    }
}

#[test]
fn every_algorithm_solves_its_own_case_at_any_angle() {
    let generator = &mut random::seeded(2);
    let mut faults = Vec::new();
    for case in Stage::ALL.iter().flat_map(|stage| stage.cases()) {
        let stage = case.id.stage();
        for algorithm in &case.algorithms {
            if let Err(misfit) = case.check(&moves(algorithm)) {
                faults.push(format!("{}: {algorithm}: {misfit}", case.name));
                continue;
            }
            let cube = case.random_state(generator);
            assert_eq!(pattern(stage, &cube), pattern(stage, &case.state()), "{}", case.name);
            let fit = stage.fit(&cube, &moves(algorithm)).unwrap();
            let end = cube.after(&fit.around(&moves(algorithm)));
            let [top, sides @ ..] = [0, 1, 2, 4, 5].map(|face| &end.stickers()[9 * face..][..9]);
            let is_plain = |stickers: &[Face]| stickers.iter().all(|&s| s == stickers[0]);
            assert!(sides.iter().all(|side| is_plain(&side[3..])), "{algorithm}");
            match stage {
                Stage::F2l => {}
                Stage::EdgeOrientation => assert!(is_plain(&[1, 3, 4, 5, 7].map(|i| top[i]))),
                Stage::Oll => assert!(is_plain(top), "{algorithm}"),
                Stage::CornerPermutation => {
                    assert!(sides.iter().all(|side| is_plain(&[side[0], side[2], side[4]])));
                }
                Stage::Pll => assert!(end.is_solved(), "{algorithm}"),
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_case_is_recognised_whatever_colour_is_on_top() {
    let generator = &mut random::seeded(3);
    for case in Stage::ALL.iter().flat_map(|stage| stage.cases()) {
        let swapped = case
            .random_state(generator)
            .to_string()
            .chars()
            .map(|letter| char::from(b"DFRUBL"["URFDLB".find(letter).unwrap()]))
            .collect::<String>();
        let (found, _) = recognise(case.id.stage(), &swapped.parse().unwrap()).unwrap();
        assert_eq!(found.name, case.name);
    }
}

#[test]
fn a_pair_is_recognised_while_other_slots_are_open() {
    let cube = Cube::solved(Size::THREE).after(&moves("L U L' R U' R' U"));
    assert_eq!(recognise(Stage::F2l, &cube), Some((named("F2L 4"), Fit { before: 3, after: 0 })));
    assert_eq!(recognise(Stage::Oll, &cube), None);
}

#[test]
fn nothing_is_recognised_where_there_is_no_case() {
    let turned = Cube::solved(Size::THREE).after(&moves("U"));
    let blank: Cube = "U".repeat(54).parse().unwrap();
    for stage in Stage::ALL {
        assert!(stage.is_done(&turned));
        for cube in [&turned, &blank, &Cube::solved(Size::ALL[0]), &Cube::solved(Size::ALL[2])] {
            assert_eq!(recognise(stage, cube), None);
        }
    }
}

#[test]
fn a_wrong_algorithm_is_refused_with_its_cause() {
    let check = |name, text| named(name).check(&moves(text));
    assert_eq!(check("OLL 27", "R U2 R' U' R U' R'"), Err(Misfit::OtherCase(named("OLL 26").id)));
    assert_eq!(check("OLL 27", "R U R' U R U2"), Err(Misfit::Disturbs));
    assert_eq!(check("F2L 4", "L U L' R U R'"), Err(Misfit::Disturbs));
    assert_eq!(check("T", "R U R' U R U2 R'"), Err(Misfit::Unsolved));
    assert_eq!(check("T", ""), Err(Misfit::Unsolved));
}

#[test]
fn an_algorithm_may_end_with_the_cube_tilted() {
    let (case, tilted) = (named("Aa"), moves("y x R' U R' D2 R U' R' D2 R2"));
    let fit = case.check(&tilted).unwrap();
    assert!(case.state().after(&fit.around(&tilted)).is_solved());
    assert_eq!(identify(&tilted), Some(case));
}

#[test]
fn a_sequence_is_named_after_the_case_that_it_solves() {
    let name = |text| identify(&moves(text)).map(|case| case.name);
    assert_eq!(name("y2 R U R' U R U2 R' U"), Some("OLL 27"));
    assert_eq!(name("R U' R U R U R U' R' U' R2"), Some("Ua"));
    assert_eq!(name("U R U' R'"), Some("F2L 1"));
    assert_eq!([name(""), name("U"), name("R"), name("L U L' R U R'")], [None; 4]);
}

#[test]
fn the_two_look_sets_have_ten_and_six_cases() {
    let names = |set: Set| set.cases().iter().map(|case| case.name).collect::<Vec<_>>().join(", ");
    assert_eq!(
        names(Set::TwoLookOll),
        "Line, L shape, Dot, OLL 21, OLL 22, OLL 23, OLL 24, OLL 25, OLL 26, OLL 27"
    );
    assert_eq!(names(Set::TwoLookPll), "Adjacent swap, Diagonal swap, H, Ua, Ub, Z");
}

#[test]
fn a_saved_number_must_name_a_case() {
    assert_eq!(serde_json::to_string(&named("OLL 27").id).unwrap(), r#"["oll",27]"#);
    assert_eq!(serde_json::from_str::<CaseId>(r#"["pll",21]"#).unwrap().case().name, "Z");
    assert!(serde_json::from_str::<CaseId>(r#"["pll",22]"#).is_err());
    assert!(serde_json::from_str::<CaseId>(r#"["pll",0]"#).is_err());
}
