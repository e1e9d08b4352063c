//! Keeps a spreadsheet from running a comment as a formula.
//!
//! An apostrophe goes wherever a cell could begin with one: at the start, and after any character
//! at which a spreadsheet in some country splits a row.

const CELL_ENDS: [char; 5] = [',', ';', '\t', '\n', '\r'];

pub fn guarded(text: &str) -> String {
    let cells = text.split_inclusive(CELL_ENDS);
    cells.flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

/// Undoes [`guarded`].
pub fn unguarded(text: &str) -> String {
    let cells = text.split_inclusive(CELL_ENDS);
    cells.map(|cell| cell.strip_prefix('\'').filter(|_| is_formula(cell)).unwrap_or(cell)).collect()
}

/// Apostrophes of the text's own are looked past, so that they survive the round trip.
fn is_formula(cell: &str) -> bool {
    match cell.trim_start_matches(['\'', '"', ' ']).as_bytes() {
        // The end of a Square-1 move such as (1,-3), which no spreadsheet can run.
        [b'-', b'0'..=b'9', b')', ..] => false,
        [first, ..] => b"=+-@".contains(first),
        [] => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_cell_begins_with_a_formula_and_the_text_comes_back() {
        let cases = [
            ("=1+1", "'=1+1"),
            (" @a,+b;-c\t=d\n\"=e", "' @a,'+b;'-c\t'=d\n'\"=e"),
            ("'=1", "''=1"),
            ("'tis a=b (1,-3)/", "'tis a=b (1,-3)/"),
        ];
        for (text, safe) in cases {
            assert_eq!((guarded(text), unguarded(safe)), (safe.into(), text.into()));
        }
    }
}
