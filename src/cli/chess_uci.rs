//! `chess uci`.

use super::io::{Failure, Outcome};

pub fn run() -> Outcome {
    Err(Failure::Usage("not available yet".into()))
}
