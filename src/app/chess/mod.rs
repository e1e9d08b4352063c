//! The chess pages. [`page`] and [`train`] put the other parts together, which know of neither.
//! The board keeps its games on the [`desk`].

pub mod analysis;
pub mod board;
pub mod command;
pub mod desk;
pub mod editor;
pub mod explanation;
pub mod export;
pub mod files;
pub mod learn;
pub mod letters;
pub mod moments;
pub mod my_games;
pub mod page;
pub mod reasons;
pub mod remark;
pub mod repertoires;
pub mod reviewing;
mod reviews;
pub mod sites;
mod sounds;
pub mod study;
pub mod train;
pub mod typing;
pub mod wording;
