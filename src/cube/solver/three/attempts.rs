//! Our own two-phase search, for very symmetric cubes and for shortening any cube's solution.
//!
//! min2phase owes its speed to looking at a cube from several sides. A symmetric cube looks the
//! same from them, so it repeats its work dozens of times over, on the very cubes that tend to be
//! hardest. This search drops the repeats, prunes with larger tables, and can be paused.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::LONGEST;
use super::phases::{PHASES, Start, keeps_twists};
use crate::cube::geometry::Axis;
use crate::cube::solver::frame::outer_turns;
use crate::cube::solver::search::MoveSet;
use crate::cube::symmetry::Symmetry;
use crate::cube::{Cube, Face, Move, Size, invert, simplify};

const SIZE: Size = Size::THREE;
/// A first phase of this length is one node of search, and each further move makes it 13 times as many.
const SEEN_AHEAD: usize = 8;
/// Such nodes in one call: a few milliseconds.
const SLICE: u32 = 10_000;

/// A symmetry as tables: where each sticker comes from, and what each colour becomes.
struct Image {
    symmetry: Symmetry,
    sources: Vec<usize>,
    colours: [Face; 6],
}

static IMAGES: LazyLock<Vec<Image>> = LazyLock::new(|| {
    let image = |&symmetry: &Symmetry| Image {
        symmetry,
        sources: (0..SIZE.stickers()).map(|s| symmetry.inverse().sticker(SIZE, s)).collect(),
        colours: Face::ALL.map(|face| symmetry.face(face)),
    };
    Symmetry::all().iter().map(image).collect()
});

impl Image {
    fn of<'a>(&'a self, colours: &'a [Face]) -> impl Iterator<Item = Face> + Clone + 'a {
        self.sources.iter().map(|&source| self.colours[colours[source] as usize])
    }
}

/// With fewer than eight symmetries, min2phase is the quicker for all its repeats.
pub fn is_very_symmetric(colours: &[Face]) -> bool {
    IMAGES.iter().filter(|image| image.of(colours).eq(colours.iter().copied())).count() >= 8
}

/// The cube from one side, perhaps inverted, with a solution's first and last moves chosen.
struct Attempt {
    side: Symmetry,
    is_inverted: bool,
    opening: Vec<Move>,
    closing: Vec<Move>,
    start: Start,
}

impl Attempt {
    fn chosen(&self) -> usize {
        self.opening.len() + self.closing.len()
    }

    /// A solution of at most `longest` moves, of which `outside` are not in the second phase.
    fn solve(&self, outside: u8, longest: u8) -> Option<Vec<Move>> {
        let Self { side, is_inverted, opening, closing, start } = self;
        let length = outside.checked_sub(self.chosen() as u8)?;
        let middle = PHASES.solve(start, opening, length, longest.checked_sub(outside)?)?;
        let moves = [&opening[..], &middle, closing].concat();
        let moves = if *is_inverted { invert(&moves) } else { moves };
        Some(simplify(&Vec::from_iter(moves.into_iter().map(|turn| side.inverse().turn(turn)))))
    }
}

/// Goes through the attempts again and again, each time with one more move in the first phase.
pub struct Attempts {
    all: Vec<Attempt>,
    made: usize,
}

impl Attempts {
    /// To undo `scramble`, which is in face turns.
    pub fn new(scramble: &[Move]) -> Self {
        Self { all: attempts(scramble), made: 0 }
    }

    /// Looks for a moment for a solution of at most `longest` moves.
    pub fn advance(&mut self, longest: u8) -> ControlFlow<(), Option<Vec<Move>>> {
        let mut work = 0;
        while work < SLICE {
            let outside = self.made.checked_div(self.all.len()).filter(|&it| it <= longest.into());
            let Some(outside) = outside else { return ControlFlow::Break(()) };
            let attempt = &self.all[self.made % self.all.len()];
            self.made += 1;
            if let Some(solution) = attempt.solve(outside as u8, longest) {
                return ControlFlow::Continue(Some(solution));
            }
            let beyond_table = outside.saturating_sub(attempt.chosen() + SEEN_AHEAD) as u32;
            work += 13u32.saturating_pow(beyond_table).min(SLICE);
        }
        ControlFlow::Continue(None)
    }
}

/// At most 20 turns that undo `scramble`.
pub fn solve(scramble: &[Move]) -> Vec<Move> {
    let mut attempts = Attempts::new(scramble);
    let mut outcomes = std::iter::from_fn(|| attempts.advance(LONGEST).continue_value());
    outcomes.find_map(|solution| solution).unwrap_or_default()
}

/// One of each set of attempts that the two phases cannot tell apart.
fn attempts(scramble: &[Move]) -> Vec<Attempt> {
    let is_upright = |image: &&Image| image.symmetry.face(Face::U).axis() == Axis::Y;
    let upright: Vec<&Image> = IMAGES.iter().filter(is_upright).collect();
    let mut seen = HashSet::new();
    let mut is_new = |cube: &Cube, chosen: usize| {
        let images = upright.iter().map(|image| image.of(cube.stickers()));
        let least = images.min_by(|a, b| a.clone().cmp(b.clone()));
        seen.insert((chosen, least.map(Vec::from_iter)))
    };
    let (ends, mut attempts) = (ends(), Vec::new());
    for side in Axis::ALL.map(Symmetry::quarter_turn) {
        let turned: Vec<Move> = scramble.iter().map(|&turn| side.turn(turn)).collect();
        for (is_inverted, moves) in [(true, invert(&turned)), (false, turned)] {
            if !is_new(&Cube::solved(SIZE).after(&moves), 0) {
                continue;
            }
            for (opening, closing) in &ends {
                let cube = Cube::solved(SIZE).after(closing).after(&moves).after(opening);
                if is_new(&cube, opening.len() + closing.len()) {
                    attempts.extend(PHASES.start(&cube).map(|start| {
                        let (opening, closing) = (opening.clone(), closing.clone());
                        Attempt { side, is_inverted, opening, closing, start }
                    }));
                }
            }
        }
    }
    attempts
}

/// Ways to open and to close a solution: enough moves to break most of a cube's symmetry.
fn ends() -> Vec<(Vec<Move>, Vec<Move>)> {
    let turns = MoveSet::new(outer_turns(SIZE, &Face::ALL, 1));
    let mut ends = Vec::new();
    for first in turns.all() {
        for second in turns.after(first) {
            let pair = vec![turns.moves[first], turns.moves[second]];
            ends.push((pair.clone(), Vec::new()));
            // A closing that began with a move of the second phase would be part of that phase.
            let closings = turns.moves.iter().filter(|turn| !keeps_twists(turn));
            ends.extend(closings.map(|&closing| (pair.clone(), vec![closing])));
            if !keeps_twists(&pair[0]) {
                ends.extend(turns.moves.iter().map(|&opening| (vec![opening], pair.clone())));
            }
        }
    }
    ends
}
