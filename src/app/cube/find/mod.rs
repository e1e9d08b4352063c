//! The Find page: its form, the search that runs or last ran, and how the results are listed.

mod form;
mod link;
mod listing;
mod run;
#[cfg(test)]
mod tests;

pub use form::{Edit, Form, as_sentence};
pub use link::{EXAMPLES, route_of, settings_of};
pub use listing::{Listing, Order, View, as_json, as_text};
pub use run::{Run, SavedRun, Status};
