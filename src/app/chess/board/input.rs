//! Turns taps and drags into selections, moves, premoves and reasons for refusing.

use super::{Gesture, Marks};
use crate::chess::game::Shape;
use crate::chess::notation::{Illegal, why_illegal};
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square, Variant, attacks};

/// What the person may do with the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    /// Move for the side whose turn it is.
    Move,
    /// Prepare the waiting side's next move.
    Premove,
    Closed,
}

impl Access {
    /// Whose pieces can be picked up.
    pub fn mover(self, position: &Position) -> Color {
        if self == Self::Premove { !position.turn() } else { position.turn() }
    }
}

/// What a finished gesture asks of the board's owner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Play(Move),
    Draw(Shape),
    Explain(MoveRefusal),
}

/// Why a piece stays where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveRefusal {
    Closed,
    /// The piece is not of this side, whose turn it is.
    TurnOf(Color),
    /// The piece is not of this side, for which a premove can be made.
    PlayingAs(Color),
    Illegal(Illegal),
}

/// A move that has been begun.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MoveInput {
    selected: Option<Square>,
    /// The press that is still down made the selection, so its tap must not undo it.
    just_lifted: bool,
    promotion: Option<(Square, Square)>,
    premove: Option<(Square, Square)>,
}

impl MoveInput {
    pub fn holding(square: Square) -> Self {
        Self { selected: Some(square), ..Self::default() }
    }

    pub fn marks(&self, position: &Position, access: Access, last_move: Option<Move>) -> Marks {
        let both = |(from, to): (Square, Square)| Bitboard::from(from) | to;
        let mut marks = Marks {
            selected: self.selected.or(self.promotion.map(|(from, _)| from)),
            last_move: last_move.map(|mv| both((mv.from(), mv.to()))).unwrap_or_default(),
            premove: self.premove.map(both).unwrap_or_default(),
            promotion: self.promotion.map(|(_, to)| to),
            ..Marks::default()
        };
        if position.is_check() {
            marks.danger = position.king(position.turn()).into();
        }
        match self.selected {
            Some(from) if access == Access::Premove => marks.destinations = reach(position, from),
            Some(from) => {
                for mv in position.legal_moves_from(from) {
                    let target = Bitboard::from(target(position, mv));
                    marks.destinations |= target;
                    if mv.is_capture() {
                        marks.captures |= target;
                    }
                }
            }
            None => {}
        }
        marks
    }

    pub fn apply(
        &mut self,
        gesture: Gesture,
        position: &Position,
        access: Access,
    ) -> Option<Intent> {
        let before = std::mem::take(self);
        let is_own = |square| position.by_color(access.mover(position)).contains(square);
        let castles_onto = |rook| {
            access != Access::Premove
                && before
                    .selected
                    .is_some_and(|king| position.find_move(king, rook, None).is_some())
        };
        match (gesture, before.selected) {
            // The right button is also the usual way to withdraw a premove.
            (Gesture::Draw(shape), _) if before.premove.is_some() && shape.from == shape.to => None,
            (Gesture::Draw(shape), _) => Some(Intent::Draw(shape)),
            (Gesture::Promote(role), _) => {
                let (from, to) = before.promotion?;
                position.find_move(from, to, Some(role)).map(Intent::Play)
            }
            (Gesture::Cancel | Gesture::Drop(_, None), _) => None,
            (Gesture::Drop(from, Some(to)), _) => self.attempt(from, to, position, access),
            _ if before.promotion.is_some() => None,
            (Gesture::Lift(square), Some(held)) if held == square || castles_onto(square) => {
                self.selected = Some(held);
                None
            }
            (Gesture::Lift(square), _) => {
                self.just_lifted = true;
                self.select(square, position, access)
            }
            (Gesture::Tap(square), Some(held)) if held == square => {
                self.selected = before.just_lifted.then_some(square);
                None
            }
            (Gesture::Tap(to), Some(from)) if !is_own(to) || castles_onto(to) => {
                self.attempt(from, to, position, access)
            }
            (Gesture::Tap(square), _) => self.select(square, position, access),
        }
    }

    /// After the other side's move: makes the premove, or keeps hold of a piece that is still there.
    pub fn resume(&mut self, position: &Position, access: Access) -> Option<Intent> {
        let before = std::mem::take(self);
        let is_free = |square| refusal(square, position, access).is_none();
        if let Some((from, to)) = before.premove.filter(|&(from, _)| is_free(from)) {
            return self.attempt(from, to, position, access);
        }
        if before.selected.is_some_and(is_free) {
            *self = before;
        }
        None
    }

    fn select(&mut self, square: Square, position: &Position, access: Access) -> Option<Intent> {
        position.piece_at(square)?;
        let refusal = refusal(square, position, access);
        self.selected = refusal.is_none().then_some(square);
        refusal.map(Intent::Explain)
    }

    fn attempt(
        &mut self,
        from: Square,
        to: Square,
        position: &Position,
        access: Access,
    ) -> Option<Intent> {
        if let Some(refusal) = refusal(from, position, access) {
            return Some(Intent::Explain(refusal));
        }
        if access == Access::Premove {
            self.premove = reach(position, from).contains(to).then_some((from, to));
            return None;
        }
        let queening = position.find_move(from, to, Some(Role::Queen));
        if queening.is_some_and(|mv| mv.promotion().is_some()) {
            self.promotion = Some((from, to));
            return None;
        }
        match position.find_move(from, to, None) {
            Some(mv) => Some(Intent::Play(mv)),
            None => why_illegal(position, from, to).map(MoveRefusal::Illegal).map(Intent::Explain),
        }
    }
}

/// Why the piece on a square cannot be moved at all.
fn refusal(square: Square, position: &Position, access: Access) -> Option<MoveRefusal> {
    let mover = access.mover(position);
    match access {
        Access::Closed => Some(MoveRefusal::Closed),
        _ if position.by_color(mover).contains(square) => None,
        Access::Premove => Some(MoveRefusal::PlayingAs(mover)),
        Access::Move => Some(MoveRefusal::TurnOf(mover)),
    }
}

/// The square to mark for a move. A Chess960 king may castle without going anywhere, so there it
/// is the rook's.
fn target(position: &Position, mv: Move) -> Square {
    mv.castling_rook().filter(|_| position.variant() == Variant::Chess960).unwrap_or(mv.to())
}

/// Where a piece might be able to go after the other side has moved.
fn reach(position: &Position, from: Square) -> Bitboard {
    let Some(piece) = position.piece_at(from) else { return Bitboard::EMPTY };
    let color = piece.color;
    let mut squares = attacks::of(piece, from, Bitboard::EMPTY);
    let mut add = |square: Option<Square>| {
        squares |= square.map(Bitboard::from).unwrap_or_default();
    };
    if piece.role == Role::Pawn {
        let forward = color.fold(1, -1);
        add(from.offset(0, forward));
        add(from.offset(0, 2 * forward).filter(|_| from.rank() == color.fold(1, 6)));
    } else if piece.role == Role::King {
        for side in CastlingSide::ALL {
            let is_standard = position.variant() == Variant::Standard;
            let rook = position.castling_rook(color, side);
            add(rook.map(|rook| if is_standard { side.king_to(color) } else { rook }));
        }
    }
    squares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_alone_is_enough_to_move_and_to_premove() {
        let (start, mut input) = (Position::start(), MoveInput::default());
        let e4 = start.parse_uci("e2e4").unwrap();
        assert_eq!(input.apply(Gesture::Tap(Square::E2), &start, Access::Move), None);
        let played = input.apply(Gesture::Tap(Square::E4), &start, Access::Move);
        assert_eq!(played, Some(Intent::Play(e4)));

        let drop = Gesture::Drop(Square::E7, Some(Square::E5));
        assert_eq!(input.apply(drop, &start, Access::Premove), None);
        let after = start.after(e4);
        let e5 = after.parse_uci("e7e5").unwrap();
        assert_eq!(input.resume(&after, Access::Move), Some(Intent::Play(e5)));
        let refused = input.apply(drop, &after, Access::Closed);
        assert_eq!(refused, Some(Intent::Explain(MoveRefusal::Closed)));
    }
}
