//! A file that the user has picked or dropped.

use std::any::Any;
use std::ops::Range;
use std::rc::Rc;

/// A handle on the file, whose bytes stay where they are until someone reads them.
#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub bytes: u64,
    /// The browser's handle on it or a [`Slice`] of that or, in tests, a `Vec<u8>`.
    pub contents: Rc<dyn Any>,
}

/// Some bytes of the browser's file.
pub struct Slice {
    pub of: Rc<dyn Any>,
    pub bytes: Range<u64>,
}

impl Upload {
    /// Text that was pasted, to be read as a file is.
    pub fn of_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        let bytes: Vec<u8> = bytes.into();
        Self { name: name.into(), bytes: bytes.len() as u64, contents: Rc::new(bytes) }
    }

    /// For a job that takes a large file a little at a time.
    pub fn slice(&self, bytes: Range<u64>) -> Self {
        if let Some(all) = self.contents.downcast_ref::<Vec<u8>>() {
            let slice = all.get(bytes.start as usize..all.len().min(bytes.end as usize));
            return Self::of_bytes(&self.name, slice.unwrap_or_default());
        }
        let (name, of) = (self.name.clone(), self.contents.clone());
        Self { name, bytes: bytes.end - bytes.start, contents: Rc::new(Slice { of, bytes }) }
    }
}
