//! A document: one piece of the user's work, under an id of its own.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::outbox::Text;
use super::versioned::{self, Unreadable};
use crate::app::id::Id;
use crate::app::route::Page;
use crate::app::words::t;

const TITLE_LENGTH: usize = 120;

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
    /// A text that could not be read, or a kind that only a later release has.
    #[serde(other)]
    Unreadable,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sequence => t!("saved-kind-sequence"),
            Self::Attempt => t!("saved-kind-attempt"),
            Self::Cube => t!("saved-kind-cube"),
            Self::Search => t!("saved-kind-search"),
            Self::Game => t!("saved-kind-game"),
            Self::Collection => t!("saved-kind-collection"),
            Self::Puzzles => t!("saved-kind-puzzles"),
            Self::Unreadable => t!("saved-kind-unreadable"),
        }
    }

    /// The page that opens it.
    pub fn page(self) -> Option<Page> {
        match self {
            Self::Sequence => Some(Page::Replay),
            Self::Attempt => Some(Page::Play),
            Self::Cube => Some(Page::Solve),
            Self::Search => Some(Page::Find),
            Self::Game | Self::Collection => Some(Page::Chess),
            Self::Puzzles => Some(Page::ChessTrain),
            Self::Unreadable => None,
        }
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
    pub(super) part_of: Option<Id>,
    pub(super) is_untouched: bool,
}

impl Draft {
    pub fn new<T: Content>(title: &str, content: T) -> Self {
        Self::lazy(title, move || content)
    }

    /// `content` runs only if this draft is still the newest when the store comes to write.
    pub fn lazy<T: Content>(title: &str, content: impl FnOnce() -> T + 'static) -> Self {
        let content = Text::lazy(move || versioned::wrap(T::VERSION, &content()));
        let (title, files) = (one_line(title), Vec::new());
        Self { kind: T::KIND, title, content, files, part_of: None, is_untouched: false }
    }

    /// Names the stored files that the content needs. A file that no document names is removed.
    pub fn with_files(self, files: Vec<Id>) -> Self {
        Self { files, ..self }
    }

    /// It is a file just as it came, which gives way to what another device has made of that file.
    pub fn untouched(self) -> Self {
        Self { is_untouched: true, ..self }
    }

    /// It was cut out of `whole`, whose earlier versions hold it too and must not outlast it.
    pub fn part_of(self, whole: &Id) -> Self {
        Self { part_of: Some(whole.clone()), ..self }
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
    /// False if it has only been looked at.
    pub is_listed: bool,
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
