//! One result.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::find::as_sentence;
use crate::app::cube::replay::Source;
use crate::app::route::{Page, Route};
use crate::cube::finder::Card;
use crate::cube::notation::Notation;
use crate::cube::{Cube, Size};
use crate::text::counted;
use crate::ui::cube::small_net;
use crate::ui::platform::browser;
use crate::ui::storage;
use crate::ui::widgets::{Icon, group, icon_button, paragraph};

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub card: Card,
    pub size: Size,
    pub look: Look,
    pub notation: Notation,
    pub is_shortest: bool,
}

/// A component, so that a card which stays on the page is not drawn again as more arrive.
#[component]
pub fn ResultCard(props: &ResultCardProps) -> Html {
    let size = props.size;
    let net = props
        .card
        .turns(size)
        .map(|turns| small_net(&Picture::of(&Cube::solved(size).after(&turns)), &props.look));
    let Card { sequence, moves, effect, .. } = props.card.clone().written_in(size, props.notation);
    let effect = as_sentence(&effect);
    let doubt = if props.is_shortest { "" } else { ", or fewer" };
    let actions = [
        paragraph("muted", counted(moves.into(), "move") + doubt),
        icon_button(Icon::Copy, "Copy").class("quiet").run({
            let sequence = sequence.clone();
            move || browser::copy("Sequence", &sequence)
        }),
        icon_button(Icon::Bookmark, "Keep in the library").class("quiet").run({
            let (title, source) = (effect.clone(), Source::new(size, "", &sequence));
            move || storage::keep(Page::Replay, &title, &source)
        }),
        icon_button(Icon::Play, "Open in Replay")
            .class("quiet")
            .link(Route::replay(size, "", &sequence).to_string()),
    ];
    html! {
        <li class="find-card" data-testid="find-result">
            {net}
            <code>{sequence}</code>
            <p>{effect}</p>
            {group("row", actions)}
        </li>
    }
}
