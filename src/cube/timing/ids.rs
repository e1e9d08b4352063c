//! Ids for the sessions and solves of a file, which are the same on every device that imports it.
//! They are stored, so they must stay the same in every release.

use std::hash::Hasher;
use std::ops::RangeInclusive;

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

/// They rise, and fall among those of solves that were timed here according to their dates.
pub fn of_solves(solves: &[Solve]) -> impl Iterator<Item = u64> {
    solves.iter().scan(None, |last, solve| {
        *last = Some(after(*last, start_millis(solve) * STEP + hash(solve) % STEP));
        *last
    })
}

fn start_millis(solve: &Solve) -> u64 {
    solve.date.unwrap_or(0).clamp(0, LAST_DATE) as u64 * 1000
}

/// The Unix seconds that an id holds, which are about those of its solve.
pub fn date_of(id: u64) -> i64 {
    (id / STEP / 1000) as i64
}

/// The ids that a dated solve may have had: one from a file holds its start, and one that was
/// timed here its end.
pub fn possible_for(solve: &Solve) -> Option<[RangeInclusive<u64>; 2]> {
    let start = solve.date.map(|_| start_millis(solve))?;
    let end = start + u64::from(solve.millis);
    Some([start * STEP..=(start + 1) * STEP - 1, end * STEP..=(end + 1010) * STEP])
}

/// Rising ids strictly between two others: those `wanted` if they fit, so that two devices agree.
/// `None` if there are not so many.
pub fn between(low: Option<u64>, high: Option<u64>, wanted: &[u64]) -> Option<Vec<u64>> {
    let rising = wanted.iter().scan(low, |last, &id| {
        *last = Some(after(*last, id));
        *last
    });
    let (ids, high): (Vec<u64>, _) = (rising.collect(), high.unwrap_or(u64::MAX));
    if ids.last().is_none_or(|last| *last < high) {
        return Some(ids);
    }
    // Each lies anywhere in its share, lest another device give another solve the same id.
    let first = low.map_or(0, |low| low.saturating_add(1));
    let share = high.checked_sub(first)? / wanted.len() as u64;
    let place = |(index, id): (u64, &u64)| first + index * share + id % share;
    (share > 0).then(|| (0..).zip(wanted).map(place).collect())
}

/// `id`, or one made from it if that would not come after `last`. It leaves a gap, since the ids
/// just after `last` may belong to solves in the bin.
fn after(last: Option<u64>, id: u64) -> u64 {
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
