//! The Find page: its form, the search that runs or last ran, and how the results are listed.

pub mod case;
mod filter;
mod form;
mod link;
mod listing;
mod model;
mod run;
mod saved;
#[cfg(test)]
mod tests;
pub mod wording;

pub use form::{Edit, Fault, Form, preset_of, presets};
pub use link::EXAMPLES;
pub use listing::{Export, Listing, Order};
pub use model::{Action, Find};
pub use run::{Finding, Run, Status, Tipped};
