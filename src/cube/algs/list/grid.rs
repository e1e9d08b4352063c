//! A blindfold sheet: letters along its top and side, and an algorithm in each cell.

use super::cells::{Row, filled, is_blank};
use super::line::looks_like_algorithm;
use super::{ListErrorKind, Reader};

/// The letter or piece that a cell names: `A`, `UBL`, or the `A` of `A (UBL)`.
fn label(cell: &str) -> Option<&str> {
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_label = |word: &&str| match word.chars().count() {
        1 => word.chars().all(char::is_alphabetic),
        2 | 3 => word.chars().all(|c| "URFDLBurfdlb".contains(c)),
        _ => false,
    };
    let first = words.next().filter(is_label)?;
    (words.all(|word| is_label(&word)) && !looks_like_algorithm(cell)).then_some(first)
}

/// The place of the row of letters.
pub fn header_of(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().position(|row| row.iter().any(|cell| looks_like_algorithm(cell)))?;
    let is_letters = |row: &Row| {
        let labels = filled(&row[1..]).count();
        (labels > 1 || labels == 1 && is_blank(row[0]))
            && filled(&row[1..]).all(|cell| label(cell).is_some())
    };
    let header = rows[..first].iter().position(|row| is_letters(row) || lost_corner(row, rows))?;
    let labelled =
        rows[header + 1..].iter().filter(|row| filled(row).next().and_then(label).is_some());
    (2 * labelled.count() >= rows.len() - header - 1).then_some(header)
}

/// Copying may trim the blank in the corner, which moves each letter a column to the left.
fn lost_corner(header: &Row, rows: &[Row]) -> bool {
    header.len() > 1
        && header.iter().all(|cell| label(cell).is_some())
        && rows.iter().any(|row| row.len() == header.len() + 1)
}

/// Says whether `rows` are a grid.
pub(super) fn read(rows: &[Row], reader: &mut Reader) -> bool {
    let Some(header) = header_of(rows) else { return false };
    let shift = usize::from(lost_corner(&rows[header], rows));
    for row in &rows[header + 1..] {
        let side = row.iter().position(|cell| !is_blank(cell)).unwrap_or(0);
        // A sheet may repeat its letters at the bottom and on the right.
        let cells = row.iter().enumerate().filter(|(_, it)| !is_empty(it) && label(it).is_none());
        for (place, cell) in cells {
            let above = place.checked_sub(shift).and_then(|place| rows[header].get(place));
            let above = above.and_then(|cell| label(cell)).filter(|_| place > side);
            let Some((first, second)) = label(row[side]).zip(above) else {
                reader.fail(cell, ListErrorKind::Unlabelled);
                continue;
            };
            let gap = if first.chars().count() == 1 { "" } else { " " };
            reader.add(format!("{first}{gap}{second}"), cell, String::new());
        }
    }
    true
}

/// Pairs that cannot occur are blank, or struck out.
fn is_empty(cell: &str) -> bool {
    is_blank(cell) || cell.eq_ignore_ascii_case("n/a")
}
