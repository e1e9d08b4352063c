//! The stages of the beginner's method as a learner meets them, and how far a 3×3 has come.

use Face::{B, D, F, L, R, U};

use super::Algorithm;
use super::beginner::{shows_top, top_corners};
use super::daisy::is_on_top;
use super::held::{Held, SIDES};
use crate::cube::{Cube, Face};

const CORNERS: [[Face; 2]; 4] = [[F, R], [F, L], [B, R], [B, L]];

/// What a stage ends with. Each goal includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// Each edge of the cross is a petal, or in its place already.
    Daisy,
    Cross,
    FirstLayer,
    SecondLayer,
    TopCross,
    TopFace,
    TopCorners,
    Solved,
}

/// The first goal that is not reached, and how many of its pieces are in. No turn of the top changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing {
    pub next: Goal,
    pub placed: usize,
}

impl Goal {
    pub const ALL: [Self; 8] = [
        Self::Daisy,
        Self::Cross,
        Self::FirstLayer,
        Self::SecondLayer,
        Self::TopCross,
        Self::TopFace,
        Self::TopCorners,
        Self::Solved,
    ];

    /// On a cube that is held any way up, and solved from the colour `first`.
    pub fn is_reached(self, cube: &Cube, first: Face) -> bool {
        self.is_reached_on(&Held::new(cube.clone(), first).upright(first))
    }

    pub(super) fn is_reached_on(self, held: &Held) -> bool {
        match self {
            Self::Solved => held.cube.is_solved(),
            Self::TopCorners => Standing::of(held).next > self && held.is_home(&[U, F, R]),
            _ => Standing::of(held).next > self,
        }
    }

    pub fn algorithms(self) -> &'static [Algorithm] {
        match self {
            Self::Daisy | Self::Cross => &[],
            Self::FirstLayer => &[Algorithm::RightHand, Algorithm::LeftHand],
            Self::SecondLayer => &[Algorithm::EdgeRight, Algorithm::EdgeLeft],
            Self::TopCross => &[Algorithm::TopCross],
            Self::TopFace => &[Algorithm::Fish],
            Self::TopCorners => &[Algorithm::CornerCycle],
            Self::Solved => &[Algorithm::EdgeCycle],
        }
    }

    /// Whether this stage, or one before it, cares about the sticker `colour` of a piece.
    pub fn concerns(self, colour: Face, piece: &[Face], first: Face) -> bool {
        let (top, is_corner) = (first.opposite(), piece.len() == 3);
        match self {
            _ if piece.len() == 1 => true,
            Self::Daisy | Self::Cross => piece.contains(&first) && !is_corner,
            Self::FirstLayer => piece.contains(&first),
            _ if !piece.contains(&top) => true,
            Self::SecondLayer => false,
            Self::TopCross => colour == top && !is_corner,
            Self::TopFace => colour == top,
            Self::TopCorners => colour == top || is_corner,
            Self::Solved => true,
        }
    }

    /// How many of its four pieces are in. The last layer's go in all at once.
    fn placed(self, held: &Held) -> usize {
        let sides =
            |is_in: &dyn Fn(Face) -> bool| SIDES.into_iter().filter(|&it| is_in(it)).count();
        let corners =
            |is_in: &dyn Fn([Face; 2]) -> bool| CORNERS.into_iter().filter(|&it| is_in(it)).count();
        let all_or_none = |count| if count == 4 { 4 } else { 0 };
        match self {
            Self::Daisy => sides(&|side| {
                held.is_home(&[D, side]) || held.find(&[D, side]).is_some_and(is_on_top)
            }),
            Self::Cross => sides(&|side| held.is_home(&[D, side])),
            Self::FirstLayer => corners(&|[one, other]| held.is_home(&[D, one, other])),
            Self::SecondLayer => corners(&|place| held.is_home(&place)),
            Self::TopCross => all_or_none(sides(&|side| shows_top(held, &[U, side]))),
            Self::TopFace => {
                all_or_none(corners(&|[one, other]| shows_top(held, &[U, one, other])))
            }
            Self::TopCorners if top_corners(held).is_none() => 4,
            Self::TopCorners | Self::Solved => 0,
        }
    }
}

impl Standing {
    /// Of a cube with its first colour at the bottom.
    pub fn of(held: &Held) -> Self {
        let mut all = Goal::ALL.into_iter().map(|next| Self { next, placed: next.placed(held) });
        all.find(|it| it.placed < 4).unwrap_or(Self { next: Goal::Solved, placed: 0 })
    }
}

/// The colour from which someone seems to be solving a 3×3: the one that has come furthest, once a
/// cross is there, and otherwise `usual`.
pub fn furthest_colour(cube: &Cube, usual: Face) -> Face {
    let standing = |first| Standing::of(&Held::new(cube.clone(), first).upright(first));
    let begun = Face::ALL.into_iter().filter(|&first| standing(first).next > Goal::Cross);
    begun.max_by_key(|&first| (standing(first), first == usual)).unwrap_or(usual)
}
