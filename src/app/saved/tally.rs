//! What an import or a sync does, counted.

use std::collections::BTreeMap;

use super::Kind;
use super::census::RowData;
use super::header::Header;

const MOST_EXAMPLES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    New,
    /// It had been deleted here.
    Returns,
    Changes,
    /// Both sides changed it, so the Library has both versions.
    KeptBeside,
    /// It has been changed here since, and stays so.
    EarlierVersion,
    /// It was in the bin there, and this device never had it.
    NewInBin,
    /// Another device deleted it, so it goes to the bin here.
    Deleted,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Document(Kind),
    /// Rows of the tables with this name.
    Rows(String),
}

#[derive(Clone, Debug, Default)]
pub struct Count {
    pub count: usize,
    /// The first few, if they have names.
    pub examples: Vec<RowData>,
}

#[derive(Clone, Debug, Default)]
pub struct Tally(pub BTreeMap<Fate, BTreeMap<Subject, Count>>);

impl Tally {
    pub(super) fn count(
        &mut self,
        fate: Option<Fate>,
        subject: &Subject,
        example: impl FnOnce() -> Option<RowData>,
    ) {
        let Some(fate) = fate else { return };
        let subjects = self.0.entry(fate).or_default();
        let count = match subjects.get_mut(subject) {
            Some(count) => count,
            None => subjects.entry(subject.clone()).or_default(),
        };
        count.count += 1;
        if count.count <= MOST_EXAMPLES {
            count.examples.extend(example());
        }
    }

    pub fn total(&self, fate: Fate) -> usize {
        self.0.get(&fate).into_iter().flat_map(BTreeMap::values).map(|it| it.count).sum()
    }
}

impl RowData {
    /// The title of a document that a [`Tally`] gives as an example.
    pub fn document_title(&self) -> Option<String> {
        Header::read(&self.0).map(|header| header.title().into())
    }
}
