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

#[test]
fn a_nearly_solved_cube_is_simply_turned_back() {
    for method in [Method::Beginner, Method::Cfop] {
        for (turns, back) in [("R", "R'"), ("F2 U", "U' F2"), ("R U F' D L", "L' D' F U' R'")] {
            for first in Face::ALL {
                let moves = moves_of(&teach(&after(Size::THREE, turns), method, first).unwrap());
                let shortest = notation::parse(back, Size::THREE).unwrap().moves().len();
                assert!(moves.len() <= 3 * shortest, "{turns} from {first:?}: {}", moves.len());
            }
        }
    }
    let steps = teach(&after(Size::THREE, "R"), Method::Beginner, Face::U).unwrap();
    assert_eq!((steps.len(), steps[0].stage, steps[0].moves.len()), (1, Stage::Shortcut, 1));
    assert_eq!(moves_of(&teach(&after(TWO, "R U"), Method::Beginner, Face::F).unwrap()).len(), 2);
}

#[test]
fn every_step_of_the_beginners_method_is_a_case_that_is_taught() {
    let taught = Vec::from_iter(Goal::ALL.iter().flat_map(|it| it.cases()).map(|it| it.aim()));
    let steps = cubes(Size::THREE, 80)
        .flat_map(|(cube, first)| teach(&cube, Method::Beginner, first).unwrap());
    let met = Vec::from_iter(steps.map(|step| step.aim).filter(|aim| *aim != Aim::Hold));
    assert!(met.iter().all(|aim| taught.contains(aim)));
    assert!(taught.iter().all(|aim| met.contains(aim)));
}

#[test]
fn a_problem_has_its_case_and_the_earlier_stages() {
    let random = &mut crate::random::seeded(1);
    for &case in Goal::ALL.iter().flat_map(|goal| goal.cases()) {
        for _ in 0..4 {
            let Problem { cube, setup } = Problem::of_case(case, random);
            assert_eq!(check(&cube), Ok(()));
            for goal in Goal::ALL {
                assert_eq!(
                    goal.is_reached(&cube, Face::U),
                    goal < case.goal(),
                    "{case:?} {goal:?}"
                );
            }
            assert_eq!(Tutor::new(cube.clone(), Face::U).plan().unwrap().aim, Some(case.aim()));
            assert!(setup.iter().all(|turn| !turn.is_rotation()));
            assert!(case.goal().is_reached(&cube.after(&crate::cube::invert(&setup)), Face::U));
        }
    }
}

/// A tutor on the cube that `solution` solves, with D at the bottom, after `made`.
fn tutored(solution: &str, made: &str) -> Tutor {
    let moves = |text| notation::parse(text, Size::THREE).unwrap().moves().to_vec();
    let cube = Cube::solved(Size::THREE).after(&crate::cube::invert(&moves(solution)));
    let mut tutor = Tutor::new(cube, Face::D);
    moves(made).into_iter().for_each(|turn| tutor.turn(turn));
    tutor
}

fn turn(name: &str) -> Move {
    notation::parse(name, Size::THREE).unwrap().moves()[0]
}

#[test]
fn slips_are_named_and_have_a_way_back() {
    let (fish, algorithm) = ("R U R' U R U2 R'", Some(Algorithm::Fish));
    let cases = [
        (fish, "R U R", Slip::WrongTurn { made: turn("R"), wanted: turn("R'"), algorithm }, "R'"),
        (
            fish,
            "R U' F",
            Slip::WrongTurn { made: turn("U'"), wanted: turn("U"), algorithm },
            "F' U",
        ),
        (fish, "U R", Slip::NotLinedUp(Algorithm::Fish), "R'"),
        (fish, "D", Slip::Breaks(turn("D"), Goal::TopFace), "D'"),
        ("U F2", "L", Slip::Breaks(turn("L"), Goal::Cross), "L'"),
        ("U F2", "R", Slip::WrongSide(turn("R")), "R'"),
    ];
    for (solution, made, slip, back) in cases {
        let mut tutor = tutored(solution, made);
        assert_eq!(tutor.slip(), Some(slip), "{made}");
        assert_eq!(notation::write(&tutor.way_back(), notation::Notation::Standard), back);
        tutor.way_back().into_iter().for_each(|turn| tutor.turn(turn));
        assert_eq!(tutor.slip(), None, "{made}");
    }
}

#[test]
fn other_right_ways_are_no_slips() {
    let cases = [
        // A half turn in quarters, either way round.
        ("R U R' U R U2 R'", "R U R' U R U' U' R'"),
        // Lining up by hand and looking round, also in the middle.
        ("U2 R U R' U R U2 R'", "U y y' U R U x x' R' U R U2 R'"),
        // From another side than the front.
        ("R U R' U R U2 R'", "y F U F' U F U2 F'"),
        // A twisted corner, by repeating the right-hand move and not as the hint says.
        ("(R U R' U')4", "(R U R' U')4"),
        ("U' L' U L U F U' F'", "U' L' U L U F U' F'"),
    ];
    for (solution, made) in cases {
        let mut tutor = tutored(solution, "");
        for &turn in notation::parse(made, Size::THREE).unwrap().moves() {
            tutor.turn(turn);
            assert_eq!(tutor.slip(), None, "{turn} of {made}");
        }
        assert!(tutor.cube().is_solved(), "{made}");
    }
}

#[test]
fn a_players_own_first_colour_is_seen_once_its_cross_is_built() {
    assert_eq!(furthest_colour(&after(Size::THREE, "R U R' F' U F L' U L"), Face::U), Face::D);
    assert_eq!(furthest_colour(&after(Size::THREE, "R U F D L B"), Face::U), Face::U);
}
