//! How hard a sequence is to turn: the cheapest way for two hands to get through it.
//!
//! Each hand holds its side of the cube, so turning that side turns the wrist. What a flick of a
//! finger costs depends on where the wrists are, and a hand can regrip before any move, at a price.

use crate::cube::geometry::Axis;
use crate::cube::{Face, Move};

/// Quarter turns from the home grip, thumb in front: 1 is thumb on top and -1 thumb underneath.
type Wrist = i8;
const WRISTS: [Wrist; 5] = [-2, -1, 0, 1, 2];

/// All costs are in tenths of a plain flick of the top.
const REGRIP: u32 = 15;
/// A grip can be taken while the case is being recognised.
const FIRST_GRIP: u32 = 4;
/// For a wrist that ends half a turn from home.
const STRAIN: u32 = 5;
const EACH_FURTHER_LAYER: u32 = 2;
/// Saved when the top and the bottom turn at the same time.
const TOGETHER: u32 = 5;
const ROTATION: u32 = 20;
const IMPOSSIBLE: u32 = u32::MAX / 2;

/// The least cost of ending in each grip, by right wrist and then left.
type Costs = [[u32; 5]; 5];

/// The effort of `moves` for a right-handed cuber, in tenths of a flick of the top.
pub(crate) fn effort(moves: &[Move]) -> u32 {
    let mut costs = regripped(&at_home(0), FIRST_GRIP);
    for turn in moves {
        costs = after(&regripped(&costs, REGRIP), *turn);
    }
    let is_together = |pair: &&[Move]| {
        let is_level = |turn: Move| turn.axis() == Axis::Y && side_of(turn).is_some();
        is_level(pair[0]) && is_level(pair[1]) && side_of(pair[0]) != side_of(pair[1])
    };
    least(costs.as_flattened()) - TOGETHER * moves.windows(2).filter(is_together).count() as u32
}

fn at_home(cost: u32) -> Costs {
    WRISTS.map(|right| WRISTS.map(|left| if (right, left) == (0, 0) { cost } else { IMPOSSIBLE }))
}

/// After either hand, or both, may have taken another grip for `price`.
fn regripped(costs: &Costs, price: u32) -> Costs {
    let one_hand = |row: [u32; 5]| row.map(|cost| cost.min(least(&row) + price));
    let swapped = |costs: Costs| std::array::from_fn(|i| costs.map(|row| row[i]));
    swapped(swapped(costs.map(one_hand)).map(one_hand))
}

fn after(costs: &Costs, turn: Move) -> Costs {
    if turn.is_rotation() {
        return at_home(least(costs.as_flattened()) + ROTATION);
    }
    let side = side_of(turn);
    let width = EACH_FURTHER_LAYER * (turn.layers().len() as u32 - 1);
    // R and L' both roll the front upwards.
    let rolls: &[Wrist] = [&[0][..], &[1], &[2, -2], &[-1]][usize::from(turn.quarters())];
    let mut next = at_home(IMPOSSIBLE);
    let mut offer = |right: Wrist, left: Wrist, cost: u32| {
        let row = next.get_mut((right + 2) as usize);
        if let Some(held) = row.and_then(|row| row.get_mut((left + 2) as usize)) {
            *held = (cost + width).min(*held);
        }
    };
    for (right, row) in WRISTS.into_iter().zip(costs) {
        for (left, &cost) in WRISTS.into_iter().zip(row) {
            for &roll in rolls {
                match side {
                    Some(Face::R) => offer(right + roll, left, cost + rolling(right, roll)),
                    Some(Face::L) => offer(right, left + roll, cost + rolling(left, roll) + 2),
                    Some(face) => offer(right, left, cost + flick(face, turn, right, left)),
                    None => offer(right, left, cost + slice(turn, right, left)),
                }
            }
        }
    }
    next
}

/// The outer face that `turn` takes along; `None` for a slice.
fn side_of(turn: Move) -> Option<Face> {
    let (face, far) = (turn.axis().face(), turn.size().layers() - 1);
    match turn.layers().into_inner() {
        (0, _) => Some(face),
        (_, last) if last == far => Some(face.opposite()),
        _ => None,
    }
}

fn rolling(wrist: Wrist, roll: Wrist) -> u32 {
    let strain = if (wrist + roll).abs() == 2 { STRAIN } else { 0 };
    strain + if roll.abs() == 2 { 13 } else { 8 }
}

/// A turn of U, D, F or B, by whichever hand finds it easier.
fn flick(face: Face, turn: Move, right: Wrist, left: Wrist) -> u32 {
    let clockwise = if face.is_positive() { turn.quarters() } else { (4 - turn.quarters()) % 4 };
    // The left hand is the mirror image of the right.
    right_flick(face, clockwise, right).min(right_flick(face, (4 - clockwise) % 4, left))
}

/// A finger pulls most easily, pushes less so, and from the wrong grip has to reach.
fn right_flick(face: Face, clockwise: u8, wrist: Wrist) -> u32 {
    const REACH: u32 = 24;
    let (pull, push, pulls_by) = match (face, wrist) {
        (Face::U, 0) => (10, 14, 1),
        (Face::U, 1) => (11, REACH, 1),
        (Face::D, 0) => (12, 15, 3),
        (Face::F, -1) => (11, 17, 1),
        (Face::F, 0) => (17, 15, 1),
        (Face::B, 1) => (17, 21, 3),
        _ => (REACH, REACH, 1),
    };
    match clockwise {
        2 => pull + pull / 2,
        _ if clockwise == pulls_by => pull,
        _ => push,
    }
}

/// An inner layer or block, which needs a hand at home.
fn slice(turn: Move, right: Wrist, left: Wrist) -> u32 {
    let is_middle = turn.size().layers() == 3;
    let cost = match (turn.axis(), turn.quarters()) {
        (Axis::X, 1) => 11,
        (Axis::X, _) => 16,
        (_, 2) => 28,
        _ => 20,
    };
    cost + if is_middle { 0 } else { 5 } + if right == 0 || left == 0 { 0 } else { REGRIP }
}

fn least(costs: &[u32]) -> u32 {
    costs.iter().copied().fold(IMPOSSIBLE, u32::min)
}

#[cfg(test)]
mod tests {
    use crate::cube::{Size, notation};

    fn effort(text: &str) -> u32 {
        super::effort(notation::parse(text, Size::THREE).unwrap().moves())
    }

    #[test]
    fn easier_turning_takes_less_effort() {
        assert_eq!((effort(""), effort("U")), (0, 10));
        for (easier, harder) in [
            ("R U R' U'", "L' U' L U"),
            ("L' U' L U", "B U B' U'"),
            ("R U R' U R U R'", "R U R U R U R"),
            ("R' F R", "R F R'"),
            ("M' U M'", "M U M"),
            ("U D' R", "U R D'"),
            ("R U R'", "Rw U Rw'"),
            ("R U R'", "y R U R'"),
        ] {
            assert!(effort(easier) < effort(harder), "{easier} against {harder}");
        }
    }
}
