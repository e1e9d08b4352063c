//! The open files of games, and the changes made to each game.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::catalog::{COLUMNS, Catalog};
use crate::chess::Position;
use crate::chess::game::{Game, NodeId};
use crate::chess::notation::{Reading, read_game, unescaped, write_pgn};

/// Which game of which file is on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub file: u32,
    pub game: usize,
}

/// A game for the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub game: Game,
    pub origin: Option<Origin>,
}

impl Loaded {
    /// `None` when a fault left nothing worth replacing the board's game for.
    pub fn of(reading: Reading, origin: Option<Origin>) -> Option<Self> {
        let Reading { game, error, .. } = reading;
        let has_something = game.move_count() > 0 || *game.start() != Position::start();
        (error.is_none() || has_something).then_some(Self { game, origin })
    }
}

#[derive(Clone, PartialEq)]
pub struct OpenFile {
    pub id: u32,
    pub name: String,
    pub catalog: Rc<Catalog>,
    /// The keys under which the text is stored, a piece at a time.
    pieces: Vec<String>,
    /// The games that differ from the file's text, in its order.
    edits: Vec<(usize, Rc<Game>)>,
}

/// What is kept of an open file besides its text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedFile {
    pub id: u32,
    pub name: String,
    pub pieces: Vec<String>,
    /// The place of each changed game, and its PGN.
    pub edits: Vec<(usize, String)>,
}

impl OpenFile {
    pub fn new(id: u32, name: String, catalog: Catalog, pieces: Vec<String>) -> Self {
        Self { id, name, catalog: Rc::new(catalog), pieces, edits: Vec::new() }
    }

    fn restored(saved: SavedFile, catalog: Catalog) -> Self {
        let mut file = Self::new(saved.id, saved.name, catalog, saved.pieces);
        for (index, pgn) in saved.edits {
            file.record(index, Rc::new(read_game(&pgn).game));
        }
        file
    }

    fn saved(&self) -> SavedFile {
        let edits = self.edits.iter().map(|(index, game)| (*index, write_pgn(game))).collect();
        SavedFile { id: self.id, name: self.name.clone(), pieces: self.pieces.clone(), edits }
    }

    fn edit_slot(&self, index: usize) -> Result<usize, usize> {
        self.edits.binary_search_by_key(&index, |edit| edit.0)
    }

    pub fn edit(&self, index: usize) -> Option<&Rc<Game>> {
        self.edit_slot(index).ok().map(|slot| &self.edits[slot].1)
    }

    pub fn edit_count(&self) -> usize {
        self.edits.len()
    }

    /// Takes `game` as the present state of one of the file's games.
    fn record(&mut self, index: usize, game: Rc<Game>) {
        let is_changed =
            index < self.catalog.len() && self.catalog.read_unlocated(index).game != *game;
        match (self.edit_slot(index), is_changed) {
            (Ok(slot), true) => self.edits[slot].1 = game,
            (Ok(slot), false) => _ = self.edits.remove(slot),
            (Err(slot), true) => self.edits.insert(slot, (index, game)),
            (Err(_), false) => {}
        }
    }

    /// One game as it now stands, with whatever the reader had to say about its text.
    pub fn read(&self, index: usize) -> Reading {
        let mut reading = self.catalog.read(index);
        if let Some(edited) = self.edit(index) {
            reading.game = Game::clone(edited);
        }
        reading
    }

    /// A column's value as it now stands; from the file, it still has its escapes.
    pub fn field(&self, index: usize, column: usize) -> &str {
        match self.edit(index) {
            Some(edited) => edited.tag(COLUMNS[column]).unwrap_or_default(),
            None => self.catalog.field(index, column),
        }
    }

    /// A column's value for people: `2024.??.??` is `2024`, and `?` is nothing.
    pub fn label(&self, index: usize, column: usize) -> String {
        let value = unescaped(self.field(index, column));
        match value.as_str() {
            "1/2-1/2" => "½-½".into(),
            _ if value.ends_with(".??") || value == "?" => {
                value.trim_end_matches(['?', '.']).into()
            }
            _ => value,
        }
    }

    /// One game as it goes into an export of the whole file. Text that could not be read is
    /// never dropped: the game is copied as it came or, once edited, ends with it as a comment.
    pub fn export(&self, index: usize) -> String {
        let range = self.catalog.range(index);
        let Reading { game, error, .. } = self.catalog.read_unlocated(index);
        let source = |from: usize| self.catalog.text()[from..range.end].trim_ascii();
        let pgn = match (self.edit(index), error) {
            (None, None) => write_pgn(&game),
            (None, Some(_)) => format!("{}\n", source(range.start)),
            (Some(edited), None) => write_pgn(edited),
            (Some(edited), Some(error)) => {
                let mut game = Game::clone(edited);
                let comment = format!("Could not be read: {}", source(error.at.start));
                let comment = comment.replace("[%", "[ %");
                game.annotations_mut(game.line_end(NodeId::ROOT)).comments.push(comment);
                write_pgn(&game)
            }
        };
        pgn + "\n"
    }
}

/// The file on show, then any earlier ones that hold changes.
#[derive(Clone, Default, PartialEq)]
pub struct Shelf {
    files: Vec<Rc<OpenFile>>,
    /// Saved files whose text is still on its way from storage.
    awaited: Vec<SavedFile>,
}

impl Shelf {
    pub fn awaiting(awaited: Vec<SavedFile>) -> Self {
        Self { files: Vec::new(), awaited }
    }

    pub fn awaited(&self) -> &[SavedFile] {
        &self.awaited
    }

    pub fn saved(&self) -> Vec<SavedFile> {
        self.files.iter().map(|file| file.saved()).chain(self.awaited.iter().cloned()).collect()
    }

    pub fn files(&self) -> &[Rc<OpenFile>] {
        &self.files
    }

    pub fn current(&self) -> Option<&Rc<OpenFile>> {
        self.files.first()
    }

    /// Shows a new file. Of the others only those without changes are closed.
    pub fn open(&mut self, file: OpenFile) {
        self.files.retain(|other| other.edit_count() > 0);
        self.files.insert(0, Rc::new(file));
    }

    /// Adds an awaited file behind the others.
    pub fn restore(&mut self, id: u32, catalog: Catalog) {
        if let Some(place) = self.awaited.iter().position(|saved| saved.id == id) {
            self.files.push(Rc::new(OpenFile::restored(self.awaited.remove(place), catalog)));
        }
    }

    /// Shows the file at this place among [`Self::files`].
    pub fn show(&mut self, place: usize) {
        if place < self.files.len() {
            self.files.swap(0, place);
        }
    }

    pub fn close(&mut self, id: u32) {
        self.files.retain(|file| file.id != id);
        self.awaited.retain(|saved| saved.id != id);
    }

    /// Notes what the board has made of one of the games.
    pub fn record(&mut self, origin: Origin, game: Rc<Game>) {
        if let Some(file) = self.files.iter_mut().find(|file| file.id == origin.file) {
            Rc::make_mut(file).record(origin.game, game);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::notation::{read_games, write_movetext};

    const FILE: &str = "[White \"Ana\"] e2e4 *\n[White \"Bo\"] 1. d4 d4 {why} 2. c4 *\n";

    fn shelf() -> Shelf {
        let mut shelf = Shelf::default();
        shelf.open(OpenFile::new(1, "one.pgn".into(), Catalog::of(FILE), Vec::new()));
        shelf
    }

    fn record(shelf: &mut Shelf, game: usize, text: &str) {
        shelf.record(Origin { file: 1, game }, Rc::new(read_game(text).game));
    }

    #[test]
    fn an_edit_is_kept_with_its_game_until_it_is_undone() {
        let mut shelf = shelf();
        record(&mut shelf, 0, "[White \"Ann\"] e4 e5");
        let mut reloaded = Shelf::awaiting(shelf.saved());
        assert_eq!(reloaded.saved(), shelf.saved());
        reloaded.restore(1, Catalog::of(FILE));
        let file = reloaded.current().unwrap();
        assert_eq!((file.read(0).game.move_count(), file.field(0, 0)), (2, "Ann"));
        assert_eq!((file.edit_count(), file.field(1, 0)), (1, "Bo"));

        record(&mut shelf, 0, "[White \"Ana\"] e4");
        record(&mut shelf, 7, "e4");
        assert_eq!(shelf.current().unwrap().edit_count(), 0);
    }

    #[test]
    fn opening_a_file_closes_only_those_without_changes() {
        let mut shelf = shelf();
        record(&mut shelf, 0, "c4");
        for id in [2, 3] {
            shelf.open(OpenFile::new(id, "next.pgn".into(), Catalog::of(FILE), Vec::new()));
        }
        shelf.show(1);
        assert_eq!(shelf.files().iter().map(|file| file.id).collect::<Vec<_>>(), [1, 3]);
    }

    #[test]
    fn an_export_is_standard_pgn_and_drops_no_unread_text() {
        let mut shelf = shelf();
        let file = shelf.current().unwrap();
        assert!(file.export(0).ends_with("\n\n1. e4 *\n\n"));
        assert_eq!(file.export(1), "[White \"Bo\"] 1. d4 d4 {why} 2. c4 *\n\n");

        record(&mut shelf, 1, "d4 d5");
        let pgn = shelf.current().unwrap().export(1);
        let game = read_games(&pgn).next().unwrap().into_result().unwrap();
        let comments = &game.annotations(game.line_end(NodeId::ROOT)).comments;
        assert!(write_movetext(&game).starts_with("1. d4 d5 {"));
        assert_eq!(comments, &["Could not be read: d4 {why} 2. c4 *"]);
    }
}
