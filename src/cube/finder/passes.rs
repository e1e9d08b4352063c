//! The groups of places that two halves are matched on, and how a half is read for each.
//!
//! Halves that meet may be held differently. So each group has an anchor, a piece by whose
//! colours the whole cube is recoloured before it is read: the 24 orientations then read alike.

use rand::RngExt;

use super::alphabet::Alphabet;
use super::labels::{BLANK, LABELS, State, colour_of, label};
use super::query::Goal;
use super::unrolled;
use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move};

/// More pieces would hardly sharpen a key.
const LARGEST_GROUP: usize = 14;
const CODES: usize = 32;

/// How far apart two sketches may be.
#[derive(Clone, Copy)]
pub struct Tolerance {
    /// The highest bit of each field.
    high_bits: u64,
    fields: u32,
}

impl Tolerance {
    pub fn allows(self, a: u64, b: u64) -> bool {
        let (difference, low_bits) = (a ^ b, !self.high_bits);
        // Adding carries into the high bit of each field that has a low bit set.
        let differing = (((difference & low_bits) + low_bits) | difference) & self.high_bits;
        differing.count_ones() <= self.fields
    }
}

struct Pass {
    /// Two anchor stickers, then the key's places, then the sketch's.
    places: Vec<u16>,
    key_places: usize,
    /// For each move and then for no move: where the stickers at `places` come from.
    sources: Vec<u16>,
    field_bits: u32,
    tolerance: Tolerance,
}

pub struct Passes {
    passes: Vec<Pass>,
    /// By the anchor's colours, then by label: the recoloured label as a number below [`CODES`].
    codes: Box<[[u8; LABELS]; LABELS]>,
    /// Each place to compare, with a bit for every pass that needs it to match.
    places: Vec<(u16, u32)>,
    /// How many of `places` may differ.
    differences: std::ops::RangeInclusive<usize>,
    /// Beside each of `places`, a random number for each code. None for a mask.
    numbers: Vec<[u64; CODES]>,
}

impl Passes {
    pub fn new(alphabet: &Alphabet, goal: &Goal) -> Self {
        let permutations: Vec<Vec<u16>> = alphabet.moves.iter().map(|m| m.permutation()).collect();
        let is_moved = |place: u16| permutations.iter().any(|p| p[usize::from(place)] != place);
        let mut passes = match goal {
            Goal::FewPieces { max_pieces, .. } => {
                Self::for_few_pieces(alphabet, usize::from(*max_pieces), &is_moved)
            }
            Goal::Mask(mask) => {
                let places = (0..mask.kept().len() as u16).filter(|&place| is_moved(place));
                Self::for_exact_match(places.collect())
            }
        };
        for pass in &mut passes.passes {
            for sources in permutations.iter().chain([&Move::permutation_of(alphabet.size, &[])]) {
                pass.sources.extend(pass.places.iter().map(|&place| sources[usize::from(place)]));
            }
        }
        passes
    }

    fn for_exact_match(places: Vec<u16>) -> Self {
        let mut codes = recolouring(Symmetry::IDENTITY);
        codes[usize::from(BLANK)] = 31;
        Self {
            passes: vec![Pass::new([0, 0], &places, &[], 0)],
            codes: Box::new([codes; LABELS]),
            places: places.into_iter().map(|place| (place, 1)).collect(),
            differences: 0..=0,
            numbers: Vec::new(),
        }
    }

    fn for_few_pieces(alphabet: &Alphabet, most: usize, is_moved: &dyn Fn(u16) -> bool) -> Self {
        let pieces = &Layout::of(alphabet.size).pieces;
        // Some orientation always puts one piece home.
        let most = most.min(pieces.len() - 1);
        let frame = Frame::new(pieces, is_moved);
        let loose: Vec<&Piece> = pieces
            .iter()
            .filter(|piece| is_moved(piece.stickers[0]) && !frame.holds(piece))
            .collect();
        let mut places: Vec<(u16, u32)> = pieces.iter().map(|p| (p.stickers[0], 0)).collect();
        let mut passes = Vec::new();

        // Either the frame is home and can anchor every group, or it uses up much of the allowance.
        let with_frame = frame.anchor.map(|anchor| (Some(anchor), most));
        let without_frame = most.checked_sub(frame.least_off).map(|spare| (None, spare));
        for (anchor, spare) in with_frame.into_iter().chain(without_frame) {
            for group in scatter(&loose, spare + 1) {
                let is_in_group = |piece: &Piece| group.contains(&piece.stickers[0]);
                for (piece, (_, needed_by)) in pieces.iter().zip(&mut places) {
                    let is_needed = is_in_group(piece) || anchor.is_some() && frame.holds(piece);
                    *needed_by |= u32::from(is_needed) << passes.len();
                }
                let others = loose.iter().filter(|piece| !is_in_group(piece));
                let others: Vec<u16> = others.map(|piece| piece.stickers[0]).collect();
                passes.push(match anchor {
                    Some(anchor) => Pass::new(anchor, &group, &others, spare),
                    None => {
                        let own = &Layout::of(alphabet.size).piece_with(group[0].into()).stickers;
                        Pass::new([own[0], own[1]], &group[1..], &others, spare)
                    }
                });
            }
        }

        let mut codes = Box::new([[0; LABELS]; LABELS]);
        for rotation in Symmetry::rotations() {
            let anchor = label(rotation.face(Face::U), rotation.face(Face::F));
            codes[usize::from(anchor)] = recolouring(rotation.inverse());
        }
        let mut random = crate::random::seeded(0);
        let numbers = places.iter().map(|_| random.random()).collect();
        Self { passes, codes, places, differences: 1..=most, numbers }
    }

    pub fn count(&self) -> usize {
        self.passes.len()
    }

    pub fn tolerance(&self, pass: usize) -> Tolerance {
        self.passes[pass].tolerance
    }

    /// A hash that is equal for halves that agree on the pass's group. `state` is read as it would
    /// be after the alphabet's move number `last_move`.
    pub fn key(&self, pass: usize, state: &State, last_move: usize) -> u32 {
        let pass = &self.passes[pass];
        let sources = pass.sources_after(last_move);
        let key = pack::<5>(&sources[2..][..pass.key_places], self.codes_of(state, sources));
        ((key ^ key >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    /// The places outside the group, packed into fields that differ only where places do.
    pub fn sketch(&self, pass: usize, state: &State, last_move: usize) -> u64 {
        let pass = &self.passes[pass];
        let sources = pass.sources_after(last_move);
        let (key_places, others) = sources[2..].split_at(pass.key_places);
        let code = self.codes_of(state, sources);
        match pass.field_bits {
            _ if others.is_empty() => pack::<5>(key_places, code),
            4 => pack::<4>(others, code),
            _ => pack::<2>(others, code),
        }
    }

    /// A hash of a whole cube, which only cubes of one class share. `None` for a mask.
    pub fn signature(&self, pass: usize, cube: &State) -> Option<u64> {
        let code = self.codes_of(cube, &self.passes[pass].places);
        let places = self.places.iter().zip(&self.numbers);
        places
            .map(|((place, _), numbers)| numbers[code(place) as usize % CODES])
            .reduce(|a, b| a ^ b)
    }

    /// Whether the two halves meet, and if so whether `pass` is the first to see it.
    /// Later passes that see it too need not then report it again.
    pub fn meeting(&self, pass: usize, first: &State, second: &State) -> Option<bool> {
        let anchor = &self.passes[pass].places;
        let (first, second) = (self.codes_of(first, anchor), self.codes_of(second, anchor));
        let (mut differences, mut spoiled) = (0, 0);
        for &(place, needed_by) in &self.places {
            let differs = first(&place) != second(&place);
            differences += usize::from(differs);
            spoiled |= if differs { needed_by } else { 0 };
        }
        self.differences.contains(&differences).then_some(spoiled.trailing_ones() as usize == pass)
    }

    /// The code at each place of `state`, once it is recoloured by the first two of `anchor`.
    fn codes_of(&self, state: &State, anchor: &[u16]) -> impl Fn(&u16) -> u64 {
        let (own, next) = (colour_of(state.at(anchor[0])), colour_of(state.at(anchor[1])));
        let codes = &self.codes[(own << 3 | next) % LABELS];
        move |place| u64::from(codes[usize::from(state.at(*place)) % LABELS])
    }
}

impl Pass {
    fn new(anchor: [u16; 2], key: &[u16], sketch: &[u16], differences: usize) -> Self {
        let (field_bits, high_bits) = match sketch.len() {
            ..=20 => (4, 0x8888_8888_8888_8888),
            _ => (2, 0xaaaa_aaaa_aaaa_aaaa),
        };
        Self {
            places: [&anchor, key, sketch].concat(),
            key_places: key.len(),
            sources: Vec::new(),
            field_bits,
            tolerance: Tolerance { high_bits, fields: differences as u32 },
        }
    }

    fn sources_after(&self, turn: usize) -> &[u16] {
        &self.sources[turn * self.places.len()..][..self.places.len()]
    }
}

/// Gives each place a field; when the fields run out, places share them.
fn pack<const BITS: u32>(places: &[u16], code: impl Fn(&u16) -> u64) -> u64 {
    let field = |place| code(place) & ((1 << BITS) - 1);
    unrolled::fold(places, 0, |sketch: u64, place| sketch.rotate_left(BITS) ^ field(place))
}

/// For each label, a number for how it looks once its colours have been through `rotation`.
fn recolouring(rotation: Symmetry) -> [u8; LABELS] {
    let mut codes = [0; LABELS];
    let back = rotation.inverse();
    let pairs = Face::ALL.into_iter().flat_map(|own| Face::ALL.map(|next| (own, next)));
    let (mut centres, mut others) = (24..30, 0..24);
    for (own, next) in pairs.filter(|(own, next)| own.opposite() != *next) {
        let code = if own == next { centres.next() } else { others.next() };
        codes[usize::from(label(back.face(own), back.face(next)))] = code.unwrap_or(0);
    }
    codes
}

/// Pieces that stay rigid among themselves: those that no move touches, or else the fixed centres.
struct Frame {
    pieces: Vec<u16>,
    /// Two stickers on neighbouring faces; `None` if there is no frame.
    anchor: Option<[u16; 2]>,
    /// The fewest of its pieces that are off when any is.
    least_off: usize,
}

impl Frame {
    fn new(pieces: &[Piece], is_moved: &dyn Fn(u16) -> bool) -> Self {
        let is_still =
            |piece: &&Piece| piece.kind != PieceKind::Centre && !is_moved(piece.stickers[0]);
        let is_core = |piece: &&Piece| piece.point.iter().filter(|&&at| at == 0).count() == 2;
        let still: Vec<&Piece> = pieces.iter().filter(is_still).collect();
        let core: Vec<u16> = pieces.iter().filter(is_core).map(|piece| piece.stickers[0]).collect();
        match (still.first(), core.first_chunk()) {
            (Some(first), _) => Self {
                pieces: still.iter().map(|piece| piece.stickers[0]).collect(),
                anchor: Some([first.stickers[0], first.stickers[1]]),
                least_off: still.len(),
            },
            // The first two are on U and R. A rotation leaves at most the two on its axis home.
            (None, Some(&anchor)) => Self { pieces: core, anchor: Some(anchor), least_off: 4 },
            (None, None) => Self { pieces: Vec::new(), anchor: None, least_off: 0 },
        }
    }

    fn holds(&self, piece: &Piece) -> bool {
        self.pieces.contains(&piece.stickers[0])
    }
}

/// Deals `pieces` into groups that each reach into as many layers as they can, since short halves
/// agree wherever neither has turned anything. A group's first piece can be an anchor, for as
/// long as such pieces last.
fn scatter(pieces: &[&Piece], groups: usize) -> Vec<Vec<u16>> {
    let mut left = pieces.to_vec();
    let mut dealt: Vec<Vec<&Piece>> = vec![Vec::new(); groups];
    for turn in 0..groups * LARGEST_GROUP {
        let group = &mut dealt[turn % groups];
        let crowding = |index: &usize| {
            let piece = left[*index];
            let shared =
                |other: &&Piece| (0..3).filter(|&i| other.point[i] == piece.point[i]).count();
            let crowding: usize = group.iter().map(|other| shared(other).pow(2)).sum();
            (crowding + usize::from(piece.kind == PieceKind::Centre), piece.kind)
        };
        let Some(index) = (0..left.len()).min_by_key(crowding) else { break };
        group.push(left.remove(index));
    }
    dealt.iter().map(|group| group.iter().map(|piece| piece.stickers[0]).collect()).collect()
}
