//! Finds candidates for puzzles in the engine's games. It counts nodes and never time, so a seed
//! gives the same ones on every machine.

use cubemate::chess::engine::{Engine, Level, Limits, Line, Search};
use cubemate::chess::mining::{after, gains};
use cubemate::chess::{Move, Position, Role};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Generator;

use crate::row::Row;
use crate::scout;
use crate::solution::{Bar, Solution, best_lines};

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
const MOST_SOLVER_LEAD: i32 = 60;
/// How many moves of a position are tried as the mistake, and how many of them reach the engine.
const MISTAKES: usize = 12;
const MISTAKES_SEARCHED: usize = 3;
/// How many other last moves of the solver are searched after a near miss.
const VARIATIONS_SEARCHED: usize = 8;
/// Wins in one move are so common that only one position in so many is asked for one.
const ONE_MOVE_RARITY: u32 = 30;
const FIRST_NODES: u64 = 1200;
const SECOND_NODES: u64 = 6000;

pub struct Games {
    engine: Engine,
    random: Generator,
    /// The fewest moves that the solver must need.
    least_moves: usize,
}

impl Games {
    pub fn new(seed: u64, least_moves: usize) -> Self {
        Self { engine: Engine::new(1), random: Generator::seed_from_u64(seed), least_moves }
    }

    /// A losing move is taken back, so the game stays worth playing.
    pub fn play(&mut self, found: &mut Vec<Row>) -> Option<()> {
        let (mut earlier, mut position) = (Position::start(), Position::start());
        let (mut best, mut next_puzzle) = (self.glance(position)?, FIRST_PLY);
        for ply in 0..MOST_PLIES {
            if ply >= next_puzzle
                && -best.centipawns() < MOST_SOLVER_LEAD
                && let Some(row) = self.candidate(&earlier, &position)
            {
                found.push(row);
                next_puzzle = ply + PLIES_BETWEEN_PUZZLES;
            }
            let played = self.hasty_move(position)?;
            (earlier, position) = (position, after(&position, played));
            let mut reply = self.glance(position)?;
            if reply.centipawns() > MOST_LEAD && played != best.moves()[0] {
                position = after(&earlier, best.moves()[0]);
                reply = self.glance(position)?;
            }
            let is_alive = position.halfmoves() <= MOST_IDLE_PLIES;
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

    /// In random order, those that give away no more than so many centipawns on their own square.
    fn plausible_moves(&mut self, position: &Position, most_loss: i32) -> Vec<Move> {
        let is_plausible = |&it: &Move| {
            gains(position, it, -most_loss) && it.promotion().is_none_or(|role| role == Role::Queen)
        };
        let mut moves: Vec<_> = position.legal_moves().into_iter().filter(is_plausible).collect();
        moves.shuffle(&mut self.random);
        moves
    }

    /// `earlier` is the position before the solver's last move, which led to `before`.
    fn candidate(&mut self, earlier: &Position, before: &Position) -> Option<Row> {
        // With few pieces the scout can afford to look further.
        let pieces = (before.occupied() ^ before.by_role(Role::Pawn)).len() - 2;
        let further = usize::from(pieces <= 3);
        let most_moves = self.least_moves.max(2) + further;
        let is_wanted = self.least_moves > 1 || !self.random.random_ratio(1, ONE_MOVE_RARITY);
        let least_moves = if is_wanted { self.least_moves.max(2) } else { 1 };
        let is_promising = |before: &Position, mistake| {
            scout::only_win(&after(before, mistake), most_moves, 1 + further)
                .is_some_and(|moves| moves >= least_moves)
        };
        let is_long_enough = |it: &Solution| it.line.len().div_ceil(2) >= least_moves;

        let mistakes = self.plausible_moves(before, 0).into_iter().take(MISTAKES);
        let mut mistakes = mistakes.filter(|&it| is_promising(before, it)).take(MISTAKES_SEARCHED);
        let (mistake, near) = mistakes.find_map(|mistake| {
            let start = after(before, mistake);
            let near = Solution::find(&mut self.engine, start, FIRST_NODES, Bar::NEAR_MISS);
            Some((mistake, near.filter(is_long_enough)?))
        })?;
        let variations = self.plausible_moves(earlier, 100);
        let mut confirmed = |before: Position, mistake, stages: &[u64]| {
            let start = after(&before, mistake);
            let solution = stages.iter().try_fold(None, |_, &nodes| {
                let solution = Solution::find(&mut self.engine, start, nodes, Bar::PUZZLE);
                solution.filter(is_long_enough).map(Some)
            });
            Some(Row { before, mistake, line: solution??.line })
        };
        if near.is_puzzle
            && let Some(row) = confirmed(*before, mistake, &[SECOND_NODES])
        {
            return Some(row);
        }
        // After another last move the solver may have the same tactic, and nothing else as good.
        let has_same_tactic = |before: &Position| {
            let mut moves = [&mistake].into_iter().chain(&near.line);
            moves.try_fold(*before, |position, &it| position.play(it)).is_ok()
                && is_promising(before, mistake)
        };
        let others = variations.into_iter().map(|it| after(earlier, it)).filter(has_same_tactic);
        others
            .take(VARIATIONS_SEARCHED)
            .find_map(|before| confirmed(before, mistake, &[FIRST_NODES, SECOND_NODES]))
    }
}
