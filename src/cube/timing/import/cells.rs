//! The columns of a table of solves, and how each is read.

use super::{Fault, excerpt};
use crate::cube::Size;
use crate::cube::timing::date::{DateError, MAX_SECONDS, Order, parse_date};
use crate::cube::timing::formula::unguarded;
use crate::cube::timing::time::{parse_duration, parse_result, within_limit, without_two_seconds};
use crate::cube::timing::{Event, Penalty, Solve, UtcOffset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Time,
    /// Twisty Timer's time in milliseconds.
    Millis,
    Penalty,
    Scramble,
    Comment,
    Date,
    DateMillis,
    Puzzle,
    Category,
    Phase(u8),
    Other,
}

impl Column {
    pub fn named(heading: &str) -> Self {
        match simplified(heading).as_str() {
            "time" | "times" | "result" => Self::Time,
            "timemillis" | "timems" => Self::Millis,
            "penalty" => Self::Penalty,
            "scramble" => Self::Scramble,
            "comment" | "comments" | "notes" => Self::Comment,
            "date" => Self::Date,
            "datemillis" => Self::DateMillis,
            "puzzle" => Self::Puzzle,
            "category" | "session" => Self::Category,
            other => other
                .strip_prefix('p')
                .and_then(|n| n.parse().ok())
                .map_or(Self::Other, Self::Phase),
        }
    }
}

fn simplified(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect()
}

/// The event for Twisty Timer's or CubeDesk's name of a puzzle, and a category that the user named.
pub fn event_named(puzzle: &str, category: &str) -> Event {
    let puzzle = simplified(puzzle);
    let size = match puzzle.as_bytes() {
        [n @ b'2'..=b'7', m, o]
        | [n @ b'2'..=b'7', m, o, b'o', b'h']
        | [n @ b'2'..=b'7', m, o, b'b', b'l']
            if n == m && m == o =>
        {
            Size::new(n - b'0')
        }
        _ => None,
    };
    let manner = simplified(category) + puzzle.get(3..).unwrap_or_default();
    match (size, manner.as_str()) {
        (Some(Size::THREE), "oh" | "onehanded") => Event::OneHanded,
        (Some(size), "bl" | "bld" | "blind") if (3..=5).contains(&size.layers()) => {
            Event::Blindfolded(size)
        }
        (Some(size), _) => Event::Cube(size),
        (None, _) => Event::from_code(match puzzle.as_str() {
            "mega" | "minx" => "mgmp",
            "pyra" | "pyram" => "pyrso",
            "skewb" => "skbso",
            "clock" => "clkwca",
            "sq1" => "sqrs",
            other => other,
        }),
    }
}

/// One row's fields under their columns.
pub struct Cells<'a> {
    pub columns: &'a [Column],
    pub fields: &'a [String],
}

impl<'a> Cells<'a> {
    pub fn get(&self, column: Column) -> Option<&'a str> {
        let index = self.columns.iter().position(|&other| other == column)?;
        Some(self.fields.get(index).map_or("", String::as_str))
    }

    fn trimmed(&self, column: Column) -> &'a str {
        self.get(column).unwrap_or_default().trim()
    }

    /// The solve, but for its date.
    pub fn solve(&self) -> Result<Solve, Fault> {
        let (millis, penalty) = self.result()?;
        Ok(Solve {
            millis,
            penalty,
            splits: self.splits()?,
            scramble: unguarded(self.get(Column::Scramble).unwrap_or_default()),
            comment: unguarded(self.get(Column::Comment).unwrap_or_default()),
            ..Solve::default()
        })
    }

    /// The time as written, before any column of penalties is applied.
    pub fn time(&self) -> Result<(u32, Penalty), Fault> {
        if self.trimmed(Column::Millis).is_empty() && self.trimmed(Column::Time).is_empty() {
            return Err(Fault::NoTime);
        }
        if let Some(text) = self.get(Column::Millis) {
            let millis = whole_number(text).ok_or_else(|| Fault::Millis(excerpt(text)))?;
            let millis = within_limit(millis).map_err(|why| Fault::Time(excerpt(text), why))?;
            return Ok((millis, Penalty::None));
        }
        let text = self.trimmed(Column::Time);
        parse_result(text).map_err(|why| Fault::Time(excerpt(text), why))
    }

    /// A +2 that has its own column is already in the time, as Twisty Timer writes it.
    fn result(&self) -> Result<(u32, Penalty), Fault> {
        let (millis, marked) = self.time()?;
        let written = self.trimmed(Column::Penalty);
        let has_codes = self.columns.contains(&Column::Millis);
        let less_two_seconds = || {
            let raw =
                without_two_seconds(millis).map_err(|why| Fault::Time(millis.to_string(), why));
            raw.map(|millis| (millis, Penalty::PLUS_TWO))
        };
        match written.to_ascii_lowercase().trim_end_matches(".0") {
            "" | "0" | "ok" => Ok((millis, marked)),
            "dnf" => Ok((millis, Penalty::Dnf)),
            "2" if has_codes => Ok((millis, Penalty::Dnf)),
            "1" if has_codes => less_two_seconds(),
            "+2" if marked == Penalty::None => less_two_seconds(),
            "+2" => Ok((millis, marked)),
            _ => Err(Fault::Penalty(excerpt(written))),
        }
    }

    fn splits(&self) -> Result<Vec<u32>, Fault> {
        let phases = (1..=u8::MAX).map_while(|number| self.get(Column::Phase(number)));
        let mut end = 0u32;
        let mut ends = Vec::new();
        for text in phases.filter(|text| !text.trim().is_empty()) {
            let duration = parse_duration(text).map_err(|why| Fault::Time(excerpt(text), why))?;
            end = end.saturating_add(duration);
            ends.push(end);
        }
        ends.pop();
        Ok(ends)
    }

    pub fn date(&self, order: Option<Order>, offset: UtcOffset) -> Result<Option<i64>, Fault> {
        let in_millis = self.columns.contains(&Column::DateMillis);
        let text = self.trimmed(if in_millis { Column::DateMillis } else { Column::Date });
        if text.is_empty() || text.eq_ignore_ascii_case("n/a") {
            return Ok(None);
        }
        let seconds = match in_millis {
            true => whole_number(text).map(|at| (at / 1000) as i64).ok_or(DateError::Unreadable),
            false => parse_date(text, order, offset),
        };
        match seconds {
            Ok(seconds @ 0..MAX_SECONDS) => Ok(Some(seconds)),
            Err(DateError::Ambiguous) => Err(Fault::AmbiguousDate(excerpt(text))),
            _ => Err(Fault::Date(excerpt(text))),
        }
    }
}

/// `18070`, or as a spreadsheet saves it: `18,070`, `18 070`, `18070.00`.
fn whole_number(text: &str) -> Option<u64> {
    let mut groups: Vec<&str> =
        text.trim().split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}']).collect();
    if groups.len() > 1 && matches!(groups.last(), Some(&("0" | "00"))) {
        groups.pop();
    }
    let is_grouped =
        groups.len() == 1 || groups[0].len() <= 3 && groups[1..].iter().all(|g| g.len() == 3);
    groups.concat().parse().ok().filter(|_| is_grouped)
}
