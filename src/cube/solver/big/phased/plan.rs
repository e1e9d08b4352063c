//! The phases that each size goes through.

use super::phase::LazyPhase;
use super::{centres, edges};
use crate::cube::geometry::Axis;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size};

/// The rows and columns of a cube that make up a smaller one.
type Lines = &'static [usize];

pub struct Step {
    pub phase: &'static LazyPhase,
    /// What the phase sees of the cube.
    pub lines: Lines,
    /// The ways to turn the cube before the phase, all of which keep what has been done.
    pub rotations: Vec<Symmetry>,
}

impl Step {
    fn as_held(phase: &'static LazyPhase, lines: Lines) -> Self {
        Self { phase, lines, rotations: vec![Symmetry::IDENTITY] }
    }

    fn on_any_axis(phase: &'static LazyPhase, lines: Lines) -> Self {
        Self { phase, lines, rotations: axis_rotations() }
    }
}

/// Rotations about the UFR corner, which bring each axis to R and L.
pub fn axis_rotations() -> Vec<Symmetry> {
    let holds = [(Face::U, Face::F), (Face::R, Face::U), (Face::F, Face::R)];
    holds.into_iter().filter_map(|(top, front)| Symmetry::sending(top, front)).collect()
}

pub fn steps(size: Size) -> Vec<Step> {
    match size.layers() {
        5 => five(),
        6 => six(),
        _ => seven(),
    }
}

fn five() -> Vec<Step> {
    let whole = &[0, 1, 2, 3, 4];
    let mut steps = vec![
        Step::on_any_axis(&centres::FIRST_AXIS_5, whole),
        Step::as_held(&centres::SECOND_AXIS_5, whole),
    ];
    steps.extend(pairing(&edges::PAIRING_5, whole));
    steps
}

fn six() -> Vec<Step> {
    let whole = &[0, 1, 2, 3, 4, 5];
    let inner = &[0, 2, 3, 5];
    let outer = &[0, 1, 2, 4, 5];
    let mut steps = vec![
        Step::on_any_axis(&centres::FIRST_AXIS_4, inner),
        Step::as_held(&centres::FIRST_BARS_6, whole),
        Step::as_held(&centres::FIRST_AXIS_5, outer),
        Step::as_held(&centres::SECOND_AXIS_4, inner),
        Step::as_held(&centres::SECOND_BARS_6, whole),
        Step::as_held(&centres::SECOND_AXIS_5, outer),
        Step::as_held(&centres::BLOCKS_6, whole),
    ];
    steps.extend(pairing(&edges::PAIRING_4, inner));
    steps.extend(pairing(&edges::PAIRING_5, outer));
    steps
}

fn seven() -> Vec<Step> {
    let whole = &[0, 1, 2, 3, 4, 5, 6];
    let inner = &[0, 2, 3, 4, 6];
    let outer = &[0, 1, 3, 5, 6];
    let mut steps = vec![
        Step::on_any_axis(&centres::FIRST_AXIS_5, inner),
        Step::as_held(&centres::FIRST_BARS_7, whole),
        Step::as_held(&centres::FIRST_AXIS_5, outer),
        Step::as_held(&centres::SECOND_AXIS_5, inner),
        Step::as_held(&centres::SECOND_BARS_7, whole),
        Step::as_held(&centres::SECOND_AXIS_5, outer),
        Step::on_any_axis(&centres::FIRST_BLOCKS_7, whole),
        Step::as_held(&centres::LAST_BLOCKS_7, whole),
    ];
    steps.extend(pairing(&edges::PAIRING_5, inner));
    steps.extend(pairing(&edges::PAIRING_5, outer));
    steps
}

fn pairing([orienting, four, eight]: &'static [LazyPhase; 3], lines: Lines) -> [Step; 3] {
    let either_equator = vec![Symmetry::IDENTITY, Symmetry::quarter_turn(Axis::X)];
    [
        Step::on_any_axis(orienting, lines),
        Step { phase: four, lines, rotations: either_equator },
        Step::as_held(eight, lines),
    ]
}
