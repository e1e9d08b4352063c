//! Which positions and moves get less attention, or none.

use super::{Interrupted, Node, Tree, Window};
use crate::chess::engine::tuning::Technique;
use crate::chess::engine::{MATE_BOUND, exchange};
use crate::chess::{Move, Position, Role};

/// Reductions are reckoned in parts of a ply.
const PLY: i32 = 256;

/// A move about to be tried.
pub(super) struct Candidate {
    pub m: Move,
    /// How many moves came before it.
    pub place: i32,
    pub history: i32,
    pub gives_check: bool,
    /// Whether it is a capture that loses material.
    pub is_losing: bool,
}

impl Tree<'_> {
    /// A value, if the mover stands so well that its moves need not be tried.
    #[inline(always)]
    pub(super) fn cut_early(
        &mut self,
        node: &Node,
        window: Window,
    ) -> Result<Option<i32>, Interrupted> {
        let &Node { position, key, ply, depth, evaluation, improving, .. } = node;
        let beta = window.beta;
        if position.is_check() || beta.abs() >= MATE_BOUND {
            return Ok(None);
        }
        let estimate = node.known.map_or(evaluation, |entry| entry.refine(evaluation));
        let margin = (70 * (depth - i32::from(improving))).max(25);
        if depth <= 8 && estimate - margin >= beta && self.uses(Technique::ReverseFutility) {
            return Ok(Some((estimate + beta) / 2));
        }
        let may_pass = has_pieces(position)
            && !self.frames[ply].arrived_by.is_null()
            && self.verifying != Some(ply)
            && self.uses(Technique::NullMove);
        if depth < 3 || estimate < beta || !may_pass {
            return Ok(None);
        }
        let reduced = depth - 4 - depth / 4 - ((estimate - beta) / 200).min(2);
        let passed = self.enter(position, Move::NULL, ply);
        self.keys.push(key);
        let mut value =
            -self.search(&passed, ply + 1, reduced, window.for_opponent(), !node.expects_cut)?;
        self.keys.pop();
        // Passing proves nothing in zugzwang, so deep results are confirmed with real moves.
        if value >= beta && reduced >= 4 {
            let outer = self.verifying.replace(ply);
            value = self.search(position, ply, reduced, window, false)?;
            self.verifying = outer;
        }
        Ok((value >= beta).then_some(if value >= MATE_BOUND { beta } else { value }))
    }

    /// Near the horizon, quiet moves are hopeless once many have failed or the deficit is large.
    #[inline(always)]
    pub(super) fn quiets_are_futile(&self, node: &Node, candidate: &Candidate, alpha: i32) -> bool {
        let enough = (3 + node.depth * node.depth) >> i32::from(!node.improving);
        let depth = (node.depth - lateness(node.depth, candidate.place) / PLY).max(0);
        let too_far_behind = depth <= 7 && node.evaluation + 110 + 90 * depth <= alpha;
        let has_failed_often = node.depth <= 4 && candidate.history < -4000 * node.depth;
        (candidate.place > enough || too_far_behind || has_failed_often)
            && self.uses(Technique::QuietPruning)
    }

    #[inline(always)]
    pub(super) fn gives_away_too_much(&self, node: &Node, candidate: &Candidate) -> bool {
        let is_quiet = candidate.m.is_quiet();
        let allowance = node.depth * if is_quiet { 45 } else { 95 };
        // A sacrifice with check is how most combinations go, so it is seldom dismissed.
        let deepest = if candidate.gives_check { 3 } else { 8 };
        node.depth <= deepest
            && (is_quiet || candidate.is_losing)
            && self.uses(Technique::ExchangePruning)
            && !exchange::gains(node.position, candidate.m, -allowance)
    }

    /// How many plies less a move gets for coming late in the order.
    #[inline(always)]
    pub(super) fn reduction(&self, node: &Node, candidate: &Candidate, is_open: bool) -> i32 {
        let is_quiet = candidate.m.is_quiet();
        if node.depth < 3
            || candidate.place <= i32::from(is_open)
            || !self.uses(Technique::Reductions)
        {
            return 0;
        }
        let plies = i32::from(node.expects_cut)
            - i32::from(node.is_principal)
            - i32::from(candidate.gives_check)
            - i32::from(!is_quiet && !candidate.is_losing);
        let halves = i32::from(!node.improving)
            + i32::from(is_quiet && !self.first_move(node).is_quiet())
            - i32::from(!is_quiet);
        let reduction = lateness(node.depth, candidate.place) + PLY * plies + PLY / 2 * halves
            - candidate.history / 36;
        (reduction / PLY).clamp(0, node.depth - 2)
    }
}

/// The usual reduction, which grows with the logarithms of the depth and of a move's place.
#[inline(always)]
fn lateness(depth: i32, place: i32) -> i32 {
    200 + log2(depth) * log2(place + 1) / 5
}

/// Whether the mover has more than king and pawns.
#[inline(always)]
pub(super) fn has_pieces(position: &Position) -> bool {
    (position.by_color(position.turn()) & !position.by_role(Role::Pawn)).has_several()
}

/// Sixteen times the binary logarithm, straight between powers of two.
#[inline(always)]
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
