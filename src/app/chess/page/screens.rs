//! What can open over the game: the New game dialog, the position editor and the printed view.

use crate::app::chess::desk::Desk;
use crate::app::chess::editor::{self, Editor, SavedEditor};
use crate::app::chess::study::new_game::{self, Choice, Choices, Form};
use crate::app::chess::study::{GameState, Strength, Study};
use crate::app::model::{Context, Effect};
use crate::chess::Position;
use crate::chess::game::Game;

#[derive(Clone, Debug)]
pub enum Action {
    OpenNewGame,
    PlayComputer,
    /// Starts a game against the suggested opponent, with the other choices as they were.
    PlayNextOpponent,
    Choose(Choice),
    StartGame,
    OpenEditor,
    Edit(editor::Edit),
    UsePosition,
    OpenPrintout,
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Game,
    NewGame(Form),
    Editor,
    Printout,
}

pub struct Screens {
    pub shown: Screen,
    /// Kept when it is closed, so that its Undo can bring back a position that was cancelled.
    editor: Option<Editor>,
}

pub fn start_game(choices: Choices, current: Position, desk: &mut Desk, context: &Context) {
    let game = choices.game(current, &new_game::date_tag(context.today()), context.seed());
    desk.open(Study::new(game), context);
}

fn form_against(strength: Strength, context: &Context) -> Form {
    Form::new(Choices { computer: true, ..Choices::stored(context) }.with_strength(strength))
}

impl Screens {
    pub fn restore(editor: Option<SavedEditor>) -> Self {
        let editor = editor.and_then(Editor::restore);
        Self { shown: if editor.is_some() { Screen::Editor } else { Screen::Game }, editor }
    }

    pub fn open_editor(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|_| self.shown == Screen::Editor)
    }

    pub fn close(&mut self) {
        self.shown = Screen::Game;
    }

    /// Opens New game against the computer.
    pub fn offer(&mut self, strength: Strength, context: &Context) {
        self.shown = Screen::NewGame(form_against(strength, context));
    }

    pub fn edit(&mut self, edit: editor::Edit) {
        if let Some(editor) = &mut self.editor {
            editor.apply(edit);
        }
    }

    pub fn update<A: 'static>(
        &mut self,
        action: Action,
        suggested: Strength,
        desk: &mut Desk,
        context: &Context,
    ) -> Option<Effect<A>> {
        match (action, &mut self.shown) {
            (Action::OpenNewGame, shown) => {
                *shown =
                    Screen::NewGame(Form::new(Choices::stored(context).with_strength(suggested)));
            }
            (Action::PlayComputer, _) => self.offer(suggested, context),
            (Action::PlayNextOpponent, _) if desk.state().is_over() => {
                let choices = form_against(suggested, context).choices;
                start_game(choices, Position::start(), desk, context);
                return Some(choices.store());
            }
            // Each choice is kept at once, so the one on claims also holds for the game under way.
            (Action::Choose(choice), Screen::NewGame(form)) => {
                form.choose(choice);
                return Some(form.choices.store());
            }
            (Action::StartGame, Screen::NewGame(form)) if form.error(desk.state()).is_none() => {
                start_game(form.choices, desk.state().position(), desk, context);
                return Some(form.choices.store());
            }
            (Action::Choose(_) | Action::StartGame | Action::PlayNextOpponent, _) => {}
            (Action::OpenEditor, shown) => {
                *shown = Screen::Editor;
                let position = desk.state().position();
                self.edit(editor::Edit::Load(position));
                self.editor.get_or_insert_with(|| Editor::new(&position));
            }
            (Action::Edit(edit), _) => self.edit(edit),
            (Action::UsePosition, _) => self.use_position(desk, context),
            (Action::OpenPrintout, shown) => *shown = Screen::Printout,
            (Action::Close, _) => self.close(),
        }
        None
    }

    fn use_position(&self, desk: &mut Desk, context: &Context) {
        let Some(Ok(start)) = self.open_editor().map(Editor::position) else { return };
        let mut study = Study::new(GameState::new(Game::new(start)));
        study.flipped = desk.study().flipped;
        desk.open(study, context);
        // Unlike an import, a position that was set up exists nowhere else.
        if start != Position::start() {
            desk.store_as_work(context);
        }
    }
}
