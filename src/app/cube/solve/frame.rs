//! The square that the user lays over a face in a photo.

use glam::Vec2;

use crate::cube::Face;

/// In the photo's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub photo: Vec2,
    pub centre: Vec2,
    pub side: f32,
}

impl Frame {
    /// The share of a picture's shorter side that the grid takes at first, as it does on camera.
    pub const USUAL_SHARE: f32 = 0.8;
    pub const LEAST_SHARE: f32 = 0.08;

    /// In the middle, or on the face's own square of a strip of all six in the order of facelets.
    pub fn new(photo: Vec2, face: Face) -> Self {
        let is_strip = (photo.x / photo.y - 6.0).abs() < 0.3;
        let across = if is_strip { (face as usize as f32 + 0.5) / 6.0 } else { 0.5 };
        let side = Self::USUAL_SHARE * photo.min_element();
        Self { photo, centre: photo * Vec2::new(across, 0.5), side }
    }

    pub fn share(self) -> f32 {
        self.side / self.photo.min_element()
    }

    pub fn moved_to(self, centre: Vec2) -> Self {
        let half = Vec2::splat(self.side / 2.0);
        Self { centre: centre.min(self.photo - half).max(half), ..self }
    }

    pub fn with_share(self, share: f32) -> Self {
        let side = share.clamp(Self::LEAST_SHARE, 1.0) * self.photo.min_element();
        Self { side, ..self }.moved_to(self.centre)
    }

    /// The left, top and side of the square that holds the grid with the camera's margin.
    pub fn with_margin(self) -> [f32; 3] {
        let side = self.side / Self::USUAL_SHARE;
        [self.centre.x - side / 2.0, self.centre.y - side / 2.0, side]
    }
}

/// A place in a photo.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// The name and the length of the photo's file.
    pub file: (String, u64),
    pub frame: Frame,
}

impl Spot {
    /// Whether the two are too near to be on different faces.
    pub(super) fn overlaps(&self, other: &Self) -> bool {
        let apart = (self.frame.centre - other.frame.centre).abs().max_element();
        self.file == other.file && apart < self.frame.side.min(other.frame.side) / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_stays_on_the_photo() {
        let frame = Frame::new(Vec2::new(400.0, 200.0), Face::F).moved_to(Vec2::new(900.0, -5.0));
        assert_eq!((frame.centre, frame.side), (Vec2::new(320.0, 80.0), 160.0));
        assert_eq!(frame.with_share(3.0).centre, Vec2::new(300.0, 100.0));
    }
}
