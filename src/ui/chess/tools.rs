//! What the board shows only on request. A release fetches its code apart, to keep a first visit small.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use super::analysis::{ReviewForm, review_view, verdict};
use super::drawer::tool_tab;
use super::editor::position_editor;
use super::files::dialog;
use super::moments::key_moments;
use super::repertoire::{repertoire_bar, repertoire_dialog};
use super::study::{coach_card, new_game_dialog, next_opponent};
use crate::app::chess::page::panels::Tab;
use crate::app::chess::page::screens::Screen;
use crate::app::chess::page::{Action, ChessPage};
use crate::ui::platform::later::{Later, use_later};
use crate::ui::platform::split::from_file;

#[derive(Clone, Copy)]
pub enum Tool {
    Editor,
    Moments,
    Dialog,
    Tab(Tab),
    Coach,
    NextOpponent,
    Verdict,
    ReviewSummary,
    RepertoireBar,
}

type Draw = fn(Tool, &ChessPage, &Callback<Action>) -> Html;

thread_local! {
    static DRAW: Cell<Option<Draw>> = const { Cell::new(None) };
}

pub struct Tools(Rc<Later<Draw>>);

impl Tools {
    pub fn draw(&self, tool: Tool, page: &ChessPage, dispatch: &Callback<Action>) -> Html {
        self.0.draw(|draw| draw(tool, page, dispatch))
    }

    /// Whether the screen or tab on show is there to be scrolled to and focused.
    pub fn are_drawn(&self, page: &ChessPage) -> bool {
        let has_tab = page.tab().is_some_and(|tab| tab != Tab::Import);
        self.0.has_come()
            || !(has_tab || page.moments.open.is_some() || page.screens.shown == Screen::Editor)
    }
}

#[hook]
pub fn use_tools() -> Tools {
    Tools(use_later(&DRAW, || Box::pin(async { from_file!(chess_tools, Draw, draw as Draw) })))
}

fn draw(tool: Tool, page: &ChessPage, dispatch: &Callback<Action>) -> Html {
    let study = page.study();
    match tool {
        Tool::Editor => {
            let editor = page.screens.open_editor();
            editor.map(|it| position_editor(it, study.flipped, dispatch)).unwrap_or_default()
        }
        Tool::Moments => {
            page.moments.open.as_ref().map(|it| key_moments(page, it, dispatch)).unwrap_or_default()
        }
        Tool::Dialog => match &page.screens.shown {
            Screen::NewGame(form) => new_game_dialog(form, &study.state, &page.results, dispatch),
            _ if page.repertoire.is_choosing => repertoire_dialog(page, dispatch),
            _ => dialog(page, dispatch),
        },
        Tool::Tab(tab) => tool_tab(page, tab, dispatch),
        Tool::Coach => coach_card(&page.computer.coach, dispatch),
        Tool::NextOpponent => next_opponent(page.results.suggestion(), dispatch),
        Tool::Verdict => verdict(page, dispatch),
        Tool::ReviewSummary => review_view(page, ReviewForm::Summary, dispatch),
        Tool::RepertoireBar => repertoire_bar(page, dispatch),
    }
}
