//! Dates in timer files, as the timers write them and as spreadsheets save them again.

use serde::{Deserialize, Serialize};

const DAY_SECONDS: i64 = 86_400;
/// The start of the year 10000.
pub(super) const MAX_SECONDS: i64 = 253_402_300_800;

/// Minutes east of UTC, for dates that a file gives in local time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct UtcOffset(pub i32);

impl UtcOffset {
    fn seconds(self) -> i64 {
        60 * i64::from(self.0)
    }
}

/// Which comes first in a date such as `01/02/2024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DateError {
    Unreadable,
    Ambiguous,
}

/// `2024-05-01 12:00:00`, from Unix seconds.
pub fn write_date(unix_seconds: i64, offset: UtcOffset) -> String {
    let local = unix_seconds.clamp(0, MAX_SECONDS) + offset.seconds();
    let (days, time) = (local.div_euclid(DAY_SECONDS), local.rem_euclid(DAY_SECONDS));
    let year = (1969..=1970 + days / 365).rev().find(|&year| days_since_1970(year, 1) <= days);
    let year = year.unwrap_or(1969);
    let month = (1..=12).rev().find(|&month| days_since_1970(year, month) <= days).unwrap_or(1);
    let day = days - days_since_1970(year, month) + 1;
    format!("{year}-{month:02}-{day:02} {:02}:{:02}:{:02}", time / 3600, time / 60 % 60, time % 60)
}

/// To the first day of `month`, which may be 13.
fn days_since_1970(year: i64, month: i64) -> i64 {
    // Counting from March puts the leap day last.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 - 719_468
}

/// The order of day and month, if `text` can be read in only one.
pub(super) fn order_shown_by(text: &str) -> Option<Order> {
    let reads = |order| parse_date(text, Some(order), UtcOffset(0)).is_ok();
    match (reads(Order::DayFirst), reads(Order::MonthFirst)) {
        (true, false) => Some(Order::DayFirst),
        (false, true) => Some(Order::MonthFirst),
        _ => None,
    }
}

/// Unix seconds. `offset` applies unless the text has its own.
pub(super) fn parse_date(
    text: &str,
    order: Option<Order>,
    offset: UtcOffset,
) -> Result<i64, DateError> {
    let text = text.trim().to_ascii_lowercase();
    let (date, time) = match text.find(':') {
        Some(colon) => {
            text.split_at(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len())
        }
        None => (text.as_str(), "0:00"),
    };
    let days = parse_day(date.trim_end_matches('t'), order).or_else(|_| parse_day(date, order))?;
    let seconds = parse_time_of_day(time, offset).ok_or(DateError::Unreadable)?;
    Ok(days * DAY_SECONDS + seconds)
}

fn parse_day(text: &str, order: Option<Order>) -> Result<i64, DateError> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let parts: Vec<&str> =
        text.split(['-', '/', '.', ',', ' ']).filter(|part| !part.is_empty()).collect();
    let [first, second, third] = parts[..] else { return Err(DateError::Unreadable) };
    let named = |part: &str| MONTHS.iter().position(|month| part.starts_with(month));
    let (year, month, day) = match order {
        _ if first.len() == 4 && named(first).is_none() => (first, second, third),
        _ if named(first).is_some() => (third, first, second),
        // Wherever dates are written with dots, the day comes first.
        _ if named(second).is_some() || text.contains('.') => (third, second, first),
        Some(Order::MonthFirst) => (third, first, second),
        Some(Order::DayFirst) => (third, second, first),
        None if first == second => (third, second, first),
        None => return Err(DateError::Ambiguous),
    };
    let number = |part: &str| part.parse::<u16>().map(i64::from).map_err(|_| DateError::Unreadable);
    let year = number(year)? + if year.len() == 2 { 2000 } else { 0 };
    let month = named(month).map_or_else(|| number(month), |index| Ok(index as i64 + 1))?;
    let days = days_since_1970(year, month) + number(day)? - 1;
    let is_real = (1970..10_000).contains(&year)
        && (1..=12).contains(&month)
        && (days_since_1970(year, month)..days_since_1970(year, month + 1)).contains(&days);
    if is_real { Ok(days) } else { Err(DateError::Unreadable) }
}

/// Seconds from midnight in UTC, for `15:10`, `3:10:15 pm` or `00:52:50.614-07:00`.
fn parse_time_of_day(text: &str, local: UtcOffset) -> Option<i64> {
    let end =
        text.find(|c: char| !c.is_ascii_digit() && c != ':' && c != '.').unwrap_or(text.len());
    let clock = text[..end].split('.').next()?.split(':').map(|part| part.parse::<u8>().ok());
    let (hour, minute, second) = match clock.collect::<Option<Vec<u8>>>()?[..] {
        [hour @ 0..24, minute @ 0..60] => (hour, minute, 0),
        [hour @ 0..24, minute @ 0..60, second @ 0..60] => (hour, minute, second),
        _ => return None,
    };
    let (hour, offset) = match text[end..].trim() {
        "" => (hour, local),
        "am" => (hour % 12, local),
        "pm" => (hour % 12 + 12, local),
        "z" | "utc" => (hour, UtcOffset(0)),
        zone if zone.starts_with(['+', '-']) && zone.len() >= 5 => {
            let hours_and_minutes = i32::from(zone.replace(':', "").parse::<i16>().ok()?);
            (hour, UtcOffset(hours_and_minutes / 100 * 60 + hours_and_minutes % 100))
        }
        _ => return None,
    };
    Some(3600 * i64::from(hour) + 60 * i64::from(minute) + i64::from(second) - offset.seconds())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BERLIN_SUMMER: UtcOffset = UtcOffset(120);

    #[test]
    fn one_moment_is_read_in_every_spelling() {
        let spellings = [
            "2023-08-10 15:10:00",
            "2023/8/10 15:10",
            "10.08.2023 15:10",
            "10/08/23 3:10 PM",
            "10-Aug-2023 15:10:00",
            "August 10, 2023 15:10",
            "2023-08-10T13:10:00Z",
            "2023-08-10T06:10:00.614-07:00",
            "2023-08-10T18:40:00+0530",
        ];
        for text in spellings {
            let read = parse_date(text, Some(Order::DayFirst), BERLIN_SUMMER);
            assert_eq!(read, Ok(1_691_673_000), "{text}");
        }
    }

    #[test]
    fn the_order_of_day_and_month_is_not_guessed() {
        assert_eq!(parse_date("01/02/2024", None, UtcOffset(0)), Err(DateError::Ambiguous));
        let orders = ["13/02/2024", "2/13/2024", "01/02/2024", "2024-02-13"].map(order_shown_by);
        assert_eq!(orders, [Some(Order::DayFirst), Some(Order::MonthFirst), None, None]);
    }

    #[test]
    fn impossible_dates_are_refused() {
        for text in ["2023-02-29", "2023-13-01", "2023-01-00", "2023-01-01 24:00", "é:", "soon"] {
            assert_eq!(parse_date(text, None, UtcOffset(0)), Err(DateError::Unreadable), "{text}");
        }
    }

    #[test]
    fn writing_then_reading_a_date_changes_nothing() {
        assert_eq!(write_date(1_709_164_800, UtcOffset(0)), "2024-02-29 00:00:00");
        for seconds in (0..4_200_000_000).step_by(1_000_003) {
            let text = write_date(seconds, BERLIN_SUMMER);
            assert_eq!(parse_date(&text, None, BERLIN_SUMMER), Ok(seconds), "{text}");
        }
    }
}
