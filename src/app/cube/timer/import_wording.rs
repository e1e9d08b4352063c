//! The preview of an import in words.

use super::wording::{capitalised, event_name};
use crate::cube::timing::import::{Fault, Format, Layout, Order, Problem, Role, Unit};
use crate::cube::timing::placing::Destination;
use crate::cube::timing::{Precision, write_time};
use crate::jobs::cube::times_file::Found;
use crate::text::{counted, grouped, shortened};

/// csTimer's "Import from file" would erase every session there.
pub const INTO_CSTIMER: &str = "In csTimer, choose “Import session(s) from other timers”, which \
    adds these to the sessions that you have there. Import here reads the file too.";

pub fn format_name(format: Format) -> &'static str {
    match format {
        Format::CsTimer | Format::CsTimerCsv => "an export of csTimer",
        Format::Cubeast => "an export of Cubeast",
        Format::Table => "a table of times",
        Format::TwistyBackup => "a backup of Twisty Timer or Cubic Timer",
        Format::List | Format::Posted => "a list of times",
        Format::CubeDesk => "an export of CubeDesk",
    }
}

pub fn role_name(role: Role) -> &'static str {
    match role {
        Role::Time => "Time",
        Role::Dnf => "DNF",
        Role::PlusTwo => "+2",
        Role::Penalty => "Penalty",
        Role::Date => "Date",
        Role::TimeOfDay => "Time of day",
        Role::Scramble => "Scramble",
        Role::Comment => "Comment",
        Role::Session => "Session",
        Role::Puzzle => "Puzzle",
        Role::RawTime => "Time without penalty",
        Role::Phase => "Phases",
        Role::Moves => "Moves",
    }
}

pub fn column_name(layout: &Layout, place: usize) -> String {
    match layout.columns[place].heading.as_str() {
        "" => format!("column {}", place + 1),
        heading => format!("“{heading}”"),
    }
}

/// Which column is which, and what else was judged.
pub fn reading_text(layout: &Layout, order: Option<Order>) -> String {
    let unit = match layout.unit {
        Some(Unit::Milliseconds) => ", in milliseconds",
        Some(Unit::Hundredths) => ", in hundredths",
        _ => "",
    };
    let sentence = |role: Role| {
        let column = column_name(layout, layout.column(role)?);
        let unit = if role == Role::Time { unit } else { "" };
        Some(format!("{}: {column}{unit}.", role_name(role)))
    };
    let mut sentences: Vec<String> = match layout.columns.len() {
        1 => vec![format!("One time a line{unit}.")],
        _ => Role::CHOOSABLE.into_iter().filter_map(sentence).collect(),
    };
    if layout.has_penalty_apart() {
        sentences.push(match layout.includes_penalty {
            true => "A +2 is in its time already.".into(),
            false => "A +2 is added to its time.".into(),
        });
    }
    if order == Some(Order::Date) {
        sentences.push("The solves were put in date order.".into());
    }
    sentences.join(" ")
}

/// `3×3 · 120 solves, 3 new for “Main”`. `stored` is the name of the session that it is like.
pub fn found_text(found: &Found, stored: Option<&str>, was_deleted: bool) -> String {
    let stored = shortened(stored.unwrap_or_default());
    let fate = match found.destination {
        _ if was_deleted => ", of a session that was deleted here".into(),
        Destination::NewSession => String::new(),
        Destination::Beside(_) => {
            format!(", as a new session that the Library can merge with “{stored}”")
        }
        Destination::Continues(_) if found.new_solves > 0 => {
            format!(", {} new for “{stored}”", grouped(found.new_solves as u64))
        }
        Destination::Continues(_) if found.deleted_solves > 0 => ", none new".into(),
        Destination::Continues(_) => ", all here already".into(),
    };
    format!("{} · {}{fate}", event_name(&found.event), counted(found.solves, "solve"))
}

/// `First 9.87, 12.00+, DNF · best 8.10`.
pub fn times_text(found: &Found, precision: Precision) -> String {
    let first: Vec<String> = found.first.iter().map(|solve| solve.text(precision)).collect();
    let best = found.best_millis.map(|best| format!(" · best {}", write_time(best, precision)));
    format!("First {}{}", first.join(", "), best.unwrap_or_default())
}

/// A problem as a sentence that begins with its place.
pub fn problem_text(problem: &Problem) -> String {
    let Problem { line, column, solve, fault } = problem;
    let line = grouped(*line as u64);
    capitalised(&match fault {
        _ if solve.is_some() || !problem.has_place() => format!("{problem}."),
        // A JSON file is one long line, which nobody reads by columns.
        Fault::CutShort | Fault::Names | Fault::NotASession(_) => format!("{fault}."),
        _ if *column > 1 => format!("line {line}, column {column}: {fault}."),
        _ => format!("line {line}: {fault}."),
    })
}
