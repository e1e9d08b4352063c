//! The cube as the search holds it: for each piece that counts, where one of its stickers is.

use rustc_hash::FxHashMap;

use super::turns::{Turn, Turns};
use crate::cube::finder::Mask;
use crate::cube::layout::Layout;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Move, Size};

/// Pieces that may stand in for each other share a look. One sticker of a piece bears it.
pub type Look = u8;
/// What every other sticker bears.
pub const BLANK: Look = 0;

/// A look in a place, as a small number.
pub type Spot = u16;

/// The solved cube's looks, by place. A piece looks like the colours that `mask` keeps of it.
pub fn solved_looks(mask: &Mask) -> Vec<Look> {
    let size = mask.size();
    let colour =
        |&sticker: &u16| mask.kept()[usize::from(sticker)].then(|| size.face_of(sticker.into()));
    let (mut looks, mut known) = (vec![BLANK; size.stickers()], FxHashMap::default());
    for piece in &Layout::of(size).pieces {
        let read_from = |(first, sticker): (usize, usize)| {
            let around = piece.stickers.iter().cycle().skip(first).take(piece.stickers.len());
            ((orbit_of(size, sticker), around.map(colour).collect::<Vec<_>>()), sticker)
        };
        // Reading from the sticker that sorts first makes pieces that are alike read alike.
        if let Some((reading, sticker)) = piece.stickers().enumerate().map(read_from).min()
            && reading.1.iter().any(Option::is_some)
        {
            let unused = known.len() as Look + 1;
            looks[sticker] = *known.entry(reading).or_insert(unused);
        }
    }
    looks
}

/// The lowest of the places that moves can take a sticker to.
pub fn orbit_of(size: Size, sticker: usize) -> usize {
    Symmetry::rotations()
        .iter()
        .map(|turned| turned.sticker(size, sticker))
        .fold(sticker, usize::min)
}

/// For each place, the place that `turn` sends its sticker to.
pub fn destinations(turn: Move) -> Vec<u16> {
    turn.inverse().permutation()
}

pub struct Pieces {
    spots: FxHashMap<(Look, u16), Spot>,
    /// By turn, then spot.
    next: Vec<Spot>,
}

impl Pieces {
    /// Follows the pieces of `solved` that `turns` or the `free` move can disturb.
    pub fn new(solved: &[Look], turns: &Turns, free: Option<Move>) -> Self {
        let moves: Vec<Vec<u16>> =
            turns.moves.iter().copied().chain(free).map(destinations).collect();
        let is_moved = |place: u16| moves.iter().any(|to| to[usize::from(place)] != place);
        let mut waiting: Vec<(Look, u16)> = (solved.iter().copied().zip(0..))
            .filter(|&(look, place)| look != BLANK && is_moved(place))
            .collect();
        let (mut spots, mut listed) = (FxHashMap::default(), Vec::new());
        while let Some((look, place)) = waiting.pop() {
            spots.entry((look, place)).or_insert_with(|| {
                waiting.extend(moves.iter().map(|to| (look, to[usize::from(place)])));
                listed.push((look, place));
                listed.len() as Spot - 1
            });
        }
        let mut next = Vec::new();
        for to in &moves[..turns.moves.len()] {
            next.extend(listed.iter().map(|&(look, place)| spots[&(look, to[usize::from(place)])]));
        }
        Self { spots, next }
    }

    pub fn spots(&self) -> usize {
        self.spots.len()
    }

    /// The spots of the cube that has `looks`.
    pub fn read(&self, looks: &[Look]) -> Vec<Spot> {
        looks.iter().copied().zip(0..).filter_map(|key| self.spots.get(&key).copied()).collect()
    }

    /// By spot, where `turn` sends it.
    pub fn after(&self, turn: Turn) -> &[Spot] {
        &self.next[usize::from(turn) * self.spots()..][..self.spots()]
    }
}
