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

/// Why a cube cannot be solved. `Display` says it in a player's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    reason: Reason,
    stickers: Vec<usize>,
    /// `$U` stands for the colour whose home is U, and so on, and `<UFR>` for a place.
    message: String,
}

impl Impossible {
    /// The kind of fault.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The stickers at fault, as indices into the facelets. Empty where they cannot be known:
    /// on a scrambled cube, any one corner could be the twisted one.
    pub fn stickers(&self) -> &[usize] {
        &self.stickers
    }

    /// The message, with colours called by `name` and places by their `side`s, not by letters.
    pub(crate) fn describe(
        &self,
        name: &dyn Fn(Face) -> &'static str,
        side: &dyn Fn(Face) -> &'static str,
    ) -> String {
        let in_words = |(index, part): (usize, &str)| -> String {
            let sides = part.chars().filter_map(Face::from_letter).flat_map(|it| [" ", side(it)]);
            if index % 2 == 0 { part.into() } else { ["the"].into_iter().chain(sides).collect() }
        };
        let message = self.message.split(['<', '>']).enumerate().map(in_words).collect();
        let named = |text: String, colour| text.replace(&format!("${colour}"), name(colour));
        Face::ALL.into_iter().fold(message, named)
    }
}

impl fmt::Display for Impossible {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.split(['$', '<', '>']).try_for_each(|part| f.write_str(part))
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
    let (size, colours) = (cube.size(), cube.stickers());
    if let Some(counts) = wrong_counts(&tally(colours.iter().copied()), size.stickers_per_face()) {
        // A sticker of the wrong colour also spoils its piece, which shows where to look.
        let stickers = pieces.err().map_or_else(Vec::new, |fault| fault.stickers);
        let message = format!("each colour needs {} stickers, {counts}", size.stickers_per_face());
        return Err(Impossible { reason: Reason::ColourCount, stickers, message });
    }
    pieces?;
    check_arrangement(cube)
}

fn tally(colours: impl Iterator<Item = Face>) -> [usize; 6] {
    let mut counts = [0; 6];
    colours.for_each(|colour| counts[colour as usize] += 1);
    counts
}

/// `but $U has 10 and $R has 8`.
fn wrong_counts(counts: &[usize; 6], wanted: usize) -> Option<String> {
    let mut wrong = Vec::new();
    for (colour, &count) in Face::ALL.into_iter().zip(counts) {
        if count != wanted {
            wrong.push(format!("${colour} has {count}"));
        }
    }
    (!wrong.is_empty()).then(|| format!("but {}", listed(&wrong)))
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

fn fault(
    reason: Reason,
    orbit: &Orbit,
    at_fault: &dyn Fn(usize) -> bool,
    message: String,
) -> Impossible {
    let mut stickers = Vec::new();
    for slot in (0..orbit.slots.len()).filter(|&slot| at_fault(slot)) {
        for sticker in orbit.stickers(slot) {
            stickers.insert(stickers.partition_point(|&other| other < sticker), sticker);
        }
    }
    Impossible { reason, stickers, message }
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
        let message = "the middle centres are not arranged as on a real cube: with $U on top and \
            $F in front, $R is on the right, $L on the left, $D below and $B behind";
        let all_differ = counts == [1; 6];
        return Err(fault(Reason::Centres, orbit, &|s| all_differ || in_excess(s), message.into()));
    }
    wrong_counts(&counts, 4).map_or(Ok(()), |counts| {
        let message =
            format!("each colour needs 4 centre pieces of each kind, {counts} of one kind");
        Err(fault(Reason::ColourCount, orbit, &in_excess, message))
    })
}

/// `$U-$R edge`.
fn piece_name(orbit: &Orbit, slot: usize, colours: &[Face]) -> String {
    let mut name = String::new();
    for sticker in orbit.stickers(slot) {
        name.extend(['$', colours[sticker].letter(), '-']);
    }
    name.pop();
    name + if orbit.kind == PieceKind::Corner { " corner" } else { " edge" }
}

/// `<UFR>`, as cubers name a place.
fn place_name(orbit: &Orbit, slot: usize) -> String {
    let is_on = |face: &Face| orbit.stickers(slot).any(|s| orbit.size.face_of(s) == *face);
    let faces = [Face::U, Face::D, Face::F, Face::B, Face::R, Face::L];
    format!("<{}>", String::from_iter(faces.into_iter().filter(is_on).map(Face::letter)))
}

fn check_existence(orbit: &Orbit, colours: &[Face]) -> Result<(), Impossible> {
    let is_unknown = |slot| orbit.piece_in(slot, colours).is_none();
    let Some(slot) = (0..orbit.slots.len()).find(|&slot| is_unknown(slot)) else { return Ok(()) };
    let axes = orbit.stickers(slot).fold(0, |axes, s| axes | 1 << colours[s].axis() as u8);
    let why = if axes == 0b111 { "has its colours in mirror order" } else { "does not exist" };
    let (piece, place) = (piece_name(orbit, slot, colours), place_name(orbit, slot));
    Err(fault(Reason::NoSuchPiece, orbit, &is_unknown, format!("the {piece} at {place} {why}")))
}

fn check_uniqueness(orbit: &Orbit, colours: &[Face]) -> Result<(), Impossible> {
    let pieces = orbit.pieces(colours);
    for (slot, piece) in pieces.iter().enumerate() {
        let is_same = |other: usize| pieces[other].home == piece.home;
        let Some(twin) = (slot + 1..pieces.len()).find(|&other| is_same(other)) else { continue };
        let name = piece_name(orbit, slot, colours);
        let (here, there) = (place_name(orbit, slot), place_name(orbit, twin));
        let mut message = format!("the same {name} occurs twice, at {here} and {there}");
        if orbit.kind == PieceKind::Wing {
            message.push_str("; one of the two may be flipped");
        }
        return Err(fault(Reason::DuplicatePiece, orbit, &is_same, message));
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
    let twisted = "a corner is twisted in its place, which no moves can undo";
    check_twists(&orbits[0], &corners, Reason::TwistedCorner, twisted)?;
    if core.is_none() {
        return Ok(());
    }
    let edges = orbits[1].pieces(&colours);
    let flipped = "an edge is flipped in its place, which no moves can undo";
    check_twists(&orbits[1], &edges, Reason::FlippedEdge, flipped)?;
    if is_odd_arrangement(&corners) == is_odd_arrangement(&edges) {
        return Ok(());
    }
    let is_known = astray(&corners) + astray(&edges) == 2;
    let (orbit, pieces) = if astray(&edges) == 0 { (0, &corners) } else { (1, &edges) };
    let at_fault = |slot: usize| is_known && usize::from(pieces[slot].home) != slot;
    let message = "two edges or two corners are swapped, which no moves can undo";
    Err(fault(Reason::SwappedPair, &orbits[orbit], &at_fault, message.into()))
}

fn astray(pieces: &[Placed]) -> usize {
    pieces.iter().enumerate().filter(|(slot, piece)| usize::from(piece.home) != *slot).count()
}

fn check_twists(
    orbit: &Orbit,
    pieces: &[Placed],
    reason: Reason,
    message: &str,
) -> Result<(), Impossible> {
    let total: usize = pieces.iter().map(|piece| usize::from(piece.twist)).sum();
    if total.is_multiple_of(orbit.twists()) {
        return Ok(());
    }
    let is_known = astray(pieces) == 0;
    Err(fault(reason, orbit, &|slot| is_known && pieces[slot].twist != 0, message.into()))
}
