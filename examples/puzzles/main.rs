//! Makes `static/data/puzzles.csv`, and fits the estimate of difficulty. See `docs/chess-puzzles.md`.

mod aim;
mod approach;
mod fit;
mod games;
mod labelled;
mod row;
mod scout;
mod selection;
mod solution;

use std::error::Error;
use std::process::ExitCode;

use cubemate::chess::engine::Engine;

use aim::Aim;
use games::Games;
use labelled::Labelled;
use row::Row;
use selection::{Pool, Tally};
use solution::{PROOF_NODES, Solution};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: puzzles find COUNT SEED AIM                 print candidates
       puzzles prove COUNT CANDIDATES [PROVED...]   print those that the proved ones are short of
       puzzles choose COUNT PROVED...               print the set to ship
       puzzles fit RATED WEIGHTS.rs                 fit the estimate to the even rows
       puzzles measure RATED                        compare the estimate with the odd rows";

/// Most candidates that the proof would refute fail this, at a tenth of the cost.
const TRIAL_NODES: u64 = 15_000;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let outcome = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: &[&str]) -> Outcome {
    match *arguments {
        ["find", count, seed, aim] => find(count.parse()?, seed.parse()?, aim.parse()?),
        ["prove", count, candidates, ref proved @ ..] => prove(count.parse()?, candidates, proved)?,
        ["choose", count, ref proved @ ..] => choose(count.parse()?, proved)?,
        ["fit", rated, weights] => fit::fit(rated, weights)?,
        ["measure", rated] => fit::measure(rated)?,
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn find(count: usize, seed: u64, aim: Aim) {
    let mut games = Games::new(seed, aim);
    let game = || {
        let mut found = Vec::new();
        games.play(&mut found);
        found
    };
    println!("{}", Row::HEADER);
    std::iter::repeat_with(game).flatten().take(count).for_each(|row| println!("{row}"));
}

/// What is scarcest is proved first, so a run that is cut short has still done the best that it could.
fn prove(count: usize, candidates: &str, proved: &[&str]) -> Outcome {
    let (mut pool, mut tally) = (Pool::default(), Tally::new(count));
    let (mut prover, mut rater) = (Engine::new(4), Engine::new(1));
    pool.read(proved)?;
    pool.drain().for_each(|puzzle| tally.add(puzzle.cell()));
    pool.read(&[candidates])?;
    println!("{}", Row::HEADER);
    while let Some(Labelled { row, .. }) = pool.take_scarcest(&tally, |cell| tally.lacks(cell)) {
        let mut solve = |nodes| Solution::find(&mut prover, row.start(), nodes, 0);
        let solution = solve(TRIAL_NODES).and_then(|_| solve(PROOF_NODES));
        let row = solution.map(|solution| Row { line: solution.line, ..row });
        if let Some(puzzle) = row.and_then(|row| Labelled::of(row, &mut rater)) {
            tally.add(puzzle.cell());
            println!("{}", puzzle.row);
        }
    }
    eprint!("{tally}");
    Ok(())
}

fn choose(count: usize, proved: &[&str]) -> Outcome {
    let (mut pool, mut tally) = (Pool::default(), Tally::new(count));
    pool.read(proved)?;
    println!("PuzzleId,{},Rating,Themes", Row::HEADER);
    for number in 1..=count {
        let Some(puzzle) = pool.take_scarcest(&tally, |_| true) else {
            return Err(format!("{tally}there are only {} puzzles", number - 1).into());
        };
        tally.add(puzzle.cell());
        println!("{number},{},{},{}", puzzle.row, puzzle.rating, puzzle.themes.join(" "));
    }
    eprint!("{tally}");
    Ok(())
}
