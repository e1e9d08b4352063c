//! The 3D cube as flat tiles in drawing order, and what a drag on them means.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat3, Vec2, Vec3};

use super::look::Rgb;
use super::picture::Sticker;
use crate::cube::geometry::{Axis, Point, cross};
use crate::cube::{Face, Move, Size};

/// In half-widths of the cube.
const EYE_DISTANCE: f32 = 9.0;
const HINT_LIFT: f32 = 1.25;

/// Where the cube is seen from, in radians around and above its front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    around: f32,
    above: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { around: 0.56, above: 0.56 }
    }
}

impl Camera {
    /// Nearly as someone sees the cube in their hands, so that it is plain which face is the front.
    pub const IN_HAND: Self = Self { around: 0.44, above: 0.46 };

    /// The camera after the cube is dragged by `by`, in half-widths of the view.
    pub fn orbited(self, by: Vec2) -> Self {
        Self {
            around: self.around - 2.2 * by.x,
            above: (self.above + 2.2 * by.y).clamp(-FRAC_PI_2, FRAC_PI_2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Body,
    Sticker(usize),
    /// A hidden sticker, shown floating behind the cube.
    Hint(usize),
}

/// A four-sided patch of the view, which runs from -1 to 1 with y pointing down.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub surface: Surface,
    pub corners: [Vec2; 4],
    /// How far the surface is turned from the light, 0 to 100.
    shade: u32,
}

impl Tile {
    pub fn fill(&self, stickers: &[Sticker]) -> Rgb {
        match self.surface {
            Surface::Body => Rgb::BODY,
            Surface::Sticker(place) => stickers[place].fill.mixed(Rgb(0), self.shade / 6),
            Surface::Hint(place) => stickers[place].fill,
        }
    }

    pub fn centre(&self) -> Vec2 {
        self.corners.iter().sum::<Vec2>() / 4.0
    }

    fn contains(&self, point: Vec2) -> bool {
        let side = |i: usize| {
            (self.corners[(i + 1) % 4] - self.corners[i]).perp_dot(point - self.corners[i]) > 0.0
        };
        (1..4).all(|i| side(i) == side(0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scene {
    pub size: Size,
    pub camera: Camera,
    pub hints: bool,
    /// The move just made, and the share of it that is still to be shown.
    pub turning: Option<(Move, f32)>,
}

/// Layers that move as one solid block.
struct Slab {
    axis: Axis,
    layers: std::ops::Range<u8>,
    /// From the block's own space to the eye's.
    view: Mat3,
}

fn vector(point: Point) -> Vec3 {
    Vec3::from_array(point.map(f32::from))
}

impl Scene {
    /// Back to front: hints, then each slab's body followed by its stickers.
    pub fn tiles(&self) -> Vec<Tile> {
        let (mut tiles, mut solid) = (Vec::new(), Vec::new());
        let n = f32::from(self.size.layers());
        for slab in self.slabs() {
            self.add_body(&slab, &mut solid);
            for face in Face::ALL {
                let normal = vector(face.normal());
                let (rightward, downward) = face.net_directions();
                let (right, down) = (vector(rightward) / n, vector(downward) / n);
                let per_face = self.size.stickers_per_face();
                for place in face as usize * per_face..(face as usize + 1) * per_face {
                    let point = self.size.point_of(place);
                    if !slab.layers.contains(&self.size.layer_of(point, slab.axis)) {
                        continue;
                    }
                    let (centre, lift) = (vector(point) / n, normal * HINT_LIFT);
                    if faces_eye(slab.view, centre, normal) {
                        solid.push(self.tile(
                            Surface::Sticker(place),
                            slab.view,
                            centre,
                            right * 0.89,
                            down * 0.89,
                        ));
                    } else if self.hints && (slab.view * normal).z < -0.1 {
                        tiles.push(self.tile(
                            Surface::Hint(place),
                            slab.view,
                            centre + lift,
                            right * 0.8,
                            down * 0.8,
                        ));
                    }
                }
            }
        }
        tiles.append(&mut solid);
        tiles
    }

    /// The outline of an arrow on each layer of `turn`, over the faces of it that are in view.
    /// A half turn gets two heads.
    pub fn arrows(&self, turn: Move) -> Vec<Vec<Vec2>> {
        let (view, n) = (self.view(), f32::from(self.size.layers()));
        let is_clockwise = match turn.quarters() {
            2 => turn.named_face().is_positive(),
            quarters => quarters == 1,
        };
        let pole = vector(turn.axis().face().normal());
        let onward = |normal: Vec3| normal.cross(if is_clockwise { pole } else { -pole });
        let in_view = |normal: Vec3| normal.dot(pole) == 0.0 && faces_eye(view, normal, normal);
        let mut normals = Face::ALL.into_iter().map(|face| vector(face.normal()));
        let Some(first) = normals.find(|&normal| in_view(normal) && !in_view(-onward(normal)))
        else {
            return Vec::new();
        };
        let last = if in_view(onward(first)) { onward(first) } else { first };
        let (shaft, head) = ((0.18 / n).max(0.045), (0.62 / n).clamp(0.14, 0.26));
        let along = |distance: f32| last + onward(last) * distance;
        // One side of the arrow, as points with their distances from its middle line.
        let mut side = vec![(first - onward(first) * 0.72, shaft)];
        side.extend((first != last).then_some((first + last, shaft)));
        let heads = if turn.quarters() == 2 { &[2.0, 1.0][..] } else { &[1.0] };
        for base in heads.iter().map(|count| along(0.86 - count * 1.6 * head)) {
            side.extend([(base, shaft), (base, head)]);
        }
        let outline = |layer: u8| {
            let middle = pole * (self.height_of(layer) - 1.0 / n);
            let back = side.iter().rev().map(|&(point, width)| (point, -width));
            let points = side.iter().copied().chain([(along(0.86), 0.0)]).chain(back);
            points.map(|(point, by)| self.project(view * (point + middle + pole * by))).collect()
        };
        turn.layers().map(outline).collect()
    }

    fn view(&self) -> Mat3 {
        Mat3::from_rotation_x(self.camera.above) * Mat3::from_rotation_y(-self.camera.around)
    }

    /// Farthest first. Planes across the axis part the slabs, so this order is always right.
    fn slabs(&self) -> Vec<Slab> {
        let (view, n) = (self.view(), self.size.layers());
        let Some((turn, remaining)) = self.turning else {
            return vec![Slab { axis: Axis::X, layers: 0..n, view }];
        };
        let (axis, first, end) = (turn.axis(), *turn.layers().start(), turn.layers().end() + 1);
        let pole = vector(axis.face().normal());
        let half_turn = if turn.named_face().is_positive() { 2.0 } else { -2.0 };
        let angle =
            [0.0, 1.0, half_turn, -1.0][usize::from(turn.quarters())] * FRAC_PI_2 * remaining;
        let turned = view * Mat3::from_axis_angle(pole, angle);
        let eye = (view * pole).z * EYE_DISTANCE;
        let slabs = [(0..first, view), (first..end, turned), (end..n, view)];
        let (mut above, mut rest): (Vec<Slab>, Vec<Slab>) = slabs
            .into_iter()
            .filter(|(layers, _)| !layers.is_empty())
            .map(|(layers, view)| Slab { axis, layers, view })
            .partition(|slab| self.height_of(slab.layers.end) > eye);
        rest.reverse();
        above.append(&mut rest);
        above
    }

    /// Where the plane above `layer` crosses its axis.
    fn height_of(&self, layer: u8) -> f32 {
        1.0 - 2.0 * f32::from(layer) / f32::from(self.size.layers())
    }

    fn add_body(&self, slab: &Slab, tiles: &mut Vec<Tile>) {
        let (top, bottom) = (self.height_of(slab.layers.start), self.height_of(slab.layers.end));
        let (mut centre, mut extent) = (Vec3::ZERO, Vec3::ONE);
        centre[slab.axis as usize] = (top + bottom) / 2.0;
        extent[slab.axis as usize] = (top - bottom) / 2.0;
        for face in Face::ALL {
            let (normal, (right, down)) = (vector(face.normal()), face.net_directions());
            let middle = centre + normal * extent;
            if faces_eye(slab.view, middle, normal) {
                tiles.push(self.tile(
                    Surface::Body,
                    slab.view,
                    middle,
                    vector(right) * extent,
                    vector(down) * extent,
                ));
            }
        }
    }

    fn tile(&self, surface: Surface, view: Mat3, centre: Vec3, right: Vec3, down: Vec3) -> Tile {
        let corners = [-right - down, right - down, right + down, down - right];
        let lit = (view * down.cross(right).normalize()).dot(Vec3::new(-0.3, 0.7, 0.65));
        let shade = ((0.85 - lit) * 100.0).clamp(0.0, 100.0) as u32;
        Tile {
            surface,
            corners: corners.map(|corner| self.project(view * (centre + corner))),
            shade,
        }
    }

    fn project(&self, point: Vec3) -> Vec2 {
        // The hints below the cube reach farther than those behind it.
        let (fit, raise) = if self.hints { (0.385, 0.1) } else { (0.55, 0.02) };
        Vec2::new(point.x, -point.y) * fit * EYE_DISTANCE / (EYE_DISTANCE - point.z)
            - Vec2::Y * raise
    }

    /// The sticker under `point`, or the nearest one where the body shows between them.
    pub fn sticker_at(&self, point: Vec2) -> Option<usize> {
        let tiles = Self { turning: None, ..*self }.tiles();
        tiles.iter().find(|tile| tile.surface == Surface::Body && tile.contains(point))?;
        let distance = |tile: &Tile| {
            if tile.contains(point) { 0 } else { (tile.centre().distance(point) * 1e4) as u32 }
        };
        let stickers = tiles.iter().filter_map(|tile| match tile.surface {
            Surface::Sticker(place) => Some((distance(tile), place)),
            _ => None,
        });
        stickers.min().map(|(_, place)| place)
    }

    /// The quarter turn that carries the sticker at `place` most nearly along `drag`.
    pub fn turn_for_drag(&self, place: usize, drag: Vec2) -> Move {
        let (point, face) = (self.size.point_of(place), self.size.face_of(place));
        let centre = vector(point) / f32::from(self.size.layers());
        let agreement = |direction: &Face| {
            let moved = centre + vector(direction.normal()) * 0.1;
            let along = self.project(self.view() * moved) - self.project(self.view() * centre);
            (along.normalize_or_zero().dot(drag.normalize_or_zero()) * 1e4) as i32
        };
        let sideways = Face::ALL.into_iter().filter(|direction| direction.axis() != face.axis());
        let direction = sideways.max_by_key(agreement).unwrap_or(face);
        let pole = Face::toward(cross(direction.normal(), face.normal()));
        let quarters = if pole.is_positive() { 1 } else { -1 };
        Move::layer(self.size, pole.axis(), self.size.layer_of(point, pole.axis()), quarters)
    }
}

fn faces_eye(view: Mat3, centre: Vec3, normal: Vec3) -> bool {
    (view * normal).dot(Vec3::Z * EYE_DISTANCE - view * centre) > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn still(size: Size) -> Scene {
        Scene { size, camera: Camera::default(), hints: true, turning: None }
    }

    fn sticker_centres(scene: &Scene) -> Vec<(usize, Vec2)> {
        let tiles = scene.tiles().into_iter();
        tiles
            .filter_map(|tile| {
                if let Surface::Sticker(place) = tile.surface {
                    Some((place, tile.centre()))
                } else {
                    None
                }
            })
            .collect()
    }

    #[test]
    fn up_right_and_front_are_in_view_and_can_be_picked() {
        let scene = still(Size::THREE);
        let centres = sticker_centres(&scene);
        assert_eq!(
            centres.iter().map(|(place, _)| *place).collect::<Vec<_>>(),
            (0..27).collect::<Vec<_>>()
        );
        assert!(centres.into_iter().all(|(place, centre)| scene.sticker_at(centre) == Some(place)));
        assert_eq!(scene.sticker_at(Vec2::new(0.9, 0.9)), None);
    }

    #[test]
    fn a_turn_starts_with_every_sticker_where_it_came_from() {
        let size = Size::ALL[2];
        let before = sticker_centres(&still(size));
        for turn in Move::single_layers(size) {
            for (place, centre) in
                sticker_centres(&Scene { turning: Some((turn, 1.0)), ..still(size) })
            {
                let source = usize::from(turn.permutation()[place]);
                let (_, expected) = before.iter().find(|(place, _)| *place == source).unwrap();
                assert!(centre.distance(*expected) < 1e-4, "{turn}");
            }
        }
    }

    #[test]
    fn an_arrow_lies_on_its_layer_and_points_the_way_it_turns() {
        for size in [Size::THREE, Size::ALL[4]] {
            let scene = Scene { camera: Camera::IN_HAND, ..still(size) };
            for turn in Move::single_layers(size).filter(|turn| turn.quarters() != 2) {
                let [arrow] = &scene.arrows(turn)[..] else { panic!("{turn}") };
                let middle = arrow.len() / 2;
                let (tip, base) = (arrow[middle], arrow[middle - 1].midpoint(arrow[middle + 1]));
                assert_eq!(scene.turn_for_drag(scene.sticker_at(tip).unwrap(), tip - base), turn);
            }
        }
    }

    #[test]
    fn a_drag_turns_the_layer_under_it_that_way() {
        let (up, left) = (Vec2::NEG_Y, Vec2::NEG_X);
        for (place, drag, expected) in
            [(20, up, "R"), (20, left, "U"), (22, -up, "M"), (9, -up, "F"), (17, -left, "D")]
        {
            assert_eq!(still(Size::THREE).turn_for_drag(place, drag).to_string(), expected);
        }
    }
}
