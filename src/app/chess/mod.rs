//! The chess pages. [`page`] and [`train`] put the other parts together, which know of neither.

pub mod analysis;
pub mod board;
pub mod command;
pub mod editor;
pub mod export;
pub mod files;
pub mod letters;
pub mod page;
pub mod remark;
mod reviews;
mod sounds;
pub mod study;
pub mod train;
pub mod typing;
pub mod wording;
