//! Every case of the beginner's method, and random cubes that show one.

use Face::{D, F, R, U};
use rand::RngExt;

use super::beginner::next_step;
use super::held::{Held, SIDES};
use super::{Aim, Algorithm, Goal, Shape};
use crate::cube::algs::{random_turns, shuffled};
use crate::cube::geometry::Axis;
use crate::cube::layout::Piece;
use crate::cube::{Cube, Face, Move, Size, invert, simplify};
use crate::random::Generator;

const SIZE: Size = Size::THREE;
const MIXING_TURNS: usize = 20;

/// Where an edge of the cross is before it becomes a petal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PetalPlace {
    Middle,
    /// With the cross's colour down.
    Bottom,
    /// These two have the cross's colour on a side.
    BottomFlipped,
    TopFlipped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Petal(PetalPlace),
    /// Any other is known by the step that the method takes.
    Step(Aim),
}

/// A cube to practise on, with white at the bottom.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cube: Cube,
    /// Face turns that lead to it, as far as its stage cares, from a cube that has reached the goal.
    /// Only the order of a daisy's petals may differ.
    pub setup: Vec<Move>,
}

impl Goal {
    /// In the order in which they are taught.
    pub const fn cases(self) -> &'static [Case] {
        use Case::{Petal, Step};
        match self {
            Self::Daisy => &[
                Petal(PetalPlace::Middle),
                Petal(PetalPlace::Bottom),
                Petal(PetalPlace::BottomFlipped),
                Petal(PetalPlace::TopFlipped),
            ],
            Self::Cross => &[Step(Aim::PetalDown)],
            Self::FirstLayer => &[
                Step(Aim::Corner(R)),
                Step(Aim::Corner(Face::L)),
                Step(Aim::Corner(U)),
                Step(Aim::LiftCorner),
            ],
            Self::SecondLayer => {
                &[Step(Aim::Edge(R)), Step(Aim::Edge(Face::L)), Step(Aim::LiftEdge)]
            }
            Self::TopCross => &[
                Step(Aim::TopCross(Shape::Line)),
                Step(Aim::TopCross(Shape::Hook)),
                Step(Aim::TopCross(Shape::Dot)),
            ],
            Self::TopFace => &[Step(Aim::TopFace(1)), Step(Aim::TopFace(0)), Step(Aim::TopFace(2))],
            Self::TopCorners => &[
                Step(Aim::TopCorners { matching: true }),
                Step(Aim::TopCorners { matching: false }),
                Step(Aim::AlignTop),
            ],
            Self::Solved => {
                &[Step(Aim::TopEdges { finished: true }), Step(Aim::TopEdges { finished: false })]
            }
        }
    }

    /// Whether this goal needs the piece of this place of the first two layers at home.
    fn settles(self, place: &Piece) -> bool {
        let faces: Vec<Face> = place.stickers().map(|sticker| SIZE.face_of(sticker)).collect();
        !faces.contains(&U) && self.concerns(faces[0], &faces, D)
    }
}

impl Algorithm {
    /// The first case that is taught with it.
    pub fn case(self) -> Case {
        let mut all = Goal::ALL.into_iter().flat_map(Goal::cases);
        *all.find(|case| case.aim().algorithm() == Some(self)).expect("every algorithm is taught")
    }
}

impl Case {
    pub fn aim(self) -> Aim {
        match self {
            Self::Petal(_) => Aim::Petal,
            Self::Step(aim) => aim,
        }
    }

    pub fn goal(self) -> Goal {
        Goal::ALL.into_iter().find(|goal| goal.cases().contains(&self)).unwrap_or(Goal::Solved)
    }

    fn is_on(self, held: &Held) -> bool {
        let Some(step) = next_step(held).filter(|step| step.aim == self.aim()) else {
            return false;
        };
        let Self::Petal(place) = self else { return true };
        let side = SIDES.into_iter().find(|&side| step.pieces[0] == held.wanted(&[D, side]));
        side.and_then(|side| PetalPlace::of(held, side)) == Some(place)
    }
}

impl PetalPlace {
    fn of(held: &Held, side: Face) -> Option<Self> {
        let sticker = held.find(&[D, side])?;
        Some(match (SIZE.face_of(sticker), SIZE.row_and_column(sticker).0) {
            (D, _) => Self::Bottom,
            (_, 0) => Self::TopFlipped,
            (_, 1) => Self::Middle,
            _ => Self::BottomFlipped,
        })
    }
}

impl Problem {
    /// One case at a random angle. In the first two layers, only one piece of its stage is missing.
    pub fn of_case(case: Case, random: &mut Generator) -> Self {
        let goal = case.goal();
        loop {
            let held = mixed(goal, Missing::One, random);
            if case.is_on(&held) {
                return Self::towards(goal, &held);
            }
        }
    }

    /// The same, held as its rule says.
    pub fn lined_up(case: Case, random: &mut Generator) -> Cube {
        let held = Held::new(Self::of_case(case, random).cube, U);
        let Some(step) = next_step(&held) else { return held.cube };
        let lined_up = held.after(&step.moves[..step.lining_up()]);
        if case.aim() == Aim::Petal { lined_up.facing(&step.pieces[0]).cube } else { lined_up.cube }
    }

    /// A whole stage, with those before it done.
    pub fn of_stage(goal: Goal, random: &mut Generator) -> Self {
        loop {
            let held = mixed(goal, Missing::All, random);
            let is_from_the_start =
                goal > Goal::Cross || !SIDES.iter().any(|&it| held.is_home(&[D, it]));
            if is_from_the_start && !goal.is_reached_on(&held) {
                return Self::towards(goal, &held);
            }
        }
    }

    /// A cube that is mixed all over. Its setup starts from a solved one.
    pub fn whole(random: &mut Generator) -> Self {
        let setup = random_turns(MIXING_TURNS, random);
        Self { cube: Self::solved().after(&setup), setup }
    }

    /// As the course holds it.
    pub fn solved() -> Cube {
        Cube::solved(SIZE).after(&[Move::rotation(SIZE, Axis::Z, 2)])
    }

    /// A cube on which the stage has just been finished.
    pub fn finished(goal: Goal, random: &mut Generator) -> Cube {
        let start = Held::new(Self::of_stage(goal, random).cube, U);
        let mut held = advanced(start, goal).0;
        // The daisy is shown with all its petals, which need not match the sides.
        if goal == Goal::Daisy {
            held = raised(advanced(held, Goal::Cross).0, &SIDES).after(&[Move::face(SIZE, U, 1)]);
        }
        held.cube
    }

    fn towards(goal: Goal, held: &Held) -> Self {
        let (_, moves) = advanced(held.clone(), goal);
        Self { cube: held.cube.clone(), setup: simplify(&invert(&without_rotations(held, &moves))) }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Missing {
    One,
    All,
}

/// A cube on which the stages before `goal` are done, and perhaps by chance that one too.
fn mixed(goal: Goal, missing: Missing, random: &mut Generator) -> Held {
    let before = Goal::ALL.into_iter().rfind(|&it| it < goal);
    let lacking = match goal {
        Goal::Daisy | Goal::Cross => &[D, F][..],
        Goal::FirstLayer => &[D, F, R],
        _ => &[F, R],
    };
    let is_lacking = |place: &Piece| {
        place.stickers.len() == lacking.len()
            && place.stickers().all(|sticker| lacking.contains(&SIZE.face_of(sticker)))
    };
    let is_loose = |place: &Piece| match before {
        Some(before) if before >= Goal::Cross && before.settles(place) => false,
        _ => missing == Missing::All || is_lacking(place) || !goal.settles(place),
    };
    // The method starts with white, which is the colour of U.
    let colours = shuffled(is_loose, random).stickers().iter().map(|it| upside_down(*it)).collect();
    let cube = Cube::from_stickers(colours).unwrap_or_else(Problem::solved);
    let mut held = Held::new(cube, U);
    if goal == Goal::Daisy && missing == Missing::One {
        held = raised(held, &SIDES[1..]);
        held = held.after(&[Move::face(SIZE, D, random.random_range(0..4))]);
    }
    if let Some(before) = before {
        held = advanced(held, before).0;
    }
    let top = if goal == Goal::Solved { 0 } else { random.random_range(0..4) };
    held.after(&[
        Move::rotation(SIZE, Axis::Y, random.random_range(0..4)),
        Move::face(SIZE, U, top),
    ])
}

fn upside_down(colour: Face) -> Face {
    if colour.axis() == Axis::Z { colour } else { colour.opposite() }
}

/// Turns the bottom edges of these sides up as petals.
fn raised(held: Held, sides: &[Face]) -> Held {
    held.after(&Vec::from_iter(sides.iter().map(|&side| Move::face(SIZE, side, 2))))
}

/// The cube once the method has reached `goal`, and the moves that took.
fn advanced(mut held: Held, goal: Goal) -> (Held, Vec<Move>) {
    let mut moves = Vec::new();
    while !goal.is_reached_on(&held)
        && let Some(step) = next_step(&held)
    {
        held = held.after(&step.moves);
        moves.extend(step.moves);
    }
    (held, moves)
}

/// The same face turns, for someone who keeps holding the cube as it is at the start.
fn without_rotations(start: &Held, moves: &[Move]) -> Vec<Move> {
    let (mut held, mut turns) = (start.clone(), Vec::new());
    for &turn in moves {
        let named = turn.named_face();
        let face = Face::ALL.into_iter().find(|&face| start.colour(face) == held.colour(named));
        let face = face.filter(|_| !turn.is_rotation());
        turns.extend(face.map(|it| Move::face(SIZE, it, turn.seen_from(named).quarters().into())));
        held = held.after(&[turn]);
    }
    turns
}
