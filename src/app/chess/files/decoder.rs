//! Decodes a file a piece at a time, so that its bytes and its text are never both held whole.

use crate::text::Encoding::{self, Utf8, Utf16BigEndian, Utf16LittleEndian};

pub struct Decoder {
    /// Known from the first piece on.
    encoding: Option<Encoding>,
    /// The end of the last piece, which may be part of a character.
    unfinished: Vec<u8>,
    text: String,
}

impl Decoder {
    pub fn new(file_size: usize) -> Self {
        Self { encoding: None, unfinished: Vec::new(), text: String::with_capacity(file_size) }
    }

    /// Every piece but the last has an even length, of six bytes or more.
    pub fn push(&mut self, piece: &[u8]) {
        let (encoding, body) =
            self.encoding.map_or_else(|| Encoding::detect(piece), |known| (known, piece));
        self.encoding = Some(encoding);
        let mut bytes = [&self.unfinished, body].concat();
        let held_back = match (encoding, bytes.len() % 2, &bytes[..]) {
            (Utf8, ..) => {
                bytes.iter().rev().take(4).position(|&byte| byte >= 0xc0).map_or(0, |at| at + 1)
            }
            (Utf16LittleEndian, 0, [.., 0xd8..=0xdb])
            | (Utf16BigEndian, 0, [.., 0xd8..=0xdb, _]) => 2,
            (_, odd, _) => odd,
        };
        self.unfinished = bytes.split_off(bytes.len() - held_back);
        self.append(&bytes);
    }

    fn append(&mut self, bytes: &[u8]) {
        let piece = self.encoding.unwrap_or(Utf8).decode(bytes);
        // Growing by doubling would break the bound on memory.
        if self.text.capacity() - self.text.len() < piece.len() {
            self.text.reserve_exact(piece.len() + self.text.len() / 16);
        }
        self.text.push_str(&piece);
    }

    pub fn finish(mut self) -> String {
        let rest = std::mem::take(&mut self.unfinished);
        self.append(&rest);
        self.text.shrink_to_fit();
        self.text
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
        let marked =
            [[b"\xef\xbb\xbf", text.as_bytes()].concat(), [b"\xfe\xff", &big[..]].concat()];
        for file in [text.into(), windows, little, big].into_iter().chain(marked) {
            for size in (6..20).step_by(2) {
                let mut decoder = Decoder::new(file.len());
                file.chunks(size).for_each(|piece| decoder.push(piece));
                assert_eq!(decoder.finish(), crate::text::decode(&file), "pieces of {size}");
            }
        }
    }
}
