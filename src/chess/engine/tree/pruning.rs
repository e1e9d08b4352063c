//! Which positions and moves get less attention, or none.

use super::{Interrupted, Node, Tree, WON, Window};
use crate::chess::engine::history::Record;
use crate::chess::engine::margins::{Margins, PLY};
use crate::chess::engine::tuning::Technique;
use crate::chess::engine::{INFINITY, MATE_BOUND, exchange};
use crate::chess::{Move, Position, Role};

/// A move about to be tried.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub m: Move,
    /// How many moves came before it.
    pub place: i32,
    /// Where its history is kept, if it is quiet.
    pub record: Option<Record>,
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

    /// By how much the last move raised its side's evaluation, unless there was a check.
    pub(super) fn last_gain(&self, ply: usize) -> Option<i32> {
        let before = self.frames[ply.checked_sub(1)?].evaluation;
        let after = self.frames[ply].evaluation;
        (before.min(after) > -INFINITY).then_some(-after - before)
    }

    /// Whether the last move was much reduced, and yet has raised its side's evaluation.
    pub(super) fn was_underrated(&self, ply: usize) -> bool {
        self.frames[ply].reduction >= self.engine.margins.underrated_plies
            && self.last_gain(ply).is_some_and(|gain| gain > 0)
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
        let margins = &self.engine.margins;
        let estimate = node.known.map_or(evaluation, |entry| entry.refine(evaluation));
        let margin =
            (margins.lead_per_ply * (depth - i32::from(improving))).max(margins.least_lead);
        if depth <= margins.lead_depth
            && estimate - margin >= beta
            && self.uses(Technique::ReverseFutility)
        {
            return Ok(Some((estimate + beta) / 2));
        }
        let may_pass = !fears_zugzwang(position)
            && !self.frames[ply].arrived_by.is_null()
            && self.verifying != Some(ply)
            && self.uses(Technique::NullMove);
        if depth < margins.pass_depth || estimate < beta || !may_pass {
            return Ok(None);
        }
        let for_lead = ((estimate - beta) / margins.pass_lead_per_ply).min(margins.pass_lead_plies);
        let reduced =
            depth - margins.pass_reduction - depth / margins.pass_depth_per_ply - for_lead;
        let passed = self.enter(position, Move::NULL, ply);
        self.keys.push(key);
        let mut value =
            -self.search(&passed, ply + 1, reduced, window.for_opponent(), !node.expects_cut)?;
        self.keys.pop();
        // Passing proves nothing in zugzwang, so deep results are confirmed with real moves.
        if value >= beta && reduced >= self.engine.margins.pass_confirmation_depth {
            let outer = self.verifying.replace(ply);
            value = self.search(position, ply, reduced, window, false)?;
            self.verifying = outer;
        }
        Ok((value >= beta).then_some(if value >= MATE_BOUND { beta } else { value }))
    }

    /// Near the horizon, quiet moves are hopeless once many have failed or the deficit is large.
    pub(super) fn quiets_are_futile(&self, node: &Node, candidate: &Candidate, alpha: i32) -> bool {
        let margins = &self.engine.margins;
        let enough = (margins.quiet_count
            + node.depth * node.depth * margins.quiet_count_growth / 4)
            >> i32::from(!node.improving);
        let depth = (node.depth - lateness(margins, node.depth, candidate.place) / PLY).max(0);
        let gain = margins.quiet_gain + margins.quiet_gain_per_ply * depth;
        let too_far_behind = depth <= margins.futility_depth && node.evaluation + gain <= alpha;
        let has_failed_often = node.depth <= margins.failure_depth
            && candidate.history < -margins.failure_per_ply * node.depth;
        (candidate.place > enough || too_far_behind || has_failed_often)
            && self.uses(Technique::QuietPruning)
    }

    pub(super) fn gives_away_too_much(&self, node: &Node, candidate: &Candidate) -> bool {
        let (margins, is_quiet) = (&self.engine.margins, candidate.m.is_quiet());
        let allowance = node.depth
            * if is_quiet { margins.quiet_loss_per_ply } else { margins.capture_loss_per_ply };
        let deepest =
            if candidate.gives_check { margins.check_loss_depth } else { margins.loss_depth };
        node.depth <= deepest
            && (is_quiet || candidate.is_losing)
            && self.uses(Technique::ExchangePruning)
            && !exchange::gains(node.position, candidate.m, -allowance)
    }

    /// How many plies less a move gets for coming late in the order.
    pub(super) fn reduction(&self, node: &Node, candidate: &Candidate, is_open: bool) -> i32 {
        let (margins, is_quiet) = (&self.engine.margins, candidate.m.is_quiet());
        if node.depth < margins.reduction_depth
            || candidate.place <= i32::from(is_open)
            || !self.uses(Technique::Reductions)
        {
            return 0;
        }
        let reduction = lateness(margins, node.depth, candidate.place)
            + margins.reduction_at_cut * i32::from(node.expects_cut)
            + margins.reduction_if_worse * i32::from(!node.improving)
            + margins.reduction_after_capture
                * i32::from(is_quiet && !self.first_move(node).is_quiet())
            - margins.relief_if_principal * i32::from(node.is_principal)
            - margins.relief_at_root * i32::from(node.ply == 0 && self.flaws.are_none())
            - margins.relief_for_check * i32::from(candidate.gives_check)
            - margins.relief_for_capture * i32::from(!is_quiet && !candidate.is_losing)
            - margins.relief_for_history * candidate.history / 16_384;
        (reduction / PLY).min(node.depth - 1 - margins.least_reduced_depth).max(0)
    }
}

/// The usual reduction, which grows with the logarithms of the depth and of a move's place.
fn lateness(margins: &Margins, depth: i32, place: i32) -> i32 {
    margins.reduction + log2(depth) * log2(place + 1) * margins.reduction_growth / 100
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
