//! The native command: a thin front to the engines.

mod chess_ending;
mod chess_explain;
mod chess_explore;
mod chess_mistakes;
mod chess_perft;
mod chess_replay;
mod chess_uci;
mod cube_algs;
mod cube_find;
mod cube_method;
mod cube_scan;
mod cube_scramble;
mod cube_sequence;
mod cube_solve;
mod cube_stages;
mod cube_stats;
mod io;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use io::Output;

/// Twisty cubes and chess: replay, solve, search and play.
#[derive(Parser)]
#[command(name = "cubemate", version)]
struct Cli {
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Cubes from 2×2 to 7×7
    #[command(subcommand)]
    Cube(CubeCommand),
    /// Chess and Chess960
    #[command(subcommand)]
    Chess(ChessCommand),
}

#[derive(Subcommand)]
enum CubeCommand {
    /// Apply a sequence and show the cube
    Apply(cube_sequence::ApplyArgs),
    /// Write a sequence in another notation
    Convert(cube_sequence::ConvertArgs),
    /// Make scrambles
    Scramble(cube_scramble::Args),
    /// Decide the colours of cubes, given as one JSON object of measured colours a line
    Scan(cube_scan::Args),
    /// Solve cubes, given as one facelet string or scramble a line
    Solve(cube_solve::Args),
    /// List the sequences that solve a case, or that move only a few pieces
    Find(Box<cube_find::Args>),
    /// List the cases of a set, each with an algorithm
    Algs(cube_algs::Args),
    /// Print the best times and averages in a timer file
    Stats(cube_stats::Args),
}

#[derive(Subcommand)]
enum ChessCommand {
    /// Replay games or positions and show how they end
    Replay(chess_replay::Args),
    /// Count the moves played from a position in a file of games, with their results
    Explore(chess_explore::Args),
    /// List the mistakes in a file of games that make fair exercises
    Mistakes(chess_mistakes::Args),
    /// Name the tactics of puzzles and rate them, given as one JSON object of fen and moves a line
    Explain(chess_explain::Args),
    /// Give the exact result of a position of up to four pieces, and the moves that keep it
    Ending(chess_ending::Args),
    /// Count the positions at a depth
    Perft(chess_perft::Args),
    /// Run the engine for a chess program that speaks UCI
    Uci,
}

/// Runs `chess uci`, whatever the process's arguments.
pub fn run_uci() -> ExitCode {
    Output::new(false).finish(chess_uci::run())
}

/// Runs the command named by the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let output = Output::new(cli.json);
    let outcome = match cli.command {
        Command::Cube(CubeCommand::Apply(args)) => cube_sequence::apply(args, &output),
        Command::Cube(CubeCommand::Convert(args)) => cube_sequence::convert(args, &output),
        Command::Cube(CubeCommand::Scramble(args)) => cube_scramble::run(args, &output),
        Command::Cube(CubeCommand::Scan(args)) => cube_scan::run(args, &output),
        Command::Cube(CubeCommand::Solve(args)) => cube_solve::run(args, &output),
        Command::Cube(CubeCommand::Find(args)) => cube_find::run(&args, &output),
        Command::Cube(CubeCommand::Algs(args)) => cube_algs::run(args, &output),
        Command::Cube(CubeCommand::Stats(args)) => cube_stats::run(args, &output),
        Command::Chess(ChessCommand::Replay(args)) => chess_replay::run(args, &output),
        Command::Chess(ChessCommand::Explore(args)) => chess_explore::run(args, &output),
        Command::Chess(ChessCommand::Mistakes(args)) => chess_mistakes::run(args, &output),
        Command::Chess(ChessCommand::Explain(args)) => chess_explain::run(args, &output),
        Command::Chess(ChessCommand::Ending(args)) => chess_ending::run(args, &output),
        Command::Chess(ChessCommand::Perft(args)) => chess_perft::run(args, &output),
        Command::Chess(ChessCommand::Uci) => chess_uci::run(),
    };
    output.finish(outcome)
}

/// What `--threads` asks for, or else one a core.
fn threads(asked: Option<u16>) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    asked.map_or_else(cores, usize::from)
}
