use rand::RngExt;

use super::*;
use crate::app::chess::files::source::Source;
use crate::app::chess::files::stored::Stored;
use crate::chess::catalog::Catalog;

impl Coach {
    fn delete(&mut self, game: Key) {
        self.send(Action::List(list::Action::OpenGame(game)));
        self.edit(Edit::Delete);
    }

    fn bin(&self) -> Vec<Id> {
        let list = finish(self.0.store.list()).into_iter();
        list.filter(|it| it.shelf == Shelf::Bin).map(|it| it.id).collect()
    }

    fn read<T>(&self, read: Read<T>) -> T {
        finish(self.0.store.read(read)).unwrap()
    }

    fn pieces(&self, id: &Id) -> Vec<Id> {
        let document = self.read(Read::Peek(id.clone(), Box::new(|it| it))).unwrap();
        document.read::<Stored>().unwrap().sources.into_iter().flat_map(|it| it.pieces).collect()
    }

    /// A collection's content, and the pieces that it names.
    fn stored_text(&self, id: &Id) -> String {
        let content = self.read(Read::Text(id.clone(), Box::new(|it| it)));
        let piece = |id| self.read(Read::File(id, Box::new(|it| it)));
        self.pieces(id).into_iter().map(piece).chain([content]).map(Option::unwrap).collect()
    }

    /// Removes the pieces that no listed collection names, as the store does in time.
    fn drop_unnamed_pieces(&self) {
        let list = finish(self.0.store.list()).into_iter().filter(|it| it.kind == Kind::Collection);
        let named: Vec<String> =
            list.flat_map(|it| self.pieces(&it.id)).map(|id| format!("{PIECES}{id}")).collect();
        let is_kept = |key: &String| !key.starts_with(PIECES) || named.contains(key);
        self.0.profile().database.borrow_mut().retain(|key, _| is_kept(key));
    }
}

#[test]
fn a_game_that_is_deleted_for_good_is_gone_and_the_others_are_intact() {
    let mut coach = Coach::with_file(CLUB);
    for (game, note) in [(1, "Secret"), (2, "Mine")] {
        coach.open_game(game);
        coach.comment(note);
    }
    coach.delete(1);
    let binned = coach.stored_text(&coach.bin()[0]);
    assert!(binned.contains("Nf3 c5 e4 Nc6") && binned.contains("Secret"));
    assert!(["Nf3 d6", "Cy", "Mine"].iter().all(|other| !binned.contains(other)), "{binned}");

    let mut coach = coach.reload();
    coach.0.empty_bin();
    assert!(!coach.0.profile().holds("Nc6") && !coach.0.profile().holds("Secret"));
    let mut coach = coach.reload();
    assert_eq!(coach.key_on_board(), Some(2));
    assert_eq!(coach.exported(), ["1. e4 c5 2. Nf3 d6", "{Mine} 1. d4 d5"]);
}

#[test]
fn games_that_become_neighbours_do_not_fuse() {
    let mut coach = Coach::with_file("e4 e5\n[White \"Bo\"] d4 *\nNf3 Nc6 *");
    coach.delete(1);
    assert_eq!(coach.reload().exported(), ["1. e4 e5", "1. Nf3 Nc6"]);
}

#[test]
fn a_deletion_rewrites_only_the_pieces_that_had_the_game() {
    let game = |number| format!("[Round \"{number}\"] {{{}}} e4 *\n", "é long ".repeat(11_000));
    let mut coach = Coach::with_file(&(0..50).map(game).collect::<String>());
    let changed_by = |coach: &mut Coach, game| {
        let before = coach.pieces(&coach.id());
        coach.delete(game);
        coach.drop_unnamed_pieces();
        let after = coach.pieces(&coach.id());
        before.iter().zip(after).map(|(old, new)| *old != new).collect::<Vec<_>>()
    };
    assert_eq!(changed_by(&mut coach, 30), [false, true, false]);
    let mut coach = coach.reload();
    assert_eq!(changed_by(&mut coach, 22), [true, true, false]);
    let coach = coach.reload();
    let collection = coach.0.collection();
    assert_eq!(collection.order.len(), 48);
    assert!(collection.order.iter().all(|&key| collection.text(key).unwrap().text() == game(key)));
}

#[test]
fn the_bin_has_games_only_while_they_are_out_of_the_collection() {
    let mut coach = Coach::with_file(CLUB);
    coach.delete(1);
    for (direction, in_bin) in [(Direction::Undo, 0), (Direction::Redo, 1)] {
        coach.drop_unnamed_pieces();
        coach.step(direction);
        assert_eq!(coach.bin().len(), in_bin);
    }
    assert!(coach.stored_text(&coach.bin()[0]).contains("Nc6"));
    coach.0.press("Undo");
    coach.drop_unnamed_pieces();
    assert_eq!((coach.bin(), coach.reload().exported().len()), (vec![], 3));
}

#[test]
fn undoing_an_addition_moves_to_the_bin_what_would_be_lost() {
    let mut coach = Coach::with_file(CLUB);
    coach.edit(Edit::Duplicate);
    coach.step(Direction::Undo);
    assert_eq!(coach.bin(), []);
    coach.send(Action::Importer(importer::Action::Add(Input::Pasted("f4 *\nc4 *".into()))));
    coach.step(Direction::Undo);
    assert_eq!(coach.0.titles(Shelf::Bin), ["2 games from club.pgn"]);
    coach.step(Direction::Redo);
    coach.drop_unnamed_pieces();
    assert_eq!((coach.bin(), coach.reload().exported().len()), (vec![], 5));
}

#[test]
fn a_second_tabs_copy_keeps_a_game_that_the_first_has_deleted() {
    let mut first = Coach::with_file(CLUB);
    let link = Route::to(Page::Chess).with_document(&first.id()).to_string();
    let mut second = Coach(Harness::open_in(&first.0.profile(), &link)).settled();
    first.delete(1);
    first.drop_unnamed_pieces();
    second.comment("Second");
    assert_eq!(second.reload().exported().len(), 3);
}

#[test]
fn a_collection_of_version_2_opens_as_it_was() {
    let json = r#"{"number":7,"name":"a","changes":[],"next_key":2,
        "sources":[{"first":0,"games":2,"bytes":9,"pieces":[]}],"order":[{"start":1,"end":2}]}"#;
    let stored = <Stored as crate::app::saved::Content>::migrate(2, json).unwrap();
    let file = Source::of(Catalog::of("e4 *\nd4 *"));
    let collection = stored.restore("id".into(), vec![file]);
    assert_eq!((&collection.order[..], &*collection.text_to_mend(1)), (&[1][..], "d4 *"));
}

#[test]
fn after_any_run_of_changes_each_game_is_stored_once_in_the_collection_or_the_bin() {
    let marks: Vec<String> = (0..12).map(|number| format!("{{game {number}}}")).collect();
    let file: String = marks.iter().map(|mark| format!("[Event \"A\"] {mark} e4 *\n\n")).collect();
    for seed in 0..10 {
        let (mut random, mut coach) = (crate::random::seeded(seed), Coach::with_file(&file));
        for _ in 0..30 {
            let order = coach.0.collection().order.clone();
            match random.random_range(0..8) {
                0..3 if order.len() > 1 => coach.delete(order[random.random_range(0..order.len())]),
                3 => coach.edit(Edit::Shift(Shift::Down)),
                4 | 5 => coach.send(Action::History(Direction::Undo)),
                6 => coach.send(Action::History(Direction::Redo)),
                _ => {
                    coach = coach.reload();
                    assert_eq!(coach.0.collection().order, order);
                }
            }
            coach.drop_unnamed_pieces();
            let documents = coach.bin().into_iter().chain([coach.id()]);
            let stored: String = documents.map(|id| coach.stored_text(&id)).collect();
            assert!(marks.iter().all(|mark| stored.matches(mark).count() == 1), "seed {seed}");
        }
    }
}

#[test]
fn a_game_that_an_earlier_release_deleted_leaves_the_pieces_when_its_collection_is_opened() {
    let sample = include_str!("../../../../../../tests/data/saved-v2.json");
    let sample = sample.replace(r#"{\"start\":0,\"end\":3}"#, r#"{\"start\":0,\"end\":1}"#);
    let profile = crate::app::saved::memory::Profile::of_earlier_export(&sample);
    assert!(finish(profile.new_tab().migrate(Vec::new(), Vec::new(), &drop)));
    assert!(profile.holds("Endgame class"));
    let mut coach = Coach(Harness::open_in(&profile, "#/chess?work=1a2af1ee8e5-38e5d814a20c0fbb"));
    coach.send(Action::Importer(importer::Action::Clear));
    assert!(!profile.holds("Endgame class"));
    assert_eq!(coach.reload().exported().len(), 1);
}
