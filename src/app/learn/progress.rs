//! The finished lessons, which are saved work, and the place in each begun one, which is this device's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::id::fingerprint;
use crate::app::model::{Context, Effect};
use crate::app::saved::{Row, Rows, Table, Topic};
use crate::app::words::t;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    lesson: String,
    /// Milliseconds since 1970.
    at: u64,
}

impl Row for Finished {
    const TABLE: &'static str = "lessons";
    const VERSION: u32 = 1;
}

pub struct Progress {
    table: Table,
    finished: Vec<Finished>,
    is_read: bool,
}

impl Progress {
    pub(super) fn new(course: &str) -> Self {
        Self { table: Table::of::<Finished>(course), finished: Vec::new(), is_read: false }
    }

    pub fn is_read(&self) -> bool {
        self.is_read
    }

    pub fn has(&self, lesson: &str) -> bool {
        self.finished.iter().any(|it| it.lesson == lesson)
    }

    pub(super) fn latest(&self) -> Option<&str> {
        self.finished.iter().max_by_key(|it| it.at).map(|it| &*it.lesson)
    }

    pub(super) fn is_about(&self, topic: &Topic) -> bool {
        *topic == Topic::Rows(self.table.clone())
    }

    pub(super) fn read<A: 'static>(&self, reply: fn(Rows<Finished>) -> A) -> Effect<A> {
        Effect::read_rows(self.table.clone(), reply)
    }

    pub(super) fn take<A: 'static>(&mut self, rows: Rows<Finished>) -> Option<Effect<A>> {
        // A lesson of one step is finished on opening, which may be before the first reading.
        if std::mem::replace(&mut self.is_read, true) {
            self.finished.clear();
        }
        self.finished.extend(rows.rows.into_iter().map(|(_, row)| row));
        (!rows.is_whole).then(|| Effect::warn(t!("learn-progress-unreadable")))
    }

    pub(super) fn finish<A: 'static>(
        &mut self,
        lesson: &str,
        context: &Context,
    ) -> Option<Effect<A>> {
        if self.has(lesson) {
            return None;
        }
        let row = Finished { lesson: lesson.into(), at: context.now };
        // The id is the same on every device, so that a lesson is one row.
        let effect = Effect::put_row(self.table.clone(), fingerprint(lesson), None, &row);
        self.finished.push(row);
        Some(effect)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Bookmark {
    pub step: usize,
    pub passed: usize,
    /// The subject's own JSON. If it cannot be read, the step begins afresh.
    pub exercise: String,
}

type Bookmarks = BTreeMap<String, Bookmark>;

impl Bookmark {
    pub fn at(step: usize, passed: usize) -> Self {
        Self { step, passed, exercise: String::new() }
    }

    pub fn of(setting: &str, lesson: &str, context: &Context) -> Option<Self> {
        context.setting::<Bookmarks>(setting).remove(lesson)
    }

    pub fn store<A: 'static>(
        bookmark: Option<Self>,
        setting: &'static str,
        lesson: &str,
        context: &Context,
    ) -> Effect<A> {
        let mut all: Bookmarks = context.setting(setting);
        all.remove(lesson);
        all.extend(bookmark.map(|it| (lesson.to_owned(), it)));
        Effect::set_setting(setting, &all)
    }
}
