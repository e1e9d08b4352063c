//! `cube algs`.

use std::path::PathBuf;

use serde::Serialize;

use super::io::{BadInput, Failure, Input, Outcome, Output};
use crate::cube::algs::list::{self, Choices, ListErrorKind};
use crate::cube::algs::{Set, moves_of};
use crate::cube::notation::{self, Notation};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// The cases to list
    #[arg(long, ignore_case = true, required_unless_present = "file", conflicts_with = "own")]
    set: Option<SetName>,
    #[command(flatten)]
    own: OwnList,
}

#[derive(clap::Args)]
#[group(id = "own")]
struct OwnList {
    /// List the cases of your own list of algorithms, spreadsheet or grid
    #[arg(long)]
    file: Option<PathBuf>,
    /// The number of the column with the algorithms
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    column: Option<u8>,
    /// The number of the column with the names
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=100))]
    name_column: Option<u8>,
    /// Whether a line such as `BD: [A, B]` begins with a name, and not with a setup
    #[arg(long, value_name = "BOOL")]
    names: Option<bool>,
    /// Whether a turn of the top leaves a case the same
    #[arg(long, value_name = "BOOL")]
    free_top: Option<bool>,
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

#[derive(Serialize)]
struct OwnRow {
    name: String,
    sequence: String,
    alternatives: Vec<String>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    match args.set {
        Some(name) => list_set(name, output),
        None => list_own(args.own, output),
    }
}

fn list_own(own: OwnList, output: &Output) -> Outcome {
    let text = Input::of_file(own.file).read(1)?;
    let place = |number: Option<u8>| number.map(|number| usize::from(number) - 1);
    let choices = Choices {
        algorithm_column: place(own.column),
        name_column: place(own.name_column),
        has_names: own.names,
        is_top_free: own.free_top,
    };
    let list = list::read(&text, choices);
    let width = list.columns.as_ref().map_or(0, |columns| columns.titles.len());
    if let Some(missing) = own.column.max(own.name_column).filter(|&it| usize::from(it) > width) {
        return Err(Failure::Usage(format!("the file has no column {missing}")));
    }
    let count = list.cases.len();
    let row = |(place, case): (usize, &list::OwnCase)| {
        let plain = |text: &String| notation::write(&moves_of(text), Notation::Standard);
        OwnRow {
            name: case.name(count).map_or_else(|| format!("No. {}", place + 1), String::from),
            sequence: plain(&case.algorithms[0]),
            alternatives: case.algorithms[1..].iter().map(plain).collect(),
        }
    };
    let rows: Vec<OwnRow> = list.cases.iter().enumerate().map(row).collect();
    let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
    for row in &rows {
        let name = row.name.replace(char::is_control, " ");
        output.result(row, || format!("{name:width$}  {}", row.sequence))?;
    }
    if list.rows_without_algorithm > 0 {
        let rows = counted(list.rows_without_algorithm, "row");
        output.note(format_args!("note: the file has {rows} without an algorithm"));
    }
    match list.error {
        Some(error) => {
            let remedy =
                if error.kind == ListErrorKind::WhichColumn { "; give --column" } else { "" };
            Err(BadInput::at(&text, error.at.start, format_args!("{}{remedy}", error.kind)).into())
        }
        None if count == 0 => Err(BadInput::new("the file holds no algorithm").into()),
        None => Ok(()),
    }
}

fn list_set(name: SetName, output: &Output) -> Outcome {
    let set = match name {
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
