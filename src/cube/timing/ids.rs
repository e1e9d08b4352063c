//! Ids for the sessions and solves of a file, which are the same on every device that imports it.
//! They are stored, so they must stay the same in every release.

use std::hash::Hasher;

use super::Solve;

/// A solve's id is its time in milliseconds times this, plus a part that tells it from others.
const STEP: u64 = 1 << 20;
/// The ids of sessions that are made here begin with the time, which is far beyond this.
const SESSIONS_OF_FILES: u64 = 1 << 56;
/// In the year 2223. Later dates would not fit.
const LAST_DATE: i64 = 8_000_000_000;

/// Leaves out what can be edited later, and thousandths, which some files drop.
fn hash(solve: &Solve) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(&(solve.millis / 10).to_le_bytes());
    solve.scramble.split_whitespace().for_each(|word| hasher.write(word.as_bytes()));
    hasher.finish()
}

/// It comes from the first solve, so a later export of a session has the same.
pub fn of_session(solves: &[Solve]) -> u64 {
    let is_distinct = |solve: &Solve| solve.date.is_some() || !solve.scramble.trim().is_empty();
    // Bare times are often equal, so several are needed.
    let count = if solves.first().is_some_and(is_distinct) { 1 } else { 5 };
    of_parts(solves.iter().take(count).flat_map(|it| [hash(it), it.date.unwrap_or(0) as u64]))
}

/// The id of a session that is known by these numbers.
pub fn of_parts(parts: impl IntoIterator<Item = u64>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    parts.into_iter().for_each(|part| hasher.write(&part.to_le_bytes()));
    hasher.finish() % SESSIONS_OF_FILES
}

pub fn is_of_file(session: u64) -> bool {
    session <= SESSIONS_OF_FILES
}

/// They rise, and fall among those of solves that were timed here according to their dates.
pub fn of_solves(solves: &[Solve]) -> impl Iterator<Item = u64> {
    solves.iter().scan(None, |last, solve| {
        let millis = solve.date.unwrap_or(0).clamp(0, LAST_DATE) as u64 * 1000;
        *last = Some(after(*last, millis * STEP + hash(solve) % STEP));
        *last
    })
}

/// `id`, or one made from it if that would not come after `last`. It leaves a gap, since the ids
/// just after `last` may belong to solves in the bin.
pub fn after(last: Option<u64>, id: u64) -> u64 {
    last.filter(|last| *last >= id).map_or(id, |last| last.saturating_add(STEP + id % STEP))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_keep_the_order_of_the_file_and_are_those_of_its_earlier_export() {
        let solve = |date| Solve { millis: 9870, scramble: "R U".into(), date, ..Solve::default() };
        let file =
            [Some(1_700_000_000), Some(1_700_000_000), None, Some(5), Some(i64::MAX)].map(solve);
        let ids: Vec<u64> = of_solves(&file).collect();
        assert!(ids.is_sorted_by(|a, b| a < b));
        assert_eq!(of_solves(&file[..3]).collect::<Vec<_>>(), ids[..3]);
        assert_eq!(of_session(&file[..3]), of_session(&file));
        assert_ne!(of_session(&file[2..]), of_session(&file));
    }
}
