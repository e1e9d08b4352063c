//! Phase two: all centres to their axes, and the wings of each edge to opposite halves.
//!
//! The table covers the centres and the wings' parity. Separation has too many states for one, so
//! it is tested at the end of each way, of which about one in 1,300 passes.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::pieces::{
    CentreTurn, Centres, ODD, Wings, centres_on, centres_showing, second_phase_moves,
    third_phase_moves,
};
use super::{View, Way};
use crate::cube::Face::{B, D, F, L, R, U};
use crate::cube::solver::orbit::is_odd;
use crate::cube::solver::search::{Choices, Coordinate, MoveSet, Pair, Product};

pub struct Tables {
    moves: MoveSet,
    /// A way that ended with a move of the third phase would have been found without it.
    endings: Choices,
    wing_turns: Vec<Wings>,
    /// Where the U and D centres are; where the R centres are, with the wings' parity.
    centres: Product<Centres>,
    ring: Centres,
}

/// The U and D centres may go to either axis of the ring, so a set and its complement are alike.
fn either_axis(centres: Centres, ring: Centres) -> Centres {
    centres.min(centres ^ ring)
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let moves = MoveSet::new(second_phase_moves());
    let turns: Vec<CentreTurn> = moves.moves.iter().map(|&turn| CentreTurn::new(turn)).collect();
    let wing_turns: Vec<Wings> = moves.moves.iter().map(|&turn| Wings::of_move(turn)).collect();
    let ring = centres_on(&[U, D, F, B]);
    let sorted = either_axis(centres_on(&[U, D]), ring);
    let around = Coordinate::explore(&[sorted], turns.len(), |centres, turn| {
        either_axis(turns[turn].apply(centres), ring)
    });
    let sides = Coordinate::explore(&[centres_on(&[R])], turns.len(), |centres, turn| {
        turns[turn].apply(centres) ^ parity(&wing_turns[turn])
    });
    let later: Vec<CentreTurn> = third_phase_moves().into_iter().map(CentreTurn::new).collect();
    let solvable_later =
        Coordinate::explore(&[centres_on(&[R]), centres_on(&[L])], later.len(), |centres, turn| {
            later[turn].apply(centres)
        });
    let goals: Vec<_> = solvable_later.values().iter().map(|&sides| (sorted, sides)).collect();
    let endings = moves.beyond(&third_phase_moves());
    Tables { moves, endings, wing_turns, centres: Product::new(around, sides, &goals), ring }
});

fn parity(wings: &Wings) -> Centres {
    if is_odd(wings.0) { ODD } else { 0 }
}

struct Start<'a> {
    way: &'a Way,
    centres: Pair,
    wings: Wings,
    choices: Choices,
}

/// The shortest `wanted` ways through this phase that begin with one of `earlier`.
pub fn ways(views: &[View], earlier: &[Way], wanted: usize) -> Vec<Way> {
    let tables = &*TABLES;
    let starts: Vec<Start> = earlier.iter().filter_map(|way| tables.start(views, way)).collect();
    let mut search = Search { tables, path: Vec::new(), ways: Vec::new(), wanted };
    let _ = (0..u8::MAX).try_for_each(|total| {
        for start in &starts {
            let length = total.checked_sub(start.way.moves.len() as u8);
            if let Some(length) = length.filter(|&n| tables.centres.distance(start.centres) <= n) {
                search.extend(start.way, start.centres, &start.wings, start.choices, length)?;
            }
        }
        ControlFlow::Continue(())
    });
    search.ways
}

impl Tables {
    fn start<'a>(&self, views: &[View], way: &'a Way) -> Option<Start<'a>> {
        let colours = way.colours(views);
        let wings = Wings::read(&colours);
        let around = either_axis(centres_showing(&[U, D], &colours), self.ring);
        let centres =
            self.centres.pair((around, centres_showing(&[R], &colours) | parity(&wings)))?;
        Some(Start { way, centres, wings, choices: self.moves.after_sequence(&way.moves) })
    }
}

struct Search {
    tables: &'static Tables,
    path: Vec<u8>,
    ways: Vec<Way>,
    wanted: usize,
}

impl Search {
    fn extend(
        &mut self,
        way: &Way,
        centres: Pair,
        wings: &Wings,
        choices: Choices,
        left: u8,
    ) -> ControlFlow<()> {
        let tables = self.tables;
        if left == 0 {
            if wings.are_separated() {
                self.ways.push(way.then(tables.moves.spell(&self.path)));
            }
            let wants_more = self.ways.len() < self.wanted;
            return if wants_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        }
        let choices = if left == 1 { choices.and(tables.endings) } else { choices };
        for turn in tables.centres.within(centres, choices, left - 1) {
            let (centres, wings) =
                (tables.centres.after(centres, turn), wings.after(&tables.wing_turns[turn]));
            self.path.push(turn as u8);
            self.extend(way, centres, &wings, tables.moves.after(turn), left - 1)?;
            self.path.pop();
        }
        ControlFlow::Continue(())
    }
}
