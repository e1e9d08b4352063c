//! The page as an address: `#/chess?fen=…&moves=…&step=K&flip=1`.

use std::rc::Rc;

use super::link_text::{LinkReading, LinkText};
use super::{GameState, Message, Study};
use crate::app::route::{Page, Route};
use crate::chess::Position;
use crate::chess::game::NodeId;
use crate::chess::notation::write_movetext;

impl Study {
    /// Opens as much of a link as can be read, and keeps the rest to be mended.
    pub fn from_link(link: &Route) -> Self {
        let LinkReading { game, fault, remark } = LinkText::of(link).read();
        let mut state = GameState { bad_link: fault.map(Rc::new), ..GameState::new(game) };
        let number = |name| link.get(name)?.parse::<usize>().ok();
        let in_variation = number("node").and_then(|address| state.game.at_address(address));
        let on_main_line =
            |step| std::iter::once(NodeId::ROOT).chain(state.game.main_line()).nth(step);
        state.cursor =
            in_variation.or(number("step").and_then(on_main_line)).unwrap_or(state.cursor);
        let flipped = link.get("flip").is_some_and(|flip| !matches!(flip, "" | "0"));
        Self { flipped, message: remark.map(Message::Remark), ..Self::new(state) }
    }

    /// Goes to the place that a link shows, if this game has it, and says whether it has.
    pub fn go_to_link(&mut self, link: &Route) -> bool {
        let linked = Self::from_link(link);
        let (own, other) = (&self.state.game, &linked.state.game);
        let find = |target| {
            other.path(target).into_iter().try_fold(NodeId::ROOT, |node, step| {
                let is_same = |&child: &NodeId| own.played(child) == other.played(step);
                // A variation may repeat the main line's move, to go on after the end of a game.
                let mut same = own.children(node).filter(is_same);
                if other.next(other.parent(step)?) == Some(step) {
                    same.next()
                } else {
                    same.last()
                }
            })
        };
        let is_this_game = own.start() == other.start() && find(linked.state.tip()).is_some();
        let node = find(linked.state.cursor).filter(|_| is_this_game);
        self.visit(node);
        self.flipped = if node.is_some() { linked.flipped } else { self.flipped };
        node.is_some()
    }

    pub fn link(&self) -> Route {
        let route = self.state.link();
        if self.flipped { route.with("flip", &1) } else { route }
    }
}

impl GameState {
    fn link(&self) -> Route {
        let mut route = Route::to(Page::Chess);
        if *self.game.start() != Position::start() {
            route = route.with("fen", &self.game.start().portable_fen());
        }
        let mut moves = write_movetext(&self.game);
        if let Some(outcome) = self.game.outcome() {
            moves = format!("{moves} {outcome}");
        }
        route = route.with("moves", &moves);
        if !self.game.is_main_line(self.cursor) {
            route.with("node", &self.game.address(self.cursor))
        } else if self.cursor != self.tip() {
            route.with("step", &self.game.ply(self.cursor))
        } else {
            route
        }
    }
}
