//! The board's one history: changes to games, to the game on show and to lists, in their order.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::game::Home;
use crate::app::chess::files::collection::Key;
use crate::app::chess::study::Snapshot;
use crate::app::saved::Id;
use crate::app::undo::Direction;

/// The oldest steps are forgotten past any of these limits.
const MOST_STEPS: usize = 1000;
const MOST_MOVES: usize = 1_000_000;
/// Each of these holds on to another game, or to the order of a whole collection.
const MOST_SWITCHES_AND_ORDERS: usize = 200;

/// What Undo or Redo goes back to.
pub struct Step {
    /// The game that was on the board.
    pub game: Id,
    pub earlier: Earlier,
}

pub enum Earlier {
    /// Nothing else was different.
    Board,
    State(Snapshot),
    /// Memory keeps the texts of games that have left a collection, so its order is enough.
    Order {
        collection: u32,
        order: Rc<Vec<Key>>,
        /// That of the game on the board, which may have been added.
        home: Home,
    },
}

#[derive(Default)]
pub struct History {
    past: Vec<Step>,
    future: Vec<Step>,
}

impl History {
    pub fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    pub fn record(&mut self, step: Step) {
        if let (Some(last), true) = (self.past.last(), self.future.is_empty())
            && let (Earlier::State(first), Earlier::State(next)) = (&last.earlier, &step.earlier)
            && last.game == step.game
            && first.is_same_typing(next)
        {
            return;
        }
        self.future.clear();
        self.past.push(step);
        self.forget_oldest();
    }

    /// A change to a game that is off the board counts as made just before the game left it, so
    /// that Undo first shows it and only then takes it back.
    pub fn record_off_board(&mut self, step: Step) {
        let is_outdated =
            |it: &Step| it.game == step.game && matches!(it.earlier, Earlier::State(_));
        self.future.retain(|it| !is_outdated(it));
        if let Some(leaving) = self.past.iter().rposition(|it| it.game == step.game) {
            self.past.insert(leaving, step);
        }
    }

    pub fn take(&mut self, direction: Direction) -> Option<Step> {
        match direction {
            Direction::Undo => self.past.pop(),
            Direction::Redo => self.future.pop(),
        }
    }

    /// Keeps the way back from a step that was taken in this direction.
    pub fn keep_way_back(&mut self, direction: Direction, step: Step) {
        match direction {
            Direction::Undo => self.future.push(step),
            Direction::Redo => self.past.push(step),
        }
    }

    pub fn forget(&mut self, is_forgotten: &dyn Fn(&Step) -> bool) {
        self.past.retain(|step| !is_forgotten(step));
        self.future.retain(|step| !is_forgotten(step));
    }

    /// The games that its steps lead to.
    pub fn games(&self) -> BTreeSet<&Id> {
        let mut games = BTreeSet::new();
        games.extend(self.past.iter().chain(&self.future).map(|step| &step.game));
        games
    }

    fn forget_oldest(&mut self) {
        let (mut moves, mut others) = (0, 0);
        let kept = self.past.iter().rev().take(MOST_STEPS).take_while(|step| {
            match &step.earlier {
                Earlier::State(snapshot) => moves += snapshot.move_count(),
                Earlier::Board | Earlier::Order { .. } => others += 1,
            }
            moves <= MOST_MOVES && others <= MOST_SWITCHES_AND_ORDERS
        });
        let forgotten = self.past.len() - kept.count();
        self.past.drain(..forgotten);
    }
}
