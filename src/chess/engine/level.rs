//! Playing strengths. A weaker level goes wrong as people do: it looks less far, misjudges
//! positions a little, and overlooks some of the opponent's replies. It never picks at random.

use super::{Limits, MATE_BOUND};
use crate::chess::position::scramble;
use crate::chess::{Move, Position};

/// A playing strength from 1 to 8.
///
/// ```
/// use cubemate::chess::Position;
/// use cubemate::chess::engine::{Engine, Level, Limits, Search};
///
/// let level = Level::new(3).unwrap();
/// let mut search = Search::new(Position::start(), &[], Limits::default()).at_level(level, 42);
/// Engine::new(1).finish(&mut search);
/// assert!(search.best_move().is_some());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

struct Ability {
    depth: u32,
    nodes: u64,
    /// The largest error in judging a position, in centipawns.
    misjudgement: u64,
    /// The share of the opponent's moves that go unseen, in percent.
    oversight: u64,
}

const ABILITIES: [Ability; 8] = [
    Ability { depth: 1, nodes: 2_000, misjudgement: 60, oversight: 45 },
    Ability { depth: 2, nodes: 2_000, misjudgement: 50, oversight: 20 },
    Ability { depth: 2, nodes: 2_000, misjudgement: 40, oversight: 6 },
    Ability { depth: 3, nodes: 3_000, misjudgement: 40, oversight: 3 },
    Ability { depth: 4, nodes: 5_000, misjudgement: 35, oversight: 1 },
    Ability { depth: 6, nodes: 12_000, misjudgement: 30, oversight: 1 },
    Ability { depth: 9, nodes: 25_000, misjudgement: 20, oversight: 0 },
    Ability { depth: 40, nodes: 500_000, misjudgement: 0, oversight: 0 },
];

impl Level {
    /// The level with this number, if it is from 1 to 8.
    pub fn new(number: u8) -> Option<Self> {
        (1..=8).contains(&number).then_some(Self(number))
    }

    /// From 1 to 8.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Tightens the limits to this level's, and gives its flaws for one move.
    pub(super) fn apply(self, position: &Position, limits: &mut Limits, seed: u64) -> Flaws {
        let ability = &ABILITIES[usize::from(self.0 - 1)];
        // With few pieces left people see further, and a won ending should get finished.
        let depth = ability.depth + if position.occupied().len() <= 6 { 2 } else { 0 };
        limits.depth = Some(limits.depth.map_or(depth, |asked| asked.min(depth)));
        limits.nodes = Some(limits.nodes.map_or(ability.nodes, |asked| asked.min(ability.nodes)));
        // There is no opening book, so some doubt at the start keeps games from repeating.
        let least =
            if position.fullmoves() <= 5 && position.occupied().len() >= 30 { 12 } else { 0 };
        let misjudgement = ability.misjudgement.max(least);
        let salt = if misjudgement > 0 { scramble(seed) | 1 } else { 0 };
        Flaws { salt, misjudgement, oversight: ability.oversight }
    }
}

/// The faults of one search; by default, none.
#[derive(Clone, Copy, Default)]
pub(super) struct Flaws {
    /// Decides the faults, and keeps flawed results apart from others in the table.
    pub salt: u64,
    misjudgement: u64,
    oversight: u64,
}

impl Flaws {
    /// No faults, but nothing is taken from what other searches have left in the table.
    pub fn apart(seed: u64) -> Self {
        Self { salt: scramble(seed) | 1, ..Self::default() }
    }

    pub fn are_none(&self) -> bool {
        self.salt == 0
    }

    pub fn misjudge(&self, key: u64, value: i32) -> i32 {
        let spread = ((key ^ self.salt) & 0xffff) * (2 * self.misjudgement + 1);
        let error = (spread >> 16) as i32 - self.misjudgement as i32;
        (value + error).clamp(1 - MATE_BOUND, MATE_BOUND - 1)
    }

    /// Whether a move of the opponent goes unseen, wherever in this search it comes up.
    pub fn overlooks(&self, m: Move, previous: Move) -> bool {
        if self.oversight == 0 {
            return false;
        }
        // Even a beginner mostly expects to be taken back.
        let is_recapture = previous.is_capture() && previous.target() == m.target();
        let chance = if is_recapture { self.oversight / 4 } else { self.oversight };
        // Missing that a square can be reached at all: otherwise a second attacker gives it away.
        scramble(self.salt ^ m.target().index() as u64) % 100 < chance
    }
}
