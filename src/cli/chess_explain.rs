//! `chess explain`.

use serde::{Deserialize, Serialize};

use super::io::{BadInput, Input, Outcome, Output};
use crate::chess::engine::Engine;
use crate::chess::explain::{self, Motif};
use crate::chess::training::difficulty;
use crate::chess::{Move, Position, UciError};

const FORM: &str = r#"give {"fen": "…", "moves": "e2e4 e7e5"} on one line"#;
/// Far more than any puzzle has. The work grows with the square of their number.
const MOST_MOVES: usize = 200;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Deserialize)]
struct Question {
    fen: String,
    moves: Moves,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Moves {
    Text(String),
    List(Vec<String>),
}

#[derive(Serialize)]
struct Explained {
    motifs: Vec<&'static str>,
    /// The motifs, and then whatever else describes the puzzle.
    themes: Vec<&'static str>,
    rating: u16,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let mut engine = Engine::new(1);
    let puzzles = args.input.each_line(|text, line| match explain(text, &mut engine) {
        Ok(explained) => output.result(&explained, || explained.for_people()),
        Err(bad) => output.bad_input(&bad.on_line(line)),
    });
    match puzzles? {
        0 => Err(BadInput::new(format_args!("there is no puzzle to explain: {FORM}")).into()),
        _ => Ok(()),
    }
}

fn explain(text: &str, engine: &mut Engine) -> Result<Explained, BadInput> {
    let Question { fen, moves } = serde_json::from_str(text).map_err(|error| BadInput {
        column: Some(error.column().max(1)),
        cause: Some("malformed-json"),
        ..BadInput::new(format_args!("this is not a puzzle: {FORM}"))
    })?;
    let before = Position::from_fen(&fen)
        .map_err(|error| BadInput { cause: Some(error.cause()), ..BadInput::new(error) })?;
    let moves = moves.played_from(before)?;
    let Some((&mistake, line @ [_, ..])) = moves.split_first() else {
        let bad = BadInput::new("give the mistake, and then at least one move that punishes it");
        return Err(BadInput { cause: Some("too-few-moves"), ..bad });
    };
    if moves.len() > MOST_MOVES {
        let bad = BadInput::new(format_args!("this is over the limit of {MOST_MOVES} moves"));
        return Err(BadInput { cause: Some("too-many-moves"), ..bad });
    }
    let themes = explain::themes(&before, mistake, line);
    let motifs = themes.iter().copied().filter(|it| Motif::from_theme(it).is_some()).collect();
    Ok(Explained { motifs, themes, rating: difficulty::estimate(&before, mistake, line, engine) })
}

impl Moves {
    fn played_from(self, mut position: Position) -> Result<Vec<Move>, BadInput> {
        let text = match self {
            Self::Text(text) => text,
            Self::List(words) => words.join(" "),
        };
        let play = |(word, number): (&str, usize)| {
            let played = match position.parse_uci(word) {
                Ok(played) if played.is_null() => Err(UciError::Illegal),
                parsed => parsed,
            };
            let played = played.map_err(|error| BadInput {
                cause: Some(match error {
                    UciError::Malformed => "unreadable-move",
                    UciError::Illegal => "illegal-move",
                }),
                ..BadInput::new(format_args!("move {number}, “{word:.12}”: {error}"))
            })?;
            position = position.after(played);
            Ok(played)
        };
        text.split_whitespace().zip(1..).map(play).collect()
    }
}

impl Explained {
    fn for_people(&self) -> String {
        let motifs = match self.motifs[..] {
            [] => "no motif".into(),
            _ => self.motifs.join(", "),
        };
        format!("{motifs}; rated about {}", self.rating)
    }
}
