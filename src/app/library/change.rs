//! The Library's changes, each of which is undone by making its opposite.

use crate::app::saved::{Command, Item};

#[derive(Clone)]
pub enum Change {
    Delete(Vec<Item>),
    Restore(Vec<Item>),
    Rename {
        item: Item,
        from: String,
        to: String,
    },
    /// Sessions have been merged, or that has been undone.
    Exchange {
        restored: Vec<Item>,
        deleted: Vec<Item>,
    },
}

impl Change {
    pub fn opposite(self) -> Self {
        match self {
            Self::Delete(items) => Self::Restore(items),
            Self::Restore(items) => Self::Delete(items),
            Self::Rename { item, from, to } => Self::Rename { item, from: to, to: from },
            Self::Exchange { restored, deleted } => {
                Self::Exchange { restored: deleted, deleted: restored }
            }
        }
    }

    /// Solves that are back in their session are no item of the Library any more.
    pub fn can_be_undone(&self) -> bool {
        !matches!(self, Self::Restore(items) if items.iter().all(|it| matches!(it, Item::Deletion(..))))
    }

    pub fn command(self) -> Command {
        match self {
            Self::Delete(items) => Command::MoveToBin(items),
            Self::Restore(items) => Command::Restore(items),
            Self::Rename { item, to, .. } => Command::Rename(item, to),
            Self::Exchange { restored, deleted } => Command::Exchange(restored, deleted),
        }
    }
}
