//! Decides what to search next: a quick look at every position, a closer one on both sides of each
//! move that seems to lose something, and then the alternatives to good moves.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::survey::{Depth, Survey};
use super::{DEEP_NODES, Review, SLICE_NODES, only_move};
use crate::chess::engine::{Engine, Limits, Search};
use crate::chess::game::{Game, Score};
use crate::chess::judgement::score_of;
use crate::chess::openings::{self, Opening};

const QUICK_NODES: u64 = 25_000;
const CLOSER_NODES: u64 = 64_000;
/// Enough to find one good alternative to a move, which most moves have.
const GLANCE_NODES: u64 = 4_000;
/// A very long game gets less for each position, down to a tenth.
const QUICK_NODES_PER_GAME: u64 = 9_000_000;
const CONFIRMING_NODES_PER_GAME: u64 = 16_000_000;
const PRAISING_NODES_PER_GAME: u64 = 1_500_000;

/// How far a review has got.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// In percent of the work, roughly.
    pub done: usize,
    /// White's, by ply from 0. They fill in from the end of the game.
    pub scores: Vec<Option<Score>>,
}

#[derive(Clone, Copy)]
enum Step {
    /// For the best move at a ply.
    Look(usize, Depth),
    /// For the best of the moves that were not played there.
    Alternative(usize, Depth),
}

/// A review under way. It gives the same answer on every machine.
pub struct Reviewer {
    survey: Survey,
    opening: Option<Opening>,
    step: Step,
    search: Search,
    /// Whether the table holds draws by repetition, which do not hold earlier in the game.
    has_repeated: bool,
    /// The nodes that were allowed to the steps of the stage in hand, after the quick look.
    spent: u64,
    only_moves: Vec<usize>,
    done: usize,
    /// Divides every search, for tests.
    haste: u64,
}

impl Reviewer {
    pub fn new(game: &Game, engine: &mut Engine) -> Self {
        Self::in_haste(game, engine, 1)
    }

    pub(super) fn in_haste(game: &Game, engine: &mut Engine, haste: u64) -> Self {
        engine.clear();
        let survey = Survey::new(game);
        let step = Step::Look(survey.last(), Depth::Quick);
        let mut reviewer = Self {
            survey,
            opening: openings::of_game(game),
            step,
            search: Search::new(*game.start(), &[], Limits::default()),
            has_repeated: false,
            spent: 0,
            only_moves: Vec::new(),
            done: 0,
            haste,
        };
        reviewer.begin(step, engine);
        reviewer
    }

    pub fn advance(&mut self, engine: &mut Engine) -> ControlFlow<Review> {
        if engine.advance(&mut self.search, SLICE_NODES).is_continue() {
            return ControlFlow::Continue(());
        }
        match self.conclude_step() {
            Some(step) => {
                self.begin(step, engine);
                ControlFlow::Continue(())
            }
            None => ControlFlow::Break(self.survey.review(self.opening.take(), &self.only_moves)),
        }
    }

    /// In percent of the work, roughly.
    pub fn done(&self) -> usize {
        self.done
    }

    pub fn progress(&self) -> Progress {
        Progress { done: self.done, scores: self.survey.scores().collect() }
    }

    /// Takes in the search that has ended, and gives the next step.
    fn conclude_step(&mut self) -> Option<Step> {
        let line = self.search.lines().first();
        match self.step {
            Step::Look(ply, depth) => {
                self.survey.record(ply, depth, line);
                // Going backwards, the table already knows how each move turned out.
                if depth == Depth::Quick && ply > 0 {
                    return Some(Step::Look(ply - 1, Depth::Quick));
                }
                self.survey.settle();
                self.next_confirmation().or_else(|| {
                    self.spent = 0;
                    self.next_to_praise(0)
                })
            }
            Step::Alternative(ply, depth) => {
                let score = self.survey.score(ply);
                if line.is_some_and(|line| only_move::stands_alone(score, score_of(line))) {
                    if depth == Depth::Quick {
                        return Some(Step::Alternative(ply, Depth::Closer));
                    }
                    self.only_moves.push(ply);
                }
                self.next_to_praise(ply + 1)
            }
        }
    }

    /// From the end of the game, unless the budget is running out and the worst must come first.
    fn next_confirmation(&self) -> Option<Step> {
        let mut doubts = (0..self.survey.last()).filter_map(|ply| self.survey.doubt(ply));
        let doubt = match self.spent {
            CONFIRMING_NODES_PER_GAME.. => None,
            spent if spent < CONFIRMING_NODES_PER_GAME / 2 => doubts.next_back(),
            _ => doubts.max_by_key(|doubt| doubt.loss),
        };
        doubt.map(|doubt| Step::Look(doubt.ply, doubt.depth))
    }

    fn next_to_praise(&self, from: usize) -> Option<Step> {
        // One combination gets one word of praise.
        let goes_on =
            |ply: usize| self.only_moves.iter().any(|&it| [it + 2, it + 4].contains(&ply));
        let ply = (from..self.survey.last())
            .find(|&ply| !goes_on(ply) && self.survey.may_be_only_move(ply))?;
        (self.spent < PRAISING_NODES_PER_GAME).then_some(Step::Alternative(ply, Depth::Quick))
    }

    fn begin(&mut self, step: Step, engine: &mut Engine) {
        let (Step::Look(ply, _) | Step::Alternative(ply, _)) = step;
        let (position, earlier) = self.survey.position_with_history(ply);
        let has_repeated = self.survey.has_repeated(ply);
        if self.has_repeated && !has_repeated {
            engine.clear();
        }
        self.has_repeated = has_repeated;

        let plies = self.survey.last() + 1;
        let nodes = match step {
            Step::Look(_, Depth::Quick) => {
                (QUICK_NODES_PER_GAME / plies as u64).clamp(QUICK_NODES / 10, QUICK_NODES)
            }
            Step::Alternative(_, Depth::Quick) => GLANCE_NODES,
            Step::Look(_, Depth::Closer) | Step::Alternative(..) => CLOSER_NODES,
            // The table still holds the work of the closer look.
            Step::Look(_, Depth::Deep) if self.survey.has_looked_closer(ply) => {
                DEEP_NODES - CLOSER_NODES
            }
            Step::Look(_, Depth::Deep) => DEEP_NODES,
        };
        let mut limits = Limits::nodes(nodes / self.haste);
        let done = match step {
            Step::Look(_, Depth::Quick) => 35 * (plies - ply) / plies,
            Step::Look(..) => {
                self.spent += nodes;
                35 + 60 * (plies - ply) / plies
            }
            Step::Alternative(..) => {
                self.spent += nodes;
                limits.moves = self.survey.alternatives(ply);
                95 + 5 * ply / plies
            }
        };
        self.done = self.done.max(done);
        self.search = Search::new(position, earlier, limits);
        self.step = step;
    }
}
