//! Cuts a file of one JSON object into its values, and its lists into their items, without ever
//! holding much more of it than one of those.

use std::ops::Range;

use serde::de::IgnoredAny;

use crate::app::saved::{Host, Unavailable};
use crate::app::upload::Upload;

const BYTES_A_READ: u64 = 4_000_000;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub enum Failure {
    Unread,
    NotJson { line: usize },
}

impl From<Unavailable> for Failure {
    fn from(_: Unavailable) -> Self {
        Self::Unread
    }
}

/// A field's value or, if that is a list, one of its items.
pub struct Value<'a> {
    pub field: &'a str,
    pub json: &'a [u8],
    /// Its place in the file.
    pub bytes: Range<u64>,
}

#[derive(Clone, Copy, PartialEq)]
enum Expecting {
    Object,
    Field,
    NextField,
    Item,
    NextItem,
}

pub struct Splitter<'a, H> {
    host: &'a H,
    file: &'a Upload,
    buffer: Vec<u8>,
    /// Where the buffer starts in the file, and on which line.
    offset: u64,
    line: usize,
    at: usize,
    field: String,
    expecting: Expecting,
}

impl<'a, H: Host> Splitter<'a, H> {
    pub fn new(host: &'a H, file: &'a Upload) -> Self {
        let (buffer, field) = Default::default();
        Self { host, file, buffer, offset: 0, line: 1, at: 0, field, expecting: Expecting::Object }
    }

    /// `None` at the end of the object.
    pub async fn next(&mut self) -> Result<Option<Value<'_>>, Failure> {
        use Expecting::*;
        let found = loop {
            self.expecting = match (self.expecting, self.peek().await?) {
                (Object, b'{') | (NextField, b',') => Field,
                (Field | NextField, b'}') => return Ok(None),
                (Item | NextItem, b']') => NextField,
                (NextItem, b',') => Item,
                (Item, _) => {
                    self.expecting = NextItem;
                    break self.value().await?;
                }
                (Field, b'"') => {
                    self.read_field_name().await?;
                    if self.peek().await? != b'[' {
                        self.expecting = NextField;
                        break self.value().await?;
                    }
                    Item
                }
                _ => return Err(self.not_json(0)),
            };
            self.at += 1;
        };
        let bytes = self.offset + found.start as u64..self.offset + found.end as u64;
        Ok(Some(Value { field: &self.field, json: &self.buffer[found], bytes }))
    }

    async fn read_field_name(&mut self) -> Result<(), Failure> {
        let name = self.value().await?;
        self.field = serde_json::from_slice(&self.buffer[name]).map_err(|_| self.not_json(0))?;
        if self.peek().await? != b':' {
            return Err(self.not_json(0));
        }
        self.at += 1;
        Ok(())
    }

    /// The next byte that is not white space.
    async fn peek(&mut self) -> Result<u8, Failure> {
        loop {
            self.at = self.buffer.len() - self.buffer[self.at..].trim_ascii_start().len();
            if let Some(&byte) = self.buffer.get(self.at) {
                return Ok(byte);
            }
            if !self.read_more().await? {
                return Err(self.not_json(0));
            }
        }
    }

    /// Passes over one value, and gives its place in the buffer.
    async fn value(&mut self) -> Result<Range<usize>, Failure> {
        loop {
            let rest = &self.buffer[self.at..];
            let mut values = serde_json::Deserializer::from_slice(rest).into_iter::<IgnoredAny>();
            let lines = match values.next() {
                // A number at the very end may have more digits.
                Some(Ok(_)) if values.byte_offset() < rest.len() => {
                    let start = self.at;
                    self.at += values.byte_offset();
                    return Ok(start..self.at);
                }
                Some(Err(error)) if !error.is_eof() => return Err(self.not_json(error.line() - 1)),
                Some(Err(error)) => error.line() - 1,
                _ => 0,
            };
            if !self.read_more().await? {
                return Err(self.not_json(lines));
            }
        }
    }

    /// Says whether there was more. A long value doubles the buffer, so it is not read often.
    async fn read_more(&mut self) -> Result<bool, Unavailable> {
        let start = self.offset + self.buffer.len() as u64;
        let wanted = BYTES_A_READ.max((self.buffer.len() - self.at) as u64);
        let end = self.file.bytes.min(start + wanted);
        if start >= end {
            return Ok(false);
        }
        let more = self.host.read_file(self.file, start..end).await?;
        (self.line, self.offset) = (self.line_here(), self.offset + self.at as u64);
        self.buffer.drain(..self.at);
        self.buffer.extend(&more);
        self.at =
            if start == 0 && more.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        Ok(!more.is_empty())
    }

    fn line_here(&self) -> usize {
        self.line + self.buffer[..self.at].iter().filter(|&&byte| byte == b'\n').count()
    }

    fn not_json(&self, lines_on: usize) -> Failure {
        Failure::NotJson { line: self.line_here() + lines_on }
    }
}
