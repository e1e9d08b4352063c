//! What the colours of a cube are called.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::Rgb;
use super::assignment::cheapest;
use super::pieces::ROTATIONS;
use crate::cube::Face;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hue {
    White,
    Red,
    Green,
    Yellow,
    Orange,
    Blue,
    Black,
    Purple,
    Pink,
}

impl Hue {
    /// The usual scheme, in the order of the faces.
    pub const USUAL: [Self; 6] =
        [Self::White, Self::Red, Self::Green, Self::Yellow, Self::Orange, Self::Blue];
    const RARE: [Self; 3] = [Self::Black, Self::Purple, Self::Pink];

    /// As a camera sees it in good light.
    pub(super) fn seen(self) -> Vec3 {
        Vec3::from(match self {
            Self::White => [245.0, 245.0, 245.0],
            Self::Red => [180.0, 25.0, 35.0],
            Self::Green => [40.0, 165.0, 90.0],
            Self::Yellow => [230.0, 225.0, 70.0],
            Self::Orange => [245.0, 110.0, 45.0],
            Self::Blue => [25.0, 80.0, 195.0],
            Self::Black => [25.0, 25.0, 25.0],
            Self::Purple => [130.0, 55.0, 180.0],
            Self::Pink => [250.0, 120.0, 190.0],
        })
    }

    /// Whether people and cameras confuse the two.
    pub fn is_like(self, other: Self) -> bool {
        use Hue::*;
        let alike = [
            (Red, Orange),
            (White, Yellow),
            (Green, Blue),
            (Orange, Yellow),
            (Red, Pink),
            (Orange, Pink),
            (Blue, Purple),
            (Blue, Black),
        ];
        alike.contains(&(self, other)) || alike.contains(&(other, self))
    }

    /// Six different names for six colours as a screen shows them.
    pub fn of_palette(palette: [Rgb; 6]) -> [Self; 6] {
        Self::nearest(palette.map(|rgb| Vec3::from(rgb.map(f32::from))), 40.0)
    }

    /// The same for the colours of a cube's faces, measured in a light of unknown strength and tint.
    pub(super) fn of_paints(paints: [Vec3; 6]) -> [Self; 6] {
        let brightest = paints.into_iter().fold(Vec3::ONE, Vec3::max);
        let colours = paints.map(|paint| paint / brightest * 245.0);
        let misfit = |hues: &[Self; 6]| -> f32 {
            colours.iter().zip(hues).map(|(colour, hue)| colour.distance_squared(hue.seen())).sum()
        };
        // Most cubes have the usual scheme, so a close call between red and orange goes its way.
        let usual = ROTATIONS.iter().map(|faces| faces.map(|face| Self::USUAL[face as usize]));
        let usual = usual.min_by(|a, b| misfit(a).total_cmp(&misfit(b))).unwrap_or(Self::USUAL);
        let nearest = Self::nearest(colours, 170.0);
        if misfit(&usual) < misfit(&nearest) + 100.0 * 100.0 { usual } else { nearest }
    }

    /// A rare name must fit better than a usual one by about `reluctance`.
    fn nearest(colours: [Vec3; 6], reluctance: f32) -> [Self; 6] {
        let hues = [&Self::USUAL[..], &Self::RARE].concat();
        let chosen = cheapest(hues.len(), |colour, hue| {
            let rarity = if hue < Self::USUAL.len() { 0.0 } else { reluctance * reluctance };
            colours.get(colour).map_or(0.0, |c| c.distance_squared(hues[hue].seen()) + rarity)
        });
        std::array::from_fn(|colour| hues[chosen[colour]])
    }
}

fn chroma(value: Vec3) -> Vec3 {
    (value + 10.0).normalize()
}

/// How far apart two colours are, whatever their brightness.
pub(super) fn chroma_gap(a: Rgb, b: Rgb) -> f32 {
    let of = |rgb: Rgb| chroma(Vec3::from(rgb.map(f32::from)));
    of(a).distance(of(b))
}

/// Whether two views show the same stickers, in much the same light.
pub fn look_alike(a: &[Rgb], b: &[Rgb]) -> bool {
    // Red and orange are about twice this far apart.
    const NEAR: f32 = 0.12;
    a.iter().zip(b).all(|(&a, &b)| chroma_gap(a, b) < NEAR)
}

/// Which of `hues` one sticker looks most like by itself, until the whole cube can be decided.
pub fn glance(rgb: Rgb, hues: [Hue; 6]) -> Face {
    let gap = |face: &Face| {
        chroma(hues[*face as usize].seen()).distance(chroma(Vec3::from(rgb.map(f32::from))))
    };
    Face::ALL.into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or(Face::U)
}
