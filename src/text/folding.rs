//! Text as a search compares it.

use std::borrow::Cow;

use unicode_normalization::char::decompose_canonical;

/// The text with plain digits, letters and signs for the wide ones of East Asian keyboards.
/// NFKC would do this too, but its tables would add 44 KB to a page.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => c,
    };
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// The text without case or accents, so that `muller` finds Müller.
pub fn folded(text: &str) -> String {
    let mut folded = String::new();
    fold_into(&mut folded, text);
    folded
}

/// Appends [`folded`] text.
pub fn fold_into(folded: &mut String, text: &str) {
    if text.is_ascii() {
        let start = folded.len();
        folded.push_str(text);
        return folded[start..].make_ascii_lowercase();
    }
    for letter in text.chars().flat_map(char::to_lowercase) {
        decompose_canonical(letter, |part| match part {
            '\u{300}'..='\u{36f}' => {}
            // Unicode counts these as letters of their own, but people type them plain.
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            _ => folded.push(part),
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_accents_are_dropped_in_any_script() {
        assert_eq!(
            folded("Łódź, MÜLLER, Nguyễn, Weiß, Ёлкин"),
            "lodz, muller, nguyen, weiss, елкин"
        );
    }
}
