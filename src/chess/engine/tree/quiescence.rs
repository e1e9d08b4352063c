//! Plays out captures, promotions and answers to check, so that no position is judged in the
//! middle of an exchange.

use super::{Interrupted, Tree, Window, adjusted};
use crate::chess::engine::ordering::Picker;
use crate::chess::engine::table::{Bound, Entry};
use crate::chess::engine::threats::Threats;
use crate::chess::engine::{MATE, MATE_BOUND, MAX_PLY, exchange};
use crate::chess::{Move, Position};

impl Tree<'_> {
    pub(super) fn quiesce(
        &mut self,
        position: &Position,
        key: u64,
        ply: usize,
        mut window: Window,
    ) -> Result<i32, Interrupted> {
        self.visit(ply)?;
        let is_bare = !position.by_color(position.turn()).has_several();
        if ply >= MAX_PLY - 1 || is_bare && position.is_stalemate() {
            return Ok(0);
        }
        self.engine.table.touch(key ^ self.flaws.salt);
        let correction = self.engine.correction.get(position);
        let known = self.engine.table.get(key ^ self.flaws.salt, ply);
        if let Some(entry) = known
            && !window.is_open()
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.value);
        }
        let plain_evaluation =
            known.map_or_else(|| self.evaluate(position, key, ply), |entry| entry.evaluation);
        let evaluation = adjusted(position, plain_evaluation, correction);
        let (mut value, mut best) = (ply as i32 - MATE, Move::NULL);
        if !position.is_check() {
            value = known.map_or(evaluation, |entry| entry.refine(evaluation));
        }

        if value < window.beta {
            window.alpha = window.alpha.max(value);
            let context = self.context(ply, Threats::default());
            let mut picker = Picker::new(known.map_or(Move::NULL, |entry| entry.best), Move::NULL);
            loop {
                // In check, any move may be the only escape from mate.
                let is_safe = value > -MATE_BOUND;
                if is_safe {
                    picker.skip_quiets();
                }
                let Some(m) = picker.next(position, self.engine, &context) else { break };
                if is_safe && picker.is_at_losing() {
                    break;
                }
                let after_trade = evaluation + self.engine.margins.trade_gain;
                if let Some(most) = hopeless(position, m, after_trade, window.alpha) {
                    value = value.max(most);
                    continue;
                }
                if self.overlooks(position, m, ply) {
                    continue;
                }
                let next = self.enter(position, m, ply);
                value =
                    value.max(-self.quiesce(&next, next.key(), ply + 1, window.for_opponent())?);
                if value > window.alpha {
                    (best, window.alpha) = (m, value);
                    if value >= window.beta {
                        break;
                    }
                }
            }
        }
        let bound = if value >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        let is_principal = known.is_some_and(|entry| entry.is_principal);
        let entry =
            Entry { best, value, evaluation: plain_evaluation, depth: 0, bound, is_principal };
        self.engine.table.put(key ^ self.flaws.salt, ply, entry);
        Ok(value)
    }
}

/// The most that a capture can be worth, if that is not enough.
fn hopeless(position: &Position, m: Move, after_trade: i32, alpha: i32) -> Option<i32> {
    if after_trade > alpha || position.is_check() || m.promotion().is_some() {
        return None;
    }
    let after_gift = after_trade + exchange::worth(position.captured(m)?) * 5 / 4;
    if after_gift <= alpha {
        Some(after_gift)
    } else {
        (!exchange::gains(position, m, 1)).then_some(after_trade)
    }
}
