//! Whether some permutations can turn one arrangement into another, by a stabiliser chain.
//!
//! The chain is built as in Knuth's "Efficient representation of perm groups" (Schreier–Sims).

use super::pieces::{BLANK, Look};

/// Looks that are alike make the question a search. It gives up after trying so many branches.
const MOST_BRANCHES: u32 = 200_000;

/// For each point, its image.
type Permutation = Vec<u8>;

/// The part of the group that leaves all earlier points where they are.
#[derive(Clone)]
struct Level {
    generators: Vec<Permutation>,
    /// By image of the level's point: one permutation that sends it there, and its inverse.
    transversal: Vec<Option<[Permutation; 2]>>,
}

/// The arrangements of some places that can be turned into one goal.
pub struct Group {
    /// The place that each point stands for. Those that the goal cares about come first.
    places: Vec<usize>,
    wanted: Vec<Look>,
    levels: Vec<Level>,
}

impl Group {
    /// `places` are at most 256, and `generators` keep them among themselves.
    pub fn new(generators: &[Vec<u16>], goal: &[Look], mut places: Vec<usize>) -> Self {
        // Rare looks leave the fewest choices, so they are placed first.
        let copies = |look: Look| goal.iter().filter(|&&other| other == look).count();
        places.sort_by_cached_key(|&place| (goal[place] == BLANK, copies(goal[place])));
        let wanted = places.iter().map(|&place| goal[place]).filter(|&look| look != BLANK);
        let mut point_at = vec![0; goal.len()];
        (0..=u8::MAX).zip(&places).for_each(|(point, &place)| point_at[place] = point);

        let identity: Permutation = places.iter().map(|&place| point_at[place]).collect();
        let level = |point: usize| {
            let mut transversal = vec![None; places.len()];
            transversal[point] = Some([identity.clone(), identity.clone()]);
            Level { generators: Vec::new(), transversal }
        };
        let levels = (0..places.len()).map(level).collect();
        let mut group = Self { wanted: wanted.collect(), places, levels };
        for generator in generators {
            let images = group.places.iter().map(|&place| point_at[usize::from(generator[place])]);
            group.add(0, images.collect());
        }
        group
    }

    /// True only if it is certain that nothing in the group turns `start` into the goal.
    pub fn rules_out(&self, start: &[Look]) -> bool {
        let looks: Vec<Look> = self.places.iter().map(|&place| start[place]).collect();
        !self.may_reach(0, &looks, &mut MOST_BRANCHES.clone())
    }

    /// `looks` are right at the points before `level`.
    fn may_reach(&self, level: usize, looks: &[Look], branches: &mut u32) -> bool {
        let Some(&wanted) = self.wanted.get(level).filter(|_| *branches > 0) else { return true };
        *branches -= 1;
        let choices = self.levels[level].transversal.iter().zip(looks);
        let mut choices =
            choices.filter_map(|(way, &look)| way.as_ref().filter(|_| look == wanted));
        choices.any(|[way, _]| self.may_reach(level + 1, &then(way, looks), branches))
    }

    fn add(&mut self, level: usize, generator: Permutation) {
        if self.holds(level, generator.clone()) {
            return;
        }
        let known = self.levels[level].transversal.iter().flatten();
        let mut waiting: Vec<Permutation> = known.map(|[way, _]| then(way, &generator)).collect();
        self.levels[level].generators.push(generator);
        while let Some(way) = waiting.pop() {
            let Level { generators, transversal } = &mut self.levels[level];
            match &mut transversal[usize::from(way[level])] {
                Some([_, back]) => {
                    let leaves_point = then(&way, back);
                    self.add(level + 1, leaves_point);
                }
                unknown => {
                    waiting.extend(generators.iter().map(|generator| then(&way, generator)));
                    *unknown = Some([way.clone(), inverse(&way)]);
                }
            }
        }
    }

    fn holds(&self, from: usize, mut permutation: Permutation) -> bool {
        for (point, level) in self.levels.iter().enumerate().skip(from) {
            let image = usize::from(permutation[point]);
            match &level.transversal[image] {
                None => return false,
                Some(_) if image == point => {}
                Some([_, back]) => permutation.iter_mut().for_each(|p| *p = back[usize::from(*p)]),
            }
        }
        true
    }
}

fn then(first: &[u8], second: &[u8]) -> Vec<u8> {
    first.iter().map(|&point| second[usize::from(point)]).collect()
}

fn inverse(permutation: &[u8]) -> Permutation {
    let mut inverse = vec![0; permutation.len()];
    (0..=u8::MAX).zip(permutation).for_each(|(point, &image)| inverse[usize::from(image)] = point);
    inverse
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Size, notation};

    #[test]
    fn group_orders_are_the_published_ones() {
        for (generators, order) in [
            ("R U", 73_483_200),
            ("R U F", 170_659_735_142_400),
            ("U2 R2 F2 D2 L2 B2", 663_552),
            ("U R F D L B", 43_252_003_274_489_856_000),
        ] {
            let moves = notation::parse(generators, Size::THREE).unwrap();
            let moves: Vec<_> = moves.moves().iter().map(|turn| turn.permutation()).collect();
            let group = Group::new(&moves, &[BLANK; 54], (0..54).collect());
            let ways = group.levels.iter().map(|l| l.transversal.iter().flatten().count() as u128);
            assert_eq!(ways.product::<u128>(), order, "{generators}");
        }
    }
}
