//! The start page.

use yew::prelude::*;

use super::PageProps;
use super::platform::{incoming, use_model};
use super::widgets::{MarkedText, button, error_line, group, paragraph, upload_button};
use crate::app::route::{Page, Route};
use crate::app::start::{Action, Recent, Start};
use crate::app::words::{self, t};

#[component]
pub fn StartPage(props: &PageProps) -> Html {
    let model = use_model::<Start>(props);
    let start = model.state();
    let side = [paste_box(&start, &model.send), due(&start), recent(start.recent.as_deref())];
    group("start", [choices(), group("start-side", side)])
}

fn choices() -> Html {
    let all = [
        (Page::Replay, "replay", t!("start-replay"), t!("start-replay-about")),
        (Page::Chess, "board", t!("start-board"), t!("start-board-about")),
        (Page::CubeLearn, "learn-cube", t!("start-learn-cube"), t!("start-learn-cube-about")),
        (Page::Solve, "solve", t!("start-solve"), t!("start-solve-about")),
        (Page::Timer, "timer", t!("start-timer"), t!("start-timer-about")),
        (Page::Train, "algorithms", t!("start-algorithms"), t!("start-algorithms-about")),
        (Page::ChessLearn, "learn-chess", t!("start-learn-chess"), t!("start-learn-chess-about")),
        (Page::ChessTrain, "puzzles", t!("start-chess-train"), t!("start-chess-train-about")),
    ];
    let choice = |(page, picture, name, about): (Page, &str, &'static str, &'static str)| {
        let large = matches!(page, Page::Replay | Page::Chess).then_some("large");
        html! {
            <a class={classes!("card", "start-choice", large)} href={Route::to(page).to_string()}>
                <img src={format!("icons/start/{picture}.svg")} alt="" />
                <span><strong>{name}</strong><span class="start-about">{about}</span></span>
            </a>
        }
    };
    html! { <nav class="start-choices" aria-label={t!("start-choices")}>{for all.map(choice)}</nav> }
}

fn card(title: &'static str, body: Html) -> Html {
    html! { <section class="card stack" aria-label={title}><h2>{title}</h2>{body}</section> }
}

fn paste_box(start: &Start, send: &Callback<Action>) -> Html {
    let text = start.text.clone();
    let open = button(t!("start-open")).class("primary").enabled(!text.trim().is_empty()).once();
    let actions = [
        open.run(move || incoming::take_text(text.clone())),
        upload_button(t!("start-pick"), Callback::from(|file| incoming::take_files(vec![file]))),
    ];
    let body = html! {
        <>
            <MarkedText text={start.text.clone()} label={t!("start-paste")} class="start-paste"
                placeholder={t!("start-paste-hint")} on_input={send.reform(Action::Type)} />
            {error_line(start.is_unrecognised.then(|| t!("incoming-unknown-text").into()))}
            {group("row start-actions", actions)}
        </>
    };
    card(t!("start-paste"), body)
}

fn link(route: &Route, label: Html) -> Html {
    html! { <li><a href={route.to_string()}>{label}</a></li> }
}

fn due(start: &Start) -> Html {
    let count = start.chess_cards_due;
    if count == 0 {
        return Html::default();
    }
    let chess = link(&Route::to(Page::ChessTrain), t!("start-due-chess", count).into());
    card(t!("start-due"), html! { <ul class="start-links start-due">{chess}</ul> })
}

fn recent(recent: Option<&[Recent]>) -> Html {
    let row = |recent: &Recent| {
        let detail = [recent.kind.name(), &words::date_and_time(recent.changed)].join(" · ");
        link(&recent.link, html! { <>{&recent.title}<small>{detail}</small></> })
    };
    let body = match recent {
        None => Html::default(),
        Some([]) => paragraph("muted", t!("start-recent-none")),
        Some(recent) => html! {
            <>
                <ul class="start-links">{for recent.iter().map(row)}</ul>
                {group("row", [button(t!("start-library")).class("inline").link(Route::to(Page::Library).to_string())])}
            </>
        },
    };
    card(t!("start-recent"), body)
}
