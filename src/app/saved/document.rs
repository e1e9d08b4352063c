//! A document: one piece of the user's work, under an id of its own.

use std::fmt;
use std::hash::Hasher;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::outbox::Text;
use super::versioned::{self, Unreadable};
use crate::app::route::Page;

const TITLE_LENGTH: usize = 120;

/// Names a document, or a piece of a large text.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(String);

impl Id {
    /// It starts with the time, so that ids sort by age.
    pub fn new(now: u64, seed: u64) -> Self {
        Self(format!("{now:011x}-{seed:x}"))
    }

    /// The same for the same text, so that keeping a thing twice keeps it once.
    pub fn of_text(text: &str) -> Self {
        Self(format!("text-{:x}", fingerprint(text)))
    }

    /// Names a stored piece of a large text by its content.
    pub fn of_piece(text: &str) -> Self {
        Self(format!("piece-{:x}-{:x}", fingerprint(text), text.len()))
    }

    pub(super) fn made(&self) -> Option<u64> {
        u64::from_str_radix(self.0.split_once('-')?.0, 16).ok()
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Unlike the standard hasher, FNV is the same in every release.
pub(super) fn fingerprint(text: &str) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    hasher.finish()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Sequence,
    Attempt,
    Cube,
    Search,
    Game,
    Collection,
    Puzzles,
    /// Rows that were deleted from a table. It is only ever in the bin.
    RemovedRows,
    /// A text that no release could read.
    Unreadable,
}

impl Kind {
    /// What the Library calls it, and the page that opens it.
    fn describe(self) -> (&'static str, Option<Page>) {
        match self {
            Self::Sequence => ("Sequence", Some(Page::Replay)),
            Self::Attempt => ("Attempt", Some(Page::Play)),
            Self::Cube => ("Cube", Some(Page::Solve)),
            Self::Search => ("Search", Some(Page::Find)),
            Self::Game => ("Game", Some(Page::Chess)),
            Self::Collection => ("Collection", Some(Page::Chess)),
            Self::Puzzles => ("Puzzles", Some(Page::ChessTrain)),
            Self::RemovedRows => ("Records", None),
            Self::Unreadable => ("Data", None),
        }
    }

    pub fn name(self) -> &'static str {
        self.describe().0
    }

    pub fn page(self) -> Option<Page> {
        self.describe().1
    }

    /// Such a document counts as saved from the start, and is changed in place. For any other,
    /// Save keeps it as it is then, and later changes go to a copy.
    pub(super) fn is_always_saved(self) -> bool {
        matches!(self, Self::Collection | Self::Puzzles)
    }

    /// Whether its page opens on it again unasked. Puzzles are only a part of their page.
    pub(super) fn is_resumed(self) -> bool {
        self != Self::Puzzles
    }
}

/// What a document of one kind holds.
pub trait Content: Serialize + DeserializeOwned + 'static {
    const KIND: Kind;
    /// Raise it whenever the JSON changes in a way that the last release could not write.
    const VERSION: u32;

    /// Reads the JSON of an earlier version.
    fn migrate(_version: u32, _json: &str) -> Option<Self> {
        None
    }
}

/// A document's content on its way to storage.
pub struct Draft {
    pub(super) kind: Kind,
    pub(super) title: String,
    pub(super) content: Text,
    pub(super) files: Vec<Id>,
}

impl Draft {
    pub fn new<T: Content>(title: &str, content: T) -> Self {
        Self::lazy(title, move || content)
    }

    /// `content` runs only if this draft is still the newest when the store comes to write.
    pub fn lazy<T: Content>(title: &str, content: impl FnOnce() -> T + 'static) -> Self {
        let content = Text::lazy(move || versioned::wrap(T::VERSION, &content()));
        Self { kind: T::KIND, title: one_line(title), content, files: Vec::new() }
    }

    /// Names the stored files that the content needs. A file that no document names is removed.
    pub fn with_files(self, files: Vec<Id>) -> Self {
        Self { files, ..self }
    }

    /// Marks a file exactly as it came, which gives way to any edited version of the document.
    pub fn untouched(self) -> Self {
        self
    }

    /// Marks it as cut out of another, whose earlier versions go when this is deleted for good.
    pub fn part_of(self, _whole: &Id) -> Self {
        self
    }
}

/// A title is one short line, whatever it was made from.
pub(super) fn one_line(title: &str) -> String {
    let words: Vec<&str> = title.split_whitespace().take(TITLE_LENGTH).collect();
    words.join(" ").chars().take(TITLE_LENGTH).collect()
}

/// Where the user was in a document: the step, the side at the bottom, the filter.
#[derive(Clone, Default)]
pub struct Place(pub(super) Option<Text>);

impl Place {
    pub fn new(place: impl Serialize + 'static) -> Self {
        Self(Some(Text::lazy(move || versioned::write_bookkeeping(&place))))
    }

    /// `None` if there is none, or it has another shape: a place is not worth a migration.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        versioned::read_bookkeeping(self.0.as_ref()?)
    }
}

/// A document as it was read from storage.
#[derive(Clone)]
pub struct Document {
    pub id: Id,
    pub kind: Kind,
    /// The name that the user gave it in the Library.
    pub name: Option<String>,
    pub place: Place,
    pub(super) content: Text,
}

impl Document {
    pub fn read<T: Content>(&self) -> Result<T, Unreadable> {
        if self.kind != T::KIND {
            return Err(Unreadable::Damaged);
        }
        versioned::unwrap(&self.content, T::VERSION, T::migrate)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Listing {
    /// Only looked at. It is stored so that a reload or Back finds it.
    Unlisted,
    Recent,
    Saved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Header {
    pub kind: Kind,
    pub title: String,
    pub listing: Listing,
    /// Milliseconds since 1970.
    pub changed: u64,
    pub files: Vec<Id>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Label {
    pub name: Option<String>,
    pub binned: Option<u64>,
    /// Its page could not read it.
    pub set_aside: bool,
}

impl Label {
    /// When it went to the bin, unless a tab that still had it open has changed it since.
    pub fn binned_since(&self, header: &Header) -> Option<u64> {
        self.binned.filter(|&binned| binned >= header.changed)
    }
}
