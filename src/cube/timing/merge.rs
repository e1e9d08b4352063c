//! Finds which solves of a file are stored already, so that importing twice adds nothing.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxHashMap;

use super::{Penalty, Solve};

/// What tells a session's solves apart, in their order.
pub fn fingerprints<'a>(solves: impl Iterator<Item = &'a Solve>) -> Vec<u64> {
    // Equal times are common, so a solve that is only a time is known by the two before it too.
    let mut bare = [0; 3];
    let fingerprint = |solve: &Solve| {
        if solve.date.is_some() || !solve.scramble.trim().is_empty() {
            return solve.fingerprint();
        }
        bare = [bare[1], bare[2], solve.fingerprint()];
        hashed(bare)
    };
    solves.map(fingerprint).collect()
}

fn hashed(value: impl Hash) -> u64 {
    fnv::FnvBuildHasher::default().hash_one(value)
}

/// The stored sessions, each as its [`fingerprints`].
pub struct Stored {
    sessions: Vec<Vec<u64>>,
    /// Each fingerprint with a session that has it, sorted.
    index: Vec<(u64, usize)>,
}

impl Stored {
    pub fn new(sessions: Vec<Vec<u64>>) -> Self {
        let pairs =
            sessions.iter().zip(0..).flat_map(|(all, at)| all.iter().map(move |&f| (f, at)));
        let mut index: Vec<_> = pairs.collect();
        index.sort_unstable();
        index.dedup();
        Self { sessions, index }
    }

    /// Finds the stored session that `solves` continue, and says of each whether it is new.
    /// They continue one if the two share at least half of the shorter.
    pub fn compare(&self, solves: &[Solve]) -> (Option<usize>, Vec<bool>) {
        let fingerprints = fingerprints(solves.iter());
        let mut shared = vec![0; self.sessions.len()];
        for &fingerprint in &fingerprints {
            let rest = &self.index[self.index.partition_point(|entry| entry.0 < fingerprint)..];
            let holders = rest.iter().take_while(|entry| entry.0 == fingerprint);
            holders.for_each(|&(_, session)| shared[session] += 1);
        }
        let is_same = |&session: &usize| {
            2 * shared[session] >= self.sessions[session].len().min(solves.len()).max(1)
        };
        let session = (0..shared.len()).filter(is_same).max_by_key(|&session| shared[session]);

        let mut unmatched: FxHashMap<u64, usize> = FxHashMap::default();
        for &fingerprint in session.iter().flat_map(|&session| &self.sessions[session]) {
            *unmatched.entry(fingerprint).or_default() += 1;
        }
        let is_new = |fingerprint| {
            let count = unmatched.get_mut(fingerprint).filter(|count| **count > 0);
            count.map(|count| *count -= 1).is_none()
        };
        (session, fingerprints.iter().map(is_new).collect())
    }
}

/// The solves of several sessions as one, by date if all have one. A solve that is in more than one
/// of them comes once, with the penalty and the comments that any had.
pub fn combine(sessions: Vec<Vec<Solve>>) -> Vec<Solve> {
    let (mut all, mut places) = (Vec::<Solve>::new(), FxHashMap::default());
    for solves in sessions {
        let mut counts: FxHashMap<u64, usize> = FxHashMap::default();
        for (fingerprint, solve) in fingerprints(solves.iter()).into_iter().zip(solves) {
            let count = counts.entry(fingerprint).and_modify(|count| *count += 1).or_default();
            let place = *places.entry((fingerprint, *count)).or_insert(all.len());
            match all.get_mut(place) {
                Some(twin) => take_marks(twin, solve),
                None => all.push(solve),
            }
        }
    }
    if all.iter().all(|solve| solve.date.is_some()) {
        all.sort_by_key(|solve| solve.date);
    }
    all
}

fn take_marks(solve: &mut Solve, twin: Solve) {
    if solve.penalty == Penalty::None {
        solve.penalty = twin.penalty;
    }
    if !solve.comment.contains(&twin.comment) {
        solve.comment = format!("{}\n{}", solve.comment, twin.comment).trim_start().into();
    }
    if solve.splits.is_empty() {
        solve.splits = twin.splits;
    }
    solve.record = solve.record.take().or(twin.record);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The session that `file` continues, and its new times in seconds.
    fn merge(scramble: &str, stored: &[&[u32]], file: &[u32]) -> (Option<usize>, Vec<u32>) {
        let solves = |seconds: &[u32]| -> Vec<Solve> {
            let solve =
                |s| Solve { millis: 1000 * s, scramble: scramble.into(), ..Solve::default() };
            seconds.iter().map(solve).collect()
        };
        let stored = stored.iter().map(|seconds| fingerprints(solves(seconds).iter()));
        let (session, are_new) = Stored::new(stored.collect()).compare(&solves(file));
        (session, file.iter().zip(are_new).filter(|(_, is_new)| *is_new).map(|it| *it.0).collect())
    }

    #[test]
    fn a_later_export_adds_only_its_new_solves_to_the_same_session() {
        assert_eq!(merge("R", &[&[], &[1], &[1, 2, 3]], &[1, 2, 3, 3, 4]), (Some(2), vec![3, 4]));
        assert_eq!(merge("", &[&[1, 2, 3]], &[1, 2, 3, 1]), (Some(0), vec![1]));
    }

    #[test]
    fn a_few_equal_times_do_not_make_two_sessions_one() {
        assert_eq!(merge("R", &[&[1, 2, 3]], &[3, 4, 5]), (None, vec![3, 4, 5]));
        assert_eq!(merge("", &[&[1, 2, 3, 4]], &[4, 2, 3]), (None, vec![4, 2, 3]));
    }
}
