//! Tells which solves of a file are stored already, so that importing twice adds nothing.
//!
//! One solve looks different in different files. Its +2 may be in its time, its date may be in
//! another zone or lack its seconds, and its thousandths, date or scramble may be missing.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Solve;

const PLUS_TWO_HUNDREDTHS: u32 = 200;
/// Time zones differ by multiples of this many seconds, and by no more than the next.
const ZONE_STEP: i64 = 15 * 60;
const ZONES_APART: i64 = 26 * 3600;
/// How many solves that only look alike are tried for one solve, and how many sessions for one
/// session. It keeps a file of equal solves from taking quadratic time.
const MOST_TRIES: usize = 16;

/// What a solve is known by. It leaves out what can be edited later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Packed", into = "Packed")]
pub struct Sketch {
    /// Without the penalty, and with it.
    hundredths: [u32; 2],
    /// A hash, or 0 for none.
    scramble: u32,
    pub date: Option<i64>,
}

/// A hundred thousand of them go to the worker.
type Packed = ([u32; 2], u32, Option<i64>);

impl From<Packed> for Sketch {
    fn from((hundredths, scramble, date): Packed) -> Self {
        Self { hundredths, scramble, date }
    }
}

impl From<Sketch> for Packed {
    fn from(sketch: Sketch) -> Self {
        (sketch.hundredths, sketch.scramble, sketch.date)
    }
}

impl Sketch {
    pub fn of(solve: &Solve) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        for word in solve.scramble.split_whitespace() {
            hasher.write(word.as_bytes());
        }
        let with_penalty = solve.millis.saturating_add(solve.penalty.added_millis());
        Self {
            hundredths: [solve.millis / 10, with_penalty / 10],
            scramble: if solve.scramble.trim().is_empty() { 0 } else { hasher.finish() as u32 | 1 },
            date: solve.date,
        }
    }

    fn could_be(self, other: Self) -> bool {
        let have_scrambles = self.scramble != 0 && other.scramble != 0;
        let dates = self.date.zip(other.date);
        // A bare time that is two seconds off is simply another time.
        let may_hide_penalty = have_scrambles || dates.is_some();
        let ([time, score], [other_time, other_score]) = (self.hundredths, other.hundredths);
        let is_same_time = time == other_time
            || score == other_score
            || may_hide_penalty && time.abs_diff(other_time) == PLUS_TWO_HUNDREDTHS;
        is_same_time
            && (!have_scrambles || self.scramble == other.scramble)
            && dates.is_none_or(|(date, other)| could_be_one_moment(date, other))
    }
}

fn could_be_one_moment(date: i64, other: i64) -> bool {
    // A spreadsheet drops the seconds when it saves a file again.
    let unit = if date % 60 == 0 || other % 60 == 0 { 60 } else { 1 };
    let apart = date.div_euclid(unit).abs_diff(other.div_euclid(unit)).saturating_mul(unit as u64);
    apart <= ZONES_APART as u64 && apart.is_multiple_of(ZONE_STEP as u64)
}

/// The keys under which a solve is looked for, the surest first.
fn keys(solves: &[Option<Sketch>], at: usize) -> [Option<u64>; 4] {
    fn hashed(value: impl Hash) -> u64 {
        fnv::FnvBuildHasher::default().hash_one(value)
    }
    let time = |solve: Sketch| solve.hundredths[0] % PLUS_TWO_HUNDREDTHS;
    let Some(solve) = solves[at] else { return [None; 4] };
    // Equal times are common, so a solve that is only a time is known by the two before it too.
    let before = [1, 2].map(|back| solves[at.checked_sub(back)?].map(time));
    [
        solve.date.map(|date| hashed((0, time(solve), date, solve.scramble))),
        (solve.scramble != 0).then(|| hashed((1, time(solve), solve.scramble))),
        solve.date.map(|date| hashed((2, time(solve), date % ZONE_STEP))),
        Some(hashed((3, time(solve), before))),
    ]
}

/// Sessions to compare others with. `None` stands for a solve that is gone for good.
pub struct Sessions {
    solves: Vec<Vec<Option<Sketch>>>,
    /// Each key with a session and a place in it that has it, sorted.
    index: Vec<(u64, u32, u32)>,
}

/// For each solve of one session, its place in another.
pub type Twins = Vec<Option<usize>>;

impl Sessions {
    pub fn new(solves: Vec<Vec<Option<Sketch>>>) -> Self {
        let mut index = Vec::new();
        for (solves, session) in solves.iter().zip(0..) {
            for at in 0..solves.len() {
                let keys = keys(solves, at).into_iter().flatten();
                index.extend(keys.map(|key| (key, session, at as u32)));
            }
        }
        index.sort_unstable();
        Self { solves, index }
    }

    /// The session that `file` continues: they share at least half of the shorter.
    pub fn continued_by(&self, file: &[Option<Sketch>]) -> Option<(usize, Twins)> {
        let shared = |twins: &Twins| twins.iter().flatten().count();
        let compared = self.likeliest(file).map(|session| (session, self.twins(session, file)));
        let is_continued = |(session, twins): &(usize, Twins)| {
            let stored = self.solves[*session].iter().flatten().take(file.len()).count();
            2 * shared(twins) >= stored.max(1)
        };
        compared.filter(is_continued).max_by_key(|(_, twins)| shared(twins))
    }

    fn likeliest(&self, file: &[Option<Sketch>]) -> impl Iterator<Item = usize> {
        let mut votes = vec![0; self.solves.len()];
        let asked = if self.index.is_empty() { 0 } else { file.len() };
        for key in (0..asked).flat_map(|at| keys(file, at)).flatten() {
            let mut rest = &self.index[self.index.partition_point(|entry| entry.0 < key)..];
            while let Some(&(_, session, _)) = rest.first().filter(|entry| entry.0 == key) {
                votes[session as usize] += 1;
                rest = &rest[rest.partition_point(|it| (it.0, it.1) <= (key, session))..];
            }
        }
        let mut ranked: Vec<(usize, usize)> = votes.into_iter().zip(0..).collect();
        ranked.sort_unstable();
        let voted_for = ranked.into_iter().rev().take_while(|(votes, _)| *votes > 0);
        voted_for.take(MOST_TRIES).map(|(_, session)| session)
    }

    pub fn twins(&self, session: usize, file: &[Option<Sketch>]) -> Twins {
        let stored = &self.solves[session];
        let mut pairs =
            Pairs { stored, file, twins: vec![None; file.len()], taken: <_>::default() };
        // Where the solves under a key that are not yet taken begin.
        let mut starts: FxHashMap<u64, usize> = FxHashMap::default();
        for sureness in 0..4 {
            for at in 0..file.len() {
                let key = pairs.twins[at].is_none().then(|| keys(file, at)[sureness]).flatten();
                let Some(key) = key else { continue };
                let wanted = (key, session as u32);
                let place_at = |index: usize| {
                    let entry = self.index.get(index).filter(|it| (it.0, it.1) == wanted)?;
                    Some(entry.2 as usize)
                };
                let first = || self.index.partition_point(|it| (it.0, it.1) < wanted);
                let start = starts.entry(key).or_insert_with(first);
                while place_at(*start).is_some_and(|place| pairs.taken.contains(&place)) {
                    *start += 1;
                }
                (*start..*start + MOST_TRIES)
                    .map_while(place_at)
                    .any(|place| pairs.join(at, place));
            }
        }
        pairs.join_neighbours();
        pairs.twins
    }
}

struct Pairs<'a> {
    stored: &'a [Option<Sketch>],
    file: &'a [Option<Sketch>],
    twins: Twins,
    taken: FxHashSet<usize>,
}

impl Pairs<'_> {
    /// Says whether the two were free, and are one solve.
    fn join(&mut self, at: usize, place: usize) -> bool {
        let both = self.file[at].zip(self.stored.get(place).copied().flatten());
        let is_one = self.twins[at].is_none()
            && both.is_some_and(|(solve, stored)| solve.could_be(stored))
            && self.taken.insert(place);
        if is_one {
            self.twins[at] = Some(place);
        }
        is_one
    }

    /// Bare times next to a gap lack the neighbours that they are known by.
    fn join_neighbours(&mut self) {
        for at in (1..self.file.len()).rev() {
            if let Some(place) = self.twins[at].and_then(|place| place.checked_sub(1)) {
                self.join(at - 1, place);
            }
        }
        // The place that the next solve of the file would have.
        let mut next = Some(0);
        for at in 0..self.file.len() {
            if let Some(place) = next {
                // The file may or may not have the solves that are gone for good.
                let rest = self.stored.iter().skip(place).take(MOST_TRIES);
                let gone = rest.take_while(|solve| solve.is_none()).count();
                self.join(at, place + gone);
                next = (gone > 0).then_some(place + 1);
            }
            next = self.twins[at].map(|place| place + 1).or(next);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::timing::Penalty;

    /// The session that `file` continues, and its new times in seconds.
    fn compare(scramble: &str, stored: &[&[u32]], file: &[u32]) -> (Option<usize>, Vec<u32>) {
        let sketches = |seconds: &[u32]| -> Vec<Option<Sketch>> {
            let solve =
                |s| Solve { millis: 1010 * s, scramble: scramble.into(), ..Solve::default() };
            seconds.iter().map(|s| Some(Sketch::of(&solve(s)))).collect()
        };
        let sessions = Sessions::new(stored.iter().map(|seconds| sketches(seconds)).collect());
        let Some((session, twins)) = sessions.continued_by(&sketches(file)) else {
            return (None, file.into());
        };
        (
            Some(session),
            file.iter().zip(twins).filter(|it| it.1.is_none()).map(|it| *it.0).collect(),
        )
    }

    #[test]
    fn a_later_export_adds_only_its_new_solves_to_the_same_session() {
        assert_eq!(compare("R", &[&[], &[1], &[1, 2, 3]], &[1, 2, 3, 3, 4]), (Some(2), vec![3, 4]));
        assert_eq!(compare("", &[&[1, 2, 3]], &[1, 2, 3, 1]), (Some(0), vec![1]));
        assert_eq!(compare("", &[&[1, 2, 3, 4, 5]], &[3, 4, 5, 6]), (Some(0), vec![6]));
    }

    #[test]
    fn a_few_equal_times_do_not_make_two_sessions_one() {
        assert_eq!(compare("R", &[&[1, 2, 3]], &[3, 4, 5]), (None, vec![3, 4, 5]));
        assert_eq!(compare("", &[&[1, 2, 3, 4]], &[4, 2, 3]), (None, vec![4, 2, 3]));
    }

    #[test]
    fn many_equal_solves_are_paired_one_to_one() {
        let (stored, file) = (vec![9; 30_000], vec![9; 30_002]);
        assert_eq!(compare("R", &[&stored], &file), (Some(0), vec![9, 9]));
    }

    #[test]
    fn one_solve_is_known_in_every_export_and_its_like_is_not() {
        let date = 1_691_964_617;
        let solve = Solve {
            millis: 12_345,
            penalty: Penalty::PLUS_TWO,
            scramble: "R  U".into(),
            date: Some(date),
            ..Solve::default()
        };
        let sessions = Sessions::new(vec![vec![Some(Sketch::of(&solve))]]);
        let is_known = |millis, scramble: &str, date| {
            let other = Solve { millis, scramble: scramble.into(), date, ..Solve::default() };
            sessions.continued_by(&[Some(Sketch::of(&other))]).is_some()
        };
        assert!(is_known(12_340, "R U", Some(date + 5 * 3600 + 1800)), "in another zone");
        assert!(is_known(14_340, "R U", Some(date)), "with the +2 in its time");
        assert!(is_known(12_340, "R U", Some(date - 17)), "without seconds");
        assert!(is_known(12_340, "R U", None) && is_known(12_340, "", Some(date)));
        assert!(!is_known(12_340, "R U", Some(date + 30)));
        assert!(!is_known(12_340, "R U", Some(date + 7 * 86_400)));
        assert!(!is_known(12_340, "R F", Some(date)) && !is_known(16_340, "R U", Some(date)));
    }
}
