//! What a session times.

use serde::{Deserialize, Serialize};

use crate::cube::Size;

/// A puzzle, and the way it is scrambled and solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Cube(Size),
    OneHanded,
    Blindfolded(Size),
    LastLayer,
    LastSlot,
    /// A 3×3 whose best cross on D takes this many moves.
    Cross(u8),
    /// A puzzle or a kind of scramble that Cubemate does not make, by csTimer's name for it.
    Other(String),
}

impl Default for Event {
    fn default() -> Self {
        Self::Cube(Size::THREE)
    }
}

impl Event {
    pub const LONGEST_CROSS: u8 = 8;

    /// Every event that Cubemate scrambles.
    pub fn all() -> impl Iterator<Item = Self> {
        (Size::ALL.map(Self::Cube).into_iter())
            .chain([Self::OneHanded])
            .chain(Size::ALL[1..4].iter().copied().map(Self::Blindfolded))
            .chain([Self::LastLayer, Self::LastSlot])
            .chain((1..=Self::LONGEST_CROSS).map(Self::Cross))
    }

    pub fn size(&self) -> Option<Size> {
        match self {
            Self::Cube(size) | Self::Blindfolded(size) => Some(*size),
            Self::OneHanded | Self::LastLayer | Self::LastSlot | Self::Cross(_) => {
                Some(Size::THREE)
            }
            Self::Other(_) => None,
        }
    }

    /// csTimer's `scrType`.
    pub fn code(&self) -> &str {
        match self {
            Self::Cube(size) => {
                ["222so", "333", "444wca", "555wca", "666wca", "777wca"][size.index()]
            }
            Self::OneHanded => "333oh",
            Self::Blindfolded(size) => {
                ["222so", "333ni", "444bld", "555bld", "666wca", "777wca"][size.index()]
            }
            Self::LastLayer => "ll",
            Self::LastSlot => "lsll2",
            Self::Cross(_) => "easyc",
            Self::Other(code) => code,
        }
    }

    pub(super) fn from_code(code: &str) -> Self {
        const USUAL_EASY_CROSS: u8 = 4;
        match Self::all().find(|event| event.code() == code) {
            Some(Self::Cross(_)) => Self::Cross(USUAL_EASY_CROSS),
            Some(event) => event,
            None => Self::Other(code.into()),
        }
    }

    /// The cube that a scramble looks like, by its length, for files that do not say.
    pub(super) fn from_scramble(scramble: &str) -> Self {
        let is_notation = |c: char| c.is_whitespace() || "URFDLBwxyz234'".contains(c);
        if !scramble.chars().all(is_notation) {
            return Self::Other("input".into());
        }
        let layers = match scramble.split_whitespace().count() {
            1..=12 if !scramble.contains(['D', 'L', 'B']) => 2,
            0..=32 => 3,
            33..=54 => 4,
            55..=70 => 5,
            71..=90 => 6,
            _ => 7,
        };
        Size::new(layers).map(Self::Cube).unwrap_or_default()
    }
}
