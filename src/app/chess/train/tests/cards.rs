//! A card is a position and its answer.

use super::*;
use crate::app::chess::train::repertoires::RepertoiresAction;
use crate::app::library::{self, BackupAction, Library};
use crate::app::saved::memory::{Profile, finish};
use crate::chess::Color;

const FORMAT_2: &str = include_str!("../../../../../tests/data/saved-v2-chess-training.json");
const FORMAT_3: &str = include_str!("../../../../../tests/data/saved-v3.json");

fn add(page: &mut Page, name: &str, pgn: &str) {
    page.send(Action::EndSession);
    page.send(Action::Picker(PickerAction::Open(Wanted::Repertoire(Color::White))));
    page.send(Action::Picker(PickerAction::Use(Input::File(Upload::of_bytes(name, pgn)))));
    settle(page);
}

/// How many positions of each repertoire are new, and how many are due.
fn standing(page: &Page) -> Vec<(usize, usize)> {
    let TrainPage { repertoires, cards, today, .. } = &page.model;
    repertoires.entries.iter().map(|it| (it.untried(cards), it.due(cards, *today))).collect()
}

#[test]
fn a_missed_move_is_cleared_by_that_move_in_any_repertoire_and_by_no_other() {
    let mut page = open();
    add(&mut page, "king.pgn", "1. e4");
    begin(&mut page, Plan::Branch);
    play(&mut page, "c4");
    add(&mut page, "queen.pgn", "1. d4");
    assert_eq!(standing(&page), [(0, 1), (1, 0)]);
    begin(&mut page, Plan::Branch);
    play(&mut page, "d4");
    assert_eq!(standing(&page), [(0, 1), (0, 0)]);

    add(&mut page, "king too.pgn", "1. e4 e5");
    assert_eq!(due(&page), [0, 1, 0]);
    begin(&mut page, Plan::Branch);
    play(&mut page, "e4");
    assert_eq!(standing(&settled(page.reload())), [(0, 0); 3]);
}

#[test]
fn a_changed_move_is_new_and_the_old_one_keeps_its_schedule() {
    let mut page = open();
    add(&mut page, "white.pgn", "1. d4 d5 2. c4");
    begin(&mut page, Plan::Branch);
    play(&mut page, "d4");
    play(&mut page, "Nf3");
    add(&mut page, "white.pgn", "1. d4 d5 2. Bf4");
    assert_eq!((standing(&page), due(&page)), (vec![(1, 0)], [0; 3]));
    add(&mut page, "white.pgn", "1. d4 d5 2. c4 {Again}");
    assert_eq!(standing(&page), [(0, 1)]);
}

#[test]
fn two_puzzles_of_one_position_are_two_cards() {
    const FEN: &str = "6k1/5ppp/p7/8/8/8/8/1R2R1K1 w - - 0 31";
    let mut page = open();
    give(&mut page, Wanted::Puzzles, &format!("FEN,Solution\n{FEN},Re7\n{FEN},Rb7"));
    begin(&mut page, Plan::NewPuzzles);
    act(&mut page, DrillAction::Reveal);
    next(&mut page);
    assert_eq!(play(&mut page, "Rb7").0, Tone::Good);
    assert_eq!((due(&page), page.model.progress().areas[2].learning), ([0, 0, 1], 2));
}

#[test]
fn right_at_once_counts_each_card_by_its_first_answer() {
    let mut page = open();
    add(&mut page, "white.pgn", "1. d4 d5 2. c4");
    begin(&mut page, Plan::Branch);
    ["d4", "Nf3", "c4"].into_iter().for_each(|typed| _ = play(&mut page, typed));
    next(&mut page);
    ["d4", "c4"].into_iter().for_each(|typed| _ = play(&mut page, typed));
    assert_eq!(score(&page), (1, 2));

    let answered_today = |page: Page| {
        let mut page = settled(page.reload());
        begin(&mut page, Plan::Branch);
        play(&mut page, "d4");
        let today = page.model.progress().days[&0];
        ((today.right, today.wrong), page)
    };
    let (counts, page) = answered_today(page);
    assert_eq!((counts, answered_today(days_later(page, 1)).0), ((1, 1), (1, 0)));
}

/// Each sample has missed a mistake, a puzzle, and the first move of `1. d4 d5 2. c4`.
fn pages_of_earlier_formats() -> Vec<Page> {
    let migrated = Profile::of_earlier_export(FORMAT_2);
    assert!(finish(migrated.new_tab().migrate(Vec::new(), Vec::new(), &drop)));
    let imported = [FORMAT_2, FORMAT_3].map(|backup| {
        let mut library = Harness::<Library>::open("#/library");
        let pick = BackupAction::Pick(Upload::of_bytes("backup.json", backup));
        library.send(library::Action::Backups(pick));
        library.send(library::Action::Backups(BackupAction::Confirm));
        library.profile()
    });
    let open = |profile: std::rc::Rc<Profile>| {
        profile.now.set(20_820 * DAY);
        settled(Harness::open_in(&profile, "#/chess/train"))
    };
    [migrated].into_iter().chain(imported).map(open).collect()
}

#[test]
fn schedules_of_earlier_formats_go_on_where_they_were() {
    for mut page in pages_of_earlier_formats() {
        assert_eq!((due(&page), standing(&page)), ([1; 3], vec![(1, 1)]));
        begin(&mut page, Plan::Due(Some(Area::Repertoire)));
        play(&mut page, "d4");
        begin(&mut page, Plan::Due(Some(Area::Puzzles)));
        play(&mut page, "Re8");
        let progress = settled(page.reload()).model.progress();
        assert_eq!(
            progress.areas.map(|it| (it.due, it.learning)),
            [(1, 1), (0, 1), (0, 1), (0, 0)]
        );
        // As new cards they would wait 4 days and 15.
        assert_eq!(progress.days[&1].due, 2);
    }
}

#[test]
fn a_schedule_of_an_earlier_format_stays_with_the_move_that_it_had() {
    for page in pages_of_earlier_formats() {
        let mut page = settled(page.reload());
        let id = page.model.repertoires.chosen().unwrap().id;
        page.send(Action::Repertoires(RepertoiresAction::Remove(id)));
        let mut page = settled(page.reload());
        add(&mut page, "king.pgn", "1. e4");
        add(&mut page, "queen.pgn", "1. d4");
        assert_eq!(standing(&settled(page.reload())), [(1, 0), (0, 1)]);
    }
}
