//! Collections on the desk: how they come and go, and changes to which games they have.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::history::{Earlier, Step};
use super::{Action, Desk, Home, Member, OpenCollection, OpenGame, Origin, Storage, growing};
use crate::app::chess::files::Report;
use crate::app::chess::files::collection::{Change, Collection, Key};
use crate::app::chess::files::loader::LoadError;
use crate::app::chess::study::{self, GameState, Loss, Message, Play, Study};
use crate::app::model::{Context, Effect};
use crate::app::saved::{Command, Done, Id, Item};
use crate::app::undo::Direction;
use crate::app::words::t;
use crate::chess::Position;
use crate::chess::explorer::main_line;
use crate::chess::notation::write_pgn;
use crate::chess::training::review::Review;

/// Closed collections stay in memory for Undo while together they have no more text than this.
const MOST_CLOSED_BYTES: usize = 20_000_000;

/// Where on its main line a game opens.
#[derive(Clone, Copy, Debug)]
pub enum At {
    /// Its start or, if it is still being played, its present position.
    Start,
    Ply(usize),
    Position(Position),
}

impl At {
    fn ply_in(self, state: &GameState) -> usize {
        match self {
            Self::Start if state.is_in_play() => usize::MAX,
            Self::Start => 0,
            Self::Ply(ply) => ply,
            Self::Position(wanted) => {
                main_line(&state.game).position(|(it, _)| it.key() == wanted.key()).unwrap_or(0)
            }
        }
    }
}

/// What the Undo of a notice needs to put games back.
#[derive(Clone, Debug)]
pub struct Deletion {
    serial: u32,
    places: Vec<(usize, Key)>,
    in_bin: Id,
}

/// Collections that come and go.
impl Desk {
    /// Takes a collection that has been loaded or made, and gives its number.
    pub fn adopt(&mut self, collection: Collection, storage: Storage, context: &Context) -> u32 {
        let number = collection.number;
        // A second tab's copy has the number of its original.
        self.forget_collection(number);
        self.collections.loads += 1;
        let (open, effects) = OpenCollection::new(self.collections.loads, collection, storage);
        self.collections.all.push(open);
        self.effects.extend(effects);
        // The game on the board comes last, since it may give way to one of the others.
        for id in self.games_of(number).into_iter().rev() {
            self.reunite(&id, context);
        }
        number
    }

    /// Makes an empty collection the open one.
    pub fn create(&mut self, name: String, context: &Context) {
        let collection = Collection::new(context.new_id(), context.seed() as u32, name);
        let number = self.adopt(collection, Storage::Written, context);
        self.list(Some(number));
        self.with_collection(number, OpenCollection::store);
    }

    /// Opens a collection, or closes the open one. The board stays as it is.
    pub fn list(&mut self, number: Option<u32>) {
        self.collections.listed = number;
    }

    /// Has the explorer read a collection, or else whichever is open.
    pub fn explore(&mut self, number: Option<u32>) {
        self.collections.chosen = number;
    }

    /// Gives the lists a review that has just ended.
    pub fn note_review(&mut self, id: u64, review: &Review) {
        for open in &mut self.collections.all {
            Rc::make_mut(&mut open.games_mut().reviews).insert(id, review.sides);
        }
    }

    pub fn want_index(&mut self, number: u32) {
        self.with_collection(number, OpenCollection::want_index);
    }

    fn with_collection(
        &mut self,
        number: u32,
        change: impl FnOnce(&mut OpenCollection) -> super::Effects,
    ) {
        if let Some(open) = self.collections.get_mut(number) {
            self.effects.extend(change(open));
        }
    }

    fn games_of(&self, number: u32) -> Vec<Id> {
        let is_member = |game: &&OpenGame| game.home.origin().is_some_and(|it| it.file == number);
        self.games.iter().filter(is_member).map(|game| game.id.clone()).collect()
    }

    /// Compares a game with what its collection, which has just loaded, has in its place. That is
    /// newer if it was changed since from another tab or visit.
    fn reunite(&mut self, id: &Id, context: &Context) {
        let Some(game) = self.games.get(id) else { return };
        let Home::Collection(Member { mut origin, changed_from, .. }) = game.home.clone() else {
            return;
        };
        let (state, is_on_board) = (game.study.state.clone(), game.id == self.game().id);
        if let Some(open) = self.collections.get(origin.file).filter(|open| open.is_growing()) {
            let found = open.games.find(changed_from.as_ref().unwrap_or(&state.game));
            origin.game = found.unwrap_or(Key::MAX);
        }
        let theirs = self.read_game(origin, context);
        let known = write_pgn(changed_from.as_ref().unwrap_or(&state.game));
        let same = theirs.as_ref().filter(|it| write_pgn(&it.study.state.game) == known);
        let Some(game) = self.games.get_mut(id) else { return };
        game.home = same.map_or(Home::Document, |theirs| theirs.home.clone());
        if changed_from.is_some() {
            self.store(id, context);
        } else if same.is_none() && theirs.is_some() {
            self.history.forget(&|step| step.game == *id);
            if is_on_board {
                let flipped = self.study().flipped;
                self.show_game(origin, At::Ply(state.game.ply(state.cursor)), context);
                self.games.current.study.flipped = flipped;
            }
        }
    }

    /// Lets go of what nothing leads to any more. `needed` are games that are being worked on.
    pub fn tidy(&mut self, mut needed: Vec<Id>) {
        needed.extend(self.tried_game().map(|game| game.id.clone()));
        needed.push(self.game().id.clone());
        let homes = needed.iter().filter_map(|id| self.find(id)?.home.origin());
        let in_view = [self.collections.listed, self.collections.chosen];
        let in_use: Vec<u32> =
            homes.map(|origin| origin.file).chain(in_view.into_iter().flatten()).collect();

        let (mut closed_bytes, mut surplus) = (0, Vec::new());
        for open in self.collections.all.iter_mut().rev() {
            self.effects.extend(open.set_in_view(in_view.contains(&Some(open.number()))));
            if !in_use.contains(&open.number()) {
                closed_bytes += open.games.bytes();
                surplus.extend((closed_bytes > MOST_CLOSED_BYTES).then_some(open.number()));
            }
        }
        for number in surplus {
            self.forget_collection(number);
        }
        let mut kept = self.history.games();
        kept.extend(&needed);
        self.games.others.retain(|game| kept.contains(&game.id));
    }

    /// Undo no longer leads to its games, since changes to them would then miss it.
    fn forget_collection(&mut self, number: u32) {
        if self.collections.get(number).is_none() {
            return;
        }
        self.with_collection(number, |open| open.set_in_view(false));
        self.collections.all.retain(|open| open.number() != number);
        let games = self.games_of(number);
        self.history.forget(&|Step { game, earlier }| match earlier {
            _ if games.contains(game) => true,
            Earlier::Order { collection, home, .. } => {
                *collection == number || home.origin().is_some_and(|it| it.file == number)
            }
            Earlier::Board | Earlier::State(_) => false,
        });
    }
}

/// Their games on the board.
impl Desk {
    /// What the reader had to say about the game on the board, if that is a collection's.
    pub fn report(&self) -> Option<&Report> {
        match &self.game().home {
            Home::Collection(member) => self.home().map(|_| &member.report),
            Home::Document | Home::Trial(_) => None,
        }
    }

    pub fn open_game(&mut self, origin: Origin, at: At, context: &Context) {
        let old = self.game();
        // A game of a collection is still in its list.
        let is_loss = matches!(old.home, Home::Document) && !old.study.state.is_blank();
        let left = old.id.clone();
        self.show_game(origin, at, context);
        if self.game().id != left {
            self.history.record(Step { game: left, earlier: Earlier::Board });
            self.games.current.study.message = is_loss.then_some(Message::Undoable(Loss::Game));
        }
    }

    /// Makes the game on the board, which is a collection's, the one that a new tab opens on.
    pub fn store_as_latest(&mut self) {
        if self.home().is_some() {
            self.effects.extend(self.game().store_as_latest());
        }
    }

    fn show_game(&mut self, origin: Origin, at: At, context: &Context) {
        let old = self.game();
        let is_browsing = !matches!(old.home, Home::Document) || old.study.state.is_blank();
        let flipped = is_browsing && old.study.flipped;
        let known = self.games.iter().find(|game| game.home.origin() == Some(origin));
        match known.map(|game| game.id.clone()) {
            Some(id) => self.show(&id, context),
            None => {
                let Some(game) = self.read_game(origin, context) else { return };
                self.bring(game, context);
            }
        }
        if self.state().opponent.is_none() {
            self.games.current.study.flipped = flipped;
        }
        let node = self.state().clone().at_ply(at.ply_in(self.state())).cursor;
        self.apply(study::Action::Visit(node), context);
    }

    fn read_game(&self, origin: Origin, context: &Context) -> Option<OpenGame> {
        let games = &self.collections.get(origin.file)?.games;
        let opened = games.open(origin.game).filter(|_| games.holds(origin.game))?;
        let is_unreadable = opened.is_unreadable();
        let member = Member { report: opened.report, is_unreadable, ..Member::new(origin) };
        let mut state = GameState::new(opened.game);
        if let Some(play) = games.play(origin.game) {
            play.resume(&mut state);
        }
        Some(OpenGame::new(context.new_id(), Study::new(state), Home::Collection(member)))
    }
}

/// Changes to the open collection.
impl Desk {
    pub fn rename(&mut self, name: String) {
        if let Some(number) = self.collections.listed {
            self.with_collection(number, |open| open.rename(name));
        }
    }

    /// Gives a file that has just come in a name that no other collection has.
    pub fn rename_apart(&mut self, number: u32, name: String) {
        self.with_collection(number, |open| open.rename_apart(name));
    }

    /// For any change of order, or any addition, in which no game leaves.
    pub fn rearrange(&mut self, change: &mut dyn FnMut(&mut Collection), context: &Context) {
        if let Some(number) = self.collections.listed {
            self.rearrange_in(number, change, context);
        }
    }

    fn rearrange_in(
        &mut self,
        number: u32,
        change: &mut dyn FnMut(&mut Collection),
        context: &Context,
    ) {
        let Some(open) = self.collections.get_mut(number) else { return };
        let order = open.games.order.clone();
        change(open.games_mut());
        open.games_mut().settle(context.now);
        if open.games.order != order {
            self.effects.extend(open.after_rearranging());
            self.record_order(number, order);
        }
    }

    fn record_order(&mut self, collection: u32, order: Rc<Vec<Key>>) {
        self.record(Earlier::Order { collection, order, home: self.game().home.clone() });
    }

    /// Opens the collection with an earlier order, and gives the one that it had.
    pub(super) fn restore_order(
        &mut self,
        number: u32,
        order: Rc<Vec<Key>>,
        direction: Direction,
        context: &Context,
    ) -> Rc<Vec<Key>> {
        let Some(open) = self.collections.get_mut(number) else { return order };
        let present = open.games.order.clone();
        self.effects.extend(open.restore_order(order, direction, context));
        self.list(Some(number));
        present
    }

    pub fn can_add_game(&self) -> bool {
        let is_missing = |open| self.key_in(open).is_none();
        self.collections.listed().is_some_and(is_missing) && !self.state().is_blank()
    }

    /// The game on the board belongs to the open collection from now on.
    pub fn add_game(&mut self, context: &Context) {
        let Some(open) = self.collections.listed().filter(|_| self.can_add_game()) else { return };
        if !open.games.has_room_for(1) {
            return self.effects.push(Effect::warn(LoadError::NoRoom.nothing_added()));
        }
        if open.is_growing() && open.games.find(&self.state().game).is_some() {
            return self.effects.push(Effect::notify(t!("mine-has-game", name = &open.games.name)));
        }
        let origin = Origin { file: open.number(), game: open.games.next_key };
        let notice = Effect::notify(t!("files-added-game", name = &open.games.name));
        let mut change = Change::new(write_pgn(&self.state().game), None);
        change.play = Play::of(self.state(), context.now);
        self.rearrange(&mut |games| _ = games.add(change.clone()), context);
        let game = &mut self.games.current;
        game.home = Home::Collection(Member::new(origin));
        game.is_stored = true;
        // Storing it unlisted first makes, without a word, the copy that a saved game needs.
        self.effects.push(Effect::store_unlisted(&game.id, game.draft()));
        self.effects.extend(game.store_as_latest());
        self.effects.push(notice);
    }

    /// Adds all the games of another collection at the end.
    pub fn append(&mut self, other: &Collection, context: &Context) -> Result<(), LoadError> {
        let open = self.collections.listed().ok_or(LoadError::NotStored)?;
        if !open.games.has_room_for_all_of(other) {
            return Err(LoadError::NoRoom);
        }
        if open.is_growing() {
            self.effects.push(growing::add_all(&open.games, other, context));
            return Ok(());
        }
        let (serial, mut keys) = (open.serial, Vec::new());
        let text = t!("files-added", count = other.order.len(), name = &open.games.name);
        self.rearrange(&mut |games| keys = games.append(other), context);
        self.effects.push(Effect::offer(text, t!("common-undo"), Action::TakeOut(serial, keys)));
        Ok(())
    }

    /// Puts another text in the place of the game on the board.
    pub fn mend(&mut self, text: &str, context: &Context) {
        let Some((open, key)) = self.home() else { return };
        let mended = Origin { file: open.number(), game: open.games.next_key };
        if !open.is_growing() {
            self.effects.push(Effect::keep_version(&open.games.id));
        }
        let mut mend = |games: &mut Collection| {
            games.exchange(key, Change::new(text.into(), None));
        };
        self.rearrange_in(mended.file, &mut mend, context);
        self.show_game(mended, At::Ply(usize::MAX), context);
    }

    /// Moves games to the bin. If the one on the board is among them, its neighbour among `shown`
    /// takes its place, in the same step.
    pub fn delete(
        &mut self,
        number: u32,
        keys: &BTreeSet<Key>,
        (shown, at): (&[Key], At),
        context: &Context,
    ) {
        let on_board = self.game().home.origin().filter(|it| it.file == number).map(|it| it.game);
        let Some(open) = self.collections.get_mut(number) else { return };
        if !keys.iter().any(|&key| open.holds(key)) {
            return;
        }
        let (serial, order, in_bin) = (open.serial, open.games.order.clone(), context.new_id());
        let (places, effects) = open.remove(keys, &in_bin, context);
        self.effects.extend(effects);
        let text = t!("files-deleted", count = places.len());
        let undo = Action::PutBack(Deletion { serial, places, in_bin });
        self.effects.push(Effect::offer(text, t!("common-undo"), undo));
        self.record_order(number, order);

        let row = shown.iter().position(|&key| Some(key) == on_board && keys.contains(&key));
        if let Some((above, below)) = row.map(|row| shown.split_at(row))
            && let Some(&game) =
                below.iter().chain(above.iter().rev()).find(|it| !keys.contains(it))
        {
            self.show_game(Origin { file: number, game }, at, context);
        }
    }

    pub(super) fn take_out(&mut self, serial: u32, keys: Vec<Key>, context: &Context) {
        let Some(open) = self.collections.by_serial(serial) else {
            return self.effects.push(Effect::notify(t!("files-closed-since")));
        };
        let (number, order) = (open.number(), open.games.order.clone());
        self.delete(number, &keys.into_iter().collect(), (&order, At::Start), context);
    }

    pub(super) fn put_back(
        &mut self,
        Deletion { serial, places, in_bin }: Deletion,
        context: &Context,
    ) {
        match self.collections.by_serial(serial).map(|open| open.number()) {
            Some(number) => {
                self.rearrange_in(number, &mut |games| games.put_back(&places), context)
            }
            // Once the collection has left memory, only the bin has the games.
            None => {
                let restore = Command::Restore(Item::documents([in_bin]));
                let reply = |done| Action::Restored(!matches!(done, Done::Nothing));
                self.effects.push(Effect::run_then(restore, reply));
            }
        }
    }
}
