//! Moves, and their text in the Universal Chess Interface.

use std::fmt::{self, Write};

use arrayvec::ArrayVec;

use super::{Color, Position, Role, Square, Variant};

/// Moves, held without allocation.
// A game reaches at most 218 legal moves; a set-up board full of queens stays under 300.
pub type MoveList = ArrayVec<Move, 320>;

/// The wing on which a king castles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingSide {
    /// Towards the h-file: `O-O`.
    King,
    /// Towards the a-file: `O-O-O`.
    Queen,
}

impl CastlingSide {
    /// Kingside, then queenside.
    pub const ALL: [Self; 2] = [Self::King, Self::Queen];

    /// Where the king lands, in Chess960 too.
    pub fn king_to(self, color: Color) -> Square {
        Square::at(if self == Self::King { 6 } else { 2 }, color.back_rank())
    }

    /// Where the rook lands, in Chess960 too.
    pub fn rook_to(self, color: Color) -> Square {
        Square::at(if self == Self::King { 5 } else { 3 }, color.back_rank())
    }

    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook > king { Self::King } else { Self::Queen }
    }
}

/// What sort of move a [`Move`] is.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveKind {
    Ordinary,
    Capture,
    Castling,
    EnPassant,
    /// With or without a capture.
    Promotion,
    /// Passing the turn, as analysis does.
    Null,
}

impl MoveKind {
    /// The name, in lower case.
    pub fn name(self) -> &'static str {
        ["ordinary", "capture", "castling", "en passant", "promotion", "null move"][self as usize]
    }
}

/// A move in two bytes. A [`Position`] makes them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u16);

// Bits 0-5 hold the origin and 6-11 the target. Of the flags above them, the lower two name the
// new piece in a promotion, and otherwise mark the special moves.
const SPECIAL: u16 = 1 << 12;
const CAPTURE: u16 = 1 << 14;
const PROMOTION: u16 = 1 << 15;
const FLAGS: u16 = 0xf000;

impl Move {
    /// Passes the turn. It is never among the legal moves.
    pub const NULL: Self = Self(0);

    pub(super) fn plain(from: Square, to: Square, captures: bool) -> Self {
        Self((from.index() | to.index() << 6) as u16 | (u16::from(captures) * CAPTURE))
    }

    pub(super) fn castling(king: Square, rook: Square) -> Self {
        Self(Self::plain(king, rook, false).0 | SPECIAL)
    }

    pub(super) fn en_passant(from: Square, to: Square) -> Self {
        Self(Self::plain(from, to, true).0 | SPECIAL)
    }

    pub(super) fn promoting(self, role: Role) -> Self {
        Self(self.0 | PROMOTION | (role as u16 - 1) << 12)
    }

    pub(super) fn to_bits(self) -> u16 {
        self.0
    }

    pub(super) fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// The square that the piece leaves; in castling, the king's.
    pub fn from(self) -> Square {
        Square::wrapping(self.0.into())
    }

    /// The square on which the piece lands; in castling, the king's.
    pub fn to(self) -> Square {
        match self.castling_side() {
            Some(side) => Square::at(side.king_to(Color::White).file(), self.from().rank()),
            None => self.target(),
        }
    }

    /// Like [`Self::to`], but in castling the rook's square.
    pub(crate) fn target(self) -> Square {
        Square::wrapping((self.0 >> 6).into())
    }

    /// What sort of move this is.
    pub fn kind(self) -> MoveKind {
        match self.0 & FLAGS {
            0 if self.is_null() => MoveKind::Null,
            0 => MoveKind::Ordinary,
            CAPTURE => MoveKind::Capture,
            SPECIAL => MoveKind::Castling,
            _ if self.is_en_passant() => MoveKind::EnPassant,
            _ => MoveKind::Promotion,
        }
    }

    /// What the pawn becomes.
    pub fn promotion(self) -> Option<Role> {
        (self.0 & PROMOTION != 0).then(|| Role::ALL[usize::from(self.0 >> 12 & 3) + 1])
    }

    /// Whether a piece is taken, en passant and while promoting included.
    pub fn is_capture(self) -> bool {
        self.0 & CAPTURE != 0
    }

    /// Whether it neither captures nor makes a queen.
    pub(super) fn is_quiet(self) -> bool {
        !self.is_capture() && self.0 & FLAGS != Self::NULL.promoting(Role::Queen).0
    }

    /// Whether this is [`Self::NULL`].
    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// The wing, if this is castling.
    pub fn castling_side(self) -> Option<CastlingSide> {
        self.castling_rook().map(|rook| CastlingSide::of(self.from(), rook))
    }

    /// The square that the rook leaves, if this is castling.
    pub fn castling_rook(self) -> Option<Square> {
        (self.0 & FLAGS == SPECIAL).then(|| self.target())
    }

    pub(crate) fn is_en_passant(self) -> bool {
        self.0 & FLAGS == SPECIAL | CAPTURE
    }

    /// The move as UCI writes it. Castling is `e1g1`, but `e1h1` in Chess960.
    pub fn uci(self, variant: Variant) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if self.is_null() {
                return f.write_str("0000");
            }
            let to = if variant == Variant::Chess960 { self.target() } else { self.to() };
            write!(f, "{}{to}", self.from())?;
            self.promotion().map_or(Ok(()), |role| f.write_char(role.letter().to_ascii_lowercase()))
        })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.uci(Variant::Chess960))
    }
}

/// Why a text is not a move in UCI notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UciError {
    /// It is not two squares and an optional piece letter.
    #[error("a move is written like e2e4 or e7e8q")]
    Malformed,
    /// It is well formed, but the position does not allow it.
    #[error("this move is not legal here")]
    Illegal,
}

impl Position {
    /// Reads a move in strict UCI notation, where `0000` is the null move.
    ///
    /// # Errors
    /// If the text is not such a move, or [`Self::play`] would refuse it.
    pub fn parse_uci(&self, text: &str) -> Result<Move, UciError> {
        let (squares, promotion) = match text.as_bytes() {
            b"0000" if self.is_check() => return Err(UciError::Illegal),
            b"0000" => return Ok(Move::NULL),
            squares @ [_, _, _, _] => (squares, None),
            [squares @ .., letter @ (b'q' | b'r' | b'b' | b'n')] if squares.len() == 4 => {
                (squares, Role::from_letter(char::from(*letter)))
            }
            _ => return Err(UciError::Malformed),
        };
        let square =
            |at: usize| Square::from_ascii(squares[at], squares[at + 1]).ok_or(UciError::Malformed);
        self.find_move(square(0)?, square(2)?, promotion).ok_or(UciError::Illegal)
    }
}
