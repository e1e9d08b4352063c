//! Bytes to text. The encodings' tables are large, so the page leaves this to a worker.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Guessing is slow, and this much text settles it.
const SAMPLE_BYTES: usize = 20_000;

/// Decodes a whole file: UTF-8, UTF-16 with its mark, or an older encoding such as Windows-1251.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match Encoding::for_bom(bytes) {
        Some((encoding, _)) => encoding.decode(bytes).0,
        None => decode_unmarked(bytes, &mut Vec::new()),
    }
}

/// Files of games are often joined from several sources, so the lines that are UTF-8 stay so, and
/// the encoding is guessed for the others, of which `sample` keeps the first.
fn decode_unmarked<'a>(bytes: &'a [u8], sample: &mut Vec<u8>) -> Cow<'a, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let lines = || bytes.split_inclusive(is_line_end);
    let room = SAMPLE_BYTES.saturating_sub(sample.len());
    sample.extend(lines().filter(|line| str::from_utf8(line).is_err()).flatten().take(room));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => guess.decode_without_bom_handling(line).0,
    };
    lines().map(decode_line).collect::<String>().into()
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// [`decode`] a piece at a time, so that a file's bytes and its text are never both held whole.
#[derive(Default)]
pub struct Decoder {
    has_begun: bool,
    /// For a file that starts with a byte order mark.
    marked: Option<encoding_rs::Decoder>,
    unfinished_line: Vec<u8>,
    sample: Vec<u8>,
}

impl Decoder {
    /// Takes the next bytes, and gives at least the lines that they complete.
    pub fn push(&mut self, piece: &[u8]) -> String {
        let carried = self.unfinished_line.len();
        self.unfinished_line.extend(piece);
        if !self.has_begun {
            let mark = Encoding::for_bom(&self.unfinished_line);
            self.marked = mark.map(|(encoding, _)| encoding.new_decoder());
        }
        let end = match piece.iter().rposition(is_line_end) {
            _ if self.marked.is_some() => self.unfinished_line.len(),
            Some(last) => carried + last + 1,
            None => return String::new(),
        };
        self.has_begun = true;
        let rest = self.unfinished_line.split_off(end);
        let bytes = std::mem::replace(&mut self.unfinished_line, rest);
        self.text_of(&bytes, false)
    }

    /// The end of the text.
    pub fn finish(mut self) -> String {
        let rest = std::mem::take(&mut self.unfinished_line);
        self.text_of(&rest, true)
    }

    fn text_of(&mut self, bytes: &[u8], is_last: bool) -> String {
        let Some(decoder) = &mut self.marked else {
            return decode_unmarked(bytes, &mut self.sample).into_owned();
        };
        let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default();
        let mut text = String::with_capacity(room);
        let _ = decoder.decode_to_string(bytes, &mut text, is_last);
        text
    }
}

/// Whether a file starts with a frame of Zstandard, or with one of those that it skips.
pub fn is_zstandard(bytes: &[u8]) -> bool {
    matches!(bytes, [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..])
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

    use super::*;

    const WESTERN: &str = "[White \"Müller, René\"] [Black \"Lefèvre\"]\r\n1. e4 {It’s fine} ½-½";
    const RUSSIAN: &str = "[White \"Карпов, Анатолий\"]\n1. Кf3 {Хороший ход}";

    /// Each file's bytes, and its text.
    fn files() -> Vec<(Vec<u8>, String)> {
        let wide = format!("{WESTERN} ♘ 🏆");
        let marked = format!("\u{feff}{wide}");
        let western = WINDOWS_1252.encode(WESTERN).0.into_owned();
        vec![
            (wide.clone().into(), wide.clone()),
            (marked.clone().into(), wide.clone()),
            (marked.encode_utf16().flat_map(u16::to_le_bytes).collect(), wide.clone()),
            (marked.encode_utf16().flat_map(u16::to_be_bytes).collect(), wide.clone()),
            ([wide.as_bytes(), b"\n", &western].concat(), format!("{wide}\n{WESTERN}")),
            (western, WESTERN.into()),
            (WINDOWS_1251.encode(RUSSIAN).0.into(), RUSSIAN.into()),
            (b"R U R\x92 U\x92".into(), "R U R’ U’".into()),
            (Vec::new(), String::new()),
        ]
    }

    #[test]
    fn every_common_encoding_and_a_joined_file_give_their_text() {
        for (bytes, text) in files() {
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn pieces_of_any_size_give_the_same_text() {
        for (bytes, text) in files() {
            for size in 1..20 {
                let mut decoder = Decoder::default();
                let pieces: String = bytes.chunks(size).map(|piece| decoder.push(piece)).collect();
                assert_eq!(pieces + &decoder.finish(), text, "pieces of {size}");
            }
        }
    }
}
