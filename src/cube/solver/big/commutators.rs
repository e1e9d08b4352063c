//! Sequences that cycle any three wings or centres of one orbit and disturb nothing else.
//!
//! If two sequences A and X move only one piece in common, A X A' X' is a three-cycle. Here A is
//! one turn and X is a turn with a set-up move; further set-up moves reach every other cycle.

use std::sync::OnceLock;

use crate::cube::layout::Layout;
use crate::cube::solver::orbit::Orbit;
use crate::cube::solver::search::distances;
use crate::cube::{Move, Size, invert};

/// The pieces in these slots each go to the next, and the last to the first.
pub type Cycle = [u8; 3];

const SLOTS: usize = 24;
pub const COMMUTATOR_LENGTH: usize = 8;

fn index([a, b, c]: Cycle) -> usize {
    let [a, b, c] = [a, b, c].map(usize::from);
    let number = |a, b, c| (a * SLOTS + b) * SLOTS + c;
    number(a, b, c).min(number(b, c, a)).min(number(c, a, b))
}

pub struct Commutators {
    pub orbit: &'static Orbit,
    /// Each turn of one layer, and the slot that it sends each slot's piece to.
    turns: Vec<(Move, Vec<u8>)>,
    /// By cycle, those that need no further set-up.
    direct: Vec<Vec<[Move; COMMUTATOR_LENGTH]>>,
    /// By cycle, how many further set-up moves it needs.
    set_ups: Vec<u8>,
}

impl Commutators {
    /// One for each orbit of wings or centres.
    pub fn all(size: Size) -> &'static [Self] {
        static ALL: [OnceLock<Vec<Commutators>>; 6] = [const { OnceLock::new() }; 6];
        ALL[size.index()].get_or_init(|| {
            let meetings = meetings(size);
            let orbits = Orbit::all(size).iter().filter(|orbit| orbit.slots.len() == SLOTS);
            orbits.map(|orbit| Self::new(orbit, &meetings)).collect()
        })
    }

    fn new(orbit: &'static Orbit, meetings: &[Meeting]) -> Self {
        let with_targets = |turn: Move| (turn, orbit.sources(turn.inverse()));
        let turns: Vec<_> = Move::single_layers(orbit.size).map(with_targets).collect();
        let carried = |slot: u8, moves: &[Move]| {
            let targets = |turn: &Move| turns.iter().find(|(other, _)| other == turn);
            moves.iter().filter_map(targets).fold(slot, |slot, (_, to)| to[usize::from(slot)])
        };
        let mut direct = vec![Vec::new(); SLOTS.pow(3)];
        for &Meeting { lone, set_up, inner, sticker } in meetings {
            let Some(slot) = orbit.slots.iter().position(|s| s.contains(&sticker)) else {
                continue;
            };
            for (a, c) in (1..4).flat_map(|i| (1..4).map(move |j| (lone.times(i), inner.times(j))))
            {
                let (b, shared) = (set_up, slot as u8);
                let undo = [b, c.inverse(), b.inverse()];
                let cycle = [carried(shared, &[a.inverse()]), shared, carried(shared, &undo)];
                let moves = [a, b, c, b.inverse(), a.inverse(), undo[0], undo[1], undo[2]];
                direct[index(cycle)].push(moves);
                let backwards = std::array::from_fn(|i| moves[COMMUTATOR_LENGTH - 1 - i].inverse());
                direct[index([cycle[2], cycle[1], cycle[0]])].push(backwards);
            }
        }
        let known = (0..direct.len()).filter(|&cycle| !direct[cycle].is_empty());
        let set_ups = distances(direct.len(), known, |cycle| {
            let slots = [cycle / SLOTS / SLOTS, cycle / SLOTS % SLOTS, cycle % SLOTS];
            turns.iter().map(move |(_, to)| index(slots.map(|slot| to[slot])))
        });
        Self { orbit, turns, direct, set_ups }
    }

    pub fn set_ups(&self, cycle: Cycle) -> usize {
        self.set_ups[index(cycle)].into()
    }

    /// Every sequence for `cycle` that has the fewest set-up moves.
    pub fn sequences(&self, cycle: Cycle) -> Box<dyn Iterator<Item = Vec<Move>> + '_> {
        let Some(fewer) = self.set_ups(cycle).checked_sub(1) else {
            return Box::new(self.direct[index(cycle)].iter().map(|moves| moves.to_vec()));
        };
        let moved =
            self.turns.iter().map(move |(turn, to)| (*turn, cycle.map(|s| to[usize::from(s)])));
        Box::new(moved.filter(move |&(_, cycle)| self.set_ups(cycle) == fewer).flat_map(
            |(turn, cycle)| {
                self.sequences(cycle)
                    .map(move |inner| [vec![turn], inner, invert(&[turn])].concat())
            },
        ))
    }
}

/// `lone` and `set_up inner set_up'` move just one piece in common, which has `sticker`.
#[derive(Clone, Copy)]
struct Meeting {
    lone: Move,
    set_up: Move,
    inner: Move,
    sticker: u16,
}

fn meetings(size: Size) -> Vec<Meeting> {
    let layout = Layout::of(size);
    let moved_by = |turn: Move| layout.cycles(turn.axis(), *turn.layers().start()).iter().flatten();
    let quarter_turns = || Move::single_layers(size).filter(|turn| turn.quarters() == 1);
    let mut meetings = Vec::new();
    for inner in quarter_turns() {
        for set_up in Move::single_layers(size).filter(|turn| turn.axis() != inner.axis()) {
            let mut is_moved = vec![false; size.stickers()];
            moved_by(inner).for_each(|&sticker| is_moved[usize::from(sticker)] = true);
            set_up.inverse().permute(&mut is_moved);
            for lone in quarter_turns() {
                let piece = |sticker: u16| layout.piece_of[usize::from(sticker)];
                let mut shared = moved_by(lone).filter(|&&sticker| is_moved[usize::from(sticker)]);
                if let Some(&sticker) = shared.next()
                    && shared.all(|&other| piece(other) == piece(sticker))
                {
                    meetings.push(Meeting { lone, set_up, inner, sticker });
                }
            }
        }
    }
    meetings
}
