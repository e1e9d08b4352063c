//! Principal-variation search and quiescence. Values are centipawns for the side to move.

use arrayvec::ArrayVec;

use super::evaluation::evaluate;
use super::level::Flaws;
use super::limits::Timer;
use super::ordering::{Footprint, Picker, is_quiet};
use super::table::{Bound, Entry};
use super::tuning::Technique;
use super::{Engine, INFINITY, MATE, MATE_BOUND, MAX_PLY, exchange};
use crate::chess::{Move, Position, Role};

/// Nodes between looks at the clock.
const POLL_INTERVAL: u64 = 1024;

/// The search was cut short; nothing on the way back up may be trusted or stored.
pub struct Interrupted;

#[derive(Clone, Copy)]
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
    evaluation: i32,
    /// The last quiet move that refuted a sibling position.
    killer: Move,
    best_line: ArrayVec<Move, MAX_PLY>,
}

/// A position being searched, and what is known before its moves are tried.
struct Node<'a> {
    position: &'a Position,
    key: u64,
    ply: usize,
    depth: i32,
    /// `-INFINITY` in check.
    evaluation: i32,
    /// Whether the mover stands better than on its last turn.
    improving: bool,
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
    pub nodes: u64,
    pub node_limit: u64,
    /// The moves allowed at the root; the first is tried first.
    pub root_moves: Vec<Move>,
    /// The best line at the root so far, which outlives an interruption.
    pub root_best: Option<(i32, Vec<Move>)>,
}

impl<'a> Tree<'a> {
    pub fn new(engine: &'a mut Engine, timer: &'a Timer, flaws: Flaws, earlier: &[u64]) -> Self {
        let frame = Frame {
            arrived_by: Move::NULL,
            footprint: Footprint::default(),
            evaluation: -INFINITY,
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
            nodes: 0,
            node_limit: 0,
            root_moves: Vec::new(),
            root_best: None,
        }
    }

    #[inline(always)]
    fn uses(&self, technique: Technique) -> bool {
        self.engine.without != Some(technique)
    }

    #[inline(always)]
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
        let reversible = self.keys.iter().rev().take(position.halfmoves() as usize);
        for (back, &earlier) in reversible.enumerate().skip(1).step_by(2) {
            if earlier == key {
                let passed = |frame: &Frame| frame.arrived_by.is_null();
                if self.frames[ply.saturating_sub(back).max(1)..=ply].iter().any(passed) {
                    break;
                }
                if back + 1 < ply || seen_in_game {
                    return true;
                }
                seen_in_game = true;
            }
        }
        position.is_insufficient_material()
    }

    /// The evaluation as the table keeps it, and as the search uses it: fading towards a draw as
    /// the fifty moves run out.
    #[inline]
    fn judge(&self, position: &Position, key: u64, known: Option<Entry>) -> (i32, i32) {
        if position.is_check() {
            return (-INFINITY, -INFINITY);
        }
        let plain = known.map_or_else(
            || self.flaws.misjudge(key, evaluate(position, &self.engine.weights)),
            |entry| entry.evaluation,
        );
        (plain, plain * (256 - position.halfmoves().min(100) as i32) / 256)
    }

    #[inline(always)]
    fn overlooks(&self, position: &Position, m: Move, ply: usize) -> bool {
        ply % 2 == 1 && !position.is_check() && self.flaws.overlooks(m, self.frames[ply].arrived_by)
    }

    #[inline(always)]
    fn recent(&self, ply: usize) -> [Footprint; 2] {
        [self.frames[ply].footprint, self.frames[ply.saturating_sub(1)].footprint]
    }

    #[inline]
    fn enter(&mut self, position: &Position, m: Move, ply: usize) -> Position {
        let frame = &mut self.frames[ply + 1];
        frame.arrived_by = m;
        frame.footprint =
            if m.is_null() { Footprint::default() } else { Footprint::of(position, m) };
        position.after(m)
    }

    pub fn search(
        &mut self,
        position: &Position,
        ply: usize,
        mut depth: i32,
        mut window: Window,
    ) -> Result<i32, Interrupted> {
        let key = position.key();
        if ply > 0 && (ply >= MAX_PLY - 1 || self.is_draw(position, key, ply)) {
            return self.visit(ply).map(|()| 0);
        }
        if position.is_check() && ply > 0 && self.uses(Technique::CheckExtension) {
            depth = depth.max(0) + 1;
        }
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

        let known = self.engine.table.get(key ^ self.flaws.salt, ply);
        if let Some(entry) = known
            && !is_open
            && entry.depth >= depth
            && entry.settles(window.alpha, window.beta)
            && position.halfmoves() < 90
        {
            return Ok(entry.value);
        }
        let first = match ply {
            0 => self.root_moves[0],
            _ => known.map_or(Move::NULL, |entry| entry.best),
        };
        let (plain_evaluation, evaluation) = self.judge(position, key, known);
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = Move::NULL;
        let improving = ply >= 2 && evaluation > self.frames[ply - 2].evaluation;
        // A position with no stored move was not worth much attention last time either.
        depth -= i32::from(depth >= 4 && first.is_null() && self.uses(Technique::Reductions));
        let node = Node { position, key, ply, depth, evaluation, improving };

        if !is_open && let Some(value) = self.cut_early(&node, known, window)? {
            return Ok(value);
        }
        self.keys.push(key);
        let (value, best) = self.try_moves(&node, first, window)?;
        self.keys.pop();

        // The root may have been denied its best moves, so its value is not the position's.
        if ply > 0 {
            let bound = match value {
                _ if value >= window.beta => Bound::AtLeast,
                _ if value <= window.alpha => Bound::AtMost,
                _ => Bound::Exact,
            };
            let entry = Entry { best, value, evaluation: plain_evaluation, depth, bound };
            self.engine.table.put(key ^ self.flaws.salt, ply, entry);
        }
        Ok(value)
    }

    /// A value, if the mover stands so well that its moves need not be tried.
    #[inline]
    fn cut_early(
        &mut self,
        node: &Node,
        known: Option<Entry>,
        window: Window,
    ) -> Result<Option<i32>, Interrupted> {
        let &Node { position, key, ply, depth, evaluation, improving } = node;
        let beta = window.beta;
        if position.is_check() || beta.abs() >= MATE_BOUND {
            return Ok(None);
        }
        let refines =
            |entry: &Entry| entry.settles(evaluation, evaluation) && entry.value.abs() < MATE_BOUND;
        let estimate = known.filter(refines).map_or(evaluation, |entry| entry.value);
        let margin = 75 * (depth - i32::from(improving)).max(1);
        if depth <= 7 && estimate - margin >= beta && self.uses(Technique::ReverseFutility) {
            return Ok(Some((estimate + beta) / 2));
        }
        let may_pass = has_pieces(position)
            && !self.frames[ply].arrived_by.is_null()
            && self.verifying != Some(ply)
            && self.uses(Technique::NullMove);
        if depth < 3 || estimate < beta || !may_pass {
            return Ok(None);
        }
        let reduced = depth - 4 - depth / 4 - ((estimate - beta) / 200).min(2);
        let passed = self.enter(position, Move::NULL, ply);
        self.keys.push(key);
        let mut value = -self.search(&passed, ply + 1, reduced, window.for_opponent())?;
        self.keys.pop();
        // Passing proves nothing in zugzwang, so deep results are confirmed with real moves.
        if value >= beta && reduced >= 2 {
            let outer = self.verifying.replace(ply);
            value = self.search(position, ply, reduced, window)?;
            self.verifying = outer;
        }
        Ok((value >= beta).then_some(if value >= MATE_BOUND { beta } else { value }))
    }

    /// The node's value and, unless every move failed low, its best move.
    #[inline]
    fn try_moves(
        &mut self,
        node: &Node,
        first: Move,
        mut window: Window,
    ) -> Result<(i32, Move), Interrupted> {
        let &Node { position, ply, depth, .. } = node;
        let (recent, is_open) = (self.recent(ply), window.is_open());
        let mut picker = Picker::new();
        picker.fill(position, first, self.frames[ply].killer, |m| {
            self.engine.history.score(position, m, recent)
        });
        if picker.is_empty() {
            return Ok((if position.is_check() { ply as i32 - MATE } else { 0 }, Move::NULL));
        }

        let (mut best_value, mut best, mut tried) = (-INFINITY, Move::NULL, 0);
        let mut failed_quiets = ArrayVec::<Move, 32>::new();
        while let Some((m, loses_material)) = picker.next(position) {
            if ply == 0 && !self.root_moves.contains(&m)
                || self.overlooks(position, m, ply) && (tried > 0 || !picker.is_empty())
            {
                continue;
            }
            let next = self.enter(position, m, ply);
            let may_prune = ply > 0 && best_value > -MATE_BOUND && window.alpha < MATE_BOUND;
            if may_prune && !position.is_check() && has_pieces(position) {
                if is_quiet(m)
                    && !next.is_check()
                    && self.quiets_are_futile(node, tried, window.alpha)
                {
                    picker.skip_quiets();
                    continue;
                }
                // A sacrifice with check is how most combinations go, so it is seldom dismissed.
                let is_tame = !next.is_check() || depth <= 2;
                if is_tame && (is_quiet(m) || loses_material) && self.gives_away_too_much(node, m) {
                    continue;
                }
            }

            let mut value = INFINITY;
            if tried > 0 {
                let probe = Window::above(window.alpha).for_opponent();
                let reducible = (is_quiet(m) || loses_material) && !next.is_check();
                let reduction = if reducible { self.reduction(node, m, tried, is_open) } else { 0 };
                value = -self.search(&next, ply + 1, depth - 1 - reduction, probe)?;
                if value > window.alpha && reduction > 0 {
                    value = -self.search(&next, ply + 1, depth - 1, probe)?;
                }
            }
            if tried == 0 || is_open && value > window.alpha {
                value = -self.search(&next, ply + 1, depth - 1, window.for_opponent())?;
            }
            tried += 1;

            best_value = best_value.max(value);
            if value > window.alpha {
                (best, window.alpha) = (m, value);
                if is_open {
                    self.record_line(ply, m, value);
                }
                if value >= window.beta {
                    self.learn_from_cutoff(node, m, &failed_quiets);
                    break;
                }
            }
            if is_quiet(m) && !failed_quiets.is_full() {
                failed_quiets.push(m);
            }
        }
        Ok((best_value, best))
    }

    /// Near the horizon, quiet moves are hopeless once many have failed or the deficit is large.
    #[inline(always)]
    fn quiets_are_futile(&self, node: &Node, tried: i32, alpha: i32) -> bool {
        let enough = (4 + node.depth * node.depth) / (2 - i32::from(node.improving)) + 1;
        let too_far_behind = node.depth <= 6 && node.evaluation + 90 + 90 * node.depth <= alpha;
        (tried >= enough || too_far_behind) && self.uses(Technique::QuietPruning)
    }

    #[inline]
    fn gives_away_too_much(&self, node: &Node, m: Move) -> bool {
        let allowance = node.depth * if is_quiet(m) { 55 } else { 95 };
        node.depth <= 7
            && self.uses(Technique::ExchangePruning)
            && !exchange::gains(node.position, m, -allowance)
    }

    /// How many plies less a move gets for coming late in the order.
    #[inline]
    fn reduction(&self, node: &Node, m: Move, tried: i32, is_open: bool) -> i32 {
        if node.depth < 3 || tried < 2 || !self.uses(Technique::Reductions) {
            return 0;
        }
        // In 256ths of a ply.
        let mut reduction = 200 + log2(node.depth) * log2(tried) / 5;
        reduction += 128 * i32::from(!node.improving) - 256 * i32::from(is_open);
        if is_quiet(m) {
            reduction -= self.engine.history.score(node.position, m, self.recent(node.ply)) / 32;
        }
        (reduction / 256).clamp(0, node.depth - 2)
    }

    fn record_line(&mut self, ply: usize, m: Move, value: i32) {
        let (here, beyond) = self.frames.split_at_mut(ply + 1);
        let line = &mut here[ply].best_line;
        line.clear();
        line.push(m);
        line.extend(beyond[0].best_line.iter().copied());
        if ply == 0 {
            self.root_best = Some((value, line.to_vec()));
        }
    }

    fn learn_from_cutoff(&mut self, node: &Node, m: Move, failed_quiets: &[Move]) {
        if !is_quiet(m) || !self.uses(Technique::History) {
            return;
        }
        let (recent, bonus) = (self.recent(node.ply), (200 * node.depth - 100).min(1800));
        self.frames[node.ply].killer = m;
        self.engine.history.reward(node.position, m, recent, bonus);
        for &failed in failed_quiets {
            self.engine.history.reward(node.position, failed, recent, -bonus);
        }
    }

    /// Plays out captures, promotions and answers to check, so that no position is judged in the
    /// middle of an exchange.
    fn quiesce(
        &mut self,
        position: &Position,
        key: u64,
        ply: usize,
        mut window: Window,
    ) -> Result<i32, Interrupted> {
        self.visit(ply)?;
        let is_bare = !position.by_color(position.turn()).has_several();
        if ply >= MAX_PLY - 1 || is_bare && position.is_stalemate() {
            return Ok(0);
        }
        let known = self.engine.table.get(key ^ self.flaws.salt, ply);
        if let Some(entry) = known
            && !window.is_open()
            && entry.settles(window.alpha, window.beta)
        {
            return Ok(entry.value);
        }
        let (plain_evaluation, evaluation) = self.judge(position, key, known);
        let (mut value, mut best) = (evaluation.max(ply as i32 - MATE), Move::NULL);

        if value < window.beta {
            window.alpha = window.alpha.max(value);
            let first = known.map_or(Move::NULL, |entry| entry.best);
            let mut picker = Picker::new();
            if position.is_check() {
                picker.fill(position, first, Move::NULL, |_| 0);
            } else {
                picker.fill_forcing(position, first);
            }
            while let Some((m, loses_material)) = picker.next(position) {
                // In check, any move may be the only escape from mate.
                if value > -MATE_BOUND && (loses_material || is_quiet(m)) {
                    break;
                }
                if self.overlooks(position, m, ply) {
                    continue;
                }
                let next = self.enter(position, m, ply);
                value =
                    value.max(-self.quiesce(&next, next.key(), ply + 1, window.for_opponent())?);
                if value > window.alpha {
                    (best, window.alpha) = (m, value);
                    if value >= window.beta {
                        break;
                    }
                }
            }
        }
        let bound = if value >= window.beta { Bound::AtLeast } else { Bound::AtMost };
        let entry = Entry { best, value, evaluation: plain_evaluation, depth: 0, bound };
        self.engine.table.put(key ^ self.flaws.salt, ply, entry);
        Ok(value)
    }
}

/// Whether the mover has more than king and pawns.
#[inline(always)]
fn has_pieces(position: &Position) -> bool {
    (position.by_color(position.turn()) & !position.by_role(Role::Pawn)).has_several()
}

/// Sixteen times the binary logarithm, straight between powers of two.
#[inline]
fn log2(number: i32) -> i32 {
    let whole = number.ilog2() as i32;
    16 * whole + ((16 * number) >> whole) - 16
}
