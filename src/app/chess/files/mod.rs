//! Collections of games: how they are loaded, stored, listed, explored and exported. The board and
//! Train both use them, and nothing here knows of either.

pub mod collection;
pub mod explorer;
pub mod export;
pub mod growing;
pub mod index;
pub mod listing;
pub mod loader;
pub mod opened;
mod search;
pub mod source;
pub mod stored;

pub use self::loader::Input;
pub use self::opened::Report;
pub use self::stored::store_new;
pub use crate::chess::catalog::Column;

/// Long work, and how far it has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Work {
    pub label: &'static str,
    pub percent: u32,
}

impl Work {
    pub fn new(label: &'static str, done: usize, all: usize) -> Self {
        Self { label, percent: (done as u64 * 100 / all.max(done).max(1) as u64) as u32 }
    }
}
