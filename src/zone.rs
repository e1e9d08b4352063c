//! Local time. Each date is taken at its own offset, so summer and winter are both right.

use chrono::{DateTime, Local, NaiveDateTime, TimeDelta, TimeZone};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Zone {
    /// The browser's or the system's.
    Device,
    /// Minutes east of UTC.
    Fixed(i32),
}

impl Zone {
    pub const UTC: Self = Self::Fixed(0);
    /// The start of the year 10000, in Unix seconds.
    pub const END_OF_DATES: i64 = 253_402_300_800;

    /// What the clocks show at a moment in Unix seconds.
    pub fn local(self, moment: i64) -> NaiveDateTime {
        let utc = DateTime::from_timestamp(moment.clamp(0, Self::END_OF_DATES), 0);
        let utc = utc.unwrap_or_default().naive_utc();
        match self {
            Self::Device => Local.from_utc_datetime(&utc).naive_local(),
            Self::Fixed(minutes) => utc + TimeDelta::minutes(minutes.into()),
        }
    }

    /// The Unix seconds at which the clocks show `local`.
    pub fn moment(self, local: NaiveDateTime) -> i64 {
        let seconds_east = match self {
            Self::Fixed(minutes) => 60 * minutes,
            // The hour that is skipped in spring has no offset of its own.
            Self::Device => (Local.offset_from_local_datetime(&local).earliest())
                .unwrap_or_else(|| Local.offset_from_utc_datetime(&local))
                .local_minus_utc(),
        };
        local.and_utc().timestamp() - i64::from(seconds_east)
    }
}
