//! `cube apply` and `cube convert`.

use serde::Serialize;

use super::io::{BadInput, Failure, Input, Outcome, Output};
use crate::cube::notation::link::{self, Field};
use crate::cube::notation::{self, Lowercase, Notation, ParseError};
use crate::cube::{Cube, Move, Size, invert, simplify};
use crate::text::counted;

#[derive(clap::Args)]
struct SequenceArgs {
    /// Layers along an edge, 2 to 7; a pasted link's size wins [default: 3]
    #[arg(long)]
    size: Option<Size>,
    /// Read r, u, f… on big cubes as one inner layer, not as wide turns
    #[arg(long)]
    lowercase_inner: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(clap::Args)]
pub struct ApplyArgs {
    #[command(flatten)]
    sequence: SequenceArgs,
    /// Start from these facelets instead of a solved cube
    #[arg(long, value_name = "FACELETS")]
    from: Option<String>,
}

#[derive(clap::Args)]
pub struct ConvertArgs {
    #[command(flatten)]
    sequence: SequenceArgs,
    /// The notation to write
    #[arg(long, value_enum, default_value = "standard")]
    to: Target,
    /// Merge and cancel turns of the same layer
    #[arg(long)]
    simplify: bool,
    /// Write the sequence that undoes this one
    #[arg(long)]
    invert: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Standard,
    Grid,
    Codes,
}

#[derive(Serialize)]
struct Applied {
    size: Size,
    facelets: String,
    moves: usize,
    pieces_off: usize,
    solved: bool,
}

pub fn apply(mut args: ApplyArgs, output: &Output) -> Outcome {
    let parse_start = |facelets: String| {
        let parsed = facelets.parse::<Cube>();
        parsed.map_err(|error| match error.place() {
            Some(at) => BadInput::at(&facelets, at.start, format_args!("--from: {error}")),
            None => BadInput::new(format_args!("--from: {error}")),
        })
    };
    let start = args.from.map(parse_start).transpose()?;
    args.sequence.size = args.sequence.size.or(start.as_ref().map(Cube::size));
    let Reading { size, setup, moves } = read(args.sequence, output)?;
    let start = start.unwrap_or_else(|| Cube::solved(size));
    if start.size() != size {
        return Err(BadInput::new(format!(
            "--from is a {} cube, but the moves are for a {size}",
            start.size()
        ))
        .into());
    }
    let cube = start.after(&setup).after(&moves);
    let pieces_off = cube.pieces_off();
    let record = Applied {
        size,
        facelets: cube.to_string(),
        moves: moves.len(),
        pieces_off,
        solved: pieces_off == 0,
    };
    output.result(&record, || {
        let state =
            if record.solved { "solved".into() } else { counted(pieces_off, "piece") + " off" };
        format!("{}\n\n{}, {state}", cube.text_net(), counted(moves.len(), "move"))
    })
}

pub fn convert(args: ConvertArgs, output: &Output) -> Outcome {
    let Reading { setup, mut moves, .. } = read(args.sequence, output)?;
    if !setup.is_empty() {
        output.note("The setup is written before the moves.");
        moves = [setup, moves].concat();
    }
    if args.invert {
        moves = invert(&moves);
    }
    if args.simplify {
        moves = simplify(&moves);
    }
    let sequence = notation::write(&moves, Notation::ALL[args.to as usize]);
    output.result(&serde_json::json!({ "sequence": sequence }), || sequence.clone())
}

struct Reading {
    size: Size,
    /// What leads from a solved cube to where `moves` start.
    setup: Vec<Move>,
    moves: Vec<Move>,
}

fn read(args: SequenceArgs, output: &Output) -> Result<Reading, Failure> {
    let text = args.input.read(1)?;
    let bad = |error: ParseError| BadInput::at(&text, error.span().start, &error);
    let link = link::read(&text).transpose().map_err(bad)?;
    let size = link.as_ref().map(|link| link.size).or(args.size).unwrap_or(Size::THREE);
    let inner = args.lowercase_inner || link.as_ref().is_some_and(|link| link.lowercase_is_inner);
    let parse = |text: &str| {
        let sequence = notation::parse_with(
            text,
            size,
            if inner { Lowercase::InnerLayer } else { Lowercase::Wide },
        )?;
        sequence.notes().iter().for_each(|note| output.note(note));
        Ok(sequence)
    };
    let Some(link) = link else {
        let sequence = parse(&text).map_err(bad)?;
        let scramble = sequence.scramble().filter(|scramble| scramble.is_setup);
        let (setup, moves) = sequence.moves().split_at(scramble.map_or(0, |found| found.moves));
        return Ok(Reading { size, setup: setup.to_vec(), moves: moves.to_vec() });
    };
    let parse_field = |field: Field| {
        let sequence = parse(&field.text).map_err(|error| bad(error.moved_to(field.at)));
        sequence.map(|sequence| sequence.moves().to_vec())
    };
    let (mut setup, moves) = (parse_field(link.setup)?, parse_field(link.moves)?);
    if link.ends_at_setup {
        setup.extend(invert(&moves));
    }
    Ok(Reading { size, setup, moves })
}
