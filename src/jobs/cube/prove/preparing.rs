//! Loading, making and keeping the table.

use std::rc::Rc;

use super::{Device, Preparation, Reply, Shared, cache, end_slice};
use crate::cube::solver::optimal::{Blank, Loaded, Loading, Made, Making, Table, TableSize};

/// A table is only kept if it leaves so much room for saved work.
const SPARE_MEGABYTES: u32 = 200;

pub async fn look() -> Device {
    let mut kept = None;
    for size in TableSize::FOR_BROWSERS {
        if cache::has(&size.name()).await {
            kept = Some(size);
        }
    }
    Device { kept, megabytes: cache::megabytes_of_memory() }
}

/// For the first worker, which alone keeps a table.
pub async fn prepare(size: TableSize, shared: &Shared) {
    shared.table.take();
    let Ok(blank) = Blank::fitting(size, TableSize::Small) else {
        return shared.reply(Reply::OutOfMemory);
    };
    let (table, is_kept) = match load(blank, shared).await {
        Ok(table) => (table, true),
        Err((blank, step)) => {
            let table = make(blank, step, shared).await;
            let is_kept = keep(&table, shared).await;
            (table, is_kept)
        }
    };
    shared.reply(Reply::Ready { table: table.size(), is_kept });
    shared.table.replace(Some(Rc::new(table)));
}

/// The workers of one search must have one size, since their shares depend on it.
pub async fn exactly(size: TableSize, shared: &Shared) -> Option<Rc<Table>> {
    let table = match shared.table.take().filter(|table| table.size() == size) {
        Some(table) => table,
        None => Rc::new(match load(Blank::new(size).ok()?, shared).await {
            Ok(table) => table,
            Err((blank, step)) => make(blank, step, shared).await,
        }),
    };
    shared.table.replace(Some(table.clone()));
    Some(table)
}

/// Failing that, it hands back the room, and says why the table must be made.
async fn load(blank: Blank, shared: &Shared) -> Result<Table, (Blank, Preparation)> {
    let size = blank.size();
    if !cache::has(&size.name()).await {
        return Err((blank, Preparation::Making));
    }
    let mut loading = Loading::new(blank);
    loop {
        let percent = (100 * loading.next() / size.pieces()) as u8;
        shared.reply(Reply::Preparing { step: Preparation::Loading, percent });
        let piece = cache::get(&size.name(), loading.next()).await;
        match loading.take(|bytes| piece?.read(bytes)) {
            Loaded::Partly(more) => loading = more,
            Loaded::Whole(table) => return Ok(table),
            Loaded::Damaged(blank) => return Err((blank, Preparation::Remaking)),
        }
    }
}

async fn make(blank: Blank, step: Preparation, shared: &Shared) -> Table {
    let (mut making, mut reported) = (Making::new(blank), None);
    loop {
        let percent = making.percent();
        if reported.replace(percent) != Some(percent) {
            shared.reply(Reply::Preparing { step, percent });
        }
        end_slice().await;
        match making.advance(1) {
            Made::Partly(more) => making = more,
            Made::Whole(table) => return table,
        }
    }
}

/// In the place of any other. Says whether it is kept; if not, none of it is.
async fn keep(table: &Table, shared: &Shared) -> bool {
    let size = table.size();
    cache::clear().await;
    if cache::free_megabytes().await.is_some_and(|free| free < size.megabytes() + SPARE_MEGABYTES) {
        return false;
    }
    for piece in 0..size.pieces() {
        let percent = (100 * piece / size.pieces()) as u8;
        shared.reply(Reply::Preparing { step: Preparation::Keeping, percent });
        let (bytes, checksum) = table.piece(piece);
        if cache::put(&size.name(), piece, bytes, checksum).await.is_none() {
            cache::clear().await;
            return false;
        }
    }
    true
}
