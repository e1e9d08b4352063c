//! `chess perft`.

use serde_json::json;

use super::io::{BadInput, Outcome, Output};
use crate::chess::{FenError, Position, Variant, fen};

#[derive(clap::Args)]
pub struct Args {
    /// How many plies to look ahead
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=20))]
    depth: u32,
    /// The position; without it, the usual start
    #[arg(long)]
    fen: Option<String>,
    /// Read castling rights by the rules of Chess960
    #[arg(long)]
    chess960: bool,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let variant = if args.chess960 { Variant::Chess960 } else { Variant::Standard };
    let position = match &args.fen {
        None => Position::start(),
        Some(fen) => read_position(fen, variant, output)?,
    };
    let nodes = position.perft(args.depth);
    output.result(&json!({ "nodes": nodes }), || nodes.to_string())
}

/// Reads a `--fen` option, and passes on what the reader assumed.
pub fn read_position(text: &str, variant: Variant, output: &Output) -> Result<Position, BadInput> {
    let refusal = |error: FenError| {
        let bad = match error {
            FenError::Impossible(_) => BadInput::new(&error),
            _ => BadInput::at(text, error.offset(), &error),
        };
        BadInput { cause: Some(error.cause()), ..bad }
    };
    let read = fen::read(text, variant).map_err(refusal)?;
    read.notes.iter().for_each(|note| output.note(format_args!("note: {note}")));
    read.setup.validate().map_err(|error| refusal(error.into()))
}
