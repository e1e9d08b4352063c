use super::*;
use crate::app::cube::train::records::{Note, OwnSet, Status, table};

#[test]
fn a_backup_brings_back_what_was_deleted_and_then_adds_nothing() {
    for is_for_good in [false, true] {
        let store = with_session(3);
        change(&store, &table::<OwnSet>(), 1, |set: &mut OwnSet| set.name = "Mine".into());
        let mut editor = Editor::new(&store.host.profile);
        editor.edit(1);
        editor.attach("1. e4");
        editor.flush();
        let (backup, before) = (export(&store), BTreeSet::from_iter(library(&store, false)));
        let items: Vec<Item> = listed(&store, false).into_iter().map(|it| it.item).collect();
        finish(store.move_to_bin(&items));
        if is_for_good {
            finish(store.destroy(&items));
        }
        assert_eq!(import(&store, &backup), [(Fate::Returns, 6)]);
        assert_eq!(import(&store, &backup), []);
        let store = reload(&store);
        assert_eq!(BTreeSet::from_iter(library(&store, false)), before);
        assert!(bin(&store).is_empty() && finish(store.export()).is_whole);
        assert_eq!(listed_edits(&store), [1].into());
    }
}

#[test]
fn a_backup_deletes_nothing() {
    for is_for_good in [false, true] {
        let laptop = with_session(3);
        let phone = twin(&laptop);
        change_solve(&phone, 9, |solve| solve.millis = 1);
        finish(laptop.move_to_bin(&session()));
        if is_for_good {
            finish(laptop.destroy(&session()));
        }
        assert_eq!(import(&phone, &export(&laptop)), []);
        assert_eq!(library(&phone, false), ["Evenings: 4×4 · 4 solves"]);
    }
}

#[test]
fn an_own_algorithm_and_a_mark_made_on_two_devices_both_stay() {
    let [laptop, phone] = [(); 2].map(|()| Profile::new().new_tab());
    let own = vec!["R U R' U R U2 R'".to_owned()];
    let typed = Note { algorithm: own.first().cloned(), typed: own, ..Note::default() };
    change(&laptop, &table::<Note>(), 27, |note| *note = typed.clone());
    phone.host.profile.now.update(|now| now + DAY);
    change(&phone, &table::<Note>(), 27, |note: &mut Note| note.status = Status::Learning);
    assert_eq!(import(&laptop, &export(&phone)), [(Fate::Changes, 1)]);
    assert_eq!(read(&laptop, &table::<Note>()), [(27, Note { status: Status::Learning, ..typed })]);
}

#[test]
fn a_penalty_and_a_comment_both_stay_and_so_do_two_comments() {
    let laptop = with_session(2);
    let phone = twin(&laptop);
    change_solve(&laptop, 0, |solve| solve.comment = "PLL skip".into());
    change_solve(&laptop, 1, |solve| solve.comment = "one".into());
    phone.host.profile.now.update(|now| now + DAY);
    change_solve(&phone, 0, |solve| solve.penalty = Penalty::PLUS_TWO);
    change_solve(&phone, 1, |solve| solve.comment = "other".into());
    import(&laptop, &export(&phone));
    let marks = |store| {
        solves(store).into_iter().map(|(_, it)| (it.penalty, it.comment)).collect::<Vec<_>>()
    };
    assert_eq!(
        marks(&laptop),
        [(Penalty::PLUS_TWO, "PLL skip".into()), (Penalty::None, "one\nother".into())]
    );

    // What the user makes of the two is the end of it.
    change_solve(&laptop, 1, |solve| solve.comment.clear());
    change_solve(&laptop, 0, |solve| solve.penalty = Penalty::None);
    import(&phone, &export(&laptop));
    assert_eq!(marks(&phone), [(Penalty::None, "PLL skip".into()), (Penalty::None, String::new())]);
}

#[test]
fn swapping_backups_leaves_one_document_unless_both_sides_changed_it() {
    let profiles = [Profile::new(), Profile::new()];
    let edit = |side: usize, number| {
        let mut editor = Editor::new(&profiles[side]);
        editor.edit(number);
        editor.flush();
    };
    let carry =
        |from: usize| import(&profiles[1 - from].new_tab(), &export(&profiles[from].new_tab()));
    let lists =
        || profiles.each_ref().map(|it| BTreeSet::from_iter(titles(&it.new_tab(), Shelf::Recent)));
    for number in 0..4 {
        edit(number as usize % 2, number);
        carry(number as usize % 2);
    }
    assert_eq!(lists(), [(); 2].map(|()| ["[0, 1, 2, 3]".to_owned()].into()));

    edit(0, 4);
    edit(1, 5);
    assert_eq!(carry(0), [(Fate::KeptBeside, 1)]);
    [1, 0, 1].into_iter().for_each(|from| drop(carry(from)));
    let both = ["[0, 1, 2, 3, 4]", "[0, 1, 2, 3, 5]"].map(String::from);
    assert_eq!(lists(), [(); 2].map(|()| both.clone().into()));
    assert_eq!(finish(profiles[0].new_tab().list()).len(), 2);
}

#[test]
fn an_older_state_in_a_backup_becomes_an_earlier_version_once() {
    let mut editor = Editor::new(&Profile::new());
    editor.edit(1);
    let backup = export(&editor.store);
    editor.edit(2);
    assert_eq!(
        [(); 2].map(|()| import(&editor.store, &backup)),
        [vec![(Fate::EarlierVersion, 1)], vec![]]
    );
    assert_eq!(titles(&editor.store, Shelf::Recent), ["[1, 2]"]);
    assert_eq!(finish(editor.store.versions_of(&editor.id))[0].title(), "[1]");
}

#[test]
fn one_file_that_two_devices_opened_is_one_document_with_the_changes_made_to_it() {
    let open = |edits: Vec<u32>| {
        let store = Profile::new().new_tab();
        let draft = |edits| Draft { kind: Kind::Collection, ..Draft::new("file", Edits(edits)) };
        store.write(Write::Edit("file".into(), draft(Vec::new()).untouched()));
        edits
            .into_iter()
            .for_each(|edit| store.write(Write::Edit("file".into(), draft(vec![edit]))));
        store
    };
    let (laptop, phone) = (open(vec![1]), open(Vec::new()));
    import(&laptop, &export(&phone));
    import(&phone, &export(&laptop));
    for store in [laptop, phone] {
        let [summary] = &finish(store.list())[..] else { panic!("one item") };
        let content = finish(store.peek(&summary.id)).unwrap().content;
        assert!(content.contains("[1]"));
    }
}

fn backup_with_piece() -> (Editor, String) {
    let editor = Editor::new(&Profile::new());
    editor.attach("1. e4 e5");
    editor.flush();
    let backup = export(&editor.store);
    (editor, backup)
}

#[test]
fn an_import_is_all_or_nothing_whichever_write_fails() {
    let (editor, _) = backup_with_piece();
    import(&editor.store, &export(&with_session(1200)));
    let backup = export(&editor.store);
    let fails_after = |writes| {
        let store = Profile::new().new_tab();
        preview(&store, &backup);
        store.host.profile.writes_left.set(Some(writes));
        let has_failed = confirm(&store) == Outcome::NotStored("mine.json".into());
        let store = reload(&store);
        let found = (library(&store, false).len(), solves(&store).len());
        assert_eq!(found, if has_failed { (0, 0) } else { (2, 1200) });
        assert!(finish(store.export()).is_whole);

        store.host.profile.writes_left.set(None);
        finish(store.report_interrupted_import());
        let is_told = store
            .host
            .events
            .borrow()
            .contains(&Event::Imported(Outcome::Interrupted("mine.json".into())));
        assert_eq!(is_told, has_failed && writes > 0);
        has_failed
    };
    assert_eq!((0..).take_while(|writes| fails_after(*writes)).count(), 3);
}

#[test]
fn a_damaged_piece_replaces_nothing_and_a_sound_one_mends() {
    let (editor, backup) = backup_with_piece();
    let (profile, damaged) =
        (editor.store.host.profile.clone(), backup.replace("1. e4 e5", "1. e4 ??"));
    let pieces = |store: &Store<Tab>, backup| {
        preview(store, backup);
        let Outcome::Imported { pieces, damaged, .. } = confirm(store) else { panic!() };
        (damaged, pieces.missing, pieces.mended)
    };
    assert_eq!(pieces(&editor.store, &damaged), (1, 0, 0));
    assert!(profile.holds("1. e4 e5") && !profile.holds("??"));

    let elsewhere = Profile::new().new_tab();
    assert_eq!([pieces(&elsewhere, &damaged), pieces(&elsewhere, &backup)], [(1, 1, 0), (0, 0, 1)]);
    profile
        .database
        .borrow_mut()
        .values_mut()
        .for_each(|text| *text = text.replace("1. e4 e5", "??"));
    assert_eq!(pieces(&editor.store, &backup), (0, 0, 1));
    assert!(profile.holds("1. e4 e5"));
}

#[test]
fn damaged_rows_are_set_aside_and_a_line_that_is_gone_is_counted() {
    let backup = export(&with_session(1001));
    let mut lines: Vec<&str> = backup.lines().collect();
    lines.retain(|line| !line.contains(&scramble(0)));
    let store = Profile::new().new_tab();
    preview(&store, &lines.join("\n").replace(&scramble(1000), "garbled"));
    assert!(matches!(confirm(&store), Outcome::Imported { damaged: 2, .. }));
    assert_eq!((solves(&store).len(), titles(&store, Shelf::SetAside).len()), (500, 1));
}

#[test]
fn a_backup_is_read_however_it_has_been_laid_out_and_whatever_its_size() {
    let editor = Editor::new(&with_session(2).host.profile);
    editor.attach(&"é♘\"\n".repeat(700_000));
    let backup = export(&editor.store);
    let sorted_and_indented = format!("{:#}", backup.parse::<serde_json::Value>().unwrap());
    for text in [format!("\u{feff}{}", backup.replace('\n', "\r\n")), sorted_and_indented, backup] {
        let store = Profile::new().new_tab();
        assert_eq!(import(&store, &text), [(Fate::New, 4)]);
        assert!(finish(store.export()).is_whole);
    }
}

#[test]
fn other_files_are_refused_with_the_reason() {
    let refusal = |text| match preview(&Profile::new().new_tab(), text) {
        Importing::Refused { cause, .. } => cause,
        _ => panic!("{text} was taken"),
    };
    for text in ["", "1. e4 e5", "[]", r#"{"version":2}"#, r#"{"format":"cubemate-backup"}"#] {
        assert_eq!(refusal(text), Refusal::NotABackup);
    }
    assert_eq!(refusal(r#"{"format":"cubemate-backup","version":4,"rows":7"#), Refusal::Newer);
    assert_eq!(refusal("{\"format\":\"cubemate-backup\",\n\"vers"), Refusal::Broken { line: 2 });
}

#[test]
fn no_cut_or_change_of_a_backup_causes_a_panic_or_a_wrong_solve() {
    let (editor, _) = backup_with_piece();
    import(&editor.store, &export(&with_session(1)));
    let (backup, expected) = (export(&editor.store), solves(&editor.store));
    for at in 0..backup.len() {
        for text in [backup[..at].to_owned(), format!("{}7{}", &backup[..at], &backup[at + 1..])] {
            let store = Profile::new().new_tab();
            if matches!(preview(&store, &text), Importing::Previewing(_)) {
                confirm(&store);
                assert!(solves(&store).iter().all(|solve| expected.contains(solve)));
            }
        }
    }
}
