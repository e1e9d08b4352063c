//! Cuts a list into cells. Unlike CSV, it never cuts at the comma of a commutator, and each cell
//! stays a slice of the text, so that an error can be underlined.

use super::line::{
    count_of_moves, is_commutator_without_brackets, is_name_of, looks_like_algorithm,
};
use super::{grid, table};

/// The cells of a line, or of several if a quoted cell spans them. None is wholly blank.
pub type Row<'a> = Vec<&'a str>;

/// The rows of `text` if it is a table, and not just one algorithm a line.
pub fn table_in(text: &str) -> Option<Vec<Row<'_>>> {
    ['\t', ';', '|', ','].into_iter().filter(|&sign| text.contains(sign)).find_map(|sign| {
        let rows = rows(text, sign);
        let is_table = match sign {
            '\t' => rows.iter().any(|row| filled(row).count() > 1),
            // A table in Markdown.
            '|' if rows.iter().any(|row| row[0].is_empty() && filled(row).count() > 1) => true,
            _ => {
                table::header_of(&rows).is_some()
                    || grid::header_of(&rows).is_some()
                    || rows.iter().any(|row| has_columns(row))
            }
        };
        is_table.then_some(rows)
    })
}

pub fn is_blank(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric)
}

pub fn filled<'a>(row: &[&'a str]) -> impl Iterator<Item = &'a str> {
    row.iter().copied().filter(|cell| !is_blank(cell))
}

/// Whether a row is more than a name and its algorithm, or moves with commas between.
fn has_columns(row: &[&str]) -> bool {
    let cells: Vec<&str> = filled(row).collect();
    let algorithms = cells.iter().filter(|cell| looks_like_algorithm(cell)).count();
    match cells[..] {
        _ if cells.iter().any(|cell| cell.contains("//") || cell.contains(" #")) => false,
        [first, ..] if first.contains([':', '=']) && !first.starts_with('[') => false,
        [first, second] if is_name_of(second, first) => true,
        [.., first, second] if is_commutator_without_brackets(first, second) => false,
        [first, second] if count_of_moves(first) > 0 && count_of_moves(second) > 0 => {
            algorithms == 2 && count_of_moves(first).min(count_of_moves(second)) > 2
        }
        [first, _] => algorithms == 1 && looks_like_algorithm(first),
        _ => cells.len() > 2 && algorithms > 0 && cells.iter().any(|it| count_of_moves(it) == 0),
    }
}

fn rows(text: &str, sign: char) -> Vec<Row<'_>> {
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut rest = text.trim_start_matches('\u{feff}');
    loop {
        let (cell, after) = quoted_cell(rest, sign).unwrap_or_else(|| bare_cell(rest, sign));
        row.push(cell.trim());
        let mut after = after.chars();
        let end = after.next();
        rest = after.as_str();
        if end == Some(sign) {
            continue;
        }
        let whole = std::mem::take(&mut row);
        if filled(&whole).next().is_some() {
            rows.push(whole);
        }
        if end.is_none() {
            return rows;
        }
    }
}

/// The cell without its quotes, and the text from the sign or line break after it on.
fn quoted_cell(text: &str, sign: char) -> Option<(&str, &str)> {
    let inner = text.trim_start_matches(' ').strip_prefix('"')?;
    let mut end = inner.find('"')?;
    while inner[end..].starts_with("\"\"") {
        end += 2 + inner[end + 2..].find('"')?;
    }
    let after = inner[end + 1..].trim_start_matches(' ');
    (after.is_empty() || after.starts_with([sign, '\n', '\r'])).then_some((&inner[..end], after))
}

fn bare_cell(text: &str, sign: char) -> (&str, &str) {
    let mut depth = 0usize;
    let is_end = |c: char| {
        depth = depth_after(depth, c);
        matches!(c, '\n' | '\r') || c == sign && (depth == 0 || sign == '\t')
    };
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

fn depth_after(depth: usize, c: char) -> usize {
    match c {
        '(' | '[' => depth + 1,
        ')' | ']' => depth.saturating_sub(1),
        _ => depth,
    }
}

/// The semicolon of `[A; B]`, which some write for a comma and others for a colon.
pub fn semicolon_in_brackets(text: &str) -> Option<&str> {
    let moves = text.split("//").next()?;
    let is_open = |before: &str| before.matches('[').count() > before.matches(']').count();
    let at = moves.find(';').filter(|&at| is_open(&moves[..at]))?;
    Some(&moves[at..=at])
}

/// The algorithms of one case: on lines of their own in a cell, or with a slash between.
pub fn alternatives(text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    for line in text.split(['\n', '\r']) {
        let comment = ["//", "/*", "#"].iter().filter_map(|start| line.find(start)).min();
        let (mut depth, mut start) = (0, 0);
        for (at, c) in line[..comment.unwrap_or(line.len())].char_indices() {
            depth = depth_after(depth, c);
            // A slash in a label, as in `OLL 33/45:`, has no algorithm before it.
            if c == '/' && depth == 0 && looks_like_algorithm(&line[start..at]) {
                parts.push(&line[start..at]);
                start = at + 1;
            }
        }
        parts.push(&line[start..]);
    }
    parts
}
