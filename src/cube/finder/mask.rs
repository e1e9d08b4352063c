//! Stickers that a sequence must keep.

use std::fmt;

use crate::cube::layout::{Layout, PieceKind};
use crate::cube::symmetry::Symmetry;
use crate::cube::{Face, Move, Size};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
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
    /// The cross, and the corner and edge of the front right slot.
    CrossAndPair,
    /// The left half of every layer but the top one, as in the Roux method.
    FirstBlock,
    /// Every layer but the top one, and the stickers of the top face.
    LastLayerOriented,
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

    /// The stages that a case is solved up to.
    pub(crate) const STAGES: [Self; 7] = [
        Self::Cross,
        Self::CrossAndPair,
        Self::FirstBlock,
        Self::FirstTwoLayers,
        Self::LastLayerOriented,
        Self::Corners,
        Self::Edges,
    ];

    /// As the command line and links write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cross => "cross",
            Self::FirstFace => "first-face",
            Self::FirstLayer => "first-layer",
            Self::FirstTwoLayers => "first-two-layers",
            Self::Corners => "corners",
            Self::Edges => "edges",
            Self::Centres => "centres",
            Self::CrossAndPair => "cross-and-pair",
            Self::FirstBlock => "first-block",
            Self::LastLayerOriented => "last-layer-oriented",
        }
    }

    /// Those of [`Preset::ALL`], and then the other stages.
    pub(crate) fn every() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain(Self::STAGES.into_iter().filter(|p| !Self::ALL.contains(p)))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::every().find(|preset| preset.name().eq_ignore_ascii_case(name))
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
            let [across, height, depth] = piece.point;
            let is_in_cross = piece.kind == PieceKind::Centre || is_edge && height == -top;
            match preset {
                Preset::Cross => is_in_cross,
                Preset::FirstFace => size.face_of(sticker) == Face::D,
                Preset::FirstLayer => height == -top,
                Preset::FirstTwoLayers => height < top,
                Preset::Corners => piece.kind == PieceKind::Corner,
                Preset::Edges => is_edge,
                Preset::Centres => piece.kind == PieceKind::Centre,
                Preset::CrossAndPair => is_in_cross || [across, depth] == [top; 2] && height < top,
                Preset::FirstBlock => across < 0 && height < top,
                Preset::LastLayerOriented => height < top || size.face_of(sticker) == Face::U,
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

    pub(super) fn is_kept_by(&self, turn: Move) -> bool {
        let colour = |sticker: usize| self.kept[sticker].then(|| self.size.face_of(sticker));
        turn.permutation()
            .into_iter()
            .enumerate()
            .all(|(to, from)| colour(to) == colour(from.into()))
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
