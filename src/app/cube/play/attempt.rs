//! One go at one scramble.

use serde::{Deserialize, Serialize};

use super::results::format_time;
use crate::app::route::Route;
use crate::cube::notation::{self, Notation};
use crate::cube::{Cube, Move, Size};
use crate::text::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Solved,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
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

    pub fn title(&self) -> String {
        format!("{} · {}", self.size, counted(self.turns, "move"))
    }
}

impl Attempt {
    pub fn new(size: Size, scramble: Vec<Move>) -> Self {
        let cube = Cube::solved(size).after(&scramble);
        Self {
            scramble,
            moves: Vec::new(),
            undone: Vec::new(),
            cube,
            started: None,
            end: None,
            helped: false,
        }
    }

    pub fn from_saved(saved: &SavedAttempt) -> Option<Self> {
        let read = |text| Some(notation::parse(text, saved.size).ok()?.moves().to_vec());
        let (fresh, moves) = (Self::new(saved.size, read(&saved.scramble)?), read(&saved.moves)?);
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

    pub fn running_since(&self) -> Option<u64> {
        self.started.filter(|_| self.end.is_none())
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        self.end.map_or_else(|| now.saturating_sub(self.started.unwrap_or(now)), |(_, taken)| taken)
    }

    /// What to tell the player once it is over.
    pub fn verdict(&self) -> Option<String> {
        let (ending, taken) = self.end?;
        let opening = if ending == Ending::Solved {
            "Congratulations! Solved in"
        } else {
            "Attempt ended after"
        };
        let unit = if taken < 60_000 { " s" } else { "" };
        let help = if self.helped { ", with hints" } else { "" };
        Some(format!(
            "{opening} {} and {}{unit}{help}.",
            counted(self.turns(), "move"),
            format_time(taken)
        ))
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

    pub(super) fn give_up(&mut self, now: u64) {
        self.end = Some((Ending::GaveUp, self.elapsed(now)));
    }
}
