//! `chess replay`.

use super::io::{Failure, Outcome, Output};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _output: &Output) -> Outcome {
    Err(Failure::Usage("not available yet".into()))
}
