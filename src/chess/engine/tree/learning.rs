//! What a search learns on the way: which moves to try first, and where the evaluation errs.

use super::{Node, Tree};
use crate::chess::Move;
use crate::chess::engine::history::Context;
use crate::chess::engine::table::Entry;
use crate::chess::engine::tuning::Technique;

impl Tree<'_> {
    fn reward(&self, depth: i32) -> i32 {
        let margins = &self.engine.margins;
        let reward = margins.reward_per_ply * depth - margins.reward_discount;
        reward.min(margins.greatest_reward) * i32::from(self.uses(Technique::History))
    }

    pub(super) fn learn_from_cutoff(
        &mut self,
        node: &Node,
        context: &Context,
        m: Move,
        failed: &[Move],
    ) {
        if m.is_quiet() && self.uses(Technique::History) {
            self.frames[node.ply].killer = m;
        }
        let reward = self.reward(node.depth);
        let penalty = reward * self.engine.margins.penalty / 16;
        self.engine.history.reward(node.position, m, context, reward);
        for &other in failed.iter().filter(|other| m.is_quiet() || !other.is_quiet()) {
            self.engine.history.reward(node.position, other, context, -penalty);
        }
    }

    /// Rewards the last move when nothing has answered it, and the more so if that was unexpected.
    pub(super) fn learn_from_failure(&mut self, node: &Node, value: i32, is_open: bool) {
        let (frame, margins) = (&self.frames[node.ply], &self.engine.margins);
        let Some(record) = frame.record else { return };
        let signs = i32::from(is_open || node.expects_cut)
            + i32::from(value < node.evaluation - margins.unanswered_shortfall)
            + i32::from(frame.place > margins.unanswered_place);
        let reward = self.reward(node.depth) * signs * margins.unanswered_reward / 16;
        self.engine.history.reward_quiet(record, reward);
    }

    /// Rewards the last move by what it did to the evaluation.
    pub(super) fn learn_from_gain(&mut self, ply: usize) {
        if let Some(record) = self.frames[ply].record
            && let Some(gain) = self.last_gain(ply)
            && self.uses(Technique::History)
        {
            let margins = &self.engine.margins;
            let gain = gain.min(margins.greatest_gain).max(-margins.greatest_gain);
            self.engine.history.reward_squares(record, gain * margins.gain_reward);
        }
    }

    /// A capture is no fault of the evaluation, and what a weak level finds is not to be learnt.
    pub(super) fn correct_evaluation(&mut self, node: &Node, found: &Entry) {
        let is_fair = !node.position.is_check() && found.best.is_quiet() && self.flaws.are_none();
        if is_fair && self.uses(Technique::Correction) {
            let error = found.refine(node.evaluation) - node.evaluation;
            if error != 0 {
                let lesson = error * node.depth * self.engine.margins.correction_rate;
                self.engine.correction.learn(node.position, lesson);
            }
        }
    }
}
