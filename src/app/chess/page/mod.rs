//! The board's model. The [`Desk`] owns the games; every other part has one job and its own actions.
//!
//! An action goes to one part, which may change the desk. Then each part that depends on the board
//! looks at it afresh, so none keeps a copy of another's state.

pub mod command_line;
pub mod computer;
pub mod dialog;
pub mod explorer;
mod feedback;
pub mod importer;
pub mod list;
mod naming;
mod opening;
pub mod panels;
mod paste_field;
mod place;
pub mod repertoire;
pub mod review;
pub mod screens;
#[cfg(test)]
mod tests;

use self::command_line::CommandLine;
use self::computer::Computer;
use self::dialog::Dialog;
use self::explorer::Explorer;
use self::feedback::Feedback;
use self::importer::Importer;
use self::list::GameList;
pub use self::naming::Naming;
use self::naming::NamingEvent;
use self::panels::{Panels, Tab};
pub use self::paste_field::LONGEST_IN_FIELD;
use self::place::PlaceKeeper;
use self::repertoire::RepertoireBuilder;
use self::review::Review;
use self::screens::{Screen, Screens};
use super::command::Command;
use super::desk::{self, Desk, OpenGame};
use super::editor;
use super::export::{self, Export};
use super::repertoires;
use super::study::new_game::{self, Choices};
use super::study::{self, GameState, Study};
use crate::app::incoming::{Contents, Incoming};
use crate::app::model::{Context, Effect, Effects, Model, map_effects};
use crate::app::route::{Page, Route};
use crate::app::saved::{self, Document, Id, Unreadable};
use crate::app::undo::Direction;
use crate::chess::game::{Brush, NodeId};
use crate::chess::{Move, Position};

/// Writing out a game of more moves takes too long to do at every step of a scrub.
const LONGEST_IN_ADDRESS: usize = 2000;

#[derive(Clone, Debug)]
pub enum Action {
    Study(study::Action),
    /// Shows the position after a move, and leaves the game as it is.
    TryMove(Move),
    History(Direction),
    Command(String),
    /// Shows a move, and opens its annotations.
    Annotate(NodeId),
    OpenExample,
    Rematch,
    Export(Export),
    /// Puts the text of a link that could not be read in the paste field.
    MendLink,
    Mute(bool),

    Desk(desk::Action),
    Screens(screens::Action),
    Panels(panels::Action),
    CommandLine(command_line::Action),
    Computer(computer::Action),
    Review(review::Action),
    Importer(importer::Action),
    Dialog(dialog::Action),
    List(list::Action),
    Explorer(explorer::Action),
    Repertoire(repertoire::Action),
    Named(NamingEvent),
}

pub struct ChessPage {
    pub desk: Desk,
    pub screens: Screens,
    pub panels: Panels,
    pub command_line: CommandLine,
    pub computer: Computer,
    pub review: Review,
    pub importer: Importer,
    pub dialog: Option<Dialog>,
    pub list: GameList,
    pub explorer: Explorer,
    pub repertoire: RepertoireBuilder,
    pub naming: Naming,
    pub feedback: Feedback,
    place: PlaceKeeper,
}

/// How things stood before an action, for the parts that answer to what it has changed.
struct Before {
    game: Id,
    state: GameState,
    imports: u32,
    openings: u32,
}

impl Model for ChessPage {
    type Action = Action;

    fn start(
        id: Id,
        place: &saved::Place,
        link: &Route,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        opening::by_link(id, place.read(), link, context)
    }

    fn resume(
        document: &Document,
        link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        opening::at_document(document, link, context)
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let is_tick = matches!(action, Action::Study(study::Action::Tick));
        let before = self.before();
        let own = self.handle(action, context);
        let mut effects = self.conclude(&before, own, context);
        if is_tick && self.desk.state().ending == before.state.ending {
            effects.push(Effect::SkipRedraw);
        }
        effects
    }

    fn take_in(&mut self, incoming: Incoming, context: &Context) -> Effects<Self> {
        let action = match incoming.contents {
            Contents::Text(text) if self.screens.open_editor().is_some() => {
                let paste = screens::Action::Edit(editor::Edit::Paste(text));
                return self.update(Action::Screens(paste), context);
            }
            Contents::Text(text) => importer::Action::Paste(text),
            Contents::Files(uploads) => importer::Action::OpenFiles(uploads),
        };
        self.screens.close();
        self.update(Action::Importer(action), context)
    }

    fn storage_changed(&mut self, topic: &saved::Topic) -> Effects<Self> {
        let mut effects = map_effects(self.desk.reread(topic), Action::Desk);
        effects.extend(map_effects(self.repertoire.refresh(topic), Action::Repertoire));
        effects
    }

    fn address(&self) -> Option<Route> {
        let OpenGame { id, study, link, is_stored, .. } = self.desk.game();
        let is_too_long = study.state.game.move_count() > LONGEST_IN_ADDRESS;
        let link = match link {
            Some(link) if is_too_long || study.state.bad_link.is_some() => link.clone(),
            _ if is_too_long => Route::to(Page::Chess),
            _ => study.link(),
        };
        let link = match self.repertoire.chosen.filter(|_| !is_stored) {
            Some(id) if link.get(repertoires::PARAMETER).is_none() => {
                link.with(repertoires::PARAMETER, &id)
            }
            _ => link,
        };
        Some(if *is_stored { link.with_document(id) } else { link })
    }

    /// The page may be left for good, so what a review has found so far goes into its game.
    fn suspend(&mut self, context: &Context) -> Effects<Self> {
        let before = self.before();
        self.review.write_findings(&mut self.desk, context);
        self.conclude(&before, Vec::new(), context)
    }
}

/// What is on show, where that depends on several parts.
impl ChessPage {
    pub fn study(&self) -> &Study {
        self.desk.study()
    }

    /// Also while a collection is coming back after a reload, so that the page keeps its layout.
    pub fn has_collection(&self) -> bool {
        self.desk.collections().listed().is_some() || self.importer.is_resuming()
    }

    /// Whether the games and the explorer have a column of their own.
    pub fn has_column(&self) -> bool {
        self.panels.is_wide && self.has_collection()
    }

    /// The drawer's open tab.
    pub fn tab(&self) -> Option<Tab> {
        let is_empty = self.desk.state().is_blank() && !self.has_collection();
        let tab = self.panels.tab(is_empty || self.importer.needs_attention());
        tab.filter(|tab| !(tab.is_about_collection() && self.has_column()))
    }

    /// The pen is put down with its tab, or the board would take no moves.
    pub fn pen(&self) -> Option<Brush> {
        self.panels.pen.filter(|_| self.tab() == Some(Tab::Annotate))
    }

    fn shows_explorer(&self) -> bool {
        let tab = if self.has_column() { Some(self.panels.column_tab) } else { self.tab() };
        tab == Some(Tab::Explorer) && self.desk.collections().explored().is_some()
    }
}

impl ChessPage {
    fn handle(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let desk = &mut self.desk;
        match action {
            Action::Study(action) => self.act_on_board(action, context),
            Action::TryMove(played) => desk.try_out(study::Action::Play(vec![played]), context),
            Action::History(direction) => match self.screens.shown {
                Screen::Game => desk.step(direction, context),
                Screen::Editor => self.screens.edit(editor::Edit::History(direction)),
                Screen::NewGame(_) | Screen::Printout => {}
            },
            Action::Command(line) => return self.run_command(&line, context),
            Action::Annotate(node) => {
                desk.apply(study::Action::Visit(node), context);
                self.panels.open(Some(Tab::Annotate));
            }
            Action::OpenExample => desk.open(Study::new(new_game::example()), context),
            Action::Rematch => {
                let again = new_game::rematch(desk.state(), &new_game::date_tag(context.today()));
                desk.open(Study::new(again), context);
            }
            Action::Export(what) => return vec![export::effect(what, desk.study())],
            Action::MendLink => {
                if let Some(link) = &desk.state().bad_link {
                    self.importer.field.type_in(link.text.as_pgn());
                    self.panels.open(Some(Tab::Import));
                }
            }
            Action::Mute(is_muted) => return vec![self.feedback.mute(is_muted)],

            Action::Desk(action) => desk.update(action, context),
            Action::Screens(action) => {
                return self.screens.update(action, desk, context).into_iter().collect();
            }
            Action::Panels(action) => self.panels.update(action),
            Action::CommandLine(action) => self.command_line.update(action),
            Action::Computer(action) => {
                return map_effects(self.computer.update(action, desk, context), Action::Computer);
            }
            Action::Review(action) => {
                return map_effects(self.review.update(action, desk, context), Action::Review);
            }
            Action::Importer(action) => {
                return map_effects(self.importer.update(action, desk, context), Action::Importer);
            }
            Action::Dialog(action) => {
                if let Some(next) = dialog::update(&mut self.dialog, action, desk, context) {
                    return self.handle(Action::Importer(next), context);
                }
            }
            Action::List(action) => {
                return map_effects(self.list.update(action, desk, context), Action::List);
            }
            Action::Explorer(action) => self.explorer.update(action, desk, context),
            Action::Repertoire(action) => {
                let effects = self.repertoire.update(action, desk.state(), context);
                return map_effects(effects, Action::Repertoire);
            }
            Action::Named(event) => self.naming.receive(event),
        }
        Vec::new()
    }

    /// While the explorer is on show, a new move is only tried, unless it is the next of a game
    /// that is being played.
    fn act_on_board(&mut self, action: study::Action, context: &Context) {
        let state = self.desk.state();
        let is_playing = state.is_in_play() && state.cursor == state.tip();
        match action {
            study::Action::BackToGame if self.panels.hides_coming && !state.is_in_play() => {
                self.desk.apply(study::Action::BackToFork, context);
            }
            study::Action::Play(_) | study::Action::Gesture(_)
                if self.shows_explorer() && !is_playing =>
            {
                self.desk.try_out(action, context);
            }
            _ => self.desk.apply(action, context),
        }
    }

    fn run_command(&mut self, line: &str, context: &Context) -> Effects<Self> {
        let effects = self.command_line.enter(line, self.desk.state(), context);
        let action = match self.command_line.answer.command {
            Some(Command::Play(played)) => study::Action::Play(vec![played]),
            Some(Command::Show(square)) => study::Action::Show(square),
            Some(Command::End) => study::Action::Stop,
            Some(Command::Resign) => study::Action::Resign,
            Some(Command::Start) => {
                screens::start_game(
                    Choices::stored(context),
                    Position::start(),
                    &mut self.desk,
                    context,
                );
                return Vec::new();
            }
            None => return Vec::new(),
        };
        self.act_on_board(action, context);
        effects.into_iter().collect()
    }

    fn before(&self) -> Before {
        let (game, state) = (self.desk.game().id.clone(), self.desk.state().clone());
        Before { game, state, imports: self.importer.imports, openings: self.importer.openings }
    }

    /// Gives all that an action has led to. `own` are the effects of the part that took it.
    fn conclude(
        &mut self,
        before: &Before,
        own: Effects<Self>,
        context: &Context,
    ) -> Effects<Self> {
        // A text that has come in is stored before the desk's documents name it.
        let mut effects = own;
        if self.importer.imports != before.imports {
            self.panels.open_automatically();
        }
        if self.importer.imports > 0 && self.importer.openings != before.openings {
            self.panels.open(Some(Tab::Games));
        }
        if self.desk.game().id == before.game {
            effects.extend(self.feedback.sound_of_change(&before.state, self.desk.state()));
        } else {
            if self.desk.tried_game().is_some_and(|tried| tried.id == before.game) {
                let tried = before.state.for_analysis();
                effects.extend(self.feedback.sound_of_change(&tried, self.desk.state()));
            }
            self.screens.close();
            self.feedback.forget_warnings();
            effects.extend(map_effects(self.computer.forget_game(), Action::Computer));
            if self.desk.state().is_played && self.desk.state().game.move_count() == 0 {
                self.panels.clear_for_play();
            }
        }
        effects.extend(self.follow(context));
        effects
    }

    /// Brings every part into line with the desk. It is cheap when nothing has changed.
    fn follow(&mut self, context: &Context) -> Effects<Self> {
        let mut effects = map_effects(self.review.follow(&self.desk), Action::Review);
        self.desk.tidy(self.review.game());
        self.list.follow(&mut self.desk);
        // The open collection may be back after a reload before the one that was being explored.
        if self.importer.awaited(importer::Purpose::Explore).is_none() {
            self.explorer.follow(self.shows_explorer(), &self.list, &mut self.desk);
        }

        let (study, state) = (self.desk.study(), self.desk.state());
        self.command_line.follow(&state.position());
        effects.extend(map_effects(self.computer.follow(state, context), Action::Computer));
        effects.extend(map_effects(self.naming.follow(&state.game, state.cursor), Action::Named));
        effects.extend(map_effects(self.feedback.follow(study, context), Action::Study));

        let place = place::of(self);
        let places = self.place.store(place, &mut self.desk);
        effects.extend(map_effects(self.desk.take_effects(), Action::Desk));
        effects.extend(places);
        effects
    }
}
