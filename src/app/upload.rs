//! A file that the user has picked or dropped.

use std::any::Any;
use std::rc::Rc;

/// A handle on the file, whose bytes stay where they are until someone reads them.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub bytes: u64,
    /// The browser's handle on it or, in tests, a `Vec<u8>`.
    pub contents: Rc<dyn Any>,
}

impl Upload {
    /// Text that was pasted, to be read as a file is.
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes: Vec<u8> = bytes.into();
        Self { name: name.into(), bytes: bytes.len() as u64, contents: Rc::new(bytes) }
    }
}
