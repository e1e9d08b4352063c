//! What has been read of a file: all of a small one, and the start of any other.

use super::Matter;
use super::guess::{Guess, plainly};
use crate::text::is_zstandard;

pub enum Sample {
    Photo,
    Text(String),
    /// Zstandard, in which lichess hands out its puzzles.
    Packed,
    /// Another archive or the like.
    Binary,
    /// The browser could not read it, as with a folder.
    Unreadable,
}

impl Sample {
    /// `None` if the bytes must first be decoded by a worker, which has the encodings' tables.
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        if is_photo(bytes) {
            return Some(Self::Photo);
        }
        if is_zstandard(bytes) {
            return Some(Self::Packed);
        }
        Some(Self::of_text(str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}').into()))
    }

    pub fn of_text(text: String) -> Self {
        if text.contains('\0') { Self::Binary } else { Self::Text(text) }
    }

    pub fn guess(&self) -> Guess {
        match self {
            Self::Photo => plainly(&[Matter::Photos]),
            Self::Packed => plainly(&[Matter::Puzzles]),
            Self::Text(text) => Guess::of_text(text),
            Self::Binary | Self::Unreadable => Guess::default(),
        }
    }
}

fn is_photo(bytes: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|it| it.starts_with(mark));
    let brands: [&[u8]; 4] = [b"ftyphei", b"ftypmif1", b"ftypavif", b"ftyphevc"];
    has(0, b"\xff\xd8\xff")
        || has(0, b"\x89PNG")
        || has(0, b"GIF8")
        || has(0, b"BM") && has(6, &[0; 4])
        || has(0, b"RIFF") && has(8, b"WEBP")
        || brands.iter().any(|brand| has(4, brand))
}
