//! Glyphs such as `!?` and `±`.

use std::fmt;

/// A numeric annotation glyph: `$1` in PGN, `!` in print.
///
/// ```
/// use cubemate::chess::game::Nag;
///
/// assert_eq!(Nag::BLUNDER.to_string(), "??");
/// assert_eq!(Nag(200).to_string(), "$200");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(pub u8);

const NAMED: [(u8, &str, &str); 29] = [
    (1, "!", "Good move"),
    (2, "?", "Mistake"),
    (3, "!!", "Brilliant move"),
    (4, "??", "Blunder"),
    (5, "!?", "Interesting move"),
    (6, "?!", "Dubious move"),
    (7, "□", "Only move"),
    (10, "=", "Equal position"),
    (13, "∞", "Unclear position"),
    (14, "⩲", "White is slightly better"),
    (15, "⩱", "Black is slightly better"),
    (16, "±", "White is better"),
    (17, "∓", "Black is better"),
    (18, "+−", "White is winning"),
    (19, "−+", "Black is winning"),
    (22, "⨀", "White is in zugzwang"),
    (23, "⨀", "Black is in zugzwang"),
    (32, "⟳", "White leads in development"),
    (33, "⟳", "Black leads in development"),
    (36, "↑", "White has the initiative"),
    (37, "↑", "Black has the initiative"),
    (40, "→", "White has an attack"),
    (41, "→", "Black has an attack"),
    (44, "=∞", "Compensation"),
    (132, "⇆", "Counterplay"),
    (138, "⊕", "Time trouble"),
    (140, "∆", "With the idea"),
    (146, "N", "Novelty"),
    (201, "(D)", "Diagram"),
];

impl Nag {
    /// `!`
    pub const GOOD: Self = Self(1);
    /// `?`
    pub const MISTAKE: Self = Self(2);
    /// `!!`
    pub const BRILLIANT: Self = Self(3);
    /// `??`
    pub const BLUNDER: Self = Self(4);
    /// `!?`
    pub const INTERESTING: Self = Self(5);
    /// `?!`
    pub const DUBIOUS: Self = Self(6);
    /// A printed game shows the position here. The number is Scid's.
    pub(crate) const DIAGRAM: Self = Self(201);

    /// Every glyph that has a symbol, in numeric order.
    pub fn named() -> impl Iterator<Item = Self> {
        NAMED.iter().map(|named| Self(named.0))
    }

    /// The symbol used in print.
    pub fn symbol(self) -> Option<&'static str> {
        NAMED.iter().find(|named| named.0 == self.0).map(|named| named.1)
    }

    /// What the symbol says, in English.
    pub fn meaning(self) -> Option<&'static str> {
        NAMED.iter().find(|named| named.0 == self.0).map(|named| named.2)
    }

    /// Whether this is one of the six marks from `!!` to `??`.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    pub(super) fn contradicts(self, other: Self) -> bool {
        let judges_position = |nag: Self| (10..=21).contains(&nag.0);
        (self.judges_move() && other.judges_move())
            || (judges_position(self) && judges_position(other))
    }
}

impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.symbol() {
            Some(symbol) => f.write_str(symbol),
            None => write!(f, "${}", self.0),
        }
    }
}
