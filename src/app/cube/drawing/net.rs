//! The cross-shaped net as SVG: one drawing for the page, the result cards and saved files.

use std::fmt::{self, Write};

use super::look::{Look, Rgb};
use super::picture::{Picture, Sticker};
use crate::cube::{Face, Size};

/// The stickers of a face span this much, which every size divides.
const FACE: i32 = 420;
const RIM: i32 = 12;
const PITCH: i32 = FACE + 2 * RIM + 16;
pub const WIDTH: i32 = 4 * PITCH - 16;
/// Room above each face for its label.
const LABEL: i32 = 60;
/// With labels.
pub const HEIGHT: i32 = 3 * (PITCH + LABEL) - 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    Shown,
    Hidden,
}

impl Labels {
    fn room(self) -> i32 {
        if self == Self::Shown { LABEL } else { 0 }
    }
}

fn cell_width(size: Size) -> i32 {
    FACE / i32::from(size.layers())
}

fn face_corner(face: Face, labels: Labels) -> (i32, i32) {
    let (across, down) = face.net_cell();
    (across as i32 * PITCH, down as i32 * (PITCH + labels.room()) + labels.room())
}

fn centre(size: Size, place: usize, labels: Labels) -> (i32, i32) {
    let ((x, y), (row, column)) =
        (face_corner(size.face_of(place), labels), size.row_and_column(place));
    let along = |index: usize| RIM + index as i32 * cell_width(size) + cell_width(size) / 2;
    (x + along(column), y + along(row))
}

/// The sticker at a point of the labelled drawing.
pub fn sticker_at(size: Size, x: i32, y: i32) -> Option<usize> {
    (0..size.stickers()).find(|&place| {
        let (cx, cy) = centre(size, place, Labels::Shown);
        (x - cx).abs().max((y - cy).abs()) <= cell_width(size) / 2
    })
}

/// The sticker that an arrow key leads to from `place`, if the net goes on that way.
pub fn neighbour(size: Size, place: usize, (right, down): (i32, i32)) -> Option<usize> {
    let (x, y) = centre(size, place, Labels::Shown);
    let reaches = [cell_width(size), cell_width(size) + PITCH - FACE + LABEL * down.abs()];
    reaches.into_iter().find_map(|reach| sticker_at(size, x + right * reach, y + down * reach))
}

/// The drawing holds no text of the user's, only numbers and face letters.
pub fn svg(picture: &Picture, look: &Look, labels: Labels, cursor: Option<usize>) -> String {
    let mut svg = String::new();
    // Writing to a String cannot fail.
    let _ = draw(&mut svg, picture, look, labels, cursor);
    svg
}

fn draw(
    svg: &mut String,
    picture: &Picture,
    look: &Look,
    labels: Labels,
    cursor: Option<usize>,
) -> fmt::Result {
    let (size, height) = (picture.size, HEIGHT - 3 * (LABEL - labels.room()));
    write!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{}" height="{}" aria-hidden="true" font-family="system-ui,sans-serif" font-weight="600" text-anchor="middle">"#,
        WIDTH / 2,
        height / 2
    )?;
    let side = FACE + 2 * RIM;
    for face in Face::ALL {
        let (x, y) = face_corner(face, labels);
        write!(
            svg,
            r#"<rect class="net-body" x="{x}" y="{y}" width="{side}" height="{side}" rx="30" fill="{}"/>"#,
            Rgb::BODY
        )?;
        if labels == Labels::Shown {
            write!(
                svg,
                r##"<text class="net-label" x="{}" y="{}" font-size="54" fill="#767d8a">{face}</text>"##,
                x + side / 2,
                y - 14
            )?;
        }
    }
    for (place, sticker) in picture.stickers(look).into_iter().enumerate() {
        draw_sticker(svg, size, place, labels, sticker)?;
    }
    draw_arrows(svg, picture, labels)?;
    if let Some(place) = cursor {
        let ((x, y), half) = (centre(size, place, labels), cell_width(size) / 2);
        for (colour, width) in [("#000", 20), ("#fff", 9)] {
            write!(
                svg,
                r#"<path d="M{} {}h{2}v{2}h-{2}z" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linejoin="round"/>"#,
                x - half,
                y - half,
                2 * half
            )?;
        }
    }
    svg.write_str("</svg>")
}

fn draw_sticker(
    svg: &mut String,
    size: Size,
    place: usize,
    labels: Labels,
    Sticker { fill, marked, letter }: Sticker,
) -> fmt::Result {
    let ((x, y), cell) = (centre(size, place, labels), cell_width(size));
    let half = cell / 2 - 2 - cell / 40;
    write!(
        svg,
        r#"<rect data-sticker="{place}" x="{}" y="{}" width="{2}" height="{2}" rx="{3}" fill="{fill}"/>"#,
        x - half,
        y - half,
        2 * half,
        cell / 8
    )?;
    if marked {
        let (radius, ink) = (cell * mark_radius_percent(letter) / 100, fill.ink());
        write!(
            svg,
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="none" stroke="{ink}" stroke-width="{}"/>"#,
            cell / 18 + 1
        )?;
    }
    match letter {
        Some(letter) => {
            write!(
                svg,
                r#"<text x="{x}" y="{}" font-size="{}" fill="{}">{letter}</text>"#,
                y + cell * 3 / 20,
                cell * 21 / 50,
                fill.ink()
            )
        }
        None => Ok(()),
    }
}

/// The ring on a displaced sticker, as a share of its cell; it grows to hold a letter.
pub fn mark_radius_percent(letter: Option<char>) -> i32 {
    if letter.is_some() { 33 } else { 15 }
}

fn draw_arrows(svg: &mut String, picture: &Picture, labels: Labels) -> fmt::Result {
    let mut path = String::new();
    for &(from, to) in &picture.arrows {
        let two_way = picture.arrows.contains(&(to, from));
        arrow(
            &mut path,
            centre(picture.size, from, labels),
            centre(picture.size, to, labels),
            cell_width(picture.size),
            two_way,
        )?;
    }
    if path.is_empty() {
        return Ok(());
    }
    for (colour, width) in [("#fff", 22), ("#000", 12)] {
        write!(
            svg,
            r#"<path class="net-arrows" d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
        )?;
    }
    Ok(())
}

fn arrow(
    path: &mut String,
    from: (i32, i32),
    to: (i32, i32),
    cell: i32,
    two_way: bool,
) -> fmt::Result {
    let clear = cell * 3 / 10;
    let (tip, (dx, dy), head) = if from == to {
        // A loop around the sticker, for a piece that turns in place.
        write!(path, "M{} {}a{clear} {clear} 0 1 1 {clear} {clear}", from.0 - clear, from.1)?;
        ((from.0 - clear / 3, from.1 + clear), (-1, 0), clear / 2)
    } else {
        let (dx, dy) = (to.0 - from.0, to.1 - from.1);
        let length = (dx * dx + dy * dy).isqrt();
        let inset = (dx * clear / length, dy * clear / length);
        // A slight bow keeps the arrows of a cycle along one row apart.
        let bow = if two_way { (0, 0) } else { (dy / 7, -dx / 7) };
        let control = (from.0 + dx / 2 + bow.0, from.1 + dy / 2 + bow.1);
        let tip = (
            to.0 - inset.0 + bow.0 * clear * 2 / length,
            to.1 - inset.1 + bow.1 * clear * 2 / length,
        );
        write!(
            path,
            "M{} {}Q{} {} {} {}",
            from.0 + inset.0,
            from.1 + inset.1,
            control.0,
            control.1,
            tip.0,
            tip.1
        )?;
        (tip, (tip.0 - control.0, tip.1 - control.1), 30.min(clear))
    };
    let length = (dx * dx + dy * dy).isqrt().max(1);
    let (back_x, back_y) = (-dx * head / length, -dy * head / length);
    let (side_x, side_y) = (back_y * 2 / 3, -back_x * 2 / 3);
    write!(
        path,
        "L{} {}m{} {}L{0} {1}l{} {}",
        tip.0,
        tip.1,
        back_x + side_x,
        back_y + side_y,
        back_x - side_x,
        back_y - side_y
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sticker_is_found_at_its_centre() {
        for size in Size::ALL {
            for place in 0..size.stickers() {
                let (x, y) = centre(size, place, Labels::Shown);
                assert_eq!(sticker_at(size, x, y), Some(place));
            }
        }
    }

    #[test]
    fn arrow_keys_cross_from_face_to_face_and_stop_at_the_rim() {
        assert_eq!(neighbour(Size::THREE, 7, (0, 1)), Some(19));
        assert_eq!(neighbour(Size::THREE, 19, (1, 0)), Some(20));
        assert_eq!(neighbour(Size::THREE, 0, (-1, 0)), None);
    }
}
