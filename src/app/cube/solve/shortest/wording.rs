//! What is known of the shortest solution, in words.

use super::Shortest;
use super::proof::{Failure, Shortfall};
use crate::app::cube::solve::wording::refusal;
use crate::app::words::{self, t};
use crate::cube::solver::optimal::{TableSize, Tally, TimeLeft};
use crate::cube::{Move, Size};
use crate::jobs::cube::prove::Preparation;
use crate::jobs::cube::solve::Refusal;

/// About what a worker writes or looks up in a second, on a modest computer.
const ENTRIES_A_SECOND: f64 = 35e6;
/// The share of the solutions of 18 moves that the proof for a random cube goes through, on average.
const USUAL_SHARE_OF_18: f64 = 0.3;

pub fn optimal(count: usize) -> String {
    t!("proof-optimal", count)
}

/// `None` where nothing is known beyond the length of `solution`.
pub fn standing(shortest: &Shortest, solution: &[Move], size: Size) -> Option<String> {
    let (count, least) = (solution.len(), shortest.least());
    match size.layers() {
        3 if shortest.is_undone_scramble(solution) => Some(t!("proof-undone-with-slices").into()),
        _ if shortest.is_undone_scramble(solution) => Some(t!("proof-undone").into()),
        2 | 3 if count <= least.into() => Some(optimal(count)),
        3 if least > 1 => Some(t!("proof-bound", count, least)),
        _ => None,
    }
}

/// Rounded, since it is only an estimate.
fn duration(seconds: f64) -> String {
    let (unit, count) = match seconds {
        ..20.0 => ("second", seconds.max(1.0).round()),
        ..90.0 => ("second", (seconds / 5.0).round() * 5.0),
        ..5400.0 => ("minute", (seconds / 60.0).round()),
        ..172_800.0 => ("hour", (seconds / 3600.0).round()),
        _ => ("day", (seconds / 86_400.0).round()),
    };
    t!("proof-duration", unit, count)
}

pub fn time_left(tally: &Tally) -> String {
    let Some(TimeLeft { likely, most }) = tally.time_left() else {
        return t!("proof-estimating").into();
    };
    match (duration(likely), duration(most)) {
        (likely, most) if likely == most => t!("proof-time-left", likely),
        (likely, most) => t!("proof-time-left-at-most", likely, most),
    }
}

pub fn megabytes(table: TableSize) -> String {
    t!("find-megabytes", count = table.megabytes())
}

pub fn table_costs(table: TableSize) -> String {
    let making = duration(table.insertions() / ENTRIES_A_SECOND);
    let proving = duration(USUAL_SHARE_OF_18 * table.lookups(18) / ENTRIES_A_SECOND);
    t!("proof-table-costs", making, proving)
}

pub fn preparation(step: Preparation) -> &'static str {
    match step {
        Preparation::Loading => t!("proof-loading"),
        Preparation::Making => t!("proof-making"),
        Preparation::Remaking => t!("proof-remaking"),
        Preparation::Keeping => t!("proof-keeping"),
    }
}

pub fn shortfall(Shortfall { smaller_table, is_not_kept }: Shortfall) -> Option<String> {
    let smaller = smaller_table.map(|table| t!("proof-smaller-table", size = megabytes(table)));
    let not_kept = is_not_kept.then(|| t!("proof-not-kept").to_owned());
    Some(words::sentences([smaller, not_kept])).filter(|text| !text.is_empty())
}

pub fn failure(failure: Failure) -> &'static str {
    match failure {
        Failure::OutOfMemory => t!("proof-out-of-memory"),
        Failure::Stopped => t!("proof-broke-off"),
        Failure::Unverified => refusal(Refusal::Unverified),
    }
}
