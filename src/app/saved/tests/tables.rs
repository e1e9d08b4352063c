use super::*;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Time(u64);

impl Row for Time {
    const TABLE: &'static str = "times";
    const VERSION: u32 = 1;
}

fn table() -> Table {
    Table::of::<Time>("a/b")
}

fn changes(rows: impl IntoIterator<Item = (RowId, u64)>) -> RowChanges {
    RowChanges::new(table(), rows.into_iter().map(|(id, time)| (id, Time(time))).collect())
}

fn read(store: &Store<Tab>) -> Vec<(RowId, u64)> {
    let Rows { rows, is_whole } = finish(store.read_rows(&table(), RowReader::new(|rows| rows)));
    assert!(is_whole);
    let mut rows: Vec<_> = rows.into_iter().map(|(id, Time(time))| (id, time)).collect();
    rows.sort_unstable();
    rows
}

#[test]
fn two_tabs_add_to_one_table_and_the_later_change_of_a_row_counts() {
    let profile = Profile::new();
    let [first, second] = [profile.new_tab(), profile.new_tab()];
    first.put_rows(changes([(1, 10), (2, 20)]));
    profile.now.update(|now| now + 100);
    second.put_rows(changes([(2, 22), (3, 30)]));
    assert!(finish(second.flush()) && finish(first.flush()));
    assert_eq!(read(&profile.new_tab()), [(1, 10), (2, 22), (3, 30)]);
}

#[test]
fn removed_rows_wait_in_the_bin() {
    let store = Profile::new().new_tab();
    store.put_rows(changes([(1, 10), (2, 20)]));
    store.remove_rows("one time", vec![changes([(1, 10)])]);
    assert_eq!(read(&store), [(2, 20)]);
    let [binned] = &finish(store.list())[..] else { panic!("one item") };
    assert_eq!(binned.shelf, Shelf::Bin);
    finish(store.restore(std::slice::from_ref(&binned.id)));
    assert_eq!(read(&store), [(1, 10), (2, 20)]);
    assert!(finish(store.list()).is_empty());
}

#[test]
fn rows_added_one_at_a_time_are_merged_into_batches() {
    let profile = Profile::new();
    let store = profile.new_tab();
    let rows: Vec<_> = (0..600).map(|id| (id, id * 7)).collect();
    rows.iter().for_each(|row| store.put_rows(changes([*row])));
    finish(store.flush());
    assert_eq!(read(&store), rows);
    assert_eq!(profile.database.borrow().len(), 2);
    assert_eq!(read(&profile.new_tab()), rows);
}

#[test]
fn a_page_opens_without_reading_a_table_and_an_import_reads_it_once() {
    let profile = Profile::new();
    let store = profile.new_tab();
    store.put_rows(changes((0..20_000).map(|id| (id, id))));
    finish(store.flush());
    let (batches, backup) = (profile.database.borrow().len(), export(&store));

    profile.reads.set(0);
    drop(Editor::new(&profile));
    assert!(profile.reads.get() < 5);

    profile.reads.set(0);
    assert_eq!(import(&store, &backup), 0);
    assert_eq!(profile.reads.get(), batches);

    let elsewhere = Profile::new().new_tab();
    assert_eq!(import(&elsewhere, &backup), 20_000);
    assert_eq!(read(&elsewhere), read(&store));
}
