//! The last changes of a closed tab, which it had no time to commit.

use super::keys::DOCUMENTS;
use super::outbox::{Change, Operation};
use super::versioned::to_json;
use super::{Host, Store};
use crate::app::words::t;

/// Browsers give the storage that answers at once about 5 MB.
const MOST_STASHED_BYTES: usize = 2_000_000;

/// For each operation, its keys with their texts, or nothing for a deletion, and what they need.
type Stash = Vec<Vec<(String, Option<String>, Vec<String>)>>;

impl<H: Host> Store<H> {
    /// Whether closing the tab now would lose more than [`Self::stash`] can hold.
    pub fn has_too_much_to_stash(&self) -> bool {
        let (operations, _) = self.outbox.borrow().operations();
        operations.iter().map(Operation::bytes).sum::<usize>() > MOST_STASHED_BYTES
    }

    /// The uncommitted operations that fit whole, for a closing tab to put where it need not wait.
    pub fn stash(&self) -> Option<String> {
        self.keep_versions_before_shrinking();
        let (mut operations, _) = self.outbox.borrow().operations();
        operations.sort_by_cached_key(Operation::bytes);
        let mut room = MOST_STASHED_BYTES;
        let fits =
            |it: &Operation| room.checked_sub(it.bytes()).inspect(|left| room = *left).is_some();
        let (mut kept, left): (Vec<_>, Vec<_>) = operations.into_iter().partition(fits);
        kept.retain(|it| !it.needs().any(|key| left.iter().any(|left| left.0.contains_key(key))));
        let change =
            |(key, Change { text, needs })| (key, text.as_deref().map(String::from), needs);
        let stash: Stash =
            kept.into_iter().map(|it| it.0.into_iter().map(change).collect()).collect();
        (!stash.is_empty()).then(|| to_json(&stash))
    }

    /// Takes over the operations in a closed tab's stash. This must come before any document is
    /// opened, or its last change would become a rival.
    pub fn take_stash(&self, stash: &str) {
        let Ok(operations) = serde_json::from_str::<Stash>(stash) else {
            return self.set_aside(t!("saved-name-closed-tab"), stash);
        };
        for changes in operations {
            let mut operation = Operation::default();
            for (key, text, needs) in changes {
                if let Some((id, _)) = key.strip_prefix(DOCUMENTS).and_then(|it| it.split_once('/'))
                {
                    self.adopt(id.into());
                }
                operation.0.insert(key, Change { text: text.map(Into::into), needs });
            }
            self.submit(operation);
        }
    }
}
