//! Which rows of a long list are in view.

use std::ops::Range;

/// Browsers cap an element's height; past this, a pixel of scrolling stands for several.
const TALLEST: usize = 8_000_000;

/// The part of a long list that is drawn.
#[derive(Debug, PartialEq)]
pub struct Window {
    pub rows: Range<usize>,
    /// Pixels above the first of them.
    pub offset: usize,
    /// Pixels in all.
    pub height: usize,
}

/// The rows around a view `view` pixels high, scrolled down by `scrolled`.
pub fn window(rows: usize, row_height: usize, scrolled: usize, view: usize) -> Window {
    const SPARE_ROWS: usize = 6;
    let full = rows * row_height;
    let height = full.min(TALLEST);
    let travel = height.saturating_sub(view);
    let scrolled = scrolled.min(travel);
    let top = scrolled as u64 * full.saturating_sub(view) as u64 / travel.max(1) as u64;
    let top = top as usize;
    let spare = SPARE_ROWS.min(scrolled / row_height);
    let first = (top / row_height).saturating_sub(spare);
    let end = ((top + view) / row_height + 1 + SPARE_ROWS).min(rows);
    Window { rows: first..end, offset: (scrolled + first * row_height).saturating_sub(top), height }
}

/// The scroll position nearest to `scrolled` at which a row is wholly in view.
pub fn scroll_to(
    row: usize,
    rows: usize,
    row_height: usize,
    scrolled: usize,
    view: usize,
) -> usize {
    let (full, top) = (rows * row_height, row * row_height);
    let travel = full.min(TALLEST).saturating_sub(view) as u64;
    let scaled =
        |pixels: usize| (pixels as u64 * travel / full.saturating_sub(view).max(1) as u64) as usize;
    scrolled.max(scaled((top + row_height).saturating_sub(view))).min(scaled(top))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scrolling_to_a_row_goes_no_further_than_it_must() {
        assert_eq!([0, 21, 23].map(|row| scroll_to(row, 100, 30, 600, 90)), [0, 600, 630]);
        let far = scroll_to(1_500_000, 2_000_000, 30, 0, 300);
        assert!(window(2_000_000, 30, far, 300).rows.contains(&1_500_000));
    }

    #[test]
    fn the_window_is_small_and_reaches_both_ends_of_any_list() {
        assert_eq!(window(100, 30, 600, 90), Window { rows: 14..30, offset: 420, height: 3000 });
        for rows in [0, 3, 50_000, 2_000_000] {
            let (top, bottom) = (window(rows, 30, 0, 300), window(rows, 30, usize::MAX, 300));
            assert_eq!((top.rows.start, top.offset, bottom.rows.end), (0, 0, rows));
            assert_eq!(bottom.offset + bottom.rows.len() * 30, bottom.height);
            assert!(top.rows.len() < 30 && bottom.rows.len() < 30);
        }
    }
}
