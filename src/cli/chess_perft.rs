//! `chess perft`.

use serde_json::json;

use super::io::{BadInput, Outcome, Output};
use crate::chess::{Position, Variant};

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
        Some(fen) => Position::from_fen_as(fen, variant).map_err(|error| BadInput {
            cause: Some(error.cause()),
            ..BadInput::at(fen, error.offset(), &error)
        })?,
    };
    let nodes = position.perft(args.depth);
    output.result(&json!({ "nodes": nodes }), || nodes.to_string())
}
