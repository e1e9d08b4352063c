//! What the course's pictures show and ring.

use super::{Exercise, FIRST, Hint, Task};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::drawing::top_view;
use crate::cube::geometry::Axis;
use crate::cube::layout::{Layout, Piece, PieceKind};
use crate::cube::method::{Aim, Case, Goal, Problem};
use crate::cube::scan::Hue;
use crate::cube::{Cube, Face, Move, Size};
use crate::random;

fn colours_of(piece: &Piece, cube: &Cube) -> Vec<Face> {
    piece.stickers().map(|sticker| cube.stickers()[sticker]).collect()
}

/// For each sticker, what `test` says of its colour, its piece's place and that piece's colours.
fn each_sticker(cube: &Cube, test: impl Fn(Face, &Piece, &[Face]) -> bool) -> Vec<bool> {
    let of = |(sticker, &colour): (usize, &Face)| {
        let piece = Layout::of(Size::THREE).piece_with(sticker);
        test(colour, piece, &colours_of(piece, cube))
    };
    cube.stickers().iter().enumerate().map(of).collect()
}

/// The kind of the last layer's pieces that a step is about.
pub(super) fn kind_on_top(aim: Aim) -> PieceKind {
    match aim {
        Aim::TopCross(_) | Aim::TopEdges { .. } => PieceKind::Edge,
        _ => PieceKind::Corner,
    }
}

impl Exercise {
    /// With what does not matter yet dimmed, and what is pointed at ringed. The lessons name the
    /// usual colours, so it has those whatever the scheme.
    pub fn picture(&self) -> Picture {
        let cube = self.cube();
        let bright = each_sticker(cube, |colour, place, piece| match self.task {
            Task::Pieces(kind) => place.kind == kind,
            _ if self.setting_up.is_some() => true,
            Task::Finished(goal) => goal.concerns(colour, piece, FIRST),
            task => task.goal().is_none_or(|goal| goal.concerns(colour, piece, FIRST)),
        });
        let plan = self.guide.plan().filter(|_| self.hint >= Hint::Piece && !self.is_done);
        let marked = each_sticker(cube, |_, place, piece| match (self.task, plan) {
            (Task::Name(kind), _) => {
                self.asked_piece(kind).is_some_and(|it| it.point == place.point)
            }
            (_, Some(plan)) => match (&plan.piece, plan.aim) {
                (Some(wanted), _) => {
                    wanted.len() == piece.len() && wanted.iter().all(|it| piece.contains(it))
                }
                (None, Some(aim)) => {
                    let is_on_top = piece.contains(&FIRST.opposite());
                    is_on_top && place.kind == kind_on_top(aim) && self.hint < Hint::Moves
                }
                (None, None) => false,
            },
            _ => false,
        });
        let hues = Some(Look::default().hues());
        Picture { marked, bright: Some(bright), hues, ..Picture::of(cube) }
    }
}

/// A small picture of a case, as SVG.
pub fn of_case(case: Case, look: &Look) -> String {
    let cube = Problem::lined_up(case, &mut random::seeded(0));
    diagram(&cube, case, FIRST, Some(Look::default().hues()), look)
}

/// `cube` is lined up for its case, and built from the colour `first`.
pub fn diagram(
    cube: &Cube,
    case: Case,
    first: Face,
    hues: Option<[Hue; 6]>,
    look: &Look,
) -> String {
    // What happens at the front left is seen from that corner.
    let spin = -i32::from(matches!(case.aim(), Aim::Corner(Face::L) | Aim::Edge(Face::L)));
    let cube = cube.clone().after(&[Move::rotation(Size::THREE, Axis::Y, spin)]);
    let shown = each_sticker(&cube, |colour, _, piece| case.goal().concerns(colour, piece, first));
    let colours =
        cube.stickers().iter().zip(shown).map(|(&colour, is_shown)| is_shown.then_some(colour));
    let picture = Picture { hues, ..Picture::painted(Size::THREE, colours.collect()) };
    if case.goal() >= Goal::TopCross && case.aim() != Aim::AlignTop {
        top_view::from_above(&picture, look)
    } else {
        top_view::from_corner(&picture, look)
    }
}
