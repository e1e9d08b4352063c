use super::*;

#[test]
fn looking_lists_nothing_and_saving_twice_lists_one() {
    let mut editor = Editor::new(&Profile::new());
    editor.replace();
    editor.store.write(Write::Look(editor.id.clone(), Place::new(3)));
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
    finish(editor.store.read::<()>(Read::ConfirmKept));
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
    let file = editor.store.fresh_id();
    editor.store.write(Write::File(file.clone(), "1. e4 e5".into()));
    editor.store.write(Write::Edit(editor.id.clone(), editor.draft().with_files(vec![file])));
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
    finish(editor.store.move_to_bin(std::slice::from_ref(&id)));
    assert!(is_reported(&editor));
    editor.edit(2);
    assert!(!is_reported(&editor));
}

#[test]
fn the_bin_keeps_a_document_and_its_file_for_thirty_days() {
    let profile = Profile::new();
    let editor = Editor::new(&profile);
    let file = editor.store.fresh_id();
    editor.store.write(Write::File(file.clone(), "1. e4".into()));
    editor.store.write(Write::Edit(editor.id.clone(), editor.draft().with_files(vec![file])));
    finish(editor.store.move_to_bin(std::slice::from_ref(&editor.id)));
    editor.flush();
    drop(editor);

    let left_after = |days: u64| {
        profile.now.update(|now| now + days * DAY);
        let store = profile.new_tab();
        finish(store.clear_expired()).unwrap();
        finish(store.flush());
        (titles(&store, Shelf::Bin).len(), finish(store.host.file_ids()).unwrap().len())
    };
    assert_eq!(left_after(BIN_DAYS), (1, 1));
    assert_eq!(left_after(1).0, 0);
    assert_eq!(left_after(1), (0, 0));
}

#[test]
fn an_import_adds_a_differing_document_beside_its_namesake_once() {
    let mut editor = Editor::new(&Profile::new());
    editor.edit(1);
    let backup = export(&editor.store);
    assert_eq!(import(&editor.store, &backup), 0);
    editor.edit(2);
    assert_eq!([import(&editor.store, &backup), import(&editor.store, &backup)], [1, 0]);
    assert_eq!(titles(&editor.store, Shelf::Recent), ["[1, 2]", "[1]"]);
}
