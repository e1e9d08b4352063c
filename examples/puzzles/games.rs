//! Finds candidates for puzzles in the engine's games. It counts nodes and never time, so a seed
//! gives the same ones on every machine.

use cubemate::chess::engine::{Engine, Level, Limits, Line, Search};
use cubemate::chess::mining::{after, estimate};
use cubemate::chess::{Move, Position};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Generator;

use crate::aim::Aim;
use crate::approach::{Approach, plausible_moves};
use crate::row::Row;
use crate::solution::{Solution, best_lines};

/// The players look one ply ahead, so they go wrong as people do, and often.
const LEVEL: u8 = 3;
const MOST_PLIES: usize = 130;
/// Earlier positions have few tactics.
const FIRST_PLY: usize = 16;
/// So that the puzzles are not much alike.
const PLIES_BETWEEN_PUZZLES: usize = 8;
const GLANCE_NODES: u64 = 150;
/// A move that gives the other side this lead, in centipawns, is taken back for the best one.
const MOST_LEAD: i32 = 150;
/// A game with such a lead all the same has no more to give, nor has one that drifts for so long.
const HOPELESS: i32 = 500;
const MOST_IDLE_PLIES: u32 = 20;
/// A solver who leads by more before the mistake has other good moves after it.
const MOST_SOLVER_LEAD: i32 = 120;
/// How many promising mistakes in a position are shown to the engine.
const MISTAKES_SEARCHED: usize = 3;
/// In centipawns, by how much a tactic may fall short of an only win and still be worked on.
const NEAR_MISS: i32 = 250;
/// Such a tactic gets so many changes to the moves before it, of which so many are searched.
const CHANGES: usize = 400;
const CHANGES_SEARCHED: usize = 40;
/// A margin that the deeper searches will seldom take away.
const CLEAR: i32 = 25;
const FIRST_NODES: u64 = 1200;
const SECOND_NODES: u64 = 6000;

pub struct Games {
    engine: Engine,
    random: Generator,
    /// Rating clears an engine, so it has its own.
    rater: Engine,
    aim: Aim,
}

impl Games {
    pub fn new(seed: u64, aim: Aim) -> Self {
        Self {
            engine: Engine::new(1),
            random: Generator::seed_from_u64(seed),
            rater: Engine::new(1),
            aim,
        }
    }

    /// A losing move is taken back, so the game stays worth playing.
    pub fn play(&mut self, found: &mut Vec<Row>) -> Option<()> {
        let (mut game, mut position) = (Vec::new(), Position::start());
        let (mut best, mut next_puzzle) = (self.glance(position)?, FIRST_PLY);
        for ply in 0..MOST_PLIES {
            if ply >= next_puzzle
                && -best.centipawns() < MOST_SOLVER_LEAD
                && let Some(row) = self.candidate(&game, &position)
            {
                found.push(row);
                next_puzzle = ply + PLIES_BETWEEN_PUZZLES;
            }
            let mut played = self.hasty_move(position)?;
            let mut reply = self.glance(after(&position, played))?;
            if reply.centipawns() > MOST_LEAD && played != best.moves()[0] {
                played = best.moves()[0];
                reply = self.glance(after(&position, played))?;
            }
            game.push((position, played));
            position = after(&position, played);
            let is_alive = position.halfmoves() <= MOST_IDLE_PLIES && !self.aim.is_over(&position);
            best = Some(reply).filter(|reply| is_alive && reply.centipawns().abs() < HOPELESS)?;
        }
        None
    }

    fn glance(&mut self, position: Position) -> Option<Line> {
        best_lines(&mut self.engine, position, 1, GLANCE_NODES).pop()
    }

    fn hasty_move(&mut self, position: Position) -> Option<Move> {
        let mut limits = Limits::default();
        limits.depth = Some(1);
        let (level, seed) = (Level::new(LEVEL)?, self.random.next_u64());
        let mut search = Search::new(position, &[], limits).at_level(level, seed);
        self.engine.finish(&mut search);
        search.best_move()
    }

    /// `game` has each position before `before`, with the move that was played there.
    fn candidate(&mut self, game: &[(Position, Move)], before: &Position) -> Option<Row> {
        let aim = self.aim;
        let mut mistakes = plausible_moves(before, 0);
        mistakes.shuffle(&mut self.random);
        let promising = mistakes.into_iter().filter(|&it| aim.is_promising(&after(before, it)));
        let (mistake, near) = promising.take(MISTAKES_SEARCHED).find_map(|mistake| {
            Some((mistake, self.solve(after(before, mistake), FIRST_NODES, -NEAR_MISS)?))
        })?;
        let rating = estimate(before, mistake, &near.line, &mut self.rater);
        aim.ratings().contains(&rating).then_some(())?;
        self.sharpened(Approach::new(game, (*before, mistake)), near)
    }

    fn solve(&mut self, start: Position, nodes: u64, least_margin: i32) -> Option<Solution> {
        Solution::find(&mut self.engine, start, nodes, least_margin)
            .filter(|it| self.aim.fits(&it.line))
    }

    /// A tactic is seldom the only win by chance. Had the last few moves gone a little differently it
    /// might have been, so each change that brings it nearer is kept.
    fn sharpened(&mut self, mut approach: Approach, mut solution: Solution) -> Option<Row> {
        let (mut searches, mut is_confirmed) = (0, false);
        for _ in 0..CHANGES {
            if solution.margin >= CLEAR && !is_confirmed {
                solution = self.solve(approach.end(), SECOND_NODES, -NEAR_MISS)?;
                is_confirmed = true;
            }
            if solution.margin >= CLEAR || searches == CHANGES_SEARCHED {
                break;
            }
            let Some(other) = approach.changed(&mut self.random) else { continue };
            let start = other.end();
            let keeps_line =
                solution.line.iter().try_fold(start, |it, &played| it.play(played)).is_ok();
            if keeps_line && self.aim.is_promising(&start) {
                searches += 1;
                if let Some(nearer) = self.solve(start, FIRST_NODES, solution.margin + 1) {
                    (approach, solution, is_confirmed) = (other, nearer, false);
                }
            }
        }
        if !is_confirmed && solution.margin >= 0 {
            solution = self.solve(approach.end(), SECOND_NODES, 0)?;
        }
        let (before, mistake) = approach.last();
        (solution.margin >= 0).then_some(Row { before, mistake, line: solution.line })
    }
}
