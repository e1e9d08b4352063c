//! Games that leave the open collection. The bin has them for as long as they are out of it.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::collection::{Collection, Key};
use super::{Action, Effects, Files, stored};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Command, Id, Item};
use crate::app::undo::History;
use crate::text::counted;

/// What the Undo of a notice needs to put games back.
#[derive(Clone, Debug)]
pub struct Deletion {
    /// Counts as [`Files::id`] does.
    from: u32,
    places: Vec<(usize, Key)>,
}

/// Games that the bin holds as a collection of their own.
pub struct Binned {
    id: Id,
    /// Counts as [`Files::id`] does.
    from: u32,
    keys: Vec<Key>,
}

impl Files {
    pub(super) fn delete(&mut self, keys: &BTreeSet<Key>, context: &Context) -> Effects {
        let on_board = self.key_on_board().filter(|key| keys.contains(key));
        let row = self.listing.shown.iter().position(|&key| Some(key) == on_board);
        let Some(collection) = self.collection.as_mut().map(Rc::make_mut) else {
            return Vec::new();
        };
        let places = collection.remove(keys);
        if places.is_empty() {
            return Vec::new();
        }
        let mut effects = self.move_to_bin(places.iter().map(|&(_, key)| key).collect(), context);
        let text = format!("Moved {} to the bin.", counted(places.len(), "game"));
        let deletion = Deletion { from: self.collections_shown, places };
        effects.push(Effect::offer(text, "Undo", Action::PutBack(deletion)));
        self.listing.selection = None;
        effects.extend(self.after_rearranging());
        let shown = &self.listing.shown;
        if let Some(&next) = row.and_then(|row| shown.get(row).or(shown.last())) {
            self.open_game(next);
        }
        effects
    }

    /// It must come before the collection is stored without the games, while its pieces have them.
    pub(super) fn move_to_bin(&mut self, keys: Vec<Key>, context: &Context) -> Effects {
        let Some(collection) = &self.collection else { return Vec::new() };
        let mut part = Collection {
            id: context.new_id(),
            number: context.seed() as u32,
            name: format!("{} from {}", counted(keys.len(), "game"), collection.name),
            order: Rc::new(keys.clone()),
            ..Collection::clone(collection)
        };
        let mut effects = stored::cut_pieces(&mut part);
        effects.push(Effect::edit(&part.id, stored::draft(&part).part_of(&collection.id)));
        effects.push(Effect::run(Command::MoveToBin(Item::documents([part.id.clone()]))));
        self.binned.push(Binned { id: part.id, from: self.collections_shown, keys });
        effects
    }

    /// It must come after the collection has been stored with the games that are back.
    pub(super) fn clear_returned_from_bin(&mut self) -> Option<Effect<Action>> {
        let collection = self.collection.as_ref()?;
        let is_present = collection.marks(&collection.order);
        let is_back = |Binned { from, keys, .. }: &mut Binned| {
            *from == self.collections_shown && keys.iter().all(|&key| is_present[key as usize])
        };
        let ids: Vec<Id> = self.binned.extract_if(.., is_back).map(|binned| binned.id).collect();
        (!ids.is_empty()).then_some(Effect::run(Command::Destroy(Item::documents(ids))))
    }

    pub(super) fn put_back(&mut self, Deletion { from, places }: Deletion) -> Effects {
        let holds_them = |binned: &&Binned| {
            binned.from == from && binned.keys.iter().eq(places.iter().map(|(_, key)| key))
        };
        let in_bin = self.binned.iter().find(holds_them).map(|binned| binned.id.clone());
        // Once the collection has been closed, only the bin has the games.
        let Some(collection) = self.collection.as_mut().filter(|_| from == self.collections_shown)
        else {
            let Some(id) = in_bin else {
                return vec![Effect::notify("That collection has been closed.")];
            };
            let notice =
                Effect::notify("The games are now a collection of their own, in the Library.");
            return vec![Effect::run(Command::Restore(Item::documents([id]))), notice];
        };
        Rc::make_mut(collection).put_back(&places);
        // The orders that Undo knows no longer lead to this one.
        self.history = History::default();
        let mut effects = self.after_rearranging();
        effects.extend(self.clear_returned_from_bin());
        effects
    }
}
