//! Stickers that a sequence must keep.

use std::fmt;

use crate::cube::layout::{Layout, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Size};

/// Stickers to keep. Each must end where it began, or in the place of a kept one of its colour.
///
/// Its text form has a character for each facelet: the face's letter if kept, else a dot.
///
/// ```
/// use cubemate::cube::Size;
/// use cubemate::cube::finder::{Mask, Preset};
///
/// let mask = Mask::preset(Size::ALL[0], Preset::FirstFace);
/// assert_eq!(mask.to_string(), "............DDDD........");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    size: Size,
    kept: Vec<bool>,
}

/// The usual masks. The stages of a solve are built on the bottom face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// The edges of the bottom layer, and every centre.
    Cross,
    /// The stickers of the bottom face.
    FirstFace,
    /// The pieces of the bottom layer.
    FirstLayer,
    /// Every layer but the top one.
    FirstTwoLayers,
    /// Every corner.
    Corners,
    /// Every edge and wing.
    Edges,
    /// Every centre.
    Centres,
}

impl Preset {
    pub(crate) const ALL: [Self; 7] = [
        Self::Cross,
        Self::FirstFace,
        Self::FirstLayer,
        Self::FirstTwoLayers,
        Self::Corners,
        Self::Edges,
        Self::Centres,
    ];

    /// As the command line and links write it.
    pub(crate) fn name(self) -> &'static str {
        ["cross", "first-face", "first-layer", "first-two-layers", "corners", "edges", "centres"]
            [self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
    }
}

impl Mask {
    /// Keeps the facelets, counted from 0, for which `keeps` is true.
    pub fn new(size: Size, keeps: impl FnMut(usize) -> bool) -> Self {
        Self { size, kept: (0..size.stickers()).map(keeps).collect() }
    }

    /// One of the usual masks.
    pub fn preset(size: Size, preset: Preset) -> Self {
        let top = size.layers() as i8 - 1;
        Self::new(size, |sticker| {
            let piece = Layout::of(size).piece_with(sticker);
            let is_edge = matches!(piece.kind, PieceKind::Edge | PieceKind::Wing);
            let height = piece.point[1];
            match preset {
                Preset::Cross => piece.kind == PieceKind::Centre || is_edge && height == -top,
                Preset::FirstFace => size.face_of(sticker) == Face::D,
                Preset::FirstLayer => height == -top,
                Preset::FirstTwoLayers => height < top,
                Preset::Corners => piece.kind == PieceKind::Corner,
                Preset::Edges => is_edge,
                Preset::Centres => piece.kind == PieceKind::Centre,
            }
        })
    }

    /// The size of cube that the mask is for.
    pub fn size(&self) -> Size {
        self.size
    }

    /// For each facelet, whether it is kept.
    pub fn kept(&self) -> &[bool] {
        &self.kept
    }

    pub(super) fn has_symmetry(&self, symmetry: Symmetry) -> bool {
        let image = |sticker| self.kept[symmetry.sticker(self.size, sticker)];
        self.kept.iter().enumerate().all(|(sticker, &kept)| kept == image(sticker))
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kept.iter().enumerate().try_for_each(|(sticker, &kept)| {
            fmt::Write::write_char(f, if kept { self.size.face_of(sticker).letter() } else { '.' })
        })
    }
}
