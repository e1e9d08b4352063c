//! Phase one: the eight R and L centres go to the R and L faces.

use std::ops::ControlFlow;
use std::sync::LazyLock;

use super::pieces::{CentreTurn, Centres, centres_on, centres_showing, first_phase_moves};
use super::{View, Way};
use crate::cube::Face;
use crate::cube::solver::search::{Choices, MoveSet, distances};

const AXIS: [Face; 2] = [Face::R, Face::L];

pub struct Tables {
    moves: MoveSet,
    turns: Vec<CentreTurn>,
    numbering: Numbering,
    distances: Vec<u8>,
}

/// Numbers the 735,471 ways to choose eight slots of 24, as the sum of a part for each half.
struct Numbering {
    upper: Vec<u32>,
    lower: Vec<u32>,
}

impl Numbering {
    /// Also returns the choices, in order.
    fn new() -> (Self, Vec<Centres>) {
        let mut halves_by_count = vec![Vec::new(); 13];
        let (mut upper, mut lower, mut choices) = (Vec::new(), Vec::new(), Vec::new());
        for half in 0..1u32 << 12 {
            let alike = &mut halves_by_count[half.count_ones() as usize];
            lower.push(alike.len() as u32);
            alike.push(half);
        }
        for half in 0..1u32 << 12 {
            upper.push(choices.len() as u32);
            if let Some(rest) = 8usize.checked_sub(half.count_ones() as usize) {
                choices.extend(halves_by_count[rest].iter().map(|low| half << 12 | low));
            }
        }
        (Self { upper, lower }, choices)
    }

    fn number(&self, centres: Centres) -> usize {
        (self.upper[centres as usize >> 12] + self.lower[centres as usize & 0xfff]) as usize
    }
}

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let moves = MoveSet::new(first_phase_moves());
    let turns: Vec<CentreTurn> = moves.moves.iter().map(|&turn| CentreTurn::new(turn)).collect();
    let (numbering, choices) = Numbering::new();
    let distances = distances(choices.len(), [numbering.number(centres_on(&AXIS))], |state| {
        let (centres, numbering) = (choices[state], &numbering);
        turns.iter().map(move |turn| numbering.number(turn.apply(centres)))
    });
    Tables { moves, turns, numbering, distances }
});

/// The shortest `wanted` ways through this phase, from any view.
pub fn ways(views: &[View], wanted: usize) -> Vec<Way> {
    let mut search =
        Search { tables: &TABLES, view: 0, path: Vec::new(), ways: Vec::new(), wanted };
    let _ = (0..).try_for_each(|length| {
        views.iter().enumerate().try_for_each(|(view, View { colours, .. })| {
            search.view = view;
            search.extend(centres_showing(&AXIS, colours), search.tables.moves.all(), length)
        })
    });
    search.ways
}

struct Search {
    tables: &'static Tables,
    view: usize,
    path: Vec<u8>,
    ways: Vec<Way>,
    wanted: usize,
}

impl Search {
    fn extend(&mut self, centres: Centres, choices: Choices, left: u8) -> ControlFlow<()> {
        let Tables { moves, turns, numbering, distances } = self.tables;
        let distance = |centres| distances[numbering.number(centres)];
        // A way that reaches the goal early is the next phase's to continue.
        if distance(centres) == 0 && left == 0 {
            self.ways.push(Way { view: self.view, moves: moves.spell(&self.path) });
        } else if distance(centres) > 0 {
            for turn in choices.keep(|turn| distance(turns[turn].apply(centres)) < left) {
                self.path.push(turn as u8);
                self.extend(turns[turn].apply(centres), moves.after(turn), left - 1)?;
                self.path.pop();
            }
        }
        if self.ways.len() < self.wanted {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}
