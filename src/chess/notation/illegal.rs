//! Why a move is not allowed, in the words one would use to a beginner.

use std::fmt;

use super::pattern::Pattern;
use crate::chess::{
    Bitboard, CastlingSide, Color, Piece, Position, Role, Square, Variant, attacks,
};

/// The reason that a move is illegal. It displays as a few words, whose wording may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Illegal(pub(crate) Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Reason {
    Empty(Square),
    NotTheirTurn(Color),
    NoSuchPiece(Piece),
    NoneReaches(Role, Option<Square>),
    WrongShape(Role),
    Occupied(Role, Square),
    Blocked(Role, Square),
    Pinned(Role),
    KingAttacked(Square),
    CrossesAttack(Square),
    PassInCheck,
    AfterStalemate,
    AfterCheckmate,
    BadPromotion,
    EarlyPromotion,
    KingLeap,
    SameSquare,
    StillInCheck,
    NothingToCapture,
    EnPassantIntoCheck,
    EnPassantTooLate,
    KingMoved,
    RookGone,
    RookMoved,
    KingOrRookMoved,
    CastlingInCheck,
}

use Reason::*;

impl Illegal {
    /// Whether there is a piece that the move could have meant.
    pub(super) fn blames_a_piece(self) -> bool {
        !matches!(self.0, Empty(_) | NotTheirTurn(_) | NoSuchPiece(_) | NoneReaches(..))
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Empty(square) => write!(f, "there is no piece on {square}"),
            NotTheirTurn(turn) => write!(f, "it is {}'s move", turn.name()),
            NoSuchPiece(Piece { color, role }) => {
                write!(f, "{} has no such {}", color.name(), role.name())
            }
            NoneReaches(role, Some(to)) => write!(f, "no {} can reach {to}", role.name()),
            NoneReaches(role, None) => write!(f, "no {} can make that capture", role.name()),
            WrongShape(role) => f.write_str(match role {
                Role::Pawn => "a pawn moves one square forward, or two from its first square",
                Role::Knight => "a knight moves in an L shape",
                Role::Bishop => "a bishop moves along diagonals",
                Role::Rook => "a rook moves along ranks and files",
                Role::Queen => "a queen moves in straight lines",
                Role::King => "a king moves one square at a time",
            }),
            Occupied(role, square) => write!(f, "its own {} stands on {square}", role.name()),
            Blocked(role, square) => write!(f, "the {} on {square} is in the way", role.name()),
            Pinned(role) => write!(f, "the {} is pinned to its king", role.name()),
            KingAttacked(square) => write!(f, "the king would be in check on {square}"),
            CrossesAttack(square) => write!(f, "the king would cross an attacked square, {square}"),
            PassInCheck => f.write_str("a side in check cannot pass"),
            AfterStalemate => f.write_str("the game has ended in stalemate"),
            AfterCheckmate => f.write_str("the game has ended in checkmate"),
            BadPromotion => f.write_str("a pawn promotes to a queen, rook, bishop or knight"),
            EarlyPromotion => f.write_str("only a pawn that reaches the last rank promotes"),
            KingLeap => f.write_str("a king moves one square at a time; castling is O-O or O-O-O"),
            SameSquare => f.write_str("the piece stands there already"),
            StillInCheck => f.write_str("the king would still be in check"),
            NothingToCapture => f.write_str("a pawn moves diagonally only to capture"),
            EnPassantIntoCheck => f.write_str("taking en passant would leave the king in check"),
            EnPassantTooLate => {
                f.write_str("en passant is allowed only straight after the double step")
            }
            KingMoved => f.write_str("the king has moved"),
            RookGone => f.write_str("the rook has moved or been taken"),
            RookMoved => f.write_str("the rook has moved"),
            KingOrRookMoved => f.write_str("the king or the rook has moved"),
            CastlingInCheck => f.write_str("the king cannot castle out of check"),
        }
    }
}

/// Why the piece on `from` may not go to `to`; `None` if it may.
///
/// ```
/// use cubemate::chess::{Position, Square, notation::why_illegal};
///
/// let position = Position::from_fen("4k3/4r3/8/8/8/8/4N3/4K3 w")?;
/// let why = why_illegal(&position, Square::E2, Square::C3).unwrap();
/// assert_eq!(why.to_string(), "the knight is pinned to its king");
/// # Ok::<(), cubemate::chess::FenError>(())
/// ```
pub fn why_illegal(position: &Position, from: Square, to: Square) -> Option<Illegal> {
    let is_legal = |promotion| position.find_move(from, to, promotion).is_some();
    (!is_legal(None) && !is_legal(Some(Role::Queen))).then(|| Illegal(reason(position, from, to)))
}

pub(super) fn passing_in_check() -> Illegal {
    Illegal(PassInCheck)
}

/// For a pattern that no legal move fits.
pub(super) fn explain(position: &Position, pattern: Pattern) -> Illegal {
    let Pattern { role, from, to, promotion } = pattern;
    let us = position.turn();
    if !position.has_legal_moves() {
        return Illegal(if position.is_check() { AfterCheckmate } else { AfterStalemate });
    }
    let movers = role.map_or(from, |role| from & position.pieces(us, role));
    if promotion.is_some()
        && let Some(legal) = position.legal_moves_among(movers, to).first()
    {
        return Illegal(match legal.promotion() {
            Some(_) => BadPromotion,
            None => EarlyPromotion,
        });
    }
    let role = role.unwrap_or(Role::Pawn);
    let Some(to) = to.first().filter(|_| to.len() == 1) else {
        return Illegal(NoneReaches(role, None));
    };
    let reasons = movers.into_iter().filter(|&from| from != to || movers == pattern.from);
    let reasons = reasons.map(|from| reason(position, from, to));
    // The piece that comes nearest to making the move is the one that was meant.
    let nearest = reasons.max_by_key(|reason| match reason {
        WrongShape(_) => 0,
        Blocked(..) => 1,
        _ => 2,
    });
    Illegal(match nearest {
        None if movers.any() => Occupied(role, to),
        None if role == Role::Pawn => NoneReaches(role, Some(to)),
        None => NoSuchPiece(Piece::new(us, role)),
        Some(WrongShape(_)) if from.len() > 1 && role != Role::King => NoneReaches(role, Some(to)),
        Some(_) if is_bare_king_leap(position, pattern, to) => KingLeap,
        Some(reason) => reason,
    })
}

fn is_bare_king_leap(position: &Position, pattern: Pattern, to: Square) -> bool {
    let king = position.king(position.turn());
    pattern.role == Some(Role::King)
        && pattern.from.len() > 1
        && castling_meant(position, king, to).is_some()
}

fn reason(position: &Position, from: Square, to: Square) -> Reason {
    let us = position.turn();
    let Some(piece) = position.piece_at(from) else { return Empty(from) };
    if piece.color != us {
        return NotTheirTurn(us);
    }
    if from == to {
        return SameSquare;
    }
    if piece.role == Role::King
        && let Some(side) = castling_meant(position, from, to)
    {
        return castling(position, side).0;
    }
    let is_push = piece.role == Role::Pawn && from.file() == to.file();
    let in_range = match is_push {
        true => {
            let steps = (to.rank() as i8 - from.rank() as i8) * us.fold(1, -1);
            steps == 1 || (steps == 2 && from.rank() == us.fold(1, 6))
        }
        false => attacks::of(piece, from, Bitboard::EMPTY).contains(to),
    };
    if !in_range {
        return WrongShape(piece.role);
    }
    let way = attacks::between(from, to) | if is_push { to.into() } else { Bitboard::EMPTY };
    if let Some(blocked) = obstacle(position, way) {
        return blocked;
    }
    match position.piece_at(to) {
        Some(own) if own.color == us => Occupied(own.role, to),
        None if piece.role == Role::Pawn && !is_push => pawn_without_prey(position, from, to),
        _ if piece.role == Role::King => KingAttacked(to),
        _ if position.pinned().contains(from) && !position.is_check() => Pinned(piece.role),
        _ if position.pinned().contains(from) && answers_check(position, to) => Pinned(piece.role),
        _ => StillInCheck,
    }
}

fn answers_check(position: &Position, to: Square) -> bool {
    let king = position.king(position.turn());
    let mut checkers = position.checkers().into_iter();
    checkers.all(|checker| (attacks::between(king, checker) | checker).contains(to))
}

fn obstacle(position: &Position, way: Bitboard) -> Option<Reason> {
    let square = (way & position.occupied()).first()?;
    Some(Blocked(position.role_at(square)?, square))
}

fn pawn_without_prey(position: &Position, from: Square, to: Square) -> Reason {
    let us = position.turn();
    let beside = position.pieces(!us, Role::Pawn) & Bitboard::file(to.file());
    if from.rank() != us.fold(4, 3) || (beside & Bitboard::rank(from.rank())).is_empty() {
        return NothingToCapture;
    }
    let occupied = position.occupied() ^ from ^ (beside & Bitboard::rank(from.rank())) | to;
    let attackers = position.attackers(position.king(us), !us, occupied) & occupied;
    match attackers.any() {
        true => EnPassantIntoCheck,
        false => EnPassantTooLate,
    }
}

/// The wing on which a king that goes to `to` seems to be castling.
fn castling_meant(position: &Position, king: Square, to: Square) -> Option<CastlingSide> {
    let us = position.turn();
    let at_home = position.variant() == Variant::Chess960 || king.file() == 4;
    if !at_home || king.rank() != us.back_rank() || to.rank() != king.rank() {
        return None;
    }
    if position.pieces(us, Role::Rook).contains(to) {
        let side = CastlingSide::of(king, to);
        let is_home_rook =
            position.castling_rook(us, side) == Some(to) || matches!(to.file(), 0 | 7);
        return is_home_rook.then_some(side);
    }
    let leaps = king.file().abs_diff(to.file()) > 1;
    CastlingSide::ALL.into_iter().find(|side| leaps && side.king_to(us) == to)
}

/// For castling that is not legal.
pub(super) fn castling(position: &Position, side: CastlingSide) -> Illegal {
    let us = position.turn();
    let king = position.king(us);
    let Some(rook) = position.castling_rook(us, side) else {
        let is_standard = position.variant() == Variant::Standard;
        let corner = Square::at(if side == CastlingSide::King { 7 } else { 0 }, us.back_rank());
        let other_wing_open =
            CastlingSide::ALL.iter().any(|&wing| position.castling_rook(us, wing).is_some());
        return Illegal(if king.rank() != us.back_rank() || is_standard && king.file() != 4 {
            KingMoved
        } else if is_standard && !position.pieces(us, Role::Rook).contains(corner) {
            RookGone
        } else if other_wing_open {
            RookMoved
        } else {
            KingOrRookMoved
        });
    };
    let (landing, rook_landing) = (side.king_to(us), side.rook_to(us));
    let crossed = attacks::between(king, landing);
    let way = crossed | landing | attacks::between(rook, rook_landing) | rook_landing;
    let is_attacked = |&square: &Square| position.attackers(square, !us, position.occupied()).any();
    Illegal(match obstacle(position, way & !(Bitboard::from(king) | rook)) {
        Some(blocked) => blocked,
        None if position.is_check() => CastlingInCheck,
        None => crossed.into_iter().find(is_attacked).map_or(KingAttacked(landing), CrossesAttack),
    })
}
