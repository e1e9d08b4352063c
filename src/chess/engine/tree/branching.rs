//! Trying the moves of one position.

use std::ops::{ControlFlow, Neg};

use super::pruning::{Candidate, has_pieces};
use super::resuming::Progress;
use super::{Interrupted, Node, Tree, WON, Window};
use crate::chess::engine::history::{Context, Record};
use crate::chess::engine::ordering::Picker;
use crate::chess::engine::table::Bound;
use crate::chess::engine::threats::Threats;
use crate::chess::engine::tuning::Technique;
use crate::chess::engine::{MATE, MATE_BOUND};
use crate::chess::{Move, Position};

impl Tree<'_> {
    /// The node's value and, unless every move failed low, its best move.
    pub(super) fn try_moves(
        &mut self,
        node: &Node,
        window: Window,
    ) -> Result<(i32, Move), Interrupted> {
        let &Node { position, ply, .. } = node;
        let (first, is_open) = (self.first_move(node), window.is_open());
        let is_resumed = self.has_bookmark(node, window);
        let extension = match is_resumed {
            true => 0,
            false => match self.extension(node, window)? {
                ControlFlow::Continue(plies) => plies,
                ControlFlow::Break(value) => return Ok((value, first)),
            },
        };
        let mut so_far =
            Progress::new(Picker::new(first, self.frames[ply].killer), extension, window);
        let mut unfinished = if is_resumed { self.resume(ply, &mut so_far) } else { None };
        let context = self.context(ply, Threats::of(position));
        while let Some((candidate, next)) = match unfinished.take() {
            Some(candidate) => Some((candidate, self.enter_candidate(node, &candidate))),
            None => self.next_candidate(node, &context, &mut so_far),
        } {
            let m = candidate.m;
            let outcome = if candidate.place == 0 {
                let depth = node.depth - 1 + if m == first { so_far.extension } else { 0 };
                let expects_cut = !is_open && !node.expects_cut;
                self.search(&next, ply + 1, depth, so_far.window.for_opponent(), expects_cut)
                    .map(Neg::neg)
            } else {
                self.frames[ply + 1].reduction = self.reduction(node, &candidate, is_open);
                self.try_later_move(node, &next, so_far.best_value, so_far.window, is_open)
            };
            let Ok(value) = outcome else {
                self.leave_bookmark(node, window, so_far, candidate);
                return Err(Interrupted);
            };
            so_far.best_value = so_far.best_value.max(value);
            if value > so_far.window.alpha {
                (so_far.best, so_far.window.alpha) = (m, value);
                if is_open {
                    self.record_line(ply, m, value);
                }
                if value >= window.beta {
                    self.learn_from_cutoff(node, &context, m, &so_far.failed);
                    break;
                }
            }
            if !so_far.failed.is_full() {
                so_far.failed.push(m);
            }
        }
        let value =
            if so_far.place == 0 { value_without_moves(node, window) } else { so_far.best_value };
        Ok((value, so_far.best))
    }

    /// Enters the next move that is worth trying.
    fn next_candidate(
        &mut self,
        node: &Node,
        context: &Context,
        so_far: &mut Progress,
    ) -> Option<(Candidate, Position)> {
        let (&Node { position, ply, .. }, alpha) = (node, so_far.window.alpha);
        let may_prune = ply > 0
            && !position.is_check()
            && has_pieces(position)
            && so_far.best_value > -MATE_BOUND
            && alpha < WON;
        loop {
            let m = so_far.picker.next(position, self.engine, context)?;
            if m == node.excluded
                || ply == 0 && !self.root_moves.contains(&m)
                || self.overlooks(position, m, ply)
            {
                continue;
            }
            let record = m.is_quiet().then(|| Record::of_quiet(position, m, context));
            let history = match record {
                Some(record) => self.engine.history.quiet(record),
                None => self.engine.history.forcing(position, m),
            };
            let (place, is_losing) = (so_far.place, so_far.picker.is_at_losing());
            so_far.place += 1;
            let mut candidate =
                Candidate { m, place, record, history, gives_check: false, is_losing };
            let next = self.enter_candidate(node, &candidate);
            candidate.gives_check = next.is_check();
            if may_prune
                && m.is_quiet()
                && !next.is_check()
                && self.quiets_are_futile(node, &candidate, alpha)
            {
                so_far.picker.skip_quiets_but_checks(position);
            } else if !(may_prune && self.gives_away_too_much(node, &candidate)) {
                return Some((candidate, next));
            }
        }
    }

    fn enter_candidate(&mut self, node: &Node, candidate: &Candidate) -> Position {
        let next = self.enter(node.position, candidate.m, node.ply);
        let frame = &mut self.frames[node.ply + 1];
        (frame.record, frame.place) = (candidate.record, candidate.place);
        next
    }

    /// Tries to show cheaply that a move is no better than the best so far, and looks harder if not.
    fn try_later_move(
        &mut self,
        node: &Node,
        next: &Position,
        best_value: i32,
        window: Window,
        is_open: bool,
    ) -> Result<i32, Interrupted> {
        let (ply, mut depth) = (node.ply + 1, node.depth - 1);
        let reduction = self.frames[ply].reduction;
        let probe = Window::above(window.alpha).for_opponent();
        let mut value = -self.search(
            next,
            ply,
            depth - reduction,
            probe,
            reduction > 0 || !node.expects_cut,
        )?;
        self.frames[ply].reduction = 0;
        if value > window.alpha && reduction > 0 {
            // A big surprise deserves a ply more, and a slight one a ply less.
            let (reduced, gain) = (depth - reduction, value - best_value);
            if node.ply > 0 {
                let margins = &self.engine.margins;
                depth += i32::from(gain > margins.surprise + margins.surprise_per_ply * depth)
                    - i32::from(gain < margins.slight_surprise + depth);
            }
            if depth > reduced {
                value = -self.search(next, ply, depth, probe, !node.expects_cut)?;
            }
        }
        if value > window.alpha && is_open {
            value = -self.search(next, ply, depth, window.for_opponent(), false)?;
        }
        Ok(value)
    }

    /// The extra plies for the stored move, which it gets if no other comes close ("singular
    /// extension"). If another is good enough to end the search here too, its value.
    fn extension(
        &mut self,
        node: &Node,
        window: Window,
    ) -> Result<ControlFlow<i32, i32>, Interrupted> {
        let margins = &self.engine.margins;
        let is_worth_testing = node.depth >= margins.singular_depth
            && (1..2 * self.root_depth).contains(&node.ply)
            && node.excluded.is_null()
            && self.uses(Technique::SingularExtension);
        let Some(entry) = node.known.filter(|entry| {
            is_worth_testing
                && !entry.best.is_null()
                && entry.bound != Bound::AtMost
                && entry.depth >= node.depth - margins.singular_entry_plies
                && entry.value.abs() < MATE_BOUND
        }) else {
            return Ok(ControlFlow::Continue(0));
        };
        let close = entry.value - node.depth * margins.singular_gap / 16;
        let far = close - margins.double_gap;
        let others = Node { depth: (node.depth - 1) / 2, excluded: entry.best, ..*node };
        let (value, _) = self.try_moves(&others, Window::above(close - 1))?;
        Ok(match value {
            _ if value < far && !window.is_open() => ControlFlow::Continue(2),
            _ if value < close => ControlFlow::Continue(1),
            _ if close >= window.beta => ControlFlow::Break(close),
            _ => ControlFlow::Continue(-i32::from(entry.value >= window.beta || node.expects_cut)),
        })
    }

    fn record_line(&mut self, ply: usize, m: Move, value: i32) {
        let (here, beyond) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].best_line;
        line.clear();
        line.push(m);
        line.extend(beyond[0].best_line.iter().copied());
        if ply == 0 {
            self.root_best = Some((value, line.to_vec()));
        }
    }
}

/// When no move was tried: there is none, or the only ones were left out or overlooked.
fn value_without_moves(node: &Node, window: Window) -> i32 {
    match node.position {
        _ if !node.excluded.is_null() => window.alpha,
        position if position.is_check() => node.ply as i32 - MATE,
        position if position.has_legal_moves() => node.evaluation,
        _ => 0,
    }
}
