//! Which algorithms of a list are one case.

use std::hash::Hasher;

use rustc_hash::FxHashMap;

use super::Entry;
use crate::cube::algs::stage::{top_turn, touches};
use crate::cube::algs::{Fit, Stage, identify, state_solved_by};
use crate::cube::layout::Layout;
use crate::cube::{Cube, Face, Move, Size};

/// Looking a case up takes milliseconds, so the unnamed ones of a longer list are only numbered.
const MOST_LOOKED_UP: usize = 100;

#[derive(Debug)]
pub struct OwnCase {
    /// Empty if the list gives none.
    name: String,
    /// The names of later lines with the same case.
    pub other_names: Vec<String>,
    /// At least one, as it is written.
    pub algorithms: Vec<String>,
    /// Those of the first algorithm, and the cube that they solve.
    pub moves: Vec<Move>,
    pub state: Cube,
    /// A hash of `state`, and then of each other cube that shows the case. They are stored.
    pub ids: Vec<u64>,
}

impl OwnCase {
    /// An unnamed case goes by its name in CFOP, if it has one. Its list has `count` cases.
    pub fn name(&self, count: usize) -> Option<&str> {
        if !self.name.is_empty() {
            return Some(&self.name);
        }
        (count <= MOST_LOOKED_UP).then(|| identify(&self.moves))?.map(|case| case.name)
    }
}

/// The part of the cube that an algorithm changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    LastLayer,
    LastSlot,
    Anywhere,
}

impl Reach {
    pub fn of(state: &Cube) -> Self {
        let is_off = |&place: &usize| state.stickers()[place] != Size::THREE.face_of(place);
        let reach = |place| {
            let piece = Layout::of(Size::THREE).piece_with(place);
            match [Face::U, Face::F, Face::R].map(|face| touches(piece, face)) {
                [true, ..] => Self::LastLayer,
                [_, true, true] => Self::LastSlot,
                _ => Self::Anywhere,
            }
        };
        (0..Size::THREE.stickers()).filter(is_off).map(reach).max().unwrap_or(Self::LastLayer)
    }
}

/// In such a list, the same cycle a turn of the top further on is another case.
pub(super) fn are_for_blindfold(entries: &[Entry]) -> bool {
    let is_pair = |name: &str| name.len() == 2 && name.bytes().all(|it| it.is_ascii_uppercase());
    let is_of_pll =
        |name: &str| Stage::Pll.cases().iter().any(|case| case.name.eq_ignore_ascii_case(name));
    let has_pairs = entries.iter().any(|entry| is_pair(&entry.name) && !is_of_pll(&entry.name));
    let is_for_blindfold = |entry: &&Entry| {
        let state = state_solved_by(&entry.moves);
        let is_commutator = entry.algorithms[0].contains('[') && entry.algorithms[0].contains(',');
        state.pieces_off() <= 4
            && (is_commutator
                || has_pairs && is_pair(&entry.name)
                || Reach::of(&state) != Reach::LastLayer)
    };
    2 * entries.iter().filter(is_for_blindfold).count() > entries.len()
}

pub(super) fn gather(entries: Vec<Entry>, is_top_free: bool) -> Vec<OwnCase> {
    let mut cases: Vec<OwnCase> = Vec::new();
    let mut places: FxHashMap<u64, usize> = FxHashMap::default();
    for Entry { name, algorithms, moves } in entries {
        let state = state_solved_by(&moves);
        let Some(&place) = places.get(&id_of(&state)) else {
            let ids = if is_top_free { ids_at_any_angle(&moves) } else { vec![id_of(&state)] };
            places.extend(ids.iter().map(|&id| (id, cases.len())));
            cases.push(OwnCase { name, other_names: Vec::new(), algorithms, moves, state, ids });
            continue;
        };
        let case = &mut cases[place];
        for algorithm in algorithms {
            if !case.algorithms.contains(&algorithm) {
                case.algorithms.push(algorithm);
            }
        }
        if case.name.is_empty() {
            case.name = name;
        } else if !name.is_empty() && name != case.name && !case.other_names.contains(&name) {
            case.other_names.push(name);
        }
    }
    cases
}

fn id_of(state: &Cube) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(state.to_string().as_bytes());
    hasher.finish()
}

/// The first is that of `moves` as they are.
fn ids_at_any_angle(moves: &[Move]) -> Vec<u64> {
    let mut ids = Vec::new();
    for after in 0..4 {
        let mut state = state_solved_by(&Fit { before: 0, after }.around(moves));
        for _ in 0..4 {
            ids.push(id_of(&state));
            state.apply(top_turn(1));
        }
    }
    ids
}
