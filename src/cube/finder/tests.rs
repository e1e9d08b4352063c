//! The search against a naive one that tries every sequence on the plain model.

use std::collections::{BTreeMap, HashMap};

use rand::RngExt;

use super::*;
use crate::cube::layout::Layout;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size, notation, simplify};

fn size(layers: u8) -> Size {
    Size::new(layers).unwrap()
}

fn few(layers: u8, max_moves: u8, max_pieces: u8, keep_face: bool) -> Query {
    Query::new(size(layers), max_moves, Goal::FewPieces { max_pieces, keep_face })
}

fn masked(layers: u8, max_moves: u8, preset: Preset) -> Query {
    Query::new(size(layers), max_moves, Goal::Mask(Mask::preset(size(layers), preset)))
}

fn parse(text: &str, size: Size) -> Vec<Move> {
    notation::parse(text, size).unwrap().moves().to_vec()
}

fn with_set(query: Query, move_set: MoveSet) -> Query {
    Query { move_set, ..query }
}

fn with_generators(query: Query, text: &str) -> Query {
    let generators = MoveSet::Generators(parse(text, query.size));
    with_set(query, generators)
}

/// Knows a query's terms from the plain model alone.
struct Naive {
    query: Query,
    moves: Vec<Move>,
    /// For each of the 48 symmetries: where each sticker comes from, and each colour's image.
    symmetries: Vec<(Vec<usize>, [Face; 6])>,
    shortest: HashMap<Cube, usize>,
}

impl Naive {
    fn new(query: &Query) -> Self {
        let (size, n) = (query.size, query.size.layers());
        let layers = |face, from| (from..=n).filter_map(move |i| Move::new(size, face, i..=i, 1));
        let generators: Vec<Move> = match &query.move_set {
            MoveSet::AllLayers => Face::ALL[..3].iter().flat_map(|&f| layers(f, 1)).collect(),
            MoveSet::OuterFaces => Face::ALL.map(|face| Move::face(size, face, 1)).to_vec(),
            MoveSet::RowsAndColumns => layers(Face::L, 1).chain(layers(Face::U, 2)).collect(),
            MoveSet::Generators(moves) => moves.clone(),
        };
        let mut moves: Vec<Move> =
            generators.iter().flat_map(|turn| [1, 2, 3].map(|count| turn.times(count))).collect();
        moves.retain(|turn| turn.quarters() > 0);
        moves.sort();
        moves.dedup();
        let tables = |symmetry: &Symmetry| {
            let sources = (0..size.stickers()).map(|s| symmetry.inverse().sticker(size, s));
            (sources.collect(), Face::ALL.map(|face| symmetry.face(face)))
        };
        let symmetries = Symmetry::all().iter().map(tables).collect();
        Self { query: query.clone(), moves, symmetries, shortest: HashMap::new() }
    }

    /// `sources` gives, for each place, the place that its sticker comes from.
    fn meeting_goal(&self, sources: &[u16], colours: &[Face]) -> Option<Cube> {
        let size = self.query.size;
        let cube = || Cube::from_stickers(colours.to_vec()).unwrap();
        match &self.query.goal {
            Goal::Mask(mask) => {
                let is_kept = |place: usize| {
                    mask.kept()[usize::from(sources[place])]
                        && colours[place] == size.face_of(place)
                };
                let keeps = (0..size.stickers()).all(|place| !mask.kept()[place] || is_kept(place));
                keeps.then(cube).filter(|cube| !cube.is_solved())
            }
            &Goal::FewPieces { max_pieces, keep_face } => {
                let odd_ones = |face: &[Face]| {
                    let mut counts = [0; 6];
                    face.iter().for_each(|&colour| counts[colour as usize] += 1);
                    face.len() - counts.into_iter().max().unwrap()
                };
                let least_wrong: usize =
                    colours.chunks(size.stickers_per_face()).map(odd_ones).sum();
                let cube = (least_wrong <= 3 * usize::from(max_pieces)).then(cube)?;
                let is_few = (1..=usize::from(max_pieces)).contains(&cube.pieces_off());
                (is_few && (!keep_face || self.keeps_top(&cube))).then_some(cube)
            }
        }
    }

    /// Whether, in some orientation with the fewest pieces off, none is in the top layer.
    fn keeps_top(&self, cube: &Cube) -> bool {
        let (size, fewest) = (cube.size(), cube.pieces_off());
        self.symmetries[..24].iter().any(|(sources, _)| {
            let is_wrong = |place: usize| cube.stickers()[sources[place]] != size.face_of(place);
            let off = Layout::of(size).pieces.iter().filter(|piece| piece.stickers().any(is_wrong));
            let heights: Vec<i8> = off.map(|piece| piece.point[1]).collect();
            heights.len() == fewest && !heights.contains(&(size.layers() as i8 - 1))
        })
    }

    /// The least colouring among the cube's images, held every way up.
    fn class(&self, cube: &Cube) -> Vec<Face> {
        let mut least = vec![Face::B; cube.stickers().len()];
        for (sources, colours) in &self.symmetries {
            if let Goal::Mask(mask) = &self.query.goal
                && !sources.iter().map(|&source| &mask.kept()[source]).eq(mask.kept())
            {
                continue;
            }
            for (held, _) in &self.symmetries[..24] {
                let image = held.iter().map(|&at| colours[cube.stickers()[sources[at]] as usize]);
                if image.clone().lt(least.iter().copied()) {
                    least = image.collect();
                }
            }
        }
        least
    }

    fn visit(&mut self, sources: &mut [u16], colours: &mut [Face], last: Move, length: usize) {
        last.permute(sources);
        last.permute(colours);
        if let Some(cube) = self.meeting_goal(sources, colours) {
            let shortest = self.shortest.entry(cube).or_insert(length);
            *shortest = length.min(*shortest);
        }
        let choices = if length < self.query.max_moves.into() { self.moves.len() } else { 0 };
        for index in 0..choices {
            let turn = self.moves[index];
            let layers = |turn: Move| turn.layers().into_inner();
            if turn.axis() != last.axis() || layers(turn) > layers(last) {
                self.visit(sources, colours, turn, length + 1);
            }
        }
        last.inverse().permute(sources);
        last.inverse().permute(colours);
    }

    /// The shortest length of each class, among sequences that open with one of `openings`.
    fn classes(&mut self, openings: &[Move]) -> BTreeMap<Vec<Face>, usize> {
        let mut sources = Move::permutation_of(self.query.size, &[]);
        let mut colours = Cube::solved(self.query.size).stickers().to_vec();
        for &turn in openings {
            self.visit(&mut sources, &mut colours, turn, 1);
        }
        let mut classes = BTreeMap::new();
        for (cube, &length) in &self.shortest {
            let shortest = classes.entry(self.class(cube)).or_insert(length);
            *shortest = length.min(*shortest);
        }
        classes
    }

    /// Checks each result's claims, and returns the length of each class.
    fn replay(&self, results: &[Found]) -> BTreeMap<Vec<Face>, usize> {
        let mut classes = BTreeMap::new();
        for found in results {
            let (size, moves) = (self.query.size, found.moves());
            assert!(moves.iter().all(|turn| self.moves.contains(turn)), "{moves:?} leaves the set");
            assert_eq!(simplify(moves), moves);
            let cube = Cube::solved(size).after(moves);
            let meets = self.meeting_goal(&Move::permutation_of(size, moves), cube.stickers());
            assert!(meets.is_some(), "{moves:?} misses the goal");
            assert_eq!(found.pieces_off(), cube.pieces_off());
            assert!(classes.insert(self.class(&cube), moves.len()).is_none(), "{moves:?} repeats");
        }
        classes
    }
}

fn assert_agrees_from(query: &Query, openings: Option<&str>) {
    let mut naive = Naive::new(query);
    let openings = openings.map_or(naive.moves.clone(), |text| parse(text, query.size));
    let (expected, found) = (naive.classes(&openings), find(query).unwrap());
    assert!(!expected.is_empty(), "nothing to compare in {query:?}");
    assert_eq!(found.len(), expected.len(), "{query:?}");
    assert!(naive.replay(&found) == expected, "{query:?}");
    assert!(found.is_sorted_by_key(|found| found.moves().len()));
}

fn assert_agrees(query: &Query) {
    assert_agrees_from(query, None);
}

#[test]
fn a_naive_search_agrees_on_all_layers() {
    for keep_face in [false, true] {
        assert_agrees(&few(2, 4, 4, keep_face));
    }
    // Up to symmetry, every sequence opens with one of these.
    assert_agrees_from(&few(2, 5, 5, false), Some("R R2"));
    assert_agrees_from(&few(3, 4, 7, true), Some("R R2 M M2 U U2 E E2 D D2"));
    assert_agrees(&few(2, 3, 12, false));
    assert_agrees_from(&few(5, 4, 6, false), Some("R R2 2R 2R2 3R 3R2"));
}

#[test]
fn a_naive_search_agrees_on_restricted_move_sets() {
    for keep_face in [false, true] {
        assert_agrees(&with_set(few(3, 5, 4, keep_face), MoveSet::RowsAndColumns));
        assert_agrees(&with_set(few(2, 5, 4, keep_face), MoveSet::RowsAndColumns));
        assert_agrees(&with_generators(few(3, 7, 6, keep_face), "M D"));
        assert_agrees(&with_generators(few(3, 8, 6, keep_face), "R2 U2 F"));
    }
    assert_agrees(&with_generators(few(3, 8, 8, false), "R U"));
    assert_agrees(&with_set(few(3, 4, 8, false), MoveSet::OuterFaces));
    assert_agrees(&with_set(few(4, 4, 6, false), MoveSet::RowsAndColumns));
    assert_agrees(&with_generators(few(2, 7, 4, false), "R U"));
    assert_agrees(&with_generators(few(3, 5, 8, false), "M E S"));
    assert_agrees(&with_generators(few(4, 5, 12, false), "Rw 2F U2"));
    assert_agrees(&with_generators(few(5, 5, 6, false), "2R 3R 2U U"));
    assert_agrees(&with_generators(few(7, 4, 6, false), "2R 4R 3U 2F"));
}

#[test]
fn a_naive_search_agrees_on_masks() {
    assert_agrees(&masked(2, 4, Preset::FirstFace));
    assert_agrees(&masked(3, 3, Preset::Cross));
    assert_agrees(&masked(3, 4, Preset::Corners));
    assert_agrees(&masked(4, 2, Preset::Centres));
    assert_agrees(&with_generators(masked(3, 9, Preset::FirstTwoLayers), "R U"));
    assert_agrees(&with_generators(masked(5, 4, Preset::Edges), "2R 3R 2U"));
    assert_agrees(&with_set(masked(3, 4, Preset::FirstLayer), MoveSet::RowsAndColumns));
    let mut random = crate::random::seeded(5);
    for (layers, max_moves) in [(2, 4), (3, 3), (3, 3), (4, 3)] {
        let painted = [(); 4].map(|()| random.random_range(0..size(layers).stickers()));
        let mask = Mask::new(size(layers), |sticker| painted.contains(&sticker));
        assert_agrees(&Query::new(size(layers), max_moves, Goal::Mask(mask)));
    }
}

#[test]
fn generators_bring_in_what_they_simplify_to() {
    let [typed, spelled_out] =
        ["R Rw U", "R Rw M U"].map(|text| find(&with_generators(few(3, 6, 6, false), text)));
    assert_eq!(typed.as_ref().map(Vec::len), spelled_out.as_ref().map(Vec::len));
    let naive = Naive::new(&with_generators(few(3, 6, 6, false), "R Rw M U"));
    assert!(naive.replay(&typed.unwrap()) == naive.replay(&spelled_out.unwrap()));
}

#[test]
fn every_result_has_the_effect_claimed() {
    for query in [few(3, 8, 4, true), few(4, 7, 6, false), few(6, 5, 4, true), few(2, 10, 3, true)]
    {
        assert!(Naive::new(&query).replay(&find(&query).unwrap()).len() > 3);
    }
}

#[test]
fn r_and_u_reach_the_u_permutation_in_eleven_moves() {
    let query = with_generators(few(3, 11, 3, false), "R U");
    let naive = Naive::new(&query);
    let moves = parse("R U' R U R U R U' R' U' R2", Size::THREE);
    let class = naive.class(&Cube::solved(Size::THREE).after(&moves));
    assert_eq!(naive.replay(&find(&query).unwrap()).get(&class), Some(&11));
}

#[test]
fn any_number_of_parts_finds_the_same_sequences() {
    for query in [few(3, 7, 6, true), few(4, 6, 6, false), masked(3, 7, Preset::FirstTwoLayers)] {
        let whole = find(&query).unwrap();
        for parts in [2, 3, 16] {
            let mut findings = Findings::default();
            for part in 0..parts {
                let mut search = Search::part(&query, part, parts).unwrap();
                while search.advance(999, |found| _ = findings.offer(found)).is_continue() {}
            }
            assert!(findings.ranked().into_iter().eq(&whole), "{parts} parts of {query:?}");
        }
    }
}

#[test]
fn a_length_is_called_complete_only_once_its_results_are_out() {
    let mut search = Search::new(&few(3, 7, 6, false)).unwrap();
    let (mut before, mut slices) = (search.progress(), 0);
    while search
        .advance(100, |found| assert!(found.moves().len() > before.complete.into()))
        .is_continue()
    {
        assert!(search.progress().thousandths >= before.thousandths);
        (before, slices) = (search.progress(), slices + 1);
    }
    assert!(slices > 500);
    assert_eq!(search.progress(), Progress { complete: 7, thousandths: 1000 });
}

#[test]
fn keeping_going_finds_classes_past_the_complete_lengths() {
    let query = Query { keep_going: Some(1), max_results: 60, ..few(3, 6, 4, false) };
    let sampled = find(&query).unwrap();
    assert_eq!(Naive::new(&query).replay(&sampled).len(), 60);
    assert_eq!(sampled[..8], find(&few(3, 6, 4, false)).unwrap());
    assert!(sampled[8].moves().len() > 6);

    // No length near the complete one has a result, so the sampling must reach further.
    let far = Query { keep_going: Some(1), max_results: 11, ..few(3, 1, 3, false) };
    assert!(find(&with_generators(far, "R U")).unwrap()[10].moves().len() > 10);

    let one_axis = Query { keep_going: Some(1), ..with_generators(few(3, 3, 8, false), "R") };
    assert_eq!(find(&one_axis).unwrap().len(), 2);
}

#[test]
fn a_limit_on_results_keeps_the_shortest() {
    let query = masked(3, 8, Preset::FirstTwoLayers);
    let lengths = |query: &Query| -> Vec<usize> {
        find(query).unwrap().iter().map(|found| found.moves().len()).collect()
    };
    assert_eq!(lengths(&Query { max_results: 20, ..query.clone() }), lengths(&query)[..20]);
}

#[test]
fn a_search_too_large_is_refused_with_the_longest_that_fits() {
    let query = |max_moves| Query { max_memory: 1_000_000_000, ..few(3, max_moves, 4, false) };
    let Err(FindError::TooLarge { longest_that_fits: Some(longest), .. }) = find(&query(40)) else {
        panic!("40 moves were not refused");
    };
    assert!(query(longest).memory().is_ok() && query(longest + 1).memory().is_err());
    assert!(few(3, 10, 4, false).memory().unwrap() < 500_000_000);
    assert!(few(4, 9, 4, false).memory().unwrap() < 500_000_000);
}

#[test]
fn senseless_queries_are_refused() {
    let with_mask = |mask| Query::new(Size::THREE, 4, Goal::Mask(mask));
    let other_moves = MoveSet::Generators(parse("R", size(4)));
    for (query, error) in [
        (few(3, 0, 3, false), FindError::Length),
        (few(3, 255, 3, false), FindError::Length),
        (few(3, 4, 0, false), FindError::Pieces),
        (few(3, 4, 13, false), FindError::Pieces),
        (with_generators(few(3, 4, 3, false), "R4"), FindError::NoMoves),
        (with_set(few(3, 4, 3, false), other_moves), FindError::OtherSize(Size::THREE)),
        (with_mask(Mask::preset(size(4), Preset::Cross)), FindError::OtherSize(Size::THREE)),
        (with_mask(Mask::new(Size::THREE, |_| false)), FindError::EmptyMask),
        (with_mask(Mask::new(Size::THREE, |_| true)), FindError::FullMask),
    ] {
        assert_eq!(find(&query), Err(error));
    }
}

#[test]
fn a_naive_search_agrees_on_random_generators() {
    let mut random = crate::random::seeded(8);
    for _ in 0..60 {
        let size = Size::ALL[random.random_range(0..4)];
        let mut any_move = || {
            let (face, last) = (random.random_range(0..6), random.random_range(1..=size.layers()));
            let layers = random.random_range(1..=last)..=last;
            Move::new(size, Face::ALL[face], layers, random.random_range(1..4)).unwrap()
        };
        let generators = MoveSet::Generators(vec![any_move(), any_move(), any_move()]);
        let most = random.random_range(1..=12);
        let query = with_set(few(size.layers(), 4, most, random.random()), generators);
        let spelled_out = MoveSet::Generators(query.alphabet().unwrap().moves);
        let mut naive = Naive::new(&with_set(query.clone(), spelled_out));
        let expected = naive.classes(&naive.moves.clone());
        assert!(naive.replay(&find(&query).unwrap()) == expected, "{query:?}");
    }
}
