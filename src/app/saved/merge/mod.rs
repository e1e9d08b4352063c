//! How the changes that several tabs and devices make to one thing come together. Nothing here
//! knows of storage, or of what the thing is.

mod fields;
mod record;
mod stamp;
mod wire;

pub use fields::{Json, Merged, changed_fields, merge, to_raw};
pub use record::{Act, Past, Record, Revision, Status};
pub use stamp::{Author, Stamp};
pub use wire::Line;
