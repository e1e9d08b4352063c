//! The names of openings, from lichess's list (CC0) as the `esca` crate bundles it.

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::{Move, Position, Variant};

/// The longest named line has 36 plies, and a transposition may lose a move or two on the way.
pub const DEEPEST_PLY: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Opening {
    /// Its code in the Encyclopaedia of Chess Openings, such as `B90`.
    pub eco: String,
    pub name: String,
}

impl From<esca::openings::Opening> for Opening {
    fn from(opening: esca::openings::Opening) -> Self {
        Self { eco: opening.eco.into(), name: opening.name.into() }
    }
}

/// The named positions of a line, each with its ply. Any order of moves may lead to one.
pub fn along(start: Position, moves: impl Iterator<Item = Move>) -> Vec<(usize, Opening)> {
    named(start, moves).into_iter().map(|(ply, opening)| (ply, opening.into())).collect()
}

/// The last named position of the main line.
pub fn of_game(game: &Game) -> Option<Opening> {
    let moves = game.main_line().map(|node| game.played(node));
    named(*game.start(), moves).pop().map(|(_, opening)| opening.into())
}

fn named(
    start: Position,
    moves: impl Iterator<Item = Move>,
) -> Vec<(usize, esca::openings::Opening)> {
    if start.variant() != Variant::Standard {
        return Vec::new();
    }
    let rules = esca::classic();
    let convert = |position: &Position| esca::Position::from_fen(&position.fen()).ok();
    // Playing the move is several times quicker than going through a FEN.
    let play = |position: &esca::Position, played: Move| {
        let is_same = |theirs: &&esca::Move| {
            (theirs.from().index(), theirs.to().index())
                == (played.from().index(), played.target().index())
        };
        let same = *position.legal_moves(&*rules).as_slice().iter().find(is_same)?;
        played.promotion().is_none().then(|| position.play(&*rules, same))
    };
    let (mut ours, mut theirs, mut names) = (start, convert(&start), Vec::new());
    let mut moves = moves.take(DEEPEST_PLY);
    for ply in 0.. {
        names.extend(theirs.as_ref().and_then(esca::openings::lookup).map(|name| (ply, name)));
        let Some(played) = moves.next() else { break };
        ours = ours.after(played);
        theirs = theirs.and_then(|before| play(&before, played)).or_else(|| convert(&ours));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    fn name(text: &str) -> Option<String> {
        let game = read_game(text).into_result().unwrap();
        of_game(&game).map(|opening| format!("{} {}", opening.eco, opening.name))
    }

    #[test]
    fn a_najdorf_is_named_by_any_route_and_stays_so() {
        for text in [
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6",
            "Nf3 c5 e4 a6 Nc3 d6 d4 cxd4 Nxd4 Nf6 Kd2 h5",
            "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 -- -- a6",
            "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6",
        ] {
            assert_eq!(name(text).unwrap(), "B90 Sicilian Defense: Najdorf Variation", "{text}");
        }
    }

    #[test]
    fn names_go_on_past_castling_and_promotion() {
        assert!(name("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7").unwrap().ends_with("Lopez: Closed"));
        let trap = "d4 d5 c4 e5 dxe5 d4 e3 Bb4+ Bd2 dxe3 Bxb4 exf2+ Ke2 fxg1=N+";
        assert!(name(trap).unwrap().contains("Lasker Trap"));
    }

    #[test]
    fn the_start_an_ending_and_chess960_have_no_name() {
        for text in ["", "4k3/8/8/8/8/8/4P3/4K3 w - - e4", "[Variant \"Chess960\"] e4 c5"] {
            assert_eq!(name(text), None, "{text}");
        }
    }
}
