use super::*;

fn versions(editor: &Editor) -> Vec<String> {
    let store = reload(&editor.store);
    finish(store.versions_to_show(&editor.id)).iter().map(|(it, _)| it.title().into()).collect()
}

#[test]
fn a_large_deletion_made_a_little_at_a_time_keeps_one_version() {
    let mut editor = Editor::new(&Profile::new());
    (100..120).for_each(|number| editor.edit(number));
    let whole = format!("{:?}", editor.edits.0);
    for _ in 0..19 {
        editor.flush();
        editor.edits.0.pop();
        editor.store.write(Write::Edit(editor.id.clone(), editor.draft()));
    }
    editor.flush();
    assert_eq!(versions(&editor), [whole]);
}

#[test]
fn restoring_a_version_keeps_the_one_that_it_replaces() {
    let profile = Profile::new();
    let mut editor = Editor::new(&profile);
    editor.edit(1);
    editor.flush();
    drop(editor);
    let mut editor = Editor::new(&profile);
    editor.edit(2);
    editor.flush();
    let [(version, _)] = &finish(editor.store.versions_to_show(&editor.id))[..] else {
        panic!("one")
    };
    assert_eq!(finish(editor.store.restore_version(version)), Some(Done::Committed));
    assert_eq!(
        (listed_edits(&reload(&editor.store)), versions(&editor)),
        ([1].into(), vec!["[1, 2]".into()])
    );
}

#[test]
fn versions_are_bounded_in_number_and_in_space() {
    let mut editor = Editor::new(&Profile::new());
    let keep = |editor: &mut Editor, number| {
        editor.edit(number);
        editor.store.write(Write::KeepVersion(editor.id.clone()));
        // The second commits what the first has trimmed.
        assert!(editor.flush() && editor.flush());
        finish(editor.store.versions_of(&editor.id))
    };
    let kept = (0..30).map(|number| keep(&mut editor, number)).last().unwrap();
    assert_eq!((kept.len(), kept[0].title()), (MOST_VERSIONS, &*format!("{:?}", editor.edits.0)));

    editor.edits.0.resize(300_000, u32::MAX);
    (0..9).for_each(|number| drop(keep(&mut editor, number)));
    let database = editor.store.host.profile.database.borrow();
    let stored = database.iter().filter(|(key, _)| key.starts_with(keys::VERSION_CONTENTS));
    let bytes: usize = stored.map(|(_, text)| text.len()).sum();
    assert!((15_000_000..=20_000_000).contains(&bytes));
}
