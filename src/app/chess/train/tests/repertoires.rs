use std::collections::BTreeSet;

use super::*;
use crate::app::chess::page::{self, ChessPage};
use crate::app::chess::repertoires::{Stored, table};
use crate::app::chess::train::games::GamesAction;
use crate::app::chess::train::repertoires::RepertoiresAction;
use crate::app::saved::Kind;
use crate::chess::Color;

/// The third move is asked in one position, which both replies lead to.
const QUEENS_PAWN: &str =
    "1. d4 Nf6 (1... e6 2. c4 Nf6) 2. c4 {Takes space} e6 3. Nc3 (3. Nf3 b6 4. g3)";

fn with(color: Color, pgn: &str) -> Page {
    let mut page = open();
    give(&mut page, Wanted::Repertoire(color), pgn);
    page
}

/// Plays the same `moves` in every line, and gives the lines.
fn drill_to_the_end(page: &mut Page, moves: &[&str]) -> Vec<String> {
    let mut lines = Vec::new();
    while !is_over(page) {
        while drill(page).step != Step::Done {
            let typed = moves[drill(page).position().fullmoves() as usize - 1];
            assert_eq!(play(page, typed).0, Tone::Good, "{typed}");
        }
        lines.push(drill(page).written_moves().join(" "));
        assert!(lines.len() < 10);
        next(page);
    }
    lines
}

#[test]
fn every_position_is_asked_whichever_alternative_the_user_prefers() {
    let mut page = with(Color::White, QUEENS_PAWN);
    assert_eq!(page.model.repertoires.chosen().unwrap().positions(), 5);
    begin(&mut page, Plan::Branch);
    let lines = drill_to_the_end(&mut page, &["d2d4", "c2c4", "Nc3", "g3"]);
    assert!(lines.iter().any(|line| line.ends_with("3. Nf3 b6 4. g3")), "{lines:?}");
    assert_eq!(page.model.progress().areas[1].learning, 5);
}

#[test]
fn a_comment_comes_after_its_move_and_a_missed_position_is_due_after_a_reload() {
    let mut page = with(Color::White, "1. d4 Nf6 2. c4 {Takes space} e6 {Solid} 3. Nc3");
    begin(&mut page, Plan::Branch);
    play(&mut page, "d4");
    assert_eq!(play(&mut page, "Nf3").0, Tone::Bad);
    assert_eq!(drill(&page).comments, []);
    play(&mut page, "c4");
    let comments = drill(&page).comments.iter().map(|(played, text)| format!("{played} {text}"));
    assert_eq!(comments.collect::<Vec<_>>(), ["2. c4 Takes space", "2… e6 Solid"]);

    let mut page = settled(page.reload());
    assert_eq!(due(&page), [0, 1, 0]);
    begin(&mut page, Plan::Due(None));
    assert_eq!(drill_to_the_end(&mut page, &["d2d4", "c2c4", "Nc3"]).len(), 1);
    assert_eq!(due(&page), [0; 3]);
}

#[test]
fn a_branch_and_a_depth_narrow_the_drill_and_the_replies_vary() {
    let mut page =
        with(Color::Black, "1. e4 (1. d4 d5 2. c4 e6) c5 2. Nf3 (2. Nc3 Nc6) d6 3. d4 cxd4");
    let e4 = page.model.repertoires.branch().unwrap().next[0].0;
    page.send(Action::Repertoires(RepertoiresAction::Follow(e4)));
    page.send(Action::Repertoires(RepertoiresAction::SetDepth(Some(2))));
    let mut seen = BTreeSet::new();
    for _ in 0..12 {
        begin(&mut page, Plan::Branch);
        assert_eq!(page.model.session.as_ref().unwrap().left(), Some(3));
        play(&mut page, "c5");
        act(&mut page, DrillAction::Reveal);
        assert_eq!(drill(&page).step, Step::Done);
        seen.insert(drill(&page).written_moves().join(" "));
    }
    assert_eq!(Vec::from_iter(seen), ["1. e4 c5 2. Nc3 Nc6", "1. e4 c5 2. Nf3 d6"]);
}

#[test]
fn editing_keeps_the_progress_of_the_positions_that_remain() {
    let mut page = with(Color::White, "1. d4 Nf6 2. c4");
    begin(&mut page, Plan::Branch);
    drill_to_the_end(&mut page, &["d2d4", "c2c4"]);

    // The other tab stays open, and must not stand in the way of the edit.
    let link = page.model.repertoires.chosen().unwrap().link_to_collection().unwrap().to_string();
    let mut board = Harness::<ChessPage>::open_in(&page.profile(), &link);
    board.wait(10);
    ["d4", "d5", "Bf4"].into_iter().for_each(|it| board.send(page::Action::Command(it.into())));

    let effects = page.model.storage_changed(&Topic::Documents);
    page.run(effects);
    let page = settled(page);
    let entry = page.model.repertoires.chosen().unwrap();
    assert_eq!((entry.positions(), entry.untried(&page.model.cards)), (3, 1));
}

#[test]
fn a_removed_repertoire_is_not_due_and_comes_back_with_its_progress() {
    let mut page = with(Color::White, "1. d4");
    begin(&mut page, Plan::Branch);
    play(&mut page, "e4");
    let id = page.model.repertoires.chosen().unwrap().id;
    page.send(Action::Repertoires(RepertoiresAction::Remove(id)));
    assert_eq!(due(&page), [0; 3]);
    page.restore_bin();
    assert_eq!(due(&settled(page)), [0, 1, 0]);
}

#[test]
fn the_example_can_be_read_and_a_line_that_repeats_itself_ends() {
    let mut page = open();
    page.send(Action::Picker(PickerAction::UseExample));
    let page = settled(page);
    let entry = page.model.repertoires.chosen().unwrap();
    assert_eq!((&*entry.stored.name, &entry.error), ("Example: the Italian Game", &None));

    let mut page = with(Color::White, "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6");
    begin(&mut page, Plan::Branch);
    assert_eq!(drill_to_the_end(&mut page, &["g1f3", "f3g1"]), ["1. Nf3 Nf6 2. Ng1 Ng8"]);
}

#[test]
fn a_newer_file_of_the_same_name_takes_the_place_of_the_older() {
    let mut page = with(Color::White, "1. e4");
    give(&mut page, Wanted::Repertoire(Color::White), "1. d4 d5 2. c4");
    let page = settled(page.reload());
    let sizes: Vec<_> = page.model.repertoires.entries.iter().map(|it| it.positions()).collect();
    assert_eq!((sizes, page.model.stored(&[Kind::Collection]).count()), (vec![2], 2));
}

#[test]
fn a_chapter_with_a_position_of_its_own_can_be_drilled_alone() {
    let mut page =
        with(Color::White, "[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 50\"] 50. Kd2 *\n\n1. e4 *");
    assert_eq!(page.model.repertoires.branch().unwrap().next[0].1, "1. e4");
    page.send(Action::Repertoires(RepertoiresAction::SetStart(Some(1))));
    begin(&mut page, Plan::Branch);
    assert_eq!(play(&mut page, "Kd2").0, Tone::Good);
    next(&mut page);
    assert!(is_over(&page));
}

#[test]
fn a_file_is_the_same_repertoire_in_any_browser_and_the_list_keeps_the_order_of_adding() {
    let ids = |page: &Page| Vec::from_iter(page.model.repertoires.entries.iter().map(|it| it.id));
    let [first, second] = [Color::ALL, [Color::Black, Color::White]].map(|colors| {
        let mut page = open();
        colors.into_iter().for_each(|it| give(&mut page, Wanted::Repertoire(it), QUEENS_PAWN));
        assert_eq!(crate::app::saved::memory::finish(page.store.list()).len(), 1);
        ids(&settled(page.reload()))
    });
    assert_eq!(first, [second[1], second[0]]);
}

#[test]
fn a_file_that_is_given_again_keeps_the_moves_that_were_added_to_it() {
    let mut page = with(Color::White, "1. d4");
    let link = page.model.repertoires.chosen().unwrap().link_to_collection().unwrap().to_string();
    let mut board = Harness::<ChessPage>::open_in(&page.profile(), &link);
    board.wait(10);
    ["d4", "d5", "Bf4"].into_iter().for_each(|it| board.send(page::Action::Command(it.into())));

    give(&mut page, Wanted::Repertoire(Color::White), "1. d4");
    assert!(page.notices[0].starts_with("You have this file already, as mine.txt"));
    let page = settled(page.reload());
    let sizes: Vec<_> = page.model.repertoires.entries.iter().map(|it| it.positions()).collect();
    assert_eq!(sizes, [2]);
}

#[test]
fn a_replaced_file_can_be_added_beside_the_one_that_took_its_row() {
    let mut page = with(Color::White, "1. e4");
    let older = page.model.repertoires.chosen().unwrap().stored.collection.clone().unwrap();
    give(&mut page, Wanted::Repertoire(Color::White), "1. d4 d5 2. c4");
    page.send(Action::Picker(PickerAction::Open(Wanted::Repertoire(Color::White))));
    page.send(Action::Picker(PickerAction::Use(Input::Stored(older))));
    assert_eq!(settled(settled(page).reload()).model.repertoires.entries.len(), 2);
}

#[test]
fn a_name_from_the_library_is_taken_at_once_and_outlives_a_newer_file() {
    let mut page = with(Color::White, "1. e4");
    let entry = page.model.repertoires.chosen().unwrap();
    let row = (entry.id, Stored { label: Some("Main".into()), ..entry.stored.clone() });
    page.run(vec![Effect::put_row(table(), row.0, None, &row.1), Repertoires::read()]);
    let entry = page.model.repertoires.chosen().unwrap();
    assert_eq!((entry.stored.title(), entry.positions()), ("Main", 1));

    give(&mut page, Wanted::Repertoire(Color::White), "1. d4 d5 2. c4");
    let page = settled(page.reload());
    let entry = page.model.repertoires.chosen().unwrap();
    assert_eq!((entry.stored.title(), entry.positions()), ("Main", 2));
}

#[test]
fn each_slip_in_a_variation_is_reported_with_its_place_also_after_a_reload() {
    let text = "1. d4 *\n\n1. e4 e5 (1... c5 2. Nf4 d6)\n(1... e6 2. d44) 2. Nf3 *";
    let page = settled(with(Color::White, text).reload());
    let slips = &page.model.repertoires.chosen().unwrap().slips;
    assert_eq!(slips.count, 2);
    assert!(slips.listed[0].starts_with("Game 2, line 3, column 22: 2. Nf4 is illegal"));
    assert_eq!(slips.listed[1], "Game 2, line 4, column 13: 2. \"d44\" cannot be read as a move.");
}

#[test]
fn faults_are_still_reported_once_their_game_has_been_edited() {
    let page = with(Color::White, "1. d4 d5 (1... f5 2. g5 Nf6) 2. c5 e6");
    let page = edited(page, &["d4", "Nf6"]);
    let entry = page.model.repertoires.chosen().unwrap();
    assert!(entry.error.is_some());
    assert_eq!(
        entry.slips.listed,
        ["Game 1, in the comment on 1…f5: “2. g5 Nf6” could not be read."]
    );
}

#[test]
fn the_example_judges_no_game_and_gives_way_unless_it_was_edited() {
    let with_example = || {
        let mut page = open();
        give(&mut page, Wanted::Games, "[White \"Ana\"] [Black \"Bo\"] 1. d4 d5 *");
        page.send(Action::Games(GamesAction::Claim(Some("Ana".into()))));
        page.send(Action::Picker(PickerAction::UseExample));
        settled(settled(page).reload())
    };
    let is_judged =
        |page: &Page| page.model.games.row(0, &page.model.repertoires).unwrap().departure.is_some();
    let count_beside_own = |mut page: Page| {
        give(&mut page, Wanted::Repertoire(Color::Black), "1. e4 c5");
        settled(page.reload()).model.repertoires.entries.len()
    };
    let untouched = with_example();
    assert_eq!((is_judged(&untouched), count_beside_own(untouched)), (false, 1));
    let own = edited(with_example(), &["e4", "d5", "exd5"]);
    assert_eq!((is_judged(&own), count_beside_own(own)), (true, 2));
}

#[test]
fn the_orientation_of_its_games_offers_the_side_and_the_user_has_the_last_word() {
    const SICILIAN: &str = "[Orientation \"black\"]\n\n1. e4 c5 2. Nf3 *";
    let shape = |page: &Page| {
        let entry = page.model.repertoires.chosen().unwrap();
        (entry.stored.color, entry.positions())
    };
    let mut page = with(Color::White, SICILIAN);
    assert_eq!(shape(&page), (Color::Black, 1));
    page.press("I play White");
    assert_eq!(shape(&settled(settled(page).reload())), (Color::White, 2));

    let mut page = open();
    page.send(Action::Picker(PickerAction::Open(Wanted::Repertoire(Color::White))));
    page.send(Action::Picker(PickerAction::Type(SICILIAN.into())));
    assert_eq!(page.model.picker.wanted, Some(Wanted::Repertoire(Color::Black)));
    page.send(Action::Picker(PickerAction::ChooseSide(Color::White)));
    page.send(Action::Picker(PickerAction::UseText));
    assert_eq!(shape(&settled(page)), (Color::White, 2));
}

#[test]
fn a_drill_reads_r_as_the_king_after_italian_letters() {
    let mut page = with(Color::White, "1. e4 e5 2. Nf3 Nc6 3. Ke2");
    begin(&mut page, Plan::Branch);
    assert_eq!(drill_to_the_end(&mut page, &["e4", "Cf3", "Re2"]), ["1. e4 e5 2. Nf3 Nc6 3. Ke2"]);
}

/// After these moves have been played on the board, from the chosen repertoire's start.
fn edited(page: Page, moves: &[&str]) -> Page {
    let link = page.model.repertoires.chosen().unwrap().link_to_collection().unwrap().to_string();
    let mut board = Harness::<ChessPage>::open_in(&page.profile(), &link);
    board.wait(10);
    moves.iter().for_each(|&it| board.send(page::Action::Command(it.into())));
    settled(page.reload())
}
