//! Judges a position without searching: the network's value, less in drawn endings.

use multiversion::multiversion;

use super::MAX_PLY;
use super::endgame::{self, FULL_SCALE};
use super::network::{Network, Sums};
use crate::chess::Position;

pub struct Evaluator {
    network: Network,
    /// For the position last judged at each ply, after one to start from.
    sums: Vec<Sums>,
}

impl Evaluator {
    pub fn new(network: Network) -> Self {
        Self { sums: vec![network.sums(&Position::start()); MAX_PLY + 2], network }
    }

    /// Centipawns for the side to move. It is quickest if the position last judged at the earlier
    /// ply `similar` is much like this one; the value is the same either way.
    pub fn evaluate(&mut self, position: &Position, ply: usize, similar: usize) -> i32 {
        let (earlier, later) = self.sums.split_at_mut(ply + 1);
        let known = &earlier[ply.min(similar + 1)];
        self.network.update(&mut later[0], known, position);
        let value = value(&self.network, position, &later[0]);
        let us = position.turn();
        let leader = if value >= 0 { us } else { !us };
        let lead = endgame::with_surplus(position, leader, value.abs());
        let lead = lead * endgame::scale(position, leader) / FULL_SCALE
            + endgame::mating_progress(position, leader);
        if leader == us { lead } else { -lead }
    }
}

/// A second version, for processors that can count bits, makes the whole search faster. Only code
/// that is inlined here is compiled for them, so the network and the terms force it.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn value(network: &Network, position: &Position, sums: &Sums) -> i32 {
    network.value(position, sums)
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
    fn in_a_won_ending_more_material_is_still_worth_more() {
        let mut evaluator = Evaluator::new(Network::tuned());
        let [knight, rook, queen] = ['N', 'R', 'Q'].map(|piece| {
            let fen = format!("6k1/5pp1/7p/8/8/8/5PPP/4{piece}K2 w");
            evaluator.evaluate(&fen.parse().unwrap(), 0, 0)
        });
        assert!(knight + 150 < rook && rook < queen, "{knight} {rook} {queen}");
    }

    #[test]
    fn updating_gives_what_summing_afresh_does() {
        let network = Network::tuned();
        let mut known = network.sums(&Position::start());
        for position in positions() {
            let (mut updated, afresh) = (known.clone(), network.sums(&position));
            network.update(&mut updated, &known, &position);
            let [first, second] = [&updated, &afresh].map(|sums| network.value(&position, sums));
            assert_eq!(first, second, "{position}");
            known = updated;
        }
    }
}
