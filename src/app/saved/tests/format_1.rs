//! The sample is a real export of format 1. Each page tests that it reads its own part.

use super::*;
use crate::app::saved::memory::SAMPLE_OF_VERSION_1 as SAMPLE;
use crate::jobs::backup::Contents;

fn sample() -> Contents {
    serde_json::from_str(SAMPLE).unwrap()
}

fn migrate(profile: &Rc<Profile>) -> bool {
    finish(profile.new_tab().migrate(Vec::new(), &drop))
}

/// What a user can find: the Library's rows, and how many rows of tables there are.
fn holdings(profile: &Rc<Profile>) -> (Vec<Summary>, usize) {
    let (store, elsewhere) = (profile.new_tab(), Profile::new().new_tab());
    (finish(store.list()), import(&elsewhere, &export(&store)))
}

#[test]
fn a_browser_and_a_backup_of_format_1_give_the_same_work() {
    let (in_place, imported) = (Profile::of_version_1(), Profile::new());
    assert!(migrate(&in_place));
    assert!(in_place.database.borrow().keys().all(|key| key.starts_with("v2/")));
    let added = import(&imported.new_tab(), SAMPLE);
    assert_eq!(holdings(&in_place), holdings(&imported));
    assert!(added >= sample().records.len());
    assert!(titles(&in_place.new_tab(), Shelf::SetAside).is_empty());
    assert_eq!(import(&in_place.new_tab(), SAMPLE), 0);
}

#[test]
fn a_migration_can_be_interrupted_at_any_write() {
    let whole = Profile::of_version_1();
    migrate(&whole);
    let interrupted_after = |writes| {
        let profile = Profile::of_version_1();
        profile.writes_left.set(Some(writes));
        let was_interrupted = !migrate(&profile);
        profile.writes_left.set(None);
        assert!(migrate(&profile));
        assert_eq!(holdings(&profile), holdings(&whole), "after {writes} writes");
        was_interrupted
    };
    assert!((0..).take_while(|writes| interrupted_after(*writes)).count() >= 2);
}

#[test]
fn what_an_old_tab_writes_after_the_migration_is_taken_in_too() {
    let profile = Profile::of_version_1();
    migrate(&profile);
    let before = finish(profile.new_tab().list());
    let is_sequence = |record: &Entry| record.text.contains(r#""shelf":"work","page":"replay""#);
    let Entry { key, text } = sample().records.into_iter().find(is_sequence).unwrap();
    let later = text.replace(r#""moves":""#, r#""moves":"B2 "#);
    assert_ne!(later, text);
    profile.database.borrow_mut().insert(key, later);

    assert!(migrate(&profile));
    let after = finish(profile.new_tab().list());
    assert_eq!(after.len(), before.len() + 1);
    assert!(before.iter().all(|summary| after.contains(summary)));
}

#[test]
fn a_record_that_cannot_be_read_is_set_aside_whole() {
    let profile = Profile::new();
    profile.database.borrow_mut().insert("18f-1".into(), r#"{"version":1,"id"#.into());
    assert!(migrate(&profile));
    let store = profile.new_tab();
    let [summary] = &finish(store.list())[..] else { panic!("one item") };
    assert_eq!(summary.shelf, Shelf::SetAside);
    assert_eq!(finish(store.stored_text(&summary.id)).unwrap(), r#"{"version":1,"id"#);
}
