//! What a card's picture shows: only the stickers that tell its case.

use super::deck::{Card, SIZE, Subject, is_permutation};
use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::net::{self, Labels};
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::drawing::top_view;
use crate::app::cube::learn::pictures;
use crate::cube::algs::Stage;
use crate::cube::algs::list::Reach;
use crate::cube::layout::Layout;
use crate::cube::{Cube, Face};

/// Most people solve the white cross and so see yellow on top, unless they chose another colour.
/// Gives that look, and the rotation that leads to it.
pub fn last_layer_up(look: Look) -> (Look, &'static str) {
    match look.top {
        Face::U => (look.with_top(Face::D), "z2"),
        _ => (look, ""),
    }
}

impl Card {
    /// The sheet's picture, from the angle at which `algorithm` starts.
    pub fn diagram(&self, algorithm: &str, look: &Look) -> String {
        let cube = self.state_for(algorithm);
        if self.taught.is_some() {
            return self.diagram_of(&cube, look);
        }
        let mut picture = self.picture(&cube);
        if self.stage().is_some_and(is_permutation) {
            let is_shown = |place| piece_of(place).all(|it| picture.colours[it].is_some());
            let arrow = |place| Some((place, home_on_top(&cube, place)?));
            picture.arrows = (0..9).filter(|&place| is_shown(place)).filter_map(arrow).collect();
        }
        self.draw(&picture, look)
    }

    /// The case as it stands on `cube`, with no arrows to give it away.
    pub fn diagram_of(&self, cube: &Cube, look: &Look) -> String {
        match self.taught {
            Some(algorithm) => pictures::diagram(cube, algorithm.case(), Face::D, None, look),
            None => self.draw(&self.picture(cube), look),
        }
    }

    fn picture(&self, cube: &Cube) -> Picture {
        let shown = |(place, &colour): (usize, &Face)| {
            let is_corner = piece_of(place).count() == 3;
            let is_shown = match self.stage() {
                Some(Stage::F2l) => piece_of(place).all(|it| cube.stickers()[it] != Face::U),
                Some(Stage::Oll) => colour == Face::U,
                Some(Stage::EdgeOrientation) => colour == Face::U && !is_corner,
                Some(Stage::CornerPermutation) => colour == Face::U || is_corner,
                Some(Stage::Pll) | None => true,
            };
            is_shown.then_some(colour)
        };
        Picture::painted(SIZE, cube.stickers().iter().enumerate().map(shown).collect())
    }

    fn draw(&self, picture: &Picture, look: &Look) -> String {
        let reach = match self.subject {
            Subject::Own { reach, .. } => reach,
            Subject::Sheet(case) if case.id.stage() == Stage::F2l => Reach::LastSlot,
            Subject::Sheet(_) => Reach::LastLayer,
        };
        match reach {
            Reach::LastLayer => top_view::from_above(picture, look),
            Reach::LastSlot => top_view::from_corner(picture, look),
            Reach::Anywhere => net::svg(picture, look, Labels::Hidden, None),
        }
    }
}

fn piece_of(place: usize) -> impl Iterator<Item = usize> {
    Layout::of(SIZE).piece_with(place).stickers()
}

/// Where the piece at a place of the top face belongs.
fn home_on_top(cube: &Cube, place: usize) -> Option<usize> {
    let found = piece_of(place).map(|it| 1 << cube.stickers()[it] as u8).sum::<u8>();
    (0..9).find(|&home| piece_of(home).map(|it| 1 << SIZE.face_of(it) as u8).sum::<u8>() == found)
}
