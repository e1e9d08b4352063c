//! One go at one scramble.

use std::hash::Hasher;

use serde::{Deserialize, Serialize};

use crate::app::route::Route;
use crate::app::saved::{Content, Kind, RowId};
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Move, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Solved,
    GaveUp,
    /// A shuffle took its place. It can be taken up again, so only the history has this ending.
    Replaced,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its row in the history. Copies in other tabs share it, and so are recorded once.
    pub id: RowId,
    scramble: Vec<Move>,
    moves: Vec<Move>,
    undone: Vec<Move>,
    cube: Cube,
    /// The clock is the wall clock, so it runs on while the page is closed.
    started: Option<u64>,
    end: Option<(Ending, u64)>,
    pub helped: bool,
}

/// An attempt as it is stored, whether under way or over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub size: Size,
    scramble: String,
    moves: String,
    /// Moves made, not counting rotations.
    pub turns: usize,
    started: Option<u64>,
    pub ending: Option<Ending>,
    pub milliseconds: u64,
    pub helped: bool,
}

impl SavedAttempt {
    pub fn replay_route(&self) -> Route {
        Route::replay(self.size, &self.scramble, &self.moves).with("step", &0)
    }
}

/// The document of an attempt.
#[derive(Serialize, Deserialize)]
pub struct AttemptDocument {
    pub id: RowId,
    pub attempt: SavedAttempt,
}

impl Content for AttemptDocument {
    const KIND: Kind = Kind::Attempt;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Version1 {
            main: SavedAttempt,
        }
        let attempt = serde_json::from_str::<Version1>(json).ok()?.main;
        // Format 1 had no id, but an attempt's copies have its scramble and start in common.
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(attempt.scramble.as_bytes());
        Some(Self { id: hasher.finish() ^ attempt.started.unwrap_or(0), attempt })
    }
}

impl Attempt {
    pub fn new(id: RowId, size: Size, scramble: Vec<Move>) -> Self {
        let cube = Cube::solved(size).after(&scramble);
        Self {
            id,
            scramble,
            moves: Vec::new(),
            undone: Vec::new(),
            cube,
            started: None,
            end: None,
            helped: false,
        }
    }

    pub fn from_saved(id: RowId, saved: &SavedAttempt) -> Option<Self> {
        let read = |text| Some(notation::parse(text, saved.size).ok()?.moves().to_vec());
        let (fresh, moves) =
            (Self::new(id, saved.size, read(&saved.scramble)?), read(&saved.moves)?);
        let end = saved.ending.map(|ending| (ending, saved.milliseconds));
        Some(Self {
            cube: fresh.cube.after(&moves),
            moves,
            started: saved.started,
            end,
            helped: saved.helped,
            ..fresh
        })
    }

    pub fn to_saved(&self) -> SavedAttempt {
        SavedAttempt {
            size: self.cube.size(),
            scramble: notation::write(&self.scramble, Notation::Standard),
            moves: notation::write(&self.moves, Notation::Standard),
            turns: self.turns(),
            started: self.started,
            ending: self.ending(),
            milliseconds: self.end.map_or(0, |(_, taken)| taken),
            helped: self.helped,
        }
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn scramble(&self) -> &[Move] {
        &self.scramble
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Moves made, not counting rotations.
    pub fn turns(&self) -> usize {
        self.moves.iter().filter(|turn| !turn.is_rotation()).count()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.end.map(|(ending, _)| ending)
    }

    pub fn is_open(&self) -> bool {
        self.end.is_none() && !self.scramble.is_empty()
    }

    /// Whether the player has done anything with it.
    pub fn is_touched(&self) -> bool {
        !self.moves.is_empty() || self.started.is_some() || self.helped
    }

    /// Whether the clock has started, which undoing every move does not take back.
    pub fn has_started(&self) -> bool {
        self.started.is_some()
    }

    pub fn running_since(&self) -> Option<u64> {
        self.started.filter(|_| self.end.is_none())
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        self.end.map_or_else(|| now.saturating_sub(self.started.unwrap_or(now)), |(_, taken)| taken)
    }

    pub fn can_undo(&self) -> bool {
        self.is_open() && !self.moves.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.is_open() && !self.undone.is_empty()
    }

    pub(super) fn turn(&mut self, turn: Move, now: u64) {
        self.undone.clear();
        self.make(turn, now);
    }

    fn make(&mut self, turn: Move, now: u64) {
        self.cube.apply(turn);
        self.moves.push(turn);
        // Turning the whole cube to inspect it is free.
        if !turn.is_rotation() {
            self.started.get_or_insert(now);
        }
        if self.cube.is_solved() {
            self.end = Some((Ending::Solved, self.elapsed(now)));
        }
    }

    /// The turn that this made on the cube.
    pub(super) fn undo(&mut self) -> Option<Move> {
        let turn = self.can_undo().then(|| self.moves.pop())??;
        self.undone.push(turn);
        self.cube.apply(turn.inverse());
        Some(turn.inverse())
    }

    pub(super) fn redo(&mut self, now: u64) -> Option<Move> {
        let turn = self.can_redo().then(|| self.undone.pop())??;
        self.make(turn, now);
        Some(turn)
    }

    pub(super) fn stop(&mut self, ending: Ending, now: u64) {
        self.end = Some((ending, self.elapsed(now)));
    }
}
