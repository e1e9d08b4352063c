//! Best times and averages, by the WCA's rules. Attempts with hints are listed but not counted.

use super::{Ending, SavedAttempt};

/// Ordered best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Score {
    /// In hundredths of a second.
    Time(u64),
    DidNotFinish,
}

impl Score {
    pub fn of(attempt: &SavedAttempt) -> Self {
        match attempt.ending {
            Some(Ending::Solved) => Self::Time(attempt.milliseconds / 10),
            _ => Self::DidNotFinish,
        }
    }

    pub fn text(self) -> String {
        match self {
            Self::Time(hundredths) => format_time(hundredths * 10),
            Self::DidNotFinish => "DNF".into(),
        }
    }
}

/// `9.87`, `1:02.50` or `1:00:00.00`; cut, not rounded, to hundredths.
pub fn format_time(milliseconds: u64) -> String {
    let (seconds, hundredths) = (milliseconds / 1000, milliseconds % 1000 / 10);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, 0, s) => format!("{s}.{hundredths:02}"),
        (0, m, s) => format!("{m}:{s:02}.{hundredths:02}"),
        (h, m, s) => format!("{h}:{m:02}:{s:02}.{hundredths:02}"),
    }
}

/// The best single, and the current averages of 5 and 12, of attempts given newest first.
pub fn summary<'a>(attempts: impl Iterator<Item = &'a SavedAttempt>) -> [Option<Score>; 3] {
    let scores: Vec<Score> = attempts.filter(|attempt| !attempt.helped).map(Score::of).collect();
    [scores.iter().copied().min(), scores.get(..5).map(average), scores.get(..12).map(average)]
}

/// The mean without the best and the worst. One DNF is the worst; a second makes the average one.
fn average(scores: &[Score]) -> Score {
    const TEN_MINUTES: u64 = 60_000;
    let times = || {
        scores.iter().filter_map(|score| {
            if let Score::Time(time) = score { Some(u128::from(*time)) } else { None }
        })
    };
    let worst = match scores.len() - times().count() {
        0 => times().max(),
        1 => None,
        _ => return Score::DidNotFinish,
    };
    let total = times().sum::<u128>() - times().min().unwrap_or(0) - worst.unwrap_or(0);
    let counted = scores.len() as u128 - 2;
    let rounded = |unit: u128| ((2 * total + counted * unit) / (2 * counted * unit) * unit) as u64;
    Score::Time(if rounded(1) > TEN_MINUTES { rounded(100) } else { rounded(1) })
}

#[cfg(test)]
mod tests {
    use super::Score::{DidNotFinish, Time};
    use super::*;

    #[test]
    fn an_average_drops_the_best_and_the_worst() {
        assert_eq!(
            average(&[Time(900), Time(1000), Time(1001), Time(1001), Time(5000)]),
            Time(1001)
        );
        assert_eq!(average(&[DidNotFinish, Time(100), Time(200), Time(300), Time(700)]), Time(400));
        assert_eq!(average(&[DidNotFinish, DidNotFinish, Time(1), Time(2), Time(3)]), DidNotFinish);
        assert_eq!(average(&[Time(60_150); 5]), Time(60_200));
    }

    #[test]
    fn times_are_cut_to_hundredths() {
        assert_eq!([9_879, 62_500, 3_600_000].map(format_time), ["9.87", "1:02.50", "1:00:00.00"]);
    }
}
