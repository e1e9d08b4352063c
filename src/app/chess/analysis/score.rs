//! Scores as people read them.

use crate::chess::game::{Game, NodeId, Score, Status};
use crate::chess::judgement::winning_chance;

/// `+0.3`, `−1.2` or `#−3`: a tenth of a pawn is as fine as an engine can tell.
pub fn label(score: Score) -> String {
    match score {
        Score::Mate(moves) => {
            format!("#{}{}", if moves < 0 { "−" } else { "" }, moves.unsigned_abs())
        }
        Score::Centipawns(centipawns) => {
            let tenths = (centipawns.unsigned_abs() + 5) / 10;
            let sign = if tenths == 0 {
                ""
            } else if centipawns > 0 {
                "+"
            } else {
                "−"
            };
            format!("{sign}{}.{}", tenths / 10, tenths % 10)
        }
    }
}

/// How a position stands, ready to be drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// See [`winning_chance`].
    pub chance: i32,
    pub label: String,
}

impl Standing {
    pub fn of(score: Score) -> Self {
        Self { chance: winning_chance(score), label: label(score) }
    }

    /// The result, if the rules end the game at this node.
    pub fn final_at(game: &Game, node: NodeId) -> Option<Self> {
        let (chance, label) = match game.status(node) {
            Status::Checkmate => game.position(node).turn().fold((0, "0–1"), (1000, "1–0")),
            status if status.ends_game() => (500, "½–½"),
            _ => return None,
        };
        Some(Self { chance, label: label.into() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_round_to_a_tenth() {
        let labels = [0, -4, 25, -1196].map(|centipawns| label(Score::Centipawns(centipawns)));
        assert_eq!(labels, ["0.0", "0.0", "+0.3", "−12.0"]);
        assert_eq!([label(Score::Mate(2)), label(Score::Mate(-3))], ["#2", "#−3"]);
    }
}
