//! `cube solve`.

mod proof;
mod tables;

use std::collections::HashSet;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::cube_method::{Lesson, MethodArgs};
use super::io::{BadInput, Input, Outcome, Output};
use crate::cube::method::MethodError;
use crate::cube::notation::{self, Notation};
use crate::cube::solver::{self, Known, Shortening, SolveError, has_slices};
use crate::cube::{Cube, FaceletError, Move, Size};
use crate::text::counted;
use proof::Prover;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The size of the cube that a scramble is made on
    #[arg(long, value_name = "N", default_value = "3")]
    size: Size,
    /// Look for a shorter solution for this long, for each cube
    #[arg(long, value_name = "S", value_parser = seconds, conflicts_with = "method")]
    seconds: Option<Duration>,
    #[command(flatten)]
    method: MethodArgs,
    #[command(flatten)]
    proof: proof::Args,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("give a number of seconds, such as 8 or 0.5")
}

enum Solution {
    Shortest(Shortest),
    Taught(Lesson),
}

#[derive(Serialize)]
struct Shortest {
    sequence: String,
    moves: usize,
    optimal: bool,
    /// For a 3×3 that is not known to be optimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    none_under: Option<u8>,
    /// Every solution of this length, if that was asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    solutions: Vec<String>,
}

fn written(moves: &[Move]) -> String {
    notation::write(moves, Notation::Standard)
}

impl Shortest {
    fn of(known: &Known, size: Size) -> Self {
        // What is known of face turns says nothing of a solution with slices.
        let is_in_face_turns = !has_slices(&known.best);
        let optimal = known.is_optimal() && is_in_face_turns;
        Self {
            sequence: written(&known.best),
            moves: known.best.len(),
            optimal,
            none_under: (size == Size::THREE && is_in_face_turns && !optimal)
                .then_some(known.least),
            solutions: Vec::new(),
        }
    }

    fn for_people(&self, says_what_is_known: bool) -> String {
        let known = match self.none_under {
            _ if self.moves == 0 => return "// already solved".into(),
            _ if !says_what_is_known => String::new(),
            _ if self.optimal => ", the shortest possible".into(),
            Some(least) => format!("; none under {least}"),
            None => String::new(),
        };
        let line =
            |sequence: &String| format!("{sequence} // {}{known}", counted(self.moves, "move"));
        match &self.solutions[..] {
            [] => line(&self.sequence),
            all => Vec::from_iter(all.iter().map(line)).join("\n"),
        }
    }
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let style = ProgressStyle::with_template("{spinner} {human_pos} done {wide_msg}");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or(ProgressStyle::default_bar()));
    let mut prover = Prover::new(args.proof, &bar, output);
    let says_what_is_known = prover.is_some() || args.seconds.is_some();
    let cubes = args.input.each_line(|text, line| {
        let answer = read(text, args.size).and_then(|given| match args.method.teach(&given.cube) {
            Some(lesson) => lesson.map(Solution::Taught).map_err(|error| match error {
                MethodError::Unsolved(error) => refusal(text, &error),
                MethodError::WrongSize(_) => BadInput::new(error),
            }),
            None => shortest(text, &given, args.seconds, prover.as_mut()).map(Solution::Shortest),
        });
        bar.inc(1);
        bar.set_message("");
        bar.suspend(|| match answer {
            Ok(Solution::Taught(lesson)) => output.result(&lesson, || lesson.for_people()),
            Ok(Solution::Shortest(it)) => output.result(&it, || it.for_people(says_what_is_known)),
            Err(bad) => output.bad_input(&bad.on_line(line)),
        })
    });
    bar.finish_and_clear();
    let advice = "there is no cube to solve: give one facelet string or scramble a line";
    if cubes? == 0 { Err(BadInput::new(advice).into()) } else { Ok(()) }
}

struct Given {
    cube: Cube,
    /// The scramble taken back, if there is one.
    undone: Option<Vec<Move>>,
}

fn read(text: &str, size: Size) -> Result<Given, BadInput> {
    if !is_facelets(text) {
        let unreadable =
            |error: notation::ParseError| BadInput::at(text, error.span().start, error);
        let scramble = notation::parse(text, size).map_err(unreadable)?;
        let cube = Cube::solved(size).after(scramble.moves());
        if scramble.moves().is_empty() {
            return Err(BadInput::new("this line has neither facelets nor moves"));
        }
        return Ok(Given { cube, undone: Some(solver::undone(scramble.moves())) });
    }
    let cube = text.parse().map_err(|error: FaceletError| match error.place() {
        Some(at) => BadInput::at(text, at.start, error),
        None => BadInput::new(error),
    })?;
    Ok(Given { cube, undone: None })
}

/// Nobody sees how a line was read, so letters alone that might be either are taken for facelets.
fn is_facelets(text: &str) -> bool {
    let letters = Vec::from_iter(text.chars().filter(|c| c.is_alphabetic()));
    let has_marks = text.contains(|c: char| c.is_ascii_digit() || "'’′/#([".contains(c));
    let is_one_word = letters.len() > 2 && text.split_whitespace().count() == 1;
    let has_six_colours = letters.len() >= 20 && HashSet::<&char>::from_iter(&letters).len() >= 6;
    solver::is_facelets(text) || !has_marks && (is_one_word || has_six_colours)
}

fn shortest(
    text: &str,
    Given { cube, undone }: &Given,
    patience: Option<Duration>,
    prover: Option<&mut Prover>,
) -> Result<Shortest, BadInput> {
    let mut shortening = solver::begin(cube).map_err(|error| refusal(text, &error))?;
    if let Some(undone) = undone.as_ref().filter(|moves| !has_slices(moves)) {
        shortening.offer(undone);
    }
    if let Some(prover) = prover {
        let (known, all) = prover.prove(cube, shortening, patience)?;
        let solutions = all.iter().map(|moves| written(moves)).collect();
        return Ok(Shortest { solutions, ..Shortest::of(&known, cube.size()) });
    }
    if let Some(patience) = patience {
        shorten(&mut shortening, patience);
    }
    if let Some(undone) = undone {
        shortening.offer(undone);
    }
    Ok(Shortest::of(shortening.known(), cube.size()))
}

/// The time that goes into tables is not counted, so each cube of a batch gets the same.
fn shorten(shortening: &mut Shortening, patience: Duration) {
    let mut spent = Duration::ZERO;
    while spent < patience {
        let (started, counts) = (Instant::now(), !shortening.is_making_tables());
        if shortening.advance().is_break() {
            return;
        }
        if counts {
            spent += started.elapsed();
        }
    }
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
