//! What is to be drawn of a cube, whether as a net or in 3D.

use super::look::{Look, Rgb, Stage};
use crate::cube::geometry::Axis;
use crate::cube::layout::{Layout, PieceKind};
use crate::cube::scan::Hue;
use crate::cube::{Cube, Face, Move, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub size: Size,
    /// `None` is a blank sticker.
    pub colours: Vec<Option<Face>>,
    pub marked: Vec<bool>,
    /// From sticker to sticker; one that ends where it starts is a piece turned in place.
    pub arrows: Vec<(usize, usize)>,
    /// `None` for a picture that is not of a whole cube.
    pub pieces_off: Option<usize>,
    /// The cube's own colours, where they are not those of the look.
    pub hues: Option<[Hue; 6]>,
    /// The stickers that matter, in place of those of the look's stage.
    pub bright: Option<Vec<bool>>,
}

/// One sticker, ready to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sticker {
    pub fill: Rgb,
    pub marked: bool,
    pub letter: Option<char>,
}

impl Picture {
    /// The cube with its displaced stickers marked.
    pub fn of(cube: &Cube) -> Self {
        let displacement = cube.displacement();
        let colours = cube.stickers().iter().copied().map(Some).collect();
        Self {
            marked: displacement.wrong,
            pieces_off: Some(displacement.pieces_off),
            ..Self::painted(cube.size(), colours)
        }
    }

    /// Stickers as someone has painted them, with no marks.
    pub fn painted(size: Size, colours: Vec<Option<Face>>) -> Self {
        Self {
            size,
            marked: vec![false; colours.len()],
            colours,
            arrows: Vec::new(),
            pieces_off: None,
            hues: None,
            bright: None,
        }
    }

    pub fn unmarked(mut self) -> Self {
        self.marked.fill(false);
        self
    }

    /// Adds arrows around each cycle of stickers.
    pub fn with_cycles<'a>(mut self, cycles: impl Iterator<Item = &'a [usize]>) -> Self {
        for cycle in cycles {
            self.arrows.extend(cycle.iter().copied().zip(cycle.iter().copied().cycle().skip(1)));
        }
        self
    }

    /// Facelets, with `-` for a blank.
    pub fn facelets(&self) -> String {
        self.colours.iter().map(|colour| colour.map_or('-', Face::letter)).collect()
    }

    pub fn stickers(&self, look: &Look) -> Vec<Sticker> {
        let palette = look.palette(self.hues);
        // Marks on a painting or in a lesson point at something, so the setting does not hide them.
        let marks = look.marks || self.pieces_off.is_none() || self.bright.is_some();
        let sticker = |(place, colour): (usize, &Option<Face>)| {
            let fill = colour.map_or(Rgb::BLANK, |home| palette[home as usize].0);
            let dimmed = match &self.bright {
                Some(bright) => !bright[place],
                None => !self.in_stage(place, look.stage),
            };
            Sticker {
                fill: if dimmed { fill.mixed(Rgb::BLANK, 82) } else { fill },
                marked: marks && !dimmed && self.marked[place],
                letter: colour.filter(|_| look.letters).map(Face::letter),
            }
        };
        self.colours.iter().enumerate().map(sticker).collect()
    }

    /// A piece's colours tell its stage wherever it is. The cross is made on D.
    fn in_stage(&self, place: usize, stage: Stage) -> bool {
        let piece = Layout::of(self.size).piece_with(place);
        let has = |home| piece.stickers().any(|sticker| self.colours[sticker] == Some(home));
        match stage {
            _ if self.pieces_off.is_none() => true,
            Stage::Whole => true,
            Stage::Cross if piece.kind == PieceKind::Centre => !has(Face::U),
            Stage::Cross => {
                has(Face::D) && (piece.kind != PieceKind::Corner || self.size.layers() == 2)
            }
            Stage::FirstTwoLayers => !has(Face::U),
            Stage::LastLayer => has(Face::U),
        }
    }

    /// The one move that leads here from `earlier`, if there is one: what a view should animate.
    pub fn turn_from(&self, earlier: &Self) -> Option<Move> {
        if self.size != earlier.size || self.colours == earlier.colours {
            return None;
        }
        let (size, n) = (self.size, self.size.layers());
        let blocks = (1..=n).flat_map(|first| (first..=n).map(move |last| first..=last));
        let turns = blocks.flat_map(|layers| {
            Axis::ALL.map(|axis| Move::new(size, axis.face(), layers.clone(), 1))
        });
        turns.flatten().flat_map(|turn| [turn, turn.times(2), turn.inverse()]).find(|turn| {
            let mut colours = earlier.colours.clone();
            turn.permute(&mut colours);
            colours == self.colours
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::notation;

    fn after(size: Size, text: &str) -> Picture {
        Picture::of(&Cube::solved(size).after(notation::parse(text, size).unwrap().moves()))
    }

    #[test]
    fn the_turn_between_two_pictures_is_found() {
        let size = Size::ALL[3];
        for turn in ["R", "3Uw'", "2-3Fw2", "x", "2L"] {
            let found = after(size, &format!("F Dw {turn}")).turn_from(&after(size, "F Dw"));
            assert_eq!(found.unwrap().to_string(), turn);
        }
        assert_eq!(after(size, "R U").turn_from(&after(size, "")), None);
    }

    #[test]
    fn a_stage_keeps_its_pieces_bright_wherever_they_are() {
        let picture = after(Size::THREE, "R U F' D2 L B");
        let bright = |stage| (0..54).filter(|&place| picture.in_stage(place, stage)).count();
        assert_eq!(
            [Stage::Cross, Stage::FirstTwoLayers, Stage::LastLayer].map(bright),
            [13, 33, 21]
        );
    }
}
