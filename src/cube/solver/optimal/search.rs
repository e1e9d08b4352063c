//! Every solution of a cube, length by length, as work that is done in slices and shared out.

use std::ops::{ControlFlow, Range};

use fearless_simd::{Level, Simd, dispatch};
use serde::{Deserialize, Serialize};

use super::cubies::{ALL_FACES, Cubies, each_face, face_turn, faces_after};
use super::node::{self, Node};
use super::size::TableSize;
use super::table::Table;
use super::tree::Tree;
use crate::cube::Move;

/// A length is cut into tasks by the first moves of its sequences. A task has about this many
/// moves more than the table's depth: enough to fill its batches, and little enough to be brief.
const TASK_REACH: u8 = 4;
/// Even a short search has some tasks, to share out.
const LEAST_OPENING: u8 = 1;
/// The look-ups of one call: a few milliseconds.
const SLICE: usize = 200_000;

/// Which tasks are a searcher's own: every `parts`th, from the one numbered `part`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    pub part: usize,
    pub parts: usize,
}

impl Share {
    pub const ALL: Self = Self { part: 0, parts: 1 };
}

/// How far a search has come. It has reported every shorter solution in its share.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reached {
    pub length: u8,
    /// Of that length, from 0 to 1.
    pub fraction: f64,
}

/// Which solutions a search goes on for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wanted {
    /// One of the shortest.
    One,
    AllShortest,
    Every,
}

pub struct Search {
    cube: Cubies,
    share: Share,
    length: u8,
    /// The first length that is not searched.
    end: u8,
    wanted: Wanted,
    /// The size that the tasks are cut for, if not that of the table in use.
    cut_for: Option<TableSize>,
    /// `None` until the length is begun.
    tasks: Option<Tasks>,
    tree: Box<Tree>,
    level: Level,
}

struct Tasks {
    opening: u8,
    next: u64,
    count: u64,
}

/// How many sequences of `length` can be made if the first move must be on one of `faces`.
fn sequences_on(faces: u8, length: u8) -> u64 {
    // After the first face of an axis five faces may turn, and after the second four.
    let (mut after_first, mut after_second) = (1, 1);
    for _ in 1..length {
        (after_first, after_second) =
            (3 * (2 * after_first + 3 * after_second), 3 * (2 * after_first + 2 * after_second));
    }
    let after = |face: usize| 3 * [after_first, after_second][face % 2];
    if length == 0 { 1 } else { each_face(faces).map(after).sum() }
}

fn opening(size: TableSize, length: u8) -> u8 {
    length.saturating_sub(size.depth() + TASK_REACH).max(LEAST_OPENING).min(length)
}

impl Search {
    /// No search goes beyond this.
    pub const LONGEST: u8 = node::LONGEST;

    pub fn new(cube: Cubies, lengths: Range<u8>, wanted: Wanted, share: Share) -> Self {
        let (length, end) = (lengths.start, lengths.end.min(Self::LONGEST + 1));
        let (tree, level) = (Tree::new(), Level::new());
        Self { cube, share, length, end, wanted, cut_for: None, tasks: None, tree, level }
    }

    /// Shares only add up if they are cut alike, so searchers whose tables may differ agree on a size.
    pub fn cut_for(self, size: TableSize) -> Self {
        Self { cut_for: Some(size), ..self }
    }

    /// The most shares that `length` is worth cutting into. Each then takes a millisecond or two.
    pub fn tasks(size: TableSize, length: u8) -> u64 {
        sequences_on(ALL_FACES, opening(size, length))
    }

    /// Leaves out solutions of `length` and more.
    pub fn end_before(&mut self, length: u8) {
        self.end = self.end.min(length);
    }

    pub fn reached(&self) -> Reached {
        let done = |tasks: &Tasks| tasks.next.saturating_sub(self.share.parts as u64) as f64;
        let fraction = self.tasks.as_ref().map_or(0.0, |tasks| done(tasks) / tasks.count as f64);
        Reached { length: self.length, fraction }
    }

    /// Works for a moment, and never past the end of a length. The table may differ between calls.
    pub fn advance(&mut self, table: &Table, mut found: impl FnMut(Vec<Move>)) -> ControlFlow<()> {
        let (length, mut solutions) = (self.length, Vec::new());
        if length < self.end {
            dispatch!(self.level, simd => self.work(simd, table, &mut |it| solutions.push(it)));
        }
        match self.wanted {
            _ if solutions.is_empty() => {}
            Wanted::One => {
                solutions.truncate(1);
                self.end = length;
            }
            Wanted::AllShortest => self.end = length + 1,
            Wanted::Every => {}
        }
        solutions.into_iter().for_each(|turns| found(turns.into_iter().map(face_turn).collect()));
        if self.length < self.end { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    #[inline(always)]
    fn work<S: Simd>(&mut self, simd: S, table: &Table, found: &mut dyn FnMut(Vec<usize>)) {
        let tasks = self.tasks.get_or_insert_with(|| {
            let opening = opening(self.cut_for.unwrap_or(table.size), self.length);
            Tasks { opening, next: self.share.part as u64, count: sequences_on(ALL_FACES, opening) }
        });
        let mut made = 0;
        while made < SLICE {
            if let Some(more) = self.tree.step(simd, table, self.length, found) {
                made += more;
            } else if tasks.next < tasks.count {
                let node = opened(simd, self.cube, tasks.opening, tasks.next);
                self.tree.plant(node, self.length - tasks.opening);
                tasks.next += self.share.parts as u64;
            } else {
                self.tasks = None;
                self.length += 1;
                return;
            }
        }
    }
}

/// The node after the sequence of `length` that has the number `task`.
#[inline(always)]
fn opened<S: Simd>(simd: S, cube: Cubies, length: u8, mut task: u64) -> Node {
    let mut node = Node::root(cube);
    for rest in (0..length).rev() {
        for turn in each_face(node.next_faces()).flat_map(|face| 3 * face..3 * face + 3) {
            match task.checked_sub(sequences_on(faces_after(turn / 3), rest)) {
                Some(later) => task = later,
                None => {
                    node = node.after(simd, turn);
                    break;
                }
            }
        }
    }
    node
}
