//! Gives the text of a file that comes in slices, a little at a time, unpacked if it is Zstandard.

use std::io::Read;

use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};
use serde::{Deserialize, Serialize};

use crate::text::is_zstandard;

/// The most that a block holds, packed or not.
const BLOCK_BYTES: usize = 128 << 10;
/// The decoder cannot pause within a block, so it is given one only when this much has come.
const ENOUGH_BYTES: usize = BLOCK_BYTES + 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Damage {
    Cut,
    Corrupt,
    /// Unpacking it would take more than the 128 MiB that `zstd` itself allows unasked.
    WindowTooLarge,
}

pub enum Unpacked {
    /// Perhaps none.
    Bytes(Vec<u8>),
    NeedsSlice,
    End,
}

#[derive(Clone, Copy, Default)]
enum Place {
    #[default]
    Start,
    PlainText,
    BetweenFrames,
    InFrame,
    /// With the bytes that are left of it.
    InSkippedFrame(usize),
}

#[derive(Default)]
pub struct Unpacker {
    held: Vec<u8>,
    /// How many of those have been used.
    used: usize,
    has_last_slice: bool,
    place: Place,
    decoder: FrameDecoder,
}

impl Unpacker {
    pub fn add(&mut self, slice: &[u8], is_last: bool) {
        self.held.drain(..self.used);
        self.held.extend(slice);
        self.used = 0;
        self.has_last_slice = is_last;
    }

    pub fn unused_bytes(&self) -> usize {
        self.held.len() - self.used
    }

    pub fn advance(&mut self) -> Result<Unpacked, Damage> {
        let mut rest = &self.held[self.used..];
        if rest.len() < ENOUGH_BYTES && !self.has_last_slice {
            return Ok(Unpacked::NeedsSlice);
        }
        let mut bytes = Vec::new();
        match self.place {
            Place::Start if is_zstandard(rest) => self.place = Place::BetweenFrames,
            Place::Start => self.place = Place::PlainText,
            Place::PlainText | Place::BetweenFrames if rest.is_empty() => return Ok(Unpacked::End),
            Place::PlainText => {
                let (block, later) = rest.split_at(rest.len().min(BLOCK_BYTES));
                bytes.extend(block);
                rest = later;
            }
            Place::BetweenFrames => {
                self.place = match self.decoder.reset(&mut rest) {
                    Ok(()) => Place::InFrame,
                    Err(FrameDecoderError::ReadFrameHeaderError(
                        ReadFrameHeaderError::SkipFrame { length, .. },
                    )) => Place::InSkippedFrame(length as usize),
                    Err(FrameDecoderError::WindowSizeTooBig { .. }) => {
                        return Err(Damage::WindowTooLarge);
                    }
                    Err(_) => return Err(damage_before(rest)),
                }
            }
            Place::InSkippedFrame(0) => self.place = Place::BetweenFrames,
            Place::InSkippedFrame(_) if rest.is_empty() => return Err(Damage::Cut),
            Place::InSkippedFrame(left) => {
                let skipped = left.min(rest.len());
                rest = &rest[skipped..];
                self.place = Place::InSkippedFrame(left - skipped);
            }
            Place::InFrame if self.decoder.can_collect() > 0 => {
                let mut block = (&mut self.decoder).take(BLOCK_BYTES as u64);
                block.read_to_end(&mut bytes).map_err(|_| Damage::Corrupt)?;
            }
            Place::InFrame if self.decoder.is_finished() => {
                let stated = self.decoder.get_checksum_from_data();
                if stated.is_some() && stated != self.decoder.get_calculated_checksum() {
                    return Err(Damage::Corrupt);
                }
                self.place = Place::BetweenFrames;
            }
            Place::InFrame => {
                let one = BlockDecodingStrategy::UptoBlocks(1);
                self.decoder.decode_blocks(&mut rest, one).map_err(|_| damage_before(rest))?;
            }
        }
        self.used = self.held.len() - rest.len();
        Ok(Unpacked::Bytes(bytes))
    }
}

fn damage_before(unread: &[u8]) -> Damage {
    if unread.is_empty() { Damage::Cut } else { Damage::Corrupt }
}
