//! Reading a backup of any released format.

use std::collections::BTreeSet;
use std::ops::Range;

use serde::de::DeserializeOwned;

use super::splitter::{Failure, Splitter, Value};
use super::{DOCUMENT, FORMAT, PIECE, Part, ROWS, SETTING, VERSION, stays_on_device};
use crate::app::saved::formats::Earlier;
use crate::app::saved::header::read_revisions;
use crate::app::saved::intake::Incoming;
use crate::app::saved::table::read_batch;
use crate::app::saved::{Entry, Host, Id, Table};
use crate::app::upload::Upload;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotABackup,
    Newer,
    Broken {
        line: usize,
    },
    /// The browser could not read the file.
    Unread,
    Stopped,
}

/// A backup that has been read, all but its pieces.
pub struct Backup {
    pub(in crate::app::saved) file: Upload,
    pub(in crate::app::saved) incoming: Incoming,
    /// How many parts are damaged or have been taken out.
    pub damaged: usize,
    /// False if it lacked something when it was made.
    pub is_whole: bool,
    /// The sums of its sound parts.
    pub(in crate::app::saved) sums: BTreeSet<String>,
}

#[derive(Default)]
struct Reading {
    format: Option<String>,
    version: Option<u32>,
    whole: Option<bool>,
    /// How many parts it should have, and has.
    count: Option<usize>,
    found: usize,
    damaged: usize,
    sums: BTreeSet<String>,
    incoming: Incoming,
    earlier: Earlier,
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Option<T> {
    serde_json::from_slice(json).ok()
}

impl Backup {
    /// Parts whose sums are `known` have been taken in before, and are passed over. `go_on` is
    /// told how many hundredths have been read.
    pub(in crate::app::saved) async fn read(
        host: &impl Host,
        file: Upload,
        known: &BTreeSet<String>,
        go_on: &dyn Fn(u32) -> bool,
    ) -> Result<Self, Refusal> {
        let (mut reading, mut splitter) = (Reading::default(), Splitter::new(host, &file));
        loop {
            let value = match splitter.next().await {
                Ok(Some(value)) => value,
                Ok(None) => break,
                Err(Failure::Unread) => return Err(Refusal::Unread),
                Err(Failure::NotJson { line }) if reading.is_ours() => {
                    return Err(Refusal::Broken { line });
                }
                Err(Failure::NotJson { .. }) => return Err(Refusal::NotABackup),
            };
            if !go_on((100 * value.bytes.start / file.bytes) as u32) {
                return Err(Refusal::Stopped);
            }
            reading.take(&value, known);
            if reading.is_ours() && reading.version > Some(VERSION) {
                return Err(Refusal::Newer);
            }
            host.pause().await;
        }
        if !reading.is_ours() || reading.version.unwrap_or(0) == 0 {
            return Err(Refusal::NotABackup);
        }
        let Reading { whole, count, found, damaged, sums, mut incoming, earlier, .. } = reading;
        earlier.convert(&mut incoming, host).await;
        let damaged = damaged + count.unwrap_or(0).saturating_sub(found);
        Ok(Self { file, incoming, damaged, is_whole: whole != Some(false), sums })
    }

    /// `None` if the file has no sound piece with this id, or can no longer be read.
    pub(in crate::app::saved) async fn piece(&self, host: &impl Host, id: &Id) -> Option<String> {
        let json = host.read_file(&self.file, self.incoming.pieces.get(id)?.clone()).await.ok()?;
        let part: Part = parse(&json)?;
        // Earlier formats have no sums.
        (part.sum.is_empty() || part.sum == part.checksum()).then_some(part.text)
    }
}

impl Reading {
    fn is_ours(&self) -> bool {
        self.format.as_deref() == Some(FORMAT)
    }

    fn take(&mut self, Value { field, json, bytes }: &Value, known: &BTreeSet<String>) {
        let read = match *field {
            "format" => parse(json).map(|format| self.format = Some(format)),
            "version" => parse(json).map(|version| self.version = Some(version)),
            "whole" => parse(json).map(|whole| self.whole = Some(whole)),
            "count" => parse(json).map(|count| self.count = Some(count)),
            "parts" => {
                self.found += 1;
                self.take_part(json, bytes, known)
            }
            "settings" => parse(json).map(|setting| self.add_setting(setting)),
            "records" => parse(json).map(|record| self.earlier.add_record(&record)),
            "documents" => parse(json).map(|document| self.earlier.add_document(document)),
            "rows" => parse(json).map(|batch| self.earlier.add_batch(&batch)),
            "files" => parse(json).map(|Entry { key, .. }| self.add_piece(&key, bytes)),
            _ => Some(()),
        };
        if read.is_none() {
            self.damaged += 1;
            self.keep_damaged(field, json);
        }
    }

    /// A damaged piece is of no use without the rest, but a person may yet read other text.
    fn keep_damaged(&mut self, field: &str, json: &[u8]) {
        let key = parse::<Part>(json).map_or_else(|| field.into(), |part| part.key);
        if !key.starts_with(PIECE) && field != "files" {
            self.incoming.set_aside(&key, &String::from_utf8_lossy(json), Vec::new());
        }
    }

    fn add_setting(&mut self, setting: Entry) {
        if !stays_on_device(&setting.key) {
            self.incoming.settings.push(setting);
        }
    }

    fn add_piece(&mut self, id: &str, bytes: &Range<u64>) {
        self.incoming.pieces.insert(id.into(), bytes.clone());
    }

    /// `None` if it is damaged.
    fn take_part(
        &mut self,
        json: &[u8],
        bytes: &Range<u64>,
        known: &BTreeSet<String>,
    ) -> Option<()> {
        if let Some((sum, key)) = start_of(json).filter(|(sum, _)| known.contains(*sum)) {
            let table = key.strip_prefix(ROWS).and_then(Table::of_batch);
            // A session that is destroyed here is needed again if it gets new solves there.
            if table != Some(Table::sessions()) {
                self.sums.insert(sum.into());
                key.strip_prefix(PIECE).inspect(|id| self.add_piece(id, bytes));
                return Some(());
            }
        }
        let part: Part = parse(json).filter(|part: &Part| part.sum == part.checksum())?;
        let Part { sum, key, text, contents, place } = part;
        self.sums.insert(sum);
        if let Some(name) = key.strip_prefix(SETTING) {
            self.add_setting(Entry { key: name.into(), text });
        } else if let Some(id) = key.strip_prefix(PIECE) {
            return Id::from(id).can_name_piece(&text).then(|| self.add_piece(id, bytes));
        } else if let Some(id) = key.strip_prefix(DOCUMENT).map(Id::from).filter(Id::is_valid)
            && let Some(revisions) = read_revisions(&text, false)
        {
            let document = self.incoming.documents.entry(id).or_default();
            revisions.into_iter().for_each(|revision| document.record.add(revision));
            document.contents.extend(contents.into_iter().map(|(id, text)| (id, text.into())));
            document.place = place;
        } else {
            let table = key.strip_prefix(ROWS).and_then(Table::of_batch);
            let records = table.map(|table| self.incoming.tables.entry(table).or_default());
            // It was unreadable on the device that wrote the file too.
            if records.and_then(|records| read_batch(&text, false, records)).is_none() {
                self.incoming.set_aside(&key, &text, Vec::new());
            }
        }
        Some(())
    }
}

/// The sum and key of a part as Cubemate writes it, without reading the rest.
fn start_of(json: &[u8]) -> Option<(&str, &str)> {
    let mut texts =
        json.strip_prefix(br#"{"sum":""#)?.split(|&byte| byte == b'"').map(str::from_utf8);
    Some((texts.next()?.ok()?, texts.nth(3)?.ok()?))
}
