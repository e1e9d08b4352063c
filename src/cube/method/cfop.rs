//! CFOP: a shortest cross, four pairs, OLL and PLL, with the algorithms of the sheets.

use std::cell::RefCell;
use std::collections::HashMap;

use Face::{B, D, F, L, R, U};

use super::held::Held;
use super::{Aim, Piece, Stage, Work};
use crate::cube::algs::{Case, Fit};
use crate::cube::finder::best_crosses;
use crate::cube::{Face, Move, Size, algs, simplify};

/// How many crosses, and then how many orders of the pairs, are followed to the end.
const BREADTH: usize = 6;
const SLOTS: [[Face; 2]; 4] = [[F, R], [F, L], [B, R], [B, L]];

pub fn solve(work: &mut Work) -> Option<()> {
    let with_cross = |moves: Vec<Move>| {
        let mut work = work.clone();
        let edges = [F, R, B, L].map(|side| work.held.wanted(&[D, side]));
        work.step(Stage::Cross, Aim::Cross, edges.to_vec(), &moves, &[]);
        work
    };
    let crosses = best_crosses(&work.held.cube, work.held.colour(D));
    let mut beam: Vec<Work> = crosses.into_iter().take(BREADTH).map(with_cross).collect();
    let mut finished = Vec::new();
    // Freeing a piece never spoils a finished pair, so each round ends with one more.
    while !beam.is_empty() {
        let (done, open): (Vec<Work>, _) = beam.into_iter().partition(|w| open_slots(&w.held) == 0);
        finished.extend(done.into_iter().filter_map(last_layer));
        beam = open.iter().flat_map(next_pairs).collect();
        beam.sort_by_key(|work| length(work) + 7 * open_slots(&work.held));
        beam.truncate(BREADTH);
    }
    *work = finished.into_iter().min_by_key(length)?;
    Some(())
}

/// Rotations count here, since they take time.
fn length(work: &Work) -> usize {
    work.steps.iter().map(|step| step.moves.len()).sum()
}

fn is_paired(held: &Held, [a, b]: [Face; 2]) -> bool {
    held.is_home(&[D, a, b]) && held.is_home(&[a, b])
}

fn open_slots(held: &Held) -> usize {
    SLOTS.into_iter().filter(|&slot| !is_paired(held, slot)).count()
}

/// For each open slot, the solve with its pair put in, at the front right.
fn next_pairs(work: &Work) -> Vec<Work> {
    let with_pair = |spin: Move| {
        let held = work.held.after(&[spin]);
        if is_paired(&held, [F, R]) {
            return None;
        }
        let pieces = vec![held.wanted(&[D, F, R]), held.wanted(&[F, R])];
        let (mut work, mut setup) = (work.clone(), vec![spin]);
        // The corner and the edge may each be in another slot.
        for _ in 0..2 {
            let Some(moves) = freeing(&work.held.after(&setup)) else { break };
            setup.extend(moves);
        }
        if setup.len() > 1 {
            work.step(Stage::F2l, Aim::FreePair, pieces.clone(), &simplify(&setup), &[]);
            setup.clear();
        }
        case(&mut work, Stage::F2l, algs::Stage::F2l, pieces, setup)?;
        Some(work)
    };
    work.held.spins().filter_map(with_pair).collect()
}

/// How many of the front right pair's pieces are in `slot`.
fn stuck(held: &Held, [a, b]: [Face; 2]) -> usize {
    usize::from(held.holds(&[D, a, b], &[D, F, R])) + usize::from(held.holds(&[a, b], &[F, R]))
}

/// Three turns that open another slot and take the front right pair's pieces out of it.
fn freeing(held: &Held) -> Option<Vec<Move>> {
    let slot = SLOTS[1..].iter().copied().find(|&slot| stuck(held, slot) > 0)?;
    let turn = |face, quarters| Move::face(Size::THREE, face, quarters);
    let all_stuck = |held: &Held| SLOTS[1..].iter().map(|&slot| stuck(held, slot)).sum::<usize>();
    let ways = slot.into_iter().rev().flat_map(|side| [turn(side, 1), turn(side, -1)]);
    let ways = ways.flat_map(|open| [1, -1, 2].map(|by| vec![open, turn(U, by), open.inverse()]));
    let works = |moves: &Vec<Move>| {
        let after = held.after(moves);
        [F, R, B, L].iter().all(|&side| after.is_home(&[D, side]))
            && SLOTS.iter().all(|&slot| !is_paired(held, slot) || is_paired(&after, slot))
            && all_stuck(&after) < all_stuck(held)
    };
    ways.into_iter().find(works)
}

/// Recognising tries every algorithm, and is most of a solve's time. Over a finished cross a pair's
/// case depends only on where its two pieces are, so each is recognised once.
fn recognise(sheet: algs::Stage, held: &Held) -> Option<(&'static Case, Fit)> {
    type Known = HashMap<[usize; 2], Option<(&'static Case, Fit)>>;
    thread_local!(static PAIRS: RefCell<Known> = RefCell::default());
    let afresh = || algs::recognise(sheet, &held.cube);
    if sheet != algs::Stage::F2l {
        return afresh();
    }
    let places = [held.find(&[D, F, R])?, held.find(&[F, R])?];
    PAIRS.with_borrow_mut(|known| *known.entry(places).or_insert_with(afresh))
}

/// Adds the step for the case that the cube shows after `setup`.
fn case(
    work: &mut Work,
    stage: Stage,
    sheet: algs::Stage,
    pieces: Vec<Piece>,
    mut setup: Vec<Move>,
) -> Option<()> {
    let (case, fit) = recognise(sheet, &work.held.after(&setup))?;
    setup.push(Move::face(Size::THREE, U, fit.before.into()));
    // A sheet writes the turn that lines a pair up as part of its algorithm.
    let lining_up =
        case.moves().iter().take_while(|turn| turn.layers() == (0..=0) && turn.axis() == U.axis());
    let (lining_up, algorithm) = case.moves().split_at(lining_up.count());
    setup.extend(lining_up);
    setup.retain(|turn| turn.quarters() > 0);
    let (spins, turns): (Vec<Move>, Vec<Move>) =
        setup.into_iter().partition(|turn| turn.is_rotation());
    work.step(stage, Aim::Case(case.id), pieces, &[spins, simplify(&turns)].concat(), algorithm);
    Some(())
}

fn last_layer(mut work: Work) -> Option<Work> {
    for (stage, sheet) in [(Stage::Oll, algs::Stage::Oll), (Stage::Pll, algs::Stage::Pll)] {
        // A stage that is done already has no case.
        let _ = case(&mut work, stage, sheet, Vec::new(), Vec::new());
    }
    work.align_top(Stage::Pll)?;
    work.held.cube.is_solved().then_some(work)
}
