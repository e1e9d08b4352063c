//! Which solution is wanted, and how far it has been followed.

use serde::{Deserialize, Serialize};

use crate::cube::method::Method;
use crate::cube::{Face, Size};

/// How the cube is to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    /// `None` asks for the shortest solution.
    pub method: Option<Method>,
    /// The colour that a method starts with.
    pub first: Face,
}

impl Default for Way {
    fn default() -> Self {
        Self { method: None, first: Face::U }
    }
}

impl Way {
    pub fn method_for(self, size: Size) -> Option<Method> {
        self.method.filter(|method| method.suits(size))
    }
}

/// How far a solution has been followed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub way: Way,
    /// Kept once it is being followed, since another search may find other moves.
    pub solution: String,
    pub step: usize,
}

impl Progress {
    pub fn none(way: Way) -> Self {
        Self { way, ..Self::default() }
    }
}
