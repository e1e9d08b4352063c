//! The chess page with collections, in a tab with storage in memory and the real jobs.

mod deleting;
mod exploring;
mod growing;
mod importing;
mod owning;

use super::list::Edit;
use super::*;
use crate::app::chess::files::collection::Shift;
use crate::app::chess::files::listing::{Row, SortBy, View};
use crate::app::chess::files::{Input, Report, Work};
use crate::app::model::JobEvent;
use crate::app::saved::memory::finish;
use crate::app::saved::{Command, Item, Kind, Manage, PIECES, Read};
use crate::app::upload::Upload;
use crate::chess::game::Game;
use crate::chess::notation::read_games;

const CLUB: &str = "[White \"Ana\"] [Black \"Bo\"] [Result \"1-0\"] e4 c5 Nf3 d6 1-0\n\
    [White \"Bo\"] [Black \"Ana\"] [Result \"1/2-1/2\"] Nf3 c5 e4 Nc6 1/2-1/2\n\
    [White \"Cy\"] [Black \"Ana\"] [Result \"0-1\"] d4 d5 0-1\n";

struct Coach(Harness<ChessPage>);

fn upload(name: &str, text: &str) -> Upload {
    Upload::of_bytes(name, text)
}

impl Coach {
    fn new() -> Self {
        Self(Harness::open("#/chess"))
    }

    fn with_file(text: &str) -> Self {
        let mut coach = Self::new();
        coach.send(Action::Importer(importer::Action::OpenFiles(vec![upload("club.pgn", text)])));
        coach
    }

    fn settled(mut self) -> Self {
        self.settle();
        self
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.0.wait(0);
            self.0.finish_jobs();
        }
    }

    fn reload(self) -> Self {
        Self(self.0.reload()).settled()
    }

    fn send(&mut self, action: Action) {
        self.0.send(action);
        self.settle();
    }

    fn edit(&mut self, edit: Edit) {
        self.send(Action::List(list::Action::Edit(edit)));
    }

    fn step(&mut self, direction: Direction) {
        self.0.send(Action::History(direction));
        self.settle();
    }

    fn study(&mut self, action: study::Action) {
        self.0.send(Action::Study(action));
        self.settle();
    }

    fn comment(&mut self, text: &str) {
        self.study(study::Action::Edit(study::Edit::Comment(0, text.into())));
    }

    fn play(&mut self, moves: &str) {
        for text in moves.split(' ') {
            let played = read_move(&self.0.model.study().state.position(), text).unwrap();
            self.study(study::Action::Play(vec![played]));
        }
    }

    fn key_on_board(&self) -> Option<Key> {
        self.0.model.desk.key_in(self.0.model.desk.collections().listed()?)
    }

    fn open_game(&mut self, key: Key) {
        self.send(Action::List(list::Action::OpenGame(key)));
    }

    fn search(&mut self, query: &str) {
        self.send(Action::List(list::Action::SetView(View {
            query: query.into(),
            ..View::default()
        })));
    }

    fn close(&mut self) {
        self.send(Action::Importer(importer::Action::Close));
    }

    fn new_collection(&mut self, name: &str) {
        self.send(Action::Dialog(dialog::Action::Open(Dialog::New { name: name.into() })));
        self.send(Action::Dialog(dialog::Action::Confirm));
    }

    fn game(&self) -> &Game {
        &self.0.model.study().state.game
    }

    fn moves(&self) -> String {
        write_movetext(self.game())
    }

    fn ply(&self) -> usize {
        self.0.model.study().step()
    }

    fn listed(&self) -> Vec<String> {
        let collection = self.0.collection();
        self.0.model.list.shown().iter().map(|&key| Row::new(collection, key).title).collect()
    }

    fn exported(&mut self) -> Vec<String> {
        self.exported_by(list::Action::ExportAll)
    }

    fn exported_by(&mut self, action: list::Action) -> Vec<String> {
        self.send(Action::List(action));
        let (_, pgn) = self.0.downloads.pop().unwrap();
        read_games(&pgn).map(|reading| write_movetext(&reading.into_result().unwrap())).collect()
    }

    fn stored(&mut self, kind: Kind) -> Vec<Id> {
        self.send(Action::Importer(importer::Action::ListLibrary));
        let ids = self.0.model.importer.stored(kind).map(|summary| summary.id.clone());
        let open = self.0.model.desk.collections().listed().map(|open| &open.games.id);
        ids.filter(|id| Some(id) != open).collect()
    }

    fn id(&self) -> Id {
        self.0.collection().id.clone()
    }

    fn open_file(&mut self, name: &str, text: &str) {
        self.send(Action::Importer(importer::Action::OpenFiles(vec![upload(name, text)])));
    }

    fn lose_pieces(&self) {
        self.0.profile().database.borrow_mut().retain(|key, _| !key.starts_with(PIECES));
    }

    fn open_from_library(self, id: &Id) -> Self {
        Self(self.0.go(&Route::to(Page::Chess).with_document(id).to_string())).settled()
    }
}

#[test]
fn a_file_is_listed_by_its_name_and_closing_it_loses_nothing() {
    let mut coach = Coach::with_file(CLUB);
    assert_eq!((coach.ply(), coach.0.model.tab()), (0, Some(Tab::Games)));
    coach.open_game(2);
    coach.comment("Mine");
    coach.close();
    assert_eq!(coach.0.titles(Shelf::Saved), ["club.pgn"]);
    assert_eq!(coach.0.titles(Shelf::Recent), [""; 0]);

    let id = coach.stored(Kind::Collection).remove(0);
    let mut coach = coach.reload().open_from_library(&id).reload();
    assert_eq!(coach.exported()[2], "{Mine} 1. d4 d5");
}

#[test]
fn a_reload_keeps_the_game_in_its_collection_with_the_search_and_order() {
    let mut coach = Coach::with_file(CLUB);
    coach.open_game(1);
    coach.send(Action::List(list::Action::SetView(View {
        query: "bo".into(),
        is_reversed: true,
        ..View::default()
    })));
    let mut coach = coach.reload();
    assert_eq!(coach.listed(), ["Bo – Ana", "Ana – Bo"]);
    coach.comment("Later");
    assert!(coach.exported()[1].starts_with("{Later}"));
}

#[test]
fn with_storage_failing_the_file_stays_open_and_is_in_the_backup() {
    let mut coach = Coach::new();
    coach.0.profile().is_blocked.set(true);
    coach.send(Action::Importer(importer::Action::OpenFiles(vec![upload("club.pgn", CLUB)])));
    coach.comment("Mine");
    coach.close();
    coach.0.press("Undo");
    let coach = Coach(coach.0.go("#/chess")).settled();
    assert_eq!((coach.0.game_count(), coach.moves().starts_with("{Mine}")), (3, true));
    let backup =
        finish(coach.0.store.manage(Manage::Export(Box::new(|it| it.parts.concat())))).unwrap();
    assert!(backup.contains("Nf3 c5 e4 Nc6") && backup.contains("{Mine}"));
}

#[test]
fn a_second_tab_changes_a_copy_and_comes_back_to_it() {
    let mut first = Coach::with_file(CLUB);
    let id = first.id();
    let link = Route::to(Page::Chess).with_document(&id).to_string();
    let mut second = Coach(Harness::open_in(&first.0.profile(), &link)).settled();
    second.comment("Second");
    first.comment("First");
    assert!(second.reload().exported()[0].starts_with("{Second}"));
    assert!(first.reload().exported()[0].starts_with("{First}"));
}

#[test]
fn an_old_visit_to_a_game_does_not_overwrite_newer_notes() {
    let mut coach = Coach::with_file(CLUB);
    let entry = coach.0.history_entry();
    coach.open_game(1);
    coach.open_game(0);
    coach.comment("Newer");
    assert!(Coach(coach.0.go_back(entry)).settled().moves().starts_with("{Newer}"));
}

#[test]
fn a_collection_is_built_from_the_board_a_file_a_paste_and_the_library() {
    let mut coach = Coach::new();
    coach.play("b3");
    coach.0.send(Action::Desk(desk::Action::Save));
    coach.send(Action::Importer(importer::Action::Paste("g3 g6".into())));
    coach.new_collection(" Class ");
    coach.send(Action::Dialog(dialog::Action::AddGameOnBoard));
    coach.comment("Filed");
    coach.send(Action::Importer(importer::Action::Add(Input::File(upload("club.pgn", CLUB)))));
    coach.send(Action::Importer(importer::Action::Add(Input::Pasted("f4 *\nc4 *".into()))));
    coach.0.press("Undo");
    let saved = coach.stored(Kind::Game).remove(0);
    coach.send(Action::Importer(importer::Action::Add(Input::Stored(saved))));

    let mut coach = coach.reload();
    let games = coach.exported();
    assert_eq!([&games[0], &games[3], &games[4]], ["1. g3 g6 {Filed}", "1. d4 d5", "1. b3"]);
    assert_eq!((games.len(), &coach.0.titles(Shelf::Saved)[0]), (5, &"Class".into()));
}

#[test]
fn several_files_become_one_collection_and_another_can_be_merged_in() {
    let mut coach = Coach::with_file(CLUB);
    coach.comment("Mine");
    coach.send(Action::Importer(importer::Action::OpenFiles(vec![
        upload("a.pgn", "f4"),
        upload("b.pgn", "c4 *\nb3 *"),
    ])));
    let club = coach.stored(Kind::Collection).remove(0);
    coach.send(Action::Importer(importer::Action::Add(Input::Stored(club))));
    let games = coach.reload().exported();
    assert_eq!(games[..4], ["1. f4", "1. c4", "1. b3", "{Mine} 1. e4 c5 2. Nf3 d6"]);
}

#[test]
fn games_are_duplicated_reordered_and_exported_in_part() {
    let mut coach = Coach::with_file(CLUB);
    coach.edit(Edit::Duplicate);
    coach.edit(Edit::Shift(Shift::Down));
    coach.comment("The original");
    coach.edit(Edit::Drag { game: 2, target: 3 });
    let mut coach = coach.reload();
    assert_eq!(coach.listed(), ["Cy – Ana", "Ana – Bo", "Ana – Bo", "Bo – Ana"]);
    coach.send(Action::List(list::Action::Select { game: 0, extends: false }));
    coach.send(Action::List(list::Action::Select { game: 3, extends: true }));
    let moves = "1. e4 c5 2. Nf3 d6";
    assert_eq!(
        coach.exported_by(list::Action::ExportChosen),
        [moves.into(), format!("{{The original}} {moves}")]
    );

    coach
        .send(Action::List(list::Action::SetView(View { sort: SortBy::Black, ..View::default() })));
    coach.edit(Edit::KeepOrder);
    assert_eq!(coach.reload().exported()[1], "1. Nf3 c5 2. e4 Nc6");
}

#[test]
fn deleted_games_go_to_the_bin_with_their_notes_and_undo_puts_them_back() {
    let mut coach = Coach::with_file(CLUB);
    coach.comment("Mine");
    coach.edit(Edit::Delete);
    assert_eq!((coach.0.game_count(), coach.key_on_board()), (2, Some(1)));
    coach.0.press("Undo");
    assert!(coach.exported()[0].starts_with("{Mine}"));
    assert_eq!(coach.0.titles(Shelf::Bin), [""; 0]);

    coach.send(Action::List(list::Action::SelectAll));
    coach.edit(Edit::Delete);
    let mut coach = coach.reload();
    assert_eq!(coach.0.titles(Shelf::Bin), ["3 games from club.pgn"]);
    coach.0.restore_bin();
    let binned = coach.stored(Kind::Collection).remove(0);
    coach.send(Action::Importer(importer::Action::Add(Input::Stored(binned))));
    assert!(coach.exported()[0].starts_with("{Mine}"));
}

#[test]
fn undo_takes_back_changes_to_the_list_and_to_its_games() {
    let mut coach = Coach::with_file(CLUB);
    coach.edit(Edit::Shift(Shift::Down));
    coach.edit(Edit::Delete);
    coach.step(Direction::Undo);
    assert_eq!((coach.key_on_board(), coach.listed()[1].as_str()), (Some(0), "Ana – Bo"));
    coach.step(Direction::Undo);
    assert_eq!(coach.listed(), ["Ana – Bo", "Bo – Ana", "Cy – Ana"]);
    coach.step(Direction::Redo);
    coach.comment("Mine");
    coach.step(Direction::Undo);
    assert_eq!(coach.reload().exported()[1], "1. e4 c5 2. Nf3 d6");
}

#[test]
fn an_open_file_of_format_1_keeps_its_changed_game() {
    let mut coach = Coach(Harness::open_in_version_1("#/chess")).settled();
    let games = coach.exported();
    assert_eq!((games.len(), games[1].ends_with("{Mate was there.}")), (3, true));
    let saved = coach.stored(Kind::Game).pop().unwrap();
    coach.send(Action::Importer(importer::Action::Add(Input::Stored(saved))));
    assert_eq!(coach.reload().exported()[..], [&games[..], &games[1..2]].concat());
}

#[test]
fn when_a_files_text_is_gone_the_changed_games_are_kept() {
    let mut coach = Coach::with_file(CLUB);
    coach.comment("Mine");
    coach.lose_pieces();
    let mut coach = coach.reload();
    assert!(coach.0.notices[0].contains("club.pgn could not be read from storage"));
    assert_eq!(coach.exported(), ["{Mine} 1. e4 c5 2. Nf3 d6"]);
}
