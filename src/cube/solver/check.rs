//! Whether a cube can be solved, and if not, why. The page runs this too, so it holds no search.

use std::fmt;

use super::orbit::{Orbit, Placed, held_by, is_odd_arrangement, recoloured};
use crate::cube::layout::PieceKind;
use crate::cube::{Cube, Face};

/// The kinds of cube that no moves can solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Some colour is on too many stickers, in all or among one kind of centre piece.
    ColourCount,
    /// The middle centres of an odd cube are not arranged as on a real one.
    Centres,
    /// A piece has colours that no piece has.
    NoSuchPiece,
    /// The same piece is in two places.
    DuplicatePiece,
    /// A corner has been twisted in its place.
    TwistedCorner,
    /// An edge has been flipped in its place.
    FlippedEdge,
    /// Two pieces have been swapped.
    SwappedPair,
}

impl Reason {
    /// The name that scripts know it by.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::ColourCount => "colour-count",
            Self::Centres => "centres",
            Self::NoSuchPiece => "no-such-piece",
            Self::DuplicatePiece => "duplicate-piece",
            Self::TwistedCorner => "twisted-corner",
            Self::FlippedEdge => "flipped-edge",
            Self::SwappedPair => "swapped-pair",
        }
    }
}

/// What exactly is wrong. A piece is given by its colours, and a place by its faces in the order
/// in which cubers name them, such as U, F, R.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// `found` has the colours whose number is not the `wanted` one.
    StickerCounts {
        wanted: usize,
        found: Vec<(Face, usize)>,
    },
    /// The colours that do not have four of some kind of centre piece.
    CentreCounts(Vec<(Face, usize)>),
    Centres,
    NoSuchPiece {
        piece: Vec<Face>,
        place: Vec<Face>,
    },
    MirroredCorner {
        piece: Vec<Face>,
        place: Vec<Face>,
    },
    /// One flipped wing looks like a second copy of its partner.
    DuplicatePiece {
        piece: Vec<Face>,
        places: [Vec<Face>; 2],
        is_wing: bool,
    },
    TwistedCorner,
    FlippedEdge,
    SwappedPair,
}

/// Why a cube cannot be solved. `Display` says it in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    pub(crate) flaw: Flaw,
    stickers: Vec<usize>,
}

impl Impossible {
    /// The kind of fault.
    pub fn reason(&self) -> Reason {
        match self.flaw {
            Flaw::StickerCounts { .. } | Flaw::CentreCounts(_) => Reason::ColourCount,
            Flaw::Centres => Reason::Centres,
            Flaw::NoSuchPiece { .. } | Flaw::MirroredCorner { .. } => Reason::NoSuchPiece,
            Flaw::DuplicatePiece { .. } => Reason::DuplicatePiece,
            Flaw::TwistedCorner => Reason::TwistedCorner,
            Flaw::FlippedEdge => Reason::FlippedEdge,
            Flaw::SwappedPair => Reason::SwappedPair,
        }
    }

    /// The stickers at fault, as indices into the facelets. Empty where they cannot be known:
    /// on a scrambled cube, any one corner could be the twisted one.
    pub fn stickers(&self) -> &[usize] {
        &self.stickers
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = |found: &[(Face, usize)]| {
            listed(&Vec::from_iter(found.iter().map(|(colour, n)| format!("{colour} has {n}"))))
        };
        let letters = |faces: &[Face]| Vec::from_iter(faces.iter().map(Face::to_string));
        let named = |piece: &[Face]| {
            letters(piece).join("-") + if piece.len() == 3 { " corner" } else { " edge" }
        };
        let at = |place: &[Face]| letters(place).concat();
        match &self.flaw {
            Flaw::StickerCounts { wanted, found } => {
                write!(f, "each colour needs {wanted} stickers, but {}", counts(found))
            }
            Flaw::CentreCounts(found) => write!(
                f,
                "each colour needs 4 centre pieces of each kind, but {} of one kind",
                counts(found)
            ),
            Flaw::Centres => f.write_str(
                "the middle centres are not arranged as on a real cube: with U on top and \
                F in front, R is on the right, L on the left, D below and B behind",
            ),
            Flaw::NoSuchPiece { piece, place } => {
                write!(f, "the {} at {} does not exist", named(piece), at(place))
            }
            Flaw::MirroredCorner { piece, place } => {
                write!(f, "the {} at {} has its colours in mirror order", named(piece), at(place))
            }
            Flaw::DuplicatePiece { piece, places: [here, there], is_wing } => {
                let hint = if *is_wing { "; one of the two may be flipped" } else { "" };
                let (piece, here, there) = (named(piece), at(here), at(there));
                write!(f, "the same {piece} occurs twice, at {here} and {there}{hint}")
            }
            Flaw::TwistedCorner => {
                f.write_str("a corner is twisted in its place, which no moves can undo")
            }
            Flaw::FlippedEdge => {
                f.write_str("an edge is flipped in its place, which no moves can undo")
            }
            Flaw::SwappedPair => {
                f.write_str("two edges or two corners are swapped, which no moves can undo")
            }
        }
    }
}

impl std::error::Error for Impossible {}

/// Checks that some sequence of moves solves `cube`.
///
/// ```
/// use cubemate::cube::solver::{Reason, check};
///
/// let fault = check(&"UUUFURRRFRFFDDDDLLLLBBBB".parse()?).unwrap_err();
/// assert_eq!(fault.reason(), Reason::TwistedCorner);
/// assert_eq!(fault.stickers(), [3, 4, 9]);
/// # Ok::<(), cubemate::cube::FaceletError>(())
/// ```
///
/// # Errors
///
/// The first fault, in the order of [`Reason`].
pub fn check(cube: &Cube) -> Result<(), Impossible> {
    let pieces = check_pieces(cube);
    let wanted = cube.size().stickers_per_face();
    if let Some(found) = wrong_counts(&tally(cube.stickers().iter().copied()), wanted) {
        // A sticker of the wrong colour also spoils its piece, which shows where to look.
        let stickers = pieces.err().map_or_else(Vec::new, |fault| fault.stickers);
        return Err(Impossible { flaw: Flaw::StickerCounts { wanted, found }, stickers });
    }
    pieces?;
    check_arrangement(cube)
}

fn tally(colours: impl Iterator<Item = Face>) -> [usize; 6] {
    let mut counts = [0; 6];
    colours.for_each(|colour| counts[colour as usize] += 1);
    counts
}

fn wrong_counts(counts: &[usize; 6], wanted: usize) -> Option<Vec<(Face, usize)>> {
    let wrong = Face::ALL.into_iter().zip(*counts).filter(|&(_, count)| count != wanted);
    Some(Vec::from_iter(wrong)).filter(|wrong| !wrong.is_empty())
}

fn listed(items: &[String]) -> String {
    let mut text = String::new();
    for (i, item) in items.iter().enumerate() {
        if i > 0 {
            text.push_str(if i + 1 == items.len() { " and " } else { ", " });
        }
        text.push_str(item);
    }
    text
}

fn fault(flaw: Flaw, orbit: &Orbit, at_fault: &dyn Fn(usize) -> bool) -> Impossible {
    let mut stickers = Vec::new();
    for slot in (0..orbit.slots.len()).filter(|&slot| at_fault(slot)) {
        for sticker in orbit.stickers(slot) {
            stickers.insert(stickers.partition_point(|&other| other < sticker), sticker);
        }
    }
    Impossible { flaw, stickers }
}

/// Every piece must be there, once.
fn check_pieces(cube: &Cube) -> Result<(), Impossible> {
    let (orbits, colours) = (Orbit::all(cube.size()), cube.stickers());
    let (centres, outer) =
        (|o: &&Orbit| o.kind == PieceKind::Centre, |o: &&Orbit| o.slots[0].len() > 1);
    orbits.iter().filter(centres).try_for_each(|orbit| check_centres(orbit, colours))?;
    orbits.iter().filter(outer).try_for_each(|orbit| check_existence(orbit, colours))?;
    orbits.iter().filter(outer).try_for_each(|orbit| check_uniqueness(orbit, colours))
}

fn check_centres(orbit: &Orbit, colours: &[Face]) -> Result<(), Impossible> {
    let colour = |slot: usize| colours[usize::from(orbit.slots[slot][0])];
    let counts = tally((0..orbit.slots.len()).map(colour));
    let in_excess = |slot| counts[colour(slot) as usize] > orbit.slots.len() / 6;
    if orbit.is_core() {
        if held_by(orbit.size, &orbit.slots, colours).is_some() {
            return Ok(());
        }
        let all_differ = counts == [1; 6];
        return Err(fault(Flaw::Centres, orbit, &|s| all_differ || in_excess(s)));
    }
    wrong_counts(&counts, 4)
        .map_or(Ok(()), |found| Err(fault(Flaw::CentreCounts(found), orbit, &in_excess)))
}

fn piece_of(orbit: &Orbit, slot: usize, colours: &[Face]) -> Vec<Face> {
    orbit.stickers(slot).map(|sticker| colours[sticker]).collect()
}

fn place_of(orbit: &Orbit, slot: usize) -> Vec<Face> {
    let is_on = |face: &Face| orbit.stickers(slot).any(|s| orbit.size.face_of(s) == *face);
    let faces = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    faces.into_iter().filter(is_on).collect()
}

fn check_existence(orbit: &Orbit, colours: &[Face]) -> Result<(), Impossible> {
    let is_unknown = |slot| orbit.piece_in(slot, colours).is_none();
    let Some(slot) = (0..orbit.slots.len()).find(|&slot| is_unknown(slot)) else { return Ok(()) };
    let axes = orbit.stickers(slot).fold(0, |axes, s| axes | 1 << colours[s].axis() as u8);
    let (piece, place) = (piece_of(orbit, slot, colours), place_of(orbit, slot));
    let flaw = match axes {
        0b111 => Flaw::MirroredCorner { piece, place },
        _ => Flaw::NoSuchPiece { piece, place },
    };
    Err(fault(flaw, orbit, &is_unknown))
}

fn check_uniqueness(orbit: &Orbit, colours: &[Face]) -> Result<(), Impossible> {
    let pieces = orbit.pieces(colours);
    for (slot, piece) in pieces.iter().enumerate() {
        let is_same = |other: usize| pieces[other].home == piece.home;
        let Some(twin) = (slot + 1..pieces.len()).find(|&other| is_same(other)) else { continue };
        let flaw = Flaw::DuplicatePiece {
            piece: piece_of(orbit, slot, colours),
            places: [place_of(orbit, slot), place_of(orbit, twin)],
            is_wing: orbit.kind == PieceKind::Wing,
        };
        return Err(fault(flaw, orbit, &is_same));
    }
    Ok(())
}

/// The three things that no move changes. Wings and centres can be arranged in any way.
fn check_arrangement(cube: &Cube) -> Result<(), Impossible> {
    let orbits = Orbit::all(cube.size());
    let core = orbits.iter().find(|orbit| orbit.is_core());
    let held = core.and_then(|core| held_by(cube.size(), &core.slots, cube.stickers()));
    let colours = recoloured(cube.stickers(), held.unwrap_or_else(|| cube.displacement().rotation));
    let corners = orbits[0].pieces(&colours);
    check_twists(&orbits[0], &corners, Flaw::TwistedCorner)?;
    if core.is_none() {
        return Ok(());
    }
    let edges = orbits[1].pieces(&colours);
    check_twists(&orbits[1], &edges, Flaw::FlippedEdge)?;
    if is_odd_arrangement(&corners) == is_odd_arrangement(&edges) {
        return Ok(());
    }
    let is_known = astray(&corners) + astray(&edges) == 2;
    let (orbit, pieces) = if astray(&edges) == 0 { (0, &corners) } else { (1, &edges) };
    let at_fault = |slot: usize| is_known && usize::from(pieces[slot].home) != slot;
    Err(fault(Flaw::SwappedPair, &orbits[orbit], &at_fault))
}

fn astray(pieces: &[Placed]) -> usize {
    pieces.iter().enumerate().filter(|(slot, piece)| usize::from(piece.home) != *slot).count()
}

fn check_twists(orbit: &Orbit, pieces: &[Placed], flaw: Flaw) -> Result<(), Impossible> {
    let total: usize = pieces.iter().map(|piece| usize::from(piece.twist)).sum();
    if total.is_multiple_of(orbit.twists()) {
        return Ok(());
    }
    let is_known = astray(pieces) == 0;
    Err(fault(flaw, orbit, &|slot| is_known && pieces[slot].twist != 0))
}
