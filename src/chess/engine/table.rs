//! The transposition table: what earlier visits learnt about a position.

use super::MATE_BOUND;
use crate::chess::Move;

/// How a stored value relates to the true one.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Unused,
    /// There is no value, only an evaluation.
    Unknown,
    AtLeast,
    AtMost,
    Exact,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Move,
    pub value: i32,
    pub evaluation: i32,
    pub depth: i32,
    pub bound: Bound,
    /// Whether the position has been on a principal variation.
    pub is_principal: bool,
}

impl Entry {
    pub fn of_evaluation(evaluation: i32) -> Self {
        let (best, bound) = (Move::NULL, Bound::Unknown);
        Self { best, value: 0, evaluation, depth: 0, bound, is_principal: false }
    }

    /// The stored value, if it is known to be nearer the truth than an evaluation.
    pub fn refine(&self, evaluation: i32) -> i32 {
        let is_better = self.settles(evaluation, evaluation) && self.value.abs() < MATE_BOUND;
        if is_better { self.value } else { evaluation }
    }

    /// Whether the value alone decides a search with this window.
    pub fn settles(&self, alpha: i32, beta: i32) -> bool {
        match self.bound {
            Bound::AtLeast => self.value >= beta,
            Bound::AtMost => self.value <= alpha,
            Bound::Exact => true,
            Bound::Unused | Bound::Unknown => false,
        }
    }
}

#[derive(Clone, Copy)]
struct Slot {
    check: u32,
    best: Move,
    value: i16,
    evaluation: i16,
    depth: u8,
    age: u8,
    bound: Bound,
    is_principal: bool,
}

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

const EMPTY: Bucket = Bucket(
    [Slot {
        check: 0,
        best: Move::NULL,
        value: 0,
        evaluation: 0,
        depth: 0,
        age: 0,
        bound: Bound::Unused,
        is_principal: false,
    }; 4],
);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u8,
}

impl Table {
    pub fn new(mebibytes: usize) -> Self {
        let mut length = mebibytes.clamp(1, 1 << 16) * ((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        while length > 1 && buckets.try_reserve_exact(length).is_err() {
            length /= 2;
        }
        buckets.resize(length, EMPTY);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill(EMPTY);
        self.age = 0;
    }

    /// Marks everything stored so far as first to be replaced.
    pub fn begin_search(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.buckets.len() as u64) >> 32) as usize
    }

    /// Starts fetching an entry from memory, which takes long enough to do other work meanwhile.
    pub fn touch(&self, key: u64) {
        std::hint::black_box(self.buckets[self.index(key)].0[0].check);
    }

    pub fn get(&self, key: u64, ply: usize) -> Option<Entry> {
        let slots = &self.buckets[self.index(key)].0;
        let slot =
            slots.iter().find(|slot| slot.check == key as u32 && slot.bound != Bound::Unused)?;
        Some(Entry {
            best: slot.best,
            value: move_mate(slot.value.into(), -(ply as i32)),
            evaluation: slot.evaluation.into(),
            depth: slot.depth.into(),
            bound: slot.bound,
            is_principal: slot.is_principal,
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, ply: usize, mut entry: Entry) {
        let (index, age) = (self.index(key), self.age);
        let usefulness = |slot: &&mut Slot| match slot.bound {
            _ if slot.check == key as u32 => i32::MIN,
            Bound::Unused => i32::MIN + 1,
            _ => i32::from(slot.depth) - 8 * i32::from(age.wrapping_sub(slot.age)),
        };
        let Some(slot) = self.buckets[index].0.iter_mut().min_by_key(usefulness) else { return };
        if slot.check == key as u32 {
            if entry.bound != Bound::Exact
                && slot.age == age
                && i32::from(slot.depth) > entry.depth + 3
            {
                return;
            }
            if entry.best.is_null() {
                entry.best = slot.best;
            }
        }
        *slot = Slot {
            check: key as u32,
            best: entry.best,
            value: move_mate(entry.value, ply as i32) as i16,
            evaluation: entry.evaluation as i16,
            depth: entry.depth as u8,
            age,
            bound: entry.bound,
            is_principal: entry.is_principal,
        };
    }
}

/// The search counts a mate's distance from the root; the table, from the position itself.
fn move_mate(value: i32, plies_nearer: i32) -> i32 {
    if value.abs() >= MATE_BOUND { value + value.signum() * plies_nearer } else { value }
}
