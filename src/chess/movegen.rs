//! Legal moves, generated directly: checks and pins narrow the targets, so none is tried first.
//!
//! Inlining is forced so that each colour gets its own copy; without it perft is a fifth slower.

use super::{Bitboard, CastlingSide, Color, Move, MoveList, Position, Role, Square, attacks};

/// Receives moves a set at a time, so that counting them need not list them.
trait Sink {
    fn piece(&mut self, from: Square, targets: Bitboard);
    /// Pawn moves that each add `step` to the index of the square.
    fn pawns(&mut self, step: i32, targets: Bitboard);
    #[inline(always)]
    fn pushes(&mut self, step: i32, single: Bitboard, double: Bitboard) {
        self.pawns(step, single);
        self.pawns(2 * step, double);
    }
    fn special(&mut self, m: Move);
}

/// Counting bits is slow without an instruction for it, which wasm has but x86-64 does not promise.
/// So natively the sets are added square by square in binary, and bits are counted only when a
/// square reaches four.
#[derive(Default)]
struct Counter {
    ones: Bitboard,
    twos: Bitboard,
    rest: usize,
}

impl Counter {
    #[inline(always)]
    fn add(&mut self, targets: Bitboard) {
        if cfg!(target_arch = "wasm32") {
            self.rest += targets.len();
            return;
        }
        let carry = self.ones & targets;
        self.ones ^= targets;
        let fours = self.twos & carry;
        self.twos ^= carry;
        if fours.any() {
            self.rest += 4 * fours.len();
        }
    }

    #[inline(always)]
    fn total(&self) -> usize {
        self.ones.len() + 2 * self.twos.len() + self.rest
    }
}

impl Sink for Counter {
    #[inline(always)]
    fn piece(&mut self, _from: Square, targets: Bitboard) {
        self.add(targets);
    }

    #[inline(always)]
    fn pawns(&mut self, _step: i32, targets: Bitboard) {
        self.add(targets);
        for _promoting in targets & Bitboard::BACK_RANKS {
            self.rest += Role::PROMOTIONS.len() - 1;
        }
    }

    #[inline(always)]
    fn pushes(&mut self, step: i32, single: Bitboard, double: Bitboard) {
        self.pawns(step, single | double);
    }

    #[inline(always)]
    fn special(&mut self, _m: Move) {
        self.rest += 1;
    }
}

struct Lister<'a> {
    moves: &'a mut MoveList,
    enemies: Bitboard,
}

impl Sink for Lister<'_> {
    #[inline]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        for to in targets {
            self.moves.push(Move::plain(from, to, self.enemies.contains(to)));
        }
    }

    #[inline]
    fn pawns(&mut self, step: i32, targets: Bitboard) {
        for to in targets {
            let from = Square::wrapping((to.index() as i32 - step) as u32);
            let m = Move::plain(from, to, self.enemies.contains(to));
            if Bitboard::BACK_RANKS.contains(to) {
                self.moves.extend(Role::PROMOTIONS.map(|role| m.promoting(role)));
            } else {
                self.moves.push(m);
            }
        }
    }

    #[inline]
    fn special(&mut self, m: Move) {
        self.moves.push(m);
    }
}

/// The lines from the king to each pinning piece, that piece included.
struct Pins {
    diagonal: Bitboard,
    straight: Bitboard,
}

impl Position {
    /// Every legal move.
    pub fn legal_moves(&self) -> MoveList {
        self.legal_moves_among(Bitboard::FULL, Bitboard::FULL)
    }

    /// The legal moves of the piece on a square.
    pub fn legal_moves_from(&self, square: Square) -> MoveList {
        self.legal_moves_among(square.into(), Bitboard::FULL)
    }

    /// The legal moves that start in `from` and end in `to`. Here, castling ends on its rook.
    #[inline]
    pub fn legal_moves_among(&self, from: Bitboard, to: Bitboard) -> MoveList {
        let mut moves = MoveList::new();
        self.append_moves(from, to, &mut moves);
        moves
    }

    pub(super) fn append_moves(&self, from: Bitboard, to: Bitboard, moves: &mut MoveList) {
        let enemies = self.by_color(!self.turn());
        self.generate(self.turn(), from, to, &mut Lister { moves, enemies });
    }

    /// Whether the side to move has a legal move.
    pub fn has_legal_moves(&self) -> bool {
        !self.legal_moves().is_empty()
    }

    /// Whether a move, perhaps from another position, is legal in this one.
    pub fn is_legal(&self, m: Move) -> bool {
        self.legal_moves_among(m.from().into(), m.target().into()).contains(&m)
    }

    /// Castling on a wing, if it is legal now.
    pub fn castling_move(&self, side: CastlingSide) -> Option<Move> {
        let rook = self.castling_rook(self.turn(), side)?;
        Some(Move::castling(self.king(self.turn()), rook)).filter(|&m| self.is_legal(m))
    }

    /// The legal move between two squares. The king castles by moving onto its rook, or onto the
    /// square where it will land if that is more than a step away.
    pub fn find_move(&self, from: Square, to: Square, promotion: Option<Role>) -> Option<Move> {
        let leaps = from.file().abs_diff(to.file()) > 1;
        let targets = self.castling_rooks(self.turn()) | to;
        let moves = self.legal_moves_among(from.into(), targets);
        let fits =
            |m: &Move| m.promotion() == promotion && (m.target() == to || leaps && m.to() == to);
        moves.iter().copied().find(fits)
    }

    /// The pieces of the side to move that shield their king from a slider.
    pub fn pinned(&self) -> Bitboard {
        let pins = self.pins(self.turn());
        (pins.diagonal | pins.straight) & self.by_color(self.turn())
    }

    /// Counts the sequences of `depth` legal moves, the usual check of a move generator.
    ///
    /// ```
    /// assert_eq!(cubemate::chess::Position::start().perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            // Naming the colour lets the compiler make a version for each.
            2 if self.turn() == Color::White => self.count_replies(Color::White),
            2 => self.count_replies(Color::Black),
            _ => self.legal_moves().iter().map(|&m| self.after(m).perft(depth - 1)).sum(),
        }
    }

    #[inline(always)]
    fn count_replies(&self, us: Color) -> u64 {
        let (all, mut total) = (Bitboard::FULL, 0);
        for &m in &self.legal_moves() {
            let mut counter = Counter::default();
            self.after_move_by(us, m).generate(!us, all, all, &mut counter);
            total += counter.total() as u64;
        }
        total
    }

    #[inline(always)]
    fn generate(&self, us: Color, from: Bitboard, to: Bitboard, sink: &mut impl Sink) {
        let (king, occupied) = (self.king(us), self.occupied());
        let movers = self.by_color(us) & from;
        if movers.contains(king) {
            self.king_moves(us, to, sink);
        }
        let mut targets = to & !self.by_color(us);
        if let Some(checker) = self.checkers().first() {
            if self.checkers().has_several() {
                return;
            }
            targets &= attacks::between(king, checker) | checker;
        }

        // A pinned piece cannot reach the line of another pin of the same kind in one move, so
        // one mask serves all of them.
        let pins = self.pins(us);
        let allowed =
            |pin: Bitboard, square| if pin.contains(square) { targets & pin } else { targets };
        for square in movers & self.by_role(Role::Knight) & !(pins.diagonal | pins.straight) {
            sink.piece(square, attacks::knight(square) & targets);
        }
        for square in movers & self.diagonal_sliders() & !pins.straight {
            sink.piece(square, attacks::bishop(square, occupied) & allowed(pins.diagonal, square));
        }
        for square in movers & self.straight_sliders() & !pins.diagonal {
            sink.piece(square, attacks::rook(square, occupied) & allowed(pins.straight, square));
        }

        let pawns = movers & self.by_role(Role::Pawn);
        self.pawn_moves(us, pawns, targets, &pins, sink);
        if let Some(passed) = self.en_passant().filter(|&square| to.contains(square)) {
            for taker in self.en_passant_takers(passed) & pawns {
                sink.special(Move::en_passant(taker, passed));
            }
        }
    }

    #[inline(always)]
    fn pawn_moves(
        &self,
        us: Color,
        pawns: Bitboard,
        targets: Bitboard,
        pins: &Pins,
        sink: &mut impl Sink,
    ) {
        let (step, empty) = (us.fold(8, -8), !self.occupied());
        let pushers = pawns & !pins.diagonal;
        let single =
            empty & ((pushers & !pins.straight).forward(us) | pushers.forward(us) & pins.straight);
        let double = (single & Bitboard::rank(us.fold(2, 5))).forward(us) & empty;
        sink.pushes(step, single & targets, double & targets);

        let takers = pawns & !pins.straight;
        let (free, all) = ((takers & !pins.diagonal).forward(us), takers.forward(us));
        let victims = targets & self.by_color(!us);
        sink.pawns(step - 1, (free.west() | all.west() & pins.diagonal) & victims);
        sink.pawns(step + 1, (free.east() | all.east() & pins.diagonal) & victims);
    }

    #[inline(always)]
    fn king_moves(&self, us: Color, to: Bitboard, sink: &mut impl Sink) {
        let king = self.king(us);
        let steps = attacks::king(king) & to & !self.by_color(us);
        let others = self.occupied() ^ king;
        let (mut rooks, mut visited) = (Bitboard::EMPTY, steps);
        if !self.is_check() {
            // Mostly a piece stands between king and rook, which one lookup shows.
            for rook in self.castling_rooks(us) & to & attacks::rook(king, others) {
                let side = CastlingSide::of(king, rook);
                let walk = span(king, side.king_to(us));
                if ((walk | span(rook, side.rook_to(us))) & (others ^ rook)).is_empty() {
                    rooks |= rook;
                    visited |= walk;
                }
            }
        }
        if visited.is_empty() {
            return;
        }
        let danger = self.attacked_among(visited, !us, others);
        sink.piece(king, steps & !danger);
        for rook in rooks {
            // In Chess960 the rook may be all that shields the king's new square along the rank.
            let landing = CastlingSide::of(king, rook).king_to(us);
            let lurking =
                self.straight_sliders() & self.by_color(!us) & Bitboard::rank(us.back_rank());
            if (span(king, landing) & danger).is_empty()
                && (lurking.is_empty()
                    || (attacks::rook(landing, others ^ rook) & lurking).is_empty())
            {
                sink.special(Move::castling(king, rook));
            }
        }
    }

    /// Those of `squares` that a side attacks.
    #[inline(always)]
    fn attacked_among(&self, squares: Bitboard, color: Color, occupied: Bitboard) -> Bitboard {
        let mut attacked =
            attacks::pawns(color, self.pieces(color, Role::Pawn)) | attacks::king(self.king(color));
        for square in self.pieces(color, Role::Knight) {
            attacked |= attacks::knight(square);
        }
        for square in self.by_color(color) & self.diagonal_sliders() {
            if (attacks::diagonals(square) & squares).any() {
                attacked |= attacks::bishop(square, occupied);
            }
        }
        for square in self.by_color(color) & self.straight_sliders() {
            if (attacks::orthogonals(square) & squares).any() {
                attacked |= attacks::rook(square, occupied);
            }
        }
        attacked & squares
    }

    #[inline(always)]
    fn pins(&self, us: Color) -> Pins {
        let (king, ours, theirs) = (self.king(us), self.by_color(us), self.by_color(!us));
        let mut pins = Pins { diagonal: Bitboard::EMPTY, straight: Bitboard::EMPTY };
        let is_pin = |line: Bitboard| (line & ours).any() && !(line & ours).has_several();
        // Looking from the king through its own pieces finds the sliders that might pin one.
        let diagonal = theirs & self.diagonal_sliders();
        if (attacks::diagonals(king) & diagonal).any() {
            let view = attacks::bishop(king, theirs);
            for slider in view & diagonal {
                let line = view & attacks::bishop(slider, theirs | king);
                if is_pin(line) {
                    pins.diagonal |= line | slider;
                }
            }
        }
        let straight = theirs & self.straight_sliders();
        if (attacks::orthogonals(king) & straight).any() {
            let view = attacks::rook(king, theirs);
            for slider in view & straight {
                let line = view & attacks::rook(slider, theirs | king);
                if is_pin(line) {
                    pins.straight |= line | slider;
                }
            }
        }
        pins
    }

    /// The pawns that may take an enemy pawn that has just passed over a square. Two pawns leave
    /// their places at once, which pins do not describe, so the king is checked afresh.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, passed: Square) -> Bitboard {
        let us = self.turn();
        let victim = Bitboard::from(passed).forward(!us);
        let mut takers = attacks::pawn(!us, passed) & self.pieces(us, Role::Pawn);
        for taker in takers {
            let occupied = self.occupied() ^ taker ^ victim | passed;
            if (self.attackers(self.king(us), !us, occupied) & !victim).any() {
                takers ^= taker;
            }
        }
        takers
    }
}

/// Two squares of one rank and all between them.
#[inline(always)]
fn span(a: Square, b: Square) -> Bitboard {
    Bitboard((2u64 << a.max(b).index()).wrapping_sub(1 << a.min(b).index()))
}
