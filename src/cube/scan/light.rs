//! How a camera saw the cube: six paints, each face in a light of its own.
//!
//! A sticker measures its paint times its face's light, cut off at full brightness, plus noise.
//! Costs are negative log likelihoods, so they add up over stickers.

use glam::{Mat3, Vec3};

use super::Rgb;
use crate::cube::{Face, Size};

/// For each sticker, the cost of giving it each colour.
pub type Costs = Vec<[f32; 6]>;

const FULL: f32 = 255.0;
/// Added before taking logarithms, since a dark channel is mostly noise.
const DARK: f32 = 30.0;
/// Student's t with few degrees of freedom lets glare spoil a sticker without spoiling its paint.
const FREEDOM: f32 = 5.0;
/// The usual noise counts for as much as this many stickers.
const USUAL_NOISE_WEIGHT: f32 = 5.0;
/// How much each term of a face's light usually differs from the other faces', as a logarithm:
/// exposure, its slopes across and down the face, and the red, green and blue of its tint.
const LIGHT_SPREAD: [f32; 6] = [0.25, 0.08, 0.08, 0.06, 0.04, 0.06];

pub struct Measurements {
    pub size: Size,
    pub values: Vec<Vec3>,
    levels: Vec<Vec3>,
    /// For each sticker, how much each term of its face's light bears on each channel.
    terms: Vec<[Vec3; 6]>,
}

impl Measurements {
    pub fn new(size: Size, rgb: &[Rgb]) -> Self {
        let values: Vec<Vec3> = rgb.iter().map(|rgb| Vec3::from(rgb.map(f32::from))).collect();
        let offset = |i: usize| Vec3::splat((2 * i + 1) as f32 / f32::from(size.layers()) - 1.0);
        let terms = (0..rgb.len()).map(|sticker| {
            let (row, column) = size.row_and_column(sticker);
            [Vec3::ONE, offset(column), offset(row), Vec3::X, Vec3::Y, Vec3::Z]
        });
        let levels = values.iter().copied().map(level).collect();
        Self { size, values, levels, terms: terms.collect() }
    }
}

fn level(value: Vec3) -> Vec3 {
    (value.min(Vec3::splat(FULL)) + DARK).map(f32::ln)
}

fn outer(v: Vec3) -> Mat3 {
    Mat3::from_cols(v * v.x, v * v.y, v * v.z)
}

#[derive(Clone)]
struct Paint {
    value: Vec3,
    /// The inverse of the noise's covariance.
    precision: Mat3,
}

/// Grain in each channel, shade that scales all three, and glare that adds to all three.
fn usual_noise(value: Vec3, shade: f32) -> Mat3 {
    let value = value.min(Vec3::splat(FULL));
    let glare = 6.0 / (value + DARK);
    let grain = 0.02 + 2.5 / (value + DARK);
    Mat3::from_diagonal(grain * grain) + outer(shade * value / (value + DARK)) + outer(glare)
}

#[derive(Clone)]
pub struct Lighting {
    paints: [Paint; 6],
    lights: [[f32; 6]; 6],
    /// What the lights come to at each sticker.
    gains: Vec<Vec3>,
}

impl Lighting {
    /// A first guess, which trusts hue more than brightness as the lights are not yet known.
    pub fn guess(size: Size, paints: [Vec3; 6]) -> Self {
        let paint = |value: Vec3| {
            let noise = usual_noise(value, 0.3) + Mat3::from_diagonal(Vec3::splat(0.02));
            Paint { value: value.max(Vec3::ONE), precision: noise.inverse() }
        };
        Self {
            paints: paints.map(paint),
            lights: [[0.0; 6]; 6],
            gains: vec![Vec3::ONE; size.stickers()],
        }
    }

    pub fn paints(&self) -> [Vec3; 6] {
        std::array::from_fn(|colour| self.paints[colour].value.min(Vec3::splat(FULL)))
    }

    /// Colour `i` becomes what colour `order[i]` was.
    pub fn rename(&mut self, order: [usize; 6]) {
        self.paints = order.map(|old| self.paints[old].clone());
    }

    pub fn costs(&self, seen: &Measurements) -> Costs {
        let spreads = self.paints.each_ref().map(|paint| -0.5 * paint.precision.determinant().ln());
        let costs = |sticker: usize| {
            let gain = self.gains[sticker];
            std::array::from_fn(|colour| {
                let Paint { value, precision } = self.paints[colour];
                let error = seen.levels[sticker] - level(value * gain);
                let distance = error.dot(precision * error);
                spreads[colour] + (FREEDOM + 3.0) / 2.0 * (1.0 + distance / FREEDOM).ln()
            })
        };
        (0..seen.values.len()).map(costs).collect()
    }

    /// What it costs to suppose lights that differ as these do.
    pub fn light_cost(&self) -> f32 {
        let terms = self.lights.iter().flat_map(|light| light.iter().zip(LIGHT_SPREAD));
        terms.map(|(by, spread)| 0.5 * (by / spread).powi(2)).sum()
    }

    /// The squared distance of a sticker from a colour, in deviations of that colour's noise.
    pub fn distance(&self, seen: &Measurements, sticker: usize, colour: Face) -> f32 {
        let misfit = self.misfit(seen, sticker, colour);
        misfit.error.dot(self.paints[colour as usize].precision * misfit.error)
    }

    fn misfit(&self, seen: &Measurements, sticker: usize, colour: Face) -> Misfit {
        let Paint { value, precision } = self.paints[colour as usize];
        let expected = value * self.gains[sticker];
        let error = seen.levels[sticker] - level(expected);
        // A channel that is cut off, and measures so, says nothing about the light.
        let is_cut = expected.cmpgt(Vec3::splat(FULL)) & error.cmpgt(Vec3::splat(-0.03));
        let slope = Vec3::select(is_cut, Vec3::ZERO, expected / (expected + DARK));
        let weight = (FREEDOM + 3.0) / (FREEDOM + error.dot(precision * error));
        Misfit { error, slope, weight }
    }

    /// Moves the paints and lights towards those that best explain `colours`.
    pub fn refit(&mut self, seen: &Measurements, colours: &[Face]) {
        for _ in 0..2 {
            Face::ALL.into_iter().for_each(|colour| self.refit_paint(seen, colours, colour));
            Face::ALL.into_iter().for_each(|face| self.refit_light(seen, colours, face));
        }
        Face::ALL.into_iter().for_each(|colour| self.refit_noise(seen, colours, colour));
    }

    fn misfits(&self, seen: &Measurements, colours: &[Face], colour: Face) -> Vec<Misfit> {
        let stickers = (0..colours.len()).filter(|&sticker| colours[sticker] == colour);
        stickers.map(|sticker| self.misfit(seen, sticker, colour)).collect()
    }

    fn refit_paint(&mut self, seen: &Measurements, colours: &[Face], colour: Face) {
        let (mut pull, mut total) = (Vec3::ZERO, Vec3::splat(1e-3));
        for Misfit { error, slope, weight } in self.misfits(seen, colours, colour) {
            let counts = Vec3::select(slope.cmpgt(Vec3::ZERO), Vec3::splat(weight), Vec3::ZERO);
            pull += counts * error;
            total += counts;
        }
        let value = &mut self.paints[colour as usize].value;
        *value = ((*value + DARK) * (pull / total).exp() - DARK)
            .clamp(Vec3::splat(0.5), Vec3::splat(2.0 * FULL));
    }

    /// One Gauss-Newton step for each term in turn.
    fn refit_light(&mut self, seen: &Measurements, colours: &[Face], face: Face) {
        let per_face = seen.size.stickers_per_face();
        let stickers = face as usize * per_face..(face as usize + 1) * per_face;
        let mut misfits: Vec<(usize, Misfit)> =
            stickers.map(|s| (s, self.misfit(seen, s, colours[s]))).collect();
        for (term, spread) in LIGHT_SPREAD.into_iter().enumerate() {
            let by = &mut self.lights[face as usize][term];
            let (mut pull, mut stiffness) = (-*by / (spread * spread), 1.0 / (spread * spread));
            for (sticker, misfit) in &misfits {
                let effect = seen.terms[*sticker][term] * misfit.slope;
                let felt = self.paints[colours[*sticker] as usize].precision * effect;
                pull += misfit.weight * felt.dot(misfit.error);
                stiffness += misfit.weight * felt.dot(effect);
            }
            let step = (pull / stiffness).clamp(-0.5, 0.5);
            *by += step;
            for (sticker, misfit) in &mut misfits {
                misfit.error -= seen.terms[*sticker][term] * misfit.slope * step;
            }
        }
        for (sticker, _) in misfits {
            let terms = seen.terms[sticker].into_iter().zip(self.lights[face as usize]);
            self.gains[sticker] = terms.map(|(term, by)| term * by).sum::<Vec3>().exp();
        }
    }

    fn refit_noise(&mut self, seen: &Measurements, colours: &[Face], colour: Face) {
        let misfits = self.misfits(seen, colours, colour);
        let paint = &mut self.paints[colour as usize];
        let scatter = misfits.iter().map(|misfit| outer(misfit.error) * misfit.weight);
        let noise = usual_noise(paint.value, 0.08) * USUAL_NOISE_WEIGHT + scatter.sum::<Mat3>();
        paint.precision = (noise / (USUAL_NOISE_WEIGHT + misfits.len() as f32)).inverse();
    }
}

struct Misfit {
    /// The measured levels less the expected ones.
    error: Vec3,
    /// How the expected levels grow with the light.
    slope: Vec3,
    /// Small for a sticker that is far from its colour.
    weight: f32,
}
