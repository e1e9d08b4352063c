//! What a file's bytes are, without the tables of encodings, which only the workers hold.

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub fn is_photo(bytes: &[u8]) -> bool {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|it| it.starts_with(mark));
    let brands: [&[u8]; 4] = [b"ftyphei", b"ftypmif1", b"ftypavif", b"ftyphevc"];
    has(0, b"\xff\xd8\xff")
        || has(0, b"\x89PNG")
        || has(0, b"GIF8")
        || has(0, b"BM") && has(6, &[0; 4])
        || has(0, b"RIFF") && has(8, b"WEBP")
        || brands.iter().any(|brand| has(4, brand))
}

/// Reads UTF-8, UTF-16 with its mark, or else Windows-1252. The bytes may stop in the middle of a
/// character. `None` if they are not text.
pub fn text_of(bytes: &[u8]) -> Option<String> {
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => match str::from_utf8(bytes) {
            Err(error) if error.error_len().is_some() || is_last_byte(error, bytes) => {
                bytes.iter().copied().map(windows_1252).collect()
            }
            _ => String::from_utf8_lossy(bytes).into_owned(),
        },
    };
    (!text.contains('\0')).then_some(text)
}

/// Plain text that ends in one odd byte has an accent there, and not the start of a character.
fn is_last_byte(error: std::str::Utf8Error, bytes: &[u8]) -> bool {
    error.valid_up_to() + 1 == bytes.len() && bytes[..error.valid_up_to()].is_ascii()
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|read| read.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn windows_1252(byte: u8) -> char {
    let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
    special.unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_of_windows_1252_reads_as_the_library_reads_it() {
        let bytes: Vec<u8> = (1..=255).collect();
        assert_eq!(text_of(&bytes).unwrap(), encoding_rs::WINDOWS_1252.decode(&bytes).0);
        assert_eq!(text_of(b"R // caff\xe8").unwrap(), "R // caffè");
    }

    #[test]
    fn a_cut_in_the_last_character_spoils_no_other() {
        let bytes = "R’ // 크로스".as_bytes();
        assert_eq!(text_of(&bytes[..bytes.len() - 1]).unwrap(), "R’ // 크로\u{fffd}");
    }

    #[test]
    fn an_archive_is_neither_text_nor_a_photo() {
        let zip = b"PK\x03\x04\x14\x00\x00\x00";
        assert_eq!((text_of(zip), is_photo(zip)), (None, false));
    }
}
