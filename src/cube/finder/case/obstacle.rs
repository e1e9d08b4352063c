//! Why some moves can never solve a case.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::group::Group;
use super::pieces::{BLANK, Look, orbit_of};
use crate::cube::effect::sticker_name;
use crate::cube::layout::{Layout, PieceKind};
use crate::cube::{Move, Size};

/// Above this size, the centres that look alike are judged only on their own: with all of the
/// other pieces it would take seconds.
const LARGEST_JUDGED_WHOLE: u8 = 4;

/// From the plainest to the subtlest. The number is a place of the piece, or of such a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Obstacle {
    /// A piece cannot get home.
    Stranded(Size, u16),
    /// A piece can get home only twisted or flipped.
    Turned(Size, u16),
    /// Each piece of a kind can get home, but not all at once.
    Order(Size, u16),
    /// The pieces of a kind can all get home, but not all the right way round.
    Orientation(Size, u16),
    /// Each kind of piece can be solved, but not all at once.
    Together,
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Stranded(size, place)
        | Self::Turned(size, place)
        | Self::Order(size, place)
        | Self::Orientation(size, place)) = *self
        else {
            return f.write_str("they can solve each kind of piece, but not all kinds at once");
        };
        let piece = Layout::of(size).piece_with(place.into());
        let name = sticker_name(size, piece.stickers[0].into());
        let noun = ["corner", "edge", "wing", "centre"][piece.kind as usize];
        let turned = if piece.kind == PieceKind::Corner { "twisted" } else { "flipped" };
        match self {
            Self::Stranded(..) => write!(f, "they cannot take the {noun} at {name} home"),
            Self::Turned(..) => write!(f, "the {noun} at {name} would always arrive {turned}"),
            Self::Order(..) => write!(f, "they cannot put the {noun}s in the right order"),
            _ => write!(f, "some {noun} would always be left {turned}"),
        }
    }
}

/// The cubes that some moves can turn into one goal.
pub struct Reach {
    size: Size,
    /// First with each piece as one place, which hides how it is turned; then sticker by sticker.
    views: [View; 2],
    whole: Group,
}

struct View {
    /// For each place, the one that stands for it.
    merged: Vec<usize>,
    goal: Vec<Look>,
    /// For each place, the lowest that the moves connect it with.
    regions: Vec<usize>,
    /// For each kind of piece, one of its places and its group.
    kinds: Vec<(u16, Group)>,
}

impl Reach {
    pub fn new(size: Size, generators: &[Move], goal: &[Look]) -> Self {
        let layout = Layout::of(size);
        let moves: Vec<Vec<u16>> = generators.iter().map(|turn| turn.permutation()).collect();
        let orbits: Vec<usize> = (0..size.stickers()).map(|place| orbit_of(size, place)).collect();
        let counts =
            |&orbit: &usize| (0..goal.len()).any(|p| orbits[p] == orbit && goal[p] != BLANK);
        let places_of = |orbit| (0..goal.len()).filter(|&p| orbits[p] == orbit).collect::<Vec<_>>();
        let kinds: Vec<Vec<usize>> = (0..goal.len()).filter(counts).map(places_of).collect();

        let is_judged = |kind: &&Vec<usize>| {
            let is_loose_centre =
                layout.piece_with(kind[0]).kind == PieceKind::Centre && kind.len() > 6;
            size.layers() <= LARGEST_JUDGED_WHOLE || !is_loose_centre
        };
        let whole =
            Group::new(&moves, goal, kinds.iter().filter(is_judged).flatten().copied().collect());
        let by_piece = (0..goal.len()).map(|place| layout.piece_with(place).stickers[0].into());
        let views = [by_piece.collect(), (0..goal.len()).collect()];
        Self { size, views: views.map(|merged| View::new(merged, &moves, goal, &kinds)), whole }
    }

    /// `None` if `start` can be turned into the goal, or if that cannot be told.
    pub fn obstacle(&self, start: &[Look]) -> Option<Obstacle> {
        let (size, [pieces, stickers]) = (self.size, &self.views);
        (pieces.stray(start).map(|place| Obstacle::Stranded(size, place)))
            .or_else(|| stickers.stray(start).map(|place| Obstacle::Turned(size, place)))
            .or_else(|| pieces.stuck_kind(start).map(|place| Obstacle::Order(size, place)))
            .or_else(|| stickers.stuck_kind(start).map(|place| Obstacle::Orientation(size, place)))
            .or_else(|| self.whole.rules_out(start).then_some(Obstacle::Together))
    }
}

impl View {
    fn new(merged: Vec<usize>, moves: &[Vec<u16>], goal: &[Look], kinds: &[Vec<usize>]) -> Self {
        let merge = |turn: &Vec<u16>| turn.iter().map(|&p| merged[usize::from(p)] as u16).collect();
        let moves: Vec<Vec<u16>> = moves.iter().map(merge).collect();
        let goal = seen(&merged, goal);
        let group = |kind: &Vec<usize>| {
            let mut places: Vec<usize> = kind.iter().map(|&place| merged[place]).collect();
            places.sort_unstable();
            places.dedup();
            (kind[0] as u16, Group::new(&moves, &goal, places))
        };
        let kinds = kinds.iter().map(group).collect();

        let mut regions = vec![usize::MAX; goal.len()];
        for (lowest, &first) in merged.iter().enumerate() {
            let mut waiting = vec![first];
            while let Some(place) = waiting.pop() {
                if regions[place] == usize::MAX {
                    regions[place] = lowest;
                    waiting.extend(moves.iter().map(|turn| usize::from(turn[place])));
                }
            }
        }
        Self { merged, goal, regions, kinds }
    }

    /// A place whose region has more of its look than the goal has there.
    fn stray(&self, start: &[Look]) -> Option<u16> {
        let start = seen(&self.merged, start);
        let is_stray = |&place: &usize| {
            let is_alike = |&(&look, &region): &(&Look, &usize)| {
                look == start[place] && region == self.regions[place]
            };
            let count = |looks: &[Look]| looks.iter().zip(&self.regions).filter(is_alike).count();
            ![BLANK, self.goal[place]].contains(&start[place]) && count(&start) > count(&self.goal)
        };
        (0..start.len()).find(is_stray).map(|place| place as u16)
    }

    fn stuck_kind(&self, start: &[Look]) -> Option<u16> {
        let start = seen(&self.merged, start);
        self.kinds.iter().find(|(_, group)| group.rules_out(&start)).map(|&(place, _)| place)
    }
}

/// `looks` with each moved to the place that stands for its own.
fn seen(merged: &[usize], looks: &[Look]) -> Vec<Look> {
    let mut seen = vec![BLANK; looks.len()];
    merged.iter().zip(looks).for_each(|(&place, &look)| seen[place] |= look);
    seen
}
