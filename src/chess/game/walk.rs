//! Going through a whole tree in the order in which it is printed.

use super::{Game, NodeId};

/// One step of [`Game::walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// A move.
    Move(NodeId),
    /// An opening bracket.
    StartVariation,
    /// A closing bracket.
    EndVariation,
}

impl Game {
    /// Every move in PGN's order: each is followed by its alternatives, then by its reply.
    pub fn walk(&self) -> impl Iterator<Item = Visit> {
        let mut to_do: Vec<_> = self.next(NodeId::ROOT).map(Visit::Move).into_iter().collect();
        std::iter::from_fn(move || {
            let visit = to_do.pop()?;
            if let Visit::Move(id) = visit {
                to_do.extend(self.next(id).map(Visit::Move));
                if !self.starts_variation(id) {
                    let first = to_do.len();
                    let mut alternative = self.next_sibling(id);
                    while let Some(id) = alternative {
                        to_do.extend([Visit::StartVariation, Visit::Move(id), Visit::EndVariation]);
                        alternative = self.next_sibling(id);
                    }
                    to_do[first..].reverse();
                }
            }
            Some(visit)
        })
    }

    fn nodes_in_order(&self) -> impl Iterator<Item = NodeId> {
        let moves = self.walk().filter_map(|visit| match visit {
            Visit::Move(id) => Some(id),
            _ => None,
        });
        std::iter::once(NodeId::ROOT).chain(moves)
    }

    /// A number for the node that, unlike its id, survives writing the game and reading it back.
    pub fn address(&self, id: NodeId) -> usize {
        self.nodes_in_order().position(|node| node == id).unwrap_or(0)
    }

    /// The node with this [`address`](Self::address).
    pub fn at_address(&self, address: usize) -> Option<NodeId> {
        self.nodes_in_order().nth(address)
    }
}
