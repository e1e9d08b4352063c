//! My games between tabs and devices, in the bin, and while storage fails.

use super::*;
use crate::app::chess::files::collection::Collection;
use crate::app::chess::files::growing::StoredGame;
use crate::app::chess::my_games::{self, Added, NewGame, Target};
use crate::app::model::{Context, Effect};
use crate::chess::notation::read_game;

fn game(number: u32) -> NewGame {
    let tags =
        format!("[Site \"https://lichess.org/game{number:04}\"] [Date \"2026.01.{number:02}\"]");
    NewGame { pgn: format!("{tags} [White \"Ana\"] [Black \"Bo\"] 1. e4 e5 *"), own: None }
}

fn context(store: &Store<Tab>) -> Context {
    Context::new(store.host.now(), 1, |_| None)
}

fn perform(store: &Store<Tab>, effects: Vec<Effect<Added>>) -> Option<Added> {
    let mut added = None;
    for effect in effects {
        match effect {
            Effect::Read(read) => added = finish(store.read(read)),
            Effect::Write(write) => store.write(write),
            _ => panic!("it is not for the store"),
        }
    }
    finish(store.flush());
    added
}

fn fetch(store: &Store<Tab>, numbers: &[u32]) -> Added {
    let games = numbers.iter().copied().map(game).collect();
    perform(store, vec![my_games::add(&Target::Mine, games, &context(store), |it| it)]).unwrap()
}

fn open(store: &Store<Tab>) -> Collection {
    Target::Mine.empty().with_rows(read::<StoredGame>(store, &Target::Mine.table()))
}

fn texts(store: &Store<Tab>) -> Vec<String> {
    let games = open(store);
    games.order.iter().map(|&key| games.text_to_mend(key)).collect()
}

/// Newest first.
fn numbers(store: &Store<Tab>) -> Vec<u32> {
    let number = |text: &String| text.split_once("/game").unwrap().1[..4].parse().unwrap();
    texts(store).iter().map(number).collect()
}

fn comment_on_newest(store: &Store<Tab>, mut games: Collection, comment: &str) {
    let key = games.order[0];
    let text = games.text_to_mend(key).replace("e5", &format!("e5 {{{comment}}}"));
    games.record(key, &read_game(&text).game);
    perform(store, games.store_rows());
}

fn delete_newest(store: &Store<Tab>) {
    let mut games = open(store);
    games.remove(&[games.order[0]].into());
    perform(store, games.store_rows());
}

fn whole() -> [Item; 1] {
    [Item::Document(my_games::id())]
}

#[test]
fn two_tabs_add_at_once_while_a_third_has_the_collection_open() {
    let profile = Profile::new();
    let [one, other, board] = [(); 3].map(|()| profile.new_tab());
    assert_eq!(fetch(&one, &[2, 1, 2]), Added { new: 2, is_stored: true });
    finish(board.load(&my_games::id())).unwrap();
    let on_board = open(&board);
    assert_eq!((fetch(&other, &[2, 4]).new, fetch(&one, &[4, 3]).new), (1, 1));
    comment_on_newest(&board, on_board, "Mine");
    assert_eq!(numbers(&one), [4, 3, 2, 1]);
    assert!(texts(&one)[2].contains("{Mine}"));
    assert_eq!(library(&one, false), ["My games"]);
}

#[test]
fn two_devices_that_each_add_end_with_one_collection() {
    for is_by_folder in [true, false] {
        let (phone, desk) = (Profile::new().new_tab(), Profile::new().new_tab());
        fetch(&phone, &[1, 2]);
        crate::app::words::use_language("it");
        fetch(&desk, &[2, 3]);
        crate::app::words::use_language("en");
        comment_on_newest(&phone, open(&phone), "Mine");
        if is_by_folder {
            sync_all(&[&phone, &desk], &MemoryFolder::default());
        } else {
            import(&phone, &export(&desk));
            import(&desk, &export(&phone));
        }
        assert_eq!((numbers(&desk), texts(&desk)), (vec![3, 2, 1], texts(&phone)));
        assert!(texts(&desk)[1].contains("{Mine}"));
        assert_eq!((library(&desk, false).len(), library(&phone, false).len()), (1, 1));
    }
}

#[test]
fn rival_notes_on_one_game_are_both_kept_and_either_can_be_deleted() {
    let phone = Profile::new().new_tab();
    fetch(&phone, &[1]);
    let desk = twin(&phone);
    comment_on_newest(&phone, open(&phone), "On the phone");
    comment_on_newest(&desk, open(&desk), "At the desk");
    let folder = MemoryFolder::default();
    sync_all(&[&phone, &desk], &folder);
    let both = texts(&desk);
    assert!(both.concat().contains("On the phone") && both.concat().contains("At the desk"));
    delete_newest(&desk);
    sync_all(&[&phone, &desk], &folder);
    assert_eq!(texts(&phone), both[1..]);
    finish(phone.restore(&bin(&phone)));
    assert_eq!(texts(&phone).len(), 2);
}

#[test]
fn a_deleted_game_stays_out_of_a_fetch_and_comes_back_when_it_is_chosen() {
    let store = Profile::new().new_tab();
    fetch(&store, &[1, 2]);
    delete_newest(&store);
    assert_eq!(
        (fetch(&store, &[2]).new, library(&store, true)),
        (0, vec!["1 game of a collection".into()])
    );
    finish(store.destroy(&bin(&store)));
    assert!(!store.host.profile.holds("game0002"));
    assert_eq!((fetch(&reload(&store), &[2]).new, numbers(&store)), (0, vec![1]));

    let chosen = vec![game(2).into(), game(2).into()];
    let add = my_games::add_chosen(&Target::Mine.empty(), chosen, &context(&store), |it| it);
    assert_eq!((perform(&store, vec![add]).unwrap().new, numbers(&store)), (1, vec![2, 1]));
}

#[test]
fn adding_brings_it_back_from_the_bin_and_after_destroying_it_starts_afresh() {
    let store = Profile::new().new_tab();
    fetch(&store, &[1]);
    finish(store.move_to_bin(&whole()));
    fetch(&store, &[2]);
    assert_eq!((library(&store, false), numbers(&store)), (vec!["My games".into()], vec![2, 1]));

    delete_for_good(&store, &whole());
    assert!(!store.host.profile.holds("game000") && library(&store, false).is_empty());
    assert_eq!((fetch(&store, &[2]).new, fetch(&store, &[1]).new), (1, 1));
    assert_eq!((library(&store, false).len(), numbers(&store)), (1, vec![2, 1]));
}

#[test]
fn games_that_storage_refuses_wait_in_memory() {
    let store = Profile::new().new_tab();
    fetch(&store, &[1]);
    store.host.profile.is_full.set(true);
    assert_eq!(fetch(&store, &[2]), Added { new: 1, is_stored: false });
    assert_eq!(fetch(&store, &[2]), Added { new: 0, is_stored: false });
    assert!(export(&store).contains("game0002"));
    store.host.profile.is_full.set(false);
    assert!(finish(store.flush()));
    assert_eq!(numbers(&reload(&store)), [2, 1]);
}

#[test]
fn a_game_against_the_computer_that_ends_again_replaces_its_first_ending() {
    let store = Profile::new().new_tab();
    for (id, moves) in [(1, "f3 e5 g4 Qh4#"), (2, "f3 e5 g4 Qh4#"), (1, "f3 e5 e4 1-0")] {
        let game = NewGame { pgn: format!("[GameId \"cubemate-{id}\"] {moves}"), own: None };
        store.host.profile.now.update(|now| now + 1000);
        perform(&store, vec![my_games::add_played(game, &context(&store))]);
    }
    assert_eq!(
        texts(&store),
        ["[GameId \"cubemate-1\"] f3 e5 e4 1-0", "[GameId \"cubemate-2\"] f3 e5 g4 Qh4#"]
    );
}

#[test]
fn a_long_fetch_reads_the_stored_games_once() {
    let store = Profile::new().new_tab();
    for number in 1..=20 {
        fetch(&store, &[number]);
    }
    let (store, reads) = (reload(&store), || store.host.profile.reads.take());
    reads();
    let [first, second] = [21, 22].map(|number| (fetch(&store, &[number]), reads()).1);
    assert!(second + 15 < first, "{first} {second}");
}
