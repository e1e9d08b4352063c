//! Turns recorded games into positions to learn from.

use cubemate::chess::Color;
use cubemate::chess::engine::tuning::{self, Features};

use crate::Outcome;
use crate::record::Record;

/// The lead that gives odds of e to 1. It fixes the unit, at about 100 to a pawn.
pub const CENTIPAWNS_PER_LOGIT: f32 = 190.0;
/// Beyond this a search has found a mate, which is no business of the evaluation.
const LARGEST_VALUE: i32 = 3000;
/// A target blends the search's value with those of later plies, each counting this much less than
/// the one before ("TD(λ)"). That sees further than one search, with less noise than the result.
const FORESIGHT: f32 = 0.8;
/// The share of a target that is the game's result.
const RESULT_SHARE: f32 = 0.1;
/// Whole games are held out, since the positions of one game are much alike.
const GAMES_FOR_EACH_HELD_OUT: usize = 40;

pub struct Sample {
    pub features: Features,
    /// The mover's expected share of the point.
    pub target: f32,
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

pub fn read(files: &[&str]) -> Outcome<Samples> {
    let mut samples = Samples::default();
    for path in files {
        let text = std::fs::read_to_string(path)
            .map_err(|error| format!("cannot read {path}: {error}"))?;
        for (number, line) in (1..).zip(text.lines()) {
            let is_held_out = number % GAMES_FOR_EACH_HELD_OUT == 0;
            let part = if is_held_out { &mut samples.held_out } else { &mut samples.training };
            line.parse()
                .and_then(|record| add_quiet_positions(&record, part))
                .map_err(|error| format!("{path}:{number}: {error}"))?;
        }
    }
    Ok(samples)
}

fn add_quiet_positions(record: &Record, samples: &mut Vec<Sample>) -> Outcome {
    let mut positions = vec![record.start];
    for (index, &(m, _)) in record.moves.iter().enumerate() {
        positions.push(positions[index].play(m)?);
    }
    let mut outlook = record.result;
    for (position, &(m, value)) in positions.iter().zip(&record.moves).rev() {
        outlook = FORESIGHT * outlook + (1.0 - FORESIGHT) * expected_score(value as f32);
        let for_white = RESULT_SHARE * record.result + (1.0 - RESULT_SHARE) * outlook;
        let is_quiet = !position.is_check() && !m.is_capture() && m.promotion().is_none();
        let leader = if value >= 0 { Color::White } else { Color::Black };
        if is_quiet
            && value.abs() <= LARGEST_VALUE
            && let Some(features) = tuning::features(position, leader)
        {
            samples.push(Sample {
                features,
                target: position.turn().fold(for_white, 1.0 - for_white),
            });
        }
    }
    Ok(())
}
