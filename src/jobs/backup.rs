//! Reading a backup file, which can be too large to parse without freezing the page.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

pub const FORMAT: &str = "cubemate-backup";
pub const VERSION: u32 = 2;

/// The page takes in a part within a few frames.
const MOST_BYTES_A_PART: usize = 300_000;

/// A stored text under its key. A backup holds texts as they are, so unreadable ones travel too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub key: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredDocument {
    pub id: String,
    pub header: String,
    pub content: String,
    pub place: Option<String>,
    pub label: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Contents {
    pub settings: Vec<Entry>,
    /// Only format 1 has these, in place of documents and rows.
    pub records: Vec<Entry>,
    pub documents: Vec<StoredDocument>,
    pub rows: Vec<Entry>,
    pub files: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotABackup,
    Newer,
    Broken { line: usize, column: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Refused(Refusal),
    /// The file can be read, and its parts follow.
    Accepted {
        parts: usize,
        is_whole: bool,
    },
    Part(Contents),
}

#[derive(Deserialize)]
struct Cover {
    format: Option<String>,
    version: Option<u32>,
    whole: Option<bool>,
}

/// The request is the attached file alone.
#[derive(Default)]
pub struct BackupJob {
    file: Vec<u8>,
    replies: VecDeque<Reply>,
}

impl crate::jobs::Job for BackupJob {
    const KIND: &'static str = "backup";
    type Request = ();
    type Reply = Reply;

    fn attach(&mut self, bytes: Vec<u8>) {
        self.file = bytes;
    }

    fn start(&mut self, (): ()) {
        let file = std::mem::take(&mut self.file);
        self.replies = read(&crate::text::decode(&file))
            .unwrap_or_else(|refusal| [Reply::Refused(refusal)].into());
    }

    fn advance(&mut self, reply: &mut dyn FnMut(Reply)) -> ControlFlow<()> {
        self.replies.pop_front().map(reply).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

fn read(text: &str) -> Result<VecDeque<Reply>, Refusal> {
    let broken = |error: serde_json::Error| match text.contains(FORMAT) {
        true => Refusal::Broken { line: error.line(), column: error.column() },
        false => Refusal::NotABackup,
    };
    let Cover { format, version, whole } = serde_json::from_str(text).map_err(broken)?;
    match version {
        _ if format.as_deref() != Some(FORMAT) => return Err(Refusal::NotABackup),
        Some(1..=VERSION) => {}
        Some(0) | None => return Err(Refusal::NotABackup),
        Some(_) => return Err(Refusal::Newer),
    }
    let Contents { settings, records, documents, rows, files } =
        serde_json::from_str(text).map_err(broken)?;

    let (blank, bytes) = (Contents::default, |entry: &Entry| entry.text.len());
    let document_bytes = |it: &StoredDocument| it.header.len() + it.content.len();
    let mut parts = vec![Contents { settings, ..blank() }];
    parts.extend(cut(records, bytes).map(|records| Contents { records, ..blank() }));
    parts.extend(cut(documents, document_bytes).map(|documents| Contents { documents, ..blank() }));
    parts.extend(cut(rows, bytes).map(|rows| Contents { rows, ..blank() }));
    // Last, since a file that no document names yet could be cleared away by another tab.
    parts.extend(cut(files, bytes).map(|files| Contents { files, ..blank() }));
    let accepted = Reply::Accepted { parts: parts.len(), is_whole: whole != Some(false) };
    Ok([accepted].into_iter().chain(parts.into_iter().map(Reply::Part)).collect())
}

fn cut<T>(items: Vec<T>, bytes: impl Fn(&T) -> usize) -> impl Iterator<Item = Vec<T>> {
    let mut items = items.into_iter().peekable();
    std::iter::from_fn(move || {
        let (mut part, mut size) = (Vec::new(), 0);
        while let Some(item) = items.next_if(|_| size < MOST_BYTES_A_PART) {
            size += bytes(&item);
            part.push(item);
        }
        (!part.is_empty()).then_some(part)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_files_are_refused_with_the_reason() {
        let refusal = |text| read(text).unwrap_err();
        assert_eq!(refusal("1. e4 e5"), Refusal::NotABackup);
        assert_eq!(refusal(r#"{"version":2}"#), Refusal::NotABackup);
        assert_eq!(refusal(r#"{"format":"cubemate-backup","version":3,"rows":7}"#), Refusal::Newer);
        assert_eq!(
            refusal("{\"format\":\"cubemate-backup\",\n\"vers"),
            Refusal::Broken { line: 2, column: 5 }
        );
    }
}
