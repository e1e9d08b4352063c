//! How hard people find a puzzle, on the scale of lichess's ratings: a weighted sum of its traits.
//! `examples/puzzles` fits the weights.

mod step;
mod weights;

use self::step::Step;
use crate::chess::engine::Engine;
use crate::chess::explain::{Motif, tactics};
use crate::chess::{Move, Position, Role};

/// Further moves are not looked at: few puzzles have them, and each costs a search.
const MOST_STEPS: usize = 5;
const RATINGS: (f32, f32) = (400.0, 3000.0);

/// A puzzle as its solver meets it.
struct Study {
    /// Never empty.
    steps: Vec<Step>,
    is_back_rank_mate: bool,
}

type Measure = fn(&Study) -> f32;

const TRAITS: [(&str, Measure); weights::WEIGHTS.len()] = [
    ("any puzzle", |_| 1.0),
    ("moves", |it| it.steps.len() as f32),
    ("pieces on the board", |it| it.steps[0].pieces as f32),
    ("a back-rank mate", |it| it.is_back_rank_mate.into()),
    ("size of the win", |it| it.mean(|step| step.chance)),
    ("what a beginner overlooks", |it| it.most(|step| step.overlooked)),
    ("moves that a short search misses", |it| it.sum(|step| step.is_deep.into())),
    ("share of quiet moves", |it| it.mean(|step| step.is_quiet.into())),
    ("share of retreats", |it| it.mean(|step| step.is_retreat.into())),
    ("share of moves by one piece", |it| it.mean(|step| step.is_same_piece.into())),
    ("sacrifices", |it| it.sum(|step| (step.net < 0).into())),
    ("a pawn's move", |it| it.most(|step| (step.role == Role::Pawn).into())),
    ("what the moves win at once", |it| it.mean(|step| step.net.max(0) as f32)),
    ("targets of the first move", |it| it.steps[0].targets.min(2) as f32),
    ("replies to reckon with", |it| it.sum(|step| few(step.replies))),
    ("other safe checks at first", |it| few(it.steps[0].other_safe_checks)),
    ("other checks", |it| it.mean(|step| few(step.other_checks))),
    ("other safe captures", |it| it.mean(|step| few(step.other_safe_captures))),
    ("other ways to take as much", |it| it.sum(|step| step.has_twin.into())),
    ("material to be declined", |it| it.sum(|step| step.declined as f32)),
];

/// The second of something counts for less than the first.
fn few(count: usize) -> f32 {
    (count as f32).ln_1p()
}

impl Study {
    fn of(before: &Position, mistake: Move, line: &[Move], engine: &mut Engine) -> Option<Self> {
        engine.clear();
        let (mut position, mut steps) = (before.play(mistake).ok()?, Vec::new());
        for (ply, &played) in line.iter().enumerate().take(2 * MOST_STEPS) {
            let Ok(next) = position.play(played) else { break };
            if played.is_null() {
                break;
            }
            if ply % 2 == 0 {
                let previous = ply.checked_sub(2).map(|ply| line[ply]);
                steps.push(Step::of(&position, played, previous, engine));
            }
            position = next;
        }
        let is_back_rank_mate =
            tactics(before, mistake, line).iter().any(|it| it.motif == Motif::BackRankMate);
        (!steps.is_empty()).then_some(Self { steps, is_back_rank_mate })
    }

    fn sum(&self, measure: fn(&Step) -> f32) -> f32 {
        self.steps.iter().map(measure).sum()
    }

    fn mean(&self, measure: fn(&Step) -> f32) -> f32 {
        self.sum(measure) / self.steps.len() as f32
    }

    fn most(&self, measure: fn(&Step) -> f32) -> f32 {
        self.steps.iter().map(measure).fold(0.0, f32::max)
    }
}

/// Each trait's name and amount. All amounts are 0 if there is no legal move to find.
pub fn traits(
    before: &Position,
    mistake: Move,
    line: &[Move],
    engine: &mut Engine,
) -> [(&'static str, f32); TRAITS.len()] {
    let study = Study::of(before, mistake, line, engine);
    TRAITS.map(|(name, measure)| (name, study.as_ref().map_or(0.0, measure)))
}

/// The rating of the puzzle in which `line` punishes `mistake`, which was made in `before`. The line
/// is read as far as it is legal. The engine is cleared first, so the answer is repeatable.
pub fn estimate(before: &Position, mistake: Move, line: &[Move], engine: &mut Engine) -> u16 {
    let amounts = traits(before, mistake, line, engine).map(|(_, amount)| amount);
    let sum: f32 = amounts.iter().zip(weights::WEIGHTS).map(|(amount, it)| amount * it).sum();
    sum.clamp(RATINGS.0, RATINGS.1).round() as u16
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::training::read_line;

    fn rating(fen: &str, moves: &str, engine: &mut Engine) -> u16 {
        let before = Position::from_fen(fen).unwrap();
        let moves = read_line(&before, moves);
        estimate(&before, moves[0], &moves[1..], engine)
    }

    const BACK_RANK: (&str, &str) = ("2N2k2/1p3ppp/1p6/3n4/3r4/1P6/5PPP/1R4K1 w", "b1d1 d4d1");
    const FORK: (&str, &str) = ("7b/3kp2p/4ppp1/8/2BB1n2/P2P4/1P3PPP/6K1 w", "g2g3 f4e2 g1f1 e2d4");
    const KING_HUNT: (&str, &str) =
        ("7r/2p3p1/2R4p/3P3n/R2kP2P/4pP2/1q2BP2/4K3 b", "d4e5 c6e6 e5f4 e4e5 b2b4 a4b4 f4f5 e2d3");

    #[test]
    fn a_longer_and_less_obvious_line_is_harder() {
        let mut engine = Engine::new(1);
        let [mate, fork, hunt] =
            [BACK_RANK, FORK, KING_HUNT].map(|it| rating(it.0, it.1, &mut engine));
        assert!(mate < 900 && mate < fork && fork + 300 < hunt, "{mate} {fork} {hunt}");
    }

    #[test]
    fn what_the_engine_did_before_makes_no_difference() {
        let mut engine = Engine::new(1);
        let first = rating(FORK.0, FORK.1, &mut engine);
        rating(BACK_RANK.0, BACK_RANK.1, &mut engine);
        assert_eq!(rating(FORK.0, FORK.1, &mut engine), first);
    }

    #[test]
    fn a_line_without_a_move_has_the_least_rating() {
        assert_eq!(rating(FORK.0, "g2g3", &mut Engine::new(1)), 400);
    }
}
