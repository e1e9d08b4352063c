//! Tells the class of a sequence that meets the goal, and the best way to show it.

use rustc_hash::FxHashMap;

use super::alphabet::{Alphabet, Run, awkwardness, symmetry_of};
use super::findings::{Found, length_of};
use super::labels::{State, colour_of};
use super::query::{Goal, Query};
use crate::cube::layout::Layout;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move, simplify};

const RECENT_CUBES: usize = 1 << 17;

/// A symmetry as tables.
struct Mapping {
    symmetry: Symmetry,
    places: Vec<u16>,
    faces: [Face; 6],
}

pub struct Classes {
    /// All 48, in the order of [`Symmetry::all`].
    mappings: Vec<Mapping>,
    /// Those of `mappings` under which results are the same.
    equivalences: Vec<usize>,
    /// The solved cube as each rotation leaves it.
    solved: Vec<State>,
    /// For each of the alphabet's symmetries: the face that it sends to the top, and each move's
    /// image with its awkwardness.
    views: Vec<(Face, Vec<(Move, u8)>)>,
    keep_face: bool,
    /// The turns of the top, none included, that do not change a class. Empty unless folding.
    free_turns: Vec<Move>,
    cube: State,
    best_ranks: FxHashMap<u64, u64>,
    /// The cubes judged lately, each in the slot that its signature names, with the length to beat
    /// in place of its low byte. Most sequences that meet repeat a shorter one's effect.
    recent: Vec<u64>,
}

impl Classes {
    pub fn new(alphabet: &Alphabet, query: &Query) -> Self {
        let (size, goal) = (alphabet.size, &query.goal);
        let is_free = |turn: &Move| {
            query.folds_top && matches!(goal, Goal::Mask(mask) if mask.is_kept_by(*turn))
        };
        let top_turns = (0..4).map(|quarters| Move::face(size, Face::U, quarters));
        let free_turns: Vec<Move> = top_turns.filter(is_free).collect();
        let mapping = |&symmetry: &Symmetry| Mapping {
            symmetry,
            places: (0..size.stickers()).map(|s| symmetry.sticker(size, s) as u16).collect(),
            faces: Face::ALL.map(|face| symmetry.face(face)),
        };
        let is_equivalence = |&index: &usize| match goal {
            Goal::FewPieces { .. } => true,
            Goal::Mask(mask) => mask.has_symmetry(Symmetry::all()[index]),
        };
        let view = |symmetry: &Symmetry| {
            let images = alphabet.moves.iter().map(|&turn| symmetry.turn(turn));
            (symmetry.inverse().face(Face::U), images.map(|m| (m, awkwardness(m))).collect())
        };
        let solved = |rotation: &Symmetry| State::solved(size, |face| rotation.face(face));
        Self {
            mappings: Symmetry::all().iter().map(mapping).collect(),
            equivalences: (0..48).filter(is_equivalence).collect(),
            solved: Symmetry::rotations().iter().map(solved).collect(),
            views: alphabet.symmetries.iter().map(view).collect(),
            keep_face: matches!(goal, Goal::FewPieces { keep_face: true, .. }),
            free_turns,
            cube: solved(&Symmetry::IDENTITY),
            best_ranks: FxHashMap::default(),
            recent: vec![u64::MAX; RECENT_CUBES],
        }
    }

    pub fn count(&self) -> usize {
        self.best_ranks.len()
    }

    /// Whether the cube with `signature` is known to be no result at `length`.
    pub fn is_settled(&self, signature: u64, length: u8) -> bool {
        let known = self.recent[signature as usize % RECENT_CUBES];
        known >> 8 == signature >> 8 && (known as u8) < length
    }

    /// The result to report for `moves`, if it is the best of its class so far.
    pub fn judge(
        &mut self,
        alphabet: &Alphabet,
        moves: &[Move],
        signature: Option<u64>,
    ) -> Option<Found> {
        self.cube.set(&self.solved[0], moves);
        let (pieces_off, rotations) = self.nearest_solved(Layout::of(alphabet.size));
        if pieces_off == 0 {
            return None;
        }
        let (mut class, mut intact) = (u64::MAX, [false; 6]);
        for &rotation in &rotations {
            let wrong = self.wrong_stickers(alphabet, rotation);
            class = class.min(self.fingerprint(&wrong));
            for face in Face::ALL {
                intact[face as usize] |= is_intact(alphabet, face, &wrong);
            }
        }
        if !self.free_turns.is_empty() {
            class = self.folded_class(alphabet, moves)?;
        }
        let best_rank = self.best_ranks.get(&class).copied().unwrap_or(u64::MAX);
        let to_beat = if self.keep_face && intact == [false; 6] { 0 } else { length_of(best_rank) };
        if let Some(signature) = signature {
            self.recent[signature as usize % RECENT_CUBES] = signature & !0xff | u64::from(to_beat);
        }
        if usize::from(to_beat) < moves.len() {
            return None;
        }

        let rotation = self.mappings[rotations[0]].symmetry;
        let regripped = Regrip::ending_upright(alphabet, moves, rotation);
        let rotation = if regripped.is_some() { Symmetry::IDENTITY } else { rotation };
        let (style, shown) =
            self.best_view(alphabet, regripped.as_deref().unwrap_or(moves), intact, rotation)?;
        let rank = (shown.len() as u64) << 56 | (pieces_off as u64) << 48 | style;
        (rank < best_rank).then(|| {
            self.best_ranks.insert(class, rank);
            Found { moves: shown, pieces_off, class, rank }
        })
    }

    /// The lowest class of `moves` between any two free turns; `None` if such turns undo them.
    fn folded_class(&mut self, alphabet: &Alphabet, moves: &[Move]) -> Option<u64> {
        let mut class = u64::MAX;
        for &before in &self.free_turns {
            for &after in &self.free_turns {
                self.cube.set(&self.solved[0], &[&[before], moves, &[after]].concat());
                let wrong = self.wrong_stickers(alphabet, 0);
                if wrong.is_empty() {
                    return None;
                }
                class = class.min(self.fingerprint(&wrong));
            }
        }
        Some(class)
    }

    /// The fewest pieces off, and every rotation that gives so few.
    fn nearest_solved(&self, layout: &Layout) -> (usize, Vec<usize>) {
        let (mut fewest, mut rotations) = (layout.pieces.len(), Vec::new());
        for (rotation, solved) in self.solved.iter().enumerate() {
            let places = layout.pieces.iter().map(|piece| piece.stickers[0]);
            let off = places.filter(|&p| self.cube.at(p) != solved.at(p)).take(fewest + 1).count();
            if off < fewest {
                fewest = off;
                rotations.clear();
            }
            if off == fewest {
                rotations.push(rotation);
            }
        }
        (fewest, rotations)
    }

    /// The places and colours of the wrong stickers, once `rotation` has turned the cube upright.
    fn wrong_stickers(&self, alphabet: &Alphabet, rotation: usize) -> Vec<(usize, usize)> {
        let wrong = (0..alphabet.size.stickers() as u16).filter_map(|place| {
            let colour = colour_of(self.cube.at(place));
            let upright = self.mappings[rotation].places[usize::from(place)];
            (colour != colour_of(self.solved[rotation].at(place)))
                .then_some((upright.into(), colour))
        });
        wrong.collect()
    }

    fn fingerprint(&self, wrong: &[(usize, usize)]) -> u64 {
        let seen_through = |&index: &usize| {
            let Mapping { places, faces, .. } = &self.mappings[index];
            let stickers = wrong.iter().map(|&(p, c)| u64::from(places[p]) << 3 | faces[c] as u64);
            stickers.map(mix).fold(0, u64::wrapping_add)
        };
        self.equivalences.iter().map(seen_through).min().unwrap_or(0)
    }

    /// Of the sequence's images in the move set that keep the top face if they must, the best,
    /// after 48 bits that say how good it is. `rotation` is how the cube ends up held.
    fn best_view(
        &self,
        alphabet: &Alphabet,
        moves: &[Move],
        intact: [bool; 6],
        rotation: Symmetry,
    ) -> Option<(u64, Vec<Move>)> {
        let index_of = |turn: &Move| alphabet.moves.iter().position(|other| other == turn);
        let indices: Vec<usize> = moves.iter().filter_map(index_of).collect();
        let views = self.views.iter().filter(|(top, _)| !self.keep_face || intact[*top as usize]);
        let styled = views.map(|(top, images)| {
            let upset = match rotation == Symmetry::IDENTITY {
                true => 0,
                false => 1 + u64::from(rotation.face(*top) != *top),
            };
            let awkwardness: u64 = indices.iter().map(|&i| u64::from(images[i].1)).sum();
            // Only so that the choice is the same however the work was shared out.
            let tie_break =
                indices.iter().fold(0, |hash, &i| mix(hash ^ Run::of(images[i].0).slot() as u64));
            (upset << 46 | awkwardness << 36 | tie_break >> 28, images)
        });
        let (style, images) = styled.min_by_key(|(style, _)| *style)?;
        let shown: Vec<Move> = indices.iter().map(|&index| images[index].0).collect();
        Some((style, simplify(&shown)))
    }
}

fn is_intact(alphabet: &Alphabet, face: Face, wrong: &[(usize, usize)]) -> bool {
    let piece_with = |sticker| Layout::of(alphabet.size).piece_with(sticker);
    let mut stickers = wrong.iter().flat_map(|&(place, _)| piece_with(place).stickers());
    stickers.all(|sticker| alphabet.size.face_of(sticker) != face)
}

/// SplitMix64's finaliser.
fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// The search knows `R L'` from `M` only by how the cube ends up held. This looks among such
/// variants of a sequence for an equally short one that ends with the cube as it began.
struct Regrip<'a> {
    alphabet: &'a Alphabet,
    wanted: Symmetry,
    /// Moves left and rotation so far, from which there proved to be no way.
    dead_ends: Vec<(usize, Symmetry)>,
}

impl<'a> Regrip<'a> {
    fn ending_upright(
        alphabet: &'a Alphabet,
        moves: &[Move],
        wanted: Symmetry,
    ) -> Option<Vec<Move>> {
        let is_worth_trying = wanted != Symmetry::IDENTITY && !alphabet.free_rotations.is_empty();
        let mut regrip =
            is_worth_trying.then(|| Self { alphabet, wanted, dead_ends: Vec::new() })?;
        regrip.respell(moves, Symmetry::IDENTITY)
    }

    fn respell(&mut self, moves: &[Move], held: Symmetry) -> Option<Vec<Move>> {
        let Some(first) = moves.chunk_by(|a, b| a.axis() == b.axis()).next() else {
            return (held == self.wanted).then(Vec::new);
        };
        if self.dead_ends.contains(&(moves.len(), held)) {
            return None;
        }
        let alphabet = self.alphabet;
        let run = first.iter().map(|&turn| Run::of(held.turn(turn))).reduce(Run::plus)?;
        let rotations = alphabet.free_rotations.iter().filter(|turn| turn.axis() == run.axis);
        for &rotation in [Move::rotation(alphabet.size, run.axis, 0)].iter().chain(rotations) {
            let variant = run.plus(Run::of(rotation));
            if usize::from(alphabet.length(variant)) == first.len()
                && let Some(rest) =
                    self.respell(&moves[first.len()..], held.then(symmetry_of(rotation)))
            {
                return Some([alphabet.spell(variant), rest].concat());
            }
        }
        self.dead_ends.push((moves.len(), held));
        None
    }
}
