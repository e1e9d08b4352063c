//! Finds which solves of a file are stored already, so that importing twice adds nothing.

use std::hash::{BuildHasher, Hash};

use rustc_hash::FxHashMap;

use super::Solve;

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

    /// Finds the stored session that `solves` continue, and takes out those that it has.
    /// They continue one if the two share at least half of the shorter.
    pub fn subtract_from(&self, solves: &mut Vec<Solve>) -> Option<usize> {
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
        let session = (0..shared.len()).filter(is_same).max_by_key(|&session| shared[session])?;

        let mut unmatched: FxHashMap<u64, usize> = FxHashMap::default();
        self.sessions[session].iter().for_each(|&it| *unmatched.entry(it).or_default() += 1);
        let mut fingerprints = fingerprints.iter();
        solves.retain(|_| {
            let count = fingerprints.next().and_then(|it| unmatched.get_mut(it));
            count.filter(|count| **count > 0).map(|count| *count -= 1).is_none()
        });
        Some(session)
    }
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
        let mut file = solves(file);
        let session = Stored::new(stored.collect()).subtract_from(&mut file);
        (session, file.iter().map(|solve| solve.millis / 1000).collect())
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
