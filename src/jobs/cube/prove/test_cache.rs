//! Stands in for the browser's cache and device where there is no worker.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::cube::solver::optimal::Checksum;

#[derive(Clone)]
pub struct Piece(pub Vec<u8>, Checksum);

thread_local! {
    pub static PIECES: RefCell<BTreeMap<(String, usize), Piece>> = RefCell::default();
    pub static FREE_MEGABYTES: Cell<Option<u32>> = const { Cell::new(None) };
    pub static MEGABYTES_OF_MEMORY: Cell<u32> = const { Cell::new(1000) };
}

impl Piece {
    pub fn read(self, bytes: &mut [u8]) -> Option<Checksum> {
        (self.0.len() == bytes.len()).then(|| bytes.copy_from_slice(&self.0))?;
        Some(self.1)
    }
}

pub async fn has(table: &str) -> bool {
    PIECES.with_borrow(|pieces| pieces.keys().any(|(name, _)| name == table))
}

pub async fn clear() {
    PIECES.take();
}

pub async fn get(table: &str, piece: usize) -> Option<Piece> {
    PIECES.with_borrow(|pieces| pieces.get(&(table.into(), piece)).cloned())
}

pub async fn put(table: &str, piece: usize, bytes: &[u8], checksum: Checksum) -> Option<()> {
    PIECES.with_borrow_mut(|all| all.insert((table.into(), piece), Piece(bytes.into(), checksum)));
    Some(())
}

pub async fn free_megabytes() -> Option<u32> {
    FREE_MEGABYTES.get()
}

pub fn megabytes_of_memory() -> u32 {
    MEGABYTES_OF_MEMORY.get()
}
