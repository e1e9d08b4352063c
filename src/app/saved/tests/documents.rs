use super::*;

#[test]
fn looking_lists_nothing_and_saving_twice_lists_one() {
    let mut editor = Editor::new(&Profile::new());
    editor.replace();
    editor.store.write(Write::Place(editor.id.clone(), Place::new(3)));
    assert!(finish(editor.store.list()).is_empty());
    editor.save();
    editor.save();
    assert_eq!(finish(editor.store.list()).len(), 1);
}

#[test]
fn a_saved_document_stays_as_it_was() {
    let mut editor = Editor::new(&Profile::new());
    editor.edit(1);
    editor.save();
    editor.edit(2);
    assert_eq!(titles(&editor.store, Shelf::Saved), ["[1]"]);
    assert_eq!(titles(&editor.store, Shelf::Recent), ["[1, 2]"]);
}

#[test]
fn a_second_tab_writes_to_a_copy_and_says_so() {
    let profile = Profile::new();
    let mut first = Editor::new(&profile);
    first.edit(1);
    first.flush();
    let mut second = Editor::new(&profile);
    second.edit(2);
    first.edit(3);
    assert!(first.flush() && second.flush());
    assert!(second.has_reported(&Event::Copied(CopyCause::OpenElsewhere)));
    let titles: BTreeSet<_> = titles(&profile.new_tab(), Shelf::Recent).into_iter().collect();
    assert_eq!(titles, ["[1, 2]".into(), "[1, 3]".into()].into());
}

#[test]
fn save_is_confirmed_only_once_it_is_committed() {
    let profile = Profile::new();
    let editor = Editor::new(&profile);
    profile.writes_left.set(Some(0));
    editor.save();
    finish(editor.store.run(Command::ConfirmKept));
    assert!(editor.has_reported(&Event::Kept { is_committed: false }));
    assert!(!editor.has_reported(&Event::Kept { is_committed: true }));

    profile.writes_left.set(None);
    assert!(editor.flush());
    assert_eq!(titles(&profile.new_tab(), Shelf::Saved).len(), 1);
}

#[test]
fn an_export_holds_a_file_that_could_not_be_stored_and_says_when_it_is_not_whole() {
    let profile = Profile::new();
    let editor = Editor::new(&profile);
    profile.writes_left.set(Some(0));
    editor.attach("1. e4 e5");
    assert!(!editor.flush());
    assert!(finish(editor.store.export()).is_whole);

    profile.is_blocked.set(true);
    let partial = finish(editor.store.export());
    assert!(!partial.is_whole && partial.parts.concat().contains("1. e4 e5"));
}

#[test]
fn going_back_to_a_deleted_document_says_that_it_is_in_the_bin() {
    let profile = Profile::new();
    let mut editor = Editor::new(&profile);
    editor.edit(1);
    let id = editor.id.clone();
    let is_reported = |editor: &Editor| {
        editor.flush();
        Editor::arrive(profile.new_tab(), Route::to(Page::Replay), Some(id.clone()))
            .has_reported(&Event::OpenedInBin(id.clone()))
    };
    assert!(!is_reported(&editor));
    finish(editor.store.move_to_bin(&editor.item()));
    assert!(is_reported(&editor));
    editor.edit(2);
    assert!(!is_reported(&editor));
}

#[test]
fn changing_what_another_tab_has_deleted_says_that_it_is_back() {
    let profile = Profile::new();
    let mut editor = Editor::new(&profile);
    editor.edit(1);
    editor.flush();
    finish(profile.new_tab().move_to_bin(&editor.item()));
    finish(editor.store.check_open_documents());
    assert!(editor.has_reported(&Event::OpenedInBin(editor.id.clone())));

    editor.store.write(Write::Unlisted(editor.id.clone(), editor.draft()));
    assert_eq!(titles(&editor.store, Shelf::Bin), ["[1]"]);
    editor.edit(2);
    assert!(editor.has_reported(&Event::Revived("[1, 2]".into())));
    assert_eq!(titles(&editor.store, Shelf::Recent), ["[1, 2]"]);
}

#[test]
fn a_page_opens_again_when_another_tab_destroys_its_document() {
    let editor = Editor::new(&Profile::new());
    editor.attach("1. e4");
    editor.flush();
    delete_for_good(&reload(&editor.store), &editor.item());
    finish(editor.store.check_open_documents());
    assert!(editor.has_reported(&Event::Replaced));
}

/// A browser whose bin has a document with a piece.
fn with_one_in_bin() -> Rc<Profile> {
    let profile = Profile::new();
    let editor = Editor::new(&profile);
    editor.attach("1. e4");
    finish(editor.store.move_to_bin(&editor.item()));
    profile
}

#[test]
fn the_bin_keeps_a_document_and_its_file_for_thirty_days() {
    let profile = with_one_in_bin();
    let left = || (titles(&profile.new_tab(), Shelf::Bin).len(), profile.holds("1. e4"));
    visit_daily(&profile, BIN_DAYS + 1);
    assert_eq!(left(), (1, true));
    visit_daily(&profile, 1);
    assert_eq!(left(), (0, false));
}

#[test]
fn visits_with_a_clock_that_is_far_ahead_leave_the_bin_alone() {
    let profile = with_one_in_bin();
    let today = profile.now.get();
    for days_ahead in [0, 40, 40, 0, 400, 1] {
        profile.now.set(today + days_ahead * DAY);
        let store = profile.new_tab();
        finish(store.clear_expired()).unwrap();
        finish(store.flush());
        assert_eq!(titles(&store, Shelf::Bin).len(), 1);
    }
}

#[test]
fn what_was_only_looked_at_is_in_no_backup_and_is_forgotten() {
    let profile = Profile::new();
    let editor = Editor::new(&profile);
    editor.store.write(Write::Unlisted(editor.id.clone(), Draft::new("a link", Edits(vec![4711]))));
    editor.flush();
    assert!(profile.holds("4711") && !export(&editor.store).contains("a link"));
    drop(editor);
    visit_daily(&profile, BIN_DAYS + 2);
    assert_eq!(profile.database.borrow().keys().collect::<Vec<_>>(), [keys::CALENDAR]);
}

#[test]
fn a_document_is_not_stored_before_its_pieces() {
    let profile = Profile::new();
    let interrupted_after = |writes| {
        profile.database.borrow_mut().clear();
        profile.writes_left.set(Some(writes));
        let editor = Editor::new(&profile);
        editor.attach("1. e4");
        let is_committed = editor.flush();
        assert!(finish(profile.new_tab().list()).is_empty() || profile.holds("1. e4"));
        !is_committed
    };
    assert!((0..).take_while(|writes| interrupted_after(*writes)).count() >= 2);
}

#[test]
fn what_is_deleted_for_good_leaves_only_its_id() {
    let profile = Profile::new();
    let mut editor = Editor::new(&profile);
    editor.edit(4711);
    editor.store.write(Write::KeepVersion(editor.id.clone()));
    editor.store.write(Write::Place(editor.id.clone(), Place::new("secret place")));
    editor.attach("secret game");
    finish(editor.store.rename(&editor.item()[0], "secret name"));
    editor.flush();
    delete_for_good(&editor.store, &editor.item());
    let backup = export(&editor.store);
    for text in ["secret", "[4711]"] {
        assert!(!profile.holds(text) && !backup.contains(text), "{text}");
    }
}

#[test]
fn deleting_for_good_makes_room_when_storage_is_full() {
    let profile = with_one_in_bin();
    profile.is_full.set(true);
    let store = profile.new_tab();
    assert_eq!(finish(store.destroy(&bin(&store))), Done::InMemory);
    assert!(!profile.holds("1. e4") && bin(&profile.new_tab()).is_empty());
}

#[test]
fn a_header_that_cannot_be_read_is_set_aside_with_its_content() {
    let profile = Profile::new();
    let mut editor = Editor::new(&profile);
    editor.edit(4711);
    editor.flush();
    for (_, text) in
        profile.database.borrow_mut().iter_mut().filter(|it| it.0.starts_with(keys::DOCUMENTS))
    {
        text.truncate(9);
    }
    let store = profile.new_tab();
    let [summary] = &finish(store.list())[..] else { panic!("one item") };
    assert_eq!(summary.shelf, Shelf::SetAside);
    assert!(finish(store.stored_text(&summary.id)).unwrap().contains("[4711]"));
}
