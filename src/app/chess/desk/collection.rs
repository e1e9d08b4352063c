//! A collection in memory: how its changes are stored, and the games of it that the bin has.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::{Action, Effects};
use crate::app::chess::files::collection::{Collection, Key};
use crate::app::chess::files::index::Index;
use crate::app::chess::files::{Work, stored};
use crate::app::chess::reviews;
use crate::app::chess::study::Play;
use crate::app::model::{Context, Effect, JobEvent, map_effects};
use crate::app::saved::{Command, Id, Item, Rows};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::chess::game::Game;
use crate::chess::training::review::Review;
use crate::jobs::chess::index::Reply;

/// What storage has of a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    /// It has been read from there, where another tab may have had it first.
    Read,
    /// A file as it came in, which must give way to the user's work on it elsewhere.
    Untouched,
    /// What this page has written.
    Written,
}

#[derive(Clone, Debug)]
pub enum CollectionEvent {
    Indexed(JobEvent<Reply>),
    StopIndexing,
    GoOnIndexing,
    Reviews(Rows<Review>),
    /// The id and name of the document that its first change went to.
    StoredAs(Option<(Id, Option<String>)>),
}

/// Games that the bin holds as a collection of their own, for as long as they are out of this one.
struct Binned {
    id: Id,
    keys: Vec<Key>,
}

pub struct OpenCollection {
    /// Another number each time that a collection is loaded, since its keys may then differ.
    pub serial: u32,
    pub games: Rc<Collection>,
    /// By key, each game's place in the order.
    pub places: Rc<Vec<u32>>,
    /// Only while the list or the explorer shows it, since it is large.
    pub index: Option<Index>,
    storage: Storage,
    binned: Vec<Binned>,
}

fn places(collection: &Collection) -> Rc<Vec<u32>> {
    let mut places = vec![0; collection.next_key as usize];
    for (&key, place) in collection.order.iter().zip(0..) {
        places[key as usize] = place;
    }
    places.into()
}

impl OpenCollection {
    pub(super) fn new(serial: u32, games: Collection, storage: Storage) -> (Self, Effects) {
        let read_reviews = Effect::read_rows(reviews::table(), move |rows| {
            Action::Collection(serial, CollectionEvent::Reviews(rows))
        });
        let (places, games) = (places(&games), Rc::new(games));
        (
            Self { serial, games, places, index: None, storage, binned: Vec::new() },
            vec![read_reviews],
        )
    }

    pub fn number(&self) -> u32 {
        self.games.number
    }

    /// Unlike the collection's own, it need not search the order.
    pub fn holds(&self, key: Key) -> bool {
        let place = self.places.get(key as usize);
        place.and_then(|&place| self.games.order.get(place as usize)) == Some(&key)
    }

    pub fn work(&self) -> Option<Work> {
        self.index.as_ref()?.work(&self.games)
    }

    pub(super) fn games_mut(&mut self) -> &mut Collection {
        Rc::make_mut(&mut self.games)
    }

    fn with_index(
        &mut self,
        work: impl FnOnce(&mut Index, &Collection) -> Vec<Effect<JobEvent<Reply>>>,
    ) -> Effects {
        let effects = self.index.as_mut().map(|index| work(index, &self.games));
        self.as_own(effects.unwrap_or_default())
    }

    fn as_own(&self, effects: Vec<Effect<JobEvent<Reply>>>) -> Effects {
        let serial = self.serial;
        map_effects(effects, move |event| {
            Action::Collection(serial, CollectionEvent::Indexed(event))
        })
    }

    /// Makes the index of a collection that has come into view, and frees that of one that has left.
    pub(super) fn set_in_view(&mut self, is_in_view: bool) -> Effects {
        if is_in_view == self.index.is_some() {
            return Vec::new();
        }
        let mut effects = self.with_index(|index, _| index.halt());
        self.index = is_in_view.then(|| Index::new(self.serial));
        effects.extend(self.with_index(Index::catch_up));
        effects
    }

    pub(super) fn want_index(&mut self) -> Effects {
        self.with_index(Index::want)
    }

    pub(super) fn receive(&mut self, event: CollectionEvent) -> Effects {
        match event {
            CollectionEvent::Indexed(event) => {
                let effects = self.with_index(|index, games| index.receive(event, games));
                if let Some(replayed) = self.index.as_mut().and_then(Index::take_news) {
                    self.games_mut().replayed = replayed.into();
                }
                return effects;
            }
            CollectionEvent::StopIndexing => return self.with_index(|index, _| index.halt()),
            CollectionEvent::GoOnIndexing => return self.with_index(Index::go_on),
            CollectionEvent::Reviews(Rows { rows, .. }) => {
                let sides = rows.into_iter().map(|(id, review)| (id, review.sides));
                self.games_mut().reviews = Rc::new(sides.collect());
            }
            CollectionEvent::StoredAs(Some((id, name))) if id != self.games.id => {
                let games = self.games_mut();
                games.id = id;
                games.name = name.unwrap_or(games.name.clone());
                // The other tab may have deleted games since, and so let go of their pieces.
                return stored::store_files(games);
            }
            CollectionEvent::StoredAs(_) => {}
        }
        Vec::new()
    }

    pub fn is_growing(&self) -> bool {
        self.games.members.is_some()
    }

    /// Keeps a game as it was last stored, since the next change to it destroys something.
    pub(super) fn keep_version(&self, key: Key) -> Effects {
        if self.is_growing() {
            self.games.keep_in_bin(key)
        } else {
            vec![Effect::keep_version(&self.games.id)]
        }
    }

    pub(super) fn store(&mut self) -> Effects {
        if self.is_growing() {
            let mut effects = self.games_mut().store_rows();
            // Like any document, it comes back from the bin when it is changed.
            if std::mem::replace(&mut self.storage, Storage::Written) == Storage::Read {
                effects
                    .push(Effect::run(Command::Restore(Item::documents([self.games.id.clone()]))));
            }
            return effects;
        }
        let (id, serial) = (&self.games.id, self.serial);
        let mut effects = vec![Effect::edit(id, stored::draft(&self.games))];
        // If another tab has it, the change went to a copy, and a reload must lead there.
        if std::mem::replace(&mut self.storage, Storage::Written) == Storage::Read {
            effects.push(Effect::load(id, move |document| {
                let stored = document.map(|document| (document.id, document.name));
                Action::Collection(serial, CollectionEvent::StoredAs(stored))
            }));
        }
        effects
    }

    /// Takes the present state of one of its games. That of a deleted one waits for its return.
    pub(super) fn record(&mut self, key: Key, game: &Game, play: Option<Play>) -> Effects {
        let games = self.games_mut();
        games.record(key, game);
        games.set_play(key, play);
        let mut effects = self.with_index(|index, games| index.refresh(key, games));
        if self.holds(key) {
            effects.extend(self.store());
        }
        effects
    }

    pub(super) fn rename(&mut self, name: String) -> Effects {
        // A name that was given in the Library would hide this one. A growing collection has no
        // other, since its document never changes.
        let given = if self.is_growing() { name.clone() } else { String::new() };
        self.games_mut().name = name;
        let item = Item::Document(self.games.id.clone());
        let mut effects = vec![Effect::run(Command::Rename(item, given))];
        effects.extend(self.store());
        effects
    }

    /// The same for a name that the app has chosen, which is no change of the user's.
    pub(super) fn rename_apart(&mut self, name: String) -> Effects {
        if self.storage != Storage::Untouched {
            return self.rename(name);
        }
        self.games_mut().name = name;
        vec![Effect::edit(&self.games.id, stored::draft(&self.games).untouched())]
    }

    /// Follows a change to which games it has, or to their order.
    pub(super) fn after_rearranging(&mut self) -> Effects {
        self.places = places(&self.games);
        let mut effects = self.with_index(Index::catch_up);
        effects.extend(stored::cut_pieces(self.games_mut()));
        effects.extend(self.store());
        effects.extend(self.clear_returned_from_bin());
        effects
    }

    /// Moves games to the bin, as the document `in_bin`, and gives the place that each had.
    pub(super) fn remove(
        &mut self,
        keys: &BTreeSet<Key>,
        in_bin: &Id,
        context: &Context,
    ) -> (Vec<(usize, Key)>, Effects) {
        let places = self.games_mut().remove(keys);
        let keys = places.iter().map(|&(_, key)| key).collect();
        let mut effects = self.move_to_bin(keys, in_bin.clone(), context);
        effects.extend(self.after_rearranging());
        (places, effects)
    }

    /// For Undo and Redo. Games that this takes out go to the bin, unless nothing is lost with them.
    pub(super) fn restore_order(
        &mut self,
        order: Rc<Vec<Key>>,
        direction: Direction,
        context: &Context,
    ) -> Effects {
        let before = std::mem::replace(&mut self.games_mut().order, order);
        let is_present = self.games.marks(&self.games.order);
        let left: Vec<Key> =
            before.iter().copied().filter(|&key| !is_present[key as usize]).collect();
        let mut effects = match direction {
            _ if left.is_empty() || self.is_growing() => Vec::new(),
            Direction::Undo if self.games.has_copies_of(&left) => Vec::new(),
            // A mended text takes the place of the faulty one again.
            Direction::Redo if before.len() == self.games.order.len() => {
                vec![Effect::keep_version(&self.games.id)]
            }
            _ => self.move_to_bin(left, context.new_id(), context),
        };
        effects.extend(self.after_rearranging());
        effects
    }

    /// It must come before the collection is stored without the games, while its pieces have them.
    fn move_to_bin(&mut self, keys: Vec<Key>, id: Id, context: &Context) -> Effects {
        // Its rows go to the bin as they are stored.
        if self.is_growing() {
            return Vec::new();
        }
        let mut part = Collection {
            id: id.clone(),
            number: context.seed() as u32,
            name: t!("files-name-deleted", count = keys.len(), name = &self.games.name),
            order: Rc::new(keys.clone()),
            ..Collection::clone(&self.games)
        };
        let mut effects = stored::cut_pieces(&mut part);
        effects.push(Effect::edit(&id, stored::draft(&part).part_of(&self.games.id)));
        effects.push(Effect::run(Command::MoveToBin(Item::documents([id.clone()]))));
        self.binned.push(Binned { id, keys });
        effects
    }

    /// It must come after the collection has been stored with the games that are back.
    fn clear_returned_from_bin(&mut self) -> Option<Effect<Action>> {
        let is_present = self.games.marks(&self.games.order);
        let is_back = |binned: &mut Binned| binned.keys.iter().all(|&key| is_present[key as usize]);
        let ids: Vec<Id> = self.binned.extract_if(.., is_back).map(|binned| binned.id).collect();
        (!ids.is_empty()).then(|| Effect::run(Command::Destroy(Item::documents(ids))))
    }
}

/// The collections in memory, each once. Besides the two in view, they are those that were closed
/// while Undo or a review may still lead to their games.
#[derive(Default)]
pub struct OpenCollections {
    pub(super) all: Vec<OpenCollection>,
    /// The number of the one whose games are listed.
    pub(super) listed: Option<u32>,
    /// The number of the one that was chosen for the explorer.
    pub(super) chosen: Option<u32>,
    pub(super) loads: u32,
}

impl OpenCollections {
    pub fn get(&self, number: u32) -> Option<&OpenCollection> {
        self.all.iter().find(|open| open.number() == number)
    }

    pub(super) fn get_mut(&mut self, number: u32) -> Option<&mut OpenCollection> {
        self.all.iter_mut().find(|open| open.number() == number)
    }

    pub(super) fn by_serial(&mut self, serial: u32) -> Option<&mut OpenCollection> {
        self.all.iter_mut().find(|open| open.serial == serial)
    }

    pub fn by_id(&self, id: &Id) -> Option<&OpenCollection> {
        self.all.iter().find(|open| open.games.id == *id)
    }

    /// The open collection.
    pub fn listed(&self) -> Option<&OpenCollection> {
        self.get(self.listed?)
    }

    pub fn chosen(&self) -> Option<&OpenCollection> {
        self.get(self.chosen?)
    }

    /// The one that the explorer reads.
    pub fn explored(&self) -> Option<&OpenCollection> {
        self.chosen().or_else(|| self.listed())
    }
}
