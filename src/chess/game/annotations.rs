//! What an annotator, a clock or an engine attaches to a move.

use std::fmt;
use std::time::Duration;

use super::Nag;
use crate::chess::Square;

/// Everything attached to one move, or to the start of the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Annotations {
    /// Comments that follow the move.
    pub comments: Vec<String>,
    /// Comments that lead up to the move, at the start of a variation or after one.
    pub comments_before: Vec<String>,
    /// Glyphs on the move and on the position it reaches.
    pub nags: Vec<Nag>,
    /// The mover's time left (`%clk`), to the millisecond.
    pub clock: Option<Duration>,
    /// An engine's opinion of the position (`%eval`).
    pub eval: Option<Eval>,
    /// Arrows (`%cal`) and circles (`%csl`).
    pub shapes: Vec<Shape>,
    /// Other embedded commands, as written: `[%emt 0:00:05]`.
    pub commands: Vec<String>,
}

pub(super) static NO_ANNOTATIONS: Annotations = Annotations {
    comments: Vec::new(),
    comments_before: Vec::new(),
    nags: Vec::new(),
    clock: None,
    eval: None,
    shapes: Vec::new(),
    commands: Vec::new(),
};

impl Annotations {
    /// Whether nothing is attached.
    pub fn is_empty(&self) -> bool {
        *self == NO_ANNOTATIONS
    }

    /// Removes the glyph if it is there; else adds it in place of any that it contradicts.
    pub fn toggle_nag(&mut self, nag: Nag) {
        let was_there = self.nags.contains(&nag);
        self.nags.retain(|&other| other != nag && !other.contradicts(nag));
        if !was_there {
            let place = if nag.judges_move() { 0 } else { self.nags.len() };
            self.nags.insert(place, nag);
        }
    }

    /// Removes the shape if it is there; else adds it in place of any on the same squares.
    pub fn toggle_shape(&mut self, shape: Shape) {
        let was_there = self.shapes.contains(&shape);
        self.shapes.retain(|other| (other.from, other.to) != (shape.from, shape.to));
        if !was_there {
            self.shapes.push(shape);
        }
    }
}

/// An engine's verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Eval {
    /// From White's side.
    pub score: Score,
    /// How many plies deep the engine looked.
    pub depth: Option<u16>,
}

/// How good a position is for White. Displays as `0.31` or `#-3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// Hundredths of a pawn.
    Centipawns(i32),
    /// Moves until mate; negative when Black gives it.
    Mate(i32),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Mate(moves) => write!(f, "#{moves}"),
            Self::Centipawns(score) => {
                let (sign, size) = (if score < 0 { "-" } else { "" }, score.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
        }
    }
}

/// An arrow, or a circle when both squares are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its colour.
    pub brush: Brush,
    /// The tail of the arrow.
    pub from: Square,
    /// The head of the arrow.
    pub to: Square,
}

/// The four colours that PGN can store for a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// `G`
    Green,
    /// `R`
    Red,
    /// `Y`
    Yellow,
    /// `B`
    Blue,
}
