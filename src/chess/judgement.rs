//! What a score means for the result, and what a move costs. Both are in thousandths of the point.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Color;
use super::engine::Line;
use super::game::Score;

/// The least that a move of each kind loses.
pub const INACCURACY: i32 = 50;
pub const MISTAKE: i32 = 100;
pub const BLUNDER: i32 = 150;

/// A lead beyond ten pawns is no more winning than ten.
const DECIDED: i32 = 1000;
const STORED_MATE: i32 = 10_000;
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

/// What a move gives away, by the mover's scores after the best move and after that one.
pub fn loss(best: Score, played: Score) -> i32 {
    winning_chance(best) - winning_chance(played)
}

/// For the side that plays the line's first move.
pub fn score_of(line: &Line) -> Score {
    let centipawns = line.centipawns().clamp(1 - STORED_MATE, STORED_MATE - 1);
    line.mate().map_or(Score::Centipawns(centipawns), Score::Mate)
}

/// Turns White's score into this side's, and this side's into White's.
pub fn seen_by(color: Color, score: Score) -> Score {
    let sign = color.fold(1, -1);
    match score {
        Score::Centipawns(centipawns) => Score::Centipawns(centipawns.saturating_mul(sign)),
        Score::Mate(moves) => Score::Mate(moves.saturating_mul(sign)),
    }
}

/// Turns the score of the side to move into that of the move which led there. A side that has been
/// mated has `Mate(0)`.
pub fn before_move(score: Score) -> Score {
    match score {
        Score::Centipawns(centipawns) => Score::Centipawns(-centipawns),
        Score::Mate(moves @ 1..) => Score::Mate(-moves),
        Score::Mate(moves) => Score::Mate(1 - moves),
    }
}

/// A score is one number: its centipawns, or for a mate its moves beyond 10,000 either way.
impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_i32(match *self {
            Self::Centipawns(centipawns) => centipawns.clamp(1 - STORED_MATE, STORED_MATE - 1),
            Self::Mate(moves @ 1..) => moves.saturating_add(STORED_MATE),
            Self::Mate(moves) => moves.saturating_sub(STORED_MATE),
        })
    }
}

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = i32::deserialize(deserializer)?.clamp(-2 * STORED_MATE, 2 * STORED_MATE);
        if number.abs() < STORED_MATE {
            return Ok(Self::Centipawns(number));
        }
        Ok(Self::Mate(number - number.signum() * STORED_MATE))
    }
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
