//! A collection as a document: its order and changes, and the ids of its files' texts.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::collection::{Change, Collection, Key, MOST_KEYS};
use super::source::Source;
use crate::app::chess::study::Play;
use crate::app::model::Effect;
use crate::app::saved::{Content, Draft, Id, Kind, Write};
use crate::app::words::t;
use crate::chess::catalog::Gap;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::{read_game, uci_line};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stored {
    pub number: u32,
    pub name: String,
    pub sources: Vec<StoredSource>,
    order: Vec<Range<Key>>,
    changes: Vec<StoredChange>,
    next_key: Key,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StoredSource {
    first: Key,
    /// How many games were found in it. Format 1 did not say.
    games: Option<usize>,
    pub bytes: usize,
    pub pieces: Vec<Id>,
    /// The games that have been cut out of the pieces. They count among `games`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gaps: Vec<Gap>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredChange {
    key: Key,
    pgn: String,
    unread: Option<Rc<str>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    play: Option<Play>,
}

impl StoredChange {
    fn into_change(self) -> Change {
        Change { play: self.play, ..Change::new(self.pgn, self.unread) }
    }
}

impl Content for Stored {
    const KIND: Kind = Kind::Collection;
    const VERSION: u32 = 3;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        // It differs only in having no gaps.
        if version == 2 {
            return serde_json::from_str(json).ok();
        }
        #[derive(Deserialize)]
        struct OpenFile {
            id: u32,
            name: String,
            pieces: Vec<Id>,
            edits: Vec<(Key, String)>,
        }
        let OpenFile { id, name, pieces, edits } = serde_json::from_str(json).ok()?;
        let sources =
            vec![StoredSource { first: 0, games: None, bytes: 0, pieces, gaps: Vec::new() }];
        let changes =
            edits.into_iter().map(|(key, pgn)| StoredChange { key, pgn, unread: None, play: None });
        let changes = changes.collect();
        Some(Self { number: id, name, sources, order: Vec::new(), changes, next_key: 0 })
    }
}

pub fn store_files<A: 'static>(collection: &Collection) -> Vec<Effect<A>> {
    collection.sources.iter().flat_map(Source::store_pieces).collect()
}

/// Puts a collection that [`Collection::of_text`] has made in the Library, for any tab to change.
pub fn store_new<A: 'static>(collection: &Collection, is_file: bool) -> Vec<Effect<A>> {
    let draft = if is_file { draft(collection).untouched() } else { draft(collection) };
    let mut effects = store_files(collection);
    effects.push(Effect::edit(&collection.id, draft));
    effects.push(Effect::Write(Write::Release(collection.id.clone())));
    effects
}

/// Makes its pieces hold just the games that it now has, and stores those that this changes.
pub fn cut_pieces<A: 'static>(collection: &mut Collection) -> Vec<Effect<A>> {
    let is_present = collection.marks(&collection.order);
    let changed = collection.sources.iter_mut().flat_map(|source| {
        source.keep_only(&is_present[source.first as usize..][..source.catalog.len()])
    });
    changed.map(|(id, text)| Effect::store_file(&id, text)).collect()
}

/// Format 2 left deleted games in the pieces.
pub fn cut_out_leftovers<A: 'static>(collection: &mut Collection) -> Vec<Effect<A>> {
    let is_present = collection.marks(&collection.order);
    if collection.sources.iter().flat_map(Source::keys).all(|key| is_present[key as usize]) {
        return Vec::new();
    }
    let mut effects = cut_pieces(collection);
    effects.push(Effect::store_unlisted(&collection.id, draft(collection)));
    effects
}

pub fn draft(collection: &Collection) -> Draft {
    // Files and changes of which no game is left are not kept.
    let is_present = collection.marks(&collection.order);
    let mut kept = collection.clone();
    kept.sources.retain(|source| {
        is_present[source.first as usize..][..source.catalog.len()].contains(&true)
    });
    let files = kept.sources.iter().flat_map(Source::piece_ids).collect();
    Draft::lazy(&collection.name, move || Stored::new(&kept, &is_present)).with_files(files)
}

impl Stored {
    fn new(collection: &Collection, is_present: &[bool]) -> Self {
        let source = |source: &Source| {
            let (bytes, gaps) = source.stored_shape();
            let (games, pieces) = (Some(source.catalog.len()), source.piece_ids().collect());
            StoredSource { first: source.first, games, bytes, pieces, gaps }
        };
        let change = |(&key, change): (&Key, &Change)| StoredChange {
            key,
            pgn: change.catalog.text().into(),
            unread: change.unread.clone(),
            play: change.play,
        };
        let runs = collection.order.chunk_by(|a, b| a + 1 == *b);
        let changes = collection.changes.iter().filter(|&(&key, _)| is_present[key as usize]);
        Self {
            number: collection.number,
            name: collection.name.clone(),
            sources: collection.sources.iter().map(source).collect(),
            order: runs.map(|run| run[0]..run[0] + run.len() as Key).collect(),
            changes: changes.map(change).collect(),
            next_key: collection.next_key,
        }
    }

    /// Stores again what it has of the file that it was made from, in case a piece has been lost.
    /// The games that were deleted from it stay out.
    pub fn mend_from<A: 'static>(&self, mut file: Source) -> Vec<Effect<A>> {
        let games = file.catalog.len();
        let Some(stored) = self.sources.first().filter(|source| source.first == 0) else {
            return Vec::new();
        };
        let mut is_kept = vec![true; games];
        for gap in &stored.gaps {
            is_kept.get_mut(gap.games.clone()).unwrap_or_default().fill(false);
        }
        file.keep_only(&is_kept);
        file.store_pieces()
    }

    /// `sources` has what was read for each of its own.
    pub fn restore(self, id: Id, sources: Vec<Source>) -> Collection {
        if !self.fits(&sources) {
            return self.rebuild(id, sources);
        }
        let source = |(stored, source): (&StoredSource, Source)| source.starting_at(stored.first);
        let change = |change: StoredChange| (change.key, change.into_change());
        Collection {
            sources: self.sources.iter().zip(sources).map(source).collect(),
            order: Rc::new(self.order.into_iter().flatten().collect()),
            changes: Rc::new(self.changes.into_iter().map(change).collect()),
            next_key: self.next_key,
            ..Collection::new(id, self.number, self.name)
        }
    }

    /// Whether the keys still name the games that they named when it was stored.
    fn fits(&self, sources: &[Source]) -> bool {
        let next = u64::from(self.next_key);
        let source_fits = |(stored, source): (&StoredSource, &Source)| {
            stored.games == Some(source.catalog.len())
                && source.leaves_out(&stored.gaps)
                && u64::from(stored.first) + source.catalog.len() as u64 <= next
        };
        self.next_key <= MOST_KEYS
            && self.sources.iter().zip(sources).all(source_fits)
            && self.changes.iter().all(|change| change.key < self.next_key)
            && self.order.iter().all(|run| run.end <= self.next_key)
            && self.order.iter().map(|run| run.len() as u64).sum::<u64>() <= next
    }

    /// Another release may have cut the files into games at other places. So that no change lands
    /// on the wrong game, one that does not resemble the game in its place is added at the end.
    fn rebuild(self, id: Id, sources: Vec<Source>) -> Collection {
        let mut collection = Collection::new(id, self.number, self.name);
        for source in sources {
            collection.add_file(source);
        }
        let is_in_file = collection.marks(&collection.order);
        for change in self.changes {
            let (key, game) = (change.key, read_game(&change.pgn).game);
            let is_free = is_in_file.get(key as usize) == Some(&true)
                && !collection.changes.contains_key(&key);
            let original = collection.text(key).filter(|_| is_free);
            match original.is_some_and(|text| resembles(&text.read_unlocated().game, &game)) {
                true => collection.record(key, &game),
                false => _ = collection.add(change.into_change()),
            }
        }
        collection
    }

    /// What is left when the files' texts are gone.
    pub fn changes_alone(self, id: Id) -> Collection {
        let mut collection =
            Collection::new(id, !self.number, t!("files-name-changes", name = &self.name));
        for change in self.changes {
            collection.add(change.into_change());
        }
        collection
    }
}

/// The same main line, or the same tags and the same beginning.
fn resembles(one: &Game, other: &Game) -> bool {
    let [line, other_line] = [one, other].map(|game| uci_line(game, game.line_end(NodeId::ROOT)));
    let tags = |game: &Game| {
        ["White", "Black", "Event", "Date", "Round"]
            .map(|name| game.tag(name).unwrap_or_default().replace(['?', '.'], ""))
    };
    let is_named = tags(one).iter().any(|value| !value.is_empty());
    let is_continued = line.starts_with(&other_line) || other_line.starts_with(&line);
    one.start() == other.start()
        && (line == other_line || tags(one) == tags(other) && (is_named || is_continued))
}

/// The part of a game's document that a collection takes.
#[derive(Serialize, Deserialize)]
pub struct SavedPgn {
    pub pgn: String,
    #[serde(default)]
    played: bool,
    #[serde(flatten)]
    play: Play,
}

impl SavedPgn {
    pub fn play(&self) -> Option<Play> {
        (self.played || self.play != Play::default()).then_some(self.play)
    }
}

impl Content for SavedPgn {
    const KIND: Kind = Kind::Game;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Parts {
            main: SavedPgn,
        }
        serde_json::from_str(json).ok().map(|Parts { main }| main)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::catalog::{Catalog, Column, Progress};

    #[test]
    fn a_change_whose_game_has_moved_replaces_no_other() {
        let json = r#"{"id":7,"name":"old.pgn","pieces":[],"edits":
            [[0,"[White \"Ana\"] e4 e5"],[2,"[White \"Bo\"] d4 {Mine}"]]}"#;
        let file = "[White \"Ana\"] e4 *\n---\n[White \"Bo\"] d4 *\n[White \"Cy\"] c4 *";
        let stored = Stored::migrate(1, json).unwrap();
        let collection = stored.restore("id".into(), vec![Source::of(Catalog::of(file))]);
        let names = collection.order.iter().map(|&key| collection.field(key, Column::White));
        assert_eq!(names.collect::<Vec<_>>(), ["Ana", "Bo", "Cy", "Bo"]);
        assert!(collection.is_edited(0));
    }

    #[test]
    fn damaged_keys_cost_only_the_order() {
        let json = r#"{"number":7,"name":"a","changes":[],"next_key":1,
            "sources":[{"first":0,"games":1,"bytes":4,"pieces":[]}],"order":[{"start":0,"end":900}]}"#;
        let stored: Stored = serde_json::from_str(json).unwrap();
        assert_eq!(*stored.restore("id".into(), vec![Source::of(Catalog::of("e4 *"))]).order, [0]);
    }

    #[test]
    fn damaged_gaps_cost_no_game_and_no_change() {
        let json = r#"{"number":7,"name":"a","next_key":3,"order":[{"start":1,"end":3}],
            "changes":[{"key":1,"pgn":"e4 {Mine}","unread":null}],
            "sources":[{"first":0,"games":3,"bytes":9,"pieces":[],"gaps":[
                {"games":{"start":0,"end":1},"at":5},{"games":{"start":9,"end":2},"at":900}]}]}"#;
        let stored: Stored = serde_json::from_str(json).unwrap();
        let mut catalog = Catalog::with_gaps("e4 *\nd4 *".into(), stored.sources[0].gaps.clone());
        assert_eq!(catalog.advance(), Progress::Done);
        let collection = stored.restore("id".into(), vec![Source::of(catalog)]);
        let texts = collection.order.iter().map(|&key| collection.text_to_mend(key));
        assert_eq!(texts.collect::<Vec<_>>(), ["e4 *", "d4 *", "e4 {Mine}"]);
    }
}
