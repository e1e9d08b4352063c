//! A collection: games in an order. Changes to a game are laid over the text of its file.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;
use std::rc::Rc;

use super::growing::Member;
use super::opened::{Opened, TERMINATION, hide_ending};
use super::source::Source;
use crate::app::chess::study::Play;
use crate::app::model::Context;
use crate::app::saved::Id;
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::chess::catalog::{Catalog, Column, GameText, MOST_GAMES, restore_result};
use crate::chess::game::{Game, Limit};
use crate::chess::notation::write_pgn;
use crate::chess::openings::Opening;
use crate::chess::training::review::Side;
use crate::jobs::chess::index::Replayed;

/// Names a game within its collection, wherever it is moved.
pub type Key = u32;

/// Deleted games keep their keys, so there is room for more keys than games.
pub const MOST_KEYS: Key = 2 * MOST_GAMES as Key;

/// A lone game up to this length is kept in the document, and not as a file.
const LONGEST_LOOSE_GAME: usize = 200_000;

/// The page takes in a worker's answer to this much without a pause that anyone would notice.
const BATCH_BYTES: usize = 400_000;
const BATCH_GAMES: usize = 5000;

/// A game that was changed or added here.
#[derive(Clone)]
pub struct Change {
    pub catalog: Rc<Catalog>,
    /// What followed a fault in the text that it was made from.
    pub unread: Option<Rc<str>>,
    /// Its opponent and clock, if it was played here.
    pub play: Option<Play>,
}

impl Change {
    pub fn new(pgn: String, unread: Option<Rc<str>>) -> Self {
        Self { catalog: Rc::new(Catalog::single(pgn)), unread, play: None }
    }
}

/// Cheap to copy.
#[derive(Clone)]
pub struct Collection {
    pub id: Id,
    /// Tells collections apart in a game's origin. Unlike the id, a second tab's copy keeps it.
    pub number: u32,
    pub name: String,
    pub sources: Vec<Source>,
    pub order: Rc<Vec<Key>>,
    /// Also those of deleted games, which may yet be brought back.
    pub changes: Rc<BTreeMap<Key, Change>>,
    pub next_key: Key,
    /// By key, the rows of a [growing](super::growing) collection.
    pub members: Option<Rc<Vec<Member>>>,
    /// By key, what the index has found. It is not stored.
    pub replayed: Rc<Vec<Replayed>>,
    /// By the id of a game's moves, what Train's review has found. It is not stored here.
    pub reviews: Rc<BTreeMap<u64, [Side; 2]>>,
}

impl Collection {
    pub fn new(id: Id, number: u32, name: String) -> Self {
        let (sources, order, changes, replayed, reviews) = Default::default();
        Self {
            id,
            number,
            name,
            sources,
            order,
            changes,
            next_key: 0,
            members: None,
            replayed,
            reviews,
        }
    }

    /// An empty one whose number comes from its id, and so is the same on every device.
    pub fn with_id(id: Id, name: String) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(id.to_string().as_bytes());
        Self::new(id, hasher.finish() as u32, name)
    }

    /// A new one, of which nothing is stored yet. With the `id` that a file's text gives it, it is
    /// the same on every device.
    pub fn of_text(name: String, source: Source, id: Option<Id>, context: &Context) -> Self {
        let mut collection = match id {
            Some(id) => Self::with_id(id, name),
            None => Self::new(context.new_id(), context.seed() as u32, name),
        };
        let catalog = &source.catalog;
        if catalog.len() == 1 && catalog.text().len() <= LONGEST_LOOSE_GAME {
            collection.add(Change::new(catalog.text().into(), None));
        } else {
            collection.add_file(source);
        }
        collection
    }

    pub fn holds(&self, key: Key) -> bool {
        self.order.contains(&key)
    }

    /// By key, whether it is one of `keys`.
    pub fn marks(&self, keys: &[Key]) -> Vec<bool> {
        let mut marks = vec![false; self.next_key as usize];
        keys.iter().for_each(|&key| marks[key as usize] = true);
        marks
    }

    fn original(&self, key: Key) -> Option<GameText<'_>> {
        let source = self.sources[..self.sources.partition_point(|it| it.first <= key)].last()?;
        source.catalog.game((key - source.first) as usize)
    }

    pub fn text(&self, key: Key) -> Option<GameText<'_>> {
        self.changes.get(&key).map_or_else(|| self.original(key), |change| change.catalog.game(0))
    }

    pub fn field(&self, key: Key, column: Column) -> &str {
        self.text(key).map_or("", |text| text.field(column))
    }

    pub fn opening(&self, key: Key) -> Option<&Opening> {
        self.replayed.get(key as usize)?.opening.as_deref()
    }

    /// White's side and Black's, if Train has reviewed the game.
    pub fn review(&self, key: Key) -> Option<&[Side; 2]> {
        self.reviews.get(&self.replayed.get(key as usize)?.id)
    }

    pub fn result(&self, key: Key) -> &str {
        let found = self.replayed.get(key as usize).and_then(|replayed| replayed.outcome);
        found.map_or_else(|| self.field(key, Column::Result), |outcome| outcome.as_str())
    }

    /// Whether some of its text could not be read, as far as that is known yet.
    pub fn is_faulty(&self, key: Key) -> bool {
        self.unread(key).is_some() || self.replayed.get(key as usize).is_some_and(|it| it.is_faulty)
    }

    /// Whether it differs from what its file has.
    pub fn is_edited(&self, key: Key) -> bool {
        self.changes.contains_key(&key) && self.original(key).is_some()
    }

    pub fn unread(&self, key: Key) -> Option<Rc<str>> {
        self.changes.get(&key)?.unread.clone()
    }

    pub fn play(&self, key: Key) -> Option<Play> {
        self.changes.get(&key)?.play
    }

    pub fn set_play(&mut self, key: Key, play: Option<Play>) {
        if let Some(change) = Rc::make_mut(&mut self.changes).get_mut(&key) {
            change.play = play;
        }
    }

    /// The length of its files' texts, or of the games of its table.
    pub fn bytes(&self) -> usize {
        let rows = self.changes.values().take_while(|_| self.members.is_some());
        let files = self.sources.iter().map(|source| &source.catalog);
        files.chain(rows.map(|change| &change.catalog)).map(|it| it.text().len()).sum()
    }

    /// The texts of the first few of these games for a worker, and the length of each.
    pub fn batch(&self, keys: &[Key]) -> (Upload, Vec<usize>) {
        let (mut text, mut lengths) = (String::new(), Vec::new());
        for &key in keys.iter().take(BATCH_GAMES) {
            let game = self.text(key).map_or("", GameText::text);
            text.push_str(game);
            lengths.push(game.len());
            if text.len() >= BATCH_BYTES {
                break;
            }
        }
        (Upload::of_bytes("", text), lengths)
    }

    pub fn open(&self, key: Key) -> Option<Opened> {
        let text = self.text(key)?;
        let mut opened = Opened::new(text, text.read());
        if let Some(unread) = self.unread(key) {
            opened.report.error = Some(t!("files-rest-unread").into());
            hide_ending(&mut opened.game, &unread);
            opened.unread = Some(unread.to_string());
        }
        Some(opened)
    }

    /// The game's whole text, with whatever could not be read in its place.
    pub fn text_to_mend(&self, key: Key) -> String {
        let text = self.text(key).map_or("", GameText::text).trim_ascii();
        let whole = match self.unread(key) {
            Some(unread) => {
                // An edited game ends with a result, and so does the unread text.
                let moves = text.trim_end_matches(|c: char| !c.is_ascii_whitespace());
                format!("{}\n{unread}", moves.trim_ascii_end())
            }
            None => text.into(),
        };
        whole.replace("\r\n", "\n")
    }

    /// Takes `game` as the present state of one of its games.
    pub fn record(&mut self, key: Key, game: &Game) {
        let open = |text: GameText| Opened::new(text, text.read_unlocated());
        let unread = self.unread(key).or_else(|| open(self.text(key)?).unread.map(Rc::from));
        let is_original = self.original(key).map(open).is_some_and(|original| {
            original.game == *game && original.unread.as_deref() == unread.as_deref()
        });
        if is_original {
            Rc::make_mut(&mut self.changes).remove(&key);
            return;
        }
        let pgn = match &unread {
            Some(unread) => write_pgn(&self.with_ending(key, game.clone(), unread)),
            None => write_pgn(game),
        };
        self.replace(key, Change::new(pgn, unread));
    }

    /// The board shows a faulty game without its ending, which an edit must not erase.
    fn with_ending(&self, key: Key, mut game: Game, unread: &str) -> Game {
        restore_result(&mut game, unread);
        let before = self.text(key).map(|text| text.read_unlocated().game).unwrap_or_default();
        if let (None, Some(termination)) = (game.tag(TERMINATION), before.tag(TERMINATION)) {
            // It fails only if the game has as many tags as it may.
            _ = game.set_tag(TERMINATION, termination);
        }
        game
    }

    /// Puts another game in a game's place. It has a new key, so that Undo on the board cannot
    /// bring back the old game and write it over the new.
    pub fn exchange(&mut self, old: Key, change: Change) -> Key {
        let new = self.new_key(change);
        Rc::make_mut(&mut self.order)
            .iter_mut()
            .filter(|key| **key == old)
            .for_each(|key| *key = new);
        new
    }

    fn replace(&mut self, key: Key, change: Change) {
        Rc::make_mut(&mut self.changes).insert(key, change);
    }

    /// Adds a game at the end.
    pub fn add(&mut self, change: Change) -> Key {
        let key = self.new_key(change);
        Rc::make_mut(&mut self.order).push(key);
        key
    }

    fn new_key(&mut self, change: Change) -> Key {
        self.replace(self.next_key, change);
        self.next_key += 1;
        self.next_key - 1
    }

    pub fn add_file(&mut self, source: Source) {
        let source = source.starting_at(self.next_key);
        self.next_key += source.catalog.len() as Key;
        Rc::make_mut(&mut self.order).extend(source.keys());
        self.sources.push(source);
    }

    /// Whether each of these games, which have left, is a duplicate of one that is here.
    pub fn has_copies_of(&self, keys: &[Key]) -> bool {
        if !keys.iter().all(|key| self.changes.contains_key(key)) {
            return false;
        }
        let whole = |&key: &Key| Some((self.text(key)?.text().trim_ascii(), self.unread(key)));
        let mut missing: BTreeSet<_> = keys.iter().filter_map(whole).collect();
        for game in self.order.iter().filter_map(whole) {
            missing.remove(&game);
        }
        missing.is_empty()
    }

    pub fn has_room_for(&self, games: usize) -> bool {
        self.order.len() + games <= MOST_GAMES
            && self.next_key as usize + games <= MOST_KEYS as usize
    }

    pub fn has_room_for_all_of(&self, other: &Self) -> bool {
        let bytes = self.bytes() + other.bytes();
        self.has_room_for(other.next_key as usize)
            && (self.sources.is_empty() || bytes <= Limit::FileBytes.maximum())
    }

    /// Adds the games of another at the end, and gives their keys here. The two share their files.
    pub fn append(&mut self, other: &Self) -> Vec<Key> {
        let offset = self.next_key;
        let moved = |source: &Source| source.clone().starting_at(source.first + offset);
        self.sources.extend(other.sources.iter().map(moved));
        other.changes.iter().for_each(|(key, change)| self.replace(key + offset, change.clone()));
        let keys: Vec<Key> = other.order.iter().map(|key| key + offset).collect();
        Rc::make_mut(&mut self.order).extend(&keys);
        self.next_key += other.next_key;
        keys
    }

    /// Puts a copy of each game right after it, and gives the copies' keys.
    pub fn duplicate(&mut self, keys: &BTreeSet<Key>) -> Vec<Key> {
        let (mut order, mut copies) = (Vec::new(), Vec::new());
        for &key in self.order.clone().iter() {
            order.push(key);
            if let Some(text) = keys.contains(&key).then(|| self.text(key)).flatten() {
                let copy = Change::new(text.text().trim_ascii().into(), self.unread(key));
                let copy = self.new_key(copy);
                order.push(copy);
                copies.push(copy);
            }
        }
        self.order = order.into();
        copies
    }

    /// Gives the place that each had, in order.
    pub fn remove(&mut self, keys: &BTreeSet<Key>) -> Vec<(usize, Key)> {
        let places = self.order.iter().copied().enumerate();
        let removed = places.filter(|(_, key)| keys.contains(key)).collect();
        Rc::make_mut(&mut self.order).retain(|key| !keys.contains(key));
        removed
    }

    pub fn put_back(&mut self, removed: &[(usize, Key)]) {
        let (mut order, mut others) = (Vec::new(), self.order.iter());
        let is_present = self.marks(&self.order);
        for &(place, key) in
            removed.iter().filter(|it| is_present.get(it.1 as usize) == Some(&false))
        {
            order.extend(others.by_ref().take(place.saturating_sub(order.len())));
            order.push(key);
        }
        order.extend(others);
        self.order = order.into();
    }

    /// Moves each game one place, as far as it can go without passing another of them.
    pub fn shift(&mut self, keys: &BTreeSet<Key>, shift: Shift) {
        let order = Rc::make_mut(&mut self.order);
        for step in 1..order.len() {
            let (from, to) = match shift {
                Shift::Up => (step, step - 1),
                Shift::Down => (order.len() - 1 - step, order.len() - step),
            };
            if keys.contains(&order[from]) && !keys.contains(&order[to]) {
                order.swap(from, to);
            }
        }
    }

    /// Moves games to where `target` is: above it if they come from below, and else below it.
    pub fn move_to(&mut self, keys: &BTreeSet<Key>, target: Key) {
        let first = self.order.iter().find(|&key| *key == target || keys.contains(key));
        let is_downward = first != Some(&target);
        let (moved, mut order): (Vec<Key>, Vec<Key>) =
            self.order.iter().partition(|key| keys.contains(key));
        if let Some(place) = order.iter().position(|&key| key == target) {
            let place = place + usize::from(is_downward);
            order.splice(place..place, moved);
            self.order = order.into();
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    Up,
    Down,
}

#[cfg(test)]
impl Collection {
    pub fn of(text: &str) -> Self {
        let mut collection = Self::new("test".into(), 1, "Test".into());
        collection.add_file(Source::of(Catalog::of(text)));
        collection
    }

    fn export(&self, key: Key) -> String {
        let (text, unread) = (self.text(key).unwrap(), self.unread(key));
        crate::jobs::chess::export::exported(text.read_unlocated(), text.text(), unread.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::game::NodeId;
    use crate::chess::notation::{read_game, write_movetext};

    const FILE: &str =
        "[White \"Ana\"] e2e4 *\n[White \"Bo\"] [Result \"1-0\"] 1. d4 d4 {why} 2. c4\n";

    #[test]
    fn an_edit_is_kept_until_it_is_undone() {
        let mut collection = Collection::of(FILE);
        collection.record(0, &read_game("[White \"Ann\"] e4 e5").game);
        assert_eq!((collection.is_edited(0), collection.field(0, Column::White)), (true, "Ann"));
        collection.record(0, &read_game("[White \"Ana\"] e4").game);
        assert!(!collection.is_edited(0));
    }

    #[test]
    fn unread_text_outlives_an_edit_for_mending_and_in_an_export() {
        let mut collection = Collection::of(FILE);
        assert!(collection.export(0).ends_with("\n\n1. e4 *\n\n"));
        assert!(collection.export(1).ends_with("1. d4 d4 {why} 2. c4\n\n"));

        collection.record(1, &read_game("d4 {Solid}").game);
        let exported = read_game(&collection.export(1)).into_result().unwrap();
        assert!(write_movetext(&exported).contains("{Could not be read: d4 {why"));
        let mended = read_game(&collection.text_to_mend(1).replace("\nd4", " d5")).game;
        assert_eq!(write_movetext(&mended), "1. d4 {Solid} 1... d5 {why} 2. c4");
        assert_eq!(mended.tag("Result"), Some("1-0"));
    }

    #[test]
    fn a_comment_on_a_faulty_game_leaves_its_result_everywhere_but_on_the_board() {
        for text in [
            "[Result \"0-1\"] [Termination \"time\"] 1. d4 d4 {Once 1-0} 2. c4 *",
            "[Termination \"time\"] 1. d4 d4 (1... d5 1-0) 2. c4 0-1 {Flagged}",
        ] {
            let mut collection = Collection::of(text);
            for comment in ["First", "Second"] {
                let mut game = collection.open(0).unwrap().game;
                assert_eq!((game.outcome(), game.tag(TERMINATION)), (None, None), "{text}");
                game.annotations_mut(NodeId::ROOT).comments.push(comment.into());
                collection.record(0, &game);
            }
            let exported = read_game(&collection.export(0)).into_result().unwrap();
            assert_eq!(
                (exported.tag("Result"), exported.tag(TERMINATION), collection.result(0)),
                (Some("0-1"), Some("time"), "0-1"),
                "{text}"
            );
        }
    }

    #[test]
    fn a_faulty_game_that_an_earlier_release_edited_is_exported_with_its_result() {
        let mut collection = Collection::of("");
        let key =
            collection.add(Change::new("1. d4 {Solid} *".into(), Some("d4 2. c4 1-0".into())));
        assert_eq!(read_game(&collection.export(key)).game.tag("Result"), Some("1-0"));
    }

    #[test]
    fn games_move_as_a_block_and_come_back_to_their_places() {
        let mut collection = Collection::of(&"e4 *\n".repeat(5));
        let mut after = |change: &dyn Fn(&mut Collection)| {
            change(&mut collection);
            collection.order.iter().map(Key::to_string).collect::<String>()
        };
        assert_eq!(after(&|it| it.shift(&[0, 2, 3].into(), Shift::Up)), "02314");
        assert_eq!(after(&|it| it.shift(&[2, 4].into(), Shift::Down)), "03214");
        assert_eq!(after(&|it| it.move_to(&[0].into(), 4)), "32140");
        assert_eq!(after(&|it| it.move_to(&[1, 0].into(), 3)), "10324");
        assert_eq!(after(&|it| drop(it.duplicate(&[0, 4].into()))), "1053246");
        let delete_and_undo = |it: &mut Collection| {
            let removed = it.remove(&[1, 3, 6].into());
            (0..2).for_each(|_| it.put_back(&removed));
        };
        assert_eq!(after(&delete_and_undo), "1053246");
    }
}
