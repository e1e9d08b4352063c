//! Turns files of samples into positions to learn from.

use std::collections::HashSet;

use cubemate::chess::Position;
use cubemate::chess::engine::tuning;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::sample::{self, Packed, Sample};
use crate::{Generator, Outcome};

/// The lead that gives odds of e to 1. Errors count for less as a game gets more one-sided.
pub const CENTIPAWNS_PER_LOGIT: f32 = 160.0;
/// Samples are held out from the start of a file, since those of one game are much alike.
const HELD_OUT_OF_EACH_FILE: usize = 200_000;

pub struct Lesson {
    pub position: Position,
    /// What the engine multiplies the network's value by.
    pub scale: f32,
    /// The mover's expected share of the point.
    pub target: f32,
}

/// Those to learn from are in random order.
pub struct Lessons {
    pub training: Vec<Lesson>,
    pub held_out: Vec<Lesson>,
}

pub fn expected_score(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

pub fn read(files: &[&str]) -> Outcome<Lessons> {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for path in files {
        let bytes = std::fs::read(path).map_err(|error| format!("cannot read {path}: {error}"))?;
        // Once the labeller has been asked about a bad move, its table holds that move's value
        // for the position. So only the first label of a position can be trusted.
        let is_new = |sample: &Packed| seen.insert(sample::position_part(sample));
        let samples: Vec<Packed> = bytes.as_chunks().0.iter().copied().filter(is_new).collect();
        let (first, rest) = samples.split_at(HELD_OUT_OF_EACH_FILE.min(samples.len() / 10));
        held_out.extend_from_slice(first);
        training.extend_from_slice(rest);
    }
    training.shuffle(&mut Generator::seed_from_u64(0));
    let lessons = unpack(&training).zip(unpack(&held_out));
    let (training, held_out) = lessons.ok_or("a file holds something other than samples")?;
    Ok(Lessons { training, held_out })
}

fn unpack(samples: &[Packed]) -> Option<Vec<Lesson>> {
    let mut lessons = Vec::with_capacity(samples.len());
    for bytes in samples {
        let Sample { position, value } = Sample::unpack(bytes)?;
        let leader = if value >= 0 { position.turn() } else { !position.turn() };
        // The labeller's table can cut a line short of a capture that its value includes.
        if tuning::is_settled(&position)
            && let Some(scale) = tuning::scale(&position, leader)
        {
            lessons.push(Lesson { position, scale, target: expected_score(value.into()) });
        }
    }
    Some(lessons)
}
