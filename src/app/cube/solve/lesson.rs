//! A method's steps on the page: what to look at, and what to say.

use std::ops::Range;

use super::wording::{self, Names};
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::train::wording::group_name;
use crate::app::words::{self, t};
use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::method::{Aim, Algorithm, Shape, Stage, rotations};
use crate::cube::{Cube, Face, Move, Size, algs, invert, notation};
use crate::jobs::cube::teach::WrittenStep;

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub steps: Vec<Step>,
    size: Size,
    first: Face,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub stage: Stage,
    pub aim: Aim,
    /// In the whole solution.
    pub moves: Range<usize>,
    /// Where, in the whole solution, lining up ends and the algorithm starts.
    pub algorithm_start: usize,
    pieces: Vec<Vec<Face>>,
}

impl Lesson {
    /// The moves of all the steps, if they solve `cube`.
    pub(super) fn checked(
        written: Vec<WrittenStep>,
        cube: &Cube,
        first: Face,
    ) -> Option<(Vec<Move>, Self)> {
        let (mut moves, mut steps, size) = (Vec::new(), Vec::new(), cube.size());
        for WrittenStep { stage, aim, pieces, sequence, lining_up } in written {
            let start = moves.len();
            moves.extend_from_slice(notation::parse(&sequence, size).ok()?.moves());
            let (moves, algorithm_start) = (start..moves.len(), start + lining_up);
            steps.push(Step { stage, aim, pieces, moves, algorithm_start });
        }
        cube.clone().after(&moves).is_solved().then_some((moves, Self { steps, size, first }))
    }

    /// The step that the next turn belongs to, once `made` turns are made.
    pub fn step_at(&self, made: usize) -> Option<&Step> {
        self.steps.iter().find(|step| step.moves.contains(&made))
    }

    /// Rings the pieces being placed, and dims what does not matter yet.
    pub(super) fn point_out(&self, made: usize, picture: &mut Picture) {
        let Some(step) = self.step_at(made).filter(|step| step.aim != Aim::Hold) else { return };
        let (bottom, top) = (self.first, self.first.opposite());
        let mut bright = vec![false; picture.colours.len()];
        for piece in &Layout::of(self.size).pieces {
            let colours: Vec<Face> = piece.stickers().filter_map(|s| picture.colours[s]).collect();
            let is_in = |step: &Step| {
                let mut pieces = step.pieces.iter().filter(|other| other.len() == colours.len());
                pieces.any(|other| other.iter().all(|colour| colours.contains(colour)))
            };
            let is_for_later = self.steps.iter().any(|it| it.moves.start > made && is_in(it));
            let (is_corner, is_top) = (piece.kind == PieceKind::Corner, colours.contains(&top));
            for sticker in piece.stickers() {
                let faces_up = picture.colours[sticker] == Some(top);
                picture.marked[sticker] = is_in(step);
                bright[sticker] = match (step.stage, step.aim) {
                    _ if piece.kind == PieceKind::Centre || is_in(step) => true,
                    (Stage::Cross, _) => colours.contains(&bottom) && !is_corner,
                    (Stage::FirstLayer, _) => colours.contains(&bottom) && !is_for_later,
                    (Stage::SecondLayer | Stage::F2l, _) => !is_top && !is_for_later,
                    (_, Aim::TopCross(_)) => !is_top || (faces_up && !is_corner),
                    (Stage::Oll, _) | (_, Aim::TopFace(_)) => !is_top || faces_up,
                    (_, Aim::TopCorners { .. }) => !is_top || faces_up || is_corner,
                    _ => true,
                };
            }
        }
        picture.bright = Some(bright);
    }

    pub fn explain(&self, step: &Step, names: &Names) -> String {
        rule(step.aim, step.pieces.last().map_or(&[], Vec::as_slice), self.first, names)
    }
}

/// What to look for and why, in a sentence or two. `colours` are those of the piece being placed.
pub fn rule(aim: Aim, colours: &[Face], first: Face, names: &Names) -> String {
    let (bottom, top) = (names[first as usize], names[first.opposite() as usize]);
    let piece = wording::piece(colours, names);
    let side = colours.get(1).map_or("", |&colour| names[colour as usize]);
    match aim {
        Aim::Hold => t!("lesson-hold", bottom),
        Aim::Petal => t!("lesson-petal", piece, bottom, top),
        Aim::PetalDown => t!("lesson-petal-down", side),
        Aim::Corner(Face::L) => t!("lesson-corner-left", piece, bottom),
        Aim::Corner(Face::U) => t!("lesson-corner-up", piece, bottom),
        Aim::Corner(_) => t!("lesson-corner-right", piece, bottom),
        Aim::LiftCorner => t!("lesson-lift-corner", piece, bottom),
        Aim::Edge(Face::L) => t!("lesson-edge-left", piece, top),
        Aim::Edge(_) => t!("lesson-edge-right", piece, top),
        Aim::LiftEdge => t!("lesson-lift-edge", piece, top),
        Aim::TopCross(Shape::Dot) => t!("lesson-top-dot", top),
        Aim::TopCross(Shape::Hook) => t!("lesson-top-hook", top),
        Aim::TopCross(Shape::Line) => t!("lesson-top-line", top),
        Aim::TopFace(0) => t!("lesson-no-corner-up", top),
        Aim::TopFace(1) => t!("lesson-one-corner-up", top),
        Aim::TopFace(_) => t!("lesson-two-corners-up", top),
        Aim::TopCorners { matching: true } => t!("lesson-headlights").into(),
        Aim::TopCorners { matching: false } => t!("lesson-no-headlights").into(),
        Aim::TopEdges { finished: true } => t!("lesson-one-side-finished").into(),
        Aim::TopEdges { finished: false } => t!("lesson-no-side-finished").into(),
        Aim::AlignTop => t!("lesson-align-top").into(),
        Aim::Shortcut => t!("lesson-shortcut").into(),
        Aim::Cross => t!("lesson-cross", bottom),
        Aim::FreePair => t!("lesson-free-pair", piece),
        Aim::Case(id) => {
            let group = group_name(id.case().group);
            match id.stage() {
                algs::Stage::F2l => t!("lesson-f2l-case", piece, bottom, group),
                algs::Stage::Oll => t!("lesson-oll-case", top, group),
                _ => t!("lesson-pll-case", group),
            }
        }
    }
}

impl Step {
    /// The stage, with the name of the case or of the part of it.
    pub fn title(&self) -> String {
        let part = match self.aim {
            Aim::Case(id) if id.case().nickname.is_empty() => {
                return self.algorithm_name().unwrap_or_default();
            }
            Aim::Case(id) => {
                return t!(
                    "lesson-case-title",
                    name = id.case().name,
                    nickname = id.case().nickname
                );
            }
            Aim::Hold => t!("lesson-part-hold"),
            Aim::Petal => t!("lesson-part-daisy"),
            Aim::PetalDown => t!("lesson-part-petal-down"),
            Aim::Corner(_) => t!("lesson-part-corner"),
            Aim::Edge(Face::L) => t!("lesson-part-edge-left"),
            Aim::Edge(_) => t!("lesson-part-edge-right"),
            Aim::LiftCorner | Aim::LiftEdge | Aim::FreePair => t!("lesson-part-free-piece"),
            Aim::TopCross(_) => t!("lesson-part-top-cross"),
            Aim::TopFace(_) => t!("lesson-part-top-face"),
            Aim::TopCorners { .. } => t!("lesson-part-corners"),
            Aim::TopEdges { .. } => t!("lesson-part-edges"),
            Aim::AlignTop => t!("lesson-part-align-top"),
            Aim::Cross | Aim::Shortcut => return stage_name(self.stage).into(),
        };
        t!("lesson-title", stage = stage_name(self.stage), part)
    }

    pub fn algorithm_name(&self) -> Option<String> {
        match self.aim {
            Aim::Case(id) if self.stage == Stage::Pll => {
                Some(t!("lesson-perm", name = id.case().name))
            }
            Aim::Case(id) => Some(id.case().name.into()),
            aim => aim.algorithm().map(|algorithm| algorithm_name(algorithm).into()),
        }
    }
}

/// Where the ringed pieces are, if the view from the front shows none of their stickers.
pub fn hidden_pieces(picture: &Picture) -> Option<String> {
    let place = |piece: &Piece| {
        let is_on = |face: &Face| piece.stickers().any(|s| picture.size.face_of(s) == *face);
        let is_seen = [Face::U, Face::F, Face::R].iter().any(is_on);
        let faces = [Face::D, Face::B, Face::L].into_iter().filter(is_on);
        let is_wanted = piece.stickers().any(|sticker| picture.marked[sticker]);
        (is_wanted && !is_seen).then(|| wording::place(&Vec::from_iter(faces)))
    };
    let places: Vec<String> = Layout::of(picture.size).pieces.iter().filter_map(place).collect();
    (!places.is_empty()).then(|| t!("lesson-out-of-sight", places = words::list(&places)))
}

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Cross => t!("lesson-stage-cross"),
        Stage::FirstLayer => t!("lesson-stage-first-layer"),
        Stage::SecondLayer => t!("lesson-stage-second-layer"),
        Stage::LastLayer => t!("lesson-stage-last-layer"),
        Stage::F2l => t!("lesson-stage-f2l"),
        Stage::Oll => t!("lesson-stage-oll"),
        Stage::Pll => t!("lesson-stage-pll"),
        Stage::Shortcut => t!("lesson-stage-shortcut"),
    }
}

pub fn algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::RightHand => t!("lesson-algorithm-right-hand"),
        Algorithm::LeftHand => t!("lesson-algorithm-left-hand"),
        Algorithm::EdgeRight => t!("lesson-algorithm-edge-right"),
        Algorithm::EdgeLeft => t!("lesson-algorithm-edge-left"),
        Algorithm::TopCross => t!("lesson-algorithm-top-cross"),
        Algorithm::Fish => t!("lesson-algorithm-fish"),
        Algorithm::CornerCycle => t!("lesson-algorithm-corner-cycle"),
        Algorithm::EdgeCycle => t!("lesson-algorithm-edge-cycle"),
    }
}

/// The cube that `moves` solve, with the colour `bottom` below.
pub fn start_for_practice(size: Size, bottom: Face, moves: &[Move]) -> Cube {
    let mut ways = rotations(size).map(|turns| Cube::solved(size).after(&turns));
    let held =
        ways.find(|cube| cube.stickers()[Face::D as usize * size.stickers_per_face()] == bottom);
    held.unwrap_or_else(|| Cube::solved(size)).after(&invert(moves))
}

/// How many times `moves` must be made for a cube to be as it was.
pub fn repeats_to_restore(size: Size, moves: &[Move]) -> usize {
    let once = |cube: &Cube| Some(cube.clone().after(moves));
    let cubes = std::iter::successors(once(&Cube::solved(size)), once);
    1 + cubes.take_while(|cube| !cube.is_solved()).count()
}
