//! A game's state before a change, which Undo brings back.

use super::clock::Timestamp;
use super::state::GameState;
use crate::chess::game::NodeId;

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Edit,
    /// A run of keystrokes in one field, undone together.
    Typing(NodeId, String),
}

#[derive(Clone, Debug)]
pub struct Snapshot {
    state: GameState,
    change: Change,
    at: Timestamp,
}

impl Snapshot {
    pub(super) fn new(state: GameState, change: Change, at: Timestamp) -> Self {
        Self { state, change, at }
    }

    /// A measure of the memory that it takes.
    pub fn move_count(&self) -> usize {
        self.state.game.move_count()
    }

    /// Whether both were taken before keystrokes in the same field.
    pub fn is_same_typing(&self, other: &Self) -> bool {
        matches!(self.change, Change::Typing(..)) && self.change == other.change
    }

    /// Takes the place of `state`, and gives a snapshot of that. It turns the clock back too.
    pub(super) fn swap_with(self, state: &mut GameState, now: Timestamp) -> Self {
        let Self { state: mut restored, change, at } = self;
        let same_turn = restored.tip() == state.tip() && restored.ending == state.ending;
        if restored.game.ply(restored.tip()) < state.game.ply(state.tip()) {
            state.note_help();
        }
        // Undo neither forgets the help nor calls the coach back.
        restored.opponent = state.opponent;
        if same_turn {
            // Undoing a comment or an arrow gives no time back.
            restored.clock = state.clock;
        } else if let Some(clock) = &mut restored.clock {
            clock.skip(at, now);
        }
        Self::new(std::mem::replace(state, restored), change, now)
    }
}
