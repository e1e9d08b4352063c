//! The one owner of the board's games and collections, with their one history.
//!
//! The other parts of the page read from the [`Desk`] and change things only through it. It records
//! each change for Undo and stores it in the game's [`Home`], so none of them has to.

mod arranging;
mod collection;
mod game;
mod growing;
mod history;
mod versions;

use std::rc::Rc;

pub use self::arranging::{At, Deletion};
pub use self::collection::{CollectionEvent, OpenCollection, OpenCollections, Storage};
use self::game::OpenGames;
pub use self::game::{GameDocument, Home, Member, OpenGame, Origin};
use self::history::{Earlier, History, Step};
use self::versions::{Cause, Versions};
use super::files::collection::Key;
use super::files::growing::StoredGame;
use super::my_games::Added;
use super::study::new_game::Choices;
use super::study::{self, GameState, Loss, Message, Play, Study};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Id, Rows};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::chess::game::NodeId;
use crate::chess::notation::write_pgn;

type Effects = Vec<Effect<Action>>;

#[derive(Clone, Debug)]
pub enum Action {
    Save,
    /// Goes back to the game that moves were tried on.
    LeaveTrial,
    /// The same, and plays the line on show in it.
    KeepTrial,
    /// The Undo of a notice about deleted games.
    PutBack(Deletion),
    /// The Undo of a notice about games that were added to the collection with this serial.
    TakeOut(u32, Vec<Key>),
    /// Whether the bin still had the games that could not be put back.
    Restored(bool),
    /// The table of the growing collection with this number, read again.
    Reread(u32, Rows<StoredGame>),
    /// How many of the games that were added to the collection with this name were new to it.
    Added(String, Added),
    /// For the collection with this serial.
    Collection(u32, CollectionEvent),
}

pub struct Desk {
    games: OpenGames,
    collections: OpenCollections,
    history: History,
    versions: Versions,
    /// What its changes have led to since [`Self::take_effects`].
    effects: Effects,
}

/// Reading.
impl Desk {
    pub fn new(game: OpenGame) -> Self {
        let (collections, history, versions, effects) = Default::default();
        let games = OpenGames { current: game, others: Vec::new() };
        Self { games, collections, history, versions, effects }
    }

    /// The game on the board.
    pub fn game(&self) -> &OpenGame {
        &self.games.current
    }

    pub fn study(&self) -> &Study {
        &self.game().study
    }

    pub fn state(&self) -> &GameState {
        &self.study().state
    }

    pub fn find(&self, id: &Id) -> Option<&OpenGame> {
        self.games.get(id)
    }

    pub fn collections(&self) -> &OpenCollections {
        &self.collections
    }

    /// The collection that has the game on the board, and the game's key there.
    pub fn home(&self) -> Option<(&OpenCollection, Key)> {
        self.home_of(self.game())
    }

    fn home_of(&self, game: &OpenGame) -> Option<(&OpenCollection, Key)> {
        let Origin { file, game: key } = game.home.origin()?;
        Some((self.collections.get(file).filter(|open| open.holds(key))?, key))
    }

    /// The key of the game on the board, if it is one of this collection's.
    pub fn key_in(&self, collection: &OpenCollection) -> Option<Key> {
        self.home().filter(|(home, _)| home.serial == collection.serial).map(|(_, key)| key)
    }

    /// The game that the moves on the board are being tried on.
    pub fn tried_game(&self) -> Option<&OpenGame> {
        match &self.game().home {
            Home::Trial(id) => self.find(id),
            Home::Document | Home::Collection(_) => None,
        }
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        self.history.can(direction)
    }

    pub fn take_effects(&mut self) -> Effects {
        std::mem::take(&mut self.effects)
    }
}

/// Changing games.
impl Desk {
    pub fn update(&mut self, action: Action, context: &Context) {
        match action {
            Action::Save => self.save(context),
            Action::LeaveTrial => _ = self.leave_trial(context),
            Action::KeepTrial => self.keep_trial(context),
            Action::PutBack(deletion) => self.put_back(deletion, context),
            Action::TakeOut(serial, keys) => self.take_out(serial, keys, context),
            Action::Restored(true) => self.effects.push(Effect::notify(t!("files-restored-apart"))),
            Action::Restored(false) => self.effects.push(Effect::notify(t!("files-closed-since"))),
            Action::Reread(number, rows) => self.take_rows(number, rows, context),
            Action::Added(name, Added { new, .. }) => {
                self.effects.push(Effect::notify(t!("files-added", count = new, name)));
            }
            Action::Collection(serial, event) => {
                if let Some(open) = self.collections.by_serial(serial) {
                    self.effects.extend(open.receive(event));
                }
            }
        }
    }

    /// Acts on the game on the board.
    pub fn apply(&mut self, action: study::Action, context: &Context) {
        self.apply_to(&self.game().id.clone(), action, context);
    }

    pub fn apply_to(&mut self, id: &Id, action: study::Action, context: &Context) {
        let Some(game) = self.games.get_mut(id) else { return };
        let before = game.study.state.clone();
        let cause = Cause::of(&action, before.cursor);
        game.study.automatic_claims = Choices::stored(context).automatic_claims;
        if let Some(snapshot) = game.study.apply(action, game.left_at.unwrap_or(context.now)) {
            let step = Step { game: id.clone(), earlier: Earlier::State(snapshot) };
            match game.left_at {
                None => self.history.record(step),
                Some(_) => self.history.record_off_board(step),
            }
        }
        self.after_change(id, &before, &cause, context);
    }

    /// As [`Self::apply`], except that a move which the game lacks is played on a copy of it.
    pub fn try_out(&mut self, action: study::Action, context: &Context) {
        let game = self.game();
        if matches!(game.home, Home::Trial(_)) {
            return self.apply(action, context);
        }
        let (state, mut copy) = (&game.study.state, game.study.clone());
        copy.state = state.for_analysis();
        copy.apply(action.clone(), context.now);
        if copy.state.game.move_count() == state.game.move_count() {
            return self.apply(action, context);
        }
        let trial = OpenGame::new(context.new_id(), copy, Home::Trial(game.id.clone()));
        // The piece that was picked up must not be in hand on coming back.
        self.apply(study::Action::Visit(state.cursor), context);
        self.record(Earlier::Board);
        self.bring(trial, context);
    }

    fn leave_trial(&mut self, context: &Context) -> Option<()> {
        let id = self.tried_game()?.id.clone();
        self.record(Earlier::Board);
        self.show(&id, context);
        Some(())
    }

    fn keep_trial(&mut self, context: &Context) {
        let GameState { game, cursor, .. } = self.state();
        let moves = game.path(*cursor).into_iter().filter_map(|node| game.move_at(node)).collect();
        if self.leave_trial(context).is_some() {
            self.apply(study::Action::Visit(NodeId::ROOT), context);
            self.apply(study::Action::Play(moves), context);
        }
    }

    /// Starts another document. The game that was there stays as it is, one Undo away.
    pub fn open(&mut self, study: Study, context: &Context) {
        let is_loss = !self.state().is_blank();
        self.record(Earlier::Board);
        self.bring(OpenGame::new(context.new_id(), study, Home::Document), context);
        self.games.current.study.message = is_loss.then_some(Message::Undoable(Loss::Game));
    }

    pub fn step(&mut self, direction: Direction, context: &Context) {
        // A flag that has fallen must be part of what the way back restores.
        self.apply(study::Action::Tick, context);
        let Some(Step { game, earlier }) = self.history.take(direction) else { return };
        let (shown, home) = (self.game().id.clone(), self.game().home.clone());
        self.show(&game, context);
        let way_back = match earlier {
            Earlier::Board => Step { game: shown, earlier: Earlier::Board },
            Earlier::State(snapshot) => {
                let before = self.state().clone();
                let present = self.games.current.study.restore(snapshot, context.now);
                self.after_change(&game, &before, &Cause::History, context);
                Step { game, earlier: Earlier::State(present) }
            }
            Earlier::Order { collection, order, home: earlier_home } => {
                let order = self.restore_order(collection, order, direction, context);
                if earlier_home.origin() != self.game().home.origin() {
                    self.games.current.home = earlier_home;
                    self.store(&game, context);
                }
                Step { game: shown, earlier: Earlier::Order { collection, order, home } }
            }
        };
        self.history.keep_way_back(direction, way_back);
    }

    /// Takes away the word that stands under the moves.
    pub fn clear_message(&mut self) {
        self.games.current.study.message = None;
    }

    fn record(&mut self, earlier: Earlier) {
        self.history.record(Step { game: self.game().id.clone(), earlier });
    }

    fn bring(&mut self, game: OpenGame, context: &Context) {
        let id = game.id.clone();
        self.games.others.push(game);
        self.show(&id, context);
    }

    fn show(&mut self, id: &Id, context: &Context) {
        let Some(left) = self.games.switch(id, context.now).cloned() else { return };
        self.effects.push(Effect::show(id));
        // The clock of the one now waits, and that of the other goes on.
        if left.study.state.is_clock_running() {
            match self.home_of(&left) {
                Some(_) => self.store(&left.id, context),
                None => self.effects.push(Effect::store_unlisted(&left.id, left.draft())),
            }
        }
        if self.state().is_clock_running() {
            self.effects.push(Effect::store_unlisted(id, self.game().draft()));
        }
    }
}

/// Storing games.
impl Desk {
    fn after_change(&mut self, id: &Id, before: &GameState, cause: &Cause, context: &Context) {
        let Some(game) = self.games.get_mut(id) else { return };
        if game.study.state.is_same_as(before) {
            return;
        }
        game.link = None;
        if let Home::Collection(member) = &mut game.home {
            if member.is_unreadable {
                game.home = Home::Document;
            } else if self.collections.get(member.origin.file).is_none() {
                member.changed_from.get_or_insert_with(|| Rc::clone(&before.game));
            }
        }
        if matches!(game.home, Home::Trial(_)) && matches!(cause, Cause::Board | Cause::History) {
            self.effects.push(Effect::store_unlisted(id, game.draft()));
            return;
        }
        if self.versions.is_due(id, before, &game.study.state, cause) {
            self.keep_version(id, before);
        }
        self.store(id, context);
    }

    /// Keeps a game as it was `before`, in its collection or else in its own document.
    fn keep_version(&mut self, id: &Id, before: &GameState) {
        let Some(game) = self.games.get(id) else { return };
        if let Some((open, key)) = self.home_of(game) {
            return self.effects.extend(open.keep_version(key));
        }
        // Of a game that came by a link, nothing has been written that could be kept.
        if !game.is_stored {
            let mut earlier = game.clone();
            earlier.study.state = before.clone();
            self.effects.push(Effect::store_unlisted(id, earlier.draft()));
        }
        self.effects.push(Effect::keep_version(id));
    }

    /// A game that no collection has, or has at hand, is listed in the Library by itself.
    fn store(&mut self, id: &Id, context: &Context) {
        let Some(game) = self.games.get_mut(id) else { return };
        game.is_stored = true;
        if let Some(Origin { file, game: key }) = game.home.origin()
            && let Some(open) = self.collections.get_mut(file)
        {
            let state = &game.study.state;
            let play = Play::of(state, game.left_at.unwrap_or(context.now));
            self.effects.extend(open.record(key, &state.game, play));
            if open.holds(key) {
                return self.effects.extend(game.store_as_latest());
            }
        }
        self.effects.push(Effect::edit(id, game.draft()));
    }

    /// Lets a reload find the game on the board, without listing it.
    pub fn store_for_reload(&mut self) {
        let game = &mut self.games.current;
        if !std::mem::replace(&mut game.is_stored, true) {
            self.effects.push(Effect::store_unlisted(&game.id, game.draft()));
        }
    }

    /// Stores the game on the board as the user's work, though nothing in it has been changed.
    pub fn store_as_work(&mut self, context: &Context) {
        self.store(&self.game().id.clone(), context);
    }

    /// A game whose own document goes on changing is saved as a copy, named by its text so that
    /// saving twice keeps it once.
    fn save(&mut self, context: &Context) {
        let game = &mut self.games.current;
        let state = &game.study.state;
        if !matches!(game.home, Home::Document) || state.is_clock_running() {
            let id = Id::of_text(&write_pgn(&state.game));
            let mut copy = OpenGame::new(id, game.study.clone(), Home::Document);
            copy.left_at = Some(context.now);
            return self.effects.extend(Effect::save(&copy.id, copy.draft()));
        }
        game.is_stored = true;
        self.effects.extend(Effect::save(&game.id, game.draft()));
    }
}
