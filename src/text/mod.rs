//! What both engines need to know about text as people save and paste it.

mod characters;
mod decoding;
mod folding;

pub use characters::{first_line, is_blank, is_dash, leading_digits, prefix_like};
pub use decoding::{Decoder, decode, is_zstandard};
pub use folding::{fold_into, folded, narrowed};

/// The line and column, both from 1 and counted in characters, of a byte offset.
pub fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    (breaks + 1, before[line_start..].chars().count() + 1)
}

/// The byte at which `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether a file that starts so is an archive or the like, and not text.
pub fn is_binary(start: &str) -> bool {
    start.bytes().take(1000).any(|byte| byte == 0)
}

/// Whether `line` is one of those around a table that was copied from a chat.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```") && !line.contains(char::is_numeric)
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

/// A name of any length, as it fits in a sentence.
pub fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
