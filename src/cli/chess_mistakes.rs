//! `chess mistakes`.

use std::ops::ControlFlow;

use serde::Serialize;

use super::chess_replay::{no_game, report_fault};
use super::io::{Input, Outcome, Output};
use crate::chess::Color;
use crate::chess::engine::Engine;
use crate::chess::explain::reason::{Point, Reason};
use crate::chess::explorer::Player;
use crate::chess::game::{Game, Limit};
use crate::chess::notation::{self, San};
use crate::chess::training::review::{Finding, Reviewer, TABLE_MEBIBYTES, Verdict};
use crate::chess::training::{read_line, write_line};
use crate::text::counted;

#[derive(clap::Args)]
pub struct Args {
    /// List only the mistakes of this player, given by one or more words of the name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// List every marked move, and not only those that make fair exercises
    #[arg(long)]
    all: bool,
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
    mark: Verdict,
    exercise: bool,
    motifs: Vec<&'static str>,
    reason: Option<String>,
    missed: bool,
    line: Option<String>,
    claim: Option<Claim>,
}

/// What a reason promises the side that profits, in a form that another engine can check.
#[derive(Serialize)]
#[serde(untagged)]
enum Claim {
    Mate { mate: Option<usize> },
    Material { pawns: i32, from: usize },
}

impl Claim {
    fn of(reason: &Reason) -> Option<Self> {
        match reason.point {
            Point::Mate(mate) => Some(Self::Mate { mate }),
            Point::BackRankMate(moves) => Some(Self::Mate { mate: Some(moves) }),
            _ => reason.gain.map(|gain| Self::Material { pawns: gain.claimed(), from: gain.from }),
        }
    }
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
            let is_wanted = |it: &Finding| is_player(it.mover) && (args.all || it.is_exercise);
            for finding in findings(&reading.game, &mut engine).into_iter().filter(is_wanted) {
                found += 1;
                print(games, &finding, output)?;
            }
        }
    }
    if games == 0 {
        return Err(no_game());
    } else if reviewed == 0 {
        output.note(format_args!("note: that player is not in the {}", counted(games, "game")));
    } else if found == 0 {
        let wanted = if args.all { "marked move" } else { "exercise" };
        output.note(format_args!("note: no {wanted} was found in {}", counted(reviewed, "game")));
    }
    Ok(())
}

fn findings(game: &Game, engine: &mut Engine) -> Vec<Finding> {
    let mut reviewer = Reviewer::new(game, engine);
    loop {
        if let ControlFlow::Break(review) = reviewer.advance(engine) {
            return review.findings;
        }
    }
}

fn print(game: usize, finding: &Finding, output: &Output) -> Outcome {
    let position = finding.before().expect("the review wrote this position");
    let first_move = |line| San::new(&position, read_line(&position, line)[0]).to_string();
    let reason = finding.reason();
    let reason = reason.as_ref();
    let record = Record {
        game,
        ply: finding.ply,
        fen: &finding.fen,
        played: first_move(&finding.played),
        best: first_move(&finding.best),
        mark: finding.verdict,
        exercise: finding.is_exercise,
        motifs: reason.iter().flat_map(|it| &it.motifs).map(|motif| motif.theme()).collect(),
        reason: reason.map(|it| it.in_english(&position).to_string()),
        missed: reason.is_some_and(|it| it.is_missed),
        line: reason.map(|it| write_line(&position, &it.line)),
        claim: reason.and_then(Claim::of),
    };
    output.result(&record, || {
        let Record { played, best, fen, .. } = &record;
        let number = format!("{}{}", position.fullmoves(), position.turn().fold(".", "..."));
        let mark = match record.mark {
            Verdict::OnlyMove => "the only move",
            Verdict::Inaccuracy => "an inaccuracy",
            Verdict::Mistake => "a mistake",
            Verdict::Blunder => "a blunder",
        };
        let mut text = record.reason.clone().unwrap_or(format!("{played} is {mark}."));
        if record.mark == Verdict::OnlyMove && record.reason.is_some() {
            text += " It is the only move.";
        } else if record.mark != Verdict::OnlyMove && !record.missed {
            text += &format!(" {best} was best.");
        }
        format!("Game {game}: {number} {text}  {fen}")
    })
}
