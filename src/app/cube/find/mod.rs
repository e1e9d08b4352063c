//! The Find page: its form, the search that runs or last ran, and how the results are listed.

pub mod case;
mod errors;
mod filter;
mod form;
mod intake;
mod link;
mod listing;
mod model;
mod run;
mod saved;
#[cfg(test)]
mod tests;
pub mod wording;

pub use form::{Edit, Form, FormError, preset_of, presets};
pub use link::{Example, examples};
pub use listing::{Export, Listing, Order};
pub use model::{Action, Find};
pub use run::{ChangedHold, Finding, Run, Status};
