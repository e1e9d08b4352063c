//! Which algorithm fits which cube, and with what turns of the top.

use super::stage::{face_with, is_home, is_in_slot, pieces, recoloured, top_turn, touches};
use super::{Case, CaseId, Stage};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size, invert};

/// The clockwise quarter turns of the top layer that an algorithm needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fit {
    pub before: u8,
    pub after: u8,
}

impl Fit {
    /// `algorithm` between its two turns, leaving out a turn of nothing.
    pub fn around(self, algorithm: &[Move]) -> Vec<Move> {
        // An algorithm that tilts the cube leaves the last layer on another face.
        let end = Cube::solved(Size::THREE).after(algorithm);
        let last_layer = face_with(&end, Face::U).unwrap_or(Face::U);
        let before = (self.before > 0).then(|| top_turn(self.before));
        let after =
            (self.after > 0).then(|| Move::face(Size::THREE, last_layer, self.after.into()));
        before.into_iter().chain(algorithm.iter().copied()).chain(after).collect()
    }
}

/// Why a sequence is not an algorithm for a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("these moves solve {}, which is another case", .0.case().name)]
    OtherCase(CaseId),
    #[error("these moves disturb pieces that were already solved")]
    Disturbs,
    #[error("these moves leave the case unsolved")]
    Unsolved,
}

impl Case {
    /// The cube that the usual algorithm solves with no turn of the top before or after.
    pub fn state(&self) -> Cube {
        state_solved_by(self.moves())
    }

    /// Checks that `algorithm`, which is for the 3×3, solves this case from some angle.
    /// The turns are those needed on [`Self::state`].
    pub fn check(&self, algorithm: &[Move]) -> Result<Fit, Misfit> {
        let stage = self.id.stage();
        let undone = state_solved_by(algorithm);
        let may_move = |piece| touches(piece, Face::U) || stage == Stage::F2l && is_in_slot(piece);
        let mut kept = pieces().filter(|piece| !may_move(piece)).flat_map(|piece| piece.stickers());
        if !kept.all(|sticker| is_home(&undone, sticker)) {
            return Err(Misfit::Disturbs);
        }
        fit(stage, &self.state(), algorithm).ok_or_else(|| match recognise(stage, &undone) {
            Some((other, _)) => Misfit::OtherCase(other.id),
            None => Misfit::Unsolved,
        })
    }
}

impl Stage {
    /// The turns with which `algorithm` takes `cube` through this stage, if it does.
    pub fn fit(self, cube: &Cube, algorithm: &[Move]) -> Option<Fit> {
        fit(self, &recoloured(cube)?, algorithm)
    }
}

/// The case that `cube` shows, and the turns that its usual algorithm needs. `None` if the stage
/// is done, an earlier one is not, or a piece of the F2L pair is in another slot.
pub fn recognise(stage: Stage, cube: &Cube) -> Option<(&'static Case, Fit)> {
    let cube = recoloured(cube)?;
    stage.cases().iter().find_map(|case| Some((case, fit(stage, &cube, case.moves())?)))
}

/// The F2L, OLL or PLL case that `algorithm` solves without harm to the rest.
pub fn identify(algorithm: &[Move]) -> Option<&'static Case> {
    if algorithm.iter().any(|turn| turn.size() != Size::THREE) {
        return None;
    }
    let cube = state_solved_by(algorithm);
    let mut stages = [Stage::F2l, Stage::Oll, Stage::Pll].into_iter();
    let (case, _) = stages.find_map(|stage| recognise(stage, &cube))?;
    case.check(algorithm).is_ok().then_some(case)
}

/// The 3×3 with its centres home that `algorithm` solves, whatever rotations it has.
pub fn state_solved_by(algorithm: &[Move]) -> Cube {
    undone(Cube::solved(Size::THREE), algorithm)
}

/// The cube with its centres home that `algorithm` turns into `end`, but for the colours' names.
pub(super) fn undone(end: Cube, algorithm: &[Move]) -> Cube {
    let cube = end.after(&invert(algorithm));
    recoloured(&cube).unwrap_or(cube)
}

/// `cube` has its centres home.
fn fit(stage: Stage, cube: &Cube, algorithm: &[Move]) -> Option<Fit> {
    let fits = [0, 1, 3, 2].into_iter().filter_map(|before| {
        let end = cube.clone().after(&[top_turn(before)]).after(algorithm);
        Some(Fit { before, after: stage.last_turn(&held_home(&end)?)? })
    });
    // A symmetrical case fits at several angles.
    fits.min_by_key(|fit| u8::from(fit.before > 0) + u8::from(fit.after > 0))
}

/// The cube rotated so that its centres are home again.
fn held_home(cube: &Cube) -> Option<Cube> {
    let rotation = Symmetry::sending(face_with(cube, Face::U)?, face_with(cube, Face::F)?)?;
    let colour = |sticker| cube.stickers()[rotation.sticker(Size::THREE, sticker)];
    Cube::from_stickers((0..Size::THREE.stickers()).map(colour).collect())
}
