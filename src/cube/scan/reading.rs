//! One way of reading a scan.

use super::light::{Costs, Lighting, Measurements};
use super::pieces::{self, total};
use super::repair::Misplacement;
use crate::cube::Face;

const MOST_ROUNDS: usize = 8;

/// Colours for the stickers, with the lighting that explains them.
#[derive(Clone)]
pub struct Reading {
    pub lighting: Lighting,
    pub costs: Costs,
    pub colours: Vec<Face>,
}

impl Reading {
    /// Fits colours and lighting to each other in turn, until the colours stay.
    pub fn settle(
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

    pub fn cost(&self) -> f32 {
        total(&self.costs, &self.colours) + self.lighting.light_cost()
    }

    /// The nearest reading that has only real pieces once `slip` is undone.
    pub fn assembled(&self, seen: &Measurements, slip: &Misplacement) -> Self {
        let size = seen.size;
        let mut lighting = self.lighting.clone();
        lighting.rename(pieces::best_scheme(size, &slip.undone(size, &self.costs)).0);
        Self::settle(seen, lighting, |costs| {
            slip.made(size, &pieces::assembled(size, &slip.undone(size, costs)))
        })
    }

    /// How much more the next best colour of a sticker costs; negative if the rules overruled it.
    pub fn margin(&self, sticker: usize) -> f32 {
        margin(self.costs[sticker], self.colours[sticker])
    }
}

/// How much more than `own` the cheapest other colour costs.
pub fn margin(costs: [f32; 6], own: Face) -> f32 {
    let others = (0..6).filter(|&colour| colour != own as usize).map(|colour| costs[colour]);
    others.fold(f32::MAX, f32::min) - costs[own as usize]
}

/// For each colour of `a`, the colour of `b` that it most often meets.
pub fn counterparts(a: &[Face], b: &[Face]) -> [Face; 6] {
    let mut meetings = [[0; 6]; 6];
    a.iter().zip(b).for_each(|(&a, &b)| meetings[a as usize][b as usize] += 1);
    meetings.map(|row| Face::ALL.into_iter().max_by_key(|&b| row[b as usize]).unwrap_or(Face::U))
}
