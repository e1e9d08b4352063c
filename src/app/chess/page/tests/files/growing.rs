//! My games on the board.

use super::*;
use crate::app::chess::my_games::{self, NewGame, Target};
use crate::app::saved::{Host, Shelf};

fn game(day: u32, moves: &str) -> String {
    format!("[White \"Day {day}\"] [Black \"Ana\"] [Date \"2026.01.{day:02}\"] {moves} *\n")
}

impl Coach {
    fn fetch(&mut self, games: &[(u32, &str)]) {
        let games = games.iter().map(|&(day, moves)| NewGame { pgn: game(day, moves), own: None });
        let context = Context::new(self.0.store.host.now(), 1, |_| None);
        let list = |_| Action::Importer(importer::Action::ListLibrary);
        self.0.run(vec![my_games::add(&Target::Mine, games.collect(), &context, list)]);
        self.settle();
    }

    fn with_my_games() -> Self {
        let mut coach = Self::new();
        coach.fetch(&[(2, "e4 e5"), (4, "d4 d5")]);
        coach.open_from_library(&my_games::id())
    }

    fn days(&self) -> String {
        self.listed().concat().chars().filter(char::is_ascii_digit).collect()
    }
}

#[test]
fn games_join_the_open_list_and_notes_stay_with_their_game() {
    let mut coach = Coach::with_my_games();
    assert_eq!((&*coach.days(), &*coach.moves()), ("42", "1. d4 d5"));
    coach.comment("First");
    coach.search("ana");
    coach.fetch(&[(5, "c4"), (1, "f4"), (3, "b3")]);
    assert_eq!((&*coach.days(), &*coach.0.model.list.view.query), ("54321", "ana"));
    coach.play("e4");
    let mut coach = coach.reload();
    assert!(coach.key_on_board().is_some());
    let exported = coach.exported();
    assert!(exported[1].contains("First") && exported[1].contains("e4"), "{exported:?}");
    assert_eq!((exported.len(), coach.0.titles(Shelf::Saved)), (5, vec!["My games".into()]));
}

#[test]
fn a_second_tab_changes_the_same_collection_and_no_copy() {
    let mut coach = Coach::with_my_games();
    let mut other =
        Coach(Harness::open_in(&coach.0.profile(), "#/chess")).open_from_library(&my_games::id());
    other.open_game(other.0.collection().order[1]);
    other.comment("There");
    coach.comment("Here");
    let mut coach = coach.reload();
    let exported = coach.exported();
    assert!(exported[0].contains("Here") && exported[1].contains("There"), "{exported:?}");
    assert_eq!(coach.0.titles(Shelf::Saved), ["My games"]);
}

#[test]
fn a_deleted_game_comes_back_by_undo_or_from_the_bin() {
    let mut coach = Coach::with_my_games();
    coach.edit(Edit::Delete);
    assert_eq!((&*coach.days(), coach.0.titles(Shelf::Bin).len()), ("2", 1));
    coach.step(Direction::Undo);
    assert_eq!((&*coach.days(), coach.0.titles(Shelf::Bin).len()), ("42", 0));
    coach.step(Direction::Redo);
    let mut coach = coach.reload();
    assert_eq!(coach.days(), "2");
    coach.0.restore_bin();
    assert_eq!(coach.days(), "42");
}

#[test]
fn a_file_adds_only_what_is_new_and_the_order_and_name_hold() {
    let mut coach = Coach::with_my_games();
    let file = upload("more.pgn", &(game(4, "1.d4 {Again} d5") + &game(3, "d4 d5")));
    coach.send(Action::Importer(importer::Action::Add(Input::File(file))));
    assert_eq!(coach.0.notices.last().unwrap(), "Added 1 game to My games.");
    coach.edit(Edit::Shift(Shift::Down));
    coach.edit(Edit::Duplicate);
    coach.edit(Edit::Rename("All mine".into()));
    let coach = coach.reload();
    assert_eq!((&*coach.days(), &*coach.0.collection().name), ("4432", "All mine"));
}

#[test]
fn a_link_leads_to_its_game_after_others_have_joined() {
    let mut coach = Coach::with_my_games();
    let number = coach.0.collection().link_number(coach.0.collection().order[1]);
    coach.fetch(&[(1, "f4"), (3, "b3"), (5, "c4"), (6, "g3")]);
    let link = format!("#/chess?work={}&game={number}&ply=1", my_games::id());
    let coach = Coach(coach.0.go(&link)).settled();
    assert_eq!((&*coach.moves(), coach.ply()), ("1. e4 e5", 1));
}
