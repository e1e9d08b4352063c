//! `cube solve`.

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::cube_method::{Lesson, MethodArgs};
use super::io::{BadInput, Input, Outcome, Output};
use crate::cube::method::MethodError;
use crate::cube::notation::{self, Notation};
use crate::cube::solver::{self, SolveError};
use crate::cube::{Cube, FaceletError};
use crate::text;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    method: MethodArgs,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Solution {
    Shortest { sequence: String, moves: usize },
    Taught(Lesson),
}

impl Solution {
    fn for_people(&self) -> String {
        match self {
            Self::Shortest { moves: 0, .. } => "// already solved".into(),
            Self::Shortest { sequence, moves } => {
                format!("{sequence} // {}", text::counted(*moves, "move"))
            }
            Self::Taught(lesson) => lesson.for_people(),
        }
    }
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let style = ProgressStyle::with_template("{spinner} {human_pos} done");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let cubes = args.input.each_line(|facelets, line| {
        let answer = solve(facelets, &args.method);
        bar.inc(1);
        bar.suspend(|| match answer {
            Ok(solution) => output.result(&solution, || solution.for_people()),
            Err(bad) => output.bad_input(&bad.on_line(line)),
        })
    });
    bar.finish_and_clear();
    match cubes? {
        0 => Err(BadInput::new("there is no cube to solve: give one facelet string a line").into()),
        _ => Ok(()),
    }
}

fn solve(facelets: &str, method: &MethodArgs) -> Result<Solution, BadInput> {
    let unreadable = |error: FaceletError| match error.place() {
        Some(at) => BadInput::at(facelets, at.start, error),
        None => BadInput::new(error),
    };
    let cube: Cube = facelets.parse().map_err(unreadable)?;
    if let Some(lesson) = method.teach(&cube) {
        return lesson.map(Solution::Taught).map_err(|error| match error {
            MethodError::Unsolved(error) => refusal(facelets, &error),
            MethodError::WrongSize(_) => BadInput::new(error),
        });
    }
    let moves = solver::solve(&cube).map_err(|error| refusal(facelets, &error))?;
    Ok(Solution::Shortest {
        sequence: notation::write(&moves, Notation::Standard),
        moves: moves.len(),
    })
}

/// Points at the first sticker at fault, and lists them all.
fn refusal(facelets: &str, error: &SolveError) -> BadInput {
    let SolveError::Impossible(fault) = error else { return BadInput::new(error) };
    let mut letters = facelets.char_indices().filter(|(_, c)| c.is_ascii_alphabetic());
    let first = fault.stickers().first().and_then(|&sticker| letters.nth(sticker));
    let numbers: Vec<String> = fault.stickers().iter().map(|s| (s + 1).to_string()).collect();
    let bad = match first {
        Some((at, _)) => BadInput::at(
            facelets,
            at,
            format_args!("{fault} (see facelets {})", numbers.join(", ")),
        ),
        None => BadInput::new(fault),
    };
    BadInput { cause: Some(fault.reason().code()), ..bad }
}
