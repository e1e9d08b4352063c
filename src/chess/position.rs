//! A valid position, and how a move changes it.

use std::fmt;

use super::{Bitboard, CastlingSide, Color, Move, Piece, Role, Setup, Square, attacks};

/// Which castling rules apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The king castles from the e-file, with a rook in a corner.
    #[default]
    Standard,
    /// King and rooks castle from wherever they started.
    Chess960,
}

/// The move cannot be played in this position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this move is not legal here")]
#[non_exhaustive]
pub struct IllegalMove;

/// A valid position: everything that a FEN says. It is cheap to copy, and knows nothing of the
/// moves that led to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    roles: [Bitboard; 6],
    colors: [Bitboard; 2],
    /// The rooks that may still castle.
    castling: Bitboard,
    checkers: Bitboard,
    halfmoves: u32,
    fullmoves: u32,
    /// Set only when the capture is legal.
    en_passant: Option<Square>,
    turn: Color,
    variant: Variant,
}

impl Position {
    /// The usual starting position.
    pub fn start() -> Self {
        Self::unchecked(&Setup::starting(518, Variant::Standard))
    }

    /// The Chess960 starting position with this number from 0 to 959; 518 is the usual one.
    pub fn chess960(number: u16) -> Option<Self> {
        (number < 960).then(|| Self::unchecked(&Setup::starting(number, Variant::Chess960)))
    }

    /// For a setup with one king a side, and sound castling rights and en passant square.
    pub(super) fn unchecked(setup: &Setup) -> Self {
        let mut position = Self {
            roles: [Bitboard::EMPTY; 6],
            colors: [Bitboard::EMPTY; 2],
            castling: setup.castling,
            checkers: Bitboard::EMPTY,
            halfmoves: setup.halfmoves,
            fullmoves: setup.fullmoves.max(1),
            en_passant: None,
            turn: setup.turn,
            variant: setup.variant,
        };
        for (square, piece) in Square::all().zip(&setup.board) {
            if let Some(piece) = piece {
                position.put(piece.color, piece.role, square);
            }
        }
        position.checkers =
            position.attackers(position.king(setup.turn), !setup.turn, position.occupied());
        position.en_passant = setup.en_passant.filter(|&to| position.en_passant_takers(to).any());
        position
    }

    /// The same position as plain data that can be edited.
    pub fn to_setup(&self) -> Setup {
        Setup {
            board: std::array::from_fn(|index| self.piece_at(Square::wrapping(index as u32))),
            turn: self.turn,
            castling: self.castling,
            en_passant: self.en_passant,
            halfmoves: self.halfmoves,
            fullmoves: self.fullmoves,
            variant: self.variant,
        }
    }

    /// Which castling rules apply.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The same position under other rules, without the castling rights that they do not allow.
    #[must_use]
    pub fn with_variant(&self, variant: Variant) -> Self {
        let castling = Setup { variant, ..self.to_setup() }.sound_castling();
        Self { variant, castling, ..*self }
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Plies since the last capture or pawn move.
    #[inline]
    pub fn halfmoves(&self) -> u32 {
        self.halfmoves
    }

    /// The number of the move about to be played, from 1.
    pub fn fullmoves(&self) -> u32 {
        self.fullmoves
    }

    /// Where a pawn can land by capturing en passant, if that is legal now.
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The rook with which a side keeps the right to castle on a wing.
    pub fn castling_rook(&self, color: Color, side: CastlingSide) -> Option<Square> {
        let king = self.king(color);
        self.castling_rooks(color).into_iter().find(|&rook| CastlingSide::of(king, rook) == side)
    }

    pub(super) fn castling_rooks(&self, color: Color) -> Bitboard {
        self.castling & self.by_color(color)
    }

    /// The squares that hold a piece.
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// The pieces of one side.
    pub fn by_color(&self, color: Color) -> Bitboard {
        self.colors[color.index()]
    }

    /// The pieces of one role, on both sides.
    pub fn by_role(&self, role: Role) -> Bitboard {
        self.roles[role.index()]
    }

    /// One side's pieces of one role.
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.by_role(Role::Bishop) | self.by_role(Role::Queen)
    }

    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.by_role(Role::Rook) | self.by_role(Role::Queen)
    }

    /// Both sides' pieces other than kings and pawns.
    pub(super) fn non_pawn_pieces(&self) -> Bitboard {
        self.occupied() ^ self.by_role(Role::Pawn) ^ self.by_role(Role::King)
    }

    /// Where a side's king stands.
    pub fn king(&self, color: Color) -> Square {
        Square::wrapping(self.pieces(color, Role::King).0.trailing_zeros())
    }

    /// The role of the piece on a square.
    #[inline]
    pub fn role_at(&self, square: Square) -> Option<Role> {
        self.occupied().contains(square).then(|| self.role_on_occupied(square))
    }

    #[inline(always)]
    pub(super) fn role_on_occupied(&self, square: Square) -> Role {
        use Role::*;
        let [low, middle, high] = self.role_planes();
        let digit = |plane: Bitboard| usize::from(plane.contains(square));
        [Pawn, Knight, Bishop, Rook, Queen, King, King, King]
            [digit(low) + 2 * digit(middle) + 4 * digit(high)]
    }

    /// The three binary digits of each piece's [`Role::index`].
    pub(super) fn role_planes(&self) -> [Bitboard; 3] {
        let [_, knights, bishops, rooks, queens, kings] = self.roles;
        [knights | rooks | kings, bishops | rooks, queens | kings]
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let white = self.by_color(Color::White).contains(square);
        let color = if white { Color::White } else { Color::Black };
        self.role_at(square).map(|role| Piece { color, role })
    }

    /// What a legal move takes.
    #[inline]
    pub fn captured(&self, m: Move) -> Option<Role> {
        // En passant lands on an empty square, which reads as a pawn.
        m.is_capture().then(|| self.role_on_occupied(m.target()))
    }

    /// The pieces of `by` that attack a square, with sliders blocked by `occupied`.
    #[inline]
    pub fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        self.by_color(by)
            & (attacks::pawn(!by, square) & self.by_role(Role::Pawn)
                | attacks::knight(square) & self.by_role(Role::Knight)
                | attacks::king(square) & self.by_role(Role::King)
                | self.sliders_reaching(square, occupied))
    }

    pub(super) fn sliders_reaching(&self, square: Square, occupied: Bitboard) -> Bitboard {
        attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders()
    }

    /// The pieces that give check.
    pub fn checkers(&self) -> Bitboard {
        self.checkers
    }

    /// Whether the side to move is in check.
    pub fn is_check(&self) -> bool {
        self.checkers.any()
    }

    /// Whether the side to move is mated.
    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_moves()
    }

    /// Whether the side to move has no move and is not in check.
    pub fn is_stalemate(&self) -> bool {
        !self.is_check() && !self.has_legal_moves()
    }

    /// A hash of what makes positions the same under the repetition rules: pieces, side to move,
    /// castling rights, and en passant when it is legal. Its value may change between releases.
    #[inline]
    pub fn key(&self) -> u64 {
        let [low, middle, high] = self.role_planes();
        let rights = self.en_passant.map_or(self.castling, |square| self.castling | square);
        // Bit 24 is on the fourth rank, where no right can be.
        let state = rights.0 | (self.turn as u64) << 24;
        let words = [low.0, middle.0, high.0, self.colors[0].0, self.colors[1].0, state];
        let (mut key, mut salt) = (0u64, 0u64);
        for &word in &words {
            salt = salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
            key = key.wrapping_add(scramble(word ^ salt));
        }
        key
    }

    /// The position after a legal move, or after [`Move::NULL`] when not in check.
    ///
    /// # Errors
    /// If the move is any other.
    pub fn play(&self, m: Move) -> Result<Self, IllegalMove> {
        let allowed = if m.is_null() { !self.is_check() } else { self.is_legal(m) };
        allowed.then(|| self.after(m)).ok_or(IllegalMove)
    }

    /// [`Self::play`] for a move known to be allowed.
    pub(crate) fn after(&self, m: Move) -> Self {
        self.after_move_by(self.turn, m)
    }

    #[inline(always)]
    pub(super) fn after_move_by(&self, us: Color, m: Move) -> Self {
        let them = !us;
        let mut next = Self {
            turn: them,
            en_passant: None,
            halfmoves: self.halfmoves.saturating_add(1),
            fullmoves: self.fullmoves.saturating_add(us as u32),
            ..*self
        };
        if m.is_null() {
            return next;
        }
        let (from, to) = (m.from(), m.target());
        let role = self.role_on_occupied(from);
        let mut cleared = Bitboard::from(from) | to;
        if m.is_en_passant() {
            cleared |= Bitboard::from(to).forward(them);
        }
        // Spelt out, as a build for size would keep a loop.
        let [pawns, knights, bishops, rooks, queens, kings] = self.roles;
        let kept = !cleared;
        next.roles = [
            pawns & kept,
            knights & kept,
            bishops & kept,
            rooks & kept,
            queens & kept,
            kings & kept,
        ];
        next.colors = [self.colors[0] & kept, self.colors[1] & kept];
        if let Some(side) = m.castling_side() {
            next.put(us, Role::King, side.king_to(us));
            next.put(us, Role::Rook, side.rook_to(us));
        } else {
            next.put(us, m.promotion().unwrap_or(role), to);
        }
        if m.is_capture() {
            next.halfmoves = 0;
        }
        let home = Bitboard::rank(us.back_rank());
        next.castling &= !(if role == Role::King { home | to } else { cleared });
        next.checkers = next.checks_by(us);
        if role == Role::Pawn {
            next.halfmoves = 0;
            if from.index().abs_diff(to.index()) == 16 {
                let passed = Square::wrapping((from.index() + to.index()) as u32 / 2);
                next.en_passant = next.en_passant_takers(passed).any().then_some(passed);
            }
        }
        next
    }

    #[inline(always)]
    fn checks_by(&self, color: Color) -> Bitboard {
        let (king, ours) = (self.king(!color), self.by_color(color));
        let mut checks = attacks::pawn(!color, king) & self.by_role(Role::Pawn)
            | attacks::knight(king) & self.by_role(Role::Knight);
        // Mostly no slider even shares a line with the king.
        let aligned = attacks::diagonals(king) & self.diagonal_sliders()
            | attacks::orthogonals(king) & self.straight_sliders();
        if (aligned & ours).any() {
            checks |= self.sliders_reaching(king, self.occupied());
        }
        checks & ours
    }

    #[inline(always)]
    fn put(&mut self, color: Color, role: Role, square: Square) {
        self.colors[color.index()] |= square;
        self.roles[role.index()] |= square;
    }
}

/// The finaliser of SplitMix64: each input bit affects every output bit.
pub(super) fn scramble(mut word: u64) -> u64 {
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Default for Position {
    fn default() -> Self {
        Self::start()
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.portable_fen())
    }
}
