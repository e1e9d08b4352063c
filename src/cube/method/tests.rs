use super::held::SIDES;
use super::*;
use crate::cube::layout::Layout;
use crate::cube::notation;
use crate::cube::solver::scramble;

const TWO: Size = Size::ALL[0];

fn after(size: Size, text: &str) -> Cube {
    Cube::solved(size).after(notation::parse(text, size).unwrap().moves())
}

/// Random cubes, held in each of the 24 ways in turn, and a colour to start with.
fn cubes(size: Size, count: u64) -> impl Iterator<Item = (Cube, Face)> {
    let ways: Vec<Vec<Move>> = held::rotations(size).collect();
    (0..count).map(move |seed| {
        let cube = Cube::solved(size).after(&scramble(size, seed).unwrap());
        (cube.after(&ways[seed as usize % 24]), Face::ALL[seed as usize / 2 % 6])
    })
}

#[test]
fn a_2x2_gets_its_first_layer_and_then_its_last() {
    for (cube, first) in cubes(TWO, 60) {
        let lesson = teach(&cube, Method::Beginner, first).unwrap();
        let steps = lesson.iter().take_while(|step| step.stage == Stage::FirstLayer);
        let layer = steps.fold(cube.clone(), |cube, step| cube.after(&step.moves));
        assert_eq!(layer.stickers()[12..16], [first; 4], "{cube}");
        for side in SIDES.map(|side| side as usize * 4) {
            assert_eq!(layer.stickers()[side + 2], layer.stickers()[side + 3], "{cube}");
        }
        assert!(cube.after(&moves_of(&lesson)).is_solved());
    }
}

#[test]
fn a_beginner_meets_only_the_listed_algorithms() {
    for size in [TWO, Size::THREE] {
        let mut met = Vec::new();
        for (cube, first) in cubes(size, 40) {
            for step in teach(&cube, Method::Beginner, first).unwrap() {
                let Some(algorithm) = step.aim.algorithm() else {
                    assert!(step.algorithm.is_empty() && step.moves.len() <= 4, "{step:?}");
                    continue;
                };
                let once = algorithm.moves(size);
                assert!(step.algorithm.start <= 2 && step.algorithm.end == step.moves.len());
                assert!(step.moves[step.algorithm].chunks(once.len()).all(|part| part == once));
                met.push(algorithm);
            }
        }
        assert!(Algorithm::all(size).iter().all(|algorithm| met.contains(algorithm)));
        assert!(met.iter().all(|algorithm| Algorithm::all(size).contains(algorithm)));
    }
}

#[test]
fn a_step_that_places_pieces_leaves_them_home() {
    for method in [Method::Beginner, Method::Cfop] {
        for (cube, first) in cubes(Size::THREE, 24) {
            let lesson = teach(&cube, method, first).unwrap();
            let mut held = Held::new(cube.clone(), first);
            for step in &lesson {
                held = held.after(&step.moves);
                if matches!(step.aim, Aim::Petal | Aim::LiftCorner | Aim::LiftEdge | Aim::FreePair)
                {
                    continue;
                }
                for colours in &step.pieces {
                    let shown = |sticker: usize| held.cube.stickers()[sticker];
                    let mut pieces = Layout::of(Size::THREE).pieces.iter();
                    let piece = pieces.find(|piece| {
                        piece.stickers.len() == colours.len()
                            && piece.stickers().all(|sticker| colours.contains(&shown(sticker)))
                    });
                    let is_right = |s: usize| shown(s) == shown(s / 9 * 9 + 4);
                    assert!(piece.unwrap().stickers().all(is_right), "{step:?}");
                }
            }
        }
    }
}

#[test]
fn what_is_done_already_is_left_alone() {
    for method in [Method::Beginner, Method::Cfop] {
        assert_eq!(teach(&after(Size::THREE, "x y"), method, Face::U).unwrap(), []);
        let lesson = teach(&after(Size::THREE, "U"), method, Face::D).unwrap();
        assert_eq!(lesson.iter().map(|step| step.aim).collect::<Vec<_>>(), [Aim::AlignTop]);
    }
    let fish = after(TWO, "R U2 R' U' R U' R'");
    assert_eq!(
        moves_of(&teach(&fish, Method::Beginner, Face::D).unwrap()),
        Algorithm::Fish.moves(TWO)
    );
}

#[test]
fn cfop_names_the_cases_as_cubers_do() {
    let cube = after(Size::THREE, "R U R' U' R' F R2 U' R' U' R U R' F' R U2 R' U' R U' R'");
    let name = |step: &Step| if let Aim::Case(id) = step.aim { Some(id.case().name) } else { None };
    let steps = teach(&cube, Method::Cfop, Face::D).unwrap();
    assert_eq!(steps.iter().filter_map(name).collect::<Vec<_>>(), ["OLL 27", "T"]);
}

#[test]
fn other_sizes_and_impossible_cubes_are_refused() {
    assert_eq!(teach(&after(TWO, "R"), Method::Cfop, Face::U), Err(MethodError::WrongSize(TWO)));
    let twisted = "UUUFURRRFRFFDDDDLLLLBBBB".parse().unwrap();
    let refusal = teach(&twisted, Method::Beginner, Face::U);
    assert!(matches!(refusal, Err(MethodError::Unsolved(SolveError::Impossible(_)))));
}
