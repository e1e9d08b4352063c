//! A case, and the ways to give one.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::cycle::CycleError;
use crate::cube::finder::Mask;
use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::notation::{self, ParseError};
use crate::cube::solver::{self, Impossible, Reason};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, FaceletError, Move, Size, invert};

/// What the text of a case is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Given {
    /// Moves that lead to the case.
    Setup,
    /// Moves that solve it.
    Algorithm,
    Cycle,
    Facelets,
}

/// Why a text is no case.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum CaseError {
    #[error(transparent)]
    Moves(#[from] ParseError),
    #[error(transparent)]
    Cycle(#[from] CycleError),
    #[error(transparent)]
    Facelets(#[from] FaceletError),
    #[error(transparent)]
    Impossible(#[from] Impossible),
}

impl CaseError {
    /// The bytes at fault, unless it is the whole text.
    pub fn place(&self) -> Option<Range<usize>> {
        match self {
            Self::Moves(error) => Some(error.span()),
            Self::Cycle(error) => Some(error.at.clone()),
            Self::Facelets(error) => error.place(),
            Self::Impossible(_) => None,
        }
    }
}

/// A cube to solve, in which even stickers of one colour are told apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    cube: Cube,
    /// For each place, where its sticker belongs.
    homes: Vec<u16>,
    /// Whether the cube may end up held another way, where the moves leave no choice.
    pub any_hold: bool,
}

impl Case {
    /// Facelets have a size of their own.
    pub fn read(given: Given, text: &str, size: Size) -> Result<Self, CaseError> {
        Ok(match given {
            Given::Setup => Self::set_up_by(size, notation::parse(text, size)?.moves()),
            Given::Algorithm => Self::solved_by(size, notation::parse(text, size)?.moves()),
            Given::Cycle => Self::from_cycles(size, text)?,
            Given::Facelets => Self::painted(&text.parse()?)?,
        })
    }

    /// The cube after `moves`. It must end up held as it began, unless they rotate it.
    pub fn set_up_by(size: Size, moves: &[Move]) -> Self {
        let case = Self::with_homes(size, Move::permutation_of(size, moves));
        if moves.iter().any(|turn| turn.is_rotation()) { case.in_likeliest_hold() } else { case }
    }

    /// The cube that `moves` solve, however they leave it held.
    pub fn solved_by(size: Size, moves: &[Move]) -> Self {
        let is_face_turn = |turn: &Move| {
            *turn == Move::face(size, turn.named_face(), 1).with_quarters(turn.quarters().into())
        };
        let mut case = Self::with_homes(size, Move::permutation_of(size, &invert(moves)));
        if !moves.iter().all(is_face_turn) {
            case = Self::with_homes(size, case.in_likeliest_hold().homes);
        }
        Self { any_hold: true, ..case }
    }

    /// The cube that is solved by sending each place's sticker to the place that `homes` names.
    pub(super) fn with_homes(size: Size, homes: Vec<u16>) -> Self {
        Self { cube: Cube::solved(size).permuted(&homes), homes, any_hold: false }
    }

    /// A cube by its colours. Its pieces must exist, but one may be twisted, flipped or swapped:
    /// that does no harm where it is not among those that count.
    pub fn painted(cube: &Cube) -> Result<Self, Impossible> {
        use Reason::{FlippedEdge, SwappedPair, TwistedCorner};
        match solver::check(cube) {
            Err(fault) if !matches!(fault.reason(), TwistedCorner | FlippedEdge | SwappedPair) => {
                return Err(fault);
            }
            _ => {}
        }
        let size = cube.size();
        let mut homes: Vec<Option<u16>> = vec![None; size.stickers()];
        // Every piece is a rotation away from its home. Those that are home choose first.
        for rotation in [&cube.displacement().rotation].into_iter().chain(Symmetry::rotations()) {
            let home = |sticker| Some(rotation.sticker(size, sticker) as u16);
            for piece in &Layout::of(size).pieces {
                let fits = |sticker: usize| {
                    cube.stickers()[sticker] == rotation.face(size.face_of(sticker))
                        && homes[sticker].is_none()
                        && !homes.contains(&home(sticker))
                };
                if piece.stickers().all(fits) {
                    piece.stickers().for_each(|sticker| homes[sticker] = home(sticker));
                }
            }
        }
        let homes = homes.into_iter().flatten().collect();
        Ok(Self { cube: cube.clone(), homes, any_hold: true }.in_likeliest_hold())
    }

    pub fn size(&self) -> Size {
        self.cube.size()
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    /// The colour at each place, or `None` where the sticker does not count.
    pub fn colours(&self, mask: Option<&Mask>) -> Vec<Option<Face>> {
        let counts = |home: u16| mask.is_none_or(|mask| mask.kept()[usize::from(home)]);
        let places = self.cube.stickers().iter().zip(&self.homes);
        places.map(|(&colour, &home)| counts(home).then_some(colour)).collect()
    }

    /// Whether every piece that is off lies in the top layer.
    pub fn is_in_last_layer(&self) -> bool {
        self.pieces_off().all(|piece| piece.point[1] == self.size().layers() as i8 - 1)
    }

    pub(super) fn homes(&self) -> &[u16] {
        &self.homes
    }

    /// The case for each way that the solved cube could be held, the likeliest first: as its
    /// middle centres say, then with the fewest pieces off.
    pub(super) fn holds(&self) -> Vec<Self> {
        let held = |rotation: &Symmetry| {
            let home = |&home: &u16| rotation.sticker(self.size(), home.into()) as u16;
            Self { homes: self.homes.iter().map(home).collect(), ..self.clone() }
        };
        let mut holds: Vec<Self> = Symmetry::rotations().iter().map(held).collect();
        holds.sort_by_cached_key(|case| {
            let is_middle = |piece: &Piece| piece.point.iter().filter(|&&at| at == 0).count() == 2;
            (case.pieces_off().any(is_middle), case.pieces_off().count())
        });
        holds
    }

    fn in_likeliest_hold(&self) -> Self {
        Self { any_hold: true, ..self.holds().swap_remove(0) }
    }

    /// If three pieces trade places and nothing else is to do: a sticker of each, in the order
    /// that a solution sends them.
    pub(super) fn three_cycle(&self) -> Option<[u16; 3]> {
        let home = |place: u16| self.homes[usize::from(place)];
        let as_cycle = |pieces: Vec<&Piece>| {
            let first = pieces.first()?.stickers[0];
            let cycle = [first, home(first), home(home(first))];
            let is_visited = |piece: &&Piece| piece.stickers.iter().any(|s| cycle.contains(s));
            let is_closed = home(cycle[2]) == first;
            (pieces.len() == 3 && is_closed && pieces.iter().all(is_visited)).then_some(cycle)
        };
        // Of three centres, one may take the place of another of its colour and so look home.
        let pieces = Layout::of(self.size()).pieces.iter();
        let moved = pieces.filter(|piece| home(piece.stickers[0]) != piece.stickers[0]);
        as_cycle(self.pieces_off().collect()).or_else(|| as_cycle(moved.collect()))
    }

    fn pieces_off(&self) -> impl Iterator<Item = &'static Piece> {
        Layout::of(self.size()).pieces.iter().filter(|piece| {
            let place = usize::from(piece.stickers[0]);
            let home = usize::from(self.homes[place]);
            match piece.kind {
                PieceKind::Centre => self.size().face_of(home) != self.size().face_of(place),
                _ => home != place,
            }
        })
    }
}
