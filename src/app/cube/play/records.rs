//! Keeps the history on show in step with its table.

use super::attempt::Attempt;
use super::history::{History, Record};
use super::model::Action;
use crate::app::model::Effect;
use crate::app::saved::{RowId, Rows};
use crate::app::words::t;
use crate::cube::Size;

pub struct Records {
    pub size: Size,
    /// `None` until this size's table has been read.
    pub history: Option<History>,
    /// Counts the readings, since only the last is sure to hold every change.
    reading: u32,
    is_reading: bool,
}

impl Records {
    pub fn new(size: Size) -> Self {
        Self { size, history: None, reading: 0, is_reading: false }
    }

    pub fn read(&mut self, size: Size) -> Effect<Action> {
        self.history.take_if(|_| size != self.size);
        self.size = size;
        self.reading += 1;
        self.is_reading = true;
        let reading = self.reading;
        Effect::read_rows(Record::table(size), move |rows| Action::HistoryRead { reading, rows })
    }

    pub fn receive(&mut self, reading: u32, rows: Rows<Record>) -> Option<Effect<Action>> {
        if reading != self.reading {
            return None;
        }
        self.history = Some(History::new(rows.rows));
        self.is_reading = false;
        (!rows.is_whole).then(|| Effect::warn(t!("play-unreadable")))
    }

    pub fn get(&self, id: RowId) -> Option<&Record> {
        self.history.as_ref()?.get(id)
    }

    /// Records an attempt as it stands, in place of any earlier record of it.
    pub fn put(&mut self, attempt: &Attempt, now: u64) -> Vec<Effect<Action>> {
        let (size, record) =
            (attempt.cube().size(), Record { ended: now, attempt: attempt.to_saved() });
        if let Some(history) = self.history.as_mut().filter(|_| size == self.size) {
            history.put(attempt.id, record.clone());
        }
        self.written(Effect::replace_row(Record::table(size), attempt.id, &record))
    }

    pub fn delete(&mut self, id: RowId) -> Vec<Effect<Action>> {
        let Some(record) = self.history.as_mut().and_then(|history| history.remove(id)) else {
            return Vec::new();
        };
        self.written(Effect::remove_row(record.title(), Record::table(self.size), id))
    }

    fn written(&mut self, write: Effect<Action>) -> Vec<Effect<Action>> {
        [write].into_iter().chain(self.is_reading.then(|| self.read(self.size))).collect()
    }
}
