use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::*;
use crate::chess::training::puzzle_file::Choice;
use crate::jobs::chess::puzzles::Part;

/// Several slices long. Its ratings rise from 500 to 2,499.
fn table() -> Vec<u8> {
    let (fen, game) = ("6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 30", "x".repeat(70));
    let row = |rating| format!("{rating},{fen},a7a6 e1e8,{rating},1,1,1,mate mateIn1,{game},\n");
    (500..2500).map(row).collect::<String>().into_bytes()
}

fn packed() -> Vec<u8> {
    compress_to_vec(&table()[..], CompressionLevel::Uncompressed)
}

fn offered(file: Upload) -> Page {
    let mut page = open();
    page.send(Action::Picker(PickerAction::Open(Wanted::Puzzles)));
    page.send(Action::Picker(PickerAction::Use(Input::File(file))));
    settle(&mut page);
    assert!(page.model.picker.offer.is_some() && page.model.picker_work().is_none());
    page
}

fn choose(page: &mut Page, least: u16, most: u16, theme: &str) {
    let choice = Choice { least: Some(least), most: Some(most), theme: Some(theme.into()) };
    page.send(Action::Picker(PickerAction::ChoosePart(Part { choice, puzzles: 150 })));
}

fn import(page: &mut Page) {
    page.send(Action::Picker(PickerAction::UsePart));
    settle(page);
}

#[test]
fn a_packed_table_gives_the_chosen_part_under_a_name_of_its_own() {
    let mut page = offered(Upload::of_bytes("all.csv.zst", packed()));
    choose(&mut page, 2200, 2399, "fork");
    import(&mut page);
    assert!(page.model.picker.error.as_ref().unwrap().contains("no puzzle with this rating"));
    choose(&mut page, 2200, 2399, "mateIn1");
    import(&mut page);
    assert_eq!(page.notices, ["Imported 150 puzzles."]);
    assert_eq!(page.titles(Shelf::Saved), ["all · Mate in 1 · 2200–2399"]);
    assert!(page.model.picker.wanted.is_none());
}

#[test]
fn a_table_over_the_limit_gets_the_same_offer_and_stop_returns_to_it() {
    let mut page = offered(Upload { bytes: 100_000_001, ..Upload::of_bytes("all.csv", table()) });
    choose(&mut page, 600, 799, "mate");
    page.send(Action::Picker(PickerAction::UsePart));
    assert!(page.model.picker_work().is_some());
    page.send(Action::Picker(PickerAction::Stop));
    settle(&mut page);
    assert!(page.titles(Shelf::Saved).is_empty());
    import(&mut page);
    assert_eq!(page.notices, ["Imported 150 puzzles."]);
}

#[test]
fn a_cut_file_imports_nothing_and_another_is_asked_for() {
    let mut page = offered(Upload::of_bytes("all.csv.zst", &packed()[..200_000]));
    choose(&mut page, 2200, 2399, "mate");
    import(&mut page);
    assert!(page.model.picker.error.as_ref().unwrap().contains("ends too early"));
    assert!(page.model.picker.offer.is_none() && page.titles(Shelf::Saved).is_empty());
}

#[test]
fn a_bound_that_crosses_the_other_lifts_it() {
    let mut page = offered(Upload::of_bytes("all.csv.zst", packed()));
    choose(&mut page, 600, 799, "mate");
    choose(&mut page, 1200, 799, "mate");
    let choice = &page.model.picker.offer.as_ref().unwrap().part.choice;
    assert_eq!((choice.least, choice.most), (Some(1200), None));
}
