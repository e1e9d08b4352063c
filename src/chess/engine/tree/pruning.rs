//! Which positions and moves get less attention, or none.

use super::{Interrupted, Node, Tree, Window};
use crate::chess::engine::tuning::Technique;
use crate::chess::engine::{INFINITY, MATE_BOUND, exchange};
use crate::chess::{Move, Position, Role};

/// Reductions are reckoned in parts of a ply.
const PLY: i32 = 256;

/// With such a lead all that is left is to find the mate, so no try of the winner is dismissed.
pub(super) const WON: i32 = 1500;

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
    /// Whether the mover stands better than on its last turn, or the one before if that was check.
    pub(super) fn is_improving(&self, ply: usize) -> bool {
        let was_check = ply >= 4 && self.frames[ply - 2].evaluation == -INFINITY;
        let before = ply.checked_sub(if was_check { 4 } else { 2 });
        before.is_some_and(|before| self.frames[ply].evaluation > self.frames[before].evaluation)
    }

    /// Whether the last move was much reduced, and yet has raised its side's evaluation.
    pub(super) fn was_underrated(&self, ply: usize) -> bool {
        self.frames[ply].reduction >= 3 && {
            let (before, after) = (self.frames[ply - 1].evaluation, self.frames[ply].evaluation);
            before.min(after) > -INFINITY && -after > before
        }
    }

    /// A value, if the mover stands so well that its moves need not be tried.
    pub(super) fn cut_early(
        &mut self,
        node: &Node,
        window: Window,
    ) -> Result<Option<i32>, Interrupted> {
        let &Node { position, key, ply, depth, evaluation, improving, .. } = node;
        let beta = window.beta;
        if position.is_check() || !(-WON..MATE_BOUND).contains(&beta) {
            return Ok(None);
        }
        let estimate = node.known.map_or(evaluation, |entry| entry.refine(evaluation));
        let margin = (58 * (depth - i32::from(improving))).max(25);
        if depth <= 8 && estimate - margin >= beta && self.uses(Technique::ReverseFutility) {
            return Ok(Some((estimate + beta) / 2));
        }
        let may_pass = !fears_zugzwang(position)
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
    pub(super) fn quiets_are_futile(&self, node: &Node, candidate: &Candidate, alpha: i32) -> bool {
        let enough = (6 + node.depth * node.depth * 7 / 4) >> i32::from(!node.improving);
        let depth = (node.depth - lateness(node.depth, candidate.place) / PLY).max(0);
        let too_far_behind = depth <= 7 && node.evaluation + 75 + 90 * depth <= alpha;
        let has_failed_often = node.depth <= 4 && candidate.history < -6000 * node.depth;
        (candidate.place > enough || too_far_behind || has_failed_often)
            && self.uses(Technique::QuietPruning)
    }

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
        let halves =
            i32::from(!node.improving) + i32::from(is_quiet && !self.first_move(node).is_quiet());
        let reduction = lateness(node.depth, candidate.place) + PLY * plies + PLY / 2 * halves
            - candidate.history / 56;
        (reduction / PLY).clamp(0, node.depth - 1)
    }
}

/// The usual reduction, which grows with the logarithms of the depth and of a move's place.
fn lateness(depth: i32, place: i32) -> i32 {
    240 + log2(depth) * log2(place + 1) * 21 / 100
}

/// Whether the mover has more than king and pawns.
pub(super) fn has_pieces(position: &Position) -> bool {
    (position.non_pawn_pieces() & position.by_color(position.turn())).any()
}

/// Whether the mover has at most one minor piece to make waiting moves with.
fn fears_zugzwang(position: &Position) -> bool {
    let ours = position.non_pawn_pieces() & position.by_color(position.turn());
    let majors = position.by_role(Role::Rook) | position.by_role(Role::Queen);
    !ours.has_several() && (ours & majors).is_empty()
}

/// Sixteen times the binary logarithm, straight between powers of two.
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
