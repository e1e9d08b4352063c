//! The arena that holds a game, and the questions it answers.

use std::iter::successors;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::annotations::NO_ANNOTATIONS;
use super::{Annotations, Visit};
use crate::chess::san::San;
use crate::chess::{Color, Move, Position};

/// Positions are kept at every this many plies; the rest are replayed from the one before.
pub(super) const CHECKPOINT_PLIES: usize = 16;

/// A place in a [`Game`]: a move, and the position after it.
///
/// An id stays valid through edits and in clones of its game. One that a game never gave out
/// is taken for [`NodeId::ROOT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The starting position, before any move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// A small number that no other node of the game has.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub parent: Option<NodeId>,
    pub first_child: Option<NodeId>,
    pub last_child: Option<NodeId>,
    pub next_sibling: Option<NodeId>,
    pub san: Option<San>,
    pub ply: u16,
    pub deleted: bool,
    /// The nearest kept position at or above this node.
    pub checkpoint: u32,
    /// Shared, so that a snapshot of the game copies no text.
    pub annotations: Option<Arc<Annotations>>,
}

/// A starting position, a tree of legal moves from it, and tags.
///
/// The first child of a node continues its line, and the others start variations. Nothing
/// recurses, so a game of 20,000 plies is as safe as a short one. Two games are equal when they
/// would be written as the same PGN.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tags: Vec<(String, String)>,
    pub(super) nodes: Vec<Node>,
    pub(super) checkpoints: Vec<Position>,
    pub(super) move_count: usize,
}

impl Game {
    /// A game without moves or tags.
    pub fn new(start: Position) -> Self {
        let nodes = vec![Node::default()];
        Self { tags: Vec::new(), nodes, checkpoints: vec![start], move_count: 0 }
    }

    pub(super) fn node(&self, id: NodeId) -> &Node {
        self.nodes.get(id.index()).unwrap_or(&self.nodes[0])
    }

    pub(super) fn node_mut(&mut self, id: NodeId) -> &mut Node {
        let index = if id.index() < self.nodes.len() { id.index() } else { 0 };
        &mut self.nodes[index]
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.checkpoints[0]
    }

    /// The position after a node's move. The time this takes does not grow with the game.
    pub fn position(&self, id: NodeId) -> Position {
        let mut moves = [Move::NULL; CHECKPOINT_PLIES];
        let moves = &mut moves[..self.ply(id) % CHECKPOINT_PLIES];
        for (slot, node) in moves.iter_mut().rev().zip(self.ancestry(id)) {
            *slot = self.played(node);
        }
        let checkpoint = self.checkpoints[self.node(id).checkpoint as usize];
        moves.iter().fold(checkpoint, |position, &played| position.after(played))
    }

    /// Whether the node is in the tree, and has not been deleted.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.get(id.index()).is_some_and(|node| !node.deleted)
    }

    /// The number of moves in the whole tree.
    pub fn move_count(&self) -> usize {
        self.move_count
    }

    /// The node before this one.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    /// The move that continues the line.
    pub fn next(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    /// The next alternative to this move.
    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling
    }

    /// The move that continues the line, then its alternatives.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&child| self.next_sibling(child))
    }

    /// The number of moves that lead to the node.
    pub fn ply(&self, id: NodeId) -> usize {
        self.node(id).ply.into()
    }

    /// The number of the node's move, and the side that made it.
    pub fn move_number(&self, id: NodeId) -> (u32, Color) {
        let plies = (self.ply(id).saturating_sub(1) + self.start().turn().index()) as u32;
        (self.start().fullmoves().saturating_add(plies / 2), Color::ALL[plies as usize % 2])
    }

    /// The node's move; `None` for the root and for a null move.
    pub fn move_at(&self, id: NodeId) -> Option<Move> {
        Some(self.played(id)).filter(|played| !played.is_null())
    }

    pub(crate) fn played(&self, id: NodeId) -> Move {
        self.san(id).map_or(Move::NULL, San::to_move)
    }

    /// The node's move as it is written; `None` for the root.
    pub fn san(&self, id: NodeId) -> Option<San> {
        self.node(id).san
    }

    /// What is attached to the node's move. The root holds what comes before the first move.
    pub fn annotations(&self, id: NodeId) -> &Annotations {
        self.node(id).annotations.as_deref().unwrap_or(&NO_ANNOTATIONS)
    }

    /// The node, its parent, and so on up to the first move.
    pub(super) fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&node| self.parent(node)).take(self.ply(id))
    }

    fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.next(id), |&node| self.next(node))
    }

    /// The moves that lead to the node, from the first to its own.
    pub fn path(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = self.ancestry(id).collect();
        path.reverse();
        path
    }

    /// The whole line through the node: its [`path`](Self::path), then what follows.
    pub fn line(&self, id: NodeId) -> Vec<NodeId> {
        let mut line = self.path(id);
        line.extend(self.continuation(id));
        line
    }

    /// The moves of the game itself.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.continuation(NodeId::ROOT)
    }

    /// The last move of the line through the node.
    pub fn line_end(&self, id: NodeId) -> NodeId {
        self.continuation(id).last().unwrap_or(id)
    }

    /// Whether the node lies outside every variation.
    pub fn is_main_line(&self, id: NodeId) -> bool {
        self.variation_starts(id).next().is_none()
    }

    /// The first move of each variation that holds the node, from the innermost out.
    pub(super) fn variation_starts(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.ancestry(id).filter(|&node| self.starts_variation(node))
    }

    pub(super) fn starts_variation(&self, id: NodeId) -> bool {
        self.parent(id).is_some_and(|parent| self.next(parent) != Some(id))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new(Position::start())
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        let same_node =
            |a, b| self.san(a) == other.san(b) && self.annotations(a) == other.annotations(b);
        self.move_count == other.move_count
            && self.start() == other.start()
            && same_node(NodeId::ROOT, NodeId::ROOT)
            && self.walk().zip(other.walk()).all(|pair| match pair {
                (Visit::Move(a), Visit::Move(b)) => same_node(a, b),
                (a, b) => a == b,
            })
            && self.export_tags() == other.export_tags()
    }
}

impl Eq for Game {}
