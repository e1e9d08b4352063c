//! Which turns keep what each phase has achieved.

use crate::cube::geometry::Axis;
use crate::cube::solver::frame::outer_turns;
use crate::cube::{Face, Move, Size};

/// How a block of so many outer layers may be turned about an axis.
pub type Rule = fn(Axis, usize) -> Turns;

pub enum Turns {
    Any,
    Half,
    None,
}

pub fn allows(rule: Rule, turn: Move) -> bool {
    match rule(turn.axis(), turn.layers().len()) {
        Turns::Any => true,
        Turns::Half => turn.quarters() == 2,
        Turns::None => false,
    }
}

/// Half of an even cube is turned from either side, as if it had a core.
pub fn moves(size: Size, rule: Rule) -> Vec<Move> {
    let mut moves = outer_turns(size, &Face::ALL, size.layers() / 2);
    moves.retain(|&turn| allows(rule, turn));
    moves
}

pub fn any(_: Axis, _: usize) -> Turns {
    Turns::Any
}

/// Keeps a 6×6's or 7×7's inner R and L centres on their axis.
pub fn keeping_inner_sides(axis: Axis, depth: usize) -> Turns {
    if depth == 2 { Turns::Any } else { keeping_sides(axis, depth) }
}

/// Keeps the R and L centres on their axis.
pub fn keeping_sides(axis: Axis, depth: usize) -> Turns {
    if depth == 1 || axis == Axis::X { Turns::Any } else { Turns::Half }
}

/// Also keeps the other inner centres of a 6×6 or 7×7 on their axes.
pub fn keeping_inner_axes(axis: Axis, depth: usize) -> Turns {
    if depth == 2 { keeping_sides(axis, depth) } else { keeping_axes(axis, depth) }
}

/// Keeps every centre on its axis.
pub fn keeping_axes(_: Axis, depth: usize) -> Turns {
    if depth == 1 { Turns::Any } else { Turns::Half }
}

/// Also keeps the outer centres of R and L joined to the inner ones.
pub fn keeping_side_blocks(axis: Axis, depth: usize) -> Turns {
    if axis == Axis::X { keeping_axes(axis, depth) } else { keeping_blocks(axis, depth) }
}

/// Keeps all of a 6×6's or 7×7's outer centres joined to the inner ones.
pub fn keeping_blocks(axis: Axis, depth: usize) -> Turns {
    if depth == 2 { Turns::None } else { keeping_axes(axis, depth) }
}

/// Keeps every wing among the high slots or among the low ones.
pub fn keeping_orientation(axis: Axis, depth: usize) -> Turns {
    if depth == 1 && axis != Axis::X { Turns::Any } else { Turns::Half }
}

/// Also keeps the four edges between U and D there, and whole.
pub fn keeping_equator(axis: Axis, depth: usize) -> Turns {
    match (axis, depth) {
        (Axis::Y, 1) => Turns::Any,
        (Axis::Y, _) => Turns::None,
        _ => Turns::Half,
    }
}

/// Keeps all centres and edges whole.
pub fn keeping_pairs(axis: Axis, depth: usize) -> Turns {
    if depth == 1 { keeping_equator(axis, depth) } else { Turns::None }
}
