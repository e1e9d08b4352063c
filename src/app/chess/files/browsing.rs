//! Looking through the open collection: its list, its explorer and the game on the board.

use std::rc::Rc;

use super::collection::{Collection, Key};
use super::explorer::{Explorer, Filter};
use super::listing::{Listing, View};
use super::opened::{Opened, Report};
use super::{Action, Effects, Files, Loaded, Origin, Purpose, Work};
use crate::app::chess::reviews;
use crate::app::model::{Effect, JobEvent};
use crate::app::saved::{Kind, Shelf, Summary};
use crate::chess::Move;
use crate::chess::explorer::main_line;
use crate::chess::game::Game;
use crate::jobs::chess::index::Reply;

/// What the panels draw.
impl Files {
    pub fn is_importing(&self) -> bool {
        self.loader.purpose() == Some(Purpose::Import)
    }

    /// The long work that the Stop button would stop.
    pub fn work(&self) -> Option<Work> {
        let indexing = || self.index.work(self.collection.as_ref()?);
        self.loader.work().or(self.export.as_ref().map(|export| export.work())).or_else(indexing)
    }

    pub fn key_on_board(&self) -> Option<Key> {
        self.board.origin.filter(|&origin| self.has(origin)).map(|origin| origin.game)
    }

    /// What the reader had to say about the collection's game on the board.
    pub fn game_report(&self) -> &Report {
        &self.board.report
    }

    pub fn can_add_game(&self) -> bool {
        self.key_on_board().is_none() && *self.board.game != Game::default()
    }

    /// The move number that the explorer's moves have: `4.` or `4...`.
    pub fn move_number(&self) -> String {
        let position = &self.board.position;
        format!("{}{}", position.fullmoves(), position.turn().fold(".", "..."))
    }

    /// Looking must not change the collection, so a move that its game on the board does not have
    /// leads to a game that does.
    pub fn would_change_game(&self, played: Move) -> bool {
        let (game, cursor) = (&self.board.game, self.board.cursor);
        self.key_on_board().is_some()
            && !game.children(cursor).any(|node| game.move_at(node) == Some(played))
    }

    /// The Library's documents of a kind, less the open collection.
    pub fn stored(&self, kind: Kind) -> impl Iterator<Item = &Summary> {
        self.library.iter().filter(move |it| {
            let is_open = self.collection.as_ref().is_some_and(|open| open.id == it.id);
            it.kind == kind && matches!(it.shelf, Shelf::Saved | Shelf::Recent) && !is_open
        })
    }
}

impl Files {
    pub(super) fn has(&self, origin: Origin) -> bool {
        self.collection.as_ref().is_some_and(|it| it.number == origin.file && it.holds(origin.game))
    }

    pub(super) fn show_collection(&mut self, collection: Collection, purpose: Purpose) -> Effects {
        let (view, filter) = match purpose {
            Purpose::Resume => (self.listing.view.clone(), self.explorer.filter.clone()),
            _ => Default::default(),
        };
        let mut effects = self.forget_collection();
        (self.listing, self.explorer) = (Listing::new(view), Explorer::new(filter));
        let linked = self.linked.take().filter(|&(key, _)| collection.holds(key));
        let first = linked.or(collection.order.first().map(|&key| (key, 0)));
        self.collection = Some(Rc::new(collection));
        effects.extend(self.list_afresh());
        effects.extend(self.index_if_needed());
        effects.push(Effect::read_rows(reviews::table(), Action::Reviews));
        // The board's copy is older if the game was changed since from another tab or visit.
        let on_board = self.key_on_board().zip(self.read_game_on_board());
        match (on_board, first) {
            (Some((key, game)), _) if game != *self.board.game => {
                self.open_game_at(key, self.board.game.ply(self.board.cursor));
            }
            (None, Some((key, ply))) if purpose != Purpose::Resume => self.open_game_at(key, ply),
            _ => {}
        }
        effects
    }

    fn forget_collection(&mut self) -> Effects {
        let effects = self.index.halt();
        (self.collection, self.awaited, self.dialog) = (None, None, None);
        (self.listing, self.explorer, self.index, self.history) = Default::default();
        (self.board.report, self.board.is_unreadable) = Default::default();
        self.is_untouched = false;
        self.collections_shown += 1;
        effects
    }

    pub(super) fn close(&mut self) -> Effects {
        let Some(collection) = self.collection.clone() else { return Vec::new() };
        let mut effects = self.forget_collection();
        if self.loader.purpose() == Some(Purpose::Add) {
            effects.extend(self.loader.stop());
        }
        let reopen = Action::OpenCollection(collection.id.clone());
        effects.push(Effect::offer(format!("Closed {}.", collection.name), "Undo", reopen));
        effects
    }

    fn open(&self, key: Key) -> Option<(Origin, Opened)> {
        let collection = self.collection.as_ref()?;
        Some((Origin { file: collection.number, game: key }, collection.open(key)?))
    }

    pub(super) fn read_game_on_board(&mut self) -> Option<Game> {
        (self.board.report, self.board.is_unreadable) = Default::default();
        let (_, opened) = self.open(self.key_on_board()?)?;
        (self.board.is_unreadable, self.board.report) = (opened.is_unreadable(), opened.report);
        Some(opened.game)
    }

    /// A list of the games that have the position would change if the board left that position.
    pub(super) fn open_game(&mut self, key: Key) {
        match self.listing.view.is_by_position {
            true => self.open_game_where(key, None),
            false => self.open_game_at(key, 0),
        }
    }

    pub(super) fn open_game_at(&mut self, key: Key, ply: usize) {
        let Some((origin, opened)) = self.open(key) else { return };
        self.board.origin = Some(origin);
        (self.board.is_unreadable, self.board.report) = (opened.is_unreadable(), opened.report);
        self.field.report.notes.clear();
        self.loaded = Some(Loaded { game: opened.game, origin: Some(origin), ply: Some(ply) });
    }

    /// Opens a game at the position on the board or, given a move, after it has played that there.
    pub(super) fn open_game_where(&mut self, key: Key, wanted: Option<Move>) {
        self.open_game_at(key, 0);
        let Some(Loaded { game, ply, .. }) = &mut self.loaded else { return };
        let here = self.board.position.key();
        let found = main_line(game).position(|(position, played)| {
            position.key() == here && wanted.is_none_or(|wanted| played == Some(wanted))
        });
        *ply = Some(found.map_or(0, |ply| ply + usize::from(wanted.is_some())));
    }

    pub(super) fn set_view(&mut self, view: View) -> Effects {
        let old = std::mem::replace(&mut self.listing.view, view.clone());
        let Some(collection) = &self.collection else { return Vec::new() };
        if (old.sort, old.is_reversed) != (view.sort, view.is_reversed) {
            self.listing.sort(collection);
        } else if old.query != view.query {
            self.listing.search(collection);
        }
        self.look_at_position();
        self.index_if_needed()
    }

    pub(super) fn set_filter(&mut self, filter: Filter) {
        self.explorer.filter = filter;
        if let Some(collection) = &self.collection {
            self.explorer.choose_games(collection);
            self.look_at_position();
        }
    }

    pub(super) fn explore(&mut self) -> Effects {
        let Some(collection) = &self.collection else { return Vec::new() };
        self.explorer.suggest_players(collection);
        self.index.want(collection)
    }

    fn index_if_needed(&mut self) -> Effects {
        let is_needed = self.listing.view.is_by_position || self.listing.view.needs_replaying();
        let collection = self.collection.as_ref().filter(|_| is_needed);
        collection.map(|collection| self.index.want(collection)).unwrap_or_default()
    }

    pub(super) fn take_index(&mut self, event: JobEvent<Reply>) -> Effects {
        let Some(collection) = &mut self.collection else { return Vec::new() };
        let effects = self.index.receive(event, collection);
        if let Some(replayed) = self.index.take_news() {
            Rc::make_mut(collection).replayed = replayed.into();
            if self.listing.view.needs_replaying() {
                self.listing.sort(collection);
            }
        }
        // An edit may have changed who played.
        if self.index.is_whole() && !self.explorer.filter.player.is_empty() {
            self.explorer.choose_games(collection);
        }
        self.look_at_position();
        effects
    }

    pub(super) fn list_afresh(&mut self) -> Effects {
        let Some(collection) = &self.collection else { return Vec::new() };
        self.listing.sort(collection);
        self.explorer.choose_games(collection);
        let effects = self.index.catch_up(collection);
        self.look_at_position();
        effects
    }

    pub(super) fn look_at_position(&mut self) {
        self.explorer.look_at(&self.board.position, &self.index, &self.listing.sorted);
        self.listing.filter(&self.explorer.reaches);
    }
}
