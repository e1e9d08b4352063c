//! Decodes a file a piece at a time, so that its bytes and its text are never both held whole.

use crate::text;

const UTF_8: &[u8] = b"\xef\xbb\xbf";
const LITTLE_ENDIAN: &[u8] = b"\xff\xfe";
const BIG_ENDIAN: &[u8] = b"\xfe\xff";

pub struct Decoder {
    /// The byte order mark that makes a later piece decode as the first did.
    mark: Option<&'static [u8]>,
    /// The end of the last piece, which may be part of a character.
    unfinished: Vec<u8>,
    text: String,
}

impl Decoder {
    pub fn new(file_size: usize) -> Self {
        Self { mark: None, unfinished: Vec::new(), text: String::with_capacity(file_size) }
    }

    /// Every piece but the last has an even length, of six bytes or more.
    pub fn push(&mut self, piece: &[u8]) {
        let mut bytes = [self.mark.unwrap_or_default(), &self.unfinished, piece].concat();
        let mark = *self.mark.get_or_insert_with(|| mark_of(piece));
        let held_back = match (mark, bytes.len() % 2, &bytes[..]) {
            (UTF_8, ..) => {
                bytes.iter().rev().take(4).position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1)
            }
            (LITTLE_ENDIAN, 0, [.., 0xd8..=0xdb]) | (BIG_ENDIAN, 0, [.., 0xd8..=0xdb, _]) => 2,
            (_, odd, _) => odd,
        };
        self.unfinished = bytes.split_off(bytes.len() - held_back);
        self.append(&bytes);
    }

    fn append(&mut self, bytes: &[u8]) {
        let piece = text::decode(bytes);
        // Growing by doubling would break the bound on memory.
        if self.text.capacity() - self.text.len() < piece.len() {
            self.text.reserve_exact(piece.len() + self.text.len() / 16);
        }
        self.text.push_str(&piece);
    }

    pub fn finish(mut self) -> String {
        self.append(&[self.mark.unwrap_or_default(), &self.unfinished].concat());
        self.text.shrink_to_fit();
        self.text
    }
}

fn mark_of(start: &[u8]) -> &'static [u8] {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => LITTLE_ENDIAN,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => BIG_ENDIAN,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_of_any_size_decode_as_the_whole_file_does() {
        let text = "[White \"Müller ♘ 🏆🏆 é\"]";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let windows = b"[White \"M\xfcller \x96 \xe9".to_vec();
        let marked = [[UTF_8, text.as_bytes()].concat(), [BIG_ENDIAN, &big].concat()];
        for file in [text.into(), windows, little, big].into_iter().chain(marked) {
            for size in (6..20).step_by(2) {
                let mut decoder = Decoder::new(file.len());
                file.chunks(size).for_each(|piece| decoder.push(piece));
                assert_eq!(decoder.finish(), text::decode(&file), "pieces of {size}");
            }
        }
    }
}
