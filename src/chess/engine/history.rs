//! How often moves have proved good, as a guess at which to try first.

use super::threats::Threats;
use crate::chess::{Move, Position};

/// Each score stays within this.
const LIMIT: i32 = 16_384;
const FOOTPRINTS: usize = 2 * 6 * 64;

/// A move as history knows it: colour, role and destination.
#[derive(Clone, Copy, Default)]
pub struct Footprint(u16);

impl Footprint {
    pub fn of(position: &Position, m: Move) -> Self {
        let piece = position.turn().index() * 6 + position.role_on_occupied(m.from()).index();
        Self((piece * 64 + m.target().index()) as u16)
    }
}

/// What a quiet move is remembered with.
#[derive(Clone, Copy)]
pub struct Context {
    /// The last two moves.
    pub recent: [Footprint; 2],
    pub threats: Threats,
}

/// Where the scores of one move are kept, so that it can be rewarded from a later position.
#[derive(Clone, Copy)]
pub struct Record([u32; 3]);

impl Record {
    pub fn of_quiet(position: &Position, m: Move, context: &Context) -> Self {
        let own = usize::from(Footprint::of(position, m).0);
        let attacked = |square| usize::from(context.threats.all.contains(square));
        let case = 4 * position.turn().index() + 2 * attacked(m.from()) + attacked(m.target());
        let squares = (case * 64 + m.from().index()) * 64 + m.target().index();
        let after = |earlier: Footprint| usize::from(earlier.0) * FOOTPRINTS + own;
        let cells = [BY_SQUARES + squares, after(context.recent[0]), after(context.recent[1])];
        Self(cells.map(|cell| cell as u32))
    }
}

/// Quiet moves by their squares and after each recent move; the others by what they take.
pub struct History(Vec<i16>);

const BY_SQUARES: usize = FOOTPRINTS * FOOTPRINTS;
const BY_VICTIM: usize = BY_SQUARES + 8 * 64 * 64;

impl History {
    pub fn new() -> Self {
        Self(vec![0; BY_VICTIM + 6 * FOOTPRINTS])
    }

    fn forcing_cell(position: &Position, m: Move) -> usize {
        let victim = position.role_on_occupied(m.target()).index();
        BY_VICTIM + usize::from(Footprint::of(position, m).0) * 6 + victim
    }

    /// Within three times [`LIMIT`].
    pub fn quiet(&self, record: Record) -> i32 {
        record.0.iter().map(|&cell| i32::from(self.0[cell as usize])).sum()
    }

    pub fn forcing(&self, position: &Position, m: Move) -> i32 {
        self.0[Self::forcing_cell(position, m)].into()
    }

    pub fn reward_quiet(&mut self, record: Record, bonus: i32) {
        record.0.iter().for_each(|&cell| nudge(&mut self.0[cell as usize], bonus));
    }

    /// For what holds of a quiet move whichever moves came before it.
    pub fn reward_squares(&mut self, record: Record, bonus: i32) {
        nudge(&mut self.0[record.0[0] as usize], bonus);
    }

    #[inline]
    pub fn reward(&mut self, position: &Position, m: Move, context: &Context, bonus: i32) {
        if m.is_quiet() {
            self.reward_quiet(Record::of_quiet(position, m, context), bonus);
        } else {
            nudge(&mut self.0[Self::forcing_cell(position, m)], bonus);
        }
    }
}

/// Adds less the nearer a score is to [`LIMIT`], so that old news fades.
pub fn nudge(score: &mut i16, bonus: i32) {
    let old = i32::from(*score);
    *score = (old + bonus - old * bonus.abs() / LIMIT) as i16;
}
