//! Mines puzzles from games between the engine's weaker levels, and prints them as lichess's CSV.
//! It counts nodes and never time, so a seed gives the same puzzles on every machine.

mod labels;
mod solution;

use std::collections::HashSet;
use std::process::ExitCode;

use cubemate::chess::engine::{Engine, Level, Limits, Search};
use cubemate::chess::{Move, Position};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Generator;

use solution::{Solution, WINNING, best_lines};

/// They go wrong as people do, and often.
const LEVELS: [u8; 2] = [2, 3];
/// Longer games would give little but endgames.
const MOST_PLIES: usize = 76;
const GLANCE_NODES: u64 = 1200;
/// A move that gives the other side this lead, in centipawns, is taken back for the best one.
const MOST_LEAD: i32 = 150;
/// A game with such a lead all the same has no more to give.
const HOPELESS: i32 = 400;
/// So that the puzzles are not much alike.
const PLIES_BETWEEN_PUZZLES: usize = 12;
/// The most, in percent, that mates in one, in two and in more, and wins of material may make up.
const SHARES: [usize; 4] = [12, 18, 12, 72];

struct Mine {
    engine: Engine,
    random: Generator,
    /// How many more of each [`Solution::kind`] are wanted.
    room: [usize; 4],
    found: HashSet<u64>,
    count: usize,
}

fn main() -> ExitCode {
    let numbers: Result<Vec<usize>, _> = std::env::args().skip(1).map(|it| it.parse()).collect();
    let Ok(&[count, seed]) = numbers.as_deref() else {
        eprintln!("usage: puzzles COUNT SEED");
        return ExitCode::FAILURE;
    };
    let (engine, random) = (Engine::new(4), Generator::seed_from_u64(seed as u64));
    let room = SHARES.map(|share| (count * share).div_ceil(100));
    let mut mine = Mine { engine, random, room, found: HashSet::new(), count };
    println!("PuzzleId,FEN,Moves,Rating,Themes");
    while mine.found.len() < count {
        mine.play_a_game();
    }
    ExitCode::SUCCESS
}

impl Mine {
    /// A losing move is looked at for a puzzle and then taken back, so the game stays worth playing.
    fn play_a_game(&mut self) -> Option<()> {
        let level = Level::new(LEVELS[self.random.next_u32() as usize % LEVELS.len()])?;
        let (mut position, mut keys, mut next_puzzle) = (Position::start(), Vec::new(), 0);
        let mut best = best_lines(&mut self.engine, position, 1, GLANCE_NODES).pop()?;
        for ply in 0..MOST_PLIES {
            let seed = self.random.next_u64();
            let mut search = Search::new(position, &keys, Limits::default()).at_level(level, seed);
            self.engine.finish(&mut search);
            let (before, played) = (position, search.best_move()?);
            keys.push(before.key());
            position = before.play(played).ok()?;

            let mut reply = best_lines(&mut self.engine, position, 1, GLANCE_NODES).pop()?;
            if reply.centipawns() >= WINNING
                && ply >= next_puzzle
                && self.print_puzzle(before, played).is_some()
            {
                next_puzzle = ply + PLIES_BETWEEN_PUZZLES;
            }
            if reply.centipawns() > MOST_LEAD && played != best.moves()[0] {
                position = before.play(best.moves()[0]).ok()?;
                reply = best_lines(&mut self.engine, position, 1, GLANCE_NODES).pop()?;
            }
            best = Some(reply).filter(|reply| reply.centipawns().abs() < HOPELESS)?;
        }
        None
    }

    /// If `lead` lets the other side win in exactly one way, of a kind that there is room for.
    fn print_puzzle(&mut self, before: Position, lead: Move) -> Option<()> {
        let (start, room) = (before.play(lead).ok()?, self.room);
        let solution = Solution::find(&mut self.engine, start, |it| room[it.kind()] > 0)?;
        (self.found.len() < self.count && self.found.insert(start.key())).then_some(())?;
        self.room[solution.kind()] -= 1;
        let uci = |played: &Move| played.uci(before.variant()).to_string();
        let moves: Vec<_> = [lead].iter().chain(&solution.line).map(uci).collect();
        let (rating, themes) =
            (labels::rating(&solution, &mut self.engine), labels::themes(&solution));
        println!("{},{},{},{rating},{themes}", self.found.len(), before.fen(), moves.join(" "));
        Some(())
    }
}
