//! Telling typing from pasting by the text alone, so that a drop or a phone's keyboard counts too.

/// A text of this many characters is work that one stroke should not destroy.
const WORTH_KEEPING: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextChange {
    Keystroke,
    /// Several characters came at once.
    Paste,
    /// Several characters went at once, whatever came in their place.
    Cut,
    /// Next to nothing is left of a long text.
    Wipe,
}

impl TextChange {
    pub fn between(old: &str, new: &str) -> Self {
        let same = |(a, b): &(char, char)| a == b;
        let (before, after) = (old.chars().count(), new.chars().count());
        let start = old.chars().zip(new.chars()).take_while(same).count();
        let end = old.chars().rev().zip(new.chars().rev()).take_while(same).count();
        let kept = (start + end).min(before).min(after);
        match (before - kept, after - kept) {
            _ if before >= WORTH_KEEPING && kept < before / 4 => Self::Wipe,
            (0 | 1, 0 | 1) => Self::Keystroke,
            (0 | 1, _) => Self::Paste,
            _ => Self::Cut,
        }
    }
}
