//! The terms, numbered as inputs of the network.

/// Gives each term a run of inputs, and a constant that says where the run starts.
macro_rules! terms {
    ($start:expr; $(#[$doc:meta])* $name:ident: $length:expr, $($rest:tt)*) => {
        $(#[$doc])* pub const $name: usize = $start;
        terms!($name + $length; $($rest)*);
    };
    ($start:expr;) => {
        /// How many inputs the terms take.
        pub const TERMS: usize = $start;
    };
}

terms! {
    0;
    /// By the number of squares that no enemy pawn guards.
    KNIGHT_MOBILITY: 9,
    BISHOP_MOBILITY: 14,
    ROOK_MOBILITY: 15,
    QUEEN_MOBILITY: 28,
    /// By role from knight to queen, and by its safe squares: none, one, two, or more.
    FREEDOM: 4 * 4,
    BISHOP_PAIR: 1,
    /// For each own pawn on the bishop's colour.
    BISHOP_PAWNS: 1,
    /// Knight, then bishop.
    OUTPOST: 2,
    MINOR_BEHIND_PAWN: 1,
    /// Closed, half open, open.
    ROOK_FILE: 3,
    /// For each square in the enemy's half that only this side attacks.
    SPACE: 1,

    ISOLATED_PAWN: 1,
    DOUBLED_PAWN: 1,
    /// On an open file, where no pawn can come to defend it.
    EXPOSED_PAWN: 1,
    /// By rank, as are the four that follow.
    ABREAST_PAWN: 8,
    DEFENDED_PAWN: 8,
    PASSED_PAWN: 8,
    BLOCKED_PASSER: 8,
    FREE_PASSER: 8,
    /// By the distance from the nearer edge.
    PASSER_FILE: 4,
    /// By the king's distance from the square before an advanced passed pawn.
    PASSER_OWN_KING: 8,
    PASSER_ENEMY_KING: 8,
    /// A rook behind such a pawn: its own, then the enemy's.
    PASSER_ROOK: 2,
    ESCORTED_PASSER: 1,
    UNSTOPPABLE_PASSER: 1,

    /// The terms from here to the threats are about the enemy's king.
    /// By the ranks from it to the nearest pawn on each of three files; last, no pawn.
    PAWN_SHELTER: 6,
    PAWN_STORM: 6,
    /// For each attacked square around it, by role from knight to queen.
    KING_ZONE_ATTACK: 4,
    /// For each square around it that is attacked twice; then defended twice.
    KING_ZONE_DOUBLED: 2,
    SAFE_CHECK: 4,
    /// By the number of pieces that bear on it, while there is a queen.
    KING_ATTACKERS: 6,
    /// For each attacked square beside it that only it defends.
    KING_WEAK_SQUARE: 1,
    /// By the number of squares that it can step to.
    KING_FLIGHT: 9,
    /// For each square from which a queen would see it.
    KING_EXPOSURE: 1,
    /// By the role of the piece that shields it.
    PIN: 5,
    DISCOVERY: 1,

    /// By the victim's role, first for the waiting side's threats, then for the mover's.
    PAWN_THREAT: 2 * 5,
    MINOR_THREAT: 2 * 5,
    ROOK_THREAT: 2 * 5,
    /// The victim has more attackers than defenders.
    OUTNUMBERED: 2 * 5,
    PAWN_PUSH_THREAT: 1,
    /// A knight, then a bishop or rook, can safely attack the queen.
    QUEEN_HARASSMENT: 2,
    /// For each enemy piece that nothing defends: pawns, then the others.
    UNDEFENDED: 2,
}
