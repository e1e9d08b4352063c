//! `cube apply` and `cube convert`.

use super::io::{Failure, Outcome, Output};

#[derive(clap::Args)]
pub struct ApplyArgs {}

#[derive(clap::Args)]
pub struct ConvertArgs {}

pub fn apply(_args: ApplyArgs, _output: &Output) -> Outcome {
    Err(Failure::Usage("not available yet".into()))
}

pub fn convert(_args: ConvertArgs, _output: &Output) -> Outcome {
    Err(Failure::Usage("not available yet".into()))
}
