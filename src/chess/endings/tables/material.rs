//! Which table a position belongs to, and which others that table is made from.
//!
//! A pawn's square is part of the material. Every capture and pawn move therefore leaves a table
//! for good, and only the tables of the squares that a pawn can still reach have to be made.

use std::cmp::Reverse;

use crate::chess::{Bitboard, Color, Piece, Position, Role, Square, attacks};

/// A piece other than a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Man {
    pub piece: Piece,
    pub square: Square,
}

impl Man {
    pub fn is_pawn(self) -> bool {
        self.piece.role == Role::Pawn
    }

    /// What it can be after a move to this square: itself, or any promotion.
    pub fn arrivals(self, square: Square) -> impl Iterator<Item = Self> {
        let Piece { color, role } = self.piece;
        let promotes = self.is_pawn() && square.rank() == (!color).back_rank();
        let (roles, count) = if promotes { (Role::PROMOTIONS, 4) } else { ([role; 4], 1) };
        roles.into_iter().take(count).map(move |it| Self { piece: Piece::new(color, it), square })
    }

    /// The squares that a pawn can be pushed to, the nearer first.
    pub fn pushes(self, occupied: Bitboard) -> impl Iterator<Item = Square> {
        let color = self.piece.color;
        let most = if self.square.rank() == color.fold(1, 6) { 2 } else { 1 };
        (1..=most)
            .filter_map(move |steps| self.square.offset(0, color.fold(steps, -steps)))
            .take_while(move |&square| self.is_pawn() && !occupied.contains(square))
    }

    /// Whether this pawn could take the other, had that just made a double step.
    pub fn could_take_en_passant(self, other: Self) -> bool {
        let rank = self.piece.color.fold(4, 3);
        self.is_pawn()
            && other.piece == Piece::new(!self.piece.color, Role::Pawn)
            && [self.square.rank(), other.square.rank()] == [rank; 2]
            && self.square.file().abs_diff(other.square.file()) == 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Men(pub [Option<Man>; 2]);

impl Men {
    /// `None` if there are more than two.
    pub fn of(position: &Position) -> Option<Self> {
        let squares = position.occupied() ^ position.by_role(Role::King);
        let mut men = squares
            .into_iter()
            .filter_map(|square| Some(Man { piece: position.piece_at(square)?, square }));
        let first_two = Self([men.next(), men.next()]);
        men.next().is_none().then_some(first_two)
    }

    /// Each with its place.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (usize, Man)> {
        (0..2).filter_map(move |place| Some((place, self.0[place]?)))
    }

    #[must_use]
    pub fn with(mut self, place: usize, man: Option<Man>) -> Self {
        self.0[place] = man;
        self
    }

    /// The man in the other place.
    pub fn beside(self, place: usize) -> Option<Man> {
        self.0[1 - place]
    }

    pub fn has_pawn(self) -> bool {
        self.iter().any(|(_, man)| man.is_pawn())
    }

    #[inline]
    pub fn map(self, change: impl Fn(Man) -> Man) -> Self {
        Self([self.0[0].map(&change), self.0[1].map(&change)])
    }

    /// As their table has them, and whether it has the colours swapped: the stronger man is first,
    /// and without pawns it is White's.
    pub fn in_table_order(self) -> (Self, bool) {
        let rank = |man: Option<Man>| {
            man.map(|Man { piece, square }| {
                (piece.role.index(), Reverse(piece.color.index()), square.index())
            })
        };
        let [one, other] = self.0;
        let sorted = Self(if rank(one) < rank(other) { [other, one] } else { [one, other] });
        let is_blacks = sorted.0[0].is_some_and(|man| man.piece.color == Color::Black);
        if !is_blacks || sorted.has_pawn() {
            return (sorted, false);
        }
        let recolour =
            |man: Man| Man { piece: Piece::new(!man.piece.color, man.piece.role), ..man };
        (sorted.map(recolour), true)
    }
}

/// The men of a table, in its order. Those that move within it stand on a1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material(Men);

impl Material {
    pub fn of(men: Men) -> Self {
        let park = |man: Man| if man.is_pawn() { man } else { Man { square: Square::A1, ..man } };
        Self(men.in_table_order().0.map(park))
    }

    pub fn men(self) -> Men {
        self.0
    }

    /// Every material that a capture or a pawn move can lead to.
    pub fn successors(self) -> Vec<Self> {
        let (men, mut found) = (self.0, Vec::new());
        for (place, man) in men.iter() {
            found.push(men.with(place, None));
            if !man.is_pawn() {
                continue;
            }
            let other = men.beside(place);
            let blocker = other.filter(|it| it.is_pawn()).map(|it| Bitboard::from(it.square));
            let pushed = man.pushes(blocker.unwrap_or_default()).flat_map(|to| man.arrivals(to));
            found.extend(pushed.map(|moved| men.with(place, Some(moved))));
            let Some(enemy) = other.filter(|it| it.piece.color != man.piece.color) else {
                continue;
            };
            let can_take_on = |to: &Square| {
                let takes_in_passing =
                    man.could_take_en_passant(enemy) && to.file() == enemy.square.file();
                !enemy.is_pawn() || enemy.square == *to || takes_in_passing
            };
            let targets =
                attacks::pawn(man.piece.color, man.square).into_iter().filter(can_take_on);
            found.extend(targets.flat_map(|to| man.arrivals(to)).map(|it| Men([Some(it), None])));
        }
        found.into_iter().map(Self::of).collect()
    }
}
