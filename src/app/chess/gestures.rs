//! Turns taps and drags into selections, moves, premoves and reasons for refusing.

use super::board::{Gesture, Marks};
use super::clock::Timestamp;
use super::study::{Edit, Study};
use crate::chess::notation::why_illegal;
use crate::chess::{Bitboard, CastlingSide, Color, Move, Position, Role, Square, Variant, attacks};

/// A move that has been begun.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hand {
    selected: Option<Square>,
    /// The press that is still down made the selection, so its tap must not undo it.
    just_lifted: bool,
    promotion: Option<(Square, Square)>,
    premove: Option<(Square, Square)>,
}

impl Hand {
    pub fn holding(square: Square) -> Self {
        Self { selected: Some(square), ..Self::default() }
    }
}

impl Study {
    /// Whose pieces can be picked up.
    pub fn mover(&self) -> Color {
        let turn = self.sheet.position().turn();
        if self.is_premoving() { !turn } else { turn }
    }

    fn is_premoving(&self) -> bool {
        self.sheet.computer_to_move().is_some() && self.sheet.cursor == self.sheet.tip()
    }

    pub fn marks(&self) -> Marks {
        let position = self.sheet.position();
        let both = |(from, to): (Square, Square)| Bitboard::from(from) | to;
        let last_move = self.sheet.game.move_at(self.sheet.cursor);
        let mut marks = Marks {
            selected: self.hand.selected.or(self.hand.promotion.map(|(from, _)| from)),
            last_move: last_move.map(|mv| both((mv.from(), mv.to()))).unwrap_or_default(),
            premove: self.hand.premove.map(both).unwrap_or_default(),
            promotion: self.hand.promotion.map(|(_, to)| to),
            ..Marks::default()
        };
        if position.is_check() {
            marks.danger = position.king(position.turn()).into();
        }
        match self.hand.selected {
            Some(from) if self.is_premoving() => marks.destinations = reach(&position, from),
            Some(from) => {
                for mv in position.legal_moves_from(from) {
                    let target = Bitboard::from(target(&position, mv));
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

    pub(super) fn gesture(&mut self, gesture: Gesture, now: Timestamp) {
        let hand = std::mem::take(&mut self.hand);
        let position = self.sheet.position();
        let is_own = |square| position.by_color(self.mover()).contains(square);
        let castles_onto = |rook| {
            !self.is_premoving()
                && hand.selected.is_some_and(|king| position.find_move(king, rook, None).is_some())
        };
        match (gesture, hand.selected) {
            // The right button is also the usual way to withdraw a premove.
            (Gesture::Draw(shape), _) if hand.premove.is_some() && shape.from == shape.to => {}
            (Gesture::Draw(shape), _) => self.edit(Edit::Shape(shape), now),
            (Gesture::Promote(role), _) => {
                let chosen = |(from, to)| position.find_move(from, to, Some(role));
                if let Some(mv) = hand.promotion.and_then(chosen) {
                    self.play(&[mv], now);
                }
            }
            (Gesture::Cancel | Gesture::Drop(_, None), _) => {}
            (Gesture::Drop(from, Some(to)), _) => self.attempt(from, to, now),
            _ if hand.promotion.is_some() => {}
            (Gesture::Lift(square), Some(held)) if held == square || castles_onto(square) => {
                self.hand = Hand::holding(held);
            }
            (Gesture::Lift(square), _) => self.select(square, true),
            (Gesture::Tap(square), Some(held)) if held == square => {
                self.hand.selected = hand.just_lifted.then_some(square);
            }
            (Gesture::Tap(to), Some(from)) if !is_own(to) || castles_onto(to) => {
                self.attempt(from, to, now);
            }
            (Gesture::Tap(square), _) => self.select(square, false),
        }
    }

    /// Why the piece on a square cannot be moved at all.
    fn hindrance(&self, square: Square) -> Option<String> {
        let mover = self.mover();
        match self.sheet.lock().filter(|_| !self.is_premoving()) {
            Some(reason) => Some(reason.to_owned()),
            None if self.sheet.position().by_color(mover).contains(square) => None,
            None if self.is_premoving() => Some(format!("You play {}", mover.name())),
            None => Some(format!("It is {}’s move", mover.name())),
        }
    }

    fn select(&mut self, square: Square, just_lifted: bool) {
        if self.sheet.position().piece_at(square).is_none() {
            return;
        }
        match self.hindrance(square) {
            Some(reason) => self.refuse(&reason),
            None => self.hand = Hand { just_lifted, ..Hand::holding(square) },
        }
    }

    fn attempt(&mut self, from: Square, to: Square, now: Timestamp) {
        let position = self.sheet.position();
        if let Some(reason) = self.hindrance(from) {
            self.refuse(&reason);
        } else if self.is_premoving() {
            self.hand.premove = reach(&position, from).contains(to).then_some((from, to));
        } else if position
            .find_move(from, to, Some(Role::Queen))
            .is_some_and(|mv| mv.promotion().is_some())
        {
            self.hand.promotion = Some((from, to));
        } else if let Some(mv) = position.find_move(from, to, None) {
            self.play(&[mv], now);
        } else if let Some(reason) = why_illegal(&position, from, to) {
            self.refuse(&reason.to_string());
        }
    }

    /// After the computer's move, makes the move that was waiting for it.
    pub(super) fn play_premove(&mut self, now: Timestamp) {
        let hand = std::mem::take(&mut self.hand);
        if let Some((from, to)) = hand.premove.filter(|&(from, _)| self.hindrance(from).is_none()) {
            self.attempt(from, to, now);
        } else if hand.selected.is_some_and(|square| self.hindrance(square).is_none()) {
            self.hand = hand;
        }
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
