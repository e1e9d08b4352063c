//! Dates in timer files, as the timers write them and as spreadsheets save them again.

use chrono::{Datelike, Month, NaiveDate, NaiveTime, TimeDelta, Timelike, Weekday};
use serde::{Deserialize, Serialize};

use crate::text::narrowed;
use crate::zone::Zone;

/// Which comes first in a date such as `01/02/2024`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DayOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DateError {
    Unreadable,
    Ambiguous,
}

/// `2024-05-01 12:00:00`, from Unix seconds.
pub fn write_date(moment: i64, zone: Zone) -> String {
    zone.local(moment).to_string()
}

/// The order of day and month, if `text` can be read in only one.
pub(super) fn order_shown_by(text: &str) -> Option<DayOrder> {
    let reads = |order| parse_date(text, Some(order), Zone::UTC).is_ok();
    match (reads(DayOrder::DayFirst), reads(DayOrder::MonthFirst)) {
        (true, false) => Some(DayOrder::DayFirst),
        (false, true) => Some(DayOrder::MonthFirst),
        _ => None,
    }
}

/// Unix seconds. `zone` applies unless the text has its own.
pub(super) fn parse_date(
    text: &str,
    order: Option<DayOrder>,
    zone: Zone,
) -> Result<i64, DateError> {
    let text = narrowed(text).trim().to_lowercase();
    let (day, time) = match text.find(':') {
        Some(colon) => {
            text.split_at(text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len())
        }
        None => match counted_date(&text, zone) {
            Some(moment) => return Ok(moment),
            None => (text.as_str(), "0:00"),
        },
    };
    let day = parse_day(day, order)?;
    let (time, own_zone) = parse_time_of_day(time).ok_or(DateError::Unreadable)?;
    Ok(own_zone.unwrap_or(zone).moment(day.and_time(time)))
}

/// A date as one number: Unix seconds or milliseconds, or a spreadsheet's count of days.
fn counted_date(text: &str, zone: Zone) -> Option<i64> {
    let number: f64 = text.replace(',', ".").parse().ok()?;
    match number {
        // Each from about the year 2000 to 2100.
        36_500.0..73_000.0 => {
            let start = NaiveDate::from_ymd_opt(1899, 12, 30)?.and_time(NaiveTime::MIN);
            Some(zone.moment(start + TimeDelta::seconds((number * 86_400.0).round() as i64)))
        }
        9e8..4e9 => Some(number as i64),
        9e11..4e12 => Some(number as i64 / 1000),
        _ => None,
    }
}

fn parse_day(text: &str, order: Option<DayOrder>) -> Result<NaiveDate, DateError> {
    // ISO 8601 puts a T before the time.
    let before_t = text.strip_suffix('t').filter(|day| day.ends_with(|c: char| c.is_ascii_digit()));
    let text = before_t.unwrap_or(text);
    let is_part = |part: &&str| !matches!(*part, "" | "at") && part.parse::<Weekday>().is_err();
    let parts: Vec<&str> =
        text.split(['-', '/', '.', ',', ' ', '\u{a0}']).filter(is_part).collect();
    let month_named = |part: &str| Some(part.get(..3)?.parse::<Month>().ok()?.number_from_month());
    let (year, month, day) = match parts[..] {
        [days] if days.len() == 5 => {
            let moment = counted_date(days, Zone::UTC).ok_or(DateError::Unreadable)?;
            return Ok(Zone::UTC.local(moment).date());
        }
        [all] if all.len() == 8 && all.is_ascii() => (&all[..4], &all[4..6], &all[6..]),
        [first, second, third] => match order {
            _ if month_named(first).is_some() => (third, first, second),
            _ if first.len() == 4 && first.parse::<u16>().is_ok() => (first, second, third),
            // Wherever dates are written with dots, the day comes first.
            _ if month_named(second).is_some() || text.contains('.') => (third, second, first),
            Some(DayOrder::MonthFirst) => (third, first, second),
            Some(DayOrder::DayFirst) => (third, second, first),
            None if first == second => (third, second, first),
            None => {
                let _: NaiveDate = parse_day(text, Some(DayOrder::DayFirst))
                    .or_else(|_| parse_day(text, Some(DayOrder::MonthFirst)))?;
                return Err(DateError::Ambiguous);
            }
        },
        _ => return Err(DateError::Unreadable),
    };
    let date = || {
        let year = year.parse::<u16>().ok()? + if year.len() == 2 { 2000 } else { 0 };
        let month = month_named(month).or_else(|| month.parse().ok())?;
        let ordinal = ["st", "nd", "rd", "th"].iter().find_map(|end| day.strip_suffix(end));
        NaiveDate::from_ymd_opt(year.into(), month, ordinal.unwrap_or(day).parse().ok()?)
    };
    date().filter(|date| (1970..10_000).contains(&date.year())).ok_or(DateError::Unreadable)
}

/// Whether `text` is what a clock shows, and not what a timer does: `18:02` or `6:02:15 PM`.
pub(super) fn is_time_of_day(text: &str) -> bool {
    !text.contains(['.', ',']) && parse_time_of_day(&narrowed(text).trim().to_lowercase()).is_some()
}

/// `15:10`, `3:10:15 pm` or `00:52:50.614-07:00`, with the zone if it names one.
fn parse_time_of_day(text: &str) -> Option<(NaiveTime, Option<Zone>)> {
    let end = text.find(|c: char| !c.is_ascii_digit() && !":.,".contains(c)).unwrap_or(text.len());
    let clock = text[..end].split(['.', ',']).next()?.split(':').map(|part| part.parse().ok());
    let time = match clock.collect::<Option<Vec<u32>>>()?[..] {
        [hour, minute] => NaiveTime::from_hms_opt(hour, minute, 0)?,
        [hour, minute, second] => NaiveTime::from_hms_opt(hour, minute, second)?,
        _ => return None,
    };
    let rest = text[end..].trim();
    let halves = [("am", 0), ("a.m.", 0), ("pm", 12), ("p.m.", 12)];
    let half = halves.iter().find_map(|(name, hours)| Some((rest.strip_prefix(name)?, hours)));
    let (time, rest) = match half {
        Some((rest, hours)) => (time.with_hour(time.hour() % 12 + hours)?, rest.trim()),
        None => (time, rest),
    };
    let zone = match rest {
        "" => None,
        "z" | "utc" | "gmt" => Some(Zone::UTC),
        _ => Some(parse_offset(rest.trim_start_matches("utc").trim_start_matches("gmt"))?),
    };
    Some((time, zone))
}

/// `+2`, `-07:00` or `+0530`.
fn parse_offset(text: &str) -> Option<Zone> {
    let digits = text.strip_prefix(['+', '-'])?.replace(':', "");
    let number = i32::from(digits.parse::<u16>().ok()?);
    let minutes = if digits.len() <= 2 { number * 60 } else { number / 100 * 60 + number % 100 };
    let east = if text.starts_with('-') { -minutes } else { minutes };
    (minutes <= 14 * 60).then_some(Zone::Fixed(east))
}

#[cfg(test)]
mod tests {
    use super::*;

    const BERLIN_SUMMER: Zone = Zone::Fixed(120);

    #[test]
    fn one_moment_is_read_in_every_spelling() {
        let spellings = [
            "2023-08-10 15:10:00",
            "2023/8/10 15:10",
            "10.08.2023 15:10",
            "10/08/23 3:10 PM",
            "10-Aug-2023 15:10:00",
            "August 10, 2023 15:10",
            "Thursday, August 10th, 2023 at 3:10\u{202f}PM",
            "Thu, 10 Aug 2023 13:10:00 GMT",
            "2023-08-10T13:10:00Z",
            "2023-08-10T06:10:00.614-07:00",
            "2023-08-10T18:40:00+0530",
            "2023-08-10 14:10:00 UTC+1",
            "20230810 15:10",
            "1691673000",
            "1691673000250",
            "45148,6319444",
            "45148 15:10",
            "２０２３－０８－１０　１５：１０",
        ];
        for text in spellings {
            let read = parse_date(text, Some(DayOrder::DayFirst), BERLIN_SUMMER);
            assert_eq!(read, Ok(1_691_673_000), "{text}");
        }
    }

    #[test]
    fn the_order_of_day_and_month_is_not_guessed() {
        assert_eq!(parse_date("01/02/2024", None, Zone::UTC), Err(DateError::Ambiguous));
        let orders = ["13/02/2024", "2-13-2024", "01/02/2024", "2024-02-13"].map(order_shown_by);
        assert_eq!(orders, [Some(DayOrder::DayFirst), Some(DayOrder::MonthFirst), None, None]);
    }

    #[test]
    fn impossible_dates_are_refused() {
        let texts =
            ["2023-02-29", "2023-13-01", "2023-01-00", "2023-01-01 24:00", "é:", "R U F", "15.23"];
        for text in texts {
            assert_eq!(parse_date(text, None, Zone::UTC), Err(DateError::Unreadable), "{text}");
        }
    }

    #[test]
    fn writing_then_reading_a_date_changes_nothing() {
        assert_eq!(write_date(1_709_164_800, Zone::UTC), "2024-02-29 00:00:00");
        for seconds in (0..4_200_000_000).step_by(1_000_003) {
            let text = write_date(seconds, BERLIN_SUMMER);
            assert_eq!(parse_date(&text, None, BERLIN_SUMMER), Ok(seconds), "{text}");
        }
    }
}
