//! The board's model. The [`Desk`] owns the games; every other part has one job and its own actions.
//!
//! An action goes to one part, which may change the desk. Then each part that depends on the board
//! looks at it afresh, so none keeps a copy of another's state.

pub mod command_line;
pub mod computer;
pub mod dialog;
pub mod explainer;
pub mod explorer;
mod feedback;
pub mod importer;
pub mod key_moments;
pub mod list;
mod naming;
mod opening;
pub mod own_games;
pub mod panels;
mod paste_field;
mod place;
pub mod repertoire;
pub mod results;
pub mod review;
pub mod screens;
#[cfg(test)]
mod tests;

use self::command_line::CommandLine;
use self::computer::Computer;
use self::dialog::Dialog;
use self::explainer::Explainer;
use self::explorer::Explorer;
use self::feedback::Feedback;
use self::importer::Importer;
use self::key_moments::KeyMoments;
use self::list::GameList;
pub use self::naming::Naming;
use self::naming::NamingEvent;
use self::panels::{Panels, Tab};
pub use self::paste_field::LONGEST_IN_FIELD;
use self::place::PlaceKeeper;
use self::repertoire::RepertoireBuilder;
use self::results::{GameResult, Results};
use self::review::Review;
use self::screens::{Screen, Screens};
use super::command::Command;
use super::desk::{self, Desk, OpenGame};
use super::editor;
use super::export::{self, Export};
use super::moments::{self, MomentAction, Step};
use super::repertoires;
use super::reviewing::News;
use super::reviews;
use super::sounds::Sound;
use super::study::new_game::{self, Choices};
use super::study::{self, GameState, Study};
use crate::app::incoming::{Contents, Incoming};
use crate::app::model::{Context, Effect, Effects, Model, map_effects};
use crate::app::route::{Page, Route};
use crate::app::saved::{self, Document, Id, Rows, Unreadable};
use crate::app::undo::Direction;
use crate::app::words::t;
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
    Explainer(explainer::Action),
    Moments(key_moments::Action),
    Importer(importer::Action),
    Dialog(dialog::Action),
    List(list::Action),
    Explorer(explorer::Action),
    Repertoire(repertoire::Action),
    Named(NamingEvent),
    Results(Rows<GameResult>),
}

pub struct ChessPage {
    pub desk: Desk,
    pub screens: Screens,
    pub panels: Panels,
    pub command_line: CommandLine,
    pub computer: Computer,
    pub results: Results,
    pub review: Review,
    pub explainer: Explainer,
    pub moments: KeyMoments,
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
    /// How many moves Key moments had played on its board.
    plies_tried: usize,
}

impl Model for ChessPage {
    type Action = Action;

    const FETCHES: bool = true;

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
        self.moments.open = None;
        self.update(Action::Importer(action), context)
    }

    fn storage_changed(&mut self, topic: &saved::Topic) -> Effects<Self> {
        let mut effects = map_effects(self.desk.reread(topic), Action::Desk);
        effects.extend(map_effects(self.repertoire.refresh(topic), Action::Repertoire));
        if *topic == saved::Topic::Rows(Results::table()) {
            effects.push(Effect::read_rows(Results::table(), Action::Results));
        }
        if *topic == saved::Topic::Rows(reviews::table()) {
            self.review.forget_reading();
            let reading = self.review.follow(&self.desk, self.explainer.is_in_line());
            effects.extend(map_effects(reading, Action::Review));
        }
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

    fn take_review_news(&mut self, news: &News, context: &Context) -> Effects<Self> {
        if matches!(news, News::Waiting(_)) {
            return Vec::new();
        }
        let before = self.before();
        let own = self.review.take_news(news, &mut self.desk, context);
        self.conclude(&before, map_effects(own, Action::Review), context)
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

    /// What a screen reader should say now.
    fn announcement(&self) -> String {
        if let Some(moments) = &self.moments.open {
            return moments.announcement();
        }
        let (study, first) = (self.study(), self.study().announcement());
        let is_plain = study.message.is_none() && study.marks().selected.is_none();
        match self.explainer.explanation().filter(|_| is_plain && !self.explainer.is_in_line()) {
            Some(explanation) => t!("board-two-sentences", first, second = explanation.remark()),
            None => first,
        }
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
            Action::History(_) if self.moments.open.is_some() => {}
            Action::History(direction) => match self.screens.shown {
                Screen::Game => desk.step(direction, context),
                Screen::Editor => self.screens.edit(editor::Edit::History(direction)),
                Screen::NewGame(_) | Screen::Printout => {}
            },
            Action::Command(line) if self.moments.open.is_some() => {
                return self.type_try(&line, context);
            }
            Action::Command(line) => return self.run_command(&line, context),
            Action::Annotate(node) => {
                desk.apply(study::Action::Visit(node), context);
                self.panels.open(Some(Tab::Annotate));
            }
            Action::OpenExample => desk.open(Study::new(new_game::example()), context),
            Action::Rematch => {
                let date = new_game::date_tag(context.today());
                let again = new_game::rematch(desk.state(), &date, context.seed());
                desk.open(Study::new(again), context);
            }
            Action::Export(what) => {
                let mut study = desk.study().clone();
                study.state = self.review.for_export(&study.state);
                return vec![export::effect(what, &study)];
            }
            Action::MendLink => {
                if let Some(link) = &desk.state().bad_link {
                    self.importer.field.type_in(link.text.as_pgn());
                    self.panels.open(Some(Tab::Import));
                }
            }
            Action::Mute(is_muted) => return vec![self.feedback.mute(is_muted)],

            Action::Desk(action) => desk.update(action, context),
            Action::Screens(action) => {
                let suggested = self.results.suggestion();
                return self.screens.update(action, suggested, desk, context).into_iter().collect();
            }
            Action::Panels(action) => self.panels.update(action),
            Action::CommandLine(action) => self.command_line.update(action),
            Action::Computer(action) => {
                return map_effects(self.computer.update(action, desk, context), Action::Computer);
            }
            Action::Explainer(action) => self.explainer.update(action, desk, context),
            Action::Moments(action) => {
                self.explainer.update(explainer::Action::Leave, desk, context);
                let effects = self.moments.update(action, &mut self.review, desk, context);
                return map_effects(effects, Action::Moments);
            }
            Action::Review(action) => {
                if matches!(action, review::Action::Start) {
                    self.explainer.update(explainer::Action::Leave, desk, context);
                }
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
            Action::Results(rows) => self.results.take(rows),
        }
        Vec::new()
    }

    /// While the explorer is on show, a new move is only tried, unless it is the next of a game
    /// that is being played.
    fn act_on_board(&mut self, action: study::Action, context: &Context) {
        let state = self.desk.state();
        let is_playing = state.is_in_play() && state.cursor == state.tip();
        match action {
            // Someone who is asked about a move must not set a premove by trying another.
            study::Action::Gesture(_) if is_playing && self.computer.coach.warning().is_some() => {}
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
        let state = self.desk.state();
        let lock = state.lock().map(|lock| lock.to_string());
        let effects = self.command_line.enter(line, (state.position(), lock), context);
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

    /// In Key moments, the command line takes only moves.
    fn type_try(&mut self, line: &str, context: &Context) -> Effects<Self> {
        let Some(moment) = self.moments.moment() else { return Vec::new() };
        let is_closed = matches!(moment.step(), Step::Judging | Step::Done);
        let lock = is_closed.then(|| t!("board-refusal-closed").into());
        let effect = self.command_line.enter(line, (moment.explanation.before, lock), context);
        let action = match self.command_line.answer.command {
            Some(Command::Play(played)) => MomentAction::Play(played),
            Some(Command::Show(square)) => MomentAction::Select(square),
            Some(Command::Start | Command::End | Command::Resign) => {
                self.command_line.update(command_line::Action::Dismiss);
                return Vec::new();
            }
            None => return Vec::new(),
        };
        let action = key_moments::Action::Inside(moments::Action::Moment(action));
        let mut effects = self.handle(Action::Moments(action), context);
        effects.extend(effect);
        effects
    }

    fn sound_of_try(&self, before: &Before) -> Option<Effect<Action>> {
        let moment = self.moments.moment().filter(|it| it.moves().len() > before.plies_tried)?;
        self.feedback.sound(Sound::of_move(*moment.moves().last()?, &moment.position()))
    }

    fn before(&self) -> Before {
        let (game, state) = (self.desk.game().id.clone(), self.desk.state().clone());
        let Importer { imports, openings, .. } = self.importer;
        let plies_tried = self.moments.moment().map_or(0, |moment| moment.moves().len());
        Before { game, state, imports, openings, plies_tried }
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
        self.explainer.end_finished_walk(&mut self.desk, context);
        effects.extend(self.sound_of_try(before));
        if self.importer.imports != before.imports {
            self.panels.open_automatically();
        }
        if self.importer.imports > 0 && self.importer.openings != before.openings {
            self.panels.open(Some(Tab::Games));
        }
        if self.desk.game().id == before.game {
            effects.extend(self.feedback.sound_of_change(&before.state, self.desk.state()));
            effects.extend(own_games::add_if_ended(&before.state, &self.desk, context));
            effects.extend(self.results.record_if_ended(&before.state, self.desk.state(), context));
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
        let effects = self.review.follow(&self.desk, self.explainer.is_in_line());
        let mut effects = map_effects(effects, Action::Review);
        // The arrows of a reason would give the hidden move away.
        let node = if self.panels.hides_coming { NodeId::ROOT } else { self.desk.state().cursor };
        self.explainer.follow(self.review.game(), node);
        let request = self.moments.follow(&mut self.review, &self.desk, &self.importer);
        effects.extend(map_effects(request.into_iter().collect(), Action::Moments));
        self.desk.tidy(self.review.awaited());
        self.list.follow(&mut self.desk);
        // The open collection may be back after a reload before the one that was being explored.
        if self.importer.awaited(importer::Purpose::Explore).is_none() {
            self.explorer.follow(self.shows_explorer(), &self.list, &mut self.desk);
        }

        let (announcement, state) = (self.announcement(), self.desk.state());
        let asked = self.moments.moment().map(|moment| moment.explanation.before);
        self.command_line.follow(&asked.unwrap_or_else(|| state.position()));
        effects.extend(map_effects(self.computer.follow(state, context), Action::Computer));
        effects.extend(map_effects(self.naming.follow(&state.game, state.cursor), Action::Named));
        effects
            .extend(map_effects(self.feedback.follow(state, announcement, context), Action::Study));

        let place = place::of(self);
        let places = self.place.store(place, &mut self.desk);
        effects.extend(map_effects(self.desk.take_effects(), Action::Desk));
        effects.extend(places);
        effects
    }
}
