//! The puzzle rating, and the puzzles that it chooses.

use super::*;
use crate::app::chess::train::puzzles::{Filter, Level, PuzzlesAction};
use crate::chess::explain::Motif;

/// Mates in one that differ in a pawn or two, rated 600, 650 and so on. Every fourth is a "pin".
pub fn ladder() -> String {
    let rank = |file: usize| format!("{file}p{}", 7 - file).replace('0', "");
    let row = |step: usize| {
        let (fen, rating) = (
            format!("6k1/5ppp/{}/{}/8/8/8/R5K1", rank(1 + step % 6), rank(1 + step / 6)),
            600 + 50 * step,
        );
        let theme = if step.is_multiple_of(4) { "pin" } else { "mate" };
        format!("{fen} w - - 0 1,Ra8,{rating},{theme}\n")
    };
    format!("FEN,Solution,Rating,Themes\n{}", (0..33).map(row).collect::<String>())
}

fn with_ladder() -> Page {
    let mut page = open();
    give(&mut page, Wanted::Puzzles, &ladder());
    begin(&mut page, Plan::NewPuzzles);
    page
}

fn rating(page: &Page) -> i32 {
    page.model.results.rating(None, page.profile().now.get()).points()
}

fn rated(page: &Page) -> i32 {
    let Task::Puzzle(puzzle, _) = &drill(page).task else { panic!("not a puzzle") };
    puzzle.rating.unwrap().into()
}

#[test]
fn puzzles_follow_the_rating_and_only_a_first_try_moves_it() {
    let mut page = with_ladder();
    for _ in 0..3 {
        let before = rating(&page);
        assert!((rated(&page) - before).abs() < 250, "{} at {before}", rated(&page));
        solve(&mut page);
        assert!(rating(&page) > before);
        assert_eq!(session(&page).state.tally.last_rating_change, Some(rating(&page) - before));
        next(&mut page);
    }
    let best = rating(&page);
    next(&mut page);
    assert_eq!(rating(&page), best, "a skipped puzzle is not rated");
    act(&mut page, DrillAction::Hint);
    let after_hint = rating(&page);
    give_up(&mut page);
    begin(&mut page, Plan::Due(None));
    solve(&mut page);
    assert!(after_hint < best);
    assert_eq!(rating(&reopened(page)), after_hint);
}

#[test]
fn a_theme_that_runs_out_nearby_goes_further_afield_and_a_band_does_not() {
    let ratings = |page: &mut Page| {
        begin(page, Plan::NewPuzzles);
        let mut ratings = Vec::new();
        while !is_over(page) {
            ratings.push(rated(page));
            next(page);
        }
        ratings
    };
    let mut page = with_ladder();
    let filter = Filter { band: None, theme: Some("pin".into()) };
    page.send(Action::Puzzles(PuzzlesAction::SetFilter(filter)));
    let all = ratings(&mut page);
    assert!(all.len() == 9 && [1000, 1200].contains(&all[0]) && all[8] == 2200, "{all:?}");
    page.send(Action::Puzzles(PuzzlesAction::SetLevel(Level::Band(1800))));
    assert_eq!(ratings(&mut page), [1800]);
}

#[test]
fn the_tries_of_two_devices_give_one_rating_in_which_each_puzzle_counts_once() {
    let rows_after = |solves: bool, later: u64| {
        let mut page = open();
        page.profile().now.set(page.profile().now.get() + later);
        give(&mut page, Wanted::Puzzles, &ladder());
        page.send(Action::Puzzles(PuzzlesAction::SetFilter(Filter {
            band: Some(1200),
            theme: Some("pin".into()),
        })));
        begin(&mut page, Plan::NewPuzzles);
        if solves {
            solve(&mut page)
        } else {
            give_up(&mut page)
        }
        let rows = Rc::new(Cell::new(Vec::new()));
        let told = rows.clone();
        page.run(vec![Effect::read_rows(Results::table(), move |read: Rows<FirstTry>| {
            told.set(read.rows);
            Action::LookAtClock
        })]);
        (rows.take(), page)
    };
    let (mut first, mut second) = (rows_after(true, 0), rows_after(false, 60_000));
    let (solved, missed) = (rating(&first.1), rating(&second.1));
    assert!(solved > 1200 && missed < 1200);
    assert_eq!(
        second.1.model.results.motifs_to_practise(&[Motif::Fork]),
        [Motif::Fork, Motif::Pin]
    );
    for (page, rows) in [(&mut first.1, &second.0), (&mut second.1, &first.0)] {
        let put = |(id, row): &(_, FirstTry)| Effect::put_row(Results::table(), *id, None, row);
        page.run(rows.iter().map(put).chain([Results::read()]).collect());
        assert_eq!((rating(page), page.model.results.count()), (solved, 1));
    }
}
