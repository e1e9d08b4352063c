//! Measuring the stickers of one face in a picture.

use glam::{Vec2, Vec3};

use super::Rgb;
use crate::cube::Size;

/// How far a corner of the grid may be from where the person put it, in stickers.
const REACH: f32 = 0.48;

/// Rows of red, green, blue and alpha bytes, as a canvas gives them.
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    width: usize,
    height: usize,
    bytes: &'a [u8],
}

impl<'a> Pixels<'a> {
    pub fn new(width: usize, bytes: &'a [u8]) -> Option<Self> {
        let height = bytes.len().checked_div(4 * width).filter(|&height| height > 0)?;
        Some(Self { width, height, bytes })
    }

    fn at(&self, x: f32, y: f32) -> [u8; 3] {
        let (x, y) = ((x as usize).min(self.width - 1), (y as usize).min(self.height - 1));
        let at = 4 * (y * self.width + x);
        [self.bytes[at], self.bytes[at + 1], self.bytes[at + 2]]
    }
}

/// A face's corners in a picture, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid(pub [Vec2; 4]);

impl Grid {
    pub fn square(centre: Vec2, side: f32) -> Self {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        Self(corners.map(|corner| centre + Vec2::from(corner) * side))
    }

    /// `across` and `down` run from 0 to 1.
    pub fn point(&self, across: f32, down: f32) -> Vec2 {
        let [a, b, c, d] = self.0;
        a.lerp(b, across).lerp(d.lerp(c, across), down)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// Row by row.
    pub colours: Vec<Rgb>,
    /// Whether this is even patches with sharp borders, and so not a wall or a hand.
    pub is_like_a_face: bool,
}

struct Patches<'a> {
    pixels: Pixels<'a>,
    grid: Grid,
    n: usize,
}

impl Patches<'_> {
    /// The centre of a sticker, and the ways from there to its neighbours' centres.
    fn frame(&self, cell: usize) -> [Vec2; 3] {
        let step = 1.0 / self.n as f32;
        let (x, y) = (((cell % self.n) as f32 + 0.5) * step, ((cell / self.n) as f32 + 0.5) * step);
        let centre = self.grid.point(x, y);
        [centre, self.grid.point(x + step, y) - centre, self.grid.point(x, y + step) - centre]
    }

    /// `count`² pixels from the middle `share` of a sticker.
    fn visit(&self, cell: usize, share: f32, count: usize, mut visit: impl FnMut([u8; 3])) {
        let [centre, right, down] = self.frame(cell);
        let (right, down) = (right * share / (count - 1) as f32, down * share / (count - 1) as f32);
        let first = centre - (right + down) * (count - 1) as f32 / 2.0;
        for i in 0..count * count {
            let (x, y) = ((i % count) as f32, (i / count) as f32);
            visit(
                self.pixels
                    .at(first.x + x * right.x + y * down.x, first.y + x * right.y + y * down.y),
            );
        }
    }

    /// How far pixels stray from their sticker's mean, as a share of the face's brightness.
    fn unevenness(&self, share: f32) -> f32 {
        const COUNT: usize = 5;
        let (mut deviations, mut brightness) = (0.0, 1.0);
        for cell in 0..self.n * self.n {
            let (mut sums, mut squares) = ([0u32; 3], 0);
            self.visit(cell, share, COUNT, |[r, g, b]| {
                let [r, g, b] = [r as u32, g as u32, b as u32];
                sums = [sums[0] + r, sums[1] + g, sums[2] + b];
                squares += r * r + g * g + b * b;
            });
            let mean = Vec3::from(sums.map(|sum| sum as f32)) / (COUNT * COUNT) as f32;
            let variance = squares as f32 / (COUNT * COUNT) as f32 - mean.length_squared();
            deviations += variance.max(0.0).sqrt();
            brightness += mean.length();
        }
        deviations / brightness
    }

    /// The median leaves out glare, a logo and a border that strays in.
    fn colour(&self, cell: usize) -> Rgb {
        let mut channels = [const { Vec::new() }; 3];
        self.visit(cell, 0.56, 9, |pixel| (0..3).for_each(|i| channels[i].push(pixel[i])));
        channels.map(|mut values| {
            let middle = values.len() / 2;
            *values.select_nth_unstable(middle).1
        })
    }

    /// How much a sticker differs from what lies at or just past an edge, by the same share.
    /// It is the median of all the edges, since a room has a few sharp ones too.
    fn contrast(&self, colours: &[Rgb]) -> f32 {
        let vector = |rgb: Rgb| Vec3::from(rgb.map(f32::from));
        let (mut contrasts, mut brightness) = (Vec::new(), 1.0);
        for (cell, &colour) in colours.iter().enumerate() {
            let [centre, right, down] = self.frame(cell);
            for way in [right, down, -right, -down] {
                // With no borders to hold it, the grid may have shrunk well inside the face.
                let points = [0.44, 0.5, 0.56, 0.7, 0.95].map(|far| centre + way * far);
                let gaps =
                    points.map(|p| vector(self.pixels.at(p.x, p.y)).distance(vector(colour)));
                contrasts.push(gaps.into_iter().fold(0.0, f32::max));
            }
            brightness += vector(colour).length() / colours.len() as f32;
        }
        let middle = contrasts.len() / 2;
        *contrasts.select_nth_unstable_by(middle, f32::total_cmp).1 / brightness
    }
}

/// The colours of the face that lies in or near `guide`; it may be a little off, or tilted.
pub fn sample(pixels: Pixels, size: Size, guide: Grid) -> Sample {
    let n = usize::from(size.layers());
    let patches = Patches { pixels, grid: locate(pixels, n, guide), n };
    let colours: Vec<Rgb> = (0..n * n).map(|cell| patches.colour(cell)).collect();
    let (unevenness, contrast) = (patches.unevenness(0.5), patches.contrast(&colours));
    let is_like_a_face = contrast > 0.12 && unevenness < 0.25 * contrast;
    Sample { colours, is_like_a_face }
}

/// Moves the grid, its sides and its corners by ever smaller steps while the patches get more even.
fn locate(pixels: Pixels, n: usize, guide: Grid) -> Grid {
    let sticker = guide.0[0].distance(guide.0[1]).max(1.0) / n as f32;
    let cost = |grid: Grid| {
        let strays = [0, 1, 2, 3].map(|i| (grid.0[i] - guide.0[i]).abs().max_element() / sticker);
        if strays.iter().any(|&stray| stray > REACH * (n as f32 / 3.0).clamp(1.0, 1.6)) {
            return f32::INFINITY;
        }
        // Where nothing tells two grids apart, as on one colour without borders, the guide wins.
        let reluctance: f32 = strays.iter().map(|stray| 0.01 * stray * stray).sum();
        Patches { pixels, grid, n }.unevenness(0.7) + reluctance
    };
    let (x, y, o) = (Vec2::X, Vec2::Y, Vec2::ZERO);
    let mut ways = vec![
        [x; 4],
        [y; 4],
        [-x - y, x - y, x + y, y - x],
        [x - y, x + y, y - x, -x - y],
        [x, o, o, x],
        [o, x, x, o],
        [y, y, o, o],
        [o, o, y, y],
    ];
    let whole = ways.len();
    ways.extend((0..8).map(|i| [0, 1, 2, 3].map(|c| if c == i / 2 { [x, y][i % 2] } else { o })));
    let mut best = (guide, cost(guide));
    for (step, ways) in [(0.24, whole), (0.16, whole), (0.12, 16), (0.08, 16), (0.05, 16)]
        .map(|(step, count)| (step * sticker, &ways[..count]))
    {
        for way in ways {
            let from = best.0;
            for step in [step, -step] {
                let grid = Grid([0, 1, 2, 3].map(|i| from.0[i] + way[i] * step));
                let cost = cost(grid);
                if cost < best.1 {
                    best = (grid, cost);
                }
            }
        }
    }
    best.0
}
