//! `chess mistakes`.

use std::ops::ControlFlow;

use serde::Serialize;

use super::chess_replay::{no_game, report_fault};
use super::io::{Input, Outcome, Output};
use crate::chess::engine::Engine;
use crate::chess::explorer::Player;
use crate::chess::game::{Game, Limit};
use crate::chess::notation::{self, San};
use crate::chess::training::punishment::Punishment;
use crate::chess::training::read_line;
use crate::chess::training::review::{Finding, Reviewer, TABLE_MEBIBYTES};
use crate::chess::{Color, Position};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// List only the mistakes of this player, given by one or more words of the name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Record<'a> {
    game: usize,
    ply: usize,
    fen: &'a str,
    played: String,
    best: String,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let player = Player::new(&args.player.unwrap_or_default());
    let text = args.input.read(Limit::FileBytes.maximum() as u64 / 1_000_000)?;
    let (mut engine, mut games, mut reviewed, mut found) = (Engine::new(TABLE_MEBIBYTES), 0, 0, 0);
    for reading in notation::read_games(&text) {
        games += 1;
        if let Some(error) = reading.error {
            report_fault(error, output)?;
        }
        let is_player =
            |color: Color| player.is(reading.game.tag(color.name()).unwrap_or_default());
        if Color::ALL.into_iter().any(is_player) {
            reviewed += 1;
            for exercise in exercises(&reading.game, &mut engine).filter(|it| is_player(it.mover)) {
                found += 1;
                print(games, &exercise, output)?;
            }
        }
    }
    if games == 0 {
        return Err(no_game());
    } else if reviewed == 0 {
        output.note(format_args!("note: that player is not in the {}", counted(games, "game")));
    } else if found == 0 {
        output.note(format_args!("note: no exercise was found in {}", counted(reviewed, "game")));
    }
    Ok(())
}

fn exercises(game: &Game, engine: &mut Engine) -> impl Iterator<Item = Finding> + use<> {
    let mut reviewer = Reviewer::new(game, engine);
    loop {
        if let ControlFlow::Break(review) = reviewer.advance(engine) {
            return review.findings.into_iter().filter(|finding| finding.is_exercise);
        }
    }
}

fn print(game: usize, exercise: &Finding, output: &Output) -> Outcome {
    let Finding { ply, fen, played, best, .. } = exercise;
    let position = Position::from_fen(fen).expect("the review wrote this position");
    let [line, better] = [played, best].map(|line| read_line(&position, line));
    let [played, best] = [&line, &better].map(|line| San::new(&position, line[0]).to_string());
    let record = Record { game, ply: *ply, fen, played, best };
    output.result(&record, || {
        let number = format!("{}{}", position.fullmoves(), position.turn().fold(".", "..."));
        let harm = Punishment::of(&position, &line).harm.map(|harm| harm.to_string());
        let (Record { played, best, .. }, harm) = (&record, harm.unwrap_or("is a mistake".into()));
        format!("Game {game}: {number} {played} {harm}; {best} was best.  {fen}")
    })
}
