use super::*;

/// Two devices that share a folder and a session of three solves.
fn pair() -> (Store<Tab>, Store<Tab>, MemoryFolder) {
    let (laptop, phone, folder) =
        (with_session(3), Profile::new().new_tab(), MemoryFolder::default());
    sync_all(&[&laptop, &phone], &folder);
    assert_eq!((solves(&phone).len(), folder.0.borrow().len()), (3, 2));
    (laptop, phone, folder)
}

#[test]
fn a_deletion_goes_to_the_bin_on_the_other_device_and_spares_what_it_had_not_seen() {
    for is_for_good in [false, true] {
        let (laptop, phone, folder) = pair();
        change_solve(&phone, 9, |solve| solve.millis = 1);
        change_solve(&phone, 0, |solve| solve.comment = "mine".into());
        sync(&phone, &folder);
        finish(laptop.move_to_bin(&session()));
        if is_for_good {
            finish(laptop.destroy(&session()));
        }
        sync(&laptop, &folder);
        assert_eq!(sync(&phone, &folder).arrivals[0].total(Fate::Deleted), 2);
        sync_all(&[&laptop, &phone], &folder);
        for store in [&laptop, &phone] {
            assert_eq!(library(store, false), ["Evenings: 4×4 · 2 solves"]);
        }
        assert_eq!(library(&phone, true), ["2 solves: From “Evenings”"]);

        let is_in_folder = folder.0.borrow().values().any(|(text, _)| text.contains(&scramble(1)));
        assert_eq!([is_in_folder, laptop.host.profile.holds(&scramble(1))], [!is_for_good; 2]);
        finish(phone.restore(&bin(&phone)));
        sync_all(&[&laptop, &phone], &folder);
        assert_eq!(solves(&laptop).len(), 4);
    }
}

#[test]
fn emptying_the_bin_of_what_both_have_there_empties_it_on_both() {
    let (laptop, phone, folder) = pair();
    finish(laptop.move_to_bin(&session()));
    sync_all(&[&laptop, &phone], &folder);
    finish(phone.destroy(&bin(&phone)));
    sync_all(&[&laptop, &phone], &folder);
    assert!(!laptop.host.profile.holds("scramble") && !laptop.host.profile.holds("Evenings"));
}

#[test]
fn a_file_that_is_half_written_damaged_or_newer_changes_nothing_until_it_is_sound() {
    let (laptop, phone, folder) = pair();
    let before = folder.0.borrow().clone();
    change_solve(&laptop, 9, |solve| solve.comment = "news".into());
    sync(&laptop, &folder);
    let (name, (text, _)) =
        folder.0.borrow().clone().into_iter().find(|(name, file)| before[name] != *file).unwrap();
    let stored = phone.host.profile.database.borrow().clone();
    for (unsound, cause) in [
        (String::new(), Unsound::Damaged),
        (text[..text.len() - 9].to_owned(), Unsound::Damaged),
        (text.replace("news", "noise"), Unsound::Damaged),
        (text.replacen(r#""version":3"#, r#""version":4"#, 1), Unsound::Newer),
    ] {
        folder.put(&name, unsound);
        assert_eq!(sync(&phone, &folder).unsound, [(name.clone(), cause)]);
        assert!(*phone.host.profile.database.borrow() == stored);
    }
    // Its writer mends a damaged file, and leaves that of a later release alone.
    assert!(!sync(&laptop, &folder).has_written);
    folder.put(&name, "{".into());
    assert!(sync(&laptop, &folder).has_written);
    assert_eq!(sync(&phone, &folder).arrivals[0].total(Fate::New), 1);
}

#[test]
fn a_file_is_not_replaced_while_storage_cannot_be_read() {
    let (laptop, _, folder) = pair();
    let before = folder.0.borrow().clone();
    change_solve(&laptop, 9, |solve| solve.millis = 1);
    laptop.host.profile.is_blocked.set(true);
    assert_eq!(finish(laptop.sync(&folder, &mut Synced::default())), Err(SyncFailure::Storage));
    assert!(*folder.0.borrow() == before);
}

#[test]
fn a_setting_of_the_device_is_not_written_to_the_folder() {
    let (store, folder) = (with_session(1), MemoryFolder::default());
    store.host.set_setting("theme", "dark");
    store.host.set_setting("device-lichess-token", "lip_secret");
    sync(&store, &folder);
    let holds = |word| folder.0.borrow().values().any(|(text, _)| text.contains(word));
    assert!(holds("dark") && !holds("lip_secret"));
}

#[test]
fn a_browser_that_was_cleared_gets_its_work_and_settings_back() {
    let (store, folder) = (with_session(3), MemoryFolder::default());
    store.host.set_setting("theme", "dark");
    sync(&store, &folder);
    let cleared = Profile::new().new_tab();
    sync(&cleared, &folder);
    assert_eq!(
        (solves(&cleared), cleared.host.settings()),
        (solves(&store), store.host.settings())
    );
}

#[test]
fn a_later_version_of_an_open_document_opens_it_again_and_a_rival_keeps_both() {
    let (folder, mut laptop) = (MemoryFolder::default(), Editor::new(&Profile::new()));
    laptop.edit(1);
    let phone = Profile::new();
    sync_all(&[&laptop.store, &phone.new_tab()], &folder);
    let mut phone = Editor::new(&phone);
    assert!(!laptop.has_reported(&Event::Replaced));
    phone.edit(2);
    sync_all(&[&phone.store, &laptop.store], &folder);
    assert!(laptop.has_reported(&Event::Replaced) && !phone.has_reported(&Event::Replaced));

    // The page goes on with what it had, as it might in the instant before it opens again.
    laptop.edit(3);
    sync_all(&[&laptop.store, &phone.store], &folder);
    for store in [&laptop.store, &phone.store] {
        assert_eq!((finish(store.list()).len(), listed_edits(store)), (2, [1, 2, 3].into()));
        assert!(store.host.events.borrow().iter().any(|event| matches!(event, Event::KeptBoth(_))));
    }
}

#[test]
fn work_that_has_ended_leaves_the_list_on_the_other_device_too() {
    let (folder, mut laptop) = (MemoryFolder::default(), Editor::new(&Profile::new()));
    let phone = Profile::new().new_tab();
    laptop.edit(4711);
    sync_all(&[&laptop.store, &phone], &folder);
    laptop.store.write(Write::Unlist(laptop.id.clone()));
    sync_all(&[&laptop.store, &phone], &folder);
    assert!(finish(phone.list()).is_empty() && !export(&laptop.store).contains("[4711]"));
    assert!(finish(laptop.store.peek(&laptop.id)).is_some());
}

#[test]
fn an_attempt_that_was_finished_on_two_devices_has_both_results() {
    #[derive(Clone, Default, Serialize, Deserialize)]
    struct Finished {
        attempt: String,
    }
    impl Row for Finished {
        const TABLE: &'static str = "attempts";
        const VERSION: u32 = 1;
    }
    let (table, (laptop, phone, folder)) = (Table::of::<Finished>(3), pair());
    for (store, moves) in [(&laptop, "F R"), (&phone, "F U")] {
        change(store, &table, 1, |row: &mut Finished| row.attempt = moves.into());
    }
    sync_all(&[&laptop, &phone], &folder);
    for store in [&laptop, &phone] {
        let mut results =
            Vec::from_iter(read::<Finished>(store, &table).into_iter().map(|it| it.1.attempt));
        results.sort();
        assert_eq!(results, ["F R", "F U"]);
    }
}
