//! `cube algs`.

use serde::Serialize;

use super::io::{Outcome, Output};
use crate::cube::algs::Set;

#[derive(clap::Args)]
pub struct Args {
    /// The cases to list
    #[arg(long, ignore_case = true)]
    set: SetName,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SetName {
    Oll,
    Pll,
    F2l,
    TwoLookOll,
    TwoLookPll,
}

#[derive(Serialize)]
struct Row {
    name: &'static str,
    sequence: &'static str,
    group: &'static str,
    nickname: Option<&'static str>,
    alternatives: &'static [&'static str],
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let set = match args.set {
        SetName::Oll => Set::Oll,
        SetName::Pll => Set::Pll,
        SetName::F2l => Set::F2l,
        SetName::TwoLookOll => Set::TwoLookOll,
        SetName::TwoLookPll => Set::TwoLookPll,
    };
    let cases = set.cases();
    let width = cases.iter().map(|case| case.name.len()).max().unwrap_or(0);
    for case in cases {
        let row = Row {
            name: case.name,
            sequence: case.algorithm(),
            group: case.group,
            nickname: Some(case.nickname).filter(|nickname| !nickname.is_empty()),
            alternatives: &case.algorithms[1..],
        };
        output.result(&row, || format!("{:width$}  {}", row.name, row.sequence))?;
    }
    Ok(())
}
