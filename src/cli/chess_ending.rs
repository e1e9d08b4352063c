//! `chess ending`.

use serde::Serialize;

use super::chess_perft::read_position;
use super::io::{BadInput, Outcome, Output};
use crate::chess::endings::{self, Tables, Verdict};
use crate::chess::notation::San;
use crate::chess::{Move, Position, Variant};

#[derive(clap::Args)]
pub struct Args {
    /// The position, with at most four pieces counting the kings
    #[arg(long)]
    fen: String,
}

#[derive(Serialize)]
struct Record {
    result: &'static str,
    keeps: Vec<String>,
    best: Option<String>,
    mate: Option<i32>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let position = read_position(&args.fen, Variant::Standard, output)?;
    let refusal = |error| BadInput { cause: Some("not-in-tables"), ..BadInput::new(error) };
    endings::check_covered(&position).map_err(refusal)?;
    let mut tables = Tables::default();
    tables.prepare(&position);
    let (verdict, mut moves) = (tables.verdict(&position).zip(tables.ranked_moves(&position)))
        .expect("the tables have been prepared");
    moves.retain(|(_, it)| it.outcome() == verdict.outcome());
    let keeping: Vec<_> = moves.into_iter().map(|(played, _)| played).collect();

    let mut keeps: Vec<_> =
        keeping.iter().map(|it| it.uci(position.variant()).to_string()).collect();
    let best = keeps.first().cloned();
    keeps.sort();
    let mate = verdict.mate().filter(|_| !verdict.is_hurried);
    let record = Record { result: verdict.outcome().name(), keeps, best, mate };
    output.result(&record, || in_words(&position, verdict, &keeping))
}

fn in_words(position: &Position, verdict: Verdict, keeping: &[Move]) -> String {
    let winner = |moves: i32| if moves > 0 { position.turn() } else { !position.turn() }.name();
    let result = match (verdict.mate(), verdict.is_hurried) {
        (Some(0), _) => return format!("{} has given mate.", winner(0)),
        (None, _) if keeping.is_empty() => return "A draw by stalemate.".into(),
        (None, false) => "A draw.".into(),
        (None, true) => "A draw by the fifty-move rule.".into(),
        (Some(moves), false) => format!("{} mates in {}.", winner(moves), moves.abs()),
        (Some(moves), true) => format!("{} wins.", winner(moves)),
    };
    let moves: Vec<_> = keeping.iter().map(|&it| San::new(position, it).to_string()).collect();
    format!("{result}\nMoves that keep this result, the best first: {}", moves.join(" "))
}
