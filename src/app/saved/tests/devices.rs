//! Three devices, with wrong clocks and failing storage, swap backups and a folder in any order.
//!
//! Every change writes a mark of its own, so a change that is lost shows as a missing mark.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::app::chess::repertoires;
use crate::app::chess::train::cards::{Answer, Card};
use crate::app::cube::play;
use crate::app::cube::timer::tables::Details;
use crate::app::cube::train::records::{Note, OwnSet, Trial};
use crate::app::saved::merge::{Record, Status};
use crate::chess::training::review::Review;

const DEVICES: usize = 3;
const KINDS: [Kind; 7] = [
    Kind::Sequence,
    Kind::Attempt,
    Kind::Cube,
    Kind::Search,
    Kind::Game,
    Kind::Collection,
    Kind::Puzzles,
];

/// Solves come twice, since their session's fate depends on them.
fn tables() -> [Table; 11] {
    [
        Table::of::<Details>("all"),
        Table::of::<Solve>(0),
        Table::of::<Solve>(0),
        Table::of::<play::Record>(3),
        Table::of::<Note>("all"),
        Table::of::<OwnSet>("all"),
        Table::of::<Trial>("all"),
        Table::of::<Card>("all"),
        Table::of::<Answer>("all"),
        Table::of::<repertoires::Stored>("all"),
        Table::of::<Review>("all"),
    ]
}

type Marks = BTreeSet<u32>;

/// Stands for a row of any table, with one field of each sort.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct AnyRow {
    comment: String,
    typed: Vec<String>,
    one_choice: Option<u32>,
    other_choice: Option<u32>,
}

impl Row for AnyRow {
    const TABLE: &'static str = "any";
    const VERSION: u32 = 1;
}

impl AnyRow {
    fn marks(&self) -> Marks {
        let texts = self.comment.lines().chain(self.typed.iter().map(String::as_str));
        texts
            .map(|text| text.parse().unwrap())
            .chain(self.one_choice)
            .chain(self.other_choice)
            .collect()
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Each number picks from a list.
    OpenDocument(usize),
    NewDocument(usize),
    EditDocument,
    ReadTable(usize),
    EditRow {
        table: usize,
        row: RowId,
        field: usize,
    },
    DeleteRow {
        table: usize,
        row: RowId,
    },
    Rename(usize),
    Delete(usize),
    Restore(usize),
    Destroy(usize),
    Export,
    Import(usize),
    Sync,
    /// Whatever carries the folder copies this device's files to another's, whole or not.
    Carry {
        to: usize,
        is_cut: bool,
    },
    SetClock {
        days: i64,
    },
    Flush,
    Reload,
    Crash,
    FailAfter(u32),
    Fill,
    Block,
    Mend,
}

/// Few tables in one case, so that changes meet.
fn step(tables: [usize; 2]) -> impl Strategy<Value = Step> {
    use Step::*;
    let (table, pick) = (move || prop::sample::select(tables.to_vec()), || 0..12usize);
    prop_oneof![
        3 => pick().prop_map(OpenDocument),
        1 => pick().prop_map(NewDocument),
        6 => Just(EditDocument),
        3 => table().prop_map(ReadTable),
        10 => (table(), 0..2u64, 0..4usize).prop_map(|(table, row, field)| EditRow { table, row, field }),
        2 => (table(), 0..2u64).prop_map(|(table, row)| DeleteRow { table, row }),
        1 => pick().prop_map(Rename),
        3 => pick().prop_map(Delete),
        2 => pick().prop_map(Restore),
        3 => pick().prop_map(Destroy),
        2 => Just(Export),
        3 => pick().prop_map(Import),
        12 => Just(Sync),
        12 => (0..DEVICES, prop::bool::weighted(0.1)).prop_map(|(to, is_cut)| Carry { to, is_cut }),
        2 => (-50..50i64).prop_map(|days| SetClock { days }),
        4 => prop::sample::select(vec![Flush, Flush, Reload, Crash]),
        2 => (0..4u32).prop_map(FailAfter),
        1 => prop::sample::select(vec![Fill, Block]),
        6 => Just(Mend),
    ]
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Document(Id),
    Row(Table, RowId),
}

#[derive(Debug, PartialEq)]
struct State {
    is_live: bool,
    /// It is in this device's bin alone.
    is_held: bool,
    marks: Marks,
    data: String,
}

struct Device {
    store: Store<Tab>,
    folder: MemoryFolder,
    /// What its pages have, which may be out of date.
    document: Option<(Id, Kind, Vec<u32>)>,
    rows: BTreeMap<(Table, RowId), AnyRow>,
    uncommitted: Marks,
}

impl Device {
    fn on(store: Store<Tab>, folder: MemoryFolder, uncommitted: Marks) -> Self {
        Self { store, folder, document: None, rows: BTreeMap::new(), uncommitted }
    }

    fn profile(&self) -> Rc<Profile> {
        self.store.host.profile.clone()
    }

    fn mend(&self) {
        self.profile().is_blocked.set(false);
        self.profile().is_full.set(false);
        self.profile().writes_left.set(None);
    }

    /// All that it holds, whether or not its storage can be read just now.
    fn holdings(&self) -> BTreeMap<Thing, State> {
        let (store, was_blocked) = (&self.store, self.profile().is_blocked.replace(false));
        let state = |record: &Record, marks| State {
            is_live: record.status() == Status::Live,
            is_held: record.sources().all(|revision| revision.is_held()),
            marks,
            data: record
                .merged()
                .map(|merged| merged.data.get().parse::<serde_json::Value>().unwrap().to_string())
                .unwrap(),
        };
        let mut all = BTreeMap::new();
        for (id, stored) in finish(store.catalog()).0 {
            let heads = stored.header().map(|it| it.head).into_iter().chain(stored.rival_heads());
            let content = |head: header::Head| {
                let content =
                    finish(store.get(&header::content_key(&id, &head.content))).unwrap()?;
                let is_whole =
                    head.files.iter().all(|id| finish(store.piece(id)).unwrap().is_some());
                is_whole.then(|| versioned::unwrap::<Edits>(&content, 2, |_, _| None).unwrap().0)
            };
            if stored.header().is_some() {
                let marks = heads.filter_map(content).flatten().collect();
                all.insert(Thing::Document(id.clone()), state(&stored.record, marks));
            }
        }
        for table in tables() {
            for (id, record) in finish(store.stored_table(&table)).0.records {
                if let Some(merged) = record.merged() {
                    let marks = serde_json::from_str::<AnyRow>(merged.data.get()).unwrap().marks();
                    all.insert(Thing::Row(table.clone(), id), state(&record, marks));
                }
            }
        }
        self.profile().is_blocked.set(was_blocked);
        all
    }

    /// The marks in an item of the Library.
    fn marks_in(&self, item: &Item) -> Marks {
        let is_in = |thing: &Thing, state: &State| match (item, thing) {
            (Item::Document(id), Thing::Document(other)) => id == other,
            (Item::Row(table, id), Thing::Row(other, row)) => {
                (table, id) == (other, row) || table.owned_by(*id).as_ref() == Some(other)
            }
            (Item::Deletion(table, _), Thing::Row(other, _)) => table == other && !state.is_live,
            _ => false,
        };
        self.holdings()
            .into_iter()
            .filter(|(thing, it)| is_in(thing, it))
            .flat_map(|it| it.1.marks)
            .collect()
    }

    fn pick(&self, is_bin: bool, number: usize) -> Option<Item> {
        let all = listed(&self.store, is_bin);
        all.get(number % all.len().max(1)).map(|listed| listed.item.clone())
    }

    fn carry_to(&self, other: &Self, is_cut: bool) {
        let device = self.profile().database.borrow().get(keys::DEVICE).cloned();
        for (name, (text, _)) in self.folder.0.borrow().clone() {
            let is_own = device.as_ref().is_some_and(|device| name.contains(device));
            if is_own && other.folder.0.borrow().get(&name).is_none_or(|file| file.0 != text) {
                other
                    .folder
                    .put(&name, text[..if is_cut { text.len() / 2 } else { text.len() }].into());
            }
        }
    }
}

#[derive(Default)]
struct Ledger {
    count: u32,
    /// Those that a user deleted, and those that were deleted for good or never stored.
    deleted: Marks,
    forfeited: Marks,
    /// For each field that is a choice, the marks that were put in it and that nobody replaced.
    choices: BTreeMap<(Table, RowId, usize), Marks>,
    backups: Vec<String>,
}

impl Ledger {
    fn mark(&mut self, device: &mut Device) -> u32 {
        self.count += 1;
        device.uncommitted.insert(self.count);
        self.count
    }

    fn edit_document(&mut self, device: &mut Device) {
        let mark = device.document.is_some().then(|| self.mark(device));
        let Some((id, kind, marks)) = &mut device.document else { return };
        marks.extend(mark);
        let mut draft = Draft { kind: *kind, ..Draft::new("title", Edits(marks.clone())) };
        if kind.is_always_saved() {
            let text = format!("piece of {}", marks[0]);
            draft = draft.with_files(vec![Id::of_piece(&text)]);
            device.store.write(Write::File(Id::of_piece(&text), text));
        }
        device.store.write(Write::Edit(id.clone(), draft));
    }

    fn edit_row(&mut self, device: &mut Device, table: Table, id: RowId, field: usize) {
        let (mark, before) = (self.mark(device), device.rows.get(&(table.clone(), id)).cloned());
        let mut row = before.clone().unwrap_or_default();
        match field {
            0 => row.comment = format!("{}\n{mark}", row.comment).trim_start().into(),
            1 => row.typed.push(mark.to_string()),
            _ => {
                let choice = if field == 2 { &mut row.one_choice } else { &mut row.other_choice };
                self.forfeited.extend(choice.replace(mark));
                self.choices.entry((table.clone(), id, field)).or_default().insert(mark);
            }
        }
        device.store.write(Write::PutRow(RowChange::new(table.clone(), id, before.as_ref(), &row)));
        device.rows.insert((table, id), row);
    }

    fn take(&mut self, step: Step, at: usize, devices: &mut Vec<Device>) {
        let device = &mut devices[at];
        let (store, profile) = (&device.store, device.profile());
        profile.now.update(|now| now + 1000);
        match step {
            Step::OpenDocument(number) => {
                let list = finish(store.list());
                let id = list.get(number % list.len().max(1)).map(|it| it.id.clone());
                let document = id.and_then(|id| finish(store.load(&id)).ok()?);
                device.document = document.and_then(|it| {
                    let Edits(marks) = versioned::unwrap(&it.content, 2, |_, _| None).ok()?;
                    Some((it.id, it.kind, marks))
                });
            }
            Step::NewDocument(kind) => {
                device.document = Some((store.fresh_id(), KINDS[kind % KINDS.len()], Vec::new()));
                self.edit_document(device);
            }
            Step::EditDocument => self.edit_document(device),
            Step::ReadTable(table) => {
                let table = &tables()[table];
                let Rows { rows, .. } = finish(store.read_rows(table, RowReader::new(|rows| rows)));
                device.rows.retain(|(other, _), _| other != table);
                device.rows.extend(rows.into_iter().map(|(id, row)| ((table.clone(), id), row)));
            }
            Step::EditRow { table, row, field } => {
                self.edit_row(device, tables()[table].clone(), row, field)
            }
            Step::DeleteRow { table, row } => {
                let table = tables()[table].clone();
                if let Some(seen) = device.rows.remove(&(table.clone(), row)) {
                    self.deleted.extend(seen.marks());
                    store.write(Write::RemoveRow { title: String::new(), table, id: row });
                }
            }
            Step::Rename(number) => {
                device
                    .pick(false, number)
                    .inspect(|item| finish(store.rename(item, &format!("name {at}"))));
            }
            Step::Delete(number) => {
                let items = Vec::from_iter(device.pick(false, number));
                self.deleted.extend(items.iter().flat_map(|item| device.marks_in(item)));
                finish(store.move_to_bin(&items));
            }
            Step::Restore(number) => {
                _ = finish(store.restore(device.pick(true, number).as_slice()))
            }
            Step::Destroy(number) => {
                let items = Vec::from_iter(device.pick(true, number));
                self.forfeited.extend(items.iter().flat_map(|item| device.marks_in(item)));
                finish(store.destroy(&items));
            }
            Step::Export => self.backups.push(export(store)),
            Step::Import(number) => {
                let Some(backup) = self.backups.get(number % self.backups.len().max(1)) else {
                    return;
                };
                let live = |device: &Device| -> BTreeSet<Thing> {
                    device.holdings().into_iter().filter(|it| it.1.is_live).map(|it| it.0).collect()
                };
                let before = live(device);
                preview(store, backup);
                confirm(store);
                assert!(live(device).is_superset(&before), "an import deleted something");
            }
            Step::Sync => _ = finish(store.sync(&device.folder, &mut Synced::default())),
            Step::Carry { to, is_cut } if to != at => devices[at].carry_to(&devices[to], is_cut),
            Step::Carry { .. } => {}
            Step::SetClock { days } => {
                profile.now.update(|now| now.saturating_add_signed(days * DAY as i64));
                let _ = finish(store.clear_expired());
            }
            Step::Flush => {
                if finish(store.flush()) {
                    device.uncommitted.clear();
                }
            }
            Step::Reload | Step::Crash => {
                let stash = store.stash().filter(|_| matches!(step, Step::Reload));
                if matches!(step, Step::Crash) {
                    self.forfeited.append(&mut device.uncommitted);
                }
                let Device { folder, uncommitted, .. } = devices.remove(at);
                devices.insert(at, Device::on(profile.new_tab(), folder, uncommitted));
                stash.inspect(|stash| devices[at].store.take_stash(stash));
            }
            Step::FailAfter(writes) => profile.writes_left.set(Some(writes)),
            Step::Fill => profile.is_full.set(true),
            Step::Block => profile.is_blocked.set(true),
            Step::Mend => device.mend(),
        }
    }

    /// Of rival choices one stays. Every other mark must, unless it is excused.
    fn missing(&self, found: &Marks, excused: &Marks) -> Marks {
        let is_outvoted = |mark: &u32| {
            let mut fields = self.choices.values().filter(|marks| marks.contains(mark));
            fields.any(|marks| {
                marks.iter().any(|it| it != mark && (found.contains(it) || excused.contains(it)))
            })
        };
        (1..=self.count)
            .filter(|it| !found.contains(it) && !excused.contains(it) && !is_outvoted(it))
            .collect()
    }
}

/// Says whether any device wrote its file.
fn sync_round(devices: &[Device]) -> bool {
    let mut has_written = false;
    for device in devices {
        // Listing settles what an edit of an outdated document has left.
        listed(&device.store, false);
        has_written |= sync(&device.store, &device.folder).has_written;
        devices.iter().for_each(|other| device.carry_to(other, false));
    }
    has_written
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    let pair = prop_oneof![Just([0, 1]), [0..tables().len(), 0..tables().len()]];
    pair.prop_flat_map(|tables| prop::collection::vec((0..DEVICES, step(tables)), 1..250))
}

proptest! {
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(400, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn devices_converge_and_lose_no_change(steps in steps()) {
        let new = |_| Device::on(Profile::new().new_tab(), MemoryFolder::default(), Marks::new());
        let (mut devices, mut ledger): (Vec<_>, _) = ((0..DEVICES).map(new).collect(), Ledger::default());
        for (at, step) in steps {
            ledger.take(step, at, &mut devices);
        }
        devices.iter().for_each(Device::mend);
        sync_round(&devices);
        prop_assert!((0..6).any(|_| !sync_round(&devices)), "the devices never stop writing");

        let stored = || -> Vec<_> { devices.iter().map(|it| it.profile().database.borrow().clone()).collect() };
        let settled = stored();
        prop_assert!(!sync_round(&devices) && stored() == settled, "syncing again changed something");
        // Nor does taking in every file afresh.
        for device in &devices {
            device.profile().database.borrow_mut().retain(|key, _| !key.starts_with(keys::FOLDER));
            let arrivals = sync(&device.store, &device.folder).arrivals;
            prop_assert!(arrivals.is_empty(), "{:?}", arrivals);
        }

        let shared = |device: &Device| {
            let mut holdings = Device::on(reload(&device.store), MemoryFolder::default(), Marks::new()).holdings();
            holdings.retain(|_, state| !state.is_held);
            holdings
        };
        let holdings = shared(&devices[0]);
        for other in &devices[1..] {
            prop_assert_eq!(&shared(other), &holdings);
        }
        let marks = |with_bin: bool| -> Marks {
            holdings.values().filter(|it| it.is_live || with_bin).flat_map(|it| it.marks.clone()).collect()
        };
        prop_assert_eq!(ledger.missing(&marks(true), &ledger.forfeited), Marks::new(), "lost");
        let excused = &ledger.forfeited | &ledger.deleted;
        prop_assert_eq!(ledger.missing(&marks(false), &excused), Marks::new(), "hidden unseen");
    }
}
