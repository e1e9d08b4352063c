//! The terms of the evaluation, and their weights as the tuner wrote them to `weights.txt`.

/// Gives each term a run of weights, and a constant that says where the run starts.
macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident: $length:expr,)*) => {
        /// Each term's name and number of weights, in order.
        pub const TERMS: &[(&str, usize)] = &[$((stringify!($name), $length)),*];
        terms!(@starts 0; $($(#[$doc])* $name: $length,)*);
    };
    (@starts $start:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: usize = $start;
        terms!(@starts $name + $length; $($rest)*);
    };
    (@starts $start:expr;) => {
        /// How many weights there are.
        pub const COUNT: usize = $start;
    };
}

terms! {
    /// By role.
    MATERIAL: 5,
    /// By role, rank, and distance from the nearer edge.
    PLACEMENT: 6 * 32,
    TEMPO: 1,
    /// By the number of squares that no enemy pawn guards.
    KNIGHT_MOBILITY: 9,
    BISHOP_MOBILITY: 14,
    ROOK_MOBILITY: 15,
    QUEEN_MOBILITY: 28,
    ISOLATED_PAWN: 1,
    DOUBLED_PAWN: 1,
    BACKWARD_PAWN: 1,
    /// By rank, as are the four that follow.
    ABREAST_PAWN: 8,
    DEFENDED_PAWN: 8,
    PASSED_PAWN: 8,
    BLOCKED_PASSER: 8,
    FREE_PASSER: 8,
    /// By the king's distance from the square before an advanced passed pawn.
    PASSER_OWN_KING: 8,
    PASSER_ENEMY_KING: 8,
    UNSTOPPABLE_PASSER: 1,
    BISHOP_PAIR: 1,
    /// For each own pawn on the bishop's colour.
    BISHOP_PAWNS: 1,
    /// Knight, then bishop.
    OUTPOST: 2,
    MINOR_BEHIND_PAWN: 1,
    /// Half open, then open.
    ROOK_FILE: 2,
    /// By the ranks from the king to the nearest pawn on each of three files; last, no pawn.
    PAWN_SHELTER: 6,
    PAWN_STORM: 6,
    /// For each attacked square around the enemy king, by role from knight to queen.
    KING_ZONE_ATTACK: 4,
    SAFE_CHECK: 4,
    /// By the number of pieces that bear on the enemy king, while there is a queen.
    KING_ATTACKERS: 6,
    /// For each attacked square beside the enemy king that only the king defends.
    KING_WEAK_SQUARE: 1,
    /// By the victim's role, first for the waiting side's threats, then for the mover's.
    PAWN_THREAT: 2 * 5,
    MINOR_THREAT: 2 * 5,
    ROOK_THREAT: 2 * 5,
    UNDEFENDED_VICTIM: 2,
    PAWN_PUSH_THREAT: 1,
}

/// A middlegame and an endgame value in one word, so that one addition serves both.
#[derive(Clone, Copy, Default)]
pub struct Pair(pub i32);

impl Pair {
    pub fn new(middlegame: i32, endgame: i32) -> Self {
        Self((endgame << 16) + middlegame)
    }

    pub fn middlegame(self) -> i32 {
        i32::from(self.0 as i16)
    }

    pub fn endgame(self) -> i32 {
        (self.0 + 0x8000) >> 16
    }
}

/// A value in centipawns for every term.
#[derive(Clone)]
pub struct Weights(pub(super) [Pair; COUNT]);

impl Weights {
    /// The weights that the engine plays with.
    pub fn tuned() -> Self {
        Self::parse(include_str!("weights.txt")).unwrap_or_else(Self::material_only)
    }

    /// Where tuning starts: the textbook 1, 3, 3, 5 and 9 pawns, and nothing else.
    pub fn material_only() -> Self {
        let mut weights = [Pair::default(); COUNT];
        for (weight, pawns) in weights[MATERIAL..].iter_mut().zip([1, 3, 3, 5, 9]) {
            *weight = Pair::new(100 * pawns, 100 * pawns);
        }
        Self(weights)
    }

    /// Reads one `middlegame,endgame` for each weight, passing over the terms' names.
    pub fn parse(text: &str) -> Option<Self> {
        let mut pairs = text.split_ascii_whitespace().filter_map(|word| word.split_once(','));
        let mut weights = [Pair::default(); COUNT];
        for weight in &mut weights {
            let (middlegame, endgame) = pairs.next()?;
            *weight = Pair::new(middlegame.parse().ok()?, endgame.parse().ok()?);
        }
        pairs.next().is_none().then_some(Self(weights))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_file_matches_the_terms() {
        let text = include_str!("weights.txt");
        assert!(Weights::parse(text).is_some());
        let names = text.split_whitespace().filter(|word| !word.contains(','));
        assert!(names.eq(TERMS.iter().map(|&(name, _)| name)));
    }
}
