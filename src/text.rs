//! What both engines need to know about text as people save and paste it.

use std::borrow::Cow;

/// How a file's bytes stand for text.
#[derive(Clone, Copy)]
pub enum Encoding {
    /// With Windows-1252 wherever it is not valid.
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

impl Encoding {
    /// Judges by a file's first bytes, and gives them back without their byte order mark.
    pub fn detect(start: &[u8]) -> (Self, &[u8]) {
        match start {
            [0xff, 0xfe, body @ ..] => (Self::Utf16LittleEndian, body),
            [0xfe, 0xff, body @ ..] => (Self::Utf16BigEndian, body),
            [1..=127, 0] | [1..=127, 0, _, _, ..] => (Self::Utf16LittleEndian, start),
            [0, 1..=127] | [0, 1..=127, _, _, ..] => (Self::Utf16BigEndian, start),
            [0xef, 0xbb, 0xbf, body @ ..] | body => (Self::Utf8, body),
        }
    }

    pub fn decode(self, body: &[u8]) -> Cow<'_, str> {
        match self {
            Self::Utf8 => utf8(body),
            Self::Utf16LittleEndian => utf16(body, u16::from_le_bytes).into(),
            Self::Utf16BigEndian => utf16(body, u16::from_be_bytes).into(),
        }
    }
}

/// Decodes a file: UTF-8 or UTF-16 (with or without a byte order mark), else Windows-1252.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, body) = Encoding::detect(bytes);
    encoding.decode(body)
}

fn utf8(body: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(body) {
        return Cow::Borrowed(text);
    }
    // Joined files mix encodings, so only the bytes that are not UTF-8 are read as Windows-1252.
    let mut text = String::with_capacity(body.len());
    for chunk in body.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| windows_1252(byte)));
    }
    Cow::Owned(text)
}

fn utf16(body: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = body.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, unit));
    char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect()
}

fn windows_1252(byte: u8) -> char {
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = byte.checked_sub(0x80).and_then(|index| FROM_0X80.chars().nth(index.into()));
    special.unwrap_or(char::from(byte))
}

/// The line and column, both from 1 and counted in characters, of a byte offset.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (breaks + 1, before[line_start..].chars().count() + 1)
}

/// Writes a count as people read it: `1,000,000`.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `1 move`, `2,000 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count as u64), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_common_encoding_decodes_to_the_same_text() {
        let text = "R’ Ü";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let files = [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            b"R\x92 \xdc".to_vec(),
            [b"\xff\xfe", &little[..]].concat(),
            [b"\xfe\xff", &big[..]].concat(),
            little,
            big,
        ];
        for file in files {
            assert_eq!(decode(&file), text, "{file:?}");
        }
    }

    #[test]
    fn places_count_characters_and_any_line_ending() {
        let text = "a\r\nb\rc\né’x";
        assert_eq!(line_and_column(text, 0), (1, 1));
        assert_eq!(line_and_column(text, text.len() - 1), (4, 3));
    }

    #[test]
    fn counts_are_grouped_and_pluralised() {
        assert_eq!(counted(1, "move"), "1 move");
        assert_eq!(counted(1_002_030, "move"), "1,002,030 moves");
    }
}
