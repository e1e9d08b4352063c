//! Whether the material on the board can still give mate.

use super::{Bitboard, Color, Position, Role};

impl Position {
    /// Whether neither side can mate: bare kings, one knight, or only bishops on one colour.
    pub fn is_insufficient_material(&self) -> bool {
        !self.can_mate(Color::White) && !self.can_mate(Color::Black)
    }

    /// Whether a side has the material to mate, given the opponent's help. Running out of time
    /// against a side that has not is a draw. Locked pawns are not considered.
    ///
    /// ```
    /// use cubemate::chess::{Color, Position};
    ///
    /// // Black's own pawn can take away the king's last square.
    /// assert!(Position::from_fen("k7/p7/8/8/8/8/8/KN6 w")?.can_mate(Color::White));
    /// assert!(!Position::from_fen("k7/q7/8/8/8/8/8/1K5N w")?.can_mate(Color::White));
    /// # Ok::<(), cubemate::chess::FenError>(())
    /// ```
    #[inline]
    pub fn can_mate(&self, color: Color) -> bool {
        let men = self.occupied() ^ self.by_role(Role::King);
        let ours = men & self.by_color(color);
        let (knights, bishops) = (self.by_role(Role::Knight), self.by_role(Role::Bishop));
        if (ours & !(knights | bishops)).any() {
            true
        } else if (ours & knights).any() {
            // A lone knight needs an enemy piece beside the king that cannot take it.
            (men & !self.by_role(Role::Queen)).has_several()
        } else {
            // Rooks and queens beside the king could always take or block a bishop.
            let on_both_colours =
                (bishops & Bitboard::LIGHT).any() && (bishops & !Bitboard::LIGHT).any();
            ours.any() && (on_both_colours || (knights | self.by_role(Role::Pawn)).any())
        }
    }
}
