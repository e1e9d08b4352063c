//! The symbols that stand for glyphs.

use crate::chess::game::Nag;
use crate::text::prefix_like;

/// Longer symbols come before those they start with. `-` stands for any dash.
const SYMBOLS: [(&str, u8); 34] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("+/=", 14),
    ("+=", 14),
    ("=/+", 15),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 18),
    ("--+", 19),
    ("+-", 18),
    ("-+", 19),
    ("=/∞", 44),
    ("=∞", 44),
    ("=", 10),
    ("~", 13),
    ("©", 44),
    ("⊙", 22),
    ("Δ", 140),
    ("⌓", 142),
    ("≤", 143),
    ("⇄", 132),
    ("↑↑", 32),
    ("⨁", 138),
    ("≥", 142),
    ("∇", 141),
];

/// The glyph that `text` starts with, and the length of its symbol.
pub fn at_start_of(text: &str) -> Option<(Nag, usize)> {
    let spelled =
        SYMBOLS.iter().find_map(|&(symbol, code)| Some((Nag(code), prefix_like(text, symbol)?)));
    spelled.or_else(|| {
        Nag::named().find_map(|nag| {
            let symbol = nag.symbol().filter(|symbol| text.starts_with(symbol))?;
            Some((nag, symbol.len()))
        })
    })
}
