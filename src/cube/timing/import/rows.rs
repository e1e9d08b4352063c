//! Rows and fields of tables whose quoting cannot be trusted.
//!
//! Twisty Timer does not escape a quote inside a field, and csTimer leaves a field unquoted even if
//! it begins with a quote. Read as CSV from end to end, one such comment would swallow the rows
//! after it. So rows are told apart first, and each is read by itself.

use std::io::{Cursor, SeekFrom};

use crate::text::offset_in;

/// The lines of `text`, whatever ends them. Empty ones are left out.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.is_empty())
}

/// The rows of `text`. A row goes on past a line break inside quotes, unless the next line
/// `is_whole_row`.
pub fn rows(
    text: &str,
    delimiter: char,
    is_whole_row: impl Fn(&str) -> bool,
) -> impl Iterator<Item = &str> {
    let offset = |line: &str| offset_in(text, line);
    let flips_quoting = |line: &str| line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let mut lines = lines(text).peekable();
    std::iter::from_fn(move || {
        let first = lines.next()?;
        let opens_quote = || first.split(delimiter).any(|field| field.starts_with('"'));
        let (mut last, mut in_quotes) = (first, flips_quoting(first) && opens_quote());
        let quotes_every_field = first.starts_with('"') && first.matches("\";\"").count() > 4;
        while in_quotes || quotes_every_field && !last.trim_end().ends_with('"') {
            let Some(next) = lines.next_if(|line| !is_whole_row(line)) else { break };
            (last, in_quotes) = (next, in_quotes != flips_quoting(next));
        }
        // CubeTime does not quote the seven lines of a Megaminx scramble.
        while let Some(next) = lines.next_if(|line| is_of_megaminx(line) && !is_whole_row(line)) {
            last = next;
        }
        Some(&text[offset(first)..offset(last) + last.len()])
    })
}

fn is_of_megaminx(line: &str) -> bool {
    ["R++", "R--"].iter().any(|turn| line.trim_start().starts_with(turn))
}

/// Splits one row after another into fields.
pub struct Splitter<'a> {
    delimiter: char,
    reader: csv::Reader<Cursor<&'a str>>,
}

impl<'a> Splitter<'a> {
    pub fn new(delimiter: u8) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter).has_headers(false).flexible(true);
        // The rows are told apart already, so a line break is part of its field.
        builder.terminator(csv::Terminator::Any(0));
        Self { delimiter: delimiter.into(), reader: builder.from_reader(Cursor::new("")) }
    }

    /// The fields as CSV if that is what the row is, and otherwise with every inner quote kept.
    pub fn fields(&mut self, row: &'a str) -> Vec<String> {
        if !row.contains('"') {
            return row.split(self.delimiter).map(String::from).collect();
        }
        self.as_csv(row).filter(|fields| self.spell(fields, row)).unwrap_or_else(|| {
            let quoted = row.trim().strip_prefix('"').and_then(|row| row.strip_suffix('"'));
            match quoted {
                Some(inner) => {
                    inner.split(&format!("\"{}\"", self.delimiter)).map(String::from).collect()
                }
                None => row.split(self.delimiter).map(String::from).collect(),
            }
        })
    }

    fn as_csv(&mut self, row: &'a str) -> Option<Vec<String>> {
        // A new reader for each row would cost more than the reading.
        *self.reader.get_mut() = Cursor::new(row);
        self.reader.seek_raw(SeekFrom::Start(0), csv::Position::new()).ok()?;
        let record = self.reader.records().next()?.ok()?;
        Some(record.iter().map(String::from).collect())
    }

    /// Whether `row` is `fields`, each either bare or properly quoted.
    fn spell(&self, fields: &[String], row: &str) -> bool {
        let rest = fields.iter().try_fold(row, |rest, field| {
            let rest = match rest.strip_prefix('"') {
                Some(rest) => rest.strip_prefix(&field.replace('"', "\"\""))?.strip_prefix('"')?,
                None => rest.strip_prefix(field)?,
            };
            Some(rest.strip_prefix(self.delimiter).unwrap_or(rest))
        });
        rest == Some("")
    }
}
