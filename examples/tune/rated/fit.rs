//! Finds the weights under which people's moves are likeliest, and writes them as
//! `src/chess/engine/rated/weights.rs`.

use std::collections::BTreeSet;

use cubemate::chess::Position;
use cubemate::chess::engine::Engine;
use cubemate::chess::engine::tuning::{self, Cue, Cues, FITTED_RATINGS};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use super::games::RatedGame;
use super::logit::{self, Choice};
use crate::{Generator, Outcome};

/// As many positions are taken from each band, so that the common ratings do not outweigh the rest.
const BAND_STARTS: [u16; 6] = [900, 1100, 1300, 1500, 1700, 1900];
const BAND_WIDTH: u16 = 200;
/// Earlier moves come from the book.
const FIRST_PLY: usize = 6;

const HEADER: &str = "\
//! The weight of each cue at the two fitted ratings. Written by `tune rated-fit`; do not edit.

use super::Cue::{self, *};
use crate::chess::Role::*;

#[allow(clippy::approx_constant)]
pub const WEIGHTS: &[(Cue, [f32; 2])] = &[
";

/// The legal moves of a position, and the one that a person of some rating chose.
struct Turn {
    moves: Vec<Cues>,
    played: usize,
    rating: u16,
}

pub fn run(games: &[RatedGame], positions: usize) -> Outcome<String> {
    let turns = sample(games, positions / BAND_STARTS.len());
    let shown = turns.iter().flat_map(|turn| turn.moves.iter().flatten());
    let cues = Vec::from_iter(BTreeSet::from_iter(shown.map(|&(cue, _)| cue)));
    let choices = Vec::from_iter(turns.into_iter().map(|turn| as_choice(turn, &cues)));
    if choices.is_empty() {
        return Err("there are no positions to fit to".into());
    }
    let mut text = HEADER.to_owned();
    for (cue, [low, high]) in cues.iter().zip(logit::fit(&choices, cues.len())) {
        text += &format!("    ({cue:?}, [{low:.3}, {high:.3}]),\n");
    }
    Ok(text + "];\n")
}

fn sample(games: &[RatedGame], per_band: usize) -> Vec<Turn> {
    let (mut engine, mut random) = (Engine::new(1), Generator::seed_from_u64(0));
    let plies = |game: &RatedGame| FIRST_PLY..game.moves.len();
    let mut turns = Vec::new();
    for start in BAND_STARTS {
        let all = games.iter().flat_map(|game| plies(game).map(move |ply| (game, ply)));
        let band = start..start + BAND_WIDTH;
        let in_band =
            Vec::from_iter(all.filter(|(game, ply)| band.contains(&game.rating_at(*ply))));
        let chosen = in_band.sample(&mut random, per_band);
        turns.extend(chosen.filter_map(|&(game, ply)| appraise(game, ply, &mut engine)));
        eprintln!("{} positions, up to a rating of {}", turns.len(), band.end);
    }
    turns
}

/// `None` if the move was forced.
fn appraise(game: &RatedGame, ply: usize, engine: &mut Engine) -> Option<Turn> {
    let positions = game.positions();
    let earlier = Vec::from_iter(positions[..ply].iter().map(Position::key));
    let appraisal = tuning::appraise(engine, positions[ply], &earlier, &game.moves[..ply]);
    let (legal, moves): (Vec<_>, Vec<_>) = appraisal.cues().unzip();
    let played = legal.iter().position(|&m| m == game.moves[ply])?;
    (moves.len() > 1).then_some(Turn { moves, played, rating: game.rating_at(ply) })
}

/// `cues` is sorted, and has every cue of the turn.
fn as_choice(Turn { moves, played, rating }: Turn, cues: &[Cue]) -> Choice {
    let numbered =
        |(cue, amount): (Cue, f32)| (cues.partition_point(|&it| it < cue), amount.into());
    let [low, high] = FITTED_RATINGS.map(f64::from);
    let along = (f64::from(rating) - low) / (high - low);
    let options = moves.into_iter().map(|cues| cues.into_iter().map(numbered).collect()).collect();
    Choice { options, chosen: played, blend: [1.0 - along, along] }
}
