//! A cube as far as it has been painted.

use crate::cube::{Cube, Face, FaceletError, Size};

/// Stands for a sticker that is not painted yet.
pub const BLANK: char = '-';

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Painting {
    pub size: Size,
    pub colours: Vec<Option<Face>>,
}

impl Painting {
    pub fn of(cube: &Cube) -> Self {
        Self { size: cube.size(), colours: cube.stickers().iter().copied().map(Some).collect() }
    }

    /// An odd cube starts with its middle centres, which show how to hold it.
    pub fn blank(size: Size) -> Self {
        let per_face = size.stickers_per_face();
        let is_middle = |sticker: usize| 2 * (sticker % per_face) + 1 == per_face;
        let colour = |sticker| is_middle(sticker).then(|| size.face_of(sticker));
        Self { size, colours: (0..size.stickers()).map(colour).collect() }
    }

    pub fn empty(size: Size) -> Self {
        Self { size, colours: vec![None; size.stickers()] }
    }

    /// Whether nothing has been painted yet.
    pub fn is_blank(&self) -> bool {
        *self == Self::blank(self.size) || *self == Self::empty(self.size)
    }

    /// The colour of a face's middle sticker, which only odd cubes have.
    pub fn centre(&self, face: Face) -> Option<Face> {
        let per_face = self.size.stickers_per_face();
        self.colours[face as usize * per_face + per_face / 2].filter(|_| per_face % 2 == 1)
    }

    /// Reads facelets, of which any may be [`BLANK`].
    pub fn read(text: &str) -> Result<Self, FaceletError> {
        // R is both a face and a colour, so it does not decide which the letters are.
        let mut painting = Self::of(&text.replace(BLANK, "R").parse()?);
        let facelets = text.chars().filter(|&c| c == BLANK || c.is_ascii_alphabetic());
        for (colour, facelet) in painting.colours.iter_mut().zip(facelets) {
            colour.take_if(|_| facelet == BLANK);
        }
        Ok(painting)
    }

    pub fn facelets(&self) -> String {
        self.colours.iter().map(|colour| colour.map_or(BLANK, Face::letter)).collect()
    }

    /// `None` while any sticker is blank.
    pub fn cube(&self) -> Option<Cube> {
        Cube::from_stickers(self.colours.iter().copied().collect::<Option<_>>()?)
    }

    pub fn count(&self, colour: Option<Face>) -> usize {
        self.colours.iter().filter(|&&other| other == colour).count()
    }

    /// How many more stickers should get `colour`; negative if too many have it.
    pub fn left(&self, colour: Face) -> i32 {
        self.size.stickers_per_face() as i32 - self.count(Some(colour)) as i32
    }
}
