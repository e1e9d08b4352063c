//! Finds a game's mistakes: a quick look at every position, then a deep one at each suspect move.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::write_line;
use crate::chess::engine::{Engine, Limits, Line, Search};
use crate::chess::explorer::main_line;
use crate::chess::game::Game;
use crate::chess::judgement::{BLUNDER, MISTAKE, accuracy, chance_of};
use crate::chess::openings::{self, Opening};
use crate::chess::{Color, Move, Position, Role};

pub const TABLE_MEBIBYTES: usize = 16;
/// A few hundredths of a second, after which a worker reads its messages.
pub const SLICE_NODES: u64 = 100_000;
/// For each of the two searches that confirm a mistake, and for judging an answer.
pub const DEEP_NODES: u64 = 270_000;
const QUICK_NODES: u64 = 27_000;
/// A very long game gets less for each position, down to a tenth.
const QUICK_NODES_PER_GAME: u64 = 9_000_000;
const MOST_SUSPECTS: usize = 30;

/// A little over a mistake's least loss, so that a stronger engine seldom disagrees.
const EXERCISE_LOSS: i32 = 120;
/// With the best move below the first, or the mistake above the second, the game was decided.
const LOST: i32 = 250;
pub const WON: i32 = 800;
const LINE_PLIES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middlegame,
    Endgame,
}

impl Phase {
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middlegame, Self::Endgame];

    pub fn of(position: &Position) -> Self {
        let others = position.by_role(Role::Pawn) | position.by_role(Role::King);
        match (position.occupied() ^ others).len() {
            ..=6 => Self::Endgame,
            11.. if position.fullmoves() <= 12 => Self::Opening,
            _ => Self::Middlegame,
        }
    }
}

/// A mistake that makes a fair exercise. Lines are in UCI notation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    /// The mistake's place in the main line, from 1.
    pub ply: usize,
    pub mover: Color,
    /// The position before the mistake.
    pub fen: String,
    /// The mistake and its punishment.
    pub played: String,
    pub best: String,
    /// The mover's share of the point after the best move.
    pub chance: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub accuracy: Option<u32>,
    pub blunders: u32,
    /// Mistakes, blunders among them, in the order of [`Phase::ALL`].
    pub mistakes: [u32; 3],
    /// All moves, in the same order.
    pub moves: [u32; 3],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// White, then Black.
    pub sides: [Side; 2],
    pub opening: Option<Opening>,
    pub exercises: Vec<Exercise>,
}

/// A review under way. It gives the same answer on every machine.
pub struct Reviewer {
    positions: Vec<Position>,
    moves: Vec<Move>,
    /// By ply, the share of the point of the side to move, and its best move.
    quick: Vec<(i32, Option<Move>)>,
    losses: Vec<i32>,
    suspects: Vec<usize>,
    stage: Stage,
    search: Search,
    review: Review,
}

enum Stage {
    Quick(usize),
    Best(usize),
    Played(usize, Line),
}

impl Reviewer {
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        engine.clear();
        let (positions, moves): (Vec<_>, Vec<_>) = main_line(game).unzip();
        let last = positions.len() - 1;
        Self {
            search: quick_search(&positions, last),
            stage: Stage::Quick(last),
            quick: vec![(0, None); positions.len()],
            moves: moves.into_iter().flatten().collect(),
            review: Review { opening: openings::of_game(game), ..Review::default() },
            losses: Vec::new(),
            suspects: Vec::new(),
            positions,
        }
    }

    pub fn advance(&mut self, engine: &mut Engine) -> ControlFlow<Review> {
        if engine.advance(&mut self.search, SLICE_NODES).is_continue() {
            return ControlFlow::Continue(());
        }
        match (&self.stage, self.search.lines().first().cloned()) {
            (&Stage::Quick(ply), line) => {
                let at_end = if self.positions[ply].is_checkmate() { 0 } else { 500 };
                self.quick[ply] =
                    line.map_or((at_end, None), |it| (chance_of(&it), Some(it.moves()[0])));
                // Going backwards, the table already knows how each move turned out.
                if let Some(earlier) = ply.checked_sub(1) {
                    return self
                        .begin(Stage::Quick(earlier), quick_search(&self.positions, earlier));
                }
                self.find_suspects();
            }
            (&Stage::Best(ply), Some(best)) if best.moves()[0] != self.moves[ply] => {
                let search = deep_search(self.positions[ply], Some(self.moves[ply]));
                return self.begin(Stage::Played(ply, best), search);
            }
            (Stage::Played(ply, best), Some(played)) => self.confirm(*ply, &best.clone(), &played),
            (&(Stage::Best(ply) | Stage::Played(ply, _)), _) => self.losses[ply] = 0,
        }
        match self.suspects.pop() {
            Some(ply) => self.begin(Stage::Best(ply), deep_search(self.positions[ply], None)),
            None => ControlFlow::Break(self.finish()),
        }
    }

    fn begin(&mut self, stage: Stage, search: Search) -> ControlFlow<Review> {
        (self.stage, self.search) = (stage, search);
        ControlFlow::Continue(())
    }

    fn find_suspects(&mut self) {
        let loss = |(pair, played): (&[(i32, Option<Move>)], &Move)| {
            let is_blameless = played.is_null() || pair[0].1 == Some(*played);
            if is_blameless { 0 } else { pair[0].0 - (1000 - pair[1].0) }
        };
        self.losses = self.quick.windows(2).zip(&self.moves).map(loss).collect();
        let plies = (0..self.moves.len()).filter(|&ply| self.losses[ply] >= MISTAKE);
        self.suspects = plies.collect();
        self.suspects.sort_by_key(|&ply| Reverse(self.losses[ply]));
        self.suspects.truncate(MOST_SUSPECTS);
        self.suspects.sort_unstable();
    }

    fn confirm(&mut self, ply: usize, best: &Line, played: &Line) {
        let (chance, left) = (chance_of(best), chance_of(played));
        self.losses[ply] = chance - left;
        if chance - left >= EXERCISE_LOSS && chance >= LOST && left <= WON {
            let position = &self.positions[ply];
            let (best, played) = (written(position, best), written(position, played));
            let (mover, fen) = (position.turn(), position.portable_fen());
            self.review.exercises.push(Exercise { ply: ply + 1, mover, fen, played, best, chance });
        }
    }

    fn finish(&mut self) -> Review {
        let mut review = std::mem::take(&mut self.review);
        review.exercises.reverse();
        for (color, side) in Color::ALL.into_iter().zip(&mut review.sides) {
            let own = || self.positions.iter().zip(&self.losses).filter(|it| it.0.turn() == color);
            side.accuracy = accuracy(&own().map(|(_, &loss)| loss).collect::<Vec<_>>());
            for (position, &loss) in own() {
                let phase = Phase::of(position) as usize;
                side.moves[phase] += 1;
                side.mistakes[phase] += u32::from(loss >= MISTAKE);
                side.blunders += u32::from(loss >= BLUNDER);
            }
        }
        review
    }
}

fn quick_search(positions: &[Position], ply: usize) -> Search {
    let share = QUICK_NODES_PER_GAME / positions.len() as u64;
    Search::new(positions[ply], &[], Limits::nodes(share.clamp(QUICK_NODES / 10, QUICK_NODES)))
}

/// Of all moves, or of one. It knows no earlier positions, and neither does the solver.
pub fn deep_search(position: Position, only: Option<Move>) -> Search {
    let limits = Limits { moves: only.into_iter().collect(), ..Limits::nodes(DEEP_NODES) };
    Search::new(position, &[], limits)
}

/// The reliable part of a line.
pub fn written(start: &Position, line: &Line) -> String {
    write_line(start, &line.moves()[..line.moves().len().min(LINE_PLIES)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn review(text: &str) -> Review {
        let mut engine = Engine::new(1);
        let mut reviewer = Reviewer::new(&read_game(text).into_result().unwrap(), &mut engine);
        std::iter::repeat_with(|| reviewer.advance(&mut engine))
            .find_map(ControlFlow::break_value)
            .unwrap()
    }

    #[test]
    fn a_blunder_becomes_an_exercise_with_its_punishment() {
        let Review { sides: [white, black], opening, exercises } =
            review("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#");
        let [exercise] = &exercises[..] else { panic!("{exercises:?}") };
        assert_eq!(
            (exercise.ply, exercise.mover, &*exercise.played),
            (6, Color::Black, "g8f6 h5f7")
        );
        assert_eq!((white.blunders, black.blunders, black.mistakes), (0, 1, [1, 0, 0]));
        assert!(white.accuracy > black.accuracy);
        assert_eq!(opening.unwrap().eco, "C23");
    }

    #[test]
    fn a_game_that_was_decided_anyway_makes_no_exercise() {
        // Each gives up a rook: the first is still a queen ahead, and the second was a rook behind.
        for text in [
            "1k6/1pp5/8/8/8/8/2Q2PPP/R3R1K1 w - - 0 30 Ra8+",
            "1k1r3r/1pp3pp/8/8/8/8/5PPP/R4K2 w - - 0 30 Ra8+",
        ] {
            assert_eq!(review(text).exercises, [], "{text}");
        }
        assert_eq!(review("1k1r4/1pp5/8/8/8/8/5PPP/R4K2 w - - 0 30 Ra8+").exercises.len(), 1);
    }

    #[test]
    fn a_game_without_moves_or_with_a_pass_is_reviewed() {
        assert_eq!(review(""), Review::default());
        assert_eq!(review("1. e4 -- 2. d4").sides[1].accuracy, Some(100));
    }
}
