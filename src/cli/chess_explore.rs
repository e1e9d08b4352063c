//! `chess explore`.

use std::cmp::Reverse;

use serde::Serialize;

use super::chess_replay::{no_game, report_fault};
use super::io::{Failure, Input, Outcome, Output};
use crate::chess::explorer::{self, Player, Tally};
use crate::chess::game::{Game, Limit};
use crate::chess::notation::{self, San};
use crate::chess::{Color, Move, Position};
use crate::text::{counted, grouped};

#[derive(clap::Args)]
pub struct Args {
    /// The position to look at, if not the usual start
    #[arg(long)]
    fen: Option<String>,
    /// Count only the games of this player, given by one or more words of the name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Count only the games in which the player had this colour
    #[arg(long, alias = "color", requires = "player")]
    colour: Option<Side>,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

#[derive(Serialize)]
struct Record {
    #[serde(rename = "move")]
    san: String,
    #[serde(flatten)]
    tally: Tally,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let position = args.fen.as_deref().map_or(Ok(Position::start()), Position::from_fen);
    let position = position.map_err(|error| Failure::Usage(format!("--fen: {error}")))?;
    let player = Player::new(&args.player.unwrap_or_default());
    let colors: &[Color] = match args.colour {
        None => &Color::ALL,
        Some(Side::White) => &[Color::White],
        Some(Side::Black) => &[Color::Black],
    };
    let text = args.input.read(Limit::FileBytes.maximum() as u64 / 1_000_000)?;

    let (mut games, mut counted_games, mut tallies) = (0, 0, Vec::new());
    for reading in notation::read_games(&text) {
        games += 1;
        if let Some(error) = reading.error {
            report_fault(error, output)?;
        }
        let game = reading.game;
        if colors.iter().any(|color| player.is(game.tag(color.name()).unwrap_or_default())) {
            counted_games += 1;
            count(&game, &position, &mut tallies);
        }
    }
    if games == 0 {
        return Err(no_game());
    } else if counted_games == 0 {
        output.note(format_args!("note: that player is not in the {}", counted(games, "game")));
    } else if tallies.is_empty() {
        output.note("note: no game goes on from this position");
    }

    let record = |(played, tally)| Record { san: San::new(&position, played).to_string(), tally };
    let mut records: Vec<Record> = tallies.into_iter().map(record).collect();
    records.sort_by_key(|record| (Reverse(record.tally.games), record.san.clone()));
    records.iter().try_for_each(|record| output.result(record, || row(record, colors[0])))
}

fn count(game: &Game, position: &Position, tallies: &mut Vec<(Move, Tally)>) {
    let (key, mut tried) = (position.key(), Vec::new());
    for (_, played) in explorer::main_line(game).filter(|(reached, _)| reached.key() == key) {
        let Some(played) = played.filter(|played| !tried.contains(played)) else { continue };
        tried.push(played);
        let place = tallies.iter().position(|row| row.0 == played).unwrap_or_else(|| {
            tallies.push((played, Tally::default()));
            tallies.len() - 1
        });
        tallies[place].1.add(game.outcome());
    }
}

/// The wins, losses and score are those of `side`.
fn row(Record { san, tally }: &Record, side: Color) -> String {
    let [wins, draws, losses] =
        [tally.wins(side), tally.draws, tally.wins(!side)].map(|n| grouped(n.into()));
    let score = tally.score(side).map(|score| format!(", {} scores {score}%", side.name()));
    let games = counted(tally.games as usize, "game");
    format!("{san:<7} {games:>13}  +{wins} ={draws} -{losses}{}", score.unwrap_or_default())
}
