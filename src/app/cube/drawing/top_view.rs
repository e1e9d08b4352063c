//! The small pictures of algorithm sheets, as SVG: the last layer from above, and three faces.

use std::fmt::{self, Write};

use super::look::{Look, Rgb};
use super::picture::{Picture, Sticker};
use crate::cube::{Face, Size};

/// The stickers of a face span this much, which every size divides.
const FACE: i32 = 420;
/// How far the stickers of the sides reach out from the top.
const SIDE: i32 = 62;
const RIM: i32 = 10;

/// The top face, with the top row of each side around it, and the arrows that stay on it.
pub fn from_above(picture: &Picture, look: &Look) -> String {
    let (start, span) = (-SIDE - RIM, FACE + 2 * (SIDE + RIM));
    svg([start, start, span, span], |svg| {
        let (size, stickers) = (picture.size, picture.stickers(look));
        let cell = cell_width(size);
        draw_body(svg, [start, -RIM, span, FACE + 2 * RIM])?;
        draw_body(svg, [-RIM, start, FACE + 2 * RIM, span])?;
        draw_face(svg, size, &stickers, Face::U)?;
        for side in [Face::F, Face::R, Face::B, Face::L] {
            for column in 0..usize::from(size.layers()) {
                let along = column as i32 * cell;
                let against = FACE - cell - along;
                let area = match side {
                    Face::F => [along, FACE, cell, SIDE],
                    Face::R => [FACE, against, SIDE, cell],
                    Face::B => [against, -SIDE, cell, SIDE],
                    _ => [-SIDE, along, SIDE, cell],
                };
                let sticker = stickers[side as usize * size.stickers_per_face() + column];
                draw_sticker(svg, area, sticker)?;
            }
        }
        draw_arrows(svg, picture)
    })
}

/// The top, the front and the right face, seen from their corner.
pub fn from_corner(picture: &Picture, look: &Look) -> String {
    svg([-440, -440, 880, 880], |svg| {
        let stickers = picture.stickers(look);
        write!(
            svg,
            r#"<path d="M0-420l364 210v420L0 420l-364-210v-420z" fill="{0}" stroke="{0}" stroke-width="30" stroke-linejoin="round"/>"#,
            Rgb::BODY
        )?;
        for (face, matrix) in [
            (Face::U, ".866 .5 -.866 .5 0 -420"),
            (Face::F, ".866 .5 0 1 -364 -210"),
            (Face::R, ".866 -.5 0 1 0 0"),
        ] {
            write!(svg, r#"<g transform="matrix({matrix})">"#)?;
            draw_face(svg, picture.size, &stickers, face)?;
            svg.write_str("</g>")?;
        }
        Ok(())
    })
}

/// The drawing holds no text of the user's, only numbers and face letters.
fn svg([x, y, width, height]: [i32; 4], draw: impl Fn(&mut String) -> fmt::Result) -> String {
    let mut svg = format!(
        r#"<svg viewBox="{x} {y} {width} {height}" aria-hidden="true" font-weight="600" text-anchor="middle">"#
    );
    // Writing to a String cannot fail.
    let _ = draw(&mut svg);
    svg + "</svg>"
}

fn cell_width(size: Size) -> i32 {
    FACE / i32::from(size.layers())
}

fn draw_body(svg: &mut String, [x, y, width, height]: [i32; 4]) -> fmt::Result {
    let fill = Rgb::BODY;
    write!(
        svg,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="26" fill="{fill}"/>"#
    )
}

fn draw_face(svg: &mut String, size: Size, stickers: &[Sticker], face: Face) -> fmt::Result {
    let (cell, count) = (cell_width(size), size.stickers_per_face());
    (0..count).try_for_each(|place| {
        let (row, column) = size.row_and_column(place);
        let area = [column as i32 * cell, row as i32 * cell, cell, cell];
        draw_sticker(svg, area, stickers[face as usize * count + place])
    })
}

fn draw_sticker(
    svg: &mut String,
    [x, y, width, height]: [i32; 4],
    sticker: Sticker,
) -> fmt::Result {
    let (Sticker { fill, letter, .. }, gap) = (sticker, 2 + width.max(height) / 30);
    write!(
        svg,
        r#"<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{fill}"/>"#,
        x + gap,
        y + gap,
        width - 2 * gap,
        height - 2 * gap,
        2 * gap
    )?;
    let font = 60.min(width.min(height) * 4 / 5);
    letter.into_iter().try_for_each(|letter| {
        let (x, y, ink) = (x + width / 2, y + height / 2 + font * 7 / 20, fill.ink());
        write!(svg, r#"<text x="{x}" y="{y}" font-size="{font}" fill="{ink}">{letter}</text>"#)
    })
}

fn draw_arrows(svg: &mut String, picture: &Picture) -> fmt::Result {
    const HEAD: i32 = 36;
    let (size, cell) = (picture.size, cell_width(picture.size));
    let centre = |place| {
        let (row, column) = size.row_and_column(place);
        [column, row].map(|index| index as i32 * cell + cell / 2)
    };
    let is_drawn =
        |&&(from, to): &&_| from != to && usize::max(from, to) < size.stickers_per_face();
    let mut path = String::new();
    for &(from, to) in picture.arrows.iter().filter(is_drawn) {
        let ([x0, y0], [x1, y1]) = (centre(from), centre(to));
        let length = ((x1 - x0).pow(2) + (y1 - y0).pow(2)).isqrt();
        let [dx, dy] = [x1 - x0, y1 - y0].map(|distance| distance * HEAD / length);
        let (tip_x, tip_y, side_x, side_y) = (x1 - dx / 2, y1 - dy / 2, dy * 2 / 3, dx * 2 / 3);
        write!(path, "M{} {}L{tip_x} {tip_y}", x0 + dx / 2, y0 + dy / 2)?;
        write!(path, "m{} {}L{tip_x} {tip_y}", side_x - dx, -side_y - dy)?;
        write!(path, "l{} {}", -side_x - dx, side_y - dy)?;
    }
    let ink = Rgb::BODY;
    write!(
        svg,
        r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="15" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::layout::Layout;

    #[test]
    fn each_side_sticker_is_drawn_beside_the_top_of_its_piece() {
        let (look, size) = (Look::default(), Size::ALL[2]);
        let drawn_at = |place: usize| {
            let colours = (0..size.stickers()).map(|it| (it == place).then_some(Face::R));
            let svg = from_above(&Picture::painted(size, colours.collect()), &look);
            let fill = look.colour(Face::R).to_string();
            let rect: Vec<&str> =
                svg.split('<').find(|it| it.contains(&fill)).unwrap().split('"').collect();
            [1, 3].map(|index| rect[index].parse::<i32>().unwrap())
        };
        for top in 0..size.stickers_per_face() {
            for side in Layout::of(size).piece_with(top).stickers() {
                let ([x0, y0], [x1, y1]) = (drawn_at(top), drawn_at(side));
                assert!(x0.abs_diff(x1) + y0.abs_diff(y1) <= 105, "{top} and {side}");
            }
        }
    }
}
