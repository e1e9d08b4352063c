//! csTimer's CSV and Twisty Timer's two files, also after a spreadsheet has saved them again.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::columns::{Cells, Column, event_named};
use super::rows::{Splitter, lines, rows};
use super::{Fault, Format, Log, excerpt};
use crate::cube::timing::date::order_shown_by;
use crate::cube::timing::time::parse_result;
use crate::cube::timing::{Event, Session, Solve, UtcOffset};

const DELIMITERS: [u8; 4] = [b';', b'\t', b',', b'|'];
/// How many lines are looked at for the header, and then for the delimiter.
const SAMPLE_LINES: usize = 30;
/// Twisty Timer's file for other timers has no header.
const LIST_COLUMNS: [Column; 4] = [Column::Time, Column::Scramble, Column::Date, Column::Penalty];

struct Table<'a> {
    format: Format,
    columns: Vec<Column>,
    delimiter: u8,
    /// All that follows the header.
    body: &'a str,
}

/// `None` if `text` is no table of times.
pub fn read(text: &str, offset: UtcOffset, log: &mut Log) -> Option<(Format, Vec<Session>)> {
    let table = Table::find(text)?;
    let columns = &table.columns[..];
    let mut dates = table.rows().filter_map(|(_, fields)| {
        Cells { columns, fields: &fields }.get(Column::Date).map(String::from)
    });
    let needs_order = table.format == Format::Csv && table.body.contains('/');
    let order = needs_order.then(|| dates.find_map(|date| order_shown_by(&date))).flatten();
    let mut sessions = Sessions::default();
    for (row, fields) in table.rows() {
        log.reached(row);
        let cells = Cells { columns, fields: &fields };
        match table.check_width(&fields).and_then(|()| cells.solve()) {
            // With no header to say otherwise, a second time in a row is no scramble.
            Ok(solve) if table.format == Format::List && parse_result(&solve.scramble).is_ok() => {
                log.report(row, None, Fault::NotASolve(excerpt(row)));
            }
            Ok(solve) => {
                let date = cells.date(order, offset).unwrap_or_else(|fault| {
                    log.report(row, None, fault);
                    None
                });
                sessions.add(&cells, Solve { date, ..solve });
            }
            Err(fault) => log.report(row, None, fault),
        }
    }
    Some((table.format, sessions.list))
}

pub fn has_header(text: &str) -> bool {
    lines(text).take(SAMPLE_LINES).any(|line| headings(line).is_some_and(|names| names.len() > 1))
}

impl<'a> Table<'a> {
    fn find(text: &'a str) -> Option<Self> {
        let header = lines(text).take(SAMPLE_LINES).find_map(|line| Some((line, headings(line)?)));
        let (format, columns, body) = match header {
            Some((line, columns)) => {
                let is_backup = columns.contains(&Column::Millis);
                let end = line.as_ptr().addr() - text.as_ptr().addr() + line.len();
                (if is_backup { Format::TwistyBackup } else { Format::Csv }, columns, &text[end..])
            }
            None => (Format::List, LIST_COLUMNS.to_vec(), text),
        };
        // The header cannot tell: Twisty Timer's has commas, and its rows have semicolons.
        let times_found = |delimiter| {
            let mut splitter = Splitter::new(delimiter);
            let has_time = |line: &&'a str| {
                Cells { columns: &columns, fields: &splitter.fields(line) }.time().is_ok()
            };
            lines(body).take(SAMPLE_LINES).filter(has_time).count()
        };
        let counts = DELIMITERS.map(|delimiter| (times_found(delimiter), delimiter));
        let (found, delimiter) = counts.into_iter().rev().max_by_key(|(found, _)| *found)?;
        // Without a header, a stray number in some other file must not pass for a solve.
        let is_list = 2 * found >= lines(body).take(SAMPLE_LINES).count();
        (format != Format::List || is_list).then_some(Self { format, columns, delimiter, body })
    }

    /// Each row with its fields, but for empty rows and repeats of the header.
    fn rows(&self) -> impl Iterator<Item = (&'a str, Vec<String>)> {
        let is_whole_row = |line: &str| {
            let fields = line.split(char::from(self.delimiter));
            let fields: Vec<String> = fields.map(|field| unquoted(field).to_owned()).collect();
            fields.len() >= self.fewest_fields()
                && !fields[0].contains('"')
                && Cells { columns: &self.columns, fields: &fields }.time().is_ok()
        };
        let mut splitter = Splitter::new(self.delimiter);
        let split = rows(self.body, self.delimiter.into(), is_whole_row)
            .map(move |row| (row, splitter.fields(row)));
        split.filter(|(row, fields)| {
            let is_empty = fields.iter().all(|field| field.trim().is_empty());
            let is_header = || {
                Cells { columns: &self.columns, fields }.time().is_err()
                    && headings(row).as_ref() == Some(&self.columns)
            };
            !is_empty && !is_header()
        })
    }

    /// Spreadsheets drop empty cells at the end of a row, so those that may be empty may be missing.
    fn fewest_fields(&self) -> usize {
        let may_be_missing =
            |column: &Column| matches!(column, Column::Phase(_) | Column::Comment | Column::Other);
        match self.format {
            Format::List => 1,
            _ => {
                self.columns.iter().rposition(|column| !may_be_missing(column)).map_or(1, |i| i + 1)
            }
        }
    }

    fn check_width(&self, fields: &[String]) -> Result<(), Fault> {
        let has_extra =
            fields.iter().skip(self.columns.len()).any(|field| !field.trim().is_empty());
        match has_extra || fields.len() < self.fewest_fields() {
            true => Err(Fault::FieldCount { found: fields.len(), expected: self.columns.len() }),
            false => Ok(()),
        }
    }
}

fn unquoted(field: &str) -> &str {
    field.strip_prefix('"').and_then(|field| field.strip_suffix('"')).unwrap_or(field)
}

/// The columns that `line` names, if one of them is the time.
fn headings(line: &str) -> Option<Vec<Column>> {
    let names = line.split(DELIMITERS.map(char::from));
    let columns: Vec<Column> = names.map(Column::named).collect();
    columns.iter().any(|column| matches!(column, Column::Time | Column::Millis)).then_some(columns)
}

/// One session for each puzzle and category, in the order of their first rows.
#[derive(Default)]
struct Sessions {
    list: Vec<Session>,
    by_name: BTreeMap<String, usize>,
}

impl Sessions {
    fn add(&mut self, cells: &Cells, solve: Solve) {
        let [puzzle, category] = [Column::Puzzle, Column::Category]
            .map(|column| cells.get(column).unwrap_or_default().trim());
        let name = format!("{puzzle} {category}").trim().to_owned();
        // In a table kept by hand, one name may be typed in several ways.
        let key = name.nfkc().collect::<String>().to_lowercase();
        let index = *self.by_name.entry(key).or_insert_with(|| {
            let event = match puzzle {
                "" => Event::from_scramble(&solve.scramble),
                _ => event_named(puzzle, category),
            };
            let name = Some(name).filter(|name| !name.is_empty());
            let rank = self.list.len() as u32 + 1;
            self.list.push(Session { name, event, phases: 1, rank, solves: Vec::new() });
            self.list.len() - 1
        });
        let session = &mut self.list[index];
        session.phases = (solve.splits.len() + 1).min(Session::MAX_PHASES.into()) as u8;
        session.solves.push(solve);
    }
}
