//! Deciding all the colours of a cube together.

use glam::Vec3;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::doubt::{self, SURE_MARGIN};
use super::light::{Lighting, Measurements};
use super::pieces::{self, ROTATIONS, total};
use super::reading::{Reading, counterparts};
use super::repair::Misplacement;
use super::repeat::repeated_faces;
use super::{Hue, Rgb};
use crate::cube::solver::check;
use crate::cube::{Cube, Face, Size};
use crate::sorting::Sorting;

/// Divided by the number of layers: the fewer the stickers, the more false fits there are.
const RANDOM_GUESSES: usize = 24;
/// The most that the rules of a real cube may cost, for each layer, before the eye is believed.
const RULES_OUTWEIGH: f32 = 9.0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scan {
    /// Impossible only if the colours plainly are so, as when a face was shown upside down.
    pub cube: Cube,
    /// The stickers that deserve a look.
    pub doubtful: Vec<usize>,
    /// What each of the cube's colours is called.
    pub hues: [Hue; 6],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum ScanError {
    #[error("a cube has 24, 54, 96, 150, 216 or 294 stickers, and this has {0}")]
    WrongLength(usize),
    #[error("six different colours cannot be told apart in these measurements")]
    Indistinct,
    #[error("faces {0} and {1} show the same side of the cube, so another side is missing")]
    Repeated(Face, Face),
}

/// The cube that measured as `rgb`, in facelet order.
///
/// An odd cube's colours are named after its middle centres. An even cube's are named as nearly
/// as can be to white on top and green in front.
pub fn decide(rgb: &[Rgb]) -> Result<Scan, ScanError> {
    let size = Size::ALL.into_iter().find(|size| size.stickers() == rgb.len());
    let size = size.ok_or(ScanError::WrongLength(rgb.len()))?;
    let seen = Measurements::new(size, rgb);
    let allowance = RULES_OUTWEIGH * f32::from(size.layers());

    let mut free: Vec<Reading> = Vec::new();
    for paints in guesses(&seen) {
        free.push(Reading::settle(&seen, Lighting::guess(size, paints), |c| {
            pieces::counted(size, c)
        }));
    }
    free.order_by(|a, b| a.cost().total_cmp(&b.cost()));
    free.dedup_by(|a, b| groups_alike(&a.colours, &b.colours));
    let mut real: Vec<Reading> =
        free.iter().take(6).map(|free| free.assembled(&seen, &Misplacement::NONE)).collect();
    real.order_by(|a, b| a.cost().total_cmp(&b.cost()));

    let (mut best, mut rivals) = (real[0].clone(), &real[1..]);
    // What must be undone before the rules of a real cube apply; `None` if they never do.
    let mut slip = Some(Misplacement::NONE);
    if best.cost() > free[0].cost() + allowance / 2.0 {
        let likeliest = likeliest_slip(&seen, &free[0]);
        let slipped = free[0].assembled(&seen, &likeliest);
        if slipped.cost() + allowance / 2.0 < best.cost() {
            (best, rivals, slip) = (slipped, &[], Some(likeliest));
        }
    }
    if best.cost() > free[0].cost() + allowance {
        (best, rivals, slip) = (named_by_pieces(&seen, &free[0]), &[], None);
    } else if best.colours == real[0].colours {
        let solvable = pieces::solvable(size, &best.costs);
        let extra = total(&best.costs, &solvable) - total(&best.costs, &best.colours);
        if extra < 3.0 * SURE_MARGIN {
            best.colours = solvable;
        }
    }

    let cube = Cube::from_stickers(best.colours.clone()).ok_or(ScanError::Indistinct)?;
    let is_possible = check(&cube).is_ok();
    if let Some((a, b)) = repeated_faces(rgb, &best, is_possible) {
        return Err(ScanError::Repeated(a, b));
    }
    let unclear = doubt::by_eye(&seen, &best, rivals);
    if unclear.len() > if is_possible { 4 } else { 3 } * size.stickers_per_face() {
        return Err(ScanError::Indistinct);
    }
    let doubtful = slip.and_then(|slip| doubt::by_rules(&seen, &best, rivals, &slip));
    let hues = Hue::of_paints(best.lighting.paints());
    let scan = Scan { cube, doubtful: doubtful.unwrap_or(unclear), hues };
    Ok(if size.layers().is_multiple_of(2) { scan.named_like(Hue::USUAL) } else { scan })
}

/// First guesses at the six paints: the usual colours, each face's middle, and scattered stickers.
fn guesses(seen: &Measurements) -> Vec<[Vec3; 6]> {
    let (values, per_face) = (&seen.values, seen.size.stickers_per_face());
    let mean = values.iter().sum::<Vec3>() / values.len() as f32;
    let usual = Hue::USUAL.map(Hue::seen);
    let light = mean / (usual.iter().sum::<Vec3>() / 6.0);
    let n = usize::from(seen.size.layers());
    let mut guesses = vec![
        usual.map(|paint| paint * light),
        usual.map(|paint| paint * light.element_sum() / 3.0),
        std::array::from_fn(|face| values[face * per_face + n / 2 * (n + 1)]),
    ];
    let chroma = |value: Vec3| (value + 20.0).normalize();
    let mut generator = crate::random::seeded(0);
    for _ in 0..RANDOM_GUESSES / n {
        let mut paints = [Vec3::ZERO; 6];
        for next in 0..6 {
            let novelty = |value: &Vec3| {
                let gaps = paints[..next].iter().map(|&p| chroma(p).distance(chroma(*value)));
                gaps.fold(f32::MAX, f32::min)
            };
            let drawn = (0..6).map(|_| values[generator.random_range(0..values.len())]);
            paints[next] = drawn.max_by(|a, b| novelty(a).total_cmp(&novelty(b))).unwrap_or(mean);
        }
        guesses.push(paints);
    }
    guesses
}

/// Whether two readings differ only in the colours' names.
fn groups_alike(a: &[Face], b: &[Face]) -> bool {
    let names = counterparts(a, b);
    a.iter().zip(b).all(|(&a, &b)| names[a as usize] == b)
}

fn likeliest_slip(seen: &Measurements, free: &Reading) -> Misplacement {
    let priced = Misplacement::usual()
        .into_iter()
        .map(|slip| (pieces::best_scheme(seen.size, &slip.undone(seen.size, &free.costs)).1, slip));
    priced.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Misplacement::NONE, |best| best.1)
}

/// The colours as the eye has them, under the names that make the most real pieces.
fn named_by_pieces(seen: &Measurements, free: &Reading) -> Reading {
    let mut lighting = free.lighting.clone();
    lighting.rename(pieces::best_scheme(seen.size, &free.costs).0);
    let costs = lighting.costs(seen);
    Reading { colours: pieces::counted(seen.size, &costs), costs, lighting }
}

impl Scan {
    /// The same scan with its colours renamed by a rotation, so that as many as can be are `hues`.
    pub fn named_like(self, hues: [Hue; 6]) -> Self {
        let misses = |names: &&[Face; 6]| {
            (0..6).filter(|&old| hues[names[old] as usize] != self.hues[old]).count()
        };
        let names = ROTATIONS.iter().min_by_key(misses).unwrap_or(&Face::ALL);
        let mut renamed = self.hues;
        (0..6).for_each(|old| renamed[names[old] as usize] = self.hues[old]);
        Self { cube: super::repair::renamed(&self.cube, *names), hues: renamed, ..self }
    }
}
