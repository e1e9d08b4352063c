//! What a session times.

use serde::{Deserialize, Serialize};

use super::formula::is_for_square_one;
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
        // csTimer has several ways to scramble for the same task.
        let usual = match code {
            "222o" | "2223" | "222nb" => "222so",
            "333o" | "333noob" => "333",
            "444" | "444m" | "444yj" => "444wca",
            "555" => "555wca",
            "666si" | "666p" | "666s" => "666wca",
            "777si" | "777p" | "777s" => "777wca",
            "lsll" => "lsll2",
            other => other,
        };
        match Self::all().find(|event| event.code() == usual) {
            Some(Self::Cross(_)) => Self::Cross(USUAL_EASY_CROSS),
            Some(event) => event,
            None => Self::Other(code.into()),
        }
    }

    /// The event as other timers and people name it: `333bld`, `3x3 OH`, `Square-1`.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let name =
            name.replace('×', "x").to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let Some(layers @ b'2'..=b'7') = name.bytes().next() else {
            return Some(Self::from_code(match name.as_str() {
                "mega" | "minx" | "megaminx" => "mgmp",
                "pyra" | "pyram" | "pyraminx" => "pyrso",
                "skewb" => "skbso",
                "clock" | "rubiksclock" => "clkwca",
                "sq1" | "square1" | "squan" => "sqrs",
                "fto" => "ftoso",
                "oh" => "333oh",
                "fmc" => "333fm",
                "mbld" => "r3ni",
                _ => return None,
            }));
        };
        let manner = name.trim_start_matches([char::from(layers), 'x']);
        let size = Size::new(layers - b'0').filter(|_| name.len() > 1)?;
        Some(match (size.layers(), manner) {
            (_, "" | "cube") => Self::Cube(size),
            (3..=5, "bl" | "bf" | "bld" | "ni" | "blind" | "blindfolded") => {
                Self::Blindfolded(size)
            }
            (3, "oh" | "onehanded") => Self::OneHanded,
            (3, "fm" | "fmc" | "fewestmoves") => Self::from_code("333fm"),
            (3, "mbld" | "mbf" | "multiblind" | "multiblindfolded") => Self::from_code("r3ni"),
            (3, "ft" | "feet" | "withfeet") => Self::from_code("333ft"),
            (_, "oh") => Self::Cube(size),
            _ => return None,
        })
    }

    /// The event for a timer's name of a puzzle, and a category that the user may have named.
    pub(super) fn from_puzzle(puzzle: &str, category: &str) -> Self {
        let named = Self::from_name(&format!("{puzzle}{category}"));
        named.or_else(|| Self::from_name(puzzle)).unwrap_or_else(|| Self::from_code(puzzle))
    }

    /// The cube that a scramble looks like, by its length, for files that do not say.
    pub(super) fn from_scramble(scramble: &str) -> Self {
        if is_for_square_one(scramble) {
            return Self::from_code("sqrs");
        }
        if scramble.starts_with("R++") || scramble.starts_with("R--") {
            return Self::from_code("mgmp");
        }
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
