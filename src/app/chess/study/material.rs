//! Captured pieces and the balance of material.

use crate::chess::game::{Game, NodeId};
use crate::chess::{Color, Position, Role};

/// In pawns, by role.
const VALUES: [i32; 6] = [1, 3, 3, 5, 9, 0];

/// By how many pawns' worth `color` is ahead.
pub fn lead(position: &Position, color: Color) -> i32 {
    let worth = |role: Role| {
        (count(position, color, role) - count(position, !color, role)) * VALUES[role.index()]
    };
    Role::ALL.into_iter().map(worth).sum()
}

/// The pieces that `color` has taken on the way to `node`, cheapest first.
pub fn captured(game: &Game, node: NodeId, color: Color) -> Vec<Role> {
    let (start, now) = (game.start(), game.position(node));
    let mut lost = Role::ALL.map(|role| count(start, !color, role) - count(&now, !color, role));
    // A promoted pawn is missing without having been taken.
    for mv in
        std::iter::successors(Some(node), |&id| game.parent(id)).flat_map(|id| game.move_at(id))
    {
        if let Some(role) = mv.promotion().filter(|_| mv.to().rank() == color.back_rank()) {
            lost[Role::Pawn.index()] -= 1;
            lost[role.index()] += 1;
        }
    }
    Role::ALL.into_iter().flat_map(|role| (0..lost[role.index()]).map(move |_| role)).collect()
}

fn count(position: &Position, color: Color, role: Role) -> i32 {
    position.pieces(color, role).len() as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::read_game;

    #[test]
    fn a_promoted_pawn_does_not_count_as_taken() {
        let game = read_game("1. a4 b5 2. axb5 a6 3. bxa6 Nc6 4. a7 Rb8 5. axb8=Q Nxb8").game;
        let end = game.line_end(NodeId::ROOT);
        assert_eq!(captured(&game, end, Color::White), [Role::Pawn, Role::Pawn, Role::Rook]);
        assert_eq!(captured(&game, end, Color::Black), [Role::Queen]);
        assert_eq!(lead(&game.position(end), Color::White), 6);
    }
}
