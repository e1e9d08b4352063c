//! The chess Train page: its tabs, or the session in hand.

mod drill;
mod endings;
mod fetching;
mod later;
mod mistakes;
mod picker;
mod puzzle_part;
mod puzzles;
mod repertoire;
mod summary;
mod today;
mod weaknesses;

use std::rc::Rc;

use yew::prelude::*;

use self::later::{Part, use_parts};
use super::study::sending;
use crate::app::chess::train::cards::Area;
use crate::app::chess::train::picker::{PickerAction, Wanted};
use crate::app::chess::train::{self, Action, Plan, Tab};
use crate::app::saved::{BIN_DAYS, Id};
use crate::app::words::{self, t};
use crate::ui::PageProps;
use crate::ui::platform::navigation::use_back;
use crate::ui::platform::{ModelHandle, browser, use_model};
use crate::ui::widgets::choices::segmented;
use crate::ui::widgets::{ListLayout, LongList, button, error_line, group, note_line, paragraph};

type Dispatch = Callback<Action>;
/// A list keeps this, to look up the rows that it draws.
type Handle = Rc<ModelHandle<train::TrainPage>>;

#[component]
pub fn TrainPage(props: &PageProps) -> Html {
    let model = use_model::<train::TrainPage>(props);
    let (page, dispatch) = (model.state(), &model.send);
    use_effect_with(page.is_in_session(), |_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0)
    });
    use_back(page.is_in_session(), sending(dispatch, Action::EndSession));
    let parts = use_parts();
    let part = |part| parts.draw(|draw| draw(part, &model));
    if page.is_in_session() {
        return part(Part::Session);
    }
    let Some(is_whole) = page.cards.is_whole else { return Html::default() };
    let tabs = Tab::ALL.map(|tab| (tab, tab.name()));
    let body = match page.tab {
        Tab::Today => today::today(&model),
        Tab::Mistakes => mistakes::mistakes(&model),
        Tab::Repertoire => part(Part::Repertoire),
        Tab::Puzzles => part(Part::Puzzles),
        Tab::Endings => part(Part::Endings),
    };
    html! {
        <div class="training">
            {segmented(t!("training-tabs"), tabs, page.tab, dispatch.reform(Action::ShowTab))}
            {error_line((!is_whole).then(|| t!("training-progress-not-whole").into()))}
            <div class="training-tab" key={page.tab.key()}>{body}</div>
            if page.picker.wanted.is_some() || page.fetching.shows_opponent { {part(Part::Dialogs)} }
        </div>
    }
}

/// The button for an area's due cards, if it has any.
fn repeat_due(page: &train::TrainPage, area: Area, dispatch: &Dispatch) -> Html {
    match page.progress().areas[area as usize].due {
        0 => Html::default(),
        due => start(t!("training-repeat-due", count = due), "", Plan::Due(Some(area)), dispatch),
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

/// What could not be read. `describe` words the item at an index, of which `listed` were kept.
fn problem_list(
    label: &'static str,
    test_id: &'static str,
    listed: usize,
    total: usize,
    describe: Callback<usize, Option<String>>,
) -> Html {
    let layout = ListLayout::InPage { first: 5, more: 100 };
    let row = Callback::from(move |index| html! { <li key={index}>{describe.emit(index)}</li> });
    html! {
        <>
            <LongList {layout} count={listed} {row} {label} {test_id} class="training-problems" />
            if total > listed { {paragraph("muted", t!("training-first-listed", count = listed))} }
        </>
    }
}

fn bin_note(page: &train::TrainPage, id: &Id) -> Html {
    if page.is_in_bin(id) {
        note_line(t!("training-in-bin", days = BIN_DAYS))
    } else {
        Html::default()
    }
}

fn count(count: usize) -> String {
    words::number(count)
}

fn percent(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| t!("training-percent", value))
}

/// With its sign, as a change of rating is written.
fn signed(change: i32) -> String {
    format!("{}{}", if change < 0 { '−' } else { '+' }, change.unsigned_abs())
}

/// The puzzle rating as a figure, once a puzzle has been tried.
fn rating_figure(page: &train::TrainPage, change: Option<i32>) -> Option<(&'static str, String)> {
    let rating = page.results.rating(None, browser::now());
    let name = match rating.is_provisional() {
        true => t!("session-rating-provisional"),
        false => t!("session-rating"),
    };
    let change = change.map(|change| format!(" ({})", signed(change))).unwrap_or_default();
    (page.results.count() > 0).then(|| (name, format!("{}{change}", rating.points())))
}

fn positions(count: usize) -> String {
    t!("training-position-count", count)
}

fn train_new_mistakes(count: usize, class: &'static str, dispatch: &Dispatch) -> Html {
    start(t!("training-train-new-mistakes", count), class, Plan::NewMistakes, dispatch)
}
