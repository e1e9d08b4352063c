//! `cube scramble`.

use rand::Rng;
use serde::Serialize;

use super::io::{BadInput, Outcome, Output};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Size, solver};
use crate::random;

#[derive(clap::Args)]
pub struct Args {
    /// Layers along an edge, 2 to 7
    #[arg(long, default_value = "3")]
    size: Size,
    /// How many scrambles to make
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The same seed gives the same scrambles
    #[arg(long)]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Scramble {
    sequence: String,
    facelets: Cube,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let mut seeds = random::seeded(args.seed.unwrap_or_else(random::fresh_seed));
    for _ in 0..args.count {
        let moves = solver::scramble(args.size, seeds.next_u64()).map_err(BadInput::new)?;
        let scramble = Scramble {
            sequence: notation::write(&moves, Notation::Standard),
            facelets: Cube::solved(args.size).after(&moves),
        };
        output.result(&scramble, || scramble.sequence.clone())?;
    }
    Ok(())
}
