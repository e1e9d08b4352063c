//! Solving a cube as a person would, in steps that can be explained.

mod beginner;
mod case;
mod cfop;
mod daisy;
mod goal;
mod held;
mod path;
#[cfg(test)]
mod tests;
mod tutor;

use std::ops::Range;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::algs::CaseId;
use super::solver::{SolveError, check, within};
use super::{Cube, Face, Move, Size};
pub use beginner::Algorithm;
pub use case::{Case, PetalPlace, Problem};
pub use goal::{Goal, furthest_colour};
use held::Held;
pub use held::rotations;
pub use path::Path;
pub use tutor::{Plan, Slip, Tutor};

/// A cube within so many face turns is simply turned back, unless the method is nearly as quick.
const LONGEST_SHORTCUT: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// Layer by layer, with the eight [`Algorithm`]s.
    Beginner,
    Cfop,
}

impl Method {
    pub fn suits(self, size: Size) -> bool {
        size == Size::THREE || (self == Self::Beginner && size.layers() == 2)
    }

    pub fn stages(self, size: Size) -> &'static [Stage] {
        match (self, size.layers()) {
            (Self::Beginner, 2) => &[Stage::FirstLayer, Stage::LastLayer],
            (Self::Beginner, _) => {
                &[Stage::Cross, Stage::FirstLayer, Stage::SecondLayer, Stage::LastLayer]
            }
            (Self::Cfop, _) => &[Stage::Cross, Stage::F2l, Stage::Oll, Stage::Pll],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Cross,
    FirstLayer,
    SecondLayer,
    LastLayer,
    F2l,
    Oll,
    Pll,
    /// The few turns that a nearly solved cube needs, in the place of all stages.
    Shortcut,
}

/// The edges of the top face that show its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Dot,
    Hook,
    Line,
}

/// What a step is for, with the case that it starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// Turn the whole cube so that the first layer is at the bottom.
    Hold,
    /// Bring an edge of the cross to the top, with the cross's colour up.
    Petal,
    /// Turn a petal down into the cross.
    PetalDown,
    /// Put in a corner whose bottom colour shows on this face when the algorithm starts.
    Corner(Face),
    /// Take a wrong corner out of the bottom.
    LiftCorner,
    /// Put in a middle edge, on this side.
    Edge(Face),
    /// Take a wrong edge out of the middle layer.
    LiftEdge,
    TopCross(Shape),
    /// Turn up the top colour of the corners, of which this many show it.
    TopFace(u8),
    /// Put the top corners in order, when some side's two match or none do.
    TopCorners {
        matching: bool,
    },
    /// Put the top edges in order, when some side is finished or none is.
    TopEdges {
        finished: bool,
    },
    /// Turn the top to match the rest.
    AlignTop,
    /// The whole cross in the fewest moves.
    Cross,
    /// Bring the pieces of a pair out of other slots.
    FreePair,
    /// An F2L, OLL or PLL case.
    Case(CaseId),
    /// Take back the few turns by which the cube is off.
    Shortcut,
}

impl Aim {
    pub fn algorithm(self) -> Option<Algorithm> {
        Some(match self {
            Self::Corner(Face::L) => Algorithm::LeftHand,
            Self::Corner(_) | Self::LiftCorner => Algorithm::RightHand,
            Self::Edge(Face::L) => Algorithm::EdgeLeft,
            Self::Edge(_) | Self::LiftEdge => Algorithm::EdgeRight,
            Self::TopCross(_) => Algorithm::TopCross,
            Self::TopFace(_) => Algorithm::Fish,
            Self::TopCorners { .. } => Algorithm::CornerCycle,
            Self::TopEdges { .. } => Algorithm::EdgeCycle,
            _ => return None,
        })
    }
}

/// A piece, known by its colours wherever it is.
pub type Piece = ArrayVec<Face, 3>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub stage: Stage,
    pub aim: Aim,
    /// The pieces being placed; none in the last layer, where all move together.
    pub pieces: Vec<Piece>,
    /// Rotations included.
    pub moves: Vec<Move>,
    /// The part of `moves` that is learnt by heart. The rest lines the cube up.
    pub algorithm: Range<usize>,
}

impl Step {
    /// Of `setup` and then `algorithm`, without any turns of nothing.
    fn new(stage: Stage, aim: Aim, pieces: Vec<Piece>, setup: &[Move], algorithm: &[Move]) -> Self {
        let mut moves: Vec<Move> =
            setup.iter().copied().filter(|turn| turn.quarters() > 0).collect();
        let start = moves.len();
        moves.extend(algorithm);
        Self { stage, aim, pieces, algorithm: start..moves.len(), moves }
    }

    /// How many of its moves a beginner makes only to get the cube into position.
    fn lining_up(&self) -> usize {
        match self.aim {
            Aim::Petal | Aim::AlignTop => 0,
            Aim::PetalDown => self.moves.len() - 1,
            _ => self.algorithm.start,
        }
    }
}

pub fn moves_of(steps: &[Step]) -> Vec<Move> {
    steps.iter().flat_map(|step| &step.moves).copied().collect()
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MethodError {
    #[error(
        "the beginner's method is for the 2×2 and the 3×3, and CFOP for the 3×3; this is a {0}"
    )]
    WrongSize(Size),
    #[error(transparent)]
    Unsolved(#[from] SolveError),
}

/// Solves `cube` by `method`, starting with the layer of the colour `first`.
pub fn teach(cube: &Cube, method: Method, first: Face) -> Result<Vec<Step>, MethodError> {
    if !method.suits(cube.size()) {
        return Err(MethodError::WrongSize(cube.size()));
    }
    check(cube).map_err(SolveError::from)?;
    let start = Held::new(cube.clone(), first);
    let mut work = Work { held: start.clone(), steps: Vec::new() };
    if !cube.is_solved() {
        let stage = method.stages(cube.size())[0];
        work.step(stage, Aim::Hold, Vec::new(), &start.rotation_down(first), &[]);
        match method {
            Method::Beginner => beginner::solve(&mut work),
            Method::Cfop => cfop::solve(&mut work),
        };
    }
    let steps = shortcut(cube, moves_of(&work.steps).len()).map_or(work.steps, |step| vec![step]);
    let is_solved = cube.clone().after(&moves_of(&steps)).is_solved();
    if is_solved { Ok(steps) } else { Err(SolveError::Unverified.into()) }
}

fn shortcut(cube: &Cube, moves_by_method: usize) -> Option<Step> {
    let moves = within(cube, LONGEST_SHORTCUT).filter(|it| 3 * it.len() < moves_by_method)?;
    Some(Step::new(Stage::Shortcut, Aim::Shortcut, Vec::new(), &moves, &[]))
}

/// A solve in progress.
#[derive(Clone)]
struct Work {
    held: Held,
    steps: Vec<Step>,
}

impl Work {
    /// Makes `setup` and then `algorithm`, leaving out turns of nothing and steps of no turns.
    fn step(
        &mut self,
        stage: Stage,
        aim: Aim,
        pieces: Vec<Piece>,
        setup: &[Move],
        algorithm: &[Move],
    ) {
        self.push(Step::new(stage, aim, pieces, setup, algorithm));
    }

    fn push(&mut self, step: Step) {
        if !step.moves.is_empty() {
            self.held = self.held.after(&step.moves);
            self.steps.push(step);
        }
    }

    fn align_top(&mut self, stage: Stage) -> Option<()> {
        let turn = self.held.aligning_turn()?;
        self.step(stage, Aim::AlignTop, Vec::new(), &[turn], &[]);
        Some(())
    }
}
