//! The usual slips in entering a cube, and which of them would explain an impossible one.

use super::Hue;
use super::assignment::orders_of_six;
use crate::cube::layout::PieceKind;
use crate::cube::solver::orbit::Orbit;
use crate::cube::solver::{Reason, check};
use crate::cube::{Cube, Face, Size};
use crate::sorting::Sorting;

const MOST_REPAIRS: usize = 4;

/// Faces that were entered in each other's place, or turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Misplacement {
    /// Put right first.
    pub exchanged: Option<(Face, Face)>,
    /// For each face, the clockwise quarter turns that then put its picture right.
    pub turns: [u8; 6],
}

impl Misplacement {
    pub const NONE: Self = Self { exchanged: None, turns: [0; 6] };

    fn turnings() -> impl Iterator<Item = Self> {
        let turns = |code: u16| std::array::from_fn(|face| (code >> (2 * face) & 3) as u8);
        (1..1 << 12).map(move |code| Self { turns: turns(code), ..Self::NONE })
    }

    fn exchanges() -> impl Iterator<Item = Self> {
        let pairs = (0..6).flat_map(|a| (a + 1..6).map(move |b| (Face::ALL[a], Face::ALL[b])));
        pairs.map(|pair| Self { exchanged: Some(pair), ..Self::NONE })
    }

    /// One face turned, the top and bottom both turned, or two faces exchanged. Whoever turns the
    /// cube the wrong way exchanges its sides or its ends, and then sees the ends turned as well.
    pub(super) fn usual() -> Vec<Self> {
        let only_ends = |slip: &Self| slip.turned().all(|(face, _)| face.axis() == Face::U.axis());
        let ends: Vec<Self> = Self::turnings().filter(only_ends).collect();
        let single = Self::turnings().filter(|slip| slip.turned().count() == 1 && !only_ends(slip));
        let both = [(Face::R, Face::L), (Face::U, Face::D)]
            .into_iter()
            .flat_map(|pair| ends.iter().map(move |&slip| Self { exchanged: Some(pair), ..slip }));
        single.chain(ends.iter().copied()).chain(Self::exchanges()).chain(both).collect()
    }

    pub fn turned(&self) -> impl Iterator<Item = (Face, u8)> + use<> {
        Face::ALL.into_iter().zip(self.turns).filter(|(_, quarters)| *quarters > 0)
    }

    fn slips(&self) -> usize {
        self.turned().count() + usize::from(self.exchanged.is_some())
    }

    /// Where the sticker that belongs at `place` was entered.
    fn source(&self, size: Size, place: usize) -> usize {
        let (n, face) = (usize::from(size.layers()), size.face_of(place));
        let (mut row, mut column) = size.row_and_column(place);
        for _ in 0..self.turns[face as usize] {
            (row, column) = (n - 1 - column, row);
        }
        let face = match self.exchanged {
            Some((a, b)) if face == a => b,
            Some((a, b)) if face == b => a,
            _ => face,
        };
        (face as usize * n + row) * n + column
    }

    /// Whatever was entered for each sticker, put in its right place.
    pub fn undone<T: Copy>(&self, size: Size, entered: &[T]) -> Vec<T> {
        (0..entered.len()).map(|place| entered[self.source(size, place)]).collect()
    }

    /// The inverse of [`Self::undone`].
    pub(super) fn made<T: Copy>(&self, size: Size, right: &[T]) -> Vec<T> {
        let mut entered = right.to_vec();
        (0..right.len()).for_each(|place| entered[self.source(size, place)] = right[place]);
        entered
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    Faces(Misplacement),
    /// These stickers have other colours.
    Stickers(Vec<(usize, Face)>),
    /// The cube is right, but of another colour scheme: each colour belongs on the face given.
    Scheme([Face; 6]),
}

impl Slip {
    /// The stickers that it is about.
    pub fn stickers(&self, size: Size) -> Vec<usize> {
        match self {
            Self::Faces(slip) => {
                (0..size.stickers()).filter(|&s| slip.source(size, s) != s).collect()
            }
            Self::Stickers(stickers) => stickers.iter().map(|&(sticker, _)| sticker).collect(),
            Self::Scheme(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    pub slip: Slip,
    /// Solvable.
    pub cube: Cube,
}

pub(super) fn renamed(cube: &Cube, names: [Face; 6]) -> Cube {
    let colours = cube.stickers().iter().map(|&colour| names[colour as usize]).collect();
    Cube::from_stickers(colours).unwrap_or_else(|| cube.clone())
}

/// The smallest slips that explain an impossible cube whose colours are `hues`, likeliest first.
pub fn repairs(cube: &Cube, hues: [Hue; 6]) -> Vec<Repair> {
    let Err(fault) = check(cube) else { return Vec::new() };
    // A twist, flip or swap is only located when all else is in place, which no slip would leave.
    let is_of_real_pieces =
        matches!(fault.reason(), Reason::TwistedCorner | Reason::FlippedEdge | Reason::SwappedPair);
    if is_of_real_pieces && !fault.stickers().is_empty() {
        return Vec::new();
    }
    let misplaced = |slips: Vec<Misplacement>| {
        let least = std::cell::Cell::new(usize::MAX);
        let repaired = slips.into_iter().take_while(|slip| slip.slips() <= least.get());
        let repaired = repaired.filter_map(|slip| {
            let repair = repair(Slip::Faces(slip), slip.undone(cube.size(), cube.stickers()))?;
            least.set(slip.slips());
            Some(repair)
        });
        repaired.collect::<Vec<_>>()
    };
    let by_slips = |mut slips: Vec<Misplacement>| {
        slips.order_by_key(Misplacement::slips);
        slips
    };
    let is_balanced = Face::ALL.into_iter().all(|colour| excess(cube.stickers(), colour) == 0);
    let mut found = Vec::new();
    if is_balanced {
        found.extend(other_scheme(cube));
        found.extend(misplaced(by_slips(Misplacement::usual())));
    }
    found.extend(misread(cube, hues));
    // Among the 4,096 ways to turn its faces, nearly any 2×2 has one that works by chance.
    if found.is_empty() && is_balanced && cube.size().layers() > 2 {
        found = misplaced(by_slips(Misplacement::turnings().collect()));
    }
    let mut distinct: Vec<Repair> = Vec::new();
    for repair in found {
        if distinct.len() < MOST_REPAIRS && distinct.iter().all(|other| other.cube != repair.cube) {
            distinct.push(repair);
        }
    }
    distinct
}

fn repair(slip: Slip, colours: Vec<Face>) -> Option<Repair> {
    let cube = Cube::from_stickers(colours)?;
    // Nearly every attempt fails on its first corners, long before a full check would say why.
    let corners = Orbit::corners(cube.size());
    let exist = (0..8).all(|slot| corners.piece_in(slot, cube.stickers()).is_some());
    (exist && check(&cube).is_ok()).then_some(Repair { slip, cube })
}

fn excess(colours: &[Face], colour: Face) -> isize {
    colours.iter().filter(|&&other| other == colour).count() as isize - colours.len() as isize / 6
}

fn other_scheme(cube: &Cube) -> Option<Repair> {
    let mut namings: Vec<[Face; 6]> = orders_of_six().map(|o| o.map(|i| Face::ALL[i])).collect();
    namings.order_by_key(|names| names.iter().zip(Face::ALL).filter(|(a, b)| **a != *b).count());
    let mut repairs = namings
        .into_iter()
        .filter_map(|names| repair(Slip::Scheme(names), renamed(cube, names).stickers().to_vec()));
    repairs.next()
}

/// One sticker of any wrong colour, or two that were taken for colours like their own.
fn misread(cube: &Cube, hues: [Hue; 6]) -> Vec<Repair> {
    let colours = cube.stickers();
    let excesses = Face::ALL.map(|colour| excess(colours, colour));
    let balances = |changes: &[(usize, Face)]| {
        let mut left = excesses;
        for &(sticker, colour) in changes {
            left[colours[sticker] as usize] -= 1;
            left[colour as usize] += 1;
        }
        left == [0; 6]
    };
    let attempt = |changes: &[(usize, Face)]| {
        let mut repainted = balances(changes).then(|| colours.to_vec())?;
        changes.iter().for_each(|&(sticker, colour)| repainted[sticker] = colour);
        repair(Slip::Stickers(changes.to_vec()), repainted)
    };
    let changes = suspects(cube).into_iter().flat_map(|s| Face::ALL.map(|colour| (s, colour)));
    let changes: Vec<_> = changes.filter(|&(s, colour)| colours[s] != colour).collect();
    let mut found: Vec<Repair> =
        changes.iter().filter_map(|&one| attempt(&[one])).take(MOST_REPAIRS + 1).collect();
    if found.is_empty() {
        let is_alike =
            |&(s, colour): &(usize, Face)| hues[colours[s] as usize].is_like(hues[colour as usize]);
        let alike: Vec<_> = changes.into_iter().filter(is_alike).collect();
        let pairs = alike.iter().enumerate().flat_map(|(i, &a)| {
            alike[i + 1..].iter().filter(move |b| b.0 != a.0).map(move |&b| [a, b])
        });
        found = pairs.filter_map(|pair| attempt(&pair)).take(MOST_REPAIRS + 1).collect();
    }
    // With more ways than can be shown, to offer some would be to guess.
    if found.len() > MOST_REPAIRS { Vec::new() } else { found }
}

/// The stickers of pieces that do not exist or are too many. Where there are none, two pieces may
/// have been read as each other, so every corner and middle edge is suspect.
fn suspects(cube: &Cube) -> Vec<usize> {
    let (orbits, mut suspects) = (Orbit::all(cube.size()), Vec::new());
    for orbit in orbits {
        let homes: Vec<Option<u8>> = (0..orbit.slots.len())
            .map(|slot| orbit.piece_in(slot, cube.stickers()).map(|piece| piece.home))
            .collect();
        let copies = if orbit.kind == PieceKind::Centre { homes.len() / 6 } else { 1 };
        for (slot, home) in homes.iter().enumerate() {
            if home.is_none() || homes.iter().filter(|other| *other == home).count() > copies {
                suspects.extend(orbit.stickers(slot));
            }
        }
    }
    if suspects.is_empty() {
        let telling =
            |o: &&Orbit| o.is_core() || matches!(o.kind, PieceKind::Corner | PieceKind::Edge);
        let slots = orbits.iter().filter(telling).flat_map(|orbit| &orbit.slots);
        suspects.extend(slots.flatten().map(|&sticker| usize::from(sticker)));
    }
    suspects
}
