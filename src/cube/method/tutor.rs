//! Watching someone solve a 3×3 by the beginner's method: what to do next, and what went wrong.
//!
//! Any way that keeps what was built is accepted. In between, a cube is either in the middle of an
//! algorithm that will help, or has slipped.

use super::beginner::next_step;
use super::goal::Standing;
use super::held::{Held, SIDES, rotations};
use super::{Aim, Algorithm, Goal, Path, Piece};
use crate::cube::{Cube, Face, Move, Size, invert, simplify};

const SIZE: Size = Size::THREE;
/// The right-hand move brings back the corner that it started with after six.
const MOST_REPEATS: usize = 5;

/// The moves in hand.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// `None` for an algorithm that the learner has begun of their own accord.
    pub aim: Option<Aim>,
    pub algorithm: Option<Algorithm>,
    pub piece: Option<Piece>,
    /// The turns of the whole cube and of the top that must come before the path goes on.
    pub lining_up: Vec<Move>,
    pub path: Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    /// In the middle of a plan.
    WrongTurn { made: Move, wanted: Move, algorithm: Option<Algorithm> },
    /// The algorithm was begun where it does not help.
    NotLinedUp(Algorithm),
    /// A petal was turned down beside its place.
    WrongSide(Move),
    /// The turn undoes earlier work, on the way to this goal.
    Breaks(Move, Goal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tutor {
    first: Face,
    held: Held,
    /// The cube, first colour down, when it last had all that has been built.
    intact: Held,
    /// `None` once the cube is solved.
    plan: Option<Plan>,
    /// With the turns since the last good one.
    slip: Option<(Slip, Vec<Move>)>,
    steps_done: usize,
}

impl Plan {
    pub fn next(&self) -> Option<Move> {
        self.lining_up.first().copied().or(self.path.next())
    }

    /// Finds the cube on the path, or a spin and a turn of the top away from its start.
    fn follow(&mut self, held: &Held) -> bool {
        let centre = |face: Face| self.path.start().stickers()[9 * face as usize + 4];
        let is_held_alike = |turns: &Vec<Move>| {
            let turned = held.after(turns);
            [Face::U, Face::F].into_iter().all(|face| turned.colour(face) == centre(face))
        };
        let Some(mut lining_up) = rotations(SIZE).find(is_held_alike) else { return false };
        let turned = held.after(&lining_up);
        if !self.path.follow(&turned.cube) {
            // For these, turning the top is the work itself.
            if matches!(self.aim, Some(Aim::Petal | Aim::AlignTop)) {
                return false;
            }
            let start = self.path.start().clone();
            let top = turned.top_turns().find(|&turn| turned.after(&[turn]).cube == start);
            let Some(top) = top else { return false };
            self.path.follow(&start);
            lining_up.push(top);
        }
        self.lining_up = lining_up;
        true
    }
}

impl Tutor {
    pub fn new(cube: Cube, first: Face) -> Self {
        let held = Held::new(cube, first);
        let intact = held.upright(first);
        let mut tutor = Self { first, held, intact, plan: None, slip: None, steps_done: 0 };
        tutor.plan_afresh();
        tutor
    }

    pub fn cube(&self) -> &Cube {
        &self.held.cube
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn slip(&self) -> Option<Slip> {
        self.slip.as_ref().map(|(slip, _)| *slip)
    }

    /// The turns that take back a slip.
    pub fn way_back(&self) -> Vec<Move> {
        self.slip.as_ref().map(|(_, turns)| invert(turns)).unwrap_or_default()
    }

    /// The goal that is being worked towards.
    pub fn stage(&self) -> Goal {
        Standing::of(&self.intact).next
    }

    /// It grows whenever a plan is finished or a piece goes in, and the next hint is for another.
    pub fn steps_done(&self) -> usize {
        self.steps_done
    }

    pub fn turn(&mut self, turn: Move) {
        self.held = self.held.after(&[turn]);
        let upright = self.held.upright(self.first);
        let (standing, before) = (Standing::of(&upright), Standing::of(&self.intact));
        let is_intact = standing >= before;
        let is_on_plan = self.plan.as_mut().is_some_and(|plan| plan.follow(&self.held));
        let is_finished =
            is_on_plan && self.plan.as_ref().is_some_and(|it| it.path.next().is_none());
        if is_intact || is_finished {
            self.intact = upright;
        }
        if is_finished || (is_intact && !is_on_plan) {
            self.steps_done += usize::from(is_finished || standing > before);
            self.plan_afresh();
        } else if !is_on_plan {
            let Some(plan) = self.own_plan() else { return self.stray(turn) };
            self.plan = Some(plan);
        }
        self.slip = None;
    }

    fn plan_afresh(&mut self) {
        self.plan = next_step(&self.intact).map(|step| {
            let (lining_up, moves) = step.moves.split_at(step.lining_up());
            let mut plan = Plan {
                aim: Some(step.aim),
                algorithm: step.aim.algorithm(),
                piece: step.pieces.first().cloned(),
                lining_up: Vec::new(),
                path: Path::new(self.intact.after(lining_up).cube, moves.to_vec()),
            };
            plan.follow(&self.held);
            plan
        });
    }

    /// What this stage's algorithms would do from each side, first of all from the front.
    fn options(&self) -> impl Iterator<Item = (Held, Plan)> {
        let stage = self.stage();
        let mut sequences: Vec<(Option<Algorithm>, Vec<Move>)> =
            stage.algorithms().iter().map(|&it| (Some(it), it.moves(SIZE))).collect();
        sequences
            .extend((stage == Goal::Cross).then(|| (None, vec![Move::face(SIZE, Face::F, 2)])));
        self.intact.spins().flat_map(move |spin| {
            sequences.clone().into_iter().map(move |(algorithm, moves)| {
                // A first turn of the top breaks nothing, so it has been made by then.
                let made = usize::from(moves[0].named_face() == Face::U);
                let start = self.intact.after(&[spin]).after(&invert(&moves[..made]));
                let path = Path::new(start.cube.clone(), moves);
                (start, Plan { aim: None, algorithm, piece: None, lining_up: Vec::new(), path })
            })
        })
    }

    /// The options that the cube is in the middle of.
    fn begun(&self) -> impl Iterator<Item = (Held, Plan)> {
        self.options().filter_map(|(start, mut plan)| {
            (plan.follow(&self.held) && plan.path.has_begun()).then_some((start, plan))
        })
    }

    fn own_plan(&self) -> Option<Plan> {
        self.begun().find(|(start, plan)| helps(start, plan)).map(|(_, plan)| plan)
    }

    fn stray(&mut self, made: Move) {
        if let Some((_, turns)) = &mut self.slip {
            *turns = simplify(&[&turns[..], &[made]].concat());
            return;
        }
        let begun = self.begun().find(|(_, plan)| plan.lining_up.is_empty());
        let slip = match (begun.and_then(|(_, plan)| plan.algorithm), self.plan.as_ref()) {
            (Some(algorithm), _) => Slip::NotLinedUp(algorithm),
            (_, Some(plan @ Plan { algorithm, path, .. }))
                if path.has_begun()
                    && let Some(wanted) = plan.next() =>
            {
                Slip::WrongTurn { made, wanted, algorithm: *algorithm }
            }
            _ if self.stage() == Goal::Cross && self.took_petal(made) => Slip::WrongSide(made),
            _ => Slip::Breaks(made, self.stage()),
        };
        self.slip = Some((slip, vec![made]));
    }

    fn took_petal(&self, made: Move) -> bool {
        let (before, side) = (self.held.after(&[made.inverse()]), made.named_face());
        before.colour(Face::D) == self.first
            && SIDES.contains(&side)
            && before.shows(&[Face::U, side]) == self.first
    }
}

/// Whether the plan puts a piece in, frees one, or leaves fewer steps of the last layer to go.
fn helps(start: &Held, plan: &Plan) -> bool {
    let (standing, moves) = (Standing::of(start), plan.path.moves());
    let slot: &[Face] = match plan.algorithm {
        Some(Algorithm::RightHand) => &[Face::D, Face::F, Face::R],
        Some(Algorithm::LeftHand) => &[Face::D, Face::F, Face::L],
        Some(Algorithm::EdgeRight) => &[Face::F, Face::R],
        Some(Algorithm::EdgeLeft) => &[Face::F, Face::L],
        Some(_) => {
            return steps_left(start.after(moves), standing) < steps_left(start.clone(), standing);
        }
        None => return Standing::of(&start.after(moves)) > standing,
    };
    let frees = !start.is_home(slot) && !start.piece(slot).contains(&start.colour(Face::U));
    let repeats = if standing.next == Goal::FirstLayer { MOST_REPEATS } else { 1 };
    frees || (1..=repeats).any(|times| Standing::of(&start.after(&moves.repeat(times))) > standing)
}

/// How many algorithms the method needs to get beyond `standing`.
fn steps_left(mut held: Held, standing: Standing) -> usize {
    let mut steps = 0;
    while Standing::of(&held) <= standing
        && let Some(step) = next_step(&held)
    {
        steps += usize::from(step.aim != Aim::AlignTop);
        held = held.after(&step.moves);
    }
    steps
}
