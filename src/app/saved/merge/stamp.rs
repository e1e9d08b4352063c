//! Stamps, which name changes, and sets of them.

use serde::{Deserialize, Serialize};

/// Marks the writers that stand for an earlier format, which had none.
const DERIVED: u32 = 1 << 31;
/// No clock gets this far, and counting on from a damaged time could overflow.
const LAST_TIME: u64 = 1 << 53;

/// A hybrid logical clock's time, and who read it. Times only choose between rival changes: which
/// change replaces which follows from what each has [`Seen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u64, u32)", into = "(u64, u32)")]
pub struct Stamp {
    pub time: u64,
    pub writer: u32,
}

impl From<(u64, u32)> for Stamp {
    fn from((time, writer): (u64, u32)) -> Self {
        Self { time, writer }
    }
}

impl From<Stamp> for (u64, u32) {
    fn from(stamp: Stamp) -> Self {
        (stamp.time, stamp.writer)
    }
}

impl Stamp {
    /// For what a file held, which gives way to anything that a person did to it.
    pub fn untouched(seed: u64) -> Self {
        Self { time: 0, writer: seed as u32 & !DERIVED }
    }

    /// For a change that every device must stamp alike, given a hash of it.
    pub fn derived(time: u64, hash: u64) -> Self {
        Self { time: time.max(1), writer: (hash ^ hash >> 32) as u32 | DERIVED }
    }

    pub fn is_untouched(self) -> bool {
        self.time == 0
    }

    pub fn is_derived(self) -> bool {
        self.writer & DERIVED != 0
    }
}

/// Who makes a change, and the time on their clock. The writer is drawn at random for one run of
/// changes or one operation, so tabs of one device, and copies of a profile, never share one.
#[derive(Clone, Copy, Debug)]
pub struct Author {
    now: u64,
    writer: u32,
}

impl Author {
    pub fn new(now: u64, seed: u64) -> Self {
        Self { now: now.max(1), writer: seed as u32 & !DERIVED }
    }

    /// A stamp later than all that the change has seen, however wrong the clock is.
    pub fn stamp_after(self, seen: &Seen) -> Stamp {
        let times = seen.iter().map(|stamp| stamp.time).filter(|time| *time < LAST_TIME);
        Stamp {
            time: times.fold(self.now, |latest, time| latest.max(time + 1)),
            writer: self.writer,
        }
    }
}

/// A version vector: the latest stamp of each writer, which stands for its earlier ones too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seen(Vec<Stamp>);

impl Seen {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Stamp> {
        self.0.iter().copied()
    }

    pub fn covers(&self, stamp: Stamp) -> bool {
        self.iter().any(|seen| seen.writer == stamp.writer && seen.time >= stamp.time)
    }

    pub fn add(&mut self, stamp: Stamp) {
        match self.0.iter_mut().find(|seen| seen.writer == stamp.writer) {
            Some(seen) => seen.time = seen.time.max(stamp.time),
            None => self.0.push(stamp),
        }
    }
}

impl Extend<Stamp> for Seen {
    fn extend<I: IntoIterator<Item = Stamp>>(&mut self, stamps: I) {
        stamps.into_iter().for_each(|stamp| self.add(stamp));
    }
}

impl FromIterator<Stamp> for Seen {
    fn from_iter<I: IntoIterator<Item = Stamp>>(stamps: I) -> Self {
        let mut seen = Self::default();
        seen.extend(stamps);
        seen
    }
}
