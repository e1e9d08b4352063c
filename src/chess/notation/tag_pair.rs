//! One tag as it stands in a file.

use crate::chess::game::tag_name_length;
use crate::text::is_blank;

pub struct TagPair<'a> {
    pub name: &'a str,
    /// With its escapes.
    pub value: &'a str,
    /// From bracket to bracket.
    pub length: usize,
}

/// Reads `[Name "value"]`. The value ends at the first quotation mark that
/// a `]` follows, because programs often forget to escape the marks inside it.
pub fn read(text: &str) -> Option<TagPair<'_>> {
    exact(text).or_else(|| lenient(text))
}

/// A short cut for a tag written by the standard, with no escape in it.
fn exact(text: &str) -> Option<TagPair<'_>> {
    let bytes = text.as_bytes();
    let mut gap = 1;
    while let b'a'..=b'z' | b'A'..=b'Z' = *bytes.get(gap)? {
        gap += 1;
    }
    if gap == 1 || bytes[gap] != b' ' || *bytes.get(gap + 1)? != b'"' {
        return None;
    }
    let mut end = gap + 2;
    while !matches!(*bytes.get(end)?, b'"' | b'\\' | b'\n' | b'\r') {
        end += 1;
    }
    (bytes[end] == b'"' && *bytes.get(end + 1)? == b']').then(|| TagPair {
        name: &text[1..gap],
        value: &text[gap + 2..end],
        length: end + 2,
    })
}

fn lenient(text: &str) -> Option<TagPair<'_>> {
    let inside = text[1..].trim_start_matches(is_blank);
    let (name, rest) = inside.split_at(tag_name_length(inside)?);
    let value = rest.trim_start_matches(is_blank).strip_prefix(['"', '“', '”', '„', '\''])?;
    let opening = text[..text.len() - value.len()].chars().next_back()?;
    let is_closing = |c| c == opening || (!opening.is_ascii() && matches!(c, '"' | '”' | '“'));
    let mut after_backslash = None;
    let mut escaped = false;
    let mut end = None;
    for (at, c) in value.char_indices() {
        if matches!(c, '\n' | '\r') {
            break;
        }
        if is_closing(c) {
            let after = value[at + c.len_utf8()..].trim_start_matches(is_blank);
            if after.starts_with(']') {
                let found = Some((at, text.len() - after.len() + 1));
                if !escaped {
                    end = found;
                    break;
                }
                after_backslash = found;
            }
        }
        escaped = c == '\\' && !escaped;
    }
    // With no other end in sight, `"C:\"]` ends in a backslash.
    let (end, length) = end.or(after_backslash)?;
    Some(TagPair { name, value: &value[..end], length })
}

/// Undoes the two escapes of a tag's value.
pub fn unescaped(value: &str) -> String {
    if !value.as_bytes().contains(&b'\\') {
        return value.into();
    }
    let mut text = String::with_capacity(value.len());
    let mut chars = value.chars().peekable();
    while let Some(c) = chars.next() {
        let escape = if c == '\\' { chars.next_if(|c| matches!(c, '"' | '\\')) } else { None };
        text.push(escape.unwrap_or(c));
    }
    text
}
