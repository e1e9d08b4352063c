//! Telling a face that is shown twice from two faces that look alike.
//!
//! The faces of an odd cube differ at least in their centres. Two faces of an even cube can have
//! the very same colours, as the top and bottom of a 2×2 do after `R2`.

use super::Rgb;
use super::hue::{chroma_gap, look_alike};
use super::reading::Reading;
use crate::cube::Face;

/// The most that two views of a sticker differ in chroma when the light has hardly changed.
const CLOSE: f32 = 0.07;
/// The most that a channel changes when a photo is turned, saved again or framed a little off.
const SAME_PICTURE: u8 = 6;
/// A pattern can put four colours on two faces alike, as stripes do, but only design puts more.
const TOO_MANY_FOR_CHANCE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// They may be one face, or two of a real cube.
    Alike,
    /// They are plainly one face.
    Same,
}

/// How like each other the measurements of two faces are, however either is turned.
pub fn likeness(a: &[Rgb], b: &[Rgb]) -> Likeness {
    turnings(b).map(|b| likeness_upright(a, &b)).max().unwrap_or(Likeness::Different)
}

fn likeness_upright(a: &[Rgb], b: &[Rgb]) -> Likeness {
    if a.len() != b.len() || !look_alike(a, b) {
        return Likeness::Different;
    }
    let is_same = if a.len() % 2 == 1 {
        // In another light, a face of red and orange can pass for one of orange and red.
        gap(a, b) <= SAME_PICTURE || (is_close(a, b) && colour_count(a) >= 3)
    } else {
        let has_same_shading = gap(a, b) <= SAME_PICTURE && shading(a) >= 4 * gap(a, b).max(2);
        has_same_shading || (is_close(a, b) && colour_count(a) >= TOO_MANY_FOR_CHANCE)
    };
    if is_same { Likeness::Same } else { Likeness::Alike }
}

/// Two faces of a whole scan that are one side of the cube. Faces that only look alike are read as
/// they look and make a real cube. With a side missing, some stickers must be read against their look.
pub(super) fn repeated_faces(
    rgb: &[Rgb],
    reading: &Reading,
    is_possible: bool,
) -> Option<(Face, Face)> {
    // Six views of a wall are no cube at all.
    if colour_count(rgb) == 1 {
        return None;
    }
    let per_face = rgb.len() / 6;
    let stickers = |face: Face| face as usize * per_face..(face as usize + 1) * per_face;
    let overruled = (0..rgb.len()).filter(|&sticker| reading.margin(sticker) < 0.0).count();
    let is_repeat = |&(a, b): &(Face, Face)| {
        let (seen, read) = (&rgb[stickers(a)], &reading.colours[stickers(a)]);
        let ways = turnings(&rgb[stickers(b)]).zip(turnings(&reading.colours[stickers(b)]));
        ways.filter(|(other, _)| is_close(seen, other)).any(|(other, other_read)| {
            let is_one_picture = gap(seen, &other) <= SAME_PICTURE
                || likeness_upright(seen, &other) == Likeness::Same;
            if is_one_picture {
                overruled > 0 || !is_possible || other_read != read
            } else if colour_count(seen) == 1 {
                // Bright light can make a yellow face white.
                !is_possible
            } else {
                // Poor light alone can overrule a sticker or two.
                overruled > 2 || (overruled > 0 && (!is_possible || other_read != read))
            }
        })
    };
    let mut pairs = (0..6).flat_map(|b| (0..b).map(move |a| (Face::ALL[a], Face::ALL[b])));
    pairs.find(is_repeat)
}

/// A square face upright, and after each quarter turn.
fn turnings<T: Copy>(face: &[T]) -> impl Iterator<Item = Vec<T>> + use<T> {
    let n = face.len().isqrt();
    let turned = move |face: &Vec<T>| {
        Some((0..n * n).map(|cell| face[(n - 1 - cell % n) * n + cell / n]).collect())
    };
    std::iter::successors(Some(face.to_vec()), turned).take(4)
}

fn is_close(a: &[Rgb], b: &[Rgb]) -> bool {
    a.iter().zip(b).all(|(&a, &b)| chroma_gap(a, b) < CLOSE)
}

/// The greatest difference in any channel of any sticker.
fn gap(a: &[Rgb], b: &[Rgb]) -> u8 {
    let channels = a.as_flattened().iter().zip(b.as_flattened());
    channels.map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
}

/// How much stickers of one colour differ within a face. That is a photo's own, as its colours
/// are not.
fn shading(face: &[Rgb]) -> u8 {
    let pairs = face.iter().flat_map(|&a| face.iter().map(move |&b| ([a], [b])));
    pairs.filter(|(a, b)| is_close(a, b)).map(|(a, b)| gap(&a, &b)).max().unwrap_or(0)
}

/// How many colours can be told apart at a glance.
fn colour_count(stickers: &[Rgb]) -> usize {
    let is_new = |&i: &usize| stickers[..i].iter().all(|&old| !look_alike(&[old], &[stickers[i]]));
    (0..stickers.len()).filter(is_new).count()
}
