//! The last moves of a game before a tactic, and other ways in which they might have gone.

use cubemate::chess::mining::{after, gains};
use cubemate::chess::{Move, Position, Role};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

const PLIES: usize = 8;
/// In centipawns, what a changed move may give away.
const MOST_LOSS: i32 = 100;

/// Those that give away no more than so many centipawns on their own square.
pub fn plausible_moves(position: &Position, most_loss: i32) -> Vec<Move> {
    let is_plausible = |&it: &Move| {
        gains(position, it, -most_loss) && it.promotion().is_none_or(|role| role == Role::Queen)
    };
    position.legal_moves().into_iter().filter(is_plausible).collect()
}

/// Each position with the move that is played there. The last is the mistake.
pub struct Approach(Vec<(Position, Move)>);

impl Approach {
    pub fn new(game: &[(Position, Move)], mistake: (Position, Move)) -> Self {
        Self([&game[game.len().saturating_sub(PLIES - 1)..], &[mistake]].concat())
    }

    pub fn last(&self) -> (Position, Move) {
        self.0[self.0.len() - 1]
    }

    pub fn end(&self) -> Position {
        let (before, mistake) = self.last();
        after(&before, mistake)
    }

    /// With one move changed, and each later one kept if it can be.
    pub fn changed(&self, random: &mut impl Rng) -> Option<Self> {
        let ply = random.random_range(0..self.0.len());
        let (mut plies, mut position) = (self.0[..ply].to_vec(), self.0[ply].0);
        for &(_, old) in &self.0[ply..] {
            let is_mistake = plies.len() + 1 == self.0.len();
            let moves = plausible_moves(&position, if is_mistake { 0 } else { MOST_LOSS });
            let is_kept = plies.len() > ply
                && position.is_legal(old)
                && (!is_mistake || moves.contains(&old));
            let played = if is_kept { old } else { *moves.choose(random)? };
            plies.push((position, played));
            position = after(&position, played);
        }
        let changed = Self(plies);
        (changed.end().key() != self.end().key()).then_some(changed)
    }
}
