//! The many characters that stand for one thing in copied text.

/// The length of the start of `text` that matches `pattern`, in which `-` stands for any dash
/// and a space may be left out.
pub fn prefix_like(text: &str, pattern: &str) -> Option<usize> {
    let mut rest = text;
    for expected in pattern.chars() {
        rest = match expected {
            ' ' => rest.strip_prefix(' ').unwrap_or(rest),
            '-' => rest.strip_prefix(is_dash)?,
            _ => rest.strip_prefix(expected)?,
        };
    }
    Some(text.len() - rest.len())
}

pub fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

pub fn leading_digits(text: &str) -> &str {
    &text[..text.bytes().take_while(u8::is_ascii_digit).count()]
}

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Spaces of every width, and the invisible marks that come along with copied text.
pub fn is_blank(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\u{a0}' | '\u{ad}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202f}')
        || matches!(c, '\u{85}' | '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{3000}' | '\u{feff}')
}
