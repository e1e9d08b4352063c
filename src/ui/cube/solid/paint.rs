//! Paints the tiles of a scene on a canvas.

use glam::Vec2;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use crate::app::cube::drawing::look::Rgb;
use crate::app::cube::drawing::net::mark_radius_percent;
use crate::app::cube::drawing::picture::Sticker;
use crate::app::cube::drawing::scene::{Surface, Tile};

/// Faint edges keep the body apart from a dark page, and a white hint from a light one.
const BODY_EDGE: Rgb = Rgb(0x3a3f4b);
const HINT_EDGE: Rgb = Rgb(0x7b8290);
/// The hints of a larger cube are too small for round corners to show, and too many to afford them.
const MOST_ROUNDED_HINTS: usize = 6 * 4 * 4;

pub fn frame(
    canvas: &HtmlCanvasElement,
    tiles: &[Tile],
    stickers: &[Sticker],
    arrows: &[Vec<Vec2>],
) -> Option<()> {
    let ratio = window().device_pixel_ratio();
    let [width, height] =
        [canvas.client_width(), canvas.client_height()].map(|css| (f64::from(css) * ratio).round());
    if (canvas.width(), canvas.height()) != (width as u32, height as u32) {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
    }
    let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
    context.clear_rect(0.0, 0.0, width, height);
    context.set_line_join("round");
    context.set_font("600 42px system-ui, sans-serif");
    context.set_text_align("center");
    let (middle, scale) =
        (Vec2::new(width as f32, height as f32) / 2.0, width.min(height) as f32 / 2.0);
    let mut painter = Painter { context, middle, scale, fill: None, stroke: None };

    let same_kind = |a: &Tile, b: &Tile| {
        std::mem::discriminant(&a.surface) == std::mem::discriminant(&b.surface)
    };
    for run in tiles.chunk_by(same_kind) {
        match run[0].surface {
            Surface::Body => painter.body(run),
            Surface::Sticker(_) => painter.stickers(run, stickers),
            Surface::Hint(_) => painter.hints(run, stickers),
        }
    }
    arrows.iter().for_each(|outline| painter.arrow(outline));
    Some(())
}

/// A call to the canvas is costly, so styles are set only when they change.
struct Painter {
    context: Context,
    middle: Vec2,
    scale: f32,
    fill: Option<Rgb>,
    stroke: Option<Rgb>,
}

impl Painter {
    fn pixel(&self, point: Vec2) -> (f64, f64) {
        let pixel = self.middle + point * self.scale;
        (pixel.x.into(), pixel.y.into())
    }

    fn set_fill(&mut self, colour: Rgb) {
        if self.fill.replace(colour) != Some(colour) {
            self.context.set_fill_style_str(&colour.to_string());
        }
    }

    fn set_stroke(&mut self, colour: Rgb) {
        if self.stroke.replace(colour) != Some(colour) {
            self.context.set_stroke_style_str(&colour.to_string());
        }
    }

    /// Draws from here on in the tile's own plane, in which it runs from -`half` to `half`.
    fn enter(&self, tile: &Tile, half: f32) {
        let ([a, b, c, d], unit) = (tile.corners, self.scale / (4.0 * half));
        let (across, down) = ((b - a + c - d) * unit, (d - a + c - b) * unit);
        let (x, y) = self.pixel((a + b + c + d) / 4.0);
        let [xx, xy, yx, yy] = [across.x, across.y, down.x, down.y].map(f64::from);
        let _ = self.context.set_transform(xx, xy, yx, yy, x, y);
    }

    fn body(&mut self, faces: &[Tile]) {
        self.context.begin_path();
        for face in faces {
            let [first, rest @ ..] = face.corners.map(|corner| self.pixel(corner));
            self.context.move_to(first.0, first.1);
            rest.into_iter().for_each(|(x, y)| self.context.line_to(x, y));
            self.context.close_path();
        }
        self.set_stroke(BODY_EDGE);
        self.context.set_line_width(2.0);
        self.context.stroke();
        self.set_fill(Rgb::BODY);
        self.context.fill();
    }

    /// Dark with a white rim, so that it shows on every sticker.
    fn arrow(&mut self, outline: &[Vec2]) {
        self.context.begin_path();
        for (x, y) in outline.iter().map(|&point| self.pixel(point)) {
            self.context.line_to(x, y);
        }
        self.context.close_path();
        self.set_stroke(Rgb(0xffffff));
        self.context.set_line_width(f64::from(self.scale) / 32.0);
        self.context.stroke();
        self.set_fill(Rgb::BODY);
        self.context.fill();
    }

    fn fill_rounded(&self, tile: &Tile) {
        self.context.begin_path();
        for (i, &corner) in tile.corners.iter().enumerate() {
            let toward = |other: usize| self.pixel(corner.lerp(tile.corners[other % 4], 0.17));
            let (before, (x, y), after) = (toward(i + 3), self.pixel(corner), toward(i + 1));
            self.context.line_to(before.0, before.1);
            self.context.quadratic_curve_to(x, y, after.0, after.1);
        }
        self.context.fill();
    }

    fn hints(&mut self, tiles: &[Tile], stickers: &[Sticker]) {
        self.context.set_global_alpha(0.62);
        self.context.set_line_width(1.0);
        self.set_stroke(HINT_EDGE);
        for tile in tiles {
            let fill = tile.fill(stickers);
            if stickers.len() > MOST_ROUNDED_HINTS {
                self.set_fill(if fill.is_pale() { fill.mixed(HINT_EDGE, 25) } else { fill });
                self.enter(tile, 1.0);
                self.context.fill_rect(-1.0, -1.0, 2.0, 2.0);
                continue;
            }
            self.set_fill(fill);
            self.fill_rounded(tile);
            if fill.is_pale() {
                self.context.close_path();
                self.context.stroke();
            }
        }
        self.context.set_global_alpha(1.0);
        let _ = self.context.reset_transform();
    }

    fn stickers(&mut self, tiles: &[Tile], stickers: &[Sticker]) {
        for tile in tiles {
            self.set_fill(tile.fill(stickers));
            self.fill_rounded(tile);
        }
        self.context.set_line_width(6.0);
        for tile in tiles {
            if let Surface::Sticker(place) = tile.surface {
                self.decorate(tile, stickers[place]);
            }
        }
        let _ = self.context.reset_transform();
    }

    fn decorate(&mut self, tile: &Tile, Sticker { fill, marked, letter }: Sticker) {
        if marked || letter.is_some() {
            // So that the sticker's cell, gap included, is 100 wide.
            self.enter(tile, 44.5);
        }
        if marked {
            self.set_stroke(fill.ink());
            self.context.begin_path();
            let radius = mark_radius_percent(letter).into();
            let _ = self.context.arc(0.0, 0.0, radius, 0.0, std::f64::consts::TAU);
            self.context.stroke();
        }
        if let Some(letter) = letter {
            self.set_fill(fill.ink());
            let _ = self.context.fill_text(letter.encode_utf8(&mut [0; 4]), 0.0, 15.0);
        }
    }
}
