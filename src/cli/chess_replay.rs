//! `chess replay`.

use serde::Serialize;

use super::io::{BadInput, Failure, Input, Outcome, Output};
use crate::chess::game::{Game, Limit, NodeId, Status};
use crate::chess::notation::{self, ReadError, Reading};
use crate::chess::{Color, Position, openings};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// Write each game out in this form, instead of showing how it ends
    #[arg(long, value_name = "FORM")]
    to: Option<Form>,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// The whole game, with its tags, variations and comments
    Pgn,
    /// The main line, as numbered moves
    San,
    /// The main line, as engines take it
    Uci,
    /// The final position
    Fen,
}

#[derive(Serialize)]
struct Record {
    plies: usize,
    nodes: usize,
    fen: String,
    status: &'static str,
    eco: Option<String>,
    opening: Option<String>,
    /// The game in the form that `--to` asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let text = args.input.read(Limit::FileBytes.maximum() as u64 / 1_000_000)?;
    let mut games = 0;
    for Reading { game, error, notes, .. } in notation::read_games(&text) {
        games += 1;
        for note in notes {
            output.note(format_args!("note: game {games}: {note}"));
        }
        match error {
            Some(error) => report_fault(error, output)?,
            None => report(&game, args.to, output)?,
        }
    }
    if games == 0 { Err(no_game()) } else { Ok(()) }
}

pub fn report_fault(error: ReadError, output: &Output) -> Outcome {
    let ReadError { cause, message, line, column, .. } = error;
    output.bad_input(&BadInput {
        cause: Some(cause.name()),
        ..BadInput::placed(line, column, message)
    })
}

pub fn no_game() -> Failure {
    let cause = Some(notation::Cause::UnreadableMove.name());
    BadInput { cause, ..BadInput::new("the input holds no game") }.into()
}

fn report(game: &Game, form: Option<Form>, output: &Output) -> Outcome {
    let end = game.line_end(NodeId::ROOT);
    let (position, status) = (game.position(end), game.status(end));
    let text = form.map(|form| match form {
        Form::Pgn => notation::write_pgn(game),
        Form::San => notation::san_line(game, end),
        Form::Uci => notation::uci_line(game, end),
        Form::Fen => position.portable_fen(),
    });
    let (plies, nodes) = (game.ply(end), game.move_count());
    // A plain conversion does not show the opening, and looking it up would slow it down.
    let opening = (form.is_none() || output.is_json()).then(|| openings::of_game(game)).flatten();
    let (eco, opening) = opening.map(|opening| (opening.eco, opening.name)).unzip();
    let (fen, status_name) = (position.fen(), status.name());
    let record = Record { plies, nodes, fen, status: status_name, eco, opening, text };
    output.result(&record, || match &record.text {
        Some(text) => text.clone(),
        None => summary(game, &position, status, &record),
    })
}

fn summary(game: &Game, position: &Position, status: Status, record: &Record) -> String {
    let mut lines = Vec::new();
    let players = Color::ALL.map(|color| game.tag(color.name()).unwrap_or("?"));
    if players != ["?", "?"] {
        // A file's text must not be able to send commands to the terminal.
        lines.push(players.join(" – ").replace(char::is_control, " "));
    }
    if let (Some(eco), Some(opening)) = (&record.eco, &record.opening) {
        lines.push(format!("{eco} {opening}"));
    }
    lines.push(notation::write_diagram(position, Color::White));
    lines.push(record.fen.clone());
    let mut facts = vec![match record.plies {
        1 => "1 ply".into(),
        plies => format!("{} plies", crate::text::grouped(plies as u64)),
    }];
    if record.nodes > record.plies {
        facts.push(format!("{} in variations", counted(record.nodes - record.plies, "move")));
    }
    facts.extend(game.outcome().map(|outcome| outcome.to_string()));
    let standing = match status {
        Status::Ongoing => format!("{} to move", position.turn().name()),
        _ if status.allows_claim() => format!("{status} may be claimed"),
        _ => status.to_string(),
    };
    lines.push(format!("{}. {standing}.\n", facts.join(", ")));
    lines.join("\n")
}
