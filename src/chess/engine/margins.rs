//! The numbers that decide how selective the search is. Values are in centipawns and depths in
//! plies. `tune sprt` tests a change to any of them by its name.

/// Reductions are reckoned in parts of a ply.
pub const PLY: i32 = 256;

macro_rules! margins {
    ($($(#[$doc:meta])+ $name:ident = $value:expr,)+) => {
        /// The search's margins.
        #[derive(Clone, Copy)]
        pub struct Margins {
            $($(#[$doc])+ pub(super) $name: i32,)+
        }

        impl Margins {
            /// Those that the engine plays with.
            pub const TUNED: Self = Self { $($name: $value,)+ };

            /// The margin with this name.
            pub fn named(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

margins! {
    /// Half the width of the first window tried around the last iteration's value.
    aspiration = 15,
    /// The first depth with such a window.
    aspiration_depth = 5,

    /// A lead over beta of so much for each ply ends the search ("reverse futility").
    lead_per_ply = 58,
    /// The lead is at least this.
    least_lead = 25,
    /// The greatest depth at which a lead ends the search.
    lead_depth = 8,

    /// The least depth at which the mover tries passing ("null move").
    pass_depth = 3,
    /// The plies that the search after a pass loses.
    pass_reduction = 4,
    /// It loses another for every so many plies of depth.
    pass_depth_per_ply = 4,
    /// And another for every so much of a lead.
    pass_lead_per_ply = 200,
    /// The most that it loses for a lead.
    pass_lead_plies = 2,
    /// From this depth on, what a pass shows is confirmed with real moves.
    pass_confirmation_depth = 4,

    /// So many quiet moves are tried at the horizon; half as many if the mover is not improving.
    quiet_count = 6,
    /// In quarters, how many more are tried for the square of the depth.
    quiet_count_growth = 7,
    /// A quiet move is not expected to gain more than this at the horizon ("futility").
    quiet_gain = 75,
    /// It may gain so much more for each ply.
    quiet_gain_per_ply = 90,
    /// The greatest depth at which a move is dismissed as futile.
    futility_depth = 7,
    /// A quiet move is dismissed if its history is this far below zero for each ply.
    failure_per_ply = 6000,
    /// The greatest depth at which it is.
    failure_depth = 4,
    /// What a quiet move may lose in an exchange, for each ply.
    quiet_loss_per_ply = 45,
    /// What a capture may lose in an exchange, for each ply.
    capture_loss_per_ply = 95,
    /// The greatest depth at which a move is dismissed for such a loss.
    loss_depth = 8,
    /// The same for a check, which is how most combinations go.
    check_loss_depth = 1,

    /// The least depth at which late moves are reduced.
    reduction_depth = 3,
    /// They keep at least this depth.
    least_reduced_depth = 1,
    /// What every late move loses.
    reduction = 240,
    /// In hundredths, how that grows with the logarithms of the depth and of the move's place.
    reduction_growth = 21,
    /// More where some move is expected to refute the last.
    reduction_at_cut = PLY,
    /// More if the mover is not improving.
    reduction_if_worse = PLY / 2,
    /// More for a quiet move if the stored move is a capture.
    reduction_after_capture = PLY / 2,
    /// Less on a principal variation.
    relief_if_principal = PLY,
    /// Less at the root, where a sacrifice comes late in the order. A weak level gets none.
    relief_at_root = 3 * PLY,
    /// Less for a check.
    relief_for_check = PLY,
    /// Less for a capture that loses nothing.
    relief_for_capture = PLY,
    /// Less for every 16,384 of the move's history.
    relief_for_history = 293,
    /// The least depth at which a position with no stored move loses a ply.
    newcomer_depth = 4,
    /// A move reduced by so many plies gets one back if it has raised its side's evaluation.
    underrated_plies = 3,
    /// A reduced move that beats the best by this is searched again a ply deeper than usual.
    surprise = 40,
    /// It takes so much more for each ply.
    surprise_per_ply = 4,
    /// One that beats it by less than this, and a centipawn for each ply, gets a ply less.
    slight_surprise = 2,

    /// The least depth at which the stored move is tested for being the only good one ("singular").
    singular_depth = 5,
    /// How many plies shallower than the search its entry may be.
    singular_entry_plies = 3,
    /// In sixteenths, how far below it the others must stay for each ply.
    singular_gap = 16,
    /// If they stay this much lower still, it gets a second ply.
    double_gap = 20,

    /// An even trade is not expected to gain more than this.
    trade_gain = 120,

    /// What a refutation adds to its move's history for each ply.
    reward_per_ply = 450,
    /// Less this.
    reward_discount = 180,
    /// And at most this.
    greatest_reward = 2000,
    /// In sixteenths of that, what the moves tried before it lose.
    penalty = 20,
    /// In sixteenths of that, what a quiet move gets for each sign that it was hard to answer.
    unanswered_reward = 5,
    /// One such sign is that the best answer fell this far short of the evaluation.
    unanswered_shortfall = 40,
    /// Another is that it came later than this in the order.
    unanswered_place = 6,
    /// What a quiet move adds to its history for each centipawn that it raised the evaluation.
    gain_reward = 12,
    /// No more centipawns than this count.
    greatest_gain = 40,
    /// The rank that a piece gains by escaping a lesser one, and loses by going into its reach.
    danger_rank = 3000,
    /// The rank that a quiet move gains by giving check from a square that is not attacked.
    check_rank = 2500,
    /// How fast the evaluation's correction learns.
    correction_rate = 4,
}
