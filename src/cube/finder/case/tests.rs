use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::brackets::Brackets;
use super::*;
use crate::cube::finder::{Mask, MoveSet, Preset};
use crate::cube::layout::{Layout, PieceKind};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Face, Move, Size};

const T_PERMUTATION: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";
const FACES: &str = "U R F D L B";
const ALONE: Resources = Resources { threads: 1, part: 0, parts: 1, bytes: 100_000_000 };

fn moves(size: Size, text: &str) -> Vec<Move> {
    notation::parse(text, size).unwrap().moves().to_vec()
}

fn query(layers: u8, setup: &str, generators: &str, max_moves: u8) -> CaseQuery {
    let size = Size::new(layers).unwrap();
    let case = Case::set_up_by(size, &moves(size, setup));
    CaseQuery::new(case, MoveSet::Generators(moves(size, generators)), max_moves)
}

fn solving(algorithm: &str, generators: &str, max_moves: u8) -> CaseQuery {
    let case = Case::solved_by(Size::THREE, &moves(Size::THREE, algorithm));
    CaseQuery { case, ..query(3, "", generators, max_moves) }
}

fn solve_with(query: &CaseQuery, resources: Resources) -> Vec<Solution> {
    let mut search = CaseSearch::new(query.problem().unwrap(), resources);
    let (mut solutions, mut progress) = (Vec::new(), search.progress());
    while search.advance(20_000, |solution| solutions.push(solution)).is_continue() {
        let earlier = std::mem::replace(&mut progress, search.progress());
        assert!(earlier.complete <= progress.complete && !progress.is_done());
        assert!(earlier.thousandths <= progress.thousandths);
    }
    assert!(solutions.is_sorted_by_key(|solution| solution.moves.len()));
    solutions
}

fn written(query: &CaseQuery) -> Vec<String> {
    solve_with(query, ALONE).iter().map(|s| s.written(Notation::Standard)).collect()
}

/// Tries every sequence on coloured stickers. It shares nothing with the search but the moves.
struct Naive {
    generators: Vec<Move>,
    goal: Vec<Option<Face>>,
    top_turns: Vec<Move>,
    solutions: BTreeSet<Vec<Move>>,
}

impl Naive {
    fn solutions(query: &CaseQuery, setup: &[Move], generators: &[Move]) -> BTreeSet<Vec<Move>> {
        let size = query.case.size();
        let counts = |sticker: usize| query.mask.as_ref().is_none_or(|mask| mask.kept()[sticker]);
        let amounts = if query.auf { 0..4 } else { 0..1 };
        let mut naive = Self {
            generators: generators.to_vec(),
            goal: (0..size.stickers()).map(|s| counts(s).then(|| size.face_of(s))).collect(),
            top_turns: amounts.map(|quarters| Move::face(size, Face::U, quarters)).collect(),
            solutions: BTreeSet::new(),
        };
        for before in naive.top_turns.clone() {
            let mut stickers = naive.goal.clone();
            setup.iter().chain([&before]).for_each(|turn| turn.permute(&mut stickers));
            naive.extend(&stickers, &mut Vec::new(), 0, query.max_moves);
        }
        naive.solutions
    }

    fn is_solved(&self, stickers: &[Option<Face>]) -> bool {
        self.top_turns.iter().any(|after| {
            let mut stickers = stickers.to_vec();
            after.permute(&mut stickers);
            stickers == self.goal
        })
    }

    fn extend(&mut self, stickers: &[Option<Face>], path: &mut Vec<Move>, last: usize, left: u8) {
        if self.is_solved(stickers) {
            let runs: Vec<&[Move]> = path.chunk_by(|a, b| a.axis() == b.axis()).collect();
            let mut outermost = runs.first().into_iter().chain(runs.last()).copied().flatten();
            if !outermost.any(|turn| self.top_turns.contains(turn)) {
                self.solutions.insert(path.clone());
            }
            return;
        }
        for (index, generator) in self.generators.clone().into_iter().enumerate() {
            if left == 0
                || path.last().is_some_and(|m| m.axis() == generator.axis() && index <= last)
            {
                continue;
            }
            for times in 1..if generator.quarters() == 2 { 2 } else { 4 } {
                let mut stickers = stickers.to_vec();
                generator.times(times).permute(&mut stickers);
                path.push(generator.times(times));
                self.extend(&stickers, path, index, left - 1);
                path.pop();
            }
        }
    }
}

#[test]
fn a_naive_search_agrees_on_random_cases() {
    let mut random = crate::random::seeded(14);
    let (mut searched, mut refused, mut listed) = (0, 0, 0);
    let sets = [
        (2, "U R F", 5),
        (3, "U R", 7),
        (3, "U M", 7),
        (3, "U D R", 5),
        (3, "U R Rw M", 4),
        (3, "R F", 6),
        (3, "U2 R2 F2 D2", 6),
        (3, "U R L F", 4),
        (4, "U 2R R", 4),
        (5, "U Rw 3R2", 5),
        (7, "U 3Rw", 5),
    ];
    for (layers, generators, max_moves) in sets.into_iter().cycle().take(110) {
        let mut query = query(layers, "", generators, max_moves);
        let size = query.case.size();
        let generators = moves(size, generators);
        let mut setup: Vec<Move> = (0..random.random_range(1..=max_moves))
            .map(|_| generators.choose(&mut random).unwrap().times(random.random_range(1..4)))
            .collect();
        if random.random_bool(0.2) {
            setup.push(Move::face(size, *Face::ALL.choose(&mut random).unwrap(), 1));
        }
        query.case = Case::set_up_by(size, &setup);
        query.auf = random.random();
        query.mask = match random.random_range(0..4) {
            0 => None,
            1 => Some(Mask::preset(size, *Preset::STAGES.choose(&mut random).unwrap())),
            _ => Some(Mask::new(size, |_| random.random_ratio(6, size.stickers() as u32))),
        };

        let expected = Naive::solutions(&query, &setup, &generators);
        match query.problem() {
            Ok(_) => searched += 1,
            Err(Refusal::Solved | Refusal::SolvedByAuf | Refusal::EmptyMask) => {
                assert!(expected.contains(&Vec::new()), "{query:?}");
                continue;
            }
            Err(_) => {
                assert!(expected.is_empty(), "{query:?}");
                refused += 1;
                continue;
            }
        }
        let found = solve_with(&query, ALONE);
        let mut sequences: Vec<Vec<Move>> = found.iter().map(|s| s.moves.clone()).collect();
        sequences.sort();
        assert_eq!(sequences, Vec::from_iter(expected), "{query:?}");
        for solution in found {
            let replayed = moves(size, &solution.written(Notation::Standard));
            let cube = Cube::solved(size).after(&setup).after(&replayed);
            let counts = |&s: &usize| query.mask.as_ref().is_none_or(|mask| mask.kept()[s]);
            assert!(
                (0..size.stickers()).filter(counts).all(|s| cube.stickers()[s] == size.face_of(s))
            );
            listed += 1;
        }
    }
    assert!(searched > 60 && refused > 3 && listed > 1000, "{searched} {refused} {listed}");
}

#[test]
fn threads_parts_and_little_memory_change_nothing() {
    let query = CaseQuery { auf: true, ..solving("R U' R U R U R U' R' U' R2", "R U", 19) };
    let alone = solve_with(&query, ALONE);
    assert_eq!(solve_with(&query, Resources { threads: 3, ..ALONE }), alone);
    assert_eq!(solve_with(&query, Resources { bytes: 100_000, ..ALONE }).len(), alone.len());
    let parts = [0, 1, 2].map(|part| solve_with(&query, Resources { part, parts: 3, ..ALONE }));
    assert!(parts.iter().all(|part| !part.is_empty()));
    assert!(alone.iter().all(|solution| parts.iter().any(|part| part.contains(solution))));
    assert_eq!(parts.concat().len(), alone.len());
}

#[test]
fn a_search_ends_at_the_number_of_results_asked() {
    let mut query = query(3, "R U F", FACES, 40);
    (query.mask, query.max_results) = (Some(Mask::new(Size::THREE, |sticker| sticker == 8)), 3000);
    assert_eq!(solve_with(&query, ALONE).len(), 3000);
}

#[test]
fn moves_on_one_axis_run_out() {
    assert_eq!(written(&query(3, "R L2", "R L", 40)), ["R' L2"]);
}

#[test]
fn free_turns_of_the_top_are_bracketed_and_not_counted() {
    let query = CaseQuery { auf: true, ..query(3, "U R U2 R' U' R U' R' U2", "R U", 7) };
    assert_eq!(written(&query), ["(U2) R U R' U R U2 R' (U')"]);
}

#[test]
fn an_algorithm_may_end_with_the_cube_held_another_way() {
    let with_rotation = written(&solving("x R' U R' D2 R U' R' D2 R2", FACES, 9));
    assert!(with_rotation.contains(&"R' F R' B2 R F' R' B2 R2".into()));
    assert_eq!(written(&solving("Lw' U R' D2 R U' R' D2 R2", FACES, 9)), with_rotation);
    assert_eq!(written(&query(3, "y R U", "R U", 2)), ["U' R'"]);

    let mut pocket = query(2, "L", "R U F", 1);
    assert_eq!(pocket.problem().err(), Some(Refusal::OtherHold));
    pocket.case.any_hold = true;
    assert_eq!(written(&pocket), ["R'"]);
}

#[test]
fn a_painted_cube_is_the_case_that_its_moves_set_up() {
    for (layers, setup, generators) in [
        (2, "R U F'", "R U F"),
        (3, "x R U F'", "R U F"),
        (4, "[2R, U R U']", "2R R U"),
        (7, "3Rw U", "3Rw U"),
    ] {
        let set_up = query(layers, setup, generators, 8);
        let painted =
            CaseQuery { case: Case::painted(set_up.case.cube()).unwrap(), ..set_up.clone() };
        assert!(!written(&set_up).is_empty() && written(&painted) == written(&set_up), "{setup}");
    }
    assert!(Case::painted(&"UUUUUURRFFFFDDDDLLLLBBBB".parse().unwrap()).is_err());
}

#[test]
fn a_case_out_of_reach_is_refused_with_the_reason() {
    let cycle = |layers, text, generators| {
        let case = Case::from_cycles(Size::new(layers).unwrap(), text).unwrap();
        CaseQuery { case, ..query(layers, "", generators, 40) }
    };
    let painted = |facelets: &str, generators| CaseQuery {
        case: Case::painted(&facelets.parse().unwrap()).unwrap(),
        ..query(if facelets.len() == 24 { 2 } else { 3 }, "", generators, 40)
    };
    let flipped = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    for (query, words) in [
        (query(3, "D", "R U", 40), "cannot take the corner at DFL home"),
        (query(3, "[M, E]", "R U F", 40), "cannot take the"),
        (cycle(3, "UF BU UR", "R U"), "would always arrive flipped"),
        (solving(T_PERMUTATION, "R U", 40), "cannot put the corners in the right order"),
        (painted("UUUFURRRFRFFDDDDLLLLBBBB", "R U F"), "some corner would always be left twisted"),
        (painted(flipped, FACES), "some edge would always be left flipped"),
        (cycle(3, "UF UB", FACES), "not all kinds at once"),
        (cycle(4, "UFr UBl DFr", FACES), "cannot put the wings in the right order"),
        (cycle(7, "UFR UBR", "R U F 2R 3R 2U 3U"), "not all kinds at once"),
        (query(3, "M", FACES, 40), "held another way"),
        (query(3, "R R'", FACES, 40), "already solved"),
        (CaseQuery { auf: true, ..query(3, "U", FACES, 40) }, "only a turn of the top"),
        (query(3, "R", "R4", 40), "at least one move"),
    ] {
        let refusal = query.problem().err().map(|refusal| refusal.to_string());
        assert!(refusal.as_ref().is_some_and(|text| text.contains(words)), "{words}: {refusal:?}");
    }
}

#[test]
fn what_does_not_count_is_no_obstacle() {
    let mut query = solving(T_PERMUTATION, "R U", 12);
    query.mask = Some(Mask::preset(Size::THREE, Preset::Edges));
    assert!(query.problem().is_ok());
}

#[test]
fn the_algorithms_that_cubers_use_are_among_the_least_effort() {
    for (algorithm, generators, max_moves, among) in [
        (T_PERMUTATION, "R U F", 15, 2),
        ("R U' R U R U R U' R' U' R2", "R U", 17, 3),
        ("R2 U R U R' U' R' U' R' U R'", "R U", 17, 3),
        ("M2 U M U2 M' U M2", "M U", 13, 3),
        ("R U R' F' R U R' U' R' F R2 U' R'", "R U F", 15, 5),
        ("R2 U R' U R' U' R U' R2 U' D R' U R D'", "R U D", 16, 2),
        ("R2 U' R U' R U R' U R2 U D' R U' R' D", "R U D", 16, 2),
    ] {
        let query = CaseQuery { auf: true, ..solving(algorithm, generators, max_moves) };
        let mut solutions = solve_with(&query, ALONE);
        solutions.sort_by_cached_key(|solution| effort(&solution.moves));
        let used = moves(Size::THREE, algorithm);
        let place = solutions.iter().position(|solution| solution.moves == used).unwrap();
        assert!(place < among, "{algorithm} is number {} of {}", place + 1, solutions.len());
    }
}

fn commutator(size: Size, cycle: &str, move_set: MoveSet) -> (Case, Brackets) {
    let case = Case::from_cycles(size, cycle).unwrap();
    let problem = CaseQuery::new(case.clone(), move_set, 1).problem().unwrap();
    (case, problem.commutator().unwrap_or_else(|| panic!("no commutator for {cycle}")))
}

#[test]
fn a_three_cycle_of_any_kind_of_piece_gets_a_commutator() {
    for (layers, cycle, length) in [
        (2, "UFR UBR RDF", 8),
        (3, "UFR UBL RDF", 8),
        (3, "UFR UBR UBL", 9),
        (3, "UFR DBR UBL", 12),
        (3, "UF UB DF", 4),
        (3, "UF UR UL", 7),
        (4, "UFr UBl DFr", 8),
        (4, "Ufr Lub Dfl", 8),
        (5, "UF UB DF", 8),
        (7, "Uf3r Lu3b Df3l", 8),
    ] {
        let size = Size::new(layers).unwrap();
        let (case, brackets) = commutator(size, cycle, MoveSet::AllLayers);
        let read_back = moves(size, &brackets.to_string());
        assert_eq!(
            case.cube().clone().after(&read_back),
            Cube::solved(size),
            "{cycle}: {brackets}"
        );
        assert_eq!(brackets.moves().len(), length, "{cycle}: {brackets}");
    }
    assert_eq!(solving(T_PERMUTATION, FACES, 1).problem().unwrap().commutator(), None);
}

#[test]
fn no_solution_in_brackets_is_shorter_than_the_commutator_offered() {
    let mut random = crate::random::seeded(5);
    let pieces = &Layout::of(Size::THREE).pieces;
    let corners: Vec<_> = pieces.iter().filter(|piece| piece.kind == PieceKind::Corner).collect();
    for _ in 0..25 {
        let three: Vec<_> = corners.sample(&mut random, 3).collect();
        let mut name = |corner: &&&crate::cube::layout::Piece| {
            let sticker = *corner.stickers.choose(&mut random).unwrap();
            crate::cube::effect::sticker_name(Size::THREE, sticker.into())
        };
        let cycle = three.iter().map(&mut name).collect::<Vec<_>>().join(" ");
        let (case, brackets) = commutator(Size::THREE, &cycle, MoveSet::OuterFaces);
        let length = brackets.moves().len() as u8;
        let shorter = solve_with(&CaseQuery::new(case, MoveSet::OuterFaces, length - 1), ALONE);
        let mut in_brackets = shorter.iter().filter_map(|solution| Brackets::of(&solution.moves));
        assert_eq!(in_brackets.find(|other| !other.second.is_empty()), None, "{brackets}");
    }
}

#[test]
fn the_optimal_solver_lists_what_meeting_in_the_middle_does() {
    // Too little memory for the solver's least table leaves the case to the filters.
    let filters_only = Resources { bytes: 3_900_000, ..ALONE };
    for (algorithm, auf) in [("R U R' U R U2 R'", true), ("M2 U M2 U2 M2 U M2", false)] {
        let long = CaseQuery { auf, max_results: 60, ..solving(algorithm, FACES, 13) };
        let search = |resources| CaseSearch::new(long.problem().unwrap(), resources);
        assert!(matches!(search(ALONE), CaseSearch::WholeCube(_)));
        assert!(matches!(search(filters_only), CaseSearch::Meeting(_)));

        let found = solve_with(&long, ALONE);
        assert_eq!(found, solve_with(&long, Resources { threads: 3, ..ALONE }));
        let complete = found.last().unwrap().moves.len() as u8 - 1;
        let short = found.iter().filter(|it| it.moves.len() <= complete.into());
        let short = Vec::from_iter(short.map(|it| it.written(Notation::Standard)));
        let met = written(&CaseQuery { max_moves: complete, max_results: usize::MAX, ..long });
        assert!(met.len() > 3 && met.len() == short.len(), "{algorithm}: {met:?} {short:?}");
        assert_eq!(BTreeSet::from_iter(met), BTreeSet::from_iter(short));
    }
}

#[test]
fn parts_of_a_whole_cube_find_each_solution_once() {
    let query = solving(T_PERMUTATION, FACES, 13);
    let part = |part| solve_with(&query, Resources { part, parts: 3, ..ALONE });
    let parts = Vec::from_iter((0..3).flat_map(part).map(|it| it.written(Notation::Standard)));
    let whole = written(&query);
    assert!(whole.len() > 3 && parts.len() == whole.len());
    assert_eq!(BTreeSet::from_iter(parts), BTreeSet::from_iter(whole));
}

#[test]
fn a_random_cube_is_a_matter_of_minutes() {
    let query = query(3, "D2 F' R2 B U2 F2 L2 D' R B' L U' F D2 R' B2 U L' F2 D", FACES, 18);
    let resources = Resources { bytes: 450_000_000, ..ALONE };
    let mask = Some(Mask::preset(Size::THREE, Preset::Corners));
    let needs = query.needs(resources);
    assert!(needs.bytes <= resources.bytes);
    assert!(100.0 * needs.work < CaseQuery { mask, ..query }.needs(resources).work);
}
