//! Glyphs such as `!?` and `±`.

use std::fmt;

use super::nag_table::look_up;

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

const NAMED: [u8; 29] = [
    1, 2, 3, 4, 5, 6, 7, 10, 13, 14, 15, 16, 17, 18, 19, 22, 23, 32, 33, 36, 37, 40, 41, 44, 132,
    138, 140, 146, 201,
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

    /// The glyphs that annotators commonly use, in numeric order. Each has a symbol.
    pub fn named() -> impl Iterator<Item = Self> {
        NAMED.into_iter().map(Self)
    }

    /// The symbol used in print.
    pub fn symbol(self) -> Option<&'static str> {
        look_up(self.0)?.0
    }

    /// What the glyph says, in English. Every glyph of the PGN standard but `$0` says something.
    pub fn meaning(self) -> Option<&'static str> {
        Some(look_up(self.0)?.1)
    }

    /// Whether this is one of the six marks from `!!` to `??`.
    pub fn judges_move(self) -> bool {
        (1..=6).contains(&self.0)
    }

    /// `!` or `!!`.
    pub(crate) fn praises(self) -> bool {
        matches!(self, Self::GOOD | Self::BRILLIANT)
    }

    /// `?`, `??` or "the worst move".
    pub(crate) fn condemns(self) -> bool {
        matches!(self, Self::MISTAKE | Self::BLUNDER | Self(9))
    }

    pub(crate) fn asks_for_diagram(self) -> bool {
        self.symbol() == Self::DIAGRAM.symbol()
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
