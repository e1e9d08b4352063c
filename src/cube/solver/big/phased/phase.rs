//! A phase: the moves that it may use, what it tracks, and the tables that guide it.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::aspect::Aspect;
use super::filling::Filling;
use super::key::Key;
use super::rules::{self, Rule};
use super::term::{Rating, Table, Term};
use crate::cube::solver::search::MoveSet;
use crate::cube::{Cube, Move, Size};

/// The weight of most tables.
pub const PLAIN: u16 = 2;

pub struct Phase {
    pub size: Size,
    pub turns: MoveSet,
    /// A state is a number for each of these.
    pub aspects: Vec<Aspect>,
    terms: Vec<Term>,
}

impl Phase {
    pub fn rate(&self, state: &[u32]) -> Rating {
        let mut rating = Rating::default();
        for term in &self.terms {
            term.rate(&self.aspects, state, &mut rating);
        }
        rating
    }

    /// Gives `ratings` the rating after each move.
    pub fn rate_successors(&self, state: &[u32], ratings: &mut [Rating]) {
        ratings.fill(Rating::default());
        for term in &self.terms {
            term.rate_successors(&self.aspects, state, ratings);
        }
    }
}

/// A phase whose tables are still to be filled.
pub struct Draft {
    phase: Phase,
    /// For each move, whether it keeps what the phase achieves.
    keeping: Vec<bool>,
    /// Each with its weight.
    waiting: Vec<(Key, u16)>,
    filling: Option<(Filling, u16)>,
}

impl Draft {
    /// A phase that uses the moves of `rule`, and ends where those of `after` would be enough to
    /// solve each table's aspects.
    pub fn new(size: Size, rule: Rule, after: Rule) -> Self {
        let turns = MoveSet::new(rules::moves(size, rule));
        let keeping = turns.moves.iter().map(|&turn| rules::allows(after, turn)).collect();
        let phase = Phase { size, turns, aspects: Vec::new(), terms: Vec::new() };
        Self { phase, keeping, waiting: Vec::new(), filling: None }
    }

    pub fn size(&self) -> Size {
        self.phase.size
    }

    pub fn moves(&self) -> &[Move] {
        &self.phase.turns.moves
    }

    /// Returns the aspect's place in a state. Its first option on a solved cube must be a goal.
    pub fn track(&mut self, aspect: Aspect) -> usize {
        self.phase.aspects.push(aspect);
        self.phase.aspects.len() - 1
    }

    pub fn add_table(&mut self, key: Key, weight: u16) {
        self.waiting.push((key, weight));
    }

    /// Has the phase make these aspects, which are masks, the same.
    pub fn match_up(&mut self, masks: [usize; 3]) {
        self.phase.terms.push(Term::Mismatch(masks));
    }

    /// Does a slice of the filling; false if there was none left.
    fn fill(&mut self) -> bool {
        let Phase { size, aspects, terms, .. } = &mut self.phase;
        if let Some((mut filling, weight)) = self.filling.take() {
            if filling.advance(aspects).is_break() {
                terms.push(Term::Distance(Table::new(filling.key, filling.distances, weight)));
            } else {
                self.filling = Some((filling, weight));
            }
            return true;
        }
        let Some((key, weight)) = self.waiting.pop() else { return false };
        let cube = Cube::solved(*size);
        let first = |aspect: &Aspect| aspect.read(cube.stickers()).map_or(0, |numbers| numbers[0]);
        let solved: Vec<u32> = aspects.iter().map(first).collect();
        self.filling = Some((Filling::new(key, aspects, &solved, &self.keeping), weight));
        true
    }
}

/// A phase that is built when it is first needed, and then serves every cube.
pub struct LazyPhase {
    define: fn() -> Draft,
    draft: Mutex<Option<Draft>>,
    ready: OnceLock<Phase>,
}

impl LazyPhase {
    pub const fn new(define: fn() -> Draft) -> Self {
        Self { define, draft: Mutex::new(None), ready: OnceLock::new() }
    }

    /// The phase if it is built; otherwise one more slice of the building is done.
    pub fn poll(&self) -> Option<&Phase> {
        let mut kept = self.draft.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(phase) = self.ready.get() {
            return Some(phase);
        }
        let Some(mut draft) = kept.take() else {
            *kept = Some((self.define)());
            return None;
        };
        if draft.fill() {
            *kept = Some(draft);
            return None;
        }
        Some(self.ready.get_or_init(|| draft.phase))
    }
}
