//! What a scan has measured so far. It is part of the entered cube, so that it outlasts the guide.

use serde::{Deserialize, Serialize};

use super::painting::Painting;
use crate::app::saved::Place;
use crate::cube::scan::{Hue, Rgb};
use crate::cube::{Face, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Camera,
    Photo,
    #[default]
    Taps,
}

impl Source {
    /// Tapping is quicker with the centres given; a scan takes the cube however it is held.
    pub(super) fn blank(self, size: Size) -> Painting {
        if self == Self::Taps { Painting::blank(size) } else { Painting::empty(size) }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    /// How the last face was taken.
    pub source: Source,
    /// One colour for each sticker of the faces that are taken, in the order of facelets.
    pub faces: [Option<Vec<Rgb>>; 6],
    /// The stickers of those faces that have been painted since, which overrules the scan.
    pub corrected: Vec<usize>,
}

impl Measured {
    pub fn face(&self, face: Face) -> Option<&[Rgb]> {
        self.faces[face as usize].as_deref()
    }

    pub fn is_empty(&self) -> bool {
        self.faces.iter().all(Option::is_none)
    }

    /// Every sticker's colour, once all six faces are taken.
    pub fn whole(&self) -> Option<Vec<Rgb>> {
        let faces: Option<Vec<&[Rgb]>> = self.faces.iter().map(Option::as_deref).collect();
        faces.map(|faces| faces.concat())
    }

    /// Takes a face afresh, or with `None` forgets it.
    pub(super) fn set(&mut self, face: Face, colours: Option<Vec<Rgb>>, size: Size) {
        self.corrected.retain(|&sticker| size.face_of(sticker) != face);
        self.faces[face as usize] = colours;
    }

    pub(super) fn note_correction(&mut self, sticker: usize, size: Size) {
        if self.face(size.face_of(sticker)).is_some() && !self.corrected.contains(&sticker) {
            self.corrected.push(sticker);
        }
    }

    /// Without what cannot be of a cube of `size`, which only damaged data holds.
    pub(super) fn fitted(mut self, size: Size) -> Self {
        for colours in &mut self.faces {
            colours.take_if(|colours| colours.len() != size.stickers_per_face());
        }
        self.corrected.retain(|&sticker| sticker < size.stickers());
        self
    }
}

/// Version 2 of a cube kept its measurements in the place, for as long as the guide was open.
pub(super) fn in_version_2(place: &Place) -> Option<Measured> {
    #[derive(Deserialize)]
    struct Stored {
        screen: Screen,
    }
    #[derive(Deserialize)]
    enum Screen {
        Guide { source: Source, measured: [Option<Vec<Rgb>>; 6], corrected: Vec<(usize, Hue)> },
    }
    let Screen::Guide { source, measured, corrected } = place.read::<Stored>()?.screen;
    let corrected = corrected.into_iter().map(|(sticker, _)| sticker).collect();
    Some(Measured { source, faces: measured, corrected }).filter(|it| !it.is_empty())
}
