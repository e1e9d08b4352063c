//! A revision as JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::record::{Act, Past, Revision};
use super::stamp::{Seen, Stamp};

/// `[row, time, writer, format, data]`, and then whatever more there is to say. Most rows are
/// never changed, and cost no more than that.
#[derive(Serialize, Deserialize)]
pub struct Line<T>(
    u64,
    u64,
    u32,
    u32,
    Option<T>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Box<More>>,
);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct More {
    #[serde(skip_serializing_if = "Seen::is_empty")]
    saw: Seen,
    #[serde(skip_serializing_if = "Option::is_none")]
    origin: Option<Stamp>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    touched: BTreeMap<String, Stamp>,
    /// With data, it is held for the bin. Without, it destroys.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    gone: bool,
}

impl<'a, T> Line<&'a T> {
    pub fn new(row: u64, revision: &'a Revision<T>) -> Self {
        let Past { saw, origin, touched, .. } = revision.past.clone();
        let more = More { saw, origin, touched, gone: revision.is_final() || revision.is_held() };
        let more = (more != More::default()).then(|| Box::new(more));
        let Stamp { time, writer } = revision.stamp;
        Self(row, time, writer, revision.format, revision.act.data(), more)
    }
}

impl<T> Line<T> {
    /// Whether it has data in another format than this.
    pub fn differs_from(&self, format: u32) -> bool {
        self.4.is_some() && self.3 != format
    }

    pub fn into_revision(self, is_stored: bool) -> (u64, Revision<T>) {
        let Self(row, time, writer, format, data, more) = self;
        let More { saw, origin, touched, gone } = more.map(|more| *more).unwrap_or_default();
        let act = match (data, gone) {
            (Some(data), false) => Act::Write(data),
            (Some(data), true) => Act::Hold(data),
            (None, false) => Act::Delete,
            (None, true) => Act::Destroy,
        };
        let (stamp, past) =
            (Stamp { time, writer }, Past { saw, origin, touched, joined: Vec::new() });
        (row, Revision { stamp, past, act, format, is_stored })
    }
}
