//! What happens in a line of play, in a coach's terms. Nothing here searches.

mod motif;
pub mod reason;

pub use motif::{Motif, Tactic};

use crate::chess::{Move, Position};

/// The tactics by which `line` punishes `mistake`, which was made in `before`, the most telling
/// first. The line is read as far as it is legal.
pub fn tactics(before: &Position, mistake: Move, line: &[Move]) -> Vec<Tactic> {
    before.play(mistake).map(|start| tactics_from(&start, line)).unwrap_or_default()
}

/// [`tactics`] where the move before is not known.
pub fn tactics_from(start: &Position, line: &[Move]) -> Vec<Tactic> {
    let (mut position, mut found) = (*start, Vec::new());
    for (ply, &played) in line.iter().enumerate() {
        let Ok(next) = position.play(played) else { break };
        position = next;
        if ply % 2 == 0 && position.is_checkmate() {
            let targets = vec![position.king(position.turn())];
            let (motif, by) = (Motif::Mate, played.to());
            found.push(Tactic { motif, ply, seen_after: ply + 1, by, targets });
        }
    }
    found
}

/// A puzzle's themes under lichess's names, with its motifs first.
pub fn themes(before: &Position, mistake: Move, line: &[Move]) -> Vec<&'static str> {
    tactics(before, mistake, line).iter().map(|tactic| tactic.motif.theme()).collect()
}
