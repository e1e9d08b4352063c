//! Growing collections on the desk, which other pages, tabs and devices add to at any time.

use super::{Action, Desk, Effects, Storage};
use crate::app::chess::files::collection::Collection;
use crate::app::chess::files::growing::StoredGame;
use crate::app::chess::my_games::{self, NewGame};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Rows, Table, Topic};

impl Desk {
    pub fn reread(&self, topic: &Topic) -> Effects {
        let Topic::Rows(table) = topic else { return Vec::new() };
        let mut all = self.collections.all.iter();
        let found = all.find(|open| Table::of_document(&open.games.id) == *table);
        let read = |number| Effect::read_rows(table.clone(), move |it| Action::Reread(number, it));
        Vec::from_iter(found.map(|open| read(open.number())))
    }

    /// The desk's own changes are heard of too, and must not cost its history.
    pub(super) fn take_rows(&mut self, number: u32, rows: Rows<StoredGame>, context: &Context) {
        let Some(open) = self.collections.get(number) else { return };
        let Collection { id, name, order, .. } = &*open.games;
        if !rows.is_whole && rows.rows.len() < order.len() {
            return;
        }
        let read = Collection::with_id(id.clone(), name.clone()).with_rows(rows.rows);
        if !open.games.has_games_of(&read) {
            self.adopt(read, Storage::Read, context);
        }
    }
}

/// Adds the games of `other` that `growing` lacks.
pub(super) fn add_all(
    growing: &Collection,
    other: &Collection,
    context: &Context,
) -> Effect<Action> {
    let game = |&key| NewGame { pgn: other.text_to_mend(key), own: None }.into();
    let (games, name) = (other.order.iter().map(game).collect(), growing.name.clone());
    my_games::add_chosen(growing, games, context, move |added| Action::Added(name, added))
}
