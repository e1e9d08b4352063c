//! Principal-variation search. Values are centipawns for the side to move.

mod branching;
mod learning;
mod pruning;
mod quiescence;
mod resuming;

pub use resuming::Bookmark;

use arrayvec::ArrayVec;

use super::history::{Context, Footprint, Record};
use super::level::Flaws;
use super::limits::Timer;
use super::table::{Bound, Entry};
use super::threats::Threats;
use super::tuning::Technique;
use super::{Engine, INFINITY, MATE, MATE_BOUND, MAX_PLY};
use crate::chess::{Move, Position};

/// Nodes between looks at the clock.
const POLL_INTERVAL: u64 = 1024;

/// With such a lead all that is left is to find the mate, so no try of the winner is dismissed.
const WON: i32 = 1500;

/// The search was cut short; nothing on the way back up may be trusted or stored.
pub struct Interrupted;

#[derive(Clone, Copy, PartialEq)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// Asks only whether the value is above `alpha`.
    fn above(alpha: i32) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn for_opponent(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Whether an exact value is wanted: true along the principal variation.
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// What the search keeps for each ply of the line that it is in.
#[derive(Clone)]
struct Frame {
    /// The move that led here.
    arrived_by: Move,
    footprint: Footprint,
    /// Its place in history, if it is a quiet move.
    record: Option<Record>,
    /// How many moves were tried before it.
    place: i32,
    /// The plies that it lost for coming late in the order.
    reduction: i32,
    evaluation: i32,
    /// The latest ply of this line whose position the evaluator has seen.
    last_judged: usize,
    /// The last quiet move that refuted a sibling position.
    killer: Move,
    best_line: ArrayVec<Move, MAX_PLY>,
}

/// A position being searched, and what is known before its moves are tried.
#[derive(Clone, Copy)]
struct Node<'a> {
    position: &'a Position,
    key: u64,
    ply: usize,
    depth: i32,
    /// `-INFINITY` in check.
    evaluation: i32,
    /// Whether the mover stands better than on its last turn.
    improving: bool,
    /// Whether some move is expected to refute the last one.
    expects_cut: bool,
    /// Whether the position is, or has been, on a principal variation.
    is_principal: bool,
    known: Option<Entry>,
    /// A move to leave out, in order to see how good the others are.
    excluded: Move,
}

/// One descent from the root. After an interruption it is only good for reading the results.
pub struct Tree<'a> {
    engine: &'a mut Engine,
    timer: &'a Timer,
    flaws: Flaws,
    /// The keys of the game's positions before the root, then of the line being searched.
    keys: Vec<u64>,
    frames: Vec<Frame>,
    /// The ply whose null move is being checked, and which therefore may not pass.
    verifying: Option<usize>,
    /// Extensions stop at twice this many plies, so that forced lines come to an end.
    root_depth: usize,
    pub nodes: u64,
    pub node_limit: u64,
    /// The moves allowed at the root; the first is tried first.
    pub root_moves: Vec<Move>,
    /// The best line at the root so far, which outlives an interruption.
    pub root_best: Option<(i32, Vec<Move>)>,
    /// Those that the last descent left, with the one nearest the root on top.
    pub bookmarks_found: Vec<Bookmark>,
    pub bookmarks_left: Vec<Bookmark>,
}

impl<'a> Tree<'a> {
    pub fn new(engine: &'a mut Engine, timer: &'a Timer, flaws: Flaws, earlier: &[u64]) -> Self {
        let frame = Frame {
            arrived_by: Move::NULL,
            footprint: Footprint::default(),
            record: None,
            place: 0,
            reduction: 0,
            evaluation: -INFINITY,
            last_judged: 0,
            killer: Move::NULL,
            best_line: ArrayVec::new(),
        };
        Self {
            engine,
            timer,
            flaws,
            keys: earlier.to_vec(),
            frames: vec![frame; MAX_PLY + 2],
            verifying: None,
            root_depth: 0,
            nodes: 0,
            node_limit: 0,
            root_moves: Vec::new(),
            root_best: None,
            bookmarks_found: Vec::new(),
            bookmarks_left: Vec::new(),
        }
    }

    fn uses(&self, technique: Technique) -> bool {
        self.engine.without != Some(technique)
    }

    fn visit(&mut self, ply: usize) -> Result<(), Interrupted> {
        if self.nodes >= self.node_limit
            || self.nodes % POLL_INTERVAL == POLL_INTERVAL - 1 && self.timer.has_expired()
        {
            return Err(Interrupted);
        }
        self.nodes += 1;
        self.frames[ply].best_line.clear();
        Ok(())
    }

    /// A repetition inside the search counts at once, since the side that chose it can do so
    /// again. A position from the game itself has to come up for the third time.
    fn is_draw(&self, position: &Position, key: u64, ply: usize) -> bool {
        if position.halfmoves() >= 100 {
            return !position.is_checkmate();
        }
        let mut seen_in_game = false;
        let reversible = self.keys.len().min(position.halfmoves() as usize);
        for plies_ago in (1..reversible / 2 + 1).map(|moves| 2 * moves) {
            if self.keys[self.keys.len() - plies_ago] == key {
                let passed = |frame: &Frame| frame.arrived_by.is_null();
                if self.frames[(ply + 1).saturating_sub(plies_ago).max(1)..=ply].iter().any(passed)
                {
                    break;
                }
                if plies_ago < ply || seen_in_game {
                    return true;
                }
                seen_in_game = true;
            }
        }
        position.is_insufficient_material()
    }

    /// The evaluation as the table keeps it; `-INFINITY` in check.
    fn evaluate(&mut self, position: &Position, key: u64, ply: usize) -> i32 {
        if position.is_check() {
            return -INFINITY;
        }
        let similar = std::mem::replace(&mut self.frames[ply].last_judged, ply);
        self.flaws.misjudge(key, self.engine.evaluator.evaluate(position, ply, similar))
    }

    fn overlooks(&self, position: &Position, m: Move, ply: usize) -> bool {
        self.flaws.overlooks(m, self.frames[ply].arrived_by) && ply % 2 == 1 && !position.is_check()
    }

    fn context(&self, ply: usize, threats: Threats) -> Context {
        let recent = [self.frames[ply].footprint, self.frames[ply.saturating_sub(1)].footprint];
        Context { recent, threats }
    }

    fn enter(&mut self, position: &Position, m: Move, ply: usize) -> Position {
        let last_judged = self.frames[ply].last_judged;
        let frame = &mut self.frames[ply + 1];
        (frame.arrived_by, frame.last_judged, frame.reduction) = (m, last_judged, 0);
        frame.record = None;
        frame.footprint =
            if m.is_null() { Footprint::default() } else { Footprint::of(position, m) };
        position.after(m)
    }

    pub fn search_root(
        &mut self,
        position: &Position,
        depth: u32,
        window: Window,
    ) -> Result<i32, Interrupted> {
        self.root_depth = depth as usize;
        self.search(position, 0, depth as i32, window, false)
    }

    fn search(
        &mut self,
        position: &Position,
        ply: usize,
        mut depth: i32,
        mut window: Window,
        expects_cut: bool,
    ) -> Result<i32, Interrupted> {
        let key = position.key();
        self.engine.table.touch(key ^ self.flaws.salt);
        if ply > 0 && (ply >= MAX_PLY - 1 || self.is_draw(position, key, ply)) {
            return self.visit(ply).map(|()| 0);
        }
        depth = depth.max(position.is_check().into()).min(MAX_PLY as i32);
        if depth <= 0 {
            return self.quiesce(position, key, ply, window);
        }
        self.visit(ply)?;
        let is_open = window.is_open();
        if ply > 0 {
            // No line from here can beat a mate that is already shorter.
            let soonest = MATE - ply as i32;
            window =
                Window { alpha: window.alpha.max(-soonest), beta: window.beta.min(soonest - 1) };
            if window.alpha >= window.beta {
                return Ok(window.alpha);
            }
        }

        let correction = self.engine.correction.get(position);
        let known = self.engine.table.get(key ^ self.flaws.salt, ply);
        if let Some(entry) = known
            && !is_open
            && entry.depth >= depth
            && entry.settles(window.alpha, window.beta)
            && position.halfmoves() < 90
        {
            return Ok(entry.value);
        }
        let plain_evaluation =
            known.map_or_else(|| self.evaluate(position, key, ply), |entry| entry.evaluation);
        let evaluation = adjusted(position, plain_evaluation, correction);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = Move::NULL;
        self.learn_from_gain(ply);
        let mut node = Node {
            position,
            key,
            ply,
            depth: depth + i32::from(self.was_underrated(ply)),
            evaluation,
            improving: self.is_improving(ply),
            expects_cut,
            is_principal: is_open || known.is_some_and(|entry| entry.is_principal),
            known,
            excluded: Move::NULL,
        };
        if !is_open && let Some(value) = self.cut_early(&node, window)? {
            if known.is_none() {
                self.engine.table.put(
                    key ^ self.flaws.salt,
                    ply,
                    Entry::of_evaluation(plain_evaluation),
                );
            }
            return Ok(value);
        }
        // A position with no stored move was not worth much attention last time either.
        let is_new = self.first_move(&node).is_null() && (is_open || expects_cut);
        node.depth -= i32::from(
            node.depth >= self.engine.margins.newcomer_depth
                && is_new
                && self.uses(Technique::Reductions),
        );

        self.keys.push(key);
        let (value, best) = self.try_moves(&node, window)?;
        self.keys.pop();

        // The root may have been denied its best moves, so its value is not the position's.
        if ply > 0 {
            let bound = match value {
                _ if value >= window.beta => Bound::AtLeast,
                _ if value <= window.alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let Node { depth, is_principal, .. } = node;
            let entry =
                Entry { best, value, evaluation: plain_evaluation, depth, bound, is_principal };
            self.engine.table.put(key ^ self.flaws.salt, ply, entry);
            self.correct_evaluation(&node, &entry);
            if bound == Bound::AtMost {
                self.learn_from_failure(&node, value, is_open);
            }
        }
        Ok(value)
    }

    fn first_move(&self, node: &Node) -> Move {
        match node.ply {
            0 => self.root_moves[0],
            _ => node.known.map_or(Move::NULL, |entry| entry.best),
        }
    }
}

/// An evaluation as the search uses it: corrected, and fading as the fifty moves run out.
fn adjusted(position: &Position, evaluation: i32, correction: i32) -> i32 {
    if position.is_check() {
        return -INFINITY;
    }
    let faded = evaluation * (256 - position.halfmoves().min(100) as i32) / 256;
    (faded + correction).clamp(1 - MATE_BOUND, MATE_BOUND - 1)
}
