//! The stages of a reconstruction, in words.

use std::ops::Range;

use super::{Playback, Source};
use crate::app::cube::drawing::look::Look;
use crate::app::route::Route;
use crate::app::words::t;
use crate::cube::metrics::Metrics;
use crate::cube::notation::{self, Notation};
use crate::cube::reconstruction::{Goal, Part, Reconstruction};
use crate::cube::{Face, Move, Size};

#[derive(Debug, PartialEq, Eq)]
pub struct StageLine {
    pub name: String,
    /// The colours and the case, where there are any.
    pub detail: String,
    pub moves: String,
    /// Slice turns (STM), as reconstructions count.
    pub turns: u64,
    pub steps: Range<usize>,
}

pub fn lines(playback: &Playback, solve: &Reconstruction, look: &Look) -> Vec<StageLine> {
    let line = |Part { goal, steps, case }: &Part| {
        let moves = &playback.moves()[steps.clone()];
        let slots = |slots: &[[Face; 2]]| {
            let names = slots.iter().map(|pair| pair.map(|it| look.colour_name(it)).join("–"));
            names.collect::<Vec<_>>().join(", ")
        };
        let (name, about) = match goal {
            Goal::Cross { pairs } => (
                if *pairs == 0 {
                    t!("replay-stage-cross").into()
                } else {
                    t!("replay-stage-extended-cross", crosses = "X".repeat(*pairs))
                },
                look.colour_name(solve.colour).into(),
            ),
            Goal::Pairs { first, slots: one } if one.len() == 1 => {
                (t!("replay-stage-pair", number = first), slots(one))
            }
            Goal::Pairs { first, slots: many } => {
                (t!("replay-stage-pairs", first, last = first + many.len() - 1), slots(many))
            }
            Goal::Oll { is_skipped } => ("OLL".into(), skip(*is_skipped)),
            Goal::Pll { is_skipped } => ("PLL".into(), skip(*is_skipped)),
        };
        let case = case.map(|id| id.case());
        let names = case.into_iter().flat_map(|case| [case.name, case.nickname]);
        let detail: Vec<&str> = names.chain([&*about]).filter(|it| !it.is_empty()).collect();
        StageLine {
            name,
            detail: detail.join(" · "),
            moves: standard(moves),
            turns: Metrics::of(moves).slice_turns,
            steps: steps.clone(),
        }
    };
    solve.parts.iter().map(line).collect()
}

fn skip(is_skipped: bool) -> String {
    if is_skipped { t!("replay-stage-skipped").into() } else { String::new() }
}

fn standard(moves: &[Move]) -> String {
    notation::write(moves, Notation::Standard)
}

/// Each shortest cross as a heading, its moves, and a link that plays it.
pub fn crosses(
    playback: &Playback,
    solve: &Reconstruction,
    look: &Look,
) -> Vec<(String, String, Route)> {
    let setup = standard(&playback.moves_to_start());
    let cross = |(colour, moves): &(Face, Vec<Move>)| {
        let count = Metrics::of(moves).half_turns;
        let heading = t!("replay-shortest-cross", colour = look.colour_name(*colour), count);
        let link = Source::new(Size::THREE, &setup, &standard(moves)).route();
        (heading, standard(moves), link)
    };
    solve.best_crosses.iter().map(cross).collect()
}
