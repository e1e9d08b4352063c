//! A collection as a document: its order and changes, and the ids of its files' texts.

use std::ops::Range;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::catalog::Catalog;
use super::collection::{Change, Collection, Key, MOST_KEYS, Source};
use crate::app::model::Effect;
use crate::app::saved::{Content, Draft, Id, Kind, Write};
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
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredChange {
    key: Key,
    pgn: String,
    unread: Option<Rc<str>>,
}

impl Content for Stored {
    const KIND: Kind = Kind::Collection;
    const VERSION: u32 = 2;

    fn migrate(_version: u32, json: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct OpenFile {
            id: u32,
            name: String,
            pieces: Vec<Id>,
            edits: Vec<(Key, String)>,
        }
        let OpenFile { id, name, pieces, edits } = serde_json::from_str(json).ok()?;
        let sources = vec![StoredSource { first: 0, games: None, bytes: 0, pieces }];
        let changes = edits.into_iter().map(|(key, pgn)| StoredChange { key, pgn, unread: None });
        let changes = changes.collect();
        Some(Self { number: id, name, sources, order: Vec::new(), changes, next_key: 0 })
    }
}

/// Stores the texts of a collection that [`Collection::of_text`] has made.
pub fn store_files<A: 'static>(collection: &Collection) -> Vec<Effect<A>> {
    let pieces = collection.sources.iter().flat_map(|it| it.pieces.iter().zip(it.catalog.pieces()));
    pieces.map(|(id, piece)| Effect::store_file(id, piece.into())).collect()
}

/// The same, and puts it in the Library, for any tab to change.
pub fn store_new<A: 'static>(collection: &Collection) -> Vec<Effect<A>> {
    let mut effects = store_files(collection);
    effects.push(Effect::edit(&collection.id, draft(collection)));
    effects.push(Effect::Write(Write::Release(collection.id.clone())));
    effects
}

pub fn draft(collection: &Collection) -> Draft {
    // Files and changes of which no game is left are not kept.
    let is_present = collection.marks(&collection.order);
    let mut kept = collection.clone();
    kept.sources.retain(|source| {
        is_present[source.first as usize..][..source.catalog.len()].contains(&true)
    });
    let files = kept.sources.iter().flat_map(|source| source.pieces.clone()).collect();
    Draft::lazy(&collection.name, move || Stored::new(&kept, &is_present)).with_files(files)
}

impl Stored {
    fn new(collection: &Collection, is_present: &[bool]) -> Self {
        let source = |Source { first, pieces, catalog }: &Source| StoredSource {
            first: *first,
            games: Some(catalog.len()),
            bytes: catalog.text().len(),
            pieces: pieces.clone(),
        };
        let change = |(&key, change): (&Key, &Change)| StoredChange {
            key,
            pgn: change.catalog.text().into(),
            unread: change.unread.clone(),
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

    /// `catalogs` has the games of each source.
    pub fn restore(self, id: Id, catalogs: Vec<Catalog>) -> Collection {
        if !self.fits(&catalogs) {
            return self.rebuild(id, catalogs);
        }
        let source = |(StoredSource { first, pieces, .. }, catalog)| Source {
            first,
            pieces,
            catalog: Rc::new(catalog),
        };
        let change = |StoredChange { key, pgn, unread }| (key, Change::new(pgn, unread));
        Collection {
            sources: self.sources.into_iter().zip(catalogs).map(source).collect(),
            order: Rc::new(self.order.into_iter().flatten().collect()),
            changes: Rc::new(self.changes.into_iter().map(change).collect()),
            next_key: self.next_key,
            ..Collection::new(id, self.number, self.name)
        }
    }

    /// Whether the keys still name the games that they named when it was stored.
    fn fits(&self, catalogs: &[Catalog]) -> bool {
        let next = u64::from(self.next_key);
        let source_fits = |(source, catalog): (&StoredSource, &Catalog)| {
            source.games == Some(catalog.len())
                && u64::from(source.first) + catalog.len() as u64 <= next
        };
        self.next_key <= MOST_KEYS
            && self.sources.iter().zip(catalogs).all(source_fits)
            && self.changes.iter().all(|change| change.key < self.next_key)
            && self.order.iter().all(|run| run.end <= self.next_key)
            && self.order.iter().map(|run| run.len() as u64).sum::<u64>() <= next
    }

    /// Another release may have cut the files into games at other places. So that no change lands
    /// on the wrong game, one that does not resemble the game in its place is added at the end.
    fn rebuild(self, id: Id, catalogs: Vec<Catalog>) -> Collection {
        let mut collection = Collection::new(id, self.number, self.name);
        for (source, catalog) in self.sources.into_iter().zip(catalogs) {
            collection.add_file(catalog, source.pieces);
        }
        for StoredChange { key, pgn, unread } in self.changes {
            let game = read_game(&pgn).game;
            let original = collection.text(key).filter(|_| !collection.changes.contains_key(&key));
            match original.is_some_and(|text| resembles(&text.read_unlocated().game, &game)) {
                true => collection.record(key, &game),
                false => _ = collection.add(Change::new(pgn, unread)),
            }
        }
        collection
    }

    /// What is left when the files' texts are gone.
    pub fn changes_alone(self, id: Id) -> Collection {
        let mut collection = Collection::new(id, !self.number, format!("Changes to {}", self.name));
        for StoredChange { pgn, unread, .. } in self.changes {
            collection.add(Change::new(pgn, unread));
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
    use super::super::catalog::Column;
    use super::*;

    #[test]
    fn a_change_whose_game_has_moved_replaces_no_other() {
        let json = r#"{"id":7,"name":"old.pgn","pieces":[],"edits":
            [[0,"[White \"Ana\"] e4 e5"],[2,"[White \"Bo\"] d4 {Mine}"]]}"#;
        let file = "[White \"Ana\"] e4 *\n---\n[White \"Bo\"] d4 *\n[White \"Cy\"] c4 *";
        let stored = Stored::migrate(1, json).unwrap();
        let collection = stored.restore("id".into(), vec![Catalog::of(file)]);
        let names = collection.order.iter().map(|&key| collection.field(key, Column::White));
        assert_eq!(names.collect::<Vec<_>>(), ["Ana", "Bo", "Cy", "Bo"]);
        assert!(collection.is_edited(0));
    }

    #[test]
    fn damaged_keys_cost_only_the_order() {
        let json = r#"{"number":7,"name":"a","changes":[],"next_key":1,
            "sources":[{"first":0,"games":1,"bytes":4,"pieces":[]}],"order":[{"start":0,"end":900}]}"#;
        let stored: Stored = serde_json::from_str(json).unwrap();
        assert_eq!(*stored.restore("id".into(), vec![Catalog::of("e4 *")]).order, [0]);
    }
}
