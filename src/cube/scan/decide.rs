//! Deciding all the colours of a cube together.

use glam::Vec3;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::light::{Costs, Lighting, Measurements};
use super::pieces::{self, ROTATIONS, total};
use super::repair::Misplacement;
use super::{Hue, Rgb};
use crate::cube::solver::check;
use crate::cube::{Cube, Face, Size};

/// Divided by the number of layers: the fewer the stickers, the more false fits there are.
const RANDOM_GUESSES: usize = 24;
const MOST_ROUNDS: usize = 8;
/// A sticker is doubtful unless every other colour costs this much more, which is odds of 55 to 1.
const SURE_MARGIN: f32 = 4.0;
/// It is doubtful too this far from its own colour, in squared deviations.
const FAR: f32 = 60.0;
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
}

/// Colours for the stickers, with the lighting that explains them.
#[derive(Clone)]
struct Reading {
    lighting: Lighting,
    costs: Costs,
    colours: Vec<Face>,
}

impl Reading {
    /// Fits colours and lighting to each other in turn, until the colours stay.
    fn settle(
        seen: &Measurements,
        mut lighting: Lighting,
        choose: impl Fn(&Costs) -> Vec<Face>,
    ) -> Self {
        let (mut colours, mut rounds_unchanged) = (choose(&lighting.costs(seen)), 0);
        for round in 1.. {
            lighting.refit(seen, &colours);
            let next = choose(&lighting.costs(seen));
            rounds_unchanged = if next == colours { rounds_unchanged + 1 } else { 0 };
            colours = next;
            if rounds_unchanged == 3 || round == MOST_ROUNDS {
                break;
            }
        }
        Self { costs: lighting.costs(seen), lighting, colours }
    }

    fn cost(&self) -> f32 {
        total(&self.costs, &self.colours) + self.lighting.light_cost()
    }

    /// The nearest reading that has only real pieces once `slip` is undone.
    fn assembled(&self, seen: &Measurements, slip: &Misplacement) -> Self {
        let size = seen.size;
        let mut lighting = self.lighting.clone();
        lighting.rename(pieces::best_scheme(size, &slip.undone(size, &self.costs)).0);
        Self::settle(seen, lighting, |costs| {
            slip.made(size, &pieces::assembled(size, &slip.undone(size, costs)))
        })
    }

    /// How much more the next best colour of a sticker costs; negative if the rules overruled it.
    fn margin(&self, sticker: usize) -> f32 {
        let (costs, own) = (self.costs[sticker], self.colours[sticker] as usize);
        let others = (0..6).filter(|&colour| colour != own).map(|colour| costs[colour]);
        others.fold(f32::MAX, f32::min) - costs[own]
    }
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
    free.sort_by(|a, b| a.cost().total_cmp(&b.cost()));
    free.dedup_by(|a, b| groups_alike(&a.colours, &b.colours));
    let mut real: Vec<Reading> =
        free.iter().take(6).map(|free| free.assembled(&seen, &Misplacement::NONE)).collect();
    real.sort_by(|a, b| a.cost().total_cmp(&b.cost()));

    let (mut best, mut rivals) = (real[0].clone(), &real[1..]);
    if best.cost() > free[0].cost() + allowance / 2.0 {
        let slipped = with_likeliest_slip(&seen, &free[0]);
        if slipped.cost() + allowance / 2.0 < best.cost() {
            (best, rivals) = (slipped, &[]);
        }
    }
    if best.cost() > free[0].cost() + allowance {
        (best, rivals) = (named_by_pieces(&seen, &free[0]), &[]);
    } else if best.colours == real[0].colours {
        let solvable = pieces::solvable(size, &best.costs);
        let extra = total(&best.costs, &solvable) - total(&best.costs, &best.colours);
        if extra < 3.0 * SURE_MARGIN {
            best.colours = solvable;
        }
    }
    finish(&seen, &best, rivals)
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

/// For each colour of `a`, the colour of `b` that it most often meets.
fn counterparts(a: &[Face], b: &[Face]) -> [Face; 6] {
    let mut meetings = [[0; 6]; 6];
    a.iter().zip(b).for_each(|(&a, &b)| meetings[a as usize][b as usize] += 1);
    meetings.map(|row| Face::ALL.into_iter().max_by_key(|&b| row[b as usize]).unwrap_or(Face::U))
}

/// Whether two readings differ only in the colours' names.
fn groups_alike(a: &[Face], b: &[Face]) -> bool {
    let names = counterparts(a, b);
    a.iter().zip(b).all(|(&a, &b)| names[a as usize] == b)
}

fn with_likeliest_slip(seen: &Measurements, free: &Reading) -> Reading {
    let priced = Misplacement::usual()
        .into_iter()
        .map(|slip| (pieces::best_scheme(seen.size, &slip.undone(seen.size, &free.costs)).1, slip));
    let slip = priced.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Misplacement::NONE, |best| best.1);
    free.assembled(seen, &slip)
}

/// The colours as the eye has them, under the names that make the most real pieces.
fn named_by_pieces(seen: &Measurements, free: &Reading) -> Reading {
    let mut lighting = free.lighting.clone();
    lighting.rename(pieces::best_scheme(seen.size, &free.costs).0);
    let costs = lighting.costs(seen);
    Reading { colours: pieces::counted(seen.size, &costs), costs, lighting }
}

fn finish(seen: &Measurements, best: &Reading, rivals: &[Reading]) -> Result<Scan, ScanError> {
    let close = rivals.iter().filter(|rival| rival.cost() < best.cost() + 2.0 * SURE_MARGIN);
    let close: Vec<_> = close.map(|r| (r, counterparts(&r.colours, &best.colours))).collect();
    let is_doubtful = |&sticker: &usize| {
        let colour = best.colours[sticker];
        best.margin(sticker) < SURE_MARGIN
            || best.lighting.distance(seen, sticker, colour) > FAR
            || close.iter().any(|(rival, names)| names[rival.colours[sticker] as usize] != colour)
    };
    let doubtful: Vec<usize> = (0..best.colours.len()).filter(is_doubtful).collect();
    let cube = Cube::from_stickers(best.colours.clone()).ok_or(ScanError::Indistinct)?;
    let most_doubts = if check(&cube).is_ok() { 4 } else { 3 } * seen.size.stickers_per_face();
    if doubtful.len() > most_doubts {
        return Err(ScanError::Indistinct);
    }
    let scan = Scan { cube, doubtful, hues: Hue::of_paints(best.lighting.paints()) };
    Ok(if seen.size.layers().is_multiple_of(2) { scan.named_like(Hue::USUAL) } else { scan })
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
