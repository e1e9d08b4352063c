//! The forms that fetch games by name: the user's own, and an opponent's in a dialog.

use yew::prelude::*;

use super::{Dispatch, sending};
use crate::app::chess::sites::Site;
use crate::app::chess::train::fetching::{AMOUNTS, FetchAction, Fetching, Report, Whose};
use crate::app::chess::train::{Action, Tab, TrainPage};
use crate::app::route::{Page, Route};
use crate::app::saved::Id;
use crate::app::words::t;
use crate::ui::widgets::choices::select;
use crate::ui::widgets::{
    Dialog, Icon, button, error_line, fold, group, paragraph, progress, text_of,
};

const NEW_TOKEN: &str = "https://lichess.org/account/oauth/token/create?description=Cubemate";

type Sender = Callback<FetchAction>;

pub fn form(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let (fetching, send) = (&page.fetching, &dispatch.reform(Action::Fetch));
    let is_first_time =
        fetching.form(Whose::Own).collection.is_none() && fetching.running().is_none();
    let amounts = group(
        "fetch-amount",
        [amount(fetching, Whose::Own, send), opponent_button(page, dispatch)],
    );
    html! {
        <div class="fetch">
            {names(fetching, Whose::Own, send)}
            if is_first_time { {paragraph("muted", t!("sites-what-is-sent"))} }
            {fold(t!("sites-more-options"), html! { <>{amounts}{token(fetching, send)}</> })}
        </div>
    }
}

pub fn opponent_button(page: &TrainPage, dispatch: &Dispatch) -> Html {
    button(t!("sites-opponent"))
        .enabled(page.fetching.running() != Some(Whose::Own))
        .on(sending(dispatch, Action::Fetch(FetchAction::OpenOpponent)))
}

pub fn opponent_dialog(page: &TrainPage, dispatch: &Dispatch) -> Html {
    let (fetching, send) = (&page.fetching, &dispatch.reform(Action::Fetch));
    if !fetching.shows_opponent {
        return Html::default();
    }
    let collection = fetching.form(Whose::Opponent).collection.as_ref();
    let collection = collection.filter(|id| fetching.running().is_none() && !page.is_in_bin(id));
    html! {
        <Dialog title={t!("sites-opponent")} on_close={send.reform(|()| FetchAction::CloseOpponent)}>
            <p>{t!("sites-opponent-text")}</p>
            <div class="fetch">{names(fetching, Whose::Opponent, send)}</div>
            if let Some(id) = collection { {ways_on(id, send)} }
            {amount(fetching, Whose::Opponent, send)}
        </Dialog>
    }
}

fn ways_on(collection: &Id, send: &Sender) -> Html {
    let board = Route::to(Page::Chess).with_document(collection);
    let repertoire =
        Route::to(Page::ChessTrain).with("tab", &Tab::Repertoire.key()).with("against", collection);
    // A link may lead to the address on show, which would leave the dialog open.
    html! {
        <div class="fetch-ways" onclick={send.reform(|_| FetchAction::CloseOpponent)}>
            {button(t!("sites-open-collection")).class("primary").link(board.to_string())}
            {button(t!("sites-compare")).link(repertoire.to_string())}
        </div>
    }
}

/// The fields, their button, and how each site's fetch goes.
fn names(fetching: &Fetching, whose: Whose, send: &Sender) -> Html {
    let (form, is_running) = (fetching.form(whose), fetching.running() == Some(whose));
    let (field_ids, button_id) = match whose {
        Whose::Own => (["games-lichess", "games-chesscom"], "games-fetch"),
        Whose::Opponent => (["opponent-lichess", "opponent-chesscom"], "opponent-fetch"),
    };
    let label = match (whose, &form.collection) {
        (Whose::Own, None) => t!("sites-fetch"),
        (Whose::Opponent, None) => t!("sites-fetch-theirs"),
        (_, Some(_)) => t!("sites-fetch-new"),
    };
    let fetch = button(label).icon(Icon::Download).test_id(button_id);
    let field = |site: Site| {
        let oninput =
            send.reform(move |it: InputEvent| FetchAction::Type(whose, site, text_of(&it)));
        let send = send.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.is_composing() {
                send.emit(FetchAction::Fetch(whose));
            }
        };
        html! {
            <label class="field">
                <span>{t!("sites-name-at", site = site.name())}</span>
                <input type="text" data-testid={field_ids[site as usize]} value={form.names[site as usize].clone()}
                    readonly={is_running} translate="no" spellcheck="false" autocapitalize="off" autocorrect="off"
                    autocomplete="off" enterkeyhint="go" {oninput} {onkeydown} />
            </label>
        }
    };
    let under_way = Site::ALL.into_iter().filter_map(|site| fetching.progress(whose, site));
    let under_way = under_way.map(|(words, percent)| {
        group("fetch-progress", [paragraph("", words), progress(t!("sites-fetching"), percent)])
    });
    let stop = button(t!("common-stop")).icon(Icon::Stop).once().test_id("fetch-stop");
    let stop = stop.on(send.reform(|()| FetchAction::Stop));
    let report = |Report { news, error }: &Report| {
        html! { <>if !news.is_empty() { <p>{news}</p> }{error_line(error.clone())}</> }
    };
    // The button stays while a fetch runs, so that it keeps the focus and a second click finds it idle.
    html! {
        <>
            <div class="fetch-names">
                {for Site::ALL.map(field)}
                {fetch.class(if form.collection.is_none() { "primary" } else { "" }).on(send.reform(move |()| FetchAction::Fetch(whose)))}
            </div>
            <div class="fetch-state" data-testid="fetch-state" data-running={is_running.to_string()}>
                if is_running { {group("fetch-running", [group("stack", under_way), stop])} }
                {error_line(form.error.clone())}
                {for form.reports.iter().flatten().map(report)}
            </div>
        </>
    }
}

fn amount(fetching: &Fetching, whose: Whose, send: &Sender) -> Html {
    let options = AMOUNTS.map(|count| (count, t!("sites-latest", count)));
    let older = button(t!("sites-fetch-older", count = fetching.amount));
    html! {
        <div class="fetch-amount">
            {select(t!("sites-how-many"), options, fetching.amount, send.reform(FetchAction::SetAmount))}
            if fetching.form(whose).collection.is_some() {
                {older.once().on(send.reform(move |()| FetchAction::FetchOlder(whose)))}
            }
        </div>
    }
}

/// It is no password field, since a browser would offer to save that and take the name for its user.
fn token(fetching: &Fetching, send: &Sender) -> Html {
    let oninput = send.reform(|event: InputEvent| FetchAction::SetToken(text_of(&event)));
    html! {
        <>
            <div class="fetch-amount">
                <label class="field fetch-token">
                    <span>{t!("sites-token")}</span>
                    <input type="text" value={fetching.token.clone()} spellcheck="false" autocapitalize="off"
                        autocorrect="off" autocomplete="off" {oninput} />
                </label>
                {button(t!("sites-make-token")).icon(Icon::External).link(NEW_TOKEN.into())}
            </div>
            {paragraph("muted", t!("sites-token-note"))}
        </>
    }
}
