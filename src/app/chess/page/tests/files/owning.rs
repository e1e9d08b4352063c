//! A game has one owner and one history, whatever is done to its collection meanwhile.

use super::*;
use crate::chess::Color;

impl Coach {
    fn reopen(&mut self, id: &Id) {
        self.send(Action::Importer(importer::Action::OpenCollection(id.clone())));
    }

    fn add_game_on_board(&mut self) {
        self.send(Action::Dialog(dialog::Action::AddGameOnBoard));
    }

    /// Against the computer, with a minute each. White has used ten seconds on the second move.
    fn in_play() -> Self {
        let mut coach = Self::with_file(CLUB);
        coach.0.new_game([Choice::Computer(true), clock(1.0)]);
        coach.play("e4");
        while coach.game().move_count() < 2 {
            coach.0.wait(1);
        }
        coach.0.wait(10_000);
        coach
    }

    fn assert_in_play_with(&self, seconds: u32) {
        let (state, now) = (self.0.state(), self.0.profile().now.get());
        assert!(state.is_in_play() && state.opponent.is_some() && state.cursor == state.tip());
        assert_eq!(state.clock.unwrap().left(Color::White, now), seconds * 1000);
    }
}

#[test]
fn undo_puts_a_deleted_game_back_in_its_collection_so_that_later_notes_are_exported() {
    let mut coach = Coach::with_file(CLUB);
    coach.edit(Edit::Delete);
    coach.comment("On the next");
    coach.step(Direction::Undo);
    coach.step(Direction::Undo);
    coach.comment("Later");
    let games = coach.exported();
    assert_eq!((games.len(), &*games[0]), (3, "{Later} 1. e4 c5 2. Nf3 d6"));
    assert_eq!((coach.0.titles(Shelf::Bin), coach.0.recent()), (vec![], vec![]));
}

#[test]
fn a_deleted_game_that_stayed_on_the_board_comes_back_with_the_notes_made_meanwhile() {
    let mut coach = Coach::with_file(CLUB);
    coach.open_game(2);
    coach.search("cy");
    coach.edit(Edit::Delete);
    coach.comment("Meanwhile");
    assert_eq!((coach.0.game_count(), coach.0.recent().len()), (2, 1));
    coach.0.press("Undo");
    assert_eq!(coach.reload().exported()[2], "{Meanwhile} 1. d4 d5");
}

#[test]
fn a_note_made_after_close_file_reaches_the_collection_also_after_a_reload() {
    for reloads in [false, true] {
        let mut coach = Coach::with_file(CLUB);
        let id = coach.id();
        coach.close();
        let mut coach = if reloads { coach.reload() } else { coach };
        coach.comment("Late");
        assert!(!coach.0.model.has_collection() && coach.0.recent().is_empty());
        assert!(coach.open_from_library(&id).exported()[0].starts_with("{Late}"));
    }
}

#[test]
fn a_review_that_ends_after_close_file_reaches_the_collection() {
    let mut coach = Coach::with_file("f3 e5 g4 *\nd4 *");
    let id = coach.id();
    coach.0.send(Action::Review(review::Action::Start));
    coach.0.send(Action::Importer(importer::Action::Close));
    coach.0.send(Action::OpenExample);
    coach.0.finish_reviews();
    assert!(coach.open_from_library(&id).exported()[0].contains("Blunder."));
}

#[test]
fn a_note_made_while_the_collection_is_still_loading_reaches_it() {
    let long = format!("{{{}}} c4 *", "long ".repeat(50_000));
    let mut coach = Coach(Coach::with_file(&format!("{CLUB}{long}")).0.reload());
    assert!(coach.0.model.importer.is_resuming());
    coach.comment("Early");
    assert!(coach.exported()[0].starts_with("{Early}") && coach.0.recent().is_empty());
}

#[test]
fn a_game_in_progress_keeps_its_opponent_and_clock_in_a_collection() {
    let mut coach = Coach::in_play();
    coach.add_game_on_board();
    let mut coach = coach.reload();
    coach.assert_in_play_with(50);

    coach.0.wait(5000);
    coach.open_game(0);
    coach.0.wait(600_000);
    coach.open_game(3);
    coach.assert_in_play_with(45);
    assert!(coach.0.state().is_clock_running());

    coach.open_game(0);
    let mut coach = coach.reload();
    coach.0.wait(600_000);
    coach.open_game(3);
    coach.assert_in_play_with(45);
    assert!(coach.0.state().is_paused());
}

#[test]
fn a_game_in_progress_keeps_them_when_it_is_added_from_the_library() {
    let mut coach = Coach::in_play();
    coach.open_game(0);
    let played = coach.stored(Kind::Game).remove(0);
    coach.send(Action::Importer(importer::Action::Add(Input::Stored(played))));
    coach.open_game(3);
    coach.assert_in_play_with(50);
}

#[test]
fn the_buttons_leave_out_selected_games_that_a_search_hides() {
    let mut coach = Coach::with_file(CLUB);
    coach.send(Action::List(list::Action::SelectAll));
    coach.search("cy");
    assert_eq!(coach.exported_by(list::Action::ExportChosen), ["1. d4 d5"]);
    coach.edit(Edit::Delete);
    coach.search("");
    assert_eq!(coach.listed(), ["Ana – Bo", "Bo – Ana"]);
}

#[test]
fn undoing_the_addition_of_a_game_sends_its_notes_where_they_went_before() {
    let mut coach = Coach::with_file(CLUB);
    let club = coach.id();
    coach.new_collection("Class");
    coach.add_game_on_board();
    coach.comment("For the class");
    coach.step(Direction::Undo);
    coach.step(Direction::Undo);
    coach.comment("For the club");
    assert_eq!(coach.0.game_count(), 0);
    coach.reopen(&club);
    assert!(coach.exported()[0].starts_with("{For the club}"));
}

#[test]
fn undo_leads_into_a_closed_collection_unless_that_was_too_large_to_keep() {
    let huge = format!("{{{}}} c4 *\n", "long ".repeat(900_000)).repeat(5);
    for (more, is_kept) in [("", true), (&*huge, false)] {
        let mut coach = Coach::with_file(&format!("{CLUB}{more}"));
        coach.comment("Mine");
        coach.close();
        coach.send(Action::OpenExample);
        coach.step(Direction::Undo);
        assert_eq!(coach.moves().starts_with("{Mine}"), is_kept);
        assert_eq!(coach.0.model.desk.home().is_some(), is_kept);
    }
}
