//! Fits the engine's evaluation to labelled positions, and measures changes by self-play.
//! `docs/chess-engine-tuning.md` has the recipe.

mod duel;
mod fit;
mod game;
mod label;
mod lessons;
mod model;
mod openings;
mod rated;
mod sample;
mod sprt;
mod weights;

use std::error::Error;
use std::process::ExitCode;

use cubemate::chess::engine::tuning::{Network, Technique};
use cubemate::chess::engine::{Level, Rating};
use rand_xoshiro::Xoshiro256PlusPlus as Generator;

use game::{Effort, Player};
use weights::Weights;

const USAGE: &str = "usage: tune COMMAND
  label PROGRAM GAMES NODES SEED   print positions of the engine's games, judged by a UCI program
  fit NEW-NETWORK EPOCHS FILE...   write the network that best predicts those judgements
  duel NETWORK NETWORK GAMES NODES match two networks
  ablate GAMES NODES [TECHNIQUE]   match the engine against itself without each technique
  sprt GAMES NODES NAME=VALUE...   test other margins of the search against the present ones
  ladder GAMES [LEVEL]             match each level against the one below
  rated-book                       print the opening book of the rated games on standard input
  rated-fit POSITIONS              print the rated opponent's weights, fitted to those games
  rated-ladder GAMES PLAYER...     match each rating, or level from 1 to 8, against the one before
NETWORK is a file, `tuned` or `material`.";

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match run(&args.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &[&str]) -> Outcome {
    match *args {
        ["label", program, games, nodes, seed] => {
            label::run(program, games.parse()?, nodes.parse()?, seed.parse()?)?;
        }
        ["fit", path, epochs, ref files @ ..] if !files.is_empty() => {
            let model = fit::run(lessons::read(files)?, epochs.parse()?)?;
            std::fs::write(path, model.to_bytes())
                .map_err(|error| format!("cannot write {path}: {error}"))?;
        }
        ["duel", first, second, games, nodes] => {
            let (first, second, effort) =
                (load(first)?, load(second)?, Effort::Nodes(nodes.parse()?));
            let players = [first, second].map(|network| Player::new(network, None, effort));
            println!("{}", duel::run(players, games.parse()?));
        }
        ["ablate", games, nodes, ref only @ ..] => {
            let effort = Effort::Nodes(nodes.parse()?);
            for technique in Technique::ALL {
                let name = format!("{technique:?}");
                if only.is_empty() || only.contains(&name.as_str()) {
                    let players = [None, Some(technique)]
                        .map(|without| Player::new(Network::tuned(), without, effort));
                    println!("{name}: {}", duel::run(players, games.parse()?));
                }
            }
        }
        ["sprt", games, nodes, ref changes @ ..] if !changes.is_empty() => {
            println!("{}", sprt::run(sprt::margins(changes)?, games.parse()?, nodes.parse()?));
        }
        ["ladder", games, ref only @ ..] => {
            let levels: Vec<Level> = (1..).map_while(Level::new).collect();
            for pair in levels.windows(2) {
                let number = pair[1].number().to_string();
                if only.is_empty() || only.contains(&number.as_str()) {
                    let players = [pair[1], pair[0]]
                        .map(|level| Player::new(Network::tuned(), None, Effort::Level(level)));
                    println!("level {number}: {}", duel::run(players, games.parse()?));
                }
            }
        }
        ["rated-book"] => print!("{}", rated::book::write(&rated::games::for_fitting()?)),
        ["rated-fit", positions] => {
            print!("{}", rated::fit::run(&rated::games::for_fitting()?, positions.parse()?)?);
        }
        ["rated-ladder", games, ref rungs @ ..] if rungs.len() > 1 => {
            for pair in rungs.windows(2) {
                let players = [rung(pair[1])?, rung(pair[0])?];
                println!("{} against {}: {}", pair[1], pair[0], duel::run(players, games.parse()?));
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn rung(number: &str) -> Outcome<Player> {
    let level = number.parse().ok().and_then(Level::new).map(Effort::Level);
    let rating = number.parse().ok().and_then(Rating::new).map(Effort::Rating);
    let effort = level.or(rating).ok_or(format!("{number} is neither a level nor a rating"))?;
    Ok(Player::new(Network::tuned(), None, effort))
}

fn load(name: &str) -> Outcome<Network> {
    let bytes = match name {
        "tuned" => return Ok(Network::tuned()),
        "material" => Weights::<i16>::zero().to_bytes(),
        path => std::fs::read(path).map_err(|error| format!("cannot read {path}: {error}"))?,
    };
    Ok(Network::parse(&bytes).ok_or(format!("{name} is not a network for these terms"))?)
}
