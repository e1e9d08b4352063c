//! The search for solutions of one length, many nodes at a time so that cache misses overlap.
//!
//! A solution can grow at either end: its last move, undone, is the first move of the inverse
//! cube's. So a node holds both cubes, looks both up, and grows where it has fewer branches.
//!
//! A turn at one end changes the pattern of the other end's cube in the same way clockwise and
//! anticlockwise, and as a half turn not at all. One look-up for each face thus rules out most
//! moves before they are made.

use fearless_simd::Simd;

use super::cubies::{Cubies, MOVES, TURNS, product};
use super::filter::{Masks, Reading};
use super::last_moves::{self, LAST_MOVES};
use super::node::{FRONT, LONGEST, NEXT_FACES, Node};
use super::patterns::Batch;
use super::table::Table;

/// The nodes that are expanded together.
const BATCH: usize = 64;
const MOST_BRANCHES: usize = BATCH * MOVES;

/// A move of one of the batch's nodes, and where the reading for its other end is.
#[derive(Clone, Copy, Default)]
struct Branch {
    node: u8,
    turn: u8,
    reading: u16,
}

/// The nodes that have one number of moves left.
#[derive(Default)]
struct Queue {
    /// Those past `len` are only room.
    nodes: Vec<Node>,
    len: usize,
}

impl Queue {
    fn make_room(&mut self, more: usize) {
        if self.nodes.len() < self.len + more {
            self.nodes.resize(self.len + more, Node::default());
        }
    }
}

pub struct Tree {
    /// By the moves that the nodes have left.
    queues: Vec<Queue>,
    batch: Batch,
    words: [u64; MOST_BRANCHES],
    /// One for each face that may turn, as its half turn.
    faces: [Branch; MOST_BRANCHES],
    /// One for each move that is still possible.
    branches: [Branch; MOST_BRANCHES],
    /// The batch's own, and then those of the faces.
    readings: [Reading; BATCH + MOST_BRANCHES],
    survivors: [u16; MOST_BRANCHES],
}

impl Tree {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            queues: (0..=LONGEST).map(|_| Queue::default()).collect(),
            batch: Batch::new(MOST_BRANCHES),
            words: [0; MOST_BRANCHES],
            faces: [Branch::default(); MOST_BRANCHES],
            branches: [Branch::default(); MOST_BRANCHES],
            readings: [Reading::default(); BATCH + MOST_BRANCHES],
            survivors: [0; MOST_BRANCHES],
        })
    }

    pub fn plant(&mut self, node: Node, moves_left: u8) {
        let queue = &mut self.queues[usize::from(moves_left)];
        queue.make_room(1);
        queue.nodes[queue.len] = node;
        queue.len += 1;
    }

    /// Expands a batch, and returns its look-ups; `None` if no node waits. Solutions are reported
    /// as the numbers of their moves.
    #[inline(always)]
    pub fn step<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        length: u8,
        found: &mut dyn FnMut(Vec<usize>),
    ) -> Option<usize> {
        let Queue { nodes, len } = &mut self.queues[0];
        for node in nodes[..std::mem::take(len)].iter() {
            if node.cubes[FRONT] == Cubies::SOLVED {
                node.solution(length).into_iter().for_each(&mut *found);
            }
        }
        // The deepest full batch keeps the queues short. Failing that, the highest fills others.
        let full = self.queues.iter().position(|queue| queue.len >= BATCH);
        let left = full.or_else(|| self.queues.iter().rposition(|queue| queue.len > 0))?;
        let mut queues = std::mem::take(&mut self.queues);
        let [children, queue] = queues.get_disjoint_mut([left - 1, left]).ok()?;
        let start = queue.len.saturating_sub(BATCH);
        let (nodes, left) = (&queue.nodes[start..queue.len], left as u8 - 1);
        let within = table.filter.levels.within(left);
        let (faces, branches) = self.try_faces(simd, table, nodes, within);
        let survivors = self.try_moves(simd, table, nodes, within, branches);
        self.add_children(simd, table, nodes, survivors, (children, left));
        queue.len = start;
        self.queues = queues;
        Some(faces + branches)
    }

    /// Looks up the other end for each face. Returns how many faces there were, and how many
    /// branches they leave.
    ///
    /// Here and below, an entry is written whether it counts or not: a jump that depends on a
    /// look-up cannot be predicted.
    #[inline(always)]
    fn try_faces<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        nodes: &[Node],
        within: &Masks,
    ) -> (usize, usize) {
        let turns = &*TURNS;
        let (mut faces, mut branches) = (0, 0);
        for (index, node) in nodes.iter().enumerate() {
            let (other, allowed) =
                (node.cubes[1 - node.end()].vector(simd), node.faces[node.end()]);
            let half_turns = if node.reading.allows(within) { allowed } else { 0 };
            self.readings[index] = node.reading;
            for face in 0..6 {
                let turn = 3 * face as u8 + 1;
                let half_turn = Branch { node: index as u8, turn, reading: index as u16 };
                self.batch.set(faces, product(simd, turns[3 * face].vector(simd), other));
                self.faces[faces] = half_turn;
                faces += usize::from(allowed >> face & 1);
                self.branches[branches] = half_turn;
                branches += usize::from(half_turns >> face & 1);
            }
        }
        let reader = table.filter.reader();
        let hashes = self.batch.hashes(simd, faces, |hash| reader.expect(hash));
        reader.read(hashes, &mut self.words);
        for (index, (&hash, &word)) in hashes.iter().zip(&self.words).enumerate() {
            let (Branch { node, turn, .. }, reading) = (self.faces[index], (BATCH + index) as u16);
            self.readings[BATCH + index] = Reading::of(word, hash);
            self.branches[branches] = Branch { node, turn: turn - 1, reading };
            self.branches[branches + 1] = Branch { node, turn: turn + 1, reading };
            branches += 2 * usize::from(Reading::of(word, hash).allows(within));
        }
        (faces, branches)
    }

    /// Looks up the growing end for each branch, and returns how many survive.
    #[inline(always)]
    fn try_moves<S: Simd>(
        &mut self,
        simd: S,
        table: &Table,
        nodes: &[Node],
        within: &Masks,
        branches: usize,
    ) -> usize {
        let turns = &*TURNS;
        for (index, branch) in self.branches[..branches].iter().enumerate() {
            let (node, turn) = (&nodes[usize::from(branch.node)], &turns[usize::from(branch.turn)]);
            let cube = product(simd, node.cubes[node.end()].vector(simd), turn.vector(simd));
            self.batch.set(index, cube);
        }
        let reader = table.filter.reader();
        let hashes = self.batch.hashes(simd, branches, |hash| reader.expect(hash));
        reader.read(hashes, &mut self.words);
        let mut survivors = 0;
        for (index, (&hash, &word)) in hashes.iter().zip(&self.words).enumerate() {
            self.survivors[survivors] = index as u16;
            survivors += usize::from(Reading::of(word, hash).allows(within));
        }
        survivors
    }

    /// Makes a node of each survivor, which has `left` moves left, and chooses the end it grows at.
    #[inline(always)]
    fn add_children<S: Simd>(
        &self,
        simd: S,
        table: &Table,
        nodes: &[Node],
        survivors: usize,
        (children, left): (&mut Queue, u8),
    ) {
        let (turns, nearer) = (&*TURNS, table.filter.levels.within(left.saturating_sub(1)));
        children.make_room(survivors);
        for index in self.survivors[..survivors].iter().map(|&index| usize::from(index)) {
            let Branch { node, turn, reading } = self.branches[index];
            let (parent, turn) = (&nodes[usize::from(node)], usize::from(turn));
            let child = &mut children.nodes[children.len];
            child.follow(simd, parent, turn, turns);

            // Half turns at one end are of use only if the other end has a move to spare. They
            // weigh nearly as much as the quarter turns, most of which a look-up will rule out.
            let here = Reading::of(self.words[index], self.batch.hash(index));
            let there = self.readings[usize::from(reading)];
            let branches = |faces: u8, other: Reading| {
                faces.count_ones() * (4 + 3 * u32::from(other.allows(nearer)))
            };
            let switches = branches(parent.faces[1 - parent.end()], here)
                < branches(NEXT_FACES[parent.end()][turn], there);
            child.end = parent.end ^ u8::from(switches);
            child.reading = std::hint::select_unpredictable(switches, here, there);
            let may_be_solved =
                left > last_moves::RADIUS || LAST_MOVES.allow(&child.cubes[FRONT], left);
            children.len += usize::from(may_be_solved);
        }
    }
}
