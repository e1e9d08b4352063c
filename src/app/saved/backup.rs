//! Everything in one file, and back.

use serde::{Deserialize, Serialize};

use super::record::{VERSION, check_version};
use super::{Change, Record, Store, Unreadable, set_aside};

const FORMAT: &str = "cubemate-backup";

#[derive(Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// Each list holds stored texts under their keys, so even unreadable ones travel whole.
    pub settings: Vec<Change>,
    records: Vec<Change>,
    pub files: Vec<Change>,
}

impl Backup {
    pub fn new(store: &Store, settings: Vec<Change>, files: Vec<Change>) -> Self {
        let unreadable = store.set_aside.iter().map(|entry| store.stored(&entry.key));
        let records = store.records.iter().map(Record::to_change).chain(unreadable).collect();
        Self { format: FORMAT.into(), version: VERSION, settings, records, files }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("a backup holds only strings and numbers")
    }

    pub fn read(text: &str) -> Result<Self, String> {
        if check_version(text).err() == Some(Unreadable::Newer) {
            return Err(Unreadable::Newer.to_string());
        }
        match serde_json::from_str::<Self>(text) {
            Ok(backup) if backup.format == FORMAT => Ok(backup),
            Ok(_) => Err("it is not a Cubemate backup".into()),
            Err(error) => Err(format!("it is not a whole Cubemate backup ({error})")),
        }
    }

    /// What importing adds to `store`. Nothing there is replaced: a record that differs from the
    /// one under its key comes in as a copy, named after its contents so that it does so only once.
    pub fn additions(&self, store: &Store) -> Vec<Change> {
        let stored = |key: &str| store.stored(key).text;
        let addition = |change: &Change| {
            let text = change.text.as_ref()?;
            let Some(present) = stored(&change.key) else { return Some(change.clone()) };
            let id = format!("{}-{:x}", change.key, fingerprint(text));
            let copy = match Record::read(text) {
                _ if present == *text => return None,
                Ok(mut record) if record.id == change.key => {
                    record.id = id;
                    record.to_change()
                }
                _ => set_aside(&id, text.clone()),
            };
            stored(&copy.key).is_none().then_some(copy)
        };
        self.records.iter().filter_map(addition).collect()
    }
}

fn fingerprint(text: &str) -> u64 {
    // FNV-1a: unlike the standard hasher, it is the same in every release.
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::route::Page;
    use crate::app::saved::Shelf;

    fn store_with(title: &str) -> Store {
        let mut record = Record::new("a".into(), Shelf::Kept, Page::Chess, "tab", 5);
        record.set_title(title);
        let mut store = Store::default();
        store.apply(&record.to_change());
        store.apply(&Change { key: "b".into(), text: Some(format!("{{{title}")) });
        store
    }

    #[test]
    fn importing_adds_what_differs_once_and_replaces_nothing() {
        let backup =
            Backup::read(&Backup::new(&store_with("theirs"), vec![], vec![]).to_text()).unwrap();
        assert_eq!(backup.additions(&store_with("theirs")), []);

        let mut store = store_with("mine");
        backup.additions(&store).iter().for_each(|change| store.apply(change));
        let titles: Vec<&str> =
            store.shelf(Shelf::Kept).map(|record| record.title.as_str()).collect();
        assert_eq!(titles, ["theirs", "mine"]);
        assert_eq!(store.set_aside.len(), 2);
        assert_eq!(backup.additions(&store), []);
    }

    #[test]
    fn other_files_are_refused_with_the_reason() {
        let reason = |text| Backup::read(text).err().unwrap();
        assert!(reason("{\"version\":2}").contains("newer"));
        assert!(reason("1. e4 e5").contains("line 1"));
    }
}
