//! The chess Train page: its four tabs, or the session in hand.

mod drill;
mod mistakes;
mod picker;
mod puzzles;
mod repertoire;
mod today;

use yew::prelude::*;

use super::study::sending;
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::{self, Action, Plan, Tab};
use crate::app::saved::{BIN_DAYS, Id};
use crate::text::grouped;
use crate::ui::PageProps;
use crate::ui::platform::use_model;
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{button, error_line, group, note_line, paragraph};

type Dispatch = Callback<Action>;

const NOT_WHOLE: &str = "Some of your progress could not be read, so cards may be missing here.";

#[component]
pub fn TrainPage(props: &PageProps) -> Html {
    let model = use_model::<train::TrainPage>(props);
    let (page, dispatch) = (model.state(), &model.send);
    use_effect_with(page.session.is_some(), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0)
    });
    if let Some(session) = &page.session {
        return drill::session(session, dispatch);
    }
    let Some(is_whole) = page.cards.is_whole else { return Html::default() };
    let tabs = Tab::ALL.map(|tab| (tab, tab.name()));
    let body = match page.tab {
        Tab::Today => today::today(&page, dispatch),
        Tab::Mistakes => mistakes::mistakes(&page, dispatch),
        Tab::Repertoire => repertoire::repertoires(&page, dispatch),
        Tab::Puzzles => puzzles::puzzles(&page, dispatch),
    };
    html! {
        <div class="training">
            {segmented("What to train", tabs, page.tab, dispatch.reform(Action::ShowTab))}
            {error_line((!is_whole).then(|| NOT_WHOLE.into()))}
            <div class="training-tab" key={page.tab.name()}>{body}</div>
            {picker::picker(&page, dispatch)}
        </div>
    }
}

/// The button for an area's due cards, if it has any.
fn repeat_due(page: &train::TrainPage, area: Area, dispatch: &Dispatch) -> Html {
    match page.progress().areas[area as usize].due {
        0 => Html::default(),
        due => start(format!("Repeat {} due", count(due)), "", Plan::Due(Some(area)), dispatch),
    }
}

fn start(
    label: impl Into<AttrValue>,
    class: &'static str,
    plan: Plan,
    dispatch: &Dispatch,
) -> Html {
    button(label).class(class).once().on(sending(dispatch, Action::Start(plan)))
}

fn opening_picker(wanted: Wanted, dispatch: &Dispatch) -> Callback<()> {
    sending(dispatch, Action::Picker(PickerAction::Open(wanted)))
}

/// A card with a heading, which `tools` stand beside.
fn section(title: impl Into<AttrValue>, tools: Html, body: impl IntoIterator<Item = Html>) -> Html {
    titled(title.into(), tools, body.into_iter().collect())
}

fn titled(title: AttrValue, tools: Html, body: Html) -> Html {
    html! { <section class="card training-section"><header><h2>{title}</h2>{tools}</header>{body}</section> }
}

/// What a tab shows until it has something to train.
fn invitation(
    title: &'static str,
    text: &'static str,
    ways: impl IntoIterator<Item = Html>,
) -> Html {
    section(title, Html::default(), [paragraph("training-lead", text), group("row", ways)])
}

fn bin_note(page: &train::TrainPage, id: &Id) -> Html {
    let text = format!("This is in the Library’s bin, which keeps things for {BIN_DAYS} days.");
    if page.is_in_bin(id) { note_line(text) } else { Html::default() }
}

fn count(count: usize) -> String {
    grouped(count as u64)
}
