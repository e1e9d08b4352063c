//! Earlier versions of documents. They stay on this device, in a bounded space.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::header::{Head, Listing, content_key};
use super::keys::{VERSION_CONTENTS, VERSIONS, key, within};
use super::outbox::{Operation, Text};
use super::transaction::Transaction;
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Done, Host, Id, Kind, Store, Unavailable};
use crate::sorting::Sorting;

pub const MOST_VERSIONS: usize = 20;
const MOST_VERSION_MEGABYTES: usize = 20;
/// A content that has lost so many bytes since it was longest has had a large deletion.
const LARGE_DELETION: usize = 12;
const EXCERPT_LENGTH: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Version {
    pub document: Id,
    /// It comes from the content, so the same is kept once.
    pub name: Id,
    pub(super) head: Head,
    /// When it was put by. The oldest go first.
    kept: u64,
    bytes: usize,
}

impl Version {
    pub fn title(&self) -> &str {
        &self.head.title
    }

    pub fn kind(&self) -> Kind {
        self.head.kind
    }

    pub fn changed(&self) -> u64 {
        self.head.changed
    }

    pub(super) fn key(&self) -> String {
        key(&within(VERSIONS, &self.document), &self.name)
    }

    fn content_key(&self) -> String {
        key(&within(VERSION_CONTENTS, &self.document), &self.name)
    }

    fn remove(&self, operation: &mut Operation) {
        operation.remove(self.key());
        operation.remove(self.content_key());
    }
}

/// Looks out for large deletions in an open document, which may come a character at a time.
#[derive(Default)]
pub(super) struct Watch {
    /// The longest state since the last deletion. `None` while one goes on.
    longest: Option<(Head, Text)>,
    last_bytes: usize,
}

impl Watch {
    /// Gives the state from before a large deletion, once.
    fn follow(&mut self, head: &Head, content: &Text) -> Option<(Head, Text)> {
        let has_grown = content.len() > std::mem::replace(&mut self.last_bytes, content.len());
        let longest = self.longest.as_ref().map(|(_, longest)| longest.len());
        if longest.map_or(has_grown, |longest| content.len() >= longest) {
            self.longest = Some((head.clone(), content.clone()));
        }
        self.longest.take_if(|(_, longest)| longest.len() >= content.len() + LARGE_DELETION)
    }
}

impl<H: Host> Store<H> {
    pub(super) fn add_version(
        &self,
        id: &Id,
        head: Head,
        content: Text,
        operation: &mut Operation,
    ) {
        let name = Id::of_text(&content);
        let (document, kept, bytes) = (id.clone(), self.tick(), content.len());
        let version = Version { document, name, head, kept, bytes };
        operation.put(version.key(), write_bookkeeping(&version));
        operation.put(version.content_key(), content);
    }

    /// Keeps an open document as it was last written.
    pub(super) fn keep_version(&self, id: &Id) {
        let id = self.resolve(id);
        let content = self.documents.borrow().open.get(&id).and_then(|open| open.content.clone());
        if let Some((head, content)) = self.open_head(&id).zip(content) {
            self.submit_version(&id, head, content);
        }
    }

    fn submit_version(&self, id: &Id, head: Head, content: Text) {
        // A saved document is never changed in place, so it needs none.
        if head.listing != Listing::Saved || head.kind.is_always_saved() {
            let mut operation = Operation::default();
            self.add_version(id, head, content, &mut operation);
            self.submit(operation);
            self.documents.borrow_mut().has_new_versions = true;
        }
    }

    /// This waits for a flush, since only then is a content's text made.
    pub(super) fn keep_versions_before_shrinking(&self) {
        let mut shrunk = Vec::new();
        for (id, open) in &mut self.documents.borrow_mut().open {
            let listed = open.header.as_ref().filter(|header| header.head.is_listed());
            if let Some((header, content)) = listed.zip(open.content.as_ref()) {
                shrunk.extend(open.watch.follow(&header.head, content).map(|it| (id.clone(), it)));
            }
        }
        shrunk
            .into_iter()
            .for_each(|(id, (head, content))| self.submit_version(&id, head, content));
    }

    async fn versions_under(&self, prefix: &str) -> (Vec<Version>, Result<(), Unavailable>) {
        let mut versions: Vec<Version> = Vec::new();
        let read = self.scan(prefix, &mut |_, text| versions.extend(read_bookkeeping(text))).await;
        versions.order_by_key(|version| std::cmp::Reverse(version.kept));
        (versions, read)
    }

    /// The last kept first.
    pub(super) async fn all_versions(&self) -> (Vec<Version>, Result<(), Unavailable>) {
        self.versions_under(VERSIONS).await
    }

    pub(super) async fn versions_of(&self, id: &Id) -> Vec<Version> {
        self.versions_under(&within(VERSIONS, id)).await.0
    }

    /// Those that differ from the document as it is, newest first, each with the start of its text.
    pub(super) async fn versions_to_show(&self, id: &Id) -> Vec<(Version, String)> {
        let present = self.peek(id).await.map(|document| document.content);
        let mut shown = Vec::new();
        for version in self.versions_of(id).await {
            let content = self.get(&version.content_key()).await.ok().flatten();
            let content = content.filter(|content| Some(&**content) != present.as_deref());
            shown.extend(content.map(|content| (version, excerpt(&content))));
        }
        shown.order_by_key(|(version, _)| std::cmp::Reverse(version.changed()));
        shown
    }

    /// Drops the oldest of those that exceed the limits.
    pub(super) async fn trim_versions(&self) {
        if !std::mem::take(&mut self.documents.borrow_mut().has_new_versions) {
            return;
        }
        let (mut counts, mut room) = (BTreeMap::new(), MOST_VERSION_MEGABYTES * 1_000_000);
        let mut operation = Operation::default();
        for version in self.all_versions().await.0 {
            let count: &mut usize = counts.entry(version.document.clone()).or_default();
            match room.checked_sub(version.bytes).filter(|_| *count < MOST_VERSIONS) {
                Some(left) => (room, *count) = (left, *count + 1),
                None => version.remove(&mut operation),
            }
        }
        self.submit(operation);
    }

    /// Makes it the document's content. The present one becomes an earlier version in turn.
    pub(super) async fn restore_version(&self, version: &Version) -> Option<Done> {
        let (id, mut transaction) = (&version.document, self.begin().await);
        let content = transaction.get(&version.content_key()).await?;
        transaction.split_rivals(id).await;
        let present = transaction.document(id).await.header()?.head;
        transaction.read.ok()?;
        transaction.keep_version(id, &present).await;
        let is_saved = present.listing == Listing::Saved || present.kind.is_always_saved();
        let listing = if is_saved { Listing::Saved } else { Listing::Recent };
        let (changed, name) = (self.tick(), self.fresh_id());
        let head =
            Head { listing, changed, content: name, was_listed: false, ..version.head.clone() };
        transaction.operation.put(content_key(id, &head.content), content);
        transaction.set_head(id, &head).await;
        Some(self.conclude(transaction).await)
    }
}

impl<H: Host> Transaction<'_, H> {
    pub(super) async fn keep_version(&mut self, id: &Id, head: &Head) {
        if let Some(content) = self.content(id, head).await.filter(|_| head.is_listed()) {
            self.add_version(id, head.clone(), content);
        }
    }

    pub(super) fn add_version(&mut self, id: &Id, head: Head, content: Text) {
        self.store.add_version(id, head, content, &mut self.operation);
        self.store.documents.borrow_mut().has_new_versions = true;
    }

    pub(super) async fn has_version(&mut self, id: &Id, content: &str) -> bool {
        self.get(&key(&within(VERSIONS, id), Id::of_text(content))).await.is_some()
    }

    /// The heads of the versions that this adds.
    pub(super) fn new_versions(&self) -> impl Iterator<Item = Head> {
        let texts = self.operation.0.iter().filter(|(key, _)| key.starts_with(VERSIONS));
        texts.filter_map(|(_, it)| Some(read_bookkeeping::<Version>(it.text.as_ref()?)?.head))
    }

    /// Gives the pieces that they named.
    pub(super) async fn drop_versions(&mut self, id: &Id) -> Vec<Id> {
        let (versions, read) = self.store.versions_under(&within(VERSIONS, id)).await;
        self.read = self.read.and(read);
        versions.iter().for_each(|version| version.remove(&mut self.operation));
        versions.into_iter().flat_map(|version| version.head.files).collect()
    }
}

/// What a person wrote in a content, if it is a sequence or a game.
fn excerpt(content: &str) -> String {
    let content: Value = serde_json::from_str(content).unwrap_or_default();
    let text = ["moves", "pgn"].into_iter().find_map(|field| content["data"][field].as_str());
    let lines = text.unwrap_or_default().lines().filter(|line| !is_tag(line));
    let text = lines.collect::<Vec<_>>().join("\n");
    let text = text.trim();
    // It is cut between words, since a move without its prime is another move.
    match text.char_indices().skip(EXCERPT_LENGTH).find(|(_, letter)| letter.is_whitespace()) {
        Some((end, _)) => format!("{} …", &text[..end]),
        None => text.into(),
    }
}

fn is_tag(line: &str) -> bool {
    line.starts_with('[') && line.ends_with("\"]")
}
