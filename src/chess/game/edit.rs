//! Changing a game's tree.

use std::sync::Arc;

use super::tree::{CHECKPOINT_PLIES, Node};
use super::{Annotations, Game, Limit, NodeId};
use crate::chess::san::San;
use crate::chess::{Move, Position};

/// Why a game was left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The position does not allow the move.
    #[error("this move is not legal here")]
    IllegalMove,
    /// The node has been deleted.
    #[error("that move is no longer in the game")]
    NoSuchNode,
    /// The game would grow too large.
    #[error("{0}")]
    TooLarge(Limit),
    /// PGN cannot hold a tag with this name.
    #[error("a tag's name starts with a letter, and has only letters, digits and underscores")]
    TagName,
    /// The tag describes the starting position.
    #[error("this tag follows from the starting position")]
    DerivedTag,
}

impl Game {
    /// Plays a move after a node. If it is new there, it continues the line or, where the line
    /// goes on already, becomes the last variation.
    ///
    /// # Errors
    /// If the move is illegal, the node is gone, or the game is at a [`Limit`].
    pub fn play(&mut self, id: NodeId, played: Move) -> Result<NodeId, EditError> {
        if !self.contains(id) {
            return Err(EditError::NoSuchNode);
        }
        if let Some(known) = self.children(id).find(|&child| self.played(child) == played) {
            return Ok(known);
        }
        let mut position = self.position(id);
        position.play(played).map_err(|_| EditError::IllegalMove)?;
        if self.next(id).is_some() && self.variation_starts(id).count() >= Limit::Depth.maximum() {
            return Err(EditError::TooLarge(Limit::Depth));
        }
        self.append(id, &mut position, played).map_err(EditError::TooLarge)
    }

    /// Passes the turn, to show a threat.
    ///
    /// # Errors
    /// As [`Self::play`]; a side in check cannot pass.
    pub fn play_null(&mut self, id: NodeId) -> Result<NodeId, EditError> {
        self.play(id, Move::NULL)
    }

    /// Adds a move known to be legal, even if the node has it already, as files do. `position`
    /// is that of `parent`, and becomes that of the new node.
    pub(crate) fn append(
        &mut self,
        parent: NodeId,
        position: &mut Position,
        played: Move,
    ) -> Result<NodeId, Limit> {
        let &Node { ply, mut checkpoint, last_child, .. } = self.node(parent);
        if usize::from(ply) >= Limit::Plies.maximum() {
            return Err(Limit::Plies);
        }
        if self.move_count >= Limit::Nodes.maximum() {
            return Err(Limit::Nodes);
        }
        let after = position.after(played);
        let san = Some(San::between(position, played, &after));
        *position = after;
        let ply = ply + 1;
        if usize::from(ply).is_multiple_of(CHECKPOINT_PLIES) {
            checkpoint = self.checkpoints.len() as u32;
            self.checkpoints.push(after);
        }
        let id = NodeId::from_index(self.nodes.len());
        self.nodes.push(Node { parent: Some(parent), san, ply, checkpoint, ..Node::default() });
        self.link(parent, last_child, Some(id));
        self.node_mut(parent).last_child = Some(id);
        self.move_count += 1;
        Ok(id)
    }

    fn link(&mut self, parent: NodeId, earlier: Option<NodeId>, later: Option<NodeId>) {
        match earlier {
            Some(earlier) => self.node_mut(earlier).next_sibling = later,
            None => self.node_mut(parent).first_child = later,
        }
    }

    /// Rearranges the node and its alternatives; `change` is told the node's place among them.
    fn rearrange(&mut self, id: NodeId, change: fn(&mut Vec<NodeId>, usize)) {
        let Some(parent) = self.parent(id) else { return };
        let mut siblings: Vec<_> = self.children(parent).collect();
        let Some(place) = siblings.iter().position(|&sibling| sibling == id) else { return };
        change(&mut siblings, place);
        let mut earlier = None;
        for sibling in siblings {
            self.link(parent, earlier, Some(sibling));
            earlier = Some(sibling);
        }
        self.link(parent, earlier, None);
        self.node_mut(parent).last_child = earlier;
    }

    /// Moves the replies to `twin`, which repeats the move of `original`, behind that node's own.
    pub(crate) fn merge_twin(&mut self, twin: NodeId, original: NodeId) {
        let replies: Vec<_> = self.children(twin).collect();
        self.node_mut(twin).first_child = None;
        self.delete(twin);
        for reply in replies {
            self.node_mut(reply).parent = Some(original);
            self.link(original, self.node(original).last_child, Some(reply));
            self.node_mut(original).last_child = Some(reply);
        }
    }

    /// Moves the innermost variation that holds the node one place up among its alternatives.
    pub fn promote(&mut self, id: NodeId) {
        let innermost = self.variation_starts(id).next();
        if let Some(start) = innermost {
            self.rearrange(start, |siblings, place| siblings.swap(place.saturating_sub(1), place));
        }
    }

    /// Makes the line through the node the main line.
    pub fn make_main_line(&mut self, id: NodeId) {
        for start in self.variation_starts(id).collect::<Vec<_>>() {
            self.rearrange(start, |siblings, place| {
                let promoted = siblings.remove(place);
                siblings.insert(0, promoted);
            });
        }
    }

    /// Deletes the node's move and all that follows it; for the root, every move.
    pub fn delete(&mut self, id: NodeId) {
        if self.contains(id) {
            self.rearrange(id, |siblings, place| _ = siblings.remove(place));
            self.discard(vec![id]);
        }
    }

    /// Leaves only the main line.
    pub fn delete_variations(&mut self) {
        for id in self.line(NodeId::ROOT) {
            let parent = self.parent(id).unwrap_or(NodeId::ROOT);
            self.discard(self.children(parent).skip(1).collect());
            self.node_mut(id).next_sibling = None;
            self.node_mut(parent).last_child = Some(id);
        }
    }

    fn discard(&mut self, mut doomed: Vec<NodeId>) {
        while let Some(id) = doomed.pop() {
            doomed.extend(self.children(id));
            let node = self.node_mut(id);
            (node.first_child, node.last_child) = (None, None);
            if id != NodeId::ROOT {
                (node.deleted, node.annotations) = (true, None);
                self.move_count -= 1;
            }
        }
    }

    /// What is attached to the node's move, for changing.
    pub fn annotations_mut(&mut self, id: NodeId) -> &mut Annotations {
        Arc::make_mut(self.node_mut(id).annotations.get_or_insert_default())
    }
}
