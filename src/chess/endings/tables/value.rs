//! What a table says of one position.

/// What the plies of a [`Value`] lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Metric {
    Mate,
    /// Mate, or a capture or pawn move that keeps the result and so restarts the fifty moves.
    Zeroing,
}

/// The result for the side to move, and the plies that it takes. A greater value is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

impl Value {
    /// An illegal position, or the lack of a move. It is worse than any result.
    pub const NONE: Self = Self(i8::MIN);
    pub const DRAW: Self = Self(0);

    pub fn win(plies: u8) -> Self {
        Self(i8::MAX - plies as i8)
    }

    pub fn loss(plies: u8) -> Self {
        Self(plies as i8 - i8::MAX)
    }

    /// `None` unless it is a win or a loss.
    #[inline]
    pub fn plies(self) -> Option<u8> {
        (self != Self::NONE && self != Self::DRAW).then(|| i8::MAX as u8 - self.0.unsigned_abs())
    }

    /// The value of the move that led here, for the side that made it.
    #[inline]
    pub fn before_move(self) -> Self {
        if self == Self::NONE { self } else { Self(self.0.signum() - self.0) }
    }

    /// The same for a capture or a pawn move.
    #[inline]
    pub fn before_zeroing(self, metric: Metric) -> Self {
        match (metric, self.plies()) {
            (Metric::Zeroing, Some(_)) if self < Self::DRAW => Self::win(1),
            (Metric::Zeroing, Some(_)) => Self::loss(1),
            _ => self.before_move(),
        }
    }
}
