//! What a sequence does: its piece cycles, in words and in cubers' names, and its order.

use serde::{Deserialize, Serialize};

use super::geometry::{Face, Size, dot};
use super::layout::{Layout, Piece, PieceKind};
use super::moves::Move;
use super::state::Cube;

/// More clauses than this are harder to read than plain totals.
const MOST_CLAUSES: usize = 4;

/// The visible change that a sequence makes, in the orientation that leaves the fewest pieces off.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    /// Corners first, then edges, wings and centres. Every piece that is off is in exactly one.
    pub cycles: Vec<Cycle>,
    /// Repetitions until the cube looks solved again.
    pub order: u64,
}

/// Pieces that take each other's places, or one piece turned where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cycle {
    size: Size,
    pub kind: PieceKind,
    /// One sticker of each piece, as places on the cube as it lies; each goes to the next.
    pub stickers: Vec<usize>,
    /// How far the first piece is turned once it has gone all the way round: 1 is a flip or a
    /// clockwise twist, 2 an anticlockwise twist.
    pub twist: u8,
}

/// An effect without its places: how many cycles it has of each shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outline(Vec<Change>);

/// `count` cycles of `length` pieces each. A length of 1 is a piece turned where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub kind: PieceKind,
    pub length: u8,
    pub count: u8,
}

impl Effect {
    pub fn of(size: Size, moves: &[Move]) -> Self {
        Self::of_permutation(size, &Move::permutation_of(size, moves))
    }

    /// `sources` gives, for each place, the place that its sticker comes from.
    pub fn of_permutation(size: Size, sources: &[u16]) -> Self {
        Self { cycles: cycles(size, sources), order: order(size, sources) }
    }

    pub fn pieces_off(&self) -> usize {
        self.cycles.iter().map(|cycle| cycle.stickers.len()).sum()
    }

    /// The same cube told from the solver's side: each sticker belongs at the next. A twist is
    /// still the one that the pieces have.
    pub fn leading_home(mut self) -> Self {
        for cycle in &mut self.cycles {
            // A twisted cycle does not come back to its first sticker, so it cannot start there.
            let kept = usize::from(cycle.twist == 0);
            cycle.stickers[kept..].reverse();
        }
        self
    }

    pub fn outline(&self) -> Outline {
        let mut changes: Vec<Change> = Vec::new();
        for cycle in &self.cycles {
            let (kind, length) = (cycle.kind, cycle.stickers.len() as u8);
            match changes.iter_mut().find(|change| (change.kind, change.length) == (kind, length)) {
                Some(change) => change.count += 1,
                None => changes.push(Change { kind, length, count: 1 }),
            }
        }
        Outline(changes)
    }

    /// The command's phrase, such as "swaps two edges and twists two corners".
    pub fn summary(&self) -> String {
        self.outline().summary()
    }
}

impl Outline {
    /// Corners first, then edges, wings and centres.
    pub fn changes(&self) -> &[Change] {
        &self.0
    }

    pub fn pieces_off(&self) -> usize {
        self.0.iter().map(Change::pieces).sum()
    }

    /// Those that move pieces, then those that turn them in place. `None` if they are too many to
    /// tell one by one.
    pub fn clauses(&self) -> Option<Vec<Change>> {
        let (in_place, mut moved): (Vec<_>, Vec<_>) =
            self.0.iter().copied().partition(|change| change.length == 1);
        moved.extend(in_place);
        (moved.len() <= MOST_CLAUSES).then_some(moved)
    }

    /// How many pieces of each kind are off.
    pub fn totals(&self) -> impl Iterator<Item = (usize, PieceKind)> {
        let kinds = self.0.chunk_by(|a, b| a.kind == b.kind);
        kinds.map(|alike| (alike.iter().map(Change::pieces).sum(), alike[0].kind))
    }

    pub fn summary(&self) -> String {
        match self.clauses() {
            Some(changes) if changes.is_empty() => "changes nothing".into(),
            Some(changes) => listed(&Vec::from_iter(changes.iter().map(Change::clause))),
            None => {
                let totals = self.totals().map(|(count, kind)| pieces_in_words(count, kind));
                format!("moves {}", listed(&Vec::from_iter(totals)))
            }
        }
    }
}

impl Change {
    pub fn pieces(&self) -> usize {
        usize::from(self.length) * usize::from(self.count)
    }

    fn clause(&self) -> String {
        let (kind, length, count) = (self.kind, usize::from(self.length), usize::from(self.count));
        match (length, count) {
            (1, _) if kind == PieceKind::Corner => {
                format!("twists {}", pieces_in_words(count, kind))
            }
            (1, _) => format!("flips {}", pieces_in_words(count, kind)),
            (2, 1) => format!("swaps {}", pieces_in_words(2, kind)),
            (2, _) => format!("swaps {} pairs of {}s", number(count), noun(kind)),
            (_, 1) => format!("cycles {}", pieces_in_words(length, kind)),
            _ => format!("cycles {} sets of {}", number(count), pieces_in_words(length, kind)),
        }
    }
}

impl Cycle {
    /// `UFR → UBL → UBR`, `UF ↔ UB` or `UFR`.
    pub fn places(&self) -> String {
        let names = self.stickers.iter().map(|&sticker| sticker_name(self.size, sticker));
        Vec::from_iter(names).join(if self.stickers.len() == 2 { " ↔ " } else { " → " })
    }
}

/// A sticker's face, then its piece's other faces, then in lower case the inner layers that it
/// lies in: `RUF`, `UFr`, `Ubl`. A third layer is numbered, as in `UF3r`.
pub(crate) fn sticker_name(size: Size, sticker: usize) -> String {
    let own = size.face_of(sticker);
    let point = Layout::of(size).piece_with(sticker).point;
    let (mut outer, mut inner) = (String::from(own.letter()), String::new());
    for face in [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L] {
        let height = dot(face.normal(), point);
        if face == own || height <= 0 {
            continue;
        }
        match (size.layers() as i8 + 1 - height) / 2 {
            1 => outer.push(face.letter()),
            layer => {
                inner.extend((layer > 2).then_some(char::from(b'0' + layer as u8)));
                inner.push(face.letter().to_ascii_lowercase());
            }
        }
    }
    outer + &inner
}

fn cycles(size: Size, sources: &[u16]) -> Vec<Cycle> {
    let colours = sources.iter().map(|&source| size.face_of(source.into())).collect();
    let Some(cube) = Cube::from_stickers(colours) else { return Vec::new() };
    let displacement = cube.displacement();
    let to_as_it_lies = displacement.rotation.inverse();
    let mut destinations = vec![0; sources.len()];
    for (place, &source) in sources.iter().enumerate() {
        destinations[to_as_it_lies.sticker(size, source.into())] = place;
    }

    let layout = Layout::of(size);
    let is_off = |piece: &Piece| piece.stickers().any(|sticker| displacement.wrong[sticker]);
    let mut waiting: Vec<&Piece> = layout.pieces.iter().filter(|piece| is_off(piece)).collect();
    // Cubers start a cycle at the top, front and right.
    let precedence = |piece: &&Piece| (piece.kind, [1, 2, 0].map(|axis| -piece.point[axis]));
    let mut cycles = Vec::new();
    while let Some(first) = waiting.iter().copied().min_by_key(precedence) {
        let mut stickers = Vec::new();
        let mut sticker = usize::from(first.stickers[0]);
        let twist = loop {
            let piece = layout.piece_with(sticker);
            // A centre that receives its own colour is passed over: the colour goes on unchanged.
            if is_off(piece) {
                stickers.push(sticker);
                waiting.retain(|other| other.point != piece.point);
            }
            sticker = destinations[sticker];
            if let Some(twist) = first.stickers().position(|own| own == sticker) {
                break twist as u8;
            }
        };
        cycles.push(Cycle { size, kind: first.kind, stickers, twist });
    }
    cycles
}

/// The counts that look solved are the multiples of one number, so it can be found by dividing.
fn order(size: Size, sources: &[u16]) -> u64 {
    // A sticker can reach at most 24 places, so every cycle's length divides this.
    const MULTIPLE_OF_1_TO_24: u64 = 5_354_228_880;
    let follow = |place: &usize| Some(usize::from(sources[*place]));
    let path = |place| std::iter::successors(Some(place), follow);
    let periods: Vec<u64> = (0..sources.len())
        .map(|place| 1 + path(place).skip(1).take_while(|&other| other != place).count() as u64)
        .collect();
    let looks_solved_after = |count: u64| {
        let colour = |place: usize| {
            path(place).nth((count % periods[place]) as usize).map(|source| size.face_of(source))
        };
        (1..sources.len()).all(|place| {
            place % size.stickers_per_face() == 0 || colour(place) == colour(place - 1)
        })
    };
    let mut order = MULTIPLE_OF_1_TO_24;
    for prime in [2, 3, 5, 7, 11, 13, 17, 19, 23] {
        while order.is_multiple_of(prime) && looks_solved_after(order / prime) {
            order /= prime;
        }
    }
    order
}

fn noun(kind: PieceKind) -> &'static str {
    ["corner", "edge", "wing", "centre"][kind as usize]
}

fn number(count: usize) -> String {
    const WORDS: &str = "no one two three four five six seven eight nine ten eleven twelve";
    WORDS.split(' ').nth(count).map_or_else(|| count.to_string(), String::from)
}

fn pieces_in_words(count: usize, kind: PieceKind) -> String {
    format!("{} {}{}", number(count), noun(kind), if count == 1 { "" } else { "s" })
}

fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.join(""),
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::cube::notation;

    const T_PERMUTATION: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

    fn effect(layers: u8, text: &str) -> Effect {
        let size = Size::new(layers).unwrap();
        Effect::of(size, notation::parse(text, size).unwrap().moves())
    }

    fn names(effect: &Effect) -> Vec<String> {
        effect.cycles.iter().map(Cycle::places).collect()
    }

    #[test]
    fn well_known_sequences_are_put_into_words() {
        for (layers, text, words) in [
            (3, "", "changes nothing"),
            (3, "x y", "changes nothing"),
            (3, "[R U R', D]", "cycles three corners"),
            (3, T_PERMUTATION, "swaps two corners and swaps two edges"),
            (3, "M2 U M2 U2 M2 U M2", "swaps two pairs of edges"),
            (3, "[(R' D' R D)2, U]", "twists two corners"),
            (3, "(M' U)4", "flips four edges"),
            (3, "[M, E]", "cycles two sets of three centres"),
            (4, "2R2 U2 2R2 Uw2 2R2 2U2", "swaps two pairs of wings"),
            (7, "R Uw 3Fw D2 3L", "moves eight corners, "),
        ] {
            let summary = effect(layers, text).summary();
            assert!(summary == words || layers == 7 && summary.starts_with(words), "{summary}");
        }
    }

    #[test]
    fn cycles_have_cubers_names() {
        assert_eq!(names(&effect(3, "U")), ["UFR → UFL → UBL → UBR", "UF → UL → UB → UR"]);
        assert_eq!(names(&effect(3, T_PERMUTATION)), ["UFR ↔ UBR", "UR ↔ UL"]);
        assert_eq!(names(&effect(3, "M2 U M U2 M' U M2")), ["UF → UR → UL"]);
        assert_eq!(names(&effect(4, "2R2 U2 2R2 Uw2 2R2 2U2")), ["UFr ↔ UBl", "UFl ↔ UBr"]);
        assert_eq!(
            names(&effect(7, "3R"))[..2],
            ["UF3r → BU3r → DB3r → FD3r", "Uf3r → Bu3r → Db3r → Fd3r"]
        );
    }

    #[test]
    fn a_twist_has_a_direction() {
        // Two rounds of R' D' R D bring the top corner's front sticker up.
        let effect = effect(3, "[(R' D' R D)2, U]");
        assert_eq!(names(&effect), ["UFR", "UBR"]);
        assert_eq!([effect.cycles[0].twist, effect.cycles[1].twist], [2, 1]);
    }

    #[test]
    fn centres_of_one_colour_trade_places_unseen() {
        // Three centres move, but two of them are on the top face.
        assert_eq!(effect(4, "[2R, U 2L' U']").summary(), "swaps two centres");
        assert_eq!(
            effect(4, "U").summary(),
            "cycles four corners and cycles two sets of four wings"
        );
    }

    #[test]
    fn orders_match_the_published_ones() {
        for (text, order) in
            [("", 1), ("x", 1), ("R", 4), ("R U", 105), ("R U R' U'", 6), ("R U2 D' B D'", 1260)]
        {
            assert_eq!(effect(3, text).order, order, "{text}");
        }
    }

    #[test]
    fn cycles_and_order_agree_with_the_plain_model() {
        let mut random = crate::random::seeded(3);
        for size in Size::ALL {
            let turns: Vec<Move> = Move::single_layers(size).collect();
            for length in [1, 2, 2, 3, 3, 4] {
                let moves: Vec<Move> = turns.sample(&mut random, length).copied().collect();
                let effect = Effect::of(size, &moves);
                let mut cube = Cube::solved(size).after(&moves);
                assert_eq!(effect.pieces_off(), cube.pieces_off());
                let rotation = cube.displacement().rotation;
                for pair in effect.cycles.iter().flat_map(|cycle| cycle.stickers.windows(2)) {
                    assert_eq!(cube.stickers()[pair[1]], rotation.face(size.face_of(pair[0])));
                }
                let mut repetitions = 1;
                while !cube.is_solved() {
                    (cube, repetitions) = (cube.after(&moves), repetitions + 1);
                }
                assert_eq!(effect.order, repetitions, "{moves:?}");
            }
        }
    }
}
