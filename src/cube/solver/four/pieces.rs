//! The 4×4's centres and wings as the searches hold them, and the moves of each phase.

use std::array;
use std::sync::LazyLock;

use super::SIZE;
use crate::cube::geometry::Axis;
use crate::cube::solver::frame::block_turns;
use crate::cube::solver::orbit::Orbit;
use crate::cube::{Face, Move};

pub fn first_phase_moves() -> Vec<Move> {
    block_turns(SIZE)
}

/// Those that keep the R and L centres on their axis.
pub fn second_phase_moves() -> Vec<Move> {
    let keeps = |turn: &Move| turn.quarters() == 2 || !is_wide(*turn) || turn.axis() == Axis::X;
    first_phase_moves().into_iter().filter(keeps).collect()
}

/// Those that keep all centres on their axes, and each wing in its half of the slots.
pub fn third_phase_moves() -> Vec<Move> {
    let keeps = |turn: &Move| turn.quarters() == 2 || !is_wide(*turn) && turn.axis() != Axis::X;
    first_phase_moves().into_iter().filter(keeps).collect()
}

fn is_wide(turn: Move) -> bool {
    turn.layers().len() > 1
}

/// A bit for each centre slot.
pub type Centres = u32;

/// A bit above the centres' own, for a parity that is tracked along with them.
pub const ODD: Centres = 1 << 24;

fn centre_orbit() -> &'static Orbit {
    &Orbit::all(SIZE)[2]
}

/// The centre slots on `faces`.
pub fn centres_on(faces: &[Face]) -> Centres {
    (0..24).filter(|&slot| faces.contains(&centre_orbit().face(slot))).map(|slot| 1 << slot).sum()
}

/// The centre slots that show one of `wanted`.
pub fn centres_showing(wanted: &[Face], colours: &[Face]) -> Centres {
    let shows = |slot: &usize| centre_orbit().stickers(*slot).all(|s| wanted.contains(&colours[s]));
    (0..24).filter(shows).map(|slot| 1 << slot).sum()
}

/// What a move does to a set of centre slots, a byte at a time.
pub struct CentreTurn([[Centres; 256]; 3]);

impl CentreTurn {
    pub fn new(turn: Move) -> Self {
        let targets = centre_orbit().sources(turn.inverse());
        Self(array::from_fn(|byte| {
            array::from_fn(|bits| {
                (0..8)
                    .filter(|bit| bits >> bit & 1 == 1)
                    .map(|bit| 1 << targets[8 * byte + bit])
                    .sum()
            })
        }))
    }

    pub fn apply(&self, centres: Centres) -> Centres {
        let [low, middle, high, _] = centres.to_le_bytes().map(usize::from);
        self.0[0][low] | self.0[1][middle] | self.0[2][high] | centres & ODD
    }
}

/// For each wing slot, the slot that its wing belongs in.
///
/// The moves of the third phase never mix slots 0 to 11 with slots 12 to 23, and slots `n` and
/// `n + 12` make up one edge.
#[derive(Clone, Copy)]
pub struct Wings(pub [u8; 24]);

static WING_ORBIT: LazyLock<Orbit> = LazyLock::new(|| {
    let orbit = &Orbit::all(SIZE)[1];
    let moves: Vec<Vec<u8>> = third_phase_moves().into_iter().map(|m| orbit.sources(m)).collect();
    let mut order = vec![0];
    for next in 0..12 {
        for sources in &moves {
            let slot = usize::from(sources[order[next]]);
            if !order.contains(&slot) {
                order.push(slot);
            }
        }
    }
    let faces = |slot| orbit.stickers(slot).map(|s| 1 << SIZE.face_of(s) as u8).sum::<u8>();
    for half in 0..12 {
        let slot = order[half];
        order.extend((0..24).find(|&other| other != slot && faces(other) == faces(slot)));
    }
    Orbit { slots: order.into_iter().map(|slot| orbit.slots[slot].clone()).collect(), ..*orbit }
});

impl Wings {
    pub fn read(colours: &[Face]) -> Self {
        Self(array::from_fn(|slot| WING_ORBIT.piece_in(slot, colours).map_or(0, |wing| wing.home)))
    }

    /// The wings of a solved cube after `turn`.
    pub fn of_move(turn: Move) -> Self {
        let sources = WING_ORBIT.sources(turn);
        Self(array::from_fn(|slot| sources[slot]))
    }

    pub fn after(&self, turn: &Self) -> Self {
        Self(array::from_fn(|slot| self.0[usize::from(turn.0[slot])]))
    }

    /// Whether each edge has a wing in each half, and an even number of edges are reversed: those
    /// will be the flipped edges of the 3×3.
    pub fn are_separated(&self) -> bool {
        let present = self.0[..12].iter().fold(0u32, |bits, wing| bits | 1 << wing);
        let reversed = present >> 12;
        (present ^ reversed) & 0xfff == 0xfff && reversed.count_ones().is_multiple_of(2)
    }
}
