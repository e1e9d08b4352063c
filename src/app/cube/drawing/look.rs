//! The user's choices of how cubes look.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::app::words::t;
use crate::cube::Face;
use crate::cube::scan::Hue;
use crate::cube::symmetry::Symmetry;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rgb(pub u32);

impl Rgb {
    pub const BODY: Self = Self(0x0f1014);
    /// A sticker that is not painted, or not of interest.
    pub const BLANK: Self = Self(0x4b505c);

    pub fn from_bytes([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    fn channels(self) -> [u32; 3] {
        [self.0 >> 16, self.0 >> 8 & 255, self.0 & 255]
    }

    /// This colour moved `percent` of the way to `other`.
    pub fn mixed(self, other: Self, percent: u32) -> Self {
        let pairs = self.channels().into_iter().zip(other.channels());
        Self(pairs.fold(0, |rgb, (a, b)| rgb << 8 | ((a * (100 - percent) + b * percent) / 100)))
    }

    /// Whether this would vanish against a white page.
    pub fn is_pale(self) -> bool {
        self.channels().into_iter().all(|channel| channel > 200)
    }

    /// A colour for marks and letters on this one.
    pub fn ink(self) -> Self {
        let [red, green, blue] = self.channels();
        if 3 * red + 6 * green + blue > 1150 { Self::BODY } else { Self(0xffffff) }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self)
            .ok_or("not a colour")
    }
}

impl From<Rgb> for String {
    fn from(colour: Rgb) -> Self {
        colour.to_string()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scheme {
    Standard,
    Japanese,
    ColourBlind,
    Custom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Whole,
    Cross,
    FirstTwoLayers,
    LastLayer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum View {
    Both,
    Solid,
    Net,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    pub scheme: Scheme,
    pub custom: [Rgb; 6],
    /// The faces of the scheme whose colours are held on top and in front.
    pub top: Face,
    pub front: Face,
    pub letters: bool,
    pub marks: bool,
    pub hints: bool,
    pub stage: Stage,
    pub view: View,
}

/// Each face's colour and its name.
pub type Palette = [(Rgb, &'static str); 6];

const STANDARD: [Rgb; 6] =
    [Rgb(0xf7f7f5), Rgb(0xdc2f3a), Rgb(0x22b45a), Rgb(0xffd82e), Rgb(0xff8b1f), Rgb(0x2468e8)];

fn standard(face: Face) -> (Rgb, &'static str) {
    let name = match face {
        Face::U => t!("cube-colour-white"),
        Face::R => t!("cube-colour-red"),
        Face::F => t!("cube-colour-green"),
        Face::D => t!("cube-colour-yellow"),
        Face::L => t!("cube-colour-orange"),
        Face::B => t!("cube-colour-blue"),
    };
    (STANDARD[face as usize], name)
}

/// From Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
fn colour_blind(face: Face) -> (Rgb, &'static str) {
    match face {
        Face::U => (Rgb(0xffffff), t!("cube-colour-white")),
        Face::R => (Rgb(0xcc79a7), t!("cube-colour-pink")),
        Face::F => (Rgb(0x56b4e9), t!("cube-colour-sky-blue")),
        Face::D => (Rgb(0xf0e442), t!("cube-colour-yellow")),
        Face::L => (Rgb(0xd55e00), t!("cube-colour-rust")),
        Face::B => (Rgb(0x0b4fa8), t!("cube-colour-navy")),
    }
}

fn own_colour_name(face: Face) -> &'static str {
    match face {
        Face::U => t!("cube-colour-own-1"),
        Face::R => t!("cube-colour-own-2"),
        Face::F => t!("cube-colour-own-3"),
        Face::D => t!("cube-colour-own-4"),
        Face::L => t!("cube-colour-own-5"),
        Face::B => t!("cube-colour-own-6"),
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            scheme: Scheme::Standard,
            custom: STANDARD,
            top: Face::U,
            front: Face::F,
            letters: false,
            marks: true,
            hints: true,
            stage: Stage::Whole,
            view: View::Both,
        }
    }
}

impl Look {
    /// The name that it is stored under.
    pub const SETTING: &str = "cube-look";

    /// The colour and name of a face of the scheme, however the cube is held.
    pub fn swatch(&self, face: Face) -> (Rgb, &'static str) {
        match (self.scheme, face) {
            (Scheme::Japanese, Face::D) => standard(Face::B),
            (Scheme::Japanese, Face::B) => standard(Face::D),
            (Scheme::Standard | Scheme::Japanese, _) => standard(face),
            (Scheme::ColourBlind, _) => colour_blind(face),
            (Scheme::Custom, _) => (self.custom[face as usize], own_colour_name(face)),
        }
    }

    fn held(&self, home: Face) -> (Rgb, &'static str) {
        self.swatch(Symmetry::sending(self.top, self.front).map_or(home, |held| held.face(home)))
    }

    /// The colour of the stickers whose home is `home`.
    pub fn colour(&self, home: Face) -> Rgb {
        self.held(home).0
    }

    pub fn colour_name(&self, home: Face) -> &'static str {
        self.held(home).1
    }

    /// What the colours are on the real cube, which the colour-blind scheme only draws differently.
    pub fn hues(&self) -> [Hue; 6] {
        let scheme =
            if self.scheme == Scheme::ColourBlind { Scheme::Standard } else { self.scheme };
        let colour = |home| Self { scheme, ..*self }.colour(home).channels().map(|c| c as u8);
        Hue::of_palette(Face::ALL.map(colour))
    }

    /// The colours of a cube that has `own` hues, or else this look's.
    pub fn palette(&self, own: Option<[Hue; 6]>) -> Palette {
        let usual = if self.scheme == Scheme::ColourBlind { colour_blind } else { standard };
        let swatch = |hue| match hue {
            Hue::Black => (Rgb(0x2b2d34), t!("cube-colour-black")),
            Hue::Purple => (Rgb(0x8b47d6), t!("cube-colour-purple")),
            Hue::Pink => (Rgb(0xff8fc7), t!("cube-colour-pink")),
            _ => usual(Face::ALL[hue as usize]),
        };
        own.map_or_else(|| Face::ALL.map(|home| self.held(home)), |hues| hues.map(swatch))
    }

    /// Holds `top` on top, keeping the front colour if it can still be in front.
    pub fn with_top(self, top: Face) -> Self {
        let front =
            [self.front, Face::F, Face::U].into_iter().find(|front| front.axis() != top.axis());
        Self { top, front: front.unwrap_or(Face::F), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn holding_the_cube_another_way_keeps_its_colour_order() {
        let look = Look::default().with_top(Face::D);
        assert_eq!(
            Face::ALL.map(|home| look.colour_name(home)),
            ["yellow", "orange", "green", "white", "red", "blue"]
        );
        assert_eq!(look.with_top(Face::F).colour_name(Face::U), "green");
    }

    #[test]
    fn the_japanese_scheme_has_blue_opposite_white() {
        assert_eq!(
            Look { scheme: Scheme::Japanese, ..Look::default() }.colour_name(Face::D),
            "blue"
        );
    }
}
