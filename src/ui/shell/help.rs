//! The help dialog, which opens on the topic of the page on show.

use yew::prelude::*;

use crate::app::route::{Page, Section};
use crate::app::words::t;
use crate::cube::Size;
use crate::sorting::Sorting;
use crate::ui::cube::solve::demonstration::NotationHelp;
use crate::ui::platform::split::from_file;
use crate::ui::widgets::{Dialog, fold, markup};

/// The title and text of a page's topic.
fn topic(page: Page) -> (&'static str, &'static str) {
    match page {
        Page::Start => (t!("help-start-title"), t!("help-start")),
        Page::Replay => (t!("help-replay-title"), t!("help-replay")),
        Page::Play => (page.name(), t!("help-play")),
        Page::Timer => (page.name(), t!("help-timer")),
        Page::Solve => (page.name(), t!("help-solve")),
        Page::Find => (page.name(), t!("help-find")),
        Page::Train => (t!("help-train-title"), t!("help-train")),
        Page::CubeLearn => (t!("help-cube-learn-title"), t!("help-cube-learn")),
        Page::Chess => (t!("help-chess-title"), t!("help-chess")),
        Page::ChessTrain => (t!("help-chess-train-title"), t!("help-chess-train")),
        Page::ChessLearn => (t!("help-chess-learn-title"), t!("help-chess-learn")),
        Page::Library => (t!("help-library-title"), t!("help-library")),
    }
}

pub fn view(current: Page, on_close: Callback<()>) -> Html {
    let text = |message| html! { <div class="help">{markup(message)}</div> };
    let (title, own) = topic(current);
    let mut others: Vec<Page> = Page::ALL.iter().copied().filter(|page| *page != current).collect();
    others.order_by_key(|page| page.section() != current.section());
    let other = |page| {
        let (title, message) = topic(page);
        fold(title, text(message))
    };
    html! {
        <Dialog title={t!("shell-help")} {on_close}>
            <section class="help" data-testid="help-topic"><h3>{title}</h3>{markup(own)}</section>
            <div class="help-topics">
                if current.section() == Some(Section::Cube) {
                    {fold(t!("help-each-move"), html! { <EachMove /> })}
                }
                {fold(t!("help-keys-title"), text(t!("help-keys")))}
                {for others.into_iter().map(other)}
            </div>
        </Dialog>
    }
}

/// It draws cubes, which the shell cannot, so it comes from Replay's file.
#[component]
fn EachMove() -> Html {
    let shown = use_state(Html::default);
    let setter = shown.setter();
    use_effect_with((), move |()| {
        wasm_bindgen_futures::spawn_local(async move {
            let fetched = from_file!(replay, Html, html! { <NotationHelp size={Size::THREE} /> });
            setter.set(fetched.unwrap_or_else(|| t!("shell-page-unavailable").into()));
        });
    });
    (*shown).clone()
}
