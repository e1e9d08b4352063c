//! A puzzle as a row of lichess's CSV.

use std::fmt;

use cubemate::chess::mining::after;
use cubemate::chess::{Move, Position};

use crate::Outcome;

pub struct Row {
    pub before: Position,
    pub mistake: Move,
    /// It starts and ends with the solver's move.
    pub line: Vec<Move>,
}

impl Row {
    pub const HEADER: &str = "FEN,Moves";

    fn parse(fen: &str, moves: &str) -> Outcome<Self> {
        let before = Position::from_fen(fen)?;
        let (mut position, mut line) = (before, Vec::new());
        for text in moves.split_whitespace() {
            let played = position.parse_uci(text)?;
            position = after(&position, played);
            line.push(played);
        }
        match line[..] {
            [mistake, _, ..] => Ok(Self { before, mistake, line: line.split_off(1) }),
            _ => Err(format!("no solution in {fen}").into()),
        }
    }

    /// The rows of a file with a header, each with its rating if it has one.
    pub fn read(path: &str) -> Outcome<Vec<(Self, Option<f64>)>> {
        let mut reader =
            csv::Reader::from_path(path).map_err(|error| format!("{path}: {error}"))?;
        let header = reader.headers()?.clone();
        let column = |name| header.iter().position(|it| it == name);
        let columns = column("FEN").zip(column("Moves"));
        let (fen, moves) = columns.ok_or(format!("{path} has no FEN and Moves"))?;
        let rating = column("Rating");
        let row = |record: csv::Result<csv::StringRecord>| {
            let record = record?;
            let rating = rating.and_then(|column| record[column].parse().ok());
            Ok((Self::parse(&record[fen], &record[moves])?, rating))
        };
        reader.records().map(row).collect()
    }

    pub fn start(&self) -> Position {
        after(&self.before, self.mistake)
    }
}

/// The columns of [`Row::HEADER`].
impl fmt::Display for Row {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let variant = self.before.variant();
        write!(out, "{},{}", self.before.fen(), self.mistake.uci(variant))?;
        self.line.iter().try_for_each(|it| write!(out, " {}", it.uci(variant)))
    }
}
