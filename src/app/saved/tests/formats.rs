//! The samples are real exports. Each page tests that it reads its own part of them.

use serde_json::{Value, json};

use super::*;
use crate::app::cube::train::records::{Note, Status, table};
use crate::app::saved::memory::SAMPLE_OF_VERSION_1;

const VERSION_2: &str = include_str!("../../../../tests/data/saved-v2.json");
const SAMPLES: [&str; 3] = [
    SAMPLE_OF_VERSION_1,
    VERSION_2,
    include_str!("../../../../tests/data/saved-v2-chess-training.json"),
];

fn migrate(profile: &Rc<Profile>) -> bool {
    finish(profile.new_tab().migrate(Vec::new(), Vec::new(), &drop))
}

fn migrated(sample: &str) -> Rc<Profile> {
    let profile = Profile::of_earlier_export(sample);
    assert!(migrate(&profile));
    profile
}

/// What a user can find: both sides of the Library, and what a backup brings elsewhere.
fn holdings(profile: &Rc<Profile>) -> ([Vec<String>; 2], Vec<(Fate, usize)>) {
    let store = profile.new_tab();
    assert!(finish(store.export()).is_whole);
    (
        [false, true].map(|is_bin| library(&store, is_bin)),
        import(&Profile::new().new_tab(), &export(&store)),
    )
}

fn plant(profile: &Profile, key: &str, text: impl ToString) {
    profile.database.borrow_mut().insert(key.into(), text.to_string());
}

#[test]
fn a_browser_and_a_backup_of_an_earlier_format_give_the_same_work() {
    for (sample, count) in SAMPLES.into_iter().zip([9, 12, 11]) {
        let (in_place, imported) = (migrated(sample), Profile::new());
        assert!(in_place.database.borrow().keys().all(|key| key.starts_with(keys::START)));
        assert_eq!(import(&imported.new_tab(), sample)[0], (Fate::New, count));
        assert_eq!(holdings(&in_place), holdings(&imported));
        assert!(titles(&in_place.new_tab(), Shelf::SetAside).is_empty());
        assert_eq!(import(&in_place.new_tab(), sample), []);

        let (folder, before) = (MemoryFolder::default(), holdings(&in_place));
        sync_all(&[&in_place.new_tab(), &imported.new_tab()], &folder);
        assert_eq!(holdings(&in_place), before);
    }
}

#[test]
fn a_migration_can_be_interrupted_at_any_write_and_shows_all_meanwhile() {
    for sample in SAMPLES {
        let whole = holdings(&migrated(sample));
        let interrupted_after = |writes| {
            let profile = Profile::of_earlier_export(sample);
            profile.writes_left.set(Some(writes));
            let store = profile.new_tab();
            let was_interrupted = !finish(store.migrate(Vec::new(), Vec::new(), &drop));
            assert_eq!(library(&store, false), whole.0[0]);
            assert!(finish(store.export()).is_whole);
            profile.writes_left.set(None);
            assert!(migrate(&profile));
            assert_eq!(holdings(&profile), whole, "after {writes} writes");
            was_interrupted
        };
        assert!((0..).take_while(|writes| interrupted_after(*writes)).count() >= 3);
    }
}

#[test]
fn what_a_tab_of_format_1_writes_after_the_migration_is_taken_in_too() {
    let profile = migrated(SAMPLE_OF_VERSION_1);
    let before = titles(&profile.new_tab(), Shelf::Recent);
    let records = Profile::of_version_1().database.take();
    let is_sequence =
        |(_, text): &(String, String)| text.contains(r#""shelf":"work","page":"replay""#);
    let (key, text) = records.into_iter().find(is_sequence).unwrap();
    plant(&profile, &key, text.replace(r#""moves":""#, r#""moves":"B2 "#));
    assert!(migrate(&profile));
    assert_eq!(titles(&profile.new_tab(), Shelf::Recent).len(), before.len() + 1);
    assert!(profile.holds("B2 Rw U2"));
}

#[test]
fn a_tab_of_format_2_goes_on_with_its_document_and_its_solves() {
    const CUBE: &str = "1a2af1eb316-8d5391f79e69fce6";
    const SESSION: RowId = 1885585391999511218;
    const SOLVE: RowId = 1885585392582087990;
    let (profile, later) = (migrated(VERSION_2), 1_799_000_000_000_u64);
    let count = finish(profile.new_tab().list()).len();
    let header = json!({"kind": "cube", "title": "Typed on", "listing": "recent", "changed": later, "files": []});
    plant(&profile, &format!("v2/header/{CUBE}"), json!({"version": 2, "data": header}));
    plant(&profile, &format!("v2/content/{CUBE}"), "typed on");
    let batch = |time, comment| json!({"version": 1, "rows": [[SOLVE, time, {"millis": 12340, "scramble": "U", "comment": comment}]]});
    let key = format!("v2/rows/timer-solves/group-{SESSION}/later");
    plant(&profile, &key, batch(later, "typo"));
    assert!(migrate(&profile));
    // It closes before it can commit its last change.
    let stash = Entry {
        key: "tab".into(),
        text: json!([[key, batch(later + 1, "mended").to_string()]]).to_string(),
    };
    assert!(finish(profile.new_tab().migrate(Vec::new(), vec![stash], &drop)));

    let store = profile.new_tab();
    assert_eq!(
        (finish(store.list()).len(), &*titles(&store, Shelf::Recent)[0]),
        (count, "Typed on")
    );
    assert_eq!(read::<Solve>(&store, &Table::of::<Solve>(SESSION))[0].1.comment, "mended");
}

#[test]
fn what_format_2_kept_after_it_was_deleted_for_good_is_dropped() {
    let mut sample: Value = VERSION_2.parse().unwrap();
    let is_bin_of_rows = |it: &Value| it["header"].as_str().unwrap().contains("removed-rows");
    sample["documents"].as_array_mut().unwrap().retain(|it| !is_bin_of_rows(it));
    assert!(migrated(VERSION_2).holds("55550") && !migrated(&sample.to_string()).holds("55550"));
}

#[test]
fn notes_that_two_devices_or_an_old_tab_made_in_format_2_merge() {
    let write = |profile: &Rc<Profile>, time: u64, note: &str| {
        plant(
            profile,
            "v2/rows/drill-notes/group-all/a",
            format!(r#"{{"version":1,"rows":[[27,{time},{note}]]}}"#),
        );
        assert!(migrate(profile));
        profile.new_tab()
    };
    let marked = r#"{"status":"learning","algorithm":null,"typed":[]}"#;
    let laptop =
        write(&Profile::new(), 9, r#"{"status":"unmarked","algorithm":"R","typed":["R"]}"#);
    let phone = write(&Profile::new(), 5, marked);
    import(&phone, &export(&laptop));
    write(&laptop.host.profile, 12, marked);
    let both =
        Note { status: Status::Learning, algorithm: Some("R".into()), typed: vec!["R".into()] };
    for store in [laptop, phone] {
        assert_eq!(read(&store, &table::<Note>()), [(27, both.clone())]);
    }
}

#[test]
fn a_damaged_piece_in_a_backup_of_format_2_replaces_nothing() {
    let store = migrated(VERSION_2).new_tab();
    import(&store, &VERSION_2.replace("Endgame class", "Garbled"));
    assert!(store.host.profile.holds("Endgame class") && !store.host.profile.holds("Garbled"));
}

#[test]
fn a_record_that_cannot_be_read_is_set_aside_whole() {
    let profile = Profile::new();
    plant(&profile, "18f-1", r#"{"version":1,"id"#);
    assert!(migrate(&profile));
    let store = profile.new_tab();
    let [summary] = &finish(store.list())[..] else { panic!("one item") };
    assert_eq!(summary.shelf, Shelf::SetAside);
    assert_eq!(finish(store.stored_text(&summary.id)).unwrap(), r#"{"version":1,"id"#);
}
