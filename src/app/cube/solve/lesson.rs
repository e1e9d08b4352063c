//! A method's steps on the page: what to look at, and what to say.

use std::ops::Range;

use super::wording::{self, Names};
use crate::app::cube::drawing::picture::Picture;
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

    /// What to look for and why, in a sentence or two.
    pub fn explain(&self, step: &Step, names: &Names) -> String {
        let (bottom, top) = (names[self.first as usize], names[self.first.opposite() as usize]);
        let named = |piece: &Vec<Face>| {
            piece.iter().map(|&colour| names[colour as usize]).collect::<Vec<_>>().join("-")
        };
        let piece = step.pieces.last().map(named).unwrap_or_default();
        let side = step.pieces.last().and_then(|it| it.get(1)).map_or("", |&it| names[it as usize]);
        match step.aim {
            Aim::Hold => format!("Turn the whole cube so that {bottom} is built at the bottom. What is finished then stays out of your way."),
            Aim::Petal => format!("Find the {piece} edge and bring it to the top, {bottom} up. Four of these make a daisy round the {top} centre, which is easier to build than the cross."),
            Aim::PetalDown => format!("Turn the top until the petal’s {side} sticker meets the {side} centre, and face it. Half a turn then takes it down into the cross."),
            Aim::Corner(facing) => {
                let (shows, cure) = match facing {
                    Face::L => ("on the left", "the left-hand move puts it in"),
                    Face::U => ("on top", "it takes the right-hand move three times"),
                    _ => ("on the right", "the right-hand move puts it in"),
                };
                format!("Bring the {piece} corner above its place, at the front. Its {bottom} sticker is then {shows}, so {cure}.")
            }
            Aim::LiftCorner => format!("No {bottom} corner is left on top, but the {piece} one is wrong at the bottom. Hold it at the front right, and the right-hand move lifts it out."),
            Aim::Edge(to) => {
                let to = if to == Face::L { "left" } else { "right" };
                format!("The {piece} edge has no {top}, so it belongs in the middle layer. Match it with the centre in front; its top colour says that it goes to the {to}.")
            }
            Aim::LiftEdge => format!("Every edge on top has {top}, but the {piece} edge is wrong in the middle layer. Hold it at the front right and put any edge in, which lifts it out."),
            Aim::TopCross(shape) => {
                let (shape, result) = match shape {
                    Shape::Dot => ("only a dot", "an L"),
                    Shape::Hook => ("an L: hold it at the back and left", "a line"),
                    Shape::Line => ("a line: hold it from left to right", "the cross"),
                };
                format!("Look at the {top} edges on top, and not at the corners. They make {shape}, and the algorithm turns that into {result}.")
            }
            Aim::TopFace(1) => format!("One corner shows {top} on top: put it at the front left. The fish twists the other three, and may be needed twice."),
            Aim::TopFace(0) => format!("No corner shows {top} on top: turn the top until the front left corner has {top} on its left. The fish then leaves just one corner right."),
            Aim::TopFace(_) => format!("Two corners show {top} on top: turn the top until the front left corner has {top} facing you. The fish then leaves just one corner right."),
            Aim::TopCorners { matching: true } => "Find the side whose two top corners match, like headlights, and put it at the back. The corner cycle then makes all four sides match.".into(),
            Aim::TopCorners { matching: false } => "No side has two matching top corners. The corner cycle, from any side, gives you one that has.".into(),
            Aim::TopEdges { finished: true } => "One side is finished: hold it at the back. The edge cycle moves the other three edges round, and may be needed twice.".into(),
            Aim::TopEdges { finished: false } => "No side is finished yet. The edge cycle, from any side, finishes one.".into(),
            Aim::AlignTop => "The top corners are in the right order. Turn the top until they match the sides below.".into(),
            Aim::Cross => format!("Find the four {bottom} edges and plan them together. No way of putting them round the {bottom} centre, each matching its side, is shorter than this."),
            Aim::FreePair => format!("The {piece} edge or its corner is stuck in another slot. Open that slot, turn the piece away and close it again, which keeps the cross."),
            Aim::Case(id) => {
                let group = id.case().group.to_lowercase();
                match id.stage() {
                    algs::Stage::F2l => format!("Find the {piece} edge and its {bottom} corner, and hold their slot at the front right. They go in together as a pair; sheets list this under “{group}”."),
                    algs::Stage::Oll => format!("Look only at where {top} shows: this pattern is one of the “{group}” cases. Its algorithm turns the whole top {top}."),
                    _ => format!("Look at the blocks of one colour round the top layer: this is one of the “{group}” cases. Its algorithm moves every piece to its place."),
                }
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
            Aim::Case(id) => return format!("{} ({})", id.case().name, id.case().nickname),
            Aim::Hold => "hold the cube",
            Aim::Petal => "the daisy",
            Aim::PetalDown => "a petal goes down",
            Aim::Corner(_) => "a corner",
            Aim::Edge(Face::L) => "edge to the left",
            Aim::Edge(_) => "edge to the right",
            Aim::LiftCorner | Aim::LiftEdge | Aim::FreePair => "free a piece",
            Aim::TopCross(_) => "the top cross",
            Aim::TopFace(_) => "the top face",
            Aim::TopCorners { .. } => "the corners",
            Aim::TopEdges { .. } => "the edges",
            Aim::AlignTop => "line up the top",
            Aim::Cross => return stage_name(self.stage).into(),
        };
        format!("{}: {part}", stage_name(self.stage))
    }

    pub fn algorithm_name(&self) -> Option<String> {
        match self.aim {
            Aim::Case(id) if self.stage == Stage::Pll => Some(format!("{} perm", id.case().name)),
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
        let sides = [Face::D, Face::B, Face::L].into_iter().filter(is_on).map(wording::side);
        let is_wanted = piece.stickers().any(|sticker| picture.marked[sticker]);
        (is_wanted && !is_seen).then(|| sides.collect::<Vec<_>>().join(" "))
    };
    let places: Vec<String> = Layout::of(picture.size).pieces.iter().filter_map(place).collect();
    (!places.is_empty()).then(|| format!("Out of sight now, at the {}.", places.join(" and the ")))
}

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::Cross => "Cross",
        Stage::FirstLayer => "First layer",
        Stage::SecondLayer => "Second layer",
        Stage::LastLayer => "Last layer",
        Stage::F2l => "F2L",
        Stage::Oll => "OLL",
        Stage::Pll => "PLL",
    }
}

pub fn algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::RightHand => "Right-hand move",
        Algorithm::LeftHand => "Left-hand move",
        Algorithm::EdgeRight => "Edge to the right",
        Algorithm::EdgeLeft => "Edge to the left",
        Algorithm::TopCross => "Top cross",
        Algorithm::Fish => "Fish",
        Algorithm::CornerCycle => "Corner cycle",
        Algorithm::EdgeCycle => "Edge cycle",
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
