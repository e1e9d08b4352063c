//! The explorer's tab. It only reads its collection, which need not be the open one.

use std::rc::Rc;

use super::list::GameList;
use crate::app::chess::desk::{At, Desk, Origin};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::explorer::{Filter, Findings, counted_games, suggested_players};
use crate::app::model::Context;

#[derive(Clone, Debug)]
pub enum Action {
    SetFilter(Filter),
    /// Opens a game where it has the position on the board.
    OpenGame(Key),
}

#[derive(Default)]
pub struct Explorer {
    pub filter: Filter,
    pub findings: Findings,
    /// The players with the most games.
    pub suggestions: Vec<String>,
    /// The serial of the collection that it reads.
    of: Option<u32>,
    counted: Option<Counted>,
}

/// Which games count, and what that and the findings were worked out from.
struct Counted {
    collection: Rc<Collection>,
    marks: Vec<bool>,
    sorted: Rc<Vec<Key>>,
    /// The position's key and the index's revision.
    looked_at: Option<(u64, usize)>,
}

impl Explorer {
    pub(super) fn new(filter: Filter) -> Self {
        Self { filter, ..Self::default() }
    }

    pub(super) fn update(&mut self, action: Action, desk: &mut Desk, context: &Context) {
        match action {
            Action::SetFilter(filter) => {
                self.filter = filter;
                self.counted = None;
            }
            Action::OpenGame(game) => {
                if let Some(file) = desk.collections().explored().map(|open| open.number()) {
                    desk.open_game(
                        Origin { file, game },
                        At::Position(desk.state().position()),
                        context,
                    );
                }
            }
        }
    }

    /// It works only while it is on show, and is cheap when nothing has changed.
    pub(super) fn follow(&mut self, is_shown: bool, list: &GameList, desk: &mut Desk) {
        let serial = desk.collections().explored().map(|open| open.serial);
        // The filter that a reload has brought back is for the first collection that it reads.
        if std::mem::replace(&mut self.of, serial).is_some_and(|last| Some(last) != serial) {
            *self = Self { of: serial, ..Self::default() };
        }
        let Some(open) = desk.collections().explored().filter(|_| is_shown) else {
            self.suggestions.clear();
            self.counted = None;
            return;
        };
        if self.suggestions.is_empty() && self.counted.is_none() {
            self.suggestions = suggested_players(&open.games);
        }
        self.counted.take_if(|counted| !Rc::ptr_eq(&counted.collection, &open.games));
        let counted = self.counted.get_or_insert_with(|| Counted {
            collection: open.games.clone(),
            marks: counted_games(&open.games, &self.filter),
            sorted: Rc::default(),
            looked_at: None,
        });
        let sorted = list.order_of(open.serial).unwrap_or(&open.games.order);
        if let Some(index) = &open.index {
            let position = desk.state().position();
            let looked_at = Some((position.key(), index.revision()));
            if counted.looked_at != looked_at || !Rc::ptr_eq(&counted.sorted, sorted) {
                self.findings = Findings::at(&position, index, &counted.marks, sorted);
                counted.sorted = sorted.clone();
                counted.looked_at = looked_at;
            }
        }
        desk.want_index(open.number());
    }
}
