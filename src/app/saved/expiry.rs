//! Clearing what has waited long enough. The wait is counted in days on which the app was opened,
//! so a clock that jumps adds one day at most.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::keys::{CALENDAR, PIECES, PLACES, key};
use super::versioned::{read_bookkeeping, write_bookkeeping};
use super::{Host, Id, Item, Store, Unavailable};

pub const BIN_DAYS: u32 = 30;
/// A piece that no document names may belong to one that another tab is about to write.
const PIECE_DAYS: u32 = 1;
const DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Default, Serialize, Deserialize)]
struct Calendar {
    /// The day of the last visit by the clock, since 1970.
    date: u64,
    /// For each thing that waits, on how many days it has been found waiting.
    waiting: BTreeMap<String, u32>,
}

struct Count {
    before: BTreeMap<String, u32>,
    now: BTreeMap<String, u32>,
}

impl Count {
    /// Counts today for a thing, whose name changes if its wait begins anew.
    fn is_over(&mut self, name: String, days: u32) -> bool {
        let waited = self.before.get(&name).copied().unwrap_or(0);
        if waited <= days {
            self.now.insert(name, waited + 1);
        }
        waited > days
    }
}

impl<H: Host> Store<H> {
    /// Whether [`Self::clear_expired`] has anything to do. The first day counts for nothing, so a
    /// first visit has nothing more to fetch.
    pub async fn is_new_day(&self) -> bool {
        let date = self.host.now() / DAY;
        match self.get(CALENDAR).await {
            Ok(Some(text)) => {
                read_bookkeeping(&text).is_none_or(|last: Calendar| last.date != date)
            }
            Ok(None) => {
                let first = write_bookkeeping(&Calendar { date, ..Calendar::default() });
                // If storage fails, that is no reason to tell the user that work is not saved.
                let _ = self.host.write(&[(CALENDAR, Some(&first))]).await;
                false
            }
            Err(Unavailable) => false,
        }
    }

    /// Once a day, removes what has been in the bin, or only looked at, for [`BIN_DAYS`], and the
    /// places and pieces that no document needs.
    pub async fn clear_expired(&self) -> Result<(), Unavailable> {
        let stored = self.get(CALENDAR).await?;
        let last: Calendar = stored.and_then(|text| read_bookkeeping(&text)).unwrap_or_default();
        let date = self.host.now() / DAY;
        if date <= last.date {
            if date < last.date {
                self.set_bookkeeping(CALENDAR.into(), &Calendar { date, ..last });
            }
            return Ok(());
        }
        let mut count = Count { before: last.waiting, now: BTreeMap::new() };
        let (rows, (catalog, read)) = (self.list_rows().await, self.catalog().await);
        read?;

        let (mut expired, mut transaction) = (Vec::new(), self.begin().await);
        for summary in rows.into_iter().filter(|summary| summary.is_binned) {
            let name = match &summary.item {
                Item::Row(table, id) => {
                    let record = transaction.table(table).await.records.get(id);
                    record
                        .and_then(|it| it.deletions().last())
                        .map(|it| format!("{id} {}", it.writer))
                }
                Item::Deletion(table, writer) => Some(format!("{}{writer}", table.prefix())),
                Item::Document(_) => None,
            };
            expired.extend(
                name.filter(|name| count.is_over(name.clone(), BIN_DAYS)).map(|_| summary.item),
            );
        }
        for (id, stored) in &catalog {
            let unlisted =
                stored.header().map(|header| header.head).filter(|head| !head.is_listed());
            if let Some(deletion) = stored.record.deletions().last() {
                if count.is_over(format!("{id} {}", deletion.writer), BIN_DAYS) && !self.is_open(id)
                {
                    expired.push(Item::Document(id.clone()));
                }
            } else if unlisted
                .is_some_and(|it| count.is_over(format!("{id} {}", it.content), BIN_DAYS))
            {
                transaction.forget_unlisted(id).await;
            }
        }
        transaction.destroy(&expired, false).await?;

        for id in self.names(PLACES).await.0 {
            if !catalog.contains_key(&Id::from(&*id)) && count.is_over(key(PLACES, &id), BIN_DAYS) {
                transaction.operation.remove(key(PLACES, id));
            }
        }
        let needed = transaction.needed_pieces().await;
        for id in self.names(PIECES).await.0 {
            if !needed.contains(&Id::from(&*id)) && count.is_over(key(PIECES, &id), PIECE_DAYS) {
                transaction.operation.remove(key(PIECES, id));
            }
        }
        let calendar = Calendar { date, waiting: count.now };
        transaction.operation.put(CALENDAR.into(), write_bookkeeping(&calendar));
        transaction.commit().await
    }
}
