//! The few moves that decided a game.

use super::{Finding, Review, Verdict};
use crate::chess::Color;
use crate::chess::judgement::{MISTAKE, seen_by, winning_chance};

const FEWEST: usize = 3;
const MOST: usize = 5;
/// An only move ranks below every mistake, and above most inaccuracies.
const ONLY_MOVE_WEIGHT: i32 = MISTAKE - 10;

impl Review {
    /// The five weightiest mistakes of one side or both, in the order of the game. If there are
    /// fewer than three, only moves and inaccuracies make up the number as far as they can.
    pub fn key_moments(&self, side: Option<Color>) -> Vec<&Finding> {
        let own = self.findings.iter().filter(|it| side.is_none_or(|side| side == it.mover));
        let mut weighed: Vec<(i32, &Finding)> = own.map(|it| (self.weight(it), it)).collect();
        let weighty = weighed.iter().filter(|(weight, _)| *weight >= MISTAKE).count();
        while weighed.len() > weighty.clamp(FEWEST, MOST) {
            let lightest = (0..weighed.len()).rev().min_by_key(|&index| weighed[index].0);
            weighed.remove(lightest.unwrap_or_default());
        }
        weighed.into_iter().map(|(_, finding)| finding).collect()
    }

    fn weight(&self, finding: &Finding) -> i32 {
        let loss = finding.loss().unwrap_or(MISTAKE);
        match finding.verdict {
            Verdict::OnlyMove => ONLY_MOVE_WEIGHT,
            Verdict::Inaccuracy => loss,
            _ if self.is_for_good(finding, loss) => 2 * loss.max(MISTAKE),
            _ => loss.max(MISTAKE),
        }
    }

    /// Whether the mover never got back even half of what the move lost.
    fn is_for_good(&self, finding: &Finding, loss: i32) -> bool {
        let chance = |&score| winning_chance(seen_by(finding.mover, score));
        let halfway = finding.chance.saturating_sub(loss / 2);
        self.scores.iter().skip(finding.ply).all(|score| chance(score) < halfway)
    }
}
