//! How a game comes onto the board: by a link, from storage, from a file, or in another's place.

use super::documents::{GameDocument, OpenGame, OpenGames, Place};
use super::{
    Action, ChessPage, Drawer, LINES_SETTING, MUTED_SETTING, NEW_GAME_SETTING, Screen, Tab,
};
use crate::app::chess::analysis::Analysis;
use crate::app::chess::editor::Editor;
use crate::app::chess::files::collection::Key;
use crate::app::chess::files::{self, Files, Loaded, Origin};
use crate::app::chess::study::clock::Timestamp;
use crate::app::chess::study::{self, GameState, Loss, Message, Study};
use crate::app::model::{Context, Effect, Effects, map_effects};
use crate::app::route::Route;
use crate::app::saved::{Document, Id, Kind, Unreadable};

/// The game of a collection that a link names, and how many plies into it.
fn linked_game(link: &Route) -> Option<(Key, usize)> {
    let ply = link.get("ply").and_then(|ply| ply.parse().ok());
    Some((link.get("game")?.parse().ok()?, ply.unwrap_or(0)))
}

impl ChessPage {
    fn new(game: OpenGame, files: Files, context: &Context) -> Self {
        Self {
            games: OpenGames::new(game),
            files,
            screen: Screen::Game,
            editor: None,
            drawer: Drawer::Automatic,
            collection_tab: Tab::Games,
            pen: None,
            hides_coming: false,
            is_muted: context.setting(MUTED_SETTING),
            answer: Default::default(),
            lines_entered: 0,
            arrivals: 0,
            opponent: Default::default(),
            hint: Default::default(),
            analysis: Analysis::new(context.setting(LINES_SETTING)),
            review: None,
            choices: context.setting(NEW_GAME_SETTING),
            link: None,
            stored_place: None,
            typing: None,
            announcement: String::new(),
            is_warned: [false; 2],
        }
    }

    /// Begins with a game, at the place where the user left it.
    fn at_place(
        mut game: OpenGame,
        place: Option<Place>,
        files: files::Saved,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        let files = place.as_ref().map_or(files, |place| place.files.clone());
        let (files, effects) = Files::restore(files);
        if let Some(place) = &place {
            let message = game.study.message.take();
            if let Some(node) = game.study.state.game.at_address(place.cursor) {
                game.study.apply(study::Action::Visit(node), context.now);
            }
            (game.study.flipped, game.study.message) = (place.flipped, message);
        }
        let mut page = Self::new(game, files, context);
        if let Some(place) = place {
            page.hides_coming = place.hides_coming;
            page.editor = place.editor.and_then(Editor::restore);
            page.screen = if page.editor.is_some() { Screen::Editor } else { Screen::Game };
        }
        (page, map_effects(effects, Action::Files))
    }

    /// Arriving stores nothing, so that merely opening a link leaves no trace.
    fn arrive(mut self, mut effects: Effects<Self>, context: &Context) -> (Self, Effects<Self>) {
        self.stored_place = Some((self.games.current.id.clone(), self.place()));
        effects.extend(self.settle(context));
        (self, effects)
    }

    pub(super) fn from_link(
        id: Id,
        place: Option<Place>,
        link: &Route,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        let game = OpenGame::new(id, None, Study::from_link(link));
        let (page, effects) = Self::at_place(game, place, Default::default(), context);
        Self { link: Some(link.clone()), ..page }.arrive(effects, context)
    }

    /// `link` is a bookmark or a copied address that names the document. If it shows moves that the
    /// document does not have, it is opened as any other link.
    pub(super) fn from_document(
        document: &Document,
        link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        let as_new_document = |(page, mut effects): (Self, Effects<Self>)| {
            effects.push(Effect::show(&page.games.current.id));
            Ok((page, effects))
        };
        if document.kind == Kind::Collection {
            let (files, effects) = Files::resume(document, link.and_then(linked_game))?;
            let mut game = OpenGame::new(context.new_id(), None, Study::default());
            game.study.flipped = link.is_some_and(|link| link.get("flip").is_some());
            let page = Self {
                drawer: Drawer::Chosen(Some(Tab::Games)),
                ..Self::new(game, files, context)
            };
            return as_new_document(page.arrive(map_effects(effects, Action::Files), context));
        }
        let GameDocument { game, origin, files } = document.read()?;
        let study = game.restore(context.now).ok_or(Unreadable::Damaged)?;
        let mut game = OpenGame::new(document.id.clone(), origin, study);
        game.is_stored = true;
        let (mut page, effects) = Self::at_place(game, document.place.read(), files, context);
        match link {
            Some(link) if !page.games.current.study.go_to_link(link) => {
                as_new_document(Self::from_link(context.new_id(), None, link, context))
            }
            _ => Ok(page.arrive(effects, context)),
        }
    }

    /// Starts another document. The game that was there stays as it is, one Undo away.
    pub(super) fn open(
        &mut self,
        state: GameState,
        origin: Option<Origin>,
        context: &Context,
    ) -> Effects<Self> {
        let old = &self.games.current;
        // A game of a collection is still in its list.
        let is_browsing = old.origin.is_some() && origin.is_some();
        let mut study = Study::new(state);
        let is_linked = origin.is_some() && old.study.state.is_blank();
        study.flipped |= (is_browsing || is_linked) && old.study.flipped;
        let is_loss = !old.study.state.is_blank() && !is_browsing;
        if study.state.is_played {
            (self.drawer, self.hides_coming) = (Drawer::Chosen(None), false);
        }
        let game = OpenGame::new(context.new_id(), origin, study);
        let effects = self.switch(|games, now| games.open(game, now), context);
        self.games.current.study.message = is_loss.then_some(Message::Undoable(Loss::Game));
        effects
    }

    pub(super) fn switch(
        &mut self,
        change: impl FnOnce(&mut OpenGames, Timestamp) -> Option<OpenGame>,
        context: &Context,
    ) -> Effects<Self> {
        let Some(left) = change(&mut self.games, context.now) else { return Vec::new() };
        (self.screen, self.link, self.is_warned) = (Screen::Game, None, [false; 2]);
        self.arrivals += 1;
        let mut effects = map_effects(self.opponent.reset(), Action::Opponent);
        effects.push(Effect::show(&self.games.current.id));
        // The clock of the one now waits, and that of the other goes on.
        for game in [&left, &self.games.current] {
            if game.study.state.is_clock_running() {
                effects.push(Effect::store_unlisted(&game.id, game.draft()));
            }
        }
        // The old document must not reopen in the editor that has just made the new one.
        if let Some((id, place)) = self.stored_place.take().filter(|(_, it)| it.editor.is_some()) {
            effects.push(Effect::store_place(&id, Place { editor: None, ..place }));
        }
        if let Some(review) = self.review.as_mut().filter(|it| it.game.is_same_game(&left)) {
            review.game = left;
        }
        effects
    }

    pub(super) fn mend_link(&mut self, context: &Context) -> Effects<Self> {
        let Some(text) = self.study().state.bad_link.as_ref().map(|link| link.text.as_pgn()) else {
            return Vec::new();
        };
        self.drawer = Drawer::Chosen(Some(Tab::Import));
        self.update_files(files::Action::Type(text), context)
    }

    pub(super) fn update_files(
        &mut self,
        action: files::Action,
        context: &Context,
    ) -> Effects<Self> {
        let before = (self.files.imports(), self.files.id());
        let mut effects = map_effects(self.files.update(action, context), Action::Files);
        if self.files.imports() != before.0 {
            self.drawer = Drawer::Automatic;
        }
        if self.files.imports() > 0 && self.files.is_open() && self.files.id() != before.1 {
            self.drawer = Drawer::Chosen(Some(Tab::Games));
        }
        if let Some(Loaded { game, origin, ply }) = self.files.take_loaded() {
            let state = GameState::new(game);
            let state = match ply.or(origin.is_some().then_some(0)) {
                Some(ply) => state.at_ply(ply),
                None => state,
            };
            effects.extend(self.open(state, origin, context));
            if origin.is_some() && self.files.id() != before.1 {
                effects.extend(self.games.current.store_as_latest());
            }
        }
        if let Some(origin) = self.files.take_filed() {
            let game = &mut self.games.current;
            (game.origin, game.is_stored, self.stored_place) = (Some(origin), true, None);
            // Remembering first makes, without a word, the copy that a saved game needs.
            effects.push(Effect::store_unlisted(&game.id, game.draft()));
            effects.extend(game.store_as_latest());
        }
        effects
    }
}
