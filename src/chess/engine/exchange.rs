//! Static exchange evaluation: who gains if both sides keep capturing on one square.

use crate::chess::{Color, Move, Position, Role};

/// In centipawns.
pub fn worth(role: Role) -> i32 {
    [100, 320, 320, 500, 950, 0][role.index()]
}

/// Whether the exchange that a move starts nets at least `threshold` centipawns. Ignores pins.
pub fn gains(position: &Position, m: Move, threshold: i32) -> bool {
    if m.castling_rook().is_some() {
        return threshold <= 0;
    }
    let (from, to) = (m.from(), m.target());
    // What the side that captured last has in hand, and what it would lack after a recapture.
    let surplus = position.captured(m).map_or(0, worth) - threshold;
    let mut shortfall = worth(position.role_on_occupied(from)) - surplus;
    if surplus < 0 || shortfall <= 0 {
        return surplus >= 0;
    }
    let mut occupied = position.occupied() ^ from;
    let mut attackers = position.attackers(to, Color::White, occupied)
        | position.attackers(to, Color::Black, occupied);
    let mut last = position.turn();
    loop {
        let side = !last;
        let ready = attackers & occupied & position.by_color(side);
        let cheapest = |role| Some((role, (ready & position.by_role(role)).first()?));
        let Some((role, square)) = Role::ALL.into_iter().find_map(cheapest) else { break };
        if role == Role::King && (attackers & occupied & position.by_color(last)).any() {
            break;
        }
        last = side;
        // The 1 settles a tie in favour of the side that began.
        shortfall = worth(role) - shortfall + 1;
        if shortfall <= 0 {
            break;
        }
        occupied ^= square;
        attackers |= position.sliders_reaching(to, occupied);
    }
    last == position.turn()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exchanges_are_valued_exactly() {
        for (fen, text, value) in [
            ("4k3/8/8/3p4/8/8/8/3RK3 w", "d1d5", 100),
            ("4k3/8/4p3/3p4/8/8/8/3RK3 w", "d1d5", -400),
            ("3rk3/8/8/3p4/8/8/3R4/3RK3 w", "d2d5", 100),
            ("3rk3/3r4/8/3p4/8/8/3R4/3RK3 w", "d2d5", -400),
            ("4k3/3p4/8/8/8/8/3R4/3RK3 w", "d2d7", 100),
            ("4k3/8/4p3/3p4/8/2N5/8/3RK3 w", "c3d5", -120),
        ] {
            let position = Position::from_fen(fen).unwrap();
            let m = position.parse_uci(text).unwrap();
            assert!(gains(&position, m, value) && !gains(&position, m, value + 1), "{fen}");
        }
    }
}
