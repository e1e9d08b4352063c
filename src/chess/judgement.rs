//! What a score means for the result, and what a move costs. Both are in thousandths of the point.

use super::engine::Line;
use super::game::Score;

/// The least that a move of each kind loses.
pub const INACCURACY: i32 = 50;
pub const MISTAKE: i32 = 100;
pub const BLUNDER: i32 = 150;

/// A lead beyond ten pawns is no more winning than ten.
const DECIDED: i32 = 1000;
/// The lead that makes the odds e to 1 between people, who convert less surely than an engine.
const CENTIPAWNS_PER_LOGIT: f32 = 270.0;
/// The loss that cuts a move's accuracy to 1/e.
const LOSS_SCALE: f32 = 220.0;
/// Keeps one disaster from taking the harmonic mean to nothing.
const LEAST_MOVE_ACCURACY: f32 = 10.0;

/// The expected share of the point, for the side whose score it is.
pub fn winning_chance(score: Score) -> i32 {
    let centipawns = match score {
        Score::Mate(moves) => return if moves > 0 { 1000 } else { 0 },
        Score::Centipawns(centipawns) => centipawns.clamp(-DECIDED, DECIDED),
    };
    (1000.0 / (1.0 + (-centipawns as f32 / CENTIPAWNS_PER_LOGIT).exp()) + 0.5) as i32
}

/// The same for the side that plays the line's first move.
pub fn chance_of(line: &Line) -> i32 {
    winning_chance(line.mate().map_or(Score::Centipawns(line.centipawns()), Score::Mate))
}

/// A side's accuracy in percent, from what each of its moves lost. It is halfway between the plain
/// mean of the moves' accuracies, which forgives a blunder in a long game too easily, and their
/// harmonic mean, which hardly forgives it at all.
pub fn accuracy(losses: &[i32]) -> Option<u32> {
    let (moves, mut sum, mut reciprocals) = (losses.len() as f32, 0.0, 0.0);
    for &loss in losses {
        let accuracy = 100.0 * (-loss.max(0) as f32 / LOSS_SCALE).exp();
        sum += accuracy;
        reciprocals += 1.0 / accuracy.max(LEAST_MOVE_ACCURACY);
    }
    (moves > 0.0).then(|| ((sum / moves + moves / reciprocals) / 2.0 + 0.5) as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_are_symmetric_and_a_mate_beats_any_lead() {
        let chance = |centipawns| winning_chance(Score::Centipawns(centipawns));
        assert_eq!([chance(0), chance(150) + chance(-150)], [500, 1000]);
        assert!(winning_chance(Score::Mate(-9)) < chance(i32::MIN));
        assert!(winning_chance(Score::Mate(9)) > chance(i32::MAX));
    }
}
