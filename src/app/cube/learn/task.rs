//! What a step of the cube course asks for, and the cube that it starts with.

use serde::{Deserialize, Serialize};

use super::Guide;
use crate::cube::algs::moves_of;
use crate::cube::layout::PieceKind;
use crate::cube::method::{Case, Goal, Problem};
use crate::cube::{Cube, invert};
use crate::random::Generator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// Look at the pieces of one kind.
    Pieces(PieceKind),
    /// Say of which kind the ringed piece is.
    Name(PieceKind),
    /// Solve the cube that this one turn has left.
    Restore(&'static str),
    /// Make these turns, with so much help from the start.
    Turns(&'static str, Hint),
    /// Look at a finished stage.
    Finished(Goal),
    Show(Case),
    Try(Case),
    Stage(Goal),
    Solve,
    /// Nothing is pointed out, and a hint forfeits it.
    SolveAlone,
    Summary,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hint {
    #[default]
    None,
    Piece,
    Rule,
    Moves,
}

impl Task {
    pub fn goal(self) -> Option<Goal> {
        match self {
            Self::Show(case) | Self::Try(case) => Some(case.goal()),
            Self::Stage(goal) => Some(goal),
            Self::Solve | Self::SolveAlone => Some(Goal::Solved),
            _ => None,
        }
    }

    /// Whether it can be done on a real cube as well.
    pub fn takes_any_cube(self) -> bool {
        matches!(
            self,
            Self::Turns(..) | Self::Try(_) | Self::Stage(_) | Self::Solve | Self::SolveAlone
        )
    }

    pub(super) fn is_only_shown(self) -> bool {
        matches!(self, Self::Pieces(_) | Self::Finished(_) | Self::Show(_) | Self::Summary)
    }

    pub(super) fn first_hint(self) -> Hint {
        match self {
            Self::Show(_) => Hint::Moves,
            Self::Turns(_, hint) => hint,
            _ => Hint::None,
        }
    }

    pub(super) fn problem(self, random: &mut Generator) -> Problem {
        let cube = match self {
            Self::Try(case) => return Problem::of_case(case, random),
            Self::Stage(goal) => return Problem::of_stage(goal, random),
            Self::Solve | Self::SolveAlone | Self::Name(_) => return Problem::whole(random),
            Self::Show(case) => Problem::lined_up(case, random),
            Self::Finished(goal) => Problem::finished(goal, random),
            Self::Restore(turn) => Problem::solved().after(&moves_of(turn)),
            Self::Pieces(_) | Self::Turns(..) | Self::Summary => Problem::solved(),
        };
        Problem { cube, setup: Vec::new() }
    }

    pub(super) fn guide(self, cube: Cube) -> Guide {
        match self {
            Self::Restore(turn) => Guide::along(cube, invert(&moves_of(turn))),
            Self::Turns(turns, _) => Guide::along(cube, moves_of(turns)),
            _ if self.goal().is_some() => Guide::by_method(cube),
            _ => Guide::Free(cube),
        }
    }
}
