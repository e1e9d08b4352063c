//! The chess page's model: the game on the board, and everything that works on it.

mod documents;
mod opening;
mod reviewing;
mod settling;
#[cfg(test)]
mod tests;
mod versions;

use self::documents::{OpenGame, OpenGames, Place};
use self::reviewing::Review;
use self::versions::{Cause, Typing};
use super::analysis::{Analysis, EngineEvent, Hint, Opponent, OpponentEvent};
use super::command::{self, Answer, Command};
use super::editor::{self, Editor};
use super::export::{self, Export};
use super::files::{self, Files};
use super::study::new_game::{self, Choice, Choices, Form};
use super::study::{self, GameState, Study};
use super::typing::Typist;
use crate::app::chess::sounds::MUTED_SETTING;
use crate::app::model::{Context, Effect, Effects, Model, map_effects};
use crate::app::route::{Page, Route};
use crate::app::saved::{self, Document, Id, Unreadable};
use crate::app::undo::Direction;
use crate::chess::Position;
use crate::chess::game::{Brush, Game, NodeId};
use crate::chess::notation::write_pgn;

const NEW_GAME_SETTING: &str = "chess-new-game";
const LINES_SETTING: &str = "chess-analysis-lines";

/// Writing out a game of more moves takes too long to do at every step of a scrub.
const LONGEST_IN_ADDRESS: usize = 2000;

#[derive(Clone, Debug)]
pub enum Action {
    Study(study::Action),
    History(Direction),
    Save,
    Export(Export),
    OpenExample,
    /// Puts the text of a link that could not be read in the paste field.
    MendLink,
    Files(files::Action),

    OpenNewGame,
    PlayComputer,
    Choose(Choice),
    StartGame,
    Rematch,
    /// Claims a draw, agrees one with a friend, or offers one to the computer.
    OfferDraw,
    OpenEditor,
    Editor(editor::Edit),
    UsePosition,
    OpenPrintout,
    /// Closes the dialog, the editor or the printed view.
    ShowGame,

    Command(String),
    DismissAnswer,
    LeaveCommandLine,

    OpenTab(Option<Tab>),
    /// For the column that a wide window gives to the collection.
    OpenCollectionTab(Tab),
    /// Shows a move, and opens its annotations.
    Annotate(NodeId),
    Pen(Option<Brush>),
    HideComing(bool),
    Mute(bool),

    Opponent(OpponentEvent),
    RetryOpponent,
    AskHint,
    Hinted(EngineEvent),
    Analyse(bool),
    AnalysisLines(u8),
    Analysed(EngineEvent),
    StartReview,
    StopReview,
    Reviewed(EngineEvent),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Game,
    NewGame(Form),
    Editor,
    Printout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Import,
    Games,
    Explorer,
    Annotate,
    Review,
    Tags,
    Share,
}

impl Tab {
    pub fn is_about_collection(self) -> bool {
        matches!(self, Self::Games | Self::Explorer)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Drawer {
    /// Import is open on an empty board, and while it has something to say.
    Automatic,
    Chosen(Option<Tab>),
}

pub struct ChessPage {
    games: OpenGames,
    pub files: Files,
    pub screen: Screen,
    /// Kept when it is closed, so that its Undo can bring back a position that was cancelled.
    pub editor: Option<Editor>,
    drawer: Drawer,
    pub collection_tab: Tab,
    pen: Option<Brush>,
    pub hides_coming: bool,
    pub is_muted: bool,
    pub answer: Answer,
    pub lines_entered: usize,
    /// Counts the games that have come onto the board.
    pub arrivals: usize,

    pub opponent: Opponent,
    pub hint: Hint,
    pub analysis: Analysis,
    review: Option<Review>,

    choices: Choices,
    /// The link that was followed, for as long as it is the only one to say what is on show.
    link: Option<Route>,
    stored_place: Option<(Id, Place)>,
    typing: Option<Typing>,
    announcement: String,
    /// Whether White and Black have been told that their time is low.
    is_warned: [bool; 2],
}

impl Model for ChessPage {
    type Action = Action;

    fn start(
        id: Id,
        place: &saved::Place,
        link: &Route,
        context: &Context,
    ) -> (Self, Effects<Self>) {
        Self::from_link(id, place.read(), link, context)
    }

    fn resume(
        document: &Document,
        link: Option<&Route>,
        context: &Context,
    ) -> Result<(Self, Effects<Self>), Unreadable> {
        Self::from_document(document, link, context)
    }

    fn update(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let is_tick = matches!(action, Action::Study(study::Action::Tick));
        let before = (self.games.current.id.clone(), self.study().state.clone());
        let cause = Cause::of(&action, before.1.cursor);
        let mut effects = self.handle(action, context);
        if self.games.current.id == before.0 {
            effects.extend(self.after_change(&before.1, cause));
        }
        effects.extend(self.settle(context));
        if is_tick && self.study().state.ending == before.1.ending {
            effects.push(Effect::SkipRedraw);
        }
        effects
    }

    fn address(&self) -> Option<Route> {
        let study = self.study();
        let is_too_long = study.state.game.move_count() > LONGEST_IN_ADDRESS;
        let link = match &self.link {
            Some(link) if is_too_long || study.state.bad_link.is_some() => link.clone(),
            _ if is_too_long => Route::to(Page::Chess),
            _ => study.link(),
        };
        let OpenGame { id, is_stored, .. } = &self.games.current;
        Some(if *is_stored { link.with_document(id) } else { link })
    }

    /// The page may be left for good, so what a review has found so far goes into its game.
    fn suspend(&mut self, context: &Context) -> Effects<Self> {
        let before = self.study().state.clone();
        let mut effects = self.write_findings(context);
        effects.extend(self.after_change(&before, Cause::Other));
        effects.extend(self.settle(context));
        effects
    }
}

impl ChessPage {
    pub fn study(&self) -> &Study {
        &self.games.current.study
    }

    pub fn can_step(&self, direction: Direction) -> bool {
        self.files.can_step(direction) || self.games.can_step(direction)
    }

    pub fn tab(&self) -> Option<Tab> {
        let is_empty = || self.study().state.is_blank() && !self.files.is_open();
        match self.drawer {
            Drawer::Chosen(tab) => tab,
            Drawer::Automatic => {
                (self.files.needs_attention() || is_empty()).then_some(Tab::Import)
            }
        }
    }

    /// The pen is put down with its tab, or the board would take no moves.
    pub fn pen(&self) -> Option<Brush> {
        self.pen.filter(|_| self.tab() == Some(Tab::Annotate))
    }

    fn apply(&mut self, action: study::Action, context: &Context) {
        let study = &mut self.games.current.study;
        study.automatic_claims = self.choices.automatic_claims;
        study.apply(action, context.now);
    }

    fn handle(&mut self, action: Action, context: &Context) -> Effects<Self> {
        let GameState { game, cursor, .. } = self.study().state.clone();
        let is_in_play = self.study().state.is_in_play();
        let is_editing = self.screen == Screen::Editor;
        let history = &self.study().history;
        match action {
            Action::Study(study::Action::BackToGame) if self.hides_coming && !is_in_play => {
                self.apply(study::Action::BackToFork, context);
            }
            Action::Study(action) => self.apply(action, context),
            Action::History(step) if is_editing => self.edit_position(editor::Edit::History(step)),
            Action::History(_) if self.screen != Screen::Game => {}
            Action::History(step) if self.files.can_step(step) => {
                return self.update_files(files::Action::History(step), context);
            }
            Action::History(step) if history.can(step) => {
                self.apply(study::Action::History(step), context);
            }
            Action::History(step) => {
                return self.switch(|games, now| games.step(step, now), context);
            }
            Action::Save => return self.save(context),
            Action::Export(what) => return vec![export::effect(what, self.study())],
            Action::OpenExample => return self.open(new_game::example(), None, context),
            Action::MendLink => return self.mend_link(context),
            Action::Files(action) => return self.update_files(action, context),

            Action::OpenNewGame => self.screen = Screen::NewGame(Form::new(self.choices)),
            Action::PlayComputer => {
                self.screen =
                    Screen::NewGame(Form::new(Choices { computer: true, ..self.choices }));
            }
            Action::Choose(choice) => return self.choose(Some(choice)),
            Action::StartGame => return self.start_game(context),
            Action::Rematch => {
                let again = new_game::rematch(&self.study().state, &today(context));
                return self.open(again, None, context);
            }
            Action::OfferDraw => return self.offer_draw(context),
            Action::OpenEditor => {
                let position = game.position(cursor);
                self.edit_position(editor::Edit::Load(position));
                self.editor.get_or_insert_with(|| Editor::new(&position));
                self.screen = Screen::Editor;
            }
            Action::Editor(edit) => self.edit_position(edit),
            Action::UsePosition => return self.use_position(context),
            Action::OpenPrintout => self.screen = Screen::Printout,
            Action::ShowGame => self.screen = Screen::Game,

            Action::Command(line) => return self.run_command(&line, context),
            Action::DismissAnswer => self.answer = Answer::default(),
            Action::LeaveCommandLine => {
                self.answer = std::mem::take(&mut self.answer).after_leaving()
            }

            Action::OpenTab(tab) => self.drawer = Drawer::Chosen(tab),
            Action::OpenCollectionTab(tab) => self.collection_tab = tab,
            Action::Annotate(node) => {
                self.apply(study::Action::Visit(node), context);
                self.drawer = Drawer::Chosen(Some(Tab::Annotate));
            }
            Action::Pen(pen) => self.pen = pen,
            Action::HideComing(hides) => self.hides_coming = hides,
            Action::Mute(is_muted) => {
                self.is_muted = is_muted;
                return vec![Effect::set_setting(MUTED_SETTING, &is_muted)];
            }

            Action::Opponent(event) => {
                let study = &mut self.games.current.study;
                study.automatic_claims = self.choices.automatic_claims;
                return map_effects(self.opponent.receive(event, study, context), Action::Opponent);
            }
            Action::RetryOpponent => {
                let effects = self.opponent.retry(&mut self.games.current.study, context);
                return map_effects(effects, Action::Opponent);
            }
            Action::AskHint => return map_effects(self.hint.ask(&game, cursor), Action::Hinted),
            Action::Hinted(event) => return map_effects(self.hint.receive(event), Action::Hinted),
            Action::Analyse(on) => return map_effects(self.analysis.switch(on), Action::Analysed),
            Action::AnalysisLines(count) => {
                self.analysis.line_count = count;
                return vec![Effect::set_setting(LINES_SETTING, &count)];
            }
            Action::Analysed(event) => {
                return map_effects(self.analysis.receive(event), Action::Analysed);
            }
            Action::StartReview => return self.start_review(),
            Action::StopReview => return self.stop_review(context),
            Action::Reviewed(event) => return self.take_review_event(event, context),
        }
        Vec::new()
    }

    fn edit_position(&mut self, edit: editor::Edit) {
        if let Some(editor) = &mut self.editor {
            editor.apply(edit);
        }
    }

    fn use_position(&mut self, context: &Context) -> Effects<Self> {
        let editor = self.editor.as_ref().filter(|_| self.screen == Screen::Editor);
        let Some(Ok(start)) = editor.map(Editor::position) else { return Vec::new() };
        let flipped = self.study().flipped;
        let mut effects = self.open(GameState::new(Game::new(start)), None, context);
        self.games.current.study.flipped = flipped;
        // Unlike an import, a position that was set up exists nowhere else.
        if start != Position::start() {
            effects.extend(self.store_change());
        }
        effects
    }

    /// Each choice is kept at once, so the one on claims also holds for the game under way.
    fn choose(&mut self, choice: Option<Choice>) -> Effects<Self> {
        let Screen::NewGame(form) = &mut self.screen else { return Vec::new() };
        choice.into_iter().for_each(|choice| form.choose(choice));
        self.choices = form.choices;
        vec![Effect::set_setting(NEW_GAME_SETTING, &self.choices)]
    }

    fn start_game(&mut self, context: &Context) -> Effects<Self> {
        let shown = &self.study().state;
        if !matches!(&self.screen, Screen::NewGame(form) if form.error(shown).is_none()) {
            return Vec::new();
        }
        let position = shown.position();
        let mut effects = self.choose(None);
        let game = self.choices.game(position, &today(context), context.seed());
        effects.extend(self.open(game, None, context));
        effects
    }

    fn offer_draw(&mut self, context: &Context) -> Effects<Self> {
        let state = &self.games.current.study.state;
        if state.opponent.is_some() && state.is_in_play() && !state.can_claim_draw() {
            let effects = self.opponent.offer_draw(state);
            self.games.current.study.message = None;
            return map_effects(effects, Action::Opponent);
        }
        self.apply(study::Action::Draw, context);
        Vec::new()
    }

    fn run_command(&mut self, line: &str, context: &Context) -> Effects<Self> {
        let state = &self.study().state;
        let lock = state.lock().map(|lock| lock.to_string());
        let (position, question) = (state.position(), self.answer.question);
        let mut typist = Typist::new(context);
        self.answer = command::answer(line, &position, lock.as_deref(), question, &mut typist);
        self.lines_entered += 1;
        let action = match self.answer.command {
            Some(Command::Play(mv)) => study::Action::Play(vec![mv]),
            Some(Command::Show(square)) => study::Action::Show(square),
            Some(Command::End) => study::Action::Stop,
            Some(Command::Resign) => study::Action::Resign,
            Some(Command::Start) => {
                let game = self.choices.game(Position::start(), &today(context), context.seed());
                return self.open(game, None, context);
            }
            None => return Vec::new(),
        };
        self.apply(action, context);
        typist.remember().into_iter().collect()
    }

    /// A game whose own document goes on changing is saved as a copy, named by its text so that
    /// saving twice keeps it once.
    fn save(&mut self, context: &Context) -> Effects<Self> {
        let game = &mut self.games.current;
        if game.origin.is_some() || game.study.state.is_clock_running() {
            let copy = game.copy(Id::of_text(&write_pgn(&game.study.state.game)), context.now);
            return Effect::save(&copy.id, copy.draft()).into();
        }
        game.is_stored = true;
        Effect::save(&game.id, game.draft()).into()
    }
}

fn today(context: &Context) -> String {
    new_game::date_tag(context.today())
}
