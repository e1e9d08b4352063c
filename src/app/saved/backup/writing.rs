//! Writing a backup.

use std::collections::BTreeSet;

use super::{DOCUMENT, FORMAT, PIECE, Part, ROWS, SETTING, VERSION, stays_on_device};
use crate::app::saved::header::{Head, Header, StoredHeader, content_key, heads, write_revisions};
use crate::app::saved::keys::{self, PLACES, key};
use crate::app::saved::merge::{Revision, to_raw};
use crate::app::saved::table::HELD;
use crate::app::saved::versioned::to_json;
use crate::app::saved::{Entry, Event, Host, Id, Store, Unavailable};

/// Where a backup goes.
pub trait Sink {
    async fn write(&mut self, text: String) -> Result<(), Unavailable>;
}

impl Sink for Vec<String> {
    async fn write(&mut self, text: String) -> Result<(), Unavailable> {
        self.push(text);
        Ok(())
    }
}

/// A backup file, in parts that are to be joined.
#[derive(Debug)]
pub struct Export {
    pub parts: Vec<String>,
    /// False if storage could not be read, so that it may hold only what was in memory.
    pub is_whole: bool,
}

pub(in crate::app::saved) struct Writer<'a, H, S> {
    store: &'a Store<H>,
    sink: &'a mut S,
    count: usize,
    pieces: BTreeSet<Id>,
    /// An error if storage could not be read.
    pub read: Result<(), Unavailable>,
    /// Whether storage has lost something that a document names.
    has_gaps: bool,
}

impl<H: Host> Store<H> {
    pub(in crate::app::saved) async fn export(&self) -> Export {
        let mut parts = Vec::new();
        let mut writer = Writer::new(self, &mut parts);
        let is_whole = writer.write_all().await.is_ok() && writer.is_whole();
        if is_whole {
            self.host.report(Event::Exported);
        }
        Export { parts, is_whole }
    }
}

impl<'a, H: Host, S: Sink> Writer<'a, H, S> {
    pub fn new(store: &'a Store<H>, sink: &'a mut S) -> Self {
        Self { store, sink, count: 0, pieces: BTreeSet::new(), read: Ok(()), has_gaps: false }
    }

    pub fn is_whole(&self) -> bool {
        self.read.is_ok() && !self.has_gaps
    }

    /// An error is the sink's.
    pub async fn write_all(&mut self) -> Result<(), Unavailable> {
        self.sink.write(format!(r#"{{"format":"{FORMAT}","version":{VERSION},"parts":["#)).await?;
        for Entry { key: name, text } in self.store.host.settings() {
            if !stays_on_device(&name) {
                self.add(Part::new(key(SETTING, name), text)).await?;
            }
        }
        let (catalog, read) = self.store.catalog().await;
        self.read = read;
        for (id, stored) in catalog {
            self.add_document(&id, stored).await?;
        }
        self.add_rows().await?;
        for id in std::mem::take(&mut self.pieces) {
            match self.store.piece(&id).await {
                Ok(Some(text)) => self.add(Part::new(key(PIECE, id), String::from(&*text))).await?,
                Ok(None) => self.has_gaps = true,
                Err(failure) => self.read = Err(failure),
            }
        }
        self.sink
            .write(format!("\n],\"count\":{},\"whole\":{}}}\n", self.count, self.is_whole()))
            .await
    }

    async fn add(&mut self, part: Part) -> Result<(), Unavailable> {
        let separator = if self.count == 0 { "" } else { "," };
        self.count += 1;
        let json = to_json(&Part { sum: part.checksum(), ..part });
        self.store.host.pause().await;
        self.sink.write(format!("{separator}\n{json}")).await
    }

    async fn add_document(&mut self, id: &Id, stored: StoredHeader) -> Result<(), Unavailable> {
        for (_, text) in &stored.unreadable {
            self.add(Part::new(key(DOCUMENT, id), text.clone())).await?;
        }
        let (mut part, mut is_whole) = self.document_part(id, &stored).await;
        // It may have been changed since the catalog was read, which removes its old content.
        for _ in 0..3 {
            if !is_whole {
                (part, is_whole) =
                    self.document_part(id, &self.store.stored_header(id).await.0).await;
            }
        }
        self.has_gaps |= !is_whole;
        match part {
            Some(part) => self.add(part).await,
            None => Ok(()),
        }
    }

    /// Also says whether its content was there.
    async fn document_part(&mut self, id: &Id, stored: &StoredHeader) -> (Option<Part>, bool) {
        let revisions = stored.record.revisions().iter().filter_map(shared);
        let revisions: Vec<Revision> = revisions.collect();
        if revisions.is_empty() {
            return (None, true);
        }
        let mut part = Part::new(key(DOCUMENT, id), write_revisions(&revisions));
        let (present, mut is_whole) = (stored.header().map(|header| header.head), true);
        for head in heads(&revisions).filter(Head::is_listed) {
            match self.store.get(&content_key(id, &head.content)).await {
                Ok(Some(text)) => {
                    _ = part.contents.insert(head.content.clone(), String::from(&*text))
                }
                Ok(None) => is_whole &= present.as_ref() != Some(&head),
                Err(failure) => self.read = Err(failure),
            }
            self.pieces.extend(head.files);
        }
        if !part.contents.is_empty() {
            let place = self.store.get(&key(PLACES, id)).await.ok().flatten();
            part.place = place.as_deref().map(String::from);
        }
        (Some(part), is_whole)
    }

    async fn add_rows(&mut self) -> Result<(), Unavailable> {
        let mut after = Some(keys::ROWS.to_owned());
        while let Some(start) = after {
            let mut parts = Vec::new();
            let mut add = |name: &str, text: &str| {
                parts.extend(
                    (!name.ends_with(HELD)).then(|| Part::new(key(ROWS, name), text.into())),
                );
            };
            let read = self.store.scan_on(keys::ROWS, &start, &mut add).await;
            after = read.inspect_err(|&failure| self.read = Err(failure)).unwrap_or_default();
            for part in parts {
                self.add(part).await?;
            }
        }
        Ok(())
    }
}

/// What other devices may know of a revision. Of a document that is no longer listed, that is all.
fn shared(revision: &Revision) -> Option<Revision> {
    let unlisted = revision.act.data().and_then(Header::read).filter(|it| !it.head.is_listed());
    match unlisted {
        _ if revision.is_held() => None,
        None => Some(revision.clone()),
        Some(header) => header.head.was_listed.then(|| {
            let head = Head { title: String::new(), files: Vec::new(), ..header.head };
            revision.clone().map(|_| to_raw(&Header { head, ..header }))
        }),
    }
}
