//! `cube scan`.

use serde::{Deserialize, Serialize};

use super::io::{BadInput, Input, Outcome, Output};
use crate::cube::Cube;
use crate::cube::scan::{self, Rgb, Scan, ScanError};
use crate::cube::solver::check;

const FORM: &str = r#"give {"rgb": [[r, g, b], …]} on one line, with numbers from 0 to 255"#;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Deserialize)]
struct Measured {
    /// A mean of pixels need not be a whole number.
    rgb: Vec<[f32; 3]>,
}

#[derive(Serialize)]
struct Decided {
    facelets: Cube,
    doubtful: Vec<usize>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let cubes = args.input.each_line(|text, line| match decide(text) {
        Ok(decided) => output.result(&decided, || decided.for_people()),
        Err(bad) => output.bad_input(&bad.on_line(line)),
    });
    match cubes? {
        0 => Err(BadInput::new(format_args!("there is no cube to scan: {FORM}")).into()),
        _ => Ok(()),
    }
}

fn decide(text: &str) -> Result<Decided, BadInput> {
    let Scan { cube, doubtful, hues } = scan::decide(&read(text)?).map_err(|error| {
        let cause = matches!(error, ScanError::Repeated(..)).then_some("repeated-face");
        BadInput { cause, ..BadInput::new(error) }
    })?;
    let Err(fault) = check(&cube) else { return Ok(Decided { facelets: cube, doubtful }) };
    let hint = match scan::repairs(&cube, hues).first() {
        Some(repair) => format!("; with a usual slip put right it is {}", repair.cube),
        None => String::new(),
    };
    let bad = BadInput::new(format_args!("the colours read as {cube}, but {fault}{hint}"));
    Err(BadInput { cause: Some(fault.reason().code()), ..bad })
}

fn read(text: &str) -> Result<Vec<Rgb>, BadInput> {
    let Measured { rgb } = serde_json::from_str(text).map_err(|error| BadInput {
        column: Some(error.column().max(1)),
        ..BadInput::new(format_args!("these are not a cube's colours: {FORM}"))
    })?;
    let is_out_of_range = |rgb: &[f32; 3]| rgb.iter().any(|value| !(0.0..=255.0).contains(value));
    match rgb.iter().position(is_out_of_range) {
        Some(sticker) => Err(BadInput::new(format_args!(
            "sticker {sticker}, counting from 0, has a number outside 0 to 255"
        ))),
        None if rgb.iter().flatten().all(|&value| value <= 1.0) && !rgb.is_empty() => {
            Err(BadInput::new("no number is above 1, but the scale is 0 to 255"))
        }
        None => Ok(rgb.iter().map(|rgb| rgb.map(|value| value.round() as u8)).collect()),
    }
}

impl Decided {
    fn for_people(&self) -> String {
        let numbers: Vec<String> = self.doubtful.iter().map(usize::to_string).collect();
        match numbers[..] {
            [] => self.facelets.to_string(),
            _ => format!("{} // doubtful, from 0: {}", self.facelets, numbers.join(", ")),
        }
    }
}
