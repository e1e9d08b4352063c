//! A position as plain data, and the checks that turn it into a [`Position`].

use super::{Bitboard, CastlingSide, Color, Piece, Position, Role, Square, Variant, attacks};

/// Any arrangement of pieces, possible or not.
///
/// ```
/// use cubemate::chess::{Color, Piece, Role, Setup, Square};
///
/// let mut setup = Setup::empty();
/// setup.board[Square::E1.index()] = Some(Piece::new(Color::White, Role::King));
/// assert_eq!(setup.validate().unwrap_err().to_string(), "Black has no king");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The pieces, by [`Square::index`].
    pub board: [Option<Piece>; 64],
    /// The side to move.
    pub turn: Color,
    /// The rooks that may still castle.
    pub castling: Bitboard,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Plies since the last capture or pawn move.
    pub halfmoves: u32,
    /// The number of the move about to be played.
    pub fullmoves: u32,
    /// Which castling rules apply.
    pub variant: Variant,
}

/// Why no game could reach a [`Setup`].
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize,
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SetupError {
    #[error("{} has no king", .color.name())]
    NoKing { color: Color },
    #[error("{} has more than one king", .color.name())]
    SeveralKings { color: Color, kings: Bitboard },
    #[error("{} has more than eight pawns", .color.name())]
    TooManyPawns { color: Color },
    #[error("{} has more than sixteen pieces", .color.name())]
    TooManyPieces { color: Color },
    #[error("there is a pawn on {square}, but pawns never stand on the first or last rank")]
    PawnOnBackRank { square: Square },
    #[error("the kings stand next to each other")]
    KingsTouch { kings: Bitboard },
    #[error("{} is in check, but it is {}'s move", .color.name(), (!*.color).name())]
    WaitingSideInCheck { color: Color, king: Square },
    #[error("no single move could have given these checks at once")]
    ImpossibleCheck { checkers: Bitboard },
    #[error("castling with a rook on {rook} needs that rook and its king on their home squares")]
    Castling { rook: Square },
    #[error("en passant on {square} is impossible: no pawn can just have passed that square")]
    EnPassant { square: Square },
}

impl SetupError {
    /// The squares at fault, if the fault has a place.
    pub fn squares(&self) -> Bitboard {
        match *self {
            Self::SeveralKings { kings: squares, .. }
            | Self::KingsTouch { kings: squares }
            | Self::ImpossibleCheck { checkers: squares } => squares,
            Self::PawnOnBackRank { square }
            | Self::WaitingSideInCheck { king: square, .. }
            | Self::Castling { rook: square }
            | Self::EnPassant { square } => square.into(),
            Self::NoKing { .. } | Self::TooManyPawns { .. } | Self::TooManyPieces { .. } => {
                Bitboard::EMPTY
            }
        }
    }
}

impl Setup {
    /// An empty board with White to move.
    pub fn empty() -> Self {
        Self {
            board: [None; 64],
            turn: Color::White,
            castling: Bitboard::EMPTY,
            en_passant: None,
            halfmoves: 0,
            fullmoves: 1,
            variant: Variant::Standard,
        }
    }

    /// The starting array with this number, below 960, in Reinhard Scharnagl's scheme.
    pub(super) fn starting(number: u16, variant: Variant) -> Self {
        let number = usize::from(number);
        let mut row = [None; 8];
        row[number % 4 * 2 + 1] = Some(Role::Bishop);
        row[number / 4 % 4 * 2] = Some(Role::Bishop);
        // The last digit counts through the ten pairs of the five squares left after the queen.
        let (mut first_knight, mut gap) = (0, number / 96);
        while gap >= 4 - first_knight {
            gap -= 4 - first_knight;
            first_knight += 1;
        }
        for (role, free_squares_before) in [
            (Role::Queen, number / 16 % 6),
            (Role::Knight, first_knight),
            (Role::Knight, first_knight + gap),
            (Role::Rook, 0),
            (Role::King, 0),
            (Role::Rook, 0),
        ] {
            if let Some(slot) =
                row.iter_mut().filter(|slot| slot.is_none()).nth(free_squares_before)
            {
                *slot = Some(role);
            }
        }

        let mut setup = Self { variant, ..Self::empty() };
        for square in Square::all() {
            let color = if square.rank() < 4 { Color::White } else { Color::Black };
            let role = match square.rank() {
                0 | 7 => row[usize::from(square.file())],
                1 | 6 => Some(Role::Pawn),
                _ => None,
            };
            setup.board[square.index()] = role.map(|role| Piece { color, role });
            if role == Some(Role::Rook) {
                setup.castling |= square;
            }
        }
        setup
    }

    pub(super) fn pieces(&self, color: Color, role: Role) -> Bitboard {
        let holds = |square: &Square| self.board[square.index()] == Some(Piece { color, role });
        Square::all().filter(holds).fold(Bitboard::EMPTY, |set, square| set | square)
    }

    /// The rooks that are placed so that they could castle on a wing.
    pub(super) fn castling_candidates(&self, color: Color, side: CastlingSide) -> Bitboard {
        let mut home = Bitboard::rank(color.back_rank());
        if self.variant == Variant::Standard {
            home &= Bitboard::file(0) | Bitboard::file(4) | Bitboard::file(7);
        }
        let corners = Bitboard::file(0) | Bitboard::file(7);
        let Some(king) = (self.pieces(color, Role::King) & home & !corners).first() else {
            return Bitboard::EMPTY;
        };
        let above_king = Bitboard(!0 << king.index());
        let wing = if side == CastlingSide::King { above_king } else { !above_king };
        self.pieces(color, Role::Rook) & home & wing
    }

    /// The rook that a right to castle on a wing would mean: the outermost that is placed for it.
    pub fn castling_candidate(&self, color: Color, side: CastlingSide) -> Option<Square> {
        outermost(self.castling_candidates(color, side), side)
    }

    /// The castling rights that the pieces and the variant allow, one a wing at most.
    pub(crate) fn sound_castling(&self) -> Bitboard {
        let mut sound = Bitboard::EMPTY;
        for color in Color::ALL {
            for side in CastlingSide::ALL {
                if let Some(rook) =
                    outermost(self.castling_candidates(color, side) & self.castling, side)
                {
                    sound |= rook;
                }
            }
        }
        sound
    }

    /// The squares that a pawn of the waiting side may just have passed over.
    pub fn en_passant_candidates(&self) -> Bitboard {
        let landed = self.pieces(!self.turn, Role::Pawn) & Bitboard::rank(self.turn.fold(4, 3));
        let mut passed = landed.forward(self.turn);
        for square in passed {
            let path = Bitboard::from(square).forward(self.turn) | square;
            if path.into_iter().any(|square| self.board[square.index()].is_some()) {
                passed ^= square;
            }
        }
        passed
    }

    /// Says so if a side has more extra pieces than its missing pawns could have become. Such a
    /// position still validates, since lessons and puzzles use them.
    pub fn material_warning(&self) -> Option<String> {
        let color = self.side_with_excess_material()?;
        Some(format!("{} has more promoted pieces than missing pawns", color.name()))
    }

    pub(crate) fn side_with_excess_material(&self) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| {
            let bishops = self.pieces(color, Role::Bishop);
            let beyond = |set: Bitboard, at_start: usize| set.len().saturating_sub(at_start);
            let promoted = beyond(self.pieces(color, Role::Queen), 1)
                + beyond(self.pieces(color, Role::Rook), 2)
                + beyond(self.pieces(color, Role::Knight), 2)
                + beyond(bishops & Bitboard::LIGHT, 1)
                + beyond(bishops & !Bitboard::LIGHT, 1);
            promoted + self.pieces(color, Role::Pawn).len() > 8
        })
    }

    /// The position that this describes. An en passant square is kept only if the capture is legal.
    ///
    /// # Errors
    /// With the first reason found why no game could reach it.
    pub fn validate(&self) -> Result<Position, SetupError> {
        for color in Color::ALL {
            self.check_army(color)?;
        }
        if let Some(rook) = (self.castling ^ self.sound_castling()).first() {
            return Err(SetupError::Castling { rook });
        }
        if let Some(square) = self.en_passant
            && !self.en_passant_candidates().contains(square)
        {
            return Err(SetupError::EnPassant { square });
        }
        let position = Position::unchecked(self);
        check_kings(&position)?;
        Ok(position)
    }

    fn check_army(&self, color: Color) -> Result<(), SetupError> {
        let (kings, pawns) = (self.pieces(color, Role::King), self.pieces(color, Role::Pawn));
        if kings.is_empty() {
            Err(SetupError::NoKing { color })
        } else if kings.has_several() {
            Err(SetupError::SeveralKings { color, kings })
        } else if let Some(square) = (pawns & Bitboard::BACK_RANKS).first() {
            Err(SetupError::PawnOnBackRank { square })
        } else if pawns.len() > 8 {
            Err(SetupError::TooManyPawns { color })
        } else if self.board.iter().flatten().filter(|piece| piece.color == color).count() > 16 {
            Err(SetupError::TooManyPieces { color })
        } else {
            Ok(())
        }
    }
}

fn outermost(rooks: Bitboard, side: CastlingSide) -> Option<Square> {
    if side == CastlingSide::King { rooks.last() } else { rooks.first() }
}

fn check_kings(position: &Position) -> Result<(), SetupError> {
    let (us, checkers) = (position.turn(), position.checkers());
    let (our_king, their_king) = (position.king(us), position.king(!us));
    if attacks::king(our_king).contains(their_king) {
        return Err(SetupError::KingsTouch { kings: position.by_role(Role::King) });
    }
    if position.attackers(their_king, us, position.occupied()).any() {
        return Err(SetupError::WaitingSideInCheck { color: !us, king: their_king });
    }
    // A double check is a discovered one, so it has a slider, and its two lines differ.
    if let (Some(first), Some(last)) = (checkers.first(), checkers.last())
        && first != last
        && (checkers.len() > 2
            || (checkers & (position.diagonal_sliders() | position.straight_sliders())).is_empty()
            || attacks::between(first, last).contains(our_king))
    {
        return Err(SetupError::ImpossibleCheck { checkers });
    }
    Ok(())
}
