//! Keeps a spreadsheet from running a comment as a formula.
//!
//! An apostrophe goes wherever a cell could begin with one: at the start, and after any character
//! at which a spreadsheet in some country splits a row.

const CELL_ENDS: [char; 5] = [',', ';', '\t', '\n', '\r'];

pub fn guarded(text: &str) -> String {
    let cells = text.split_inclusive(CELL_ENDS);
    cells.flat_map(|cell| [if is_formula(cell) { "'" } else { "" }, cell]).collect()
}

/// A Square-1 scramble stays as it is, so that other timers can read it. It has nothing to run.
pub fn guarded_scramble(scramble: &str) -> String {
    if is_for_square_one(scramble) { scramble.into() } else { guarded(scramble) }
}

/// Whether `text` is nothing but moves such as `(1,-3) /`.
pub fn is_for_square_one(text: &str) -> bool {
    text.trim_start_matches(['/', '`', ' ']).starts_with('(')
        && text.chars().all(|c| c.is_ascii_digit() || "(),-/` ".contains(c))
}

/// Undoes [`guarded`].
pub fn unguarded(text: &str) -> String {
    let cells = text.split_inclusive(CELL_ENDS);
    cells.map(|cell| cell.strip_prefix('\'').filter(|_| is_formula(cell)).unwrap_or(cell)).collect()
}

/// Apostrophes of the text's own are looked past, so that they survive the round trip.
fn is_formula(cell: &str) -> bool {
    let start = cell.trim_start_matches(['\'', '"', ' ']);
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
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
            ("-3)+cmd|x", "'-3)+cmd|x"),
            ("(1,-3)+cmd|x", "(1,'-3)+cmd|x"),
            ("＝1", "'＝1"),
            ("'tis a=b", "'tis a=b"),
        ];
        for (text, safe) in cases {
            assert_eq!([guarded(text), guarded_scramble(text)], [safe; 2]);
            assert_eq!(unguarded(safe), text);
        }
    }

    #[test]
    fn a_square_one_scramble_is_left_alone() {
        assert_eq!(guarded_scramble("(1,-3)/ (-2, -5)/"), "(1,-3)/ (-2, -5)/");
    }
}
