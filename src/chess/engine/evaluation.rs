//! Judges a position without searching: the network's value, less in drawn endings.

use multiversion::multiversion;

use super::MAX_PLY;
use super::endgame::{self, FULL_SCALE};
use super::network::{Network, Sums};
use crate::chess::Position;
use crate::chess::Role::{Bishop, Knight, Queen, Rook};

/// The [`phase`] of a full board.
pub const OPENING_PHASE: i32 = 24;

/// From 0 with only kings and pawns up to [`OPENING_PHASE`].
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let minors = position.by_role(Knight) | position.by_role(Bishop);
    let phase = minors.len() + 2 * position.by_role(Rook).len() + 4 * position.by_role(Queen).len();
    OPENING_PHASE.min(phase as i32)
}

pub struct Evaluator {
    network: Network,
    /// By ply, for the position last judged there.
    sums: Vec<Sums>,
}

impl Evaluator {
    pub fn new(network: Network) -> Self {
        Self { sums: vec![network.sums(&Position::start()); MAX_PLY + 1], network }
    }

    /// Centipawns for the side to move. It is quickest if the position last judged at ply `similar`
    /// is much like this one; the value is the same either way.
    pub fn evaluate(&mut self, position: &Position, ply: usize, similar: usize) -> i32 {
        evaluate(self, position, ply, similar)
    }
}

/// A second version, for processors that can count bits, makes the whole search a fifth faster.
/// Only code that is inlined here is compiled for them, so the network and the terms force it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn evaluate(evaluator: &mut Evaluator, position: &Position, ply: usize, similar: usize) -> i32 {
    let Evaluator { network, sums } = evaluator;
    network.update(sums, ply, similar, position);
    let (us, value) = (position.turn(), network.value(position, &sums[ply], phase(position)));
    let leader = if value >= 0 { us } else { !us };
    let lead = value.abs() * endgame::scale(position, leader) / FULL_SCALE
        + endgame::mating_progress(position, leader);
    if leader == us { lead } else { -lead }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::chess::{Piece, Setup};

    /// The positions of some random games, without the castling and en passant that a mirror spoils.
    fn positions() -> impl Iterator<Item = Position> {
        let games = (0..30).flat_map(|number| {
            let mut random = crate::random::seeded(number.into());
            let next = move |position: &Position| {
                position.legal_moves().choose(&mut random).map(|&m| position.after(m))
            };
            std::iter::successors(Position::chess960(number * 31), next).take(250)
        });
        games.map(|position| transformed(&position, 0))
    }

    /// With 56 in `flip`, the colours change places; with 7, the wings.
    fn transformed(position: &Position, flip: usize) -> Position {
        let recolour = |color: crate::chess::Color| if flip >= 56 { !color } else { color };
        let mut setup = Setup { turn: recolour(position.turn()), ..Setup::empty() };
        for square in position.occupied() {
            let Piece { color, role } = position.piece_at(square).unwrap();
            setup.board[square.index() ^ flip] = Some(Piece::new(recolour(color), role));
        }
        setup.validate().unwrap()
    }

    #[test]
    fn swapping_the_colours_or_the_wings_keeps_the_value() {
        let mut evaluator = Evaluator::new(Network::tuned());
        for position in positions() {
            let [plain, others @ ..] =
                [0, 7, 56].map(|flip| evaluator.evaluate(&transformed(&position, flip), 0, 0));
            assert_eq!(others, [plain; 2], "{position}");
        }
    }

    #[test]
    fn updating_gives_what_summing_afresh_does() {
        let (network, mut evaluator) = (Network::tuned(), Evaluator::new(Network::tuned()));
        for position in positions() {
            evaluator.sums[1] = network.sums(&position);
            assert_eq!(
                evaluator.evaluate(&position, 0, 0),
                evaluator.evaluate(&position, 1, 1),
                "{position}"
            );
        }
    }
}
