//! Sharing a search's batches among threads, with the results in one order.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::solution::Solution;

/// A slice ends early with so many solutions, which take far longer than other cubes.
const SOLUTIONS_PER_SLICE: usize = 500;

/// Runs the first of `batches`, perhaps all of them. Returns where they ended.
pub fn share_out(
    batches: Range<u64>,
    threads: usize,
    run: impl Fn(u64) -> Vec<Solution> + Sync,
) -> (u64, Vec<Solution>) {
    let (next, found) = (AtomicU64::new(batches.start), AtomicUsize::new(0));
    let work = || {
        let mut results = Vec::new();
        while found.load(Relaxed) < SOLUTIONS_PER_SLICE {
            let batch = next.fetch_add(1, Relaxed);
            if batch >= batches.end {
                break;
            }
            let solutions = run(batch);
            found.fetch_add(solutions.len(), Relaxed);
            results.extend(solutions.into_iter().map(|solution| (batch, solution)));
        }
        results
    };
    let helpers = (threads as u64).min(batches.end - batches.start).saturating_sub(1);
    let mut results = match helpers {
        // A browser's worker has no threads, not even a scope for them.
        0 => work(),
        _ => thread::scope(|scope| {
            let helpers: Vec<_> = (0..helpers).map(|_| scope.spawn(work)).collect();
            let mut results = work();
            for helper in helpers {
                results.extend(helper.join().unwrap_or_else(|p| std::panic::resume_unwind(p)));
            }
            results
        }),
    };
    results.sort_by_key(|&(batch, _)| batch);
    let solutions = results.into_iter().map(|(_, solution)| solution).collect();
    (next.into_inner().min(batches.end), solutions)
}
