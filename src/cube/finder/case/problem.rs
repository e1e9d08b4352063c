//! What to search for, and whether there is anything to find.

use serde::{Deserialize, Serialize};

use super::brackets::Brackets;
use super::commutator::shortest_commutator;
use super::given::Case;
use super::obstacle::{Obstacle, Reach};
use super::pieces::{BLANK, Look, solved_looks};
use super::plan::{Needs, Plan, Resources, TablePlan};
use super::solution::Solution;
use super::turns::{Turn, Turns, is_same_block};
use crate::cube::finder::{FindError, Mask, MoveSet, Query};
use crate::cube::{Face, Move};

#[derive(Clone, Debug)]
pub(crate) struct CaseQuery {
    pub case: Case,
    /// The stickers that count, for the case's size; all of them if `None`.
    pub mask: Option<Mask>,
    pub move_set: MoveSet,
    pub max_moves: u8,
    /// Whether a turn of the top before and after is free.
    pub auf: bool,
    pub max_results: usize,
}

/// Why a case is not searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{}", FindError::Length)]
    Length,
    #[error("{}", FindError::NoMoves)]
    NoMoves,
    #[error("choose at least one sticker that counts")]
    EmptyMask,
    #[error("the case is already solved")]
    Solved,
    #[error("the case needs only a turn of the top")]
    SolvedByAuf,
    #[error("these moves can solve the case only with the cube held another way")]
    OtherHold,
    #[error("these moves cannot solve the case: {0}")]
    Unsolvable(Obstacle),
}

/// The case or the goal, at one turn of the top.
pub(super) struct End {
    pub looks: Vec<Look>,
    /// The free clockwise quarter turns that lead from the case to this, or from this to solved.
    pub quarters: u8,
}

/// A query that has been checked.
pub(crate) struct Problem {
    /// Its stickers' homes are for the way that the solved cube is held.
    pub case: Case,
    /// Whether that differs from the way that was asked for.
    pub changes_hold: bool,
    pub(super) max_moves: u8,
    pub(super) max_results: usize,
    pub(super) turns: Turns,
    /// Whether it is a 3×3 on which every face turns and everything counts.
    pub(super) is_whole_cube: bool,
    pub(super) free_turn: Option<Move>,
    /// Those that differ, the ones with the least turning first.
    pub(super) starts: Vec<End>,
    pub(super) goals: Vec<End>,
}

impl CaseQuery {
    pub fn new(case: Case, move_set: MoveSet, max_moves: u8) -> Self {
        Self { case, mask: None, move_set, max_moves, auf: false, max_results: usize::MAX }
    }

    /// The faults that can be seen at once. [`CaseQuery::problem`] looks for them too.
    pub fn check(&self) -> Result<(), FindError> {
        if !(1..=Query::MOST_MOVES).contains(&self.max_moves) {
            Err(FindError::Length)
        } else if self.move_set.moves(self.case.size()).is_empty() {
            Err(FindError::NoMoves)
        } else {
            Ok(())
        }
    }

    /// About what the search would take, without the work of making it a problem.
    pub fn needs(&self, resources: Resources) -> Needs {
        let turns = Turns::new(&self.move_set.moves(self.case.size()), self.free_turn());
        let (ends, max_moves) =
            (if self.auf { 4 } else { 1 }, self.max_moves.min(Query::MOST_MOVES));
        match TablePlan::new(max_moves, ends * ends, resources) {
            Some(plan) if self.is_whole_cube(&turns) => plan.needs(),
            _ => Plan::new(&turns, max_moves, [ends; 2], resources).needs(),
        }
    }

    fn is_whole_cube(&self, turns: &Turns) -> bool {
        turns.are_all_faces() && self.mask.as_ref().is_none_or(|it| !it.kept().contains(&false))
    }

    /// A three-cycle that was refused for its moves still has a commutator in others.
    pub fn commutator_despite(&self, refusal: Refusal) -> Option<Brackets> {
        let blames_moves = matches!(refusal, Refusal::Unsolvable(_) | Refusal::OtherHold);
        blames_moves.then(|| commutator_in_any_layers(&self.case))?
    }

    fn free_turn(&self) -> Option<Move> {
        self.auf.then(|| Move::face(self.case.size(), Face::U, 1))
    }

    pub fn problem(&self) -> Result<Problem, Refusal> {
        let size = self.case.size();
        let generators = self.move_set.moves(size);
        let solved = solved_looks(&self.mask.clone().unwrap_or_else(|| Mask::new(size, |_| true)));
        self.check().map_err(|fault| match fault {
            FindError::Length => Refusal::Length,
            _ => Refusal::NoMoves,
        })?;
        if solved.iter().all(|&look| look == BLANK) {
            return Err(Refusal::EmptyMask);
        }

        let free_turn = self.free_turn();
        let goals = ends(&solved, free_turn.map(Move::inverse));
        let starts_of = |case: &Case| {
            let looks = Vec::from_iter(case.homes().iter().map(|&home| solved[usize::from(home)]));
            ends(&looks, free_turn)
        };
        let turns = Turns::new(&generators, free_turn);
        // Where the moves can turn the top, its free turns bring nothing new within reach.
        let tried = if free_turn.is_some_and(|turn| turns.moves.contains(&turn)) { 1 } else { 4 };
        let reach = |goal: &End| Reach::new(size, &generators, &goal.looks);
        let reaches: Vec<Reach> = goals.iter().take(tried).map(reach).collect();
        let obstacle = |case: &Case| {
            let starts = starts_of(case);
            let pairs = starts.iter().take(tried).flat_map(|s| reaches.iter().map(move |r| (s, r)));
            let obstacles: Option<Vec<_>> = pairs.map(|(s, r)| r.obstacle(&s.looks)).collect();
            obstacles?.into_iter().max()
        };

        let case = match obstacle(&self.case) {
            None => self.case.clone(),
            Some(own) => {
                match self.case.holds().into_iter().find(|case| obstacle(case).is_none()) {
                    Some(case) if self.case.any_hold => case,
                    Some(_) => return Err(Refusal::OtherHold),
                    None => return Err(Refusal::Unsolvable(own)),
                }
            }
        };
        let starts = starts_of(&case);
        match goals.iter().position(|goal| goal.looks == starts[0].looks) {
            Some(0) => return Err(Refusal::Solved),
            Some(_) => return Err(Refusal::SolvedByAuf),
            None => {}
        }
        let Self { max_moves, max_results, .. } = *self;
        let changes_hold = case != self.case;
        let is_whole_cube = self.is_whole_cube(&turns);
        Ok(Problem {
            case,
            changes_hold,
            is_whole_cube,
            max_moves,
            max_results,
            turns,
            free_turn,
            starts,
            goals,
        })
    }
}

fn commutator_in_any_layers(case: &Case) -> Option<Brackets> {
    shortest_commutator(case.size(), &MoveSet::AllLayers.moves(case.size()), case.three_cycle()?)
}

fn ends(looks: &[Look], free_turn: Option<Move>) -> Vec<End> {
    let mut ends: Vec<End> = Vec::new();
    for quarters in [0, 1, 3, 2] {
        let mut looks = looks.to_vec();
        free_turn.inspect(|turn| turn.times(quarters.into()).permute(&mut looks));
        if ends.iter().all(|end| end.looks != looks) {
            ends.push(End { looks, quarters });
        }
    }
    ends
}

impl Problem {
    /// If the case is a three-cycle: its shortest commutator in the search's moves, or else in
    /// any layers.
    pub fn commutator(&self) -> Option<Brackets> {
        let (size, cycle) = (self.case.size(), self.case.three_cycle()?);
        shortest_commutator(size, &self.turns.moves, cycle)
            .or_else(|| commutator_in_any_layers(&self.case))
    }

    /// Replays a sequence that the filters passed. It is a solution only from the first of the
    /// starts that it solves, so that it is listed once.
    pub(super) fn verify(&self, start: usize, sequence: &[Turn]) -> Option<Solution> {
        let moves = self.turns.spell(sequence);
        let last_run = moves.chunk_by(|a, b| a.axis() == b.axis()).next_back()?;
        if last_run.iter().any(|&turn| self.free_turn.is_some_and(|u| is_same_block(u, turn))) {
            return None;
        }
        let goal = self.goal_first_reached(&self.starts[start], &moves)?;
        let mut earlier = self.starts[..start].iter();
        earlier.all(|other| self.goal_first_reached(other, &moves).is_none()).then(|| Solution {
            before: self.starts[start].quarters,
            moves,
            after: goal.quarters,
        })
    }

    /// The goal that `moves` reach from `start`, unless fewer of them reach one too.
    fn goal_first_reached(&self, start: &End, moves: &[Move]) -> Option<&End> {
        let mut looks = start.looks.clone();
        for (made, turn) in (1..).zip(moves) {
            turn.permute(&mut looks);
            if let Some(goal) = self.goals.iter().find(|goal| goal.looks == looks) {
                return (made == moves.len()).then_some(goal);
            }
        }
        None
    }
}
