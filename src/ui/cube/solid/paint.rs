//! Paints the tiles of a scene on a canvas.

use glam::Vec2;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement};

use crate::app::cube::look::Rgb;
use crate::app::cube::net::mark_radius_percent;
use crate::app::cube::picture::Sticker;
use crate::app::cube::scene::{Surface, Tile};

/// Faint edges keep the body apart from a dark page, and a white hint from a light one.
const BODY_EDGE: &str = "#3a3f4b";
const HINT_EDGE: &str = "#7b8290";

pub fn frame(canvas: &HtmlCanvasElement, tiles: &[Tile], stickers: &[Sticker]) -> Option<()> {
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
    let mut painter = Painter { context, middle, scale, fill: None };

    let same_kind = |a: &Tile, b: &Tile| {
        std::mem::discriminant(&a.surface) == std::mem::discriminant(&b.surface)
    };
    for run in tiles.chunk_by(same_kind) {
        match run[0].surface {
            Surface::Body => painter.body(run),
            Surface::Sticker(_) | Surface::Hint(_) => {
                run.iter().for_each(|tile| painter.sticker(tile, stickers))
            }
        }
    }
    Some(())
}

struct Painter {
    context: Context,
    middle: Vec2,
    scale: f32,
    /// Setting a style is costly, and neighbouring stickers often share one.
    fill: Option<Rgb>,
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

    fn body(&mut self, faces: &[Tile]) {
        self.context.set_global_alpha(1.0);
        self.context.begin_path();
        for face in faces {
            let [first, rest @ ..] = face.corners.map(|corner| self.pixel(corner));
            self.context.move_to(first.0, first.1);
            rest.into_iter().for_each(|(x, y)| self.context.line_to(x, y));
            self.context.close_path();
        }
        self.context.set_stroke_style_str(BODY_EDGE);
        self.context.set_line_width(2.0);
        self.context.stroke();
        self.set_fill(Rgb::BODY);
        self.context.fill();
    }

    fn sticker(&mut self, tile: &Tile, stickers: &[Sticker]) {
        let (Surface::Sticker(place) | Surface::Hint(place)) = tile.surface else { return };
        let is_hint = tile.surface == Surface::Hint(place);
        self.context.set_global_alpha(if is_hint { 0.62 } else { 1.0 });
        self.set_fill(tile.fill(stickers));
        self.context.begin_path();
        for (i, &corner) in tile.corners.iter().enumerate() {
            let toward = |other: usize| self.pixel(corner.lerp(tile.corners[other % 4], 0.17));
            let (before, (x, y), after) = (toward(i + 3), self.pixel(corner), toward(i + 1));
            self.context.line_to(before.0, before.1);
            self.context.quadratic_curve_to(x, y, after.0, after.1);
        }
        self.context.fill();
        if is_hint && stickers[place].fill.is_pale() {
            self.context.close_path();
            self.context.set_stroke_style_str(HINT_EDGE);
            self.context.set_line_width(1.0);
            self.context.stroke();
        }
        if !is_hint && (stickers[place].marked || stickers[place].letter.is_some()) {
            self.decorate(tile, stickers[place]);
        }
    }

    /// Draws in the sticker's own plane, where its cell is 100 wide.
    fn decorate(&mut self, tile: &Tile, Sticker { fill, marked, letter }: Sticker) {
        let [a, b, c, d] = tile.corners;
        let (across, down) =
            ((b - a + c - d) * self.scale / 178.0, (d - a + c - b) * self.scale / 178.0);
        let (x, y) = self.pixel(tile.centre());
        let _ = self.context.set_transform(
            across.x.into(),
            across.y.into(),
            down.x.into(),
            down.y.into(),
            x,
            y,
        );
        if marked {
            self.context.set_stroke_style_str(&fill.ink().to_string());
            self.context.set_line_width(6.0);
            self.context.begin_path();
            let _ = self.context.arc(
                0.0,
                0.0,
                mark_radius_percent(letter).into(),
                0.0,
                std::f64::consts::TAU,
            );
            self.context.stroke();
        }
        if let Some(letter) = letter {
            self.set_fill(fill.ink());
            let _ = self.context.fill_text(letter.encode_utf8(&mut [0; 4]), 0.0, 15.0);
        }
        let _ = self.context.reset_transform();
    }
}
