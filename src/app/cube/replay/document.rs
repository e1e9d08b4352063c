//! A sequence as a document.

use super::Source;
use crate::app::saved::{Content, Kind};

impl Content for Source {
    const KIND: Kind = Kind::Sequence;
    const VERSION: u32 = 2;
}
