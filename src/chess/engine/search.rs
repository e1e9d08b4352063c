//! Iterative deepening: one search of one position, which can be run in slices.

use std::ops::ControlFlow;
use std::time::Duration;

use super::level::Flaws;
use super::limits::Timer;
use super::margins::Margins;
use super::rated::Deliberation;
use super::tree::{Bookmark, Interrupted, Tree, Window};
use super::{Engine, INFINITY, Level, Limits, MATE, MATE_BOUND, Rating};
use crate::chess::{Move, Position, Variant};

const MAX_DEPTH: u32 = 100;
/// The first iteration may pass the node limit by this much, so that the move is a considered one.
const FIRST_ITERATION_NODES: u64 = 20_000;

/// A move, with the play expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    moves: Vec<Move>,
    value: i32,
    depth: u32,
}

impl Line {
    /// At least one move.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// How good the line is for the side to move. A mate is worth nearly 30,000.
    pub fn centipawns(&self) -> i32 {
        self.value
    }

    /// The number of moves to a forced mate; negative if the side to move is the one mated.
    pub fn mate(&self) -> Option<i32> {
        (self.value.abs() >= MATE_BOUND)
            .then(|| self.value.signum() * (MATE - self.value.abs() + 1) / 2)
    }

    /// The moves in UCI notation, with spaces between.
    pub fn uci(&self, variant: Variant) -> String {
        self.moves.iter().map(|m| m.uci(variant).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// How many plies deep the move was searched.
    pub fn depth(&self) -> u32 {
        self.depth
    }
}

/// The search for the best moves of one position. An [`Engine`] runs it.
pub struct Search {
    position: Position,
    earlier: Vec<u64>,
    limits: Limits,
    timer: Timer,
    flaws: Flaws,
    /// If there is one, it chooses the move in place of the iterations.
    deliberation: Option<Box<Deliberation>>,
    lines: Vec<Line>,
    /// The lines as the iteration in hand has left them.
    draft: Vec<Line>,
    nodes: u64,
    finished: bool,
    /// The iteration in hand, the line within it, and the window that the line has come to.
    depth: u32,
    line: usize,
    window: Window,
    /// Where in that line the last slice stopped.
    bookmarks: Vec<Bookmark>,
    /// The best move of the last iteration, and for how many it has been so.
    stable: (Option<Move>, u32),
}

impl Search {
    /// Prepares a search and starts its clock. `earlier` holds the [`Position::key`] of each
    /// position that led to this one, oldest first, so that repetitions are seen.
    pub fn new(position: Position, earlier: &[u64], mut limits: Limits) -> Self {
        let legal = position.legal_moves();
        let chosen: Vec<_> = legal.iter().copied().filter(|m| limits.moves.contains(m)).collect();
        limits.moves = if chosen.is_empty() { legal.to_vec() } else { chosen };
        limits.lines = limits.lines.max(1).min(limits.moves.len());
        let reversible = earlier.len().min(position.halfmoves() as usize);
        Self {
            position,
            earlier: earlier[earlier.len() - reversible..].to_vec(),
            timer: Timer::start(&limits),
            limits,
            flaws: Flaws::default(),
            deliberation: None,
            lines: Vec::new(),
            draft: Vec::new(),
            nodes: 0,
            finished: legal.is_empty(),
            depth: 1,
            line: 0,
            window: Window::FULL,
            bookmarks: Vec::new(),
            stable: (None, 0),
        }
    }

    /// Plays at a level instead of full strength. The seed decides its mistakes.
    #[must_use]
    pub fn at_level(mut self, level: Level, seed: u64) -> Self {
        self.flaws = level.apply(&self.position, &mut self.limits, seed);
        self
    }

    /// Plays like a person of this rating, and gives one line. `played` ends with the moves that
    /// led to the position, of which the last two draw the eye. The seed decides the choice.
    #[must_use]
    pub fn at_rating(mut self, rating: Rating, played: &[Move], seed: u64) -> Self {
        let begun = Deliberation::begin(rating, &self.position, played, &mut self.limits, seed);
        self.deliberation = begun.map(Box::new);
        self
    }

    /// The position being searched.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The best lines so far, best first.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The move to play; `None` only when there is no legal one.
    pub fn best_move(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0]).or(self.limits.moves.first().copied())
    }

    /// Positions visited so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Time since the search was made.
    pub fn elapsed(&self) -> Duration {
        self.timer.elapsed()
    }

    /// Searches the line in hand once, within its window. Says whether that settled its value.
    fn attempt(&mut self, engine: &mut Engine, node_limit: u64) -> Result<bool, Interrupted> {
        let mut tree = Tree::new(engine, &self.timer, self.flaws, &self.earlier);
        (tree.nodes, tree.node_limit) = (self.nodes, node_limit);
        tree.bookmarks_found = std::mem::take(&mut self.bookmarks);
        let (settled, open) = self.draft.split_at(self.line);
        let is_free = |m: &Move| settled.iter().all(|line| line.moves[0] != *m);
        let favourite = open.first().map(|line| line.moves[0]);
        tree.root_moves = favourite
            .into_iter()
            .chain(self.limits.moves.iter().copied())
            .filter(is_free)
            .collect();

        let outcome = tree.search_root(&self.position, self.depth, self.window);
        (self.nodes, self.bookmarks) = (tree.nodes, tree.bookmarks_left);
        if let Some((value, moves)) = tree.root_best {
            // A line that overshot the window is cut short, so it is news only if its move is.
            if value < self.window.beta || favourite != Some(moves[0]) {
                self.draft.retain(|line| line.moves[0] != moves[0]);
                self.draft.insert(self.line, Line { moves, value, depth: self.depth });
                self.draft.truncate(self.limits.lines);
                // Several lines compare only at one depth, so they wait for the iteration to end.
                if self.limits.lines == 1 {
                    self.lines.clone_from(&self.draft);
                }
            }
        }
        let (value, Window { alpha, beta }) = (outcome?, self.window);
        if value <= alpha {
            self.window.beta = (alpha + beta) / 2 + 1;
            self.window.alpha = (value - (beta - alpha)).max(-INFINITY);
        } else if value >= beta {
            self.window.beta = (value + (beta - alpha)).min(INFINITY);
        }
        Ok(alpha < value && value < beta)
    }

    /// Appraises moves until the nodes come to `pause`, and chooses one once it has seen them all.
    fn deliberate(&mut self, engine: &mut Engine, pause: u64) {
        let Some(deliberation) = &mut self.deliberation else { return };
        while let Some(&m) = self.limits.moves.get(deliberation.appraisal.len()) {
            // Past a limit, the other moves still get a glance.
            let is_spent = self.limits.nodes.is_some_and(|most| self.nodes >= most)
                || self.timer.has_expired();
            let plies = if is_spent { 1 } else { self.limits.depth.unwrap_or(MAX_DEPTH) };
            self.nodes += deliberation.appraisal.add(m, &self.earlier, plies, engine);
            if self.nodes >= pause {
                return;
            }
        }
        self.lines.extend(deliberation.choose().and_then(|m| {
            let (value, depth) = deliberation.appraisal.verdict(m)?;
            Some(Line { moves: vec![m], value, depth })
        }));
        self.finished = true;
    }

    /// Moves on to the next line, or to the next depth. Says whether an iteration ended.
    fn step(&mut self, margins: &Margins) -> bool {
        // A later line can turn out better than one settled before it.
        let value = self.draft[self.line].value;
        let place = self.draft[..self.line].partition_point(|line| line.value >= value);
        self.draft[place..=self.line].rotate_right(1);

        self.line = (self.line + 1) % self.limits.lines;
        if self.line == 0 {
            self.lines.clone_from(&self.draft);
            let best = self.best_move();
            self.stable = (best, if self.stable.0 == best { self.stable.1 + 1 } else { 0 });
            self.finished = self.has_gone_far_enough();
            self.depth += 1;
        }
        self.window = match self.draft.get(self.line) {
            Some(line)
                if self.depth as i32 >= margins.aspiration_depth && line.mate().is_none() =>
            {
                Window {
                    alpha: line.value - margins.aspiration,
                    beta: line.value + margins.aspiration,
                }
            }
            _ => Window::FULL,
        };
        self.line == 0
    }

    fn has_gone_far_enough(&self) -> bool {
        let mate = self.lines[0].mate();
        // Reductions can hide a shorter mate, so look well past the one found.
        let is_proven = |line: &Line| {
            line.mate().is_some_and(|moves| self.depth >= 4 * moves.unsigned_abs() + 8)
        };
        self.depth >= self.limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH)
            || mate
                .zip(self.limits.mate)
                .is_some_and(|(found, asked)| found > 0 && found.unsigned_abs() <= asked)
            || self.limits.depth.is_none() && self.lines.iter().all(is_proven)
            || self.limits.clock.is_some() && self.limits.moves.len() == 1 && self.depth >= 4
            || !self.timer.allows_iteration(self.stable.1)
    }
}

impl Engine {
    /// Runs a search until it reaches one of its limits.
    pub fn finish(&mut self, search: &mut Search) {
        while self.advance(search, u64::MAX).is_continue() {}
    }

    /// Runs a search until it completes a depth or has visited `nodes` more positions, so that the
    /// caller can show progress or give up. Returns `Break` when it has reached one of its limits.
    ///
    /// A slice first walks back down to where the last one stopped, so slices of less than about a
    /// thousand nodes make little headway.
    pub fn advance(&mut self, search: &mut Search, nodes: u64) -> ControlFlow<()> {
        if search.nodes == 0 {
            self.table.begin_search();
        }
        let pause = search.nodes.saturating_add(nodes);
        let least = if search.depth == 1 { FIRST_ITERATION_NODES } else { 0 };
        let limit = search.limits.nodes.unwrap_or(u64::MAX).max(least);
        if !search.finished {
            search.deliberate(self, pause);
        }
        while !search.finished && search.deliberation.is_none() {
            match search.attempt(self, pause.min(limit)) {
                Ok(true) if search.step(&self.margins) => break,
                Ok(_) => {}
                Err(Interrupted) => {
                    search.finished = search.nodes >= limit || search.timer.has_expired();
                    break;
                }
            }
        }
        if search.finished { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
