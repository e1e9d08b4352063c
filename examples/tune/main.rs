//! Fits the engine's evaluation to its own games, and measures changes by self-play.
//! `docs/chess-engine.md` has the recipe.

mod fit;
mod play;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use cubemate::chess::engine::Level;
use cubemate::chess::engine::tuning::{Technique, Weights};

use play::Player;

const USAGE: &str = "usage: tune COMMAND
  play WEIGHTS GAMES NODES SEED    print the quiet positions of self-play games
  fit FILE...                      print the weights that best predict those games
  duel WEIGHTS WEIGHTS GAMES NODES match two sets of weights
  ablate GAMES NODES [TECHNIQUE]   match the engine against itself without each technique
  ladder GAMES [LEVEL]             match each level against the one below
WEIGHTS is a file, `tuned` or `material`.";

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
        ["play", weights, games, nodes, seed] => {
            let player =
                || Ok::<_, Box<dyn Error>>(Player::new(load(weights)?, None, nodes.parse()?));
            let mut out = io::BufWriter::new(io::stdout().lock());
            play::record([player()?, player()?], games.parse()?, seed.parse()?, &mut out)?;
            out.flush()?;
        }
        ["fit", ref files @ ..] if !files.is_empty() => print!("{}", fit::run(files)?),
        ["duel", first, second, games, nodes] => {
            let (first, second, nodes) = (load(first)?, load(second)?, nodes.parse()?);
            let players = [first, second].map(|weights| Player::new(weights, None, nodes));
            println!("{}", play::duel(players, games.parse()?));
        }
        ["ablate", games, nodes, ref only @ ..] => {
            let nodes = nodes.parse()?;
            for technique in Technique::ALL {
                let name = format!("{technique:?}");
                if only.is_empty() || only.contains(&name.as_str()) {
                    let players = [None, Some(technique)]
                        .map(|without| Player::new(Weights::tuned(), without, nodes));
                    println!("{name}: {}", play::duel(players, games.parse()?));
                }
            }
        }
        ["ladder", games, ref only @ ..] => {
            let levels: Vec<Level> = (1..).map_while(Level::new).collect();
            for pair in levels.windows(2) {
                let number = pair[1].number().to_string();
                if only.is_empty() || only.contains(&number.as_str()) {
                    let players = [pair[1], pair[0]].map(Player::at_level);
                    println!("level {number}: {}", play::duel(players, games.parse()?));
                }
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn load(name: &str) -> Outcome<Weights> {
    Ok(match name {
        "tuned" => Weights::tuned(),
        "material" => Weights::material_only(),
        path => Weights::parse(&read(path)?).ok_or(format!("{path} does not fit the terms"))?,
    })
}

fn read(path: &str) -> Outcome<String> {
    Ok(std::fs::read_to_string(path).map_err(|error| format!("cannot read {path}: {error}"))?)
}
