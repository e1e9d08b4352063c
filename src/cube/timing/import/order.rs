//! The order of a file's solves, on which every average depends.

use serde::{Deserialize, Serialize};

use super::Format;
use crate::cube::timing::{Session, Solve};

/// csTimer works a date out from the end of a solve, so those of quick solves may cross.
const JITTER_SECONDS: i64 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Order {
    Date,
    File,
}

/// Puts the sessions in order. Gives `None` if every one was by date already, and otherwise `Date`
/// if any was sorted.
pub fn arrange(sessions: &mut [Session], format: Format, chosen: Option<Order>) -> Option<Order> {
    let is_cstimer = matches!(format, Format::CsTimer | Format::CsTimerCsv | Format::Posted);
    let mut outcome = None;
    for Session { solves, .. } in sessions {
        let dates: Vec<i64> = solves.iter().filter_map(|solve| solve.date).collect();
        let steps = |is_counted: fn(i64) -> bool| {
            dates.windows(2).filter(|pair| is_counted(pair[1] - pair[0])).count()
        };
        let backwards = steps(|step| step < 0);
        if backwards == 0 {
            continue;
        }
        // csTimer shows its solves as the file has them, and a few are often out of turn.
        let is_own_order = is_cstimer && 8 * steps(|step| step < -JITTER_SECONDS) <= dates.len();
        if chosen.map_or(is_own_order, |order| order == Order::File) {
            outcome.get_or_insert(Order::File);
            continue;
        }
        // Solves of one minute or day have the same date, and only the file has their order.
        if backwards > steps(|step| step > 0) {
            solves.reverse();
        }
        sort_by_date(solves);
        outcome = Some(Order::Date);
    }
    outcome
}

/// A solve without a date stays behind the one before it.
fn sort_by_date(solves: &mut Vec<Solve>) {
    let mut last = None;
    let with_date = |solve: Solve| {
        last = solve.date.or(last);
        (last, solve)
    };
    let mut dated: Vec<(Option<i64>, Solve)> = solves.drain(..).map(with_date).collect();
    dated.sort_by_key(|(date, _)| *date);
    solves.extend(dated.into_iter().map(|(_, solve)| solve));
}
