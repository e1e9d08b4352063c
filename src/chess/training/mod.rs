//! The material of training: a game's mistakes, repertoires and puzzles.

pub mod difficulty;
pub mod identity;
pub mod meeting;
pub mod puzzle;
pub mod puzzle_file;
pub mod repertoire;
pub mod review;
pub mod time_left;

use std::hash::Hasher;

use super::game::{Game, Nag, NodeId};
use super::{CastlingSide, Color, Move, Position, Role};

/// Names a position in stored progress. Unlike [`Position::key`] it is the same in every release.
pub fn position_id(position: &Position) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for squares in Role::ALL.map(|role| position.by_role(role)) {
        hasher.write(&squares.0.to_le_bytes());
    }
    hasher.write(&position.by_color(Color::White).0.to_le_bytes());
    let rooks =
        Color::ALL.map(|color| CastlingSide::ALL.map(|it| position.castling_rook(color, it)));
    for square in rooks.into_iter().flatten().chain([position.en_passant()]) {
        hasher.write_u8(square.map_or(64, |square| square.index() as u8));
    }
    hasher.write_u8(position.turn().index() as u8);
    hasher.finish()
}

/// Names a game by its main line, so that its review outlives comments, copies and a new import.
pub fn game_id(game: &Game) -> u64 {
    moves_id(position_id(game.start()), game.main_line().map(|node| game.played(node)))
}

/// Names some moves together with the [`position_id`] that they belong to.
pub fn moves_id(position: u64, moves: impl IntoIterator<Item = Move>) -> u64 {
    let mut hasher = fnv::FnvHasher::with_key(position);
    for played in moves {
        let promotion = played.promotion().map_or(0, Role::index);
        hasher
            .write(&[played.from().index(), played.target().index(), promotion].map(|it| it as u8));
    }
    hasher.finish()
}

fn is_marked(game: &Game, node: NodeId, mark: fn(Nag) -> bool) -> bool {
    game.annotations(node).nags.iter().copied().any(mark)
}

/// The side that the value of an `Orientation` tag puts at the bottom.
pub fn oriented_side(value: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|color| color.name().eq_ignore_ascii_case(value.trim()))
}

/// The moves of a line in UCI notation, as far as they are legal.
pub fn read_line(start: &Position, uci: &str) -> Vec<Move> {
    let play = |position: &mut Position, text| {
        let played = position.parse_uci(text).ok()?;
        *position = position.after(played);
        Some(played)
    };
    uci.split_whitespace().scan(*start, play).collect()
}

pub fn write_line(start: &Position, moves: &[Move]) -> String {
    moves.iter().map(|it| it.uci(start.variant()).to_string()).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::game::NodeId;
    use crate::chess::notation::read_game;

    fn end_of(moves: &str) -> u64 {
        let game = read_game(moves).into_result().unwrap();
        position_id(&game.position(game.line_end(NodeId::ROOT)))
    }

    #[test]
    fn a_position_has_one_id_by_any_route_and_its_rights_count() {
        assert_eq!(end_of("d4 Nf6 c4 e6"), end_of("c4 e6 d4 Nf6"));
        assert_eq!(end_of("e4 e5 Nf3 Nf6"), end_of("Nf3 Nf6 e4 e5"));
        assert_ne!(end_of("e4 e5"), end_of("e4 e5 Ke2 Ke7 Ke1 Ke8"));
    }

    #[test]
    fn stored_ids_never_change() {
        let game = read_game("e4 {A comment} e5 (c5)").game;
        assert_eq!(
            (position_id(game.start()), game_id(&game)),
            (9869420479133856495, 846089196111780087)
        );
    }
}
