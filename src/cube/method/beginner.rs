//! Layer by layer. Every choice here follows a rule that a person can see and apply.

use Face::{B, D, F, L, R, U};

use super::held::{Held, SIDES};
use super::{Aim, Piece, Shape, Stage, Step, Work, daisy};
use crate::cube::{Face, Move, Size, notation};

/// No cube needs more steps: twelve pieces that are each lifted once and then placed, and the last layer.
const MOST_STEPS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Algorithm {
    RightHand,
    LeftHand,
    EdgeRight,
    EdgeLeft,
    TopCross,
    Fish,
    CornerCycle,
    EdgeCycle,
}

impl Algorithm {
    /// Those that a cube of `size` needs, in the order in which they are met.
    pub fn all(size: Size) -> &'static [Self] {
        use Algorithm::*;
        match size.layers() {
            2 => &[RightHand, LeftHand, Fish, CornerCycle],
            _ => {
                &[RightHand, LeftHand, EdgeRight, EdgeLeft, TopCross, Fish, CornerCycle, EdgeCycle]
            }
        }
    }

    pub fn text(self) -> &'static str {
        match self {
            Self::RightHand => "R U R' U'",
            Self::LeftHand => "L' U' L U",
            Self::EdgeRight => "U R U' R' U' F' U F",
            Self::EdgeLeft => "U' L' U L U F U' F'",
            Self::TopCross => "F R U R' U' F'",
            Self::Fish => "R U R' U R U2 R'",
            Self::CornerCycle => "R' F R' B2 R F' R' B2 R2",
            Self::EdgeCycle => "F2 U L R' F2 L' R U F2",
        }
    }

    pub fn moves(self, size: Size) -> Vec<Move> {
        notation::parse(self.text(), size).map(|read| read.moves().to_vec()).unwrap_or_default()
    }
}

/// What to do next: the aim, the piece that it is about, and how to line the cube up for it.
pub(super) type Choice = (Aim, Option<Piece>, Vec<Move>);

/// It chooses nothing once its part of the cube is done.
type Rule = fn(&Held) -> Option<Choice>;

pub fn solve(work: &mut Work) -> Option<()> {
    for _ in 0..MOST_STEPS {
        let Some(step) = next_step(&work.held) else { return Some(()) };
        work.push(step);
    }
    None
}

/// What the method does now with a cube whose first colour is at the bottom; nothing if it is solved.
pub(super) fn next_step(held: &Held) -> Option<Step> {
    let has_edges = held.size() == Size::THREE;
    let rules: [(Stage, Rule, bool); 8] = [
        (Stage::Cross, daisy::next, has_edges),
        (Stage::FirstLayer, bottom_corner, true),
        (Stage::SecondLayer, middle_edge, has_edges),
        (Stage::LastLayer, top_cross, has_edges),
        (Stage::LastLayer, top_face, true),
        (Stage::LastLayer, top_corners, true),
        (Stage::LastLayer, align_top, true),
        (Stage::LastLayer, top_edges, has_edges),
    ];
    let (stage, (aim, piece, setup)) = rules
        .into_iter()
        .filter(|&(_, _, applies)| applies)
        .find_map(|(stage, rule, _)| Some((stage, rule(held)?)))?;
    let once = aim.algorithm().map(|algorithm| algorithm.moves(held.size()));
    let times = if aim == Aim::Corner(U) { 3 } else { 1 };
    Some(Step::new(
        stage,
        aim,
        Vec::from_iter(piece),
        &setup,
        &once.unwrap_or_default().repeat(times),
    ))
}

/// The least spin and turn of the top after which the cube is ready.
pub fn nearest(held: &Held, is_ready: impl Fn(&Held) -> bool) -> Option<([Move; 2], Held)> {
    let effort = |setup: &[Move; 2]| setup.iter().filter(|turn| turn.quarters() > 0).count();
    held.line_ups().filter(|(_, held)| is_ready(held)).min_by_key(|(setup, _)| effort(setup))
}

/// The first of `turns` after which the cube is ready.
fn first(
    held: &Held,
    mut turns: impl Iterator<Item = Move>,
    is_ready: impl Fn(&Held) -> bool,
) -> Option<Vec<Move>> {
    turns.find(|&turn| is_ready(&held.after(&[turn]))).map(|turn| vec![turn])
}

fn bottom_corner(held: &Held) -> Option<Choice> {
    let faces = |held: &Held, side: Face, facing: Face| {
        let piece = held.piece(&[U, F, side]);
        let shown = if facing == U { piece[0] } else { piece[2] };
        held.holds(&[U, F, side], &[D, F, side]) && shown == held.colour(D)
    };
    let sideways = nearest(held, |held| faces(held, R, R) || faces(held, L, L));
    if let Some((setup, held)) = sideways.or_else(|| nearest(held, |held| faces(held, R, U))) {
        let (side, facing) = [(R, R), (L, L), (R, U)]
            .into_iter()
            .find(|&(side, facing)| faces(&held, side, facing))?;
        return Some((Aim::Corner(facing), Some(held.wanted(&[D, F, side])), setup.to_vec()));
    }
    let setup = first(held, held.spins(), |held| !held.is_home(&[D, F, R]))?;
    Some((Aim::LiftCorner, Some(held.after(&setup).piece(&[D, F, R])), setup))
}

fn middle_edge(held: &Held) -> Option<Choice> {
    let side =
        |held: &Held| [R, L].into_iter().find(|&s| held.piece(&[F, U]) == held.wanted(&[F, s]));
    if let Some((setup, held)) = nearest(held, |held| side(held).is_some()) {
        return Some((Aim::Edge(side(&held)?), Some(held.piece(&[F, U])), setup.to_vec()));
    }
    let setup = first(held, held.spins(), |held| !held.is_home(&[F, R]))?;
    Some((Aim::LiftEdge, Some(held.after(&setup).piece(&[F, R])), setup))
}

pub(super) fn shows_top(held: &Held, sticker: &[Face]) -> bool {
    held.shows(sticker) == held.colour(U)
}

fn top_cross(held: &Held) -> Option<Choice> {
    let shapes = [(Shape::Line, &[R, L][..]), (Shape::Hook, &[B, L]), (Shape::Dot, &[])];
    shapes.into_iter().find_map(|(shape, sides)| {
        let is_ready = |held: &Held| {
            SIDES.iter().all(|&side| shows_top(held, &[U, side]) == sides.contains(&side))
        };
        Some((Aim::TopCross(shape), None, first(held, held.top_turns(), is_ready)?))
    })
}

fn top_face(held: &Held) -> Option<Choice> {
    let corners = [[U, F, R], [U, F, L], [U, B, R], [U, B, L]];
    let up = corners.iter().filter(|corner| shows_top(held, *corner)).count();
    let telling = match up {
        0 => [L, U, F],
        1 => [U, F, L],
        2 => [F, U, L],
        _ => return None,
    };
    let setup = first(held, held.top_turns(), |held| shows_top(held, &telling))?;
    Some((Aim::TopFace(up as u8), None, setup))
}

pub(super) fn top_corners(held: &Held) -> Option<Choice> {
    let is_matching = |held: &Held, side| held.shows(&[side, U, R]) == held.shows(&[side, U, L]);
    if is_matching(held, F) && is_matching(held, B) {
        return None;
    }
    let setup = first(held, held.top_turns(), |held| is_matching(held, B));
    Some((Aim::TopCorners { matching: setup.is_some() }, None, setup.unwrap_or_default()))
}

fn align_top(held: &Held) -> Option<Choice> {
    let turn = held.aligning_turn().filter(|turn| turn.quarters() > 0)?;
    Some((Aim::AlignTop, None, vec![turn]))
}

fn top_edges(held: &Held) -> Option<Choice> {
    if SIDES.iter().all(|&side| held.is_home(&[U, side])) {
        return None;
    }
    let setup = first(held, held.spins(), |held| held.is_home(&[U, B]));
    Some((Aim::TopEdges { finished: setup.is_some() }, None, setup.unwrap_or_default()))
}
