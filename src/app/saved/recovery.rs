//! Taking in what other pages left behind: the last changes of a closed tab, and format 1.

use super::keys::{CONTENTS, END_OF_VERSION_1, HEADERS};
use super::versioned::to_json;
use super::{Entry, Host, Importer, Store, version_1};

const RECORDS_A_STEP: u32 = 500;
/// Browsers give the storage that answers at once about 5 MB.
const MOST_STASHED_BYTES: usize = 2_000_000;

/// A key and its text, or nothing for a deletion.
type Stash = Vec<(String, Option<String>)>;

impl<H: Host> Store<H> {
    /// Whether closing the tab now would lose more than [`Self::stash`] can hold.
    pub fn has_too_much_to_stash(&self) -> bool {
        let outbox = self.outbox.borrow();
        let mut bytes = 0;
        outbox.changes().any(|change| {
            bytes += change.text.as_deref().map_or(0, str::len);
            bytes > MOST_STASHED_BYTES
        })
    }

    /// The uncommitted changes, for a closing tab to put where it need not wait.
    pub fn stash(&self) -> Option<String> {
        let outbox = self.outbox.borrow();
        let mut changes: Vec<_> =
            outbox.changes().map(|change| (&change.key, change.text.as_deref())).collect();
        let mut room = MOST_STASHED_BYTES;
        changes.sort_by_key(|(_, text)| text.map(str::len));
        changes.retain(|(_, text)| {
            room.checked_sub(text.map_or(0, str::len)).inspect(|left| room = *left).is_some()
        });
        (!changes.is_empty()).then(|| to_json(&changes))
    }

    /// Takes over the changes in a closed tab's stash. This must come before any document is
    /// opened, and then nothing can have been written since the stash was made.
    pub fn take_stash(&self, stash: &str) {
        let Ok(changes) = serde_json::from_str::<Stash>(stash) else {
            return self.set_aside("The last changes of a closed tab", stash);
        };
        for (key, text) in changes {
            if let Some(id) = [HEADERS, CONTENTS].iter().find_map(|part| key.strip_prefix(part)) {
                self.adopt(id.into());
            }
            self.set(key, text.map(Into::into));
        }
    }

    /// Moves the records of format 1 into the present format, and says whether all is committed.
    /// `stashed` are those that a closing tab of that release had no time to write.
    ///
    /// A record is deleted only once its new form is committed, and taking it in twice adds
    /// nothing, so this can be interrupted anywhere. A tab of that release may still be open: what
    /// it writes later is taken in by the next call.
    pub async fn migrate(&self, mut stashed: Vec<Entry>, progress: &dyn Fn(usize)) -> bool {
        let (mut importer, mut after, mut count) = (Importer::default(), String::new(), 0);
        loop {
            let Ok(stored) = self.host.scan(&after, END_OF_VERSION_1, RECORDS_A_STEP).await else {
                return false;
            };
            let Some(last) = stored.last() else { break };
            after.clone_from(&last.key);
            let newest = stored.iter().map(|record| {
                let stash = stashed.extract_if(.., |entry| entry.key == record.key).next();
                let is_newer = |stash: &Entry| {
                    version_1::changed(&stash.text) > version_1::changed(&record.text)
                };
                stash.filter(is_newer).unwrap_or_else(|| record.clone())
            });
            self.import_records(&mut importer, &newest.collect::<Vec<_>>()).await;
            importer.is_uncommitted |=
                !self.flush().await || self.host.remove_unchanged(&stored).await.is_err();
            count += stored.len();
            progress(count);
        }
        if !stashed.is_empty() {
            self.import_records(&mut importer, &stashed).await;
            importer.is_uncommitted |= !self.flush().await;
        }
        !importer.is_uncommitted
    }
}
