use super::*;

#[test]
fn two_tabs_add_to_one_table_and_change_one_row() {
    let first = with_session(1);
    let second = reload(&first);
    let [(_, solve)] = &solves(&second)[..] else { panic!("one solve") };
    change_solve(&first, 0, |solve| solve.comment = "lucky".into());
    change_solve(&first, 1, |solve| solve.millis = 1);
    let penalised = Solve { penalty: Penalty::Dnf, ..solve.clone() };
    second.put_row(RowChange::new(solves_table(), 0, Some(solve), &penalised));
    finish(second.flush());
    let all = solves(&reload(&first));
    assert_eq!((all.len(), &all[0].1), (2, &Solve { comment: "lucky".into(), ..penalised }));
}

#[test]
fn a_change_made_after_the_clock_was_put_back_stays() {
    let store = with_session(0);
    store.host.profile.now.update(|now| now + DAY / 24);
    change_solve(&store, 0, |solve| solve.penalty = Penalty::PLUS_TWO);
    store.host.profile.now.update(|now| now - DAY / 24);
    let store = reload(&store);
    change_solve(&store, 0, |solve| solve.penalty = Penalty::Dnf);
    assert_eq!(solves(&reload(&store))[0].1.penalty, Penalty::Dnf);
}

#[test]
fn a_deleted_row_waits_in_the_bin_until_it_is_back_by_any_way() {
    let store = with_session(2);
    delete_solve(&store, 0);
    assert_eq!(
        (solves(&store).len(), library(&store, true)),
        (1, vec!["Solve 9.00: From “Evenings”".into()])
    );
    let entry = bin(&store);
    assert_eq!(finish(store.restore(&entry)), Done::Committed);
    assert!(solves(&store).len() == 2 && bin(&store).is_empty());

    change_solve(&store, 0, |solve| solve.penalty = Penalty::PLUS_TWO);
    assert_eq!(finish(store.restore(&entry)), Done::Nothing);
    assert_eq!(solves(&store)[0].1.penalty, Penalty::PLUS_TWO);
}

#[test]
fn restoring_a_solve_brings_back_its_session_and_leaves_the_rest_in_the_bin() {
    let store = with_session(3);
    delete_solve(&store, 0);
    let solve = bin(&store);
    finish(store.move_to_bin(&session()));
    assert_eq!(library(&store, true).len(), 2);
    finish(store.restore(&solve));
    assert_eq!(library(&store, false), ["Evenings: 4×4 · 1 solve"]);
    assert_eq!(library(&store, true), ["2 solves: From “Evenings”"]);
}

#[test]
fn restoring_a_session_leaves_a_solve_that_was_deleted_before_it() {
    let store = with_session(3);
    delete_solve(&store, 0);
    finish(store.move_to_bin(&session()));
    finish(store.restore(&session()));
    assert_eq!((solves(&store).len(), bin(&store).len()), (2, 1));
}

#[test]
fn a_restore_that_storage_cannot_take_leaves_every_solve_in_the_bin() {
    let store = with_session(50_000);
    let profile = store.host.profile.clone();
    finish(store.move_to_bin(&session()));
    profile.is_full.set(true);
    assert_eq!(finish(store.restore(&session())), Done::InMemory);
    // What a closing tab can put by must not be half of it either.
    let (stash, reloaded) = (store.stash(), reload(&store));
    profile.is_full.set(false);
    stash.inspect(|stash| reloaded.take_stash(stash));
    assert_eq!(library(&reloaded, true), ["Evenings: 4×4 · 50,000 solves"]);

    profile.writes_left.set(Some(1));
    assert_eq!(finish(reloaded.restore(&session())), Done::Committed);
    assert_eq!(solves(&reload(&store)).len(), 50_000);
}

#[test]
fn rows_that_are_deleted_for_good_are_in_no_batch_and_no_export() {
    let store = with_session(600);
    change_solve(&store, 3, |solve| solve.comment = "secret".into());
    change_solve(&store, 3, |solve| solve.comment = "still secret".into());
    delete_solve(&store, 3);
    finish(store.destroy(&bin(&store)));
    let has = |text: &str| store.host.profile.holds(text) || export(&store).contains(text);
    assert!(!has("secret") && !has(&scramble(3)) && solves(&store).len() == 599);

    delete_solve(&store, 4);
    delete_for_good(&store, &session());
    assert!(!has("scramble") && !has("Evenings") && bin(&store).is_empty());
}

#[test]
fn rows_expire_from_the_bin() {
    let store = with_session(2);
    delete_solve(&store, 0);
    visit_daily(&store.host.profile, 5);
    finish(store.move_to_bin(&session()));
    visit_daily(&store.host.profile, BIN_DAYS - 3);
    assert_eq!(library(&store, true), ["Evenings: 4×4 · 1 solve"]);
    visit_daily(&store.host.profile, 5);
    assert!(!store.host.profile.holds("scramble"));
}

#[test]
fn a_solve_added_as_another_tab_deletes_its_session_keeps_the_session() {
    let store = with_session(2);
    finish(reload(&store).move_to_bin(&session()));
    change_solve(&store, 9, |solve| solve.millis = 1);
    assert_eq!(library(&store, false), ["Evenings: 4×4 · 1 solve"]);
}

#[test]
fn rows_added_one_at_a_time_are_merged_into_batches() {
    let store = Profile::new().new_tab();
    for id in 0..600 {
        store.put_row(RowChange::new(solves_table(), id, None, &Solve::default()));
    }
    finish(store.flush());
    assert_eq!(solves(&store).len(), 600);
    assert_eq!(store.host.profile.database.borrow().len(), 2);
    assert_eq!(solves(&reload(&store)).len(), 600);
}

#[test]
fn a_row_of_a_later_release_is_reported_and_kept() {
    let store = with_session(1);
    let key = format!("{}later", solves_table().prefix());
    store
        .host
        .profile
        .database
        .borrow_mut()
        .insert(key, r#"[[5,1,1,99,{"from":"the future"}]]"#.into());
    let rows: Rows<Solve> = finish(store.read_rows(&solves_table(), RowReader::new(|rows| rows)));
    assert_eq!((rows.rows.len(), rows.is_whole), (1, false));
    assert!(twin(&store).host.profile.holds("the future"));
}

#[test]
fn a_page_opens_without_reading_a_table() {
    let profile = with_session(20_000).host.profile;
    profile.reads.set(0);
    drop(Editor::new(&profile));
    assert!(profile.reads.get() < 5);
}
