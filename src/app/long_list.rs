//! Which rows of a long list are drawn, and how far it must scroll to show one.

use std::ops::Range;

/// Browsers cap an element's height; past this, a pixel of scrolling stands for several.
const TALLEST: u64 = 8_000_000;
/// Drawn above and below those in view, so that scrolling shows no gap.
const SPARE_ROWS: u64 = 6;

/// Rows of one height in a box that scrolls. Lengths are in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scroller {
    pub rows: usize,
    pub row_height: u32,
    /// The height of the box.
    pub view: u32,
    pub scrolled: u32,
}

/// The part of a long list that is drawn.
#[derive(Debug, PartialEq, Eq)]
pub struct Window {
    pub rows: Range<usize>,
    /// Pixels above the first of them.
    pub offset: u32,
    /// Pixels in all.
    pub height: u32,
}

impl Scroller {
    pub fn window(self) -> Window {
        let row_height = self.row_height();
        let scrolled = self.travel().min(self.scrolled.into());
        let top = scrolled * self.full_travel() / self.travel().max(1);
        let first = (top / row_height).saturating_sub(SPARE_ROWS.min(scrolled / row_height));
        let end = (top + u64::from(self.view)) / row_height + 1 + SPARE_ROWS;
        Window {
            rows: first as usize..end.min(self.rows as u64) as usize,
            offset: (scrolled + first * row_height).saturating_sub(top) as u32,
            height: self.full_height().min(TALLEST) as u32,
        }
    }

    /// The scroll position nearest to the present one at which `row` is wholly in view.
    pub fn revealing(self, row: usize) -> u32 {
        let top = row as u64 * self.row_height();
        let least = (top + self.row_height()).saturating_sub(self.view.into());
        let scaled = |pixels: u64| (pixels * self.travel() / self.full_travel().max(1)) as u32;
        self.scrolled.max(scaled(least)).min(scaled(top))
    }

    /// The row `step` rows from `current`, within the list. With none current, it is the first.
    pub fn step(self, current: Option<usize>, step: isize) -> Option<usize> {
        let last = self.rows.checked_sub(1)?;
        Some(current.map_or(0, |row| row.saturating_add_signed(step).min(last)))
    }

    /// Until a row has been measured, a few are drawn.
    fn row_height(self) -> u64 {
        if self.row_height == 0 { 30 } else { self.row_height.into() }
    }

    fn full_height(self) -> u64 {
        self.rows as u64 * self.row_height()
    }

    /// How far the box would scroll if there were no cap on its height.
    fn full_travel(self) -> u64 {
        self.full_height().saturating_sub(self.view.into())
    }

    fn travel(self) -> u64 {
        self.full_height().min(TALLEST).saturating_sub(self.view.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HUNDRED: Scroller = Scroller { rows: 100, row_height: 30, view: 90, scrolled: 600 };

    #[test]
    fn scrolling_to_a_row_goes_no_further_than_it_must() {
        assert_eq!([0, 21, 23].map(|row| HUNDRED.revealing(row)), [0, 600, 630]);
        let huge = Scroller { rows: 2_000_000, view: 300, ..HUNDRED };
        let there = Scroller { scrolled: huge.revealing(1_500_000), ..huge };
        assert!(there.window().rows.contains(&1_500_000));
    }

    #[test]
    fn the_window_is_small_and_reaches_both_ends_of_any_list() {
        assert_eq!(HUNDRED.window(), Window { rows: 14..30, offset: 420, height: 3000 });
        for rows in [0, 3, 50_000, 2_000_000] {
            let [top, bottom] = [0, u32::MAX]
                .map(|scrolled| Scroller { rows, view: 300, scrolled, ..HUNDRED }.window());
            assert_eq!((top.rows.start, top.offset, bottom.rows.end), (0, 0, rows));
            assert_eq!(bottom.offset + bottom.rows.len() as u32 * 30, bottom.height);
            assert!(top.rows.len() < 30 && bottom.rows.len() < 30);
        }
    }

    #[test]
    fn a_list_that_has_not_been_measured_draws_rows_to_measure() {
        assert_eq!(Scroller { rows: 100, ..Scroller::default() }.window().rows, 0..7);
    }

    #[test]
    fn steps_stay_within_the_list() {
        let steps = [(None, 10), (Some(3), -10), (Some(3), 1), (Some(95), 10)];
        assert_eq!(steps.map(|(row, step)| HUNDRED.step(row, step)), [0, 0, 4, 99].map(Some));
        assert_eq!(Scroller::default().step(None, 1), None);
    }
}
