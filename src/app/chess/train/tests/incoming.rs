use super::*;
use crate::app::incoming::{Contents, Incoming, Matter};
use crate::chess::Color;

const GAME: &str = "1. e4 e5 2. Nf3 Nc6";
const PUZZLE: &str = "FEN,Solution\n6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1,Ra8#";

fn on_tab(tab: Tab) -> Page {
    settled(Harness::open(&format!("#/chess/train?tab={}", tab.key())))
}

fn paste(page: &mut Page, matter: Matter, text: &str) {
    page.take_in(Incoming { matter, contents: Contents::Text(text.into()) });
    settle(page);
}

fn drop_files(page: &mut Page, matter: Matter, texts: &[&str]) {
    let files = texts.iter().map(|&text| Upload::of_bytes("dropped.txt", text)).collect();
    page.take_in(Incoming { matter, contents: Contents::Files(files) });
    settle(page);
}

#[test]
fn a_paste_is_shown_in_the_dialog_that_suits_it_and_the_tab() {
    let position = "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"] 1. Ra8#";
    for (tab, matter, text, wanted) in [
        (Tab::Today, Matter::Games, GAME, Wanted::Games),
        (Tab::Repertoire, Matter::Games, GAME, Wanted::Repertoire(Color::White)),
        (Tab::Puzzles, Matter::Games, GAME, Wanted::Games),
        (Tab::Puzzles, Matter::Games, position, Wanted::Puzzles),
        (Tab::Mistakes, Matter::Puzzles, PUZZLE, Wanted::Puzzles),
    ] {
        let mut page = on_tab(tab);
        paste(&mut page, matter, text);
        assert_eq!((page.model.picker.wanted, &*page.model.picker.text), (Some(wanted), text));
        assert!(page.titles(Shelf::Saved).is_empty());
        page.send(Action::Picker(PickerAction::UseText));
        let page = settled(page);
        assert!(
            page.model.picker.wanted.is_none() && !page.titles(Shelf::Saved).is_empty(),
            "{text}"
        );
    }
}

#[test]
fn what_was_not_recognised_is_refused_with_its_place() {
    let mut page = open();
    paste(&mut page, Matter::Unknown, "\n1. e5");
    assert!(page.model.picker.error.as_ref().unwrap().starts_with("Line 2, column 4"));
}

#[test]
fn a_dropped_file_is_read_at_once_unless_there_is_a_choice_to_make() {
    let mut page = open();
    drop_files(&mut page, Matter::Puzzles, &[PUZZLE]);
    assert_eq!((page.model.tab, &*page.notices[0]), (Tab::Puzzles, "Imported 1 puzzle."));

    let mut page = on_tab(Tab::Repertoire);
    drop_files(&mut page, Matter::Games, &[GAME]);
    assert_eq!((page.model.picker.files.len(), page.titles(Shelf::Saved).len()), (1, 0));
    page.send(Action::Picker(PickerAction::Close));
    assert!(page.model.picker.files.is_empty());
}

#[test]
fn several_dropped_files_all_join_my_games_and_one_without_games_holds_up_the_rest() {
    let mut page = on_tab(Tab::Mistakes);
    drop_files(&mut page, Matter::Games, &[GAME, "1. d4"]);
    assert_eq!((page.model.games.count(), page.model.picker.wanted), (2, None));
    drop_files(&mut page, Matter::Games, &["1. c4", "1. e5", "1. f4"]);
    let picker = &page.model.picker;
    assert_eq!(
        (page.model.games.count(), picker.files.len(), picker.error.is_some()),
        (3, 1, true)
    );
}

#[test]
fn in_a_drill_a_pasted_move_is_an_answer_and_a_game_ends_the_session() {
    let mut page = open();
    give(&mut page, Wanted::Repertoire(Color::White), GAME);
    begin(&mut page, Plan::Branch);
    paste(&mut page, Matter::Games, "1. e4");
    assert_eq!(drill(&page).status().1, "e4 is right. Go on.");
    paste(&mut page, Matter::Games, GAME);
    assert!(page.model.session.is_none() && page.model.picker.wanted.is_some());
}
