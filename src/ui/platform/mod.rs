//! What the pages need from the browser.

pub mod address;
pub mod browser;
pub mod keys;
pub mod subscribers;
pub mod worker;
