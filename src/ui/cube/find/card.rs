//! One result.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::drawing::top_view;
use crate::app::cube::find::{Action, Finding, Tipped, wording};
use crate::app::route::Route;
use crate::cube::finder::Card;
use crate::cube::notation::Notation;
use crate::cube::{Cube, Size};
use crate::text::counted;
use crate::ui::cube::small_net;
use crate::ui::widgets::{Icon, group, icon_button, paragraph};

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub finding: Finding,
    pub size: Size,
    pub look: Look,
    pub notation: Notation,
    pub is_shortest: bool,
    pub tipped: Option<Tipped>,
    pub send: Callback<Action>,
}

/// A component, so that a card which stays on the page is not drawn again as more arrive.
#[component]
pub fn ResultCard(props: &ResultCardProps) -> Html {
    let ResultCardProps { finding, size, look, send, .. } = props;
    let cube = Cube::solved(*size).after(&finding.turns);
    let net = small_picture(&Picture::of(&cube), finding.changes_only_top(*size), look);
    let Some(Card { sequence, moves, effect, .. }) = finding.card(props.notation) else {
        return Html::default();
    };
    let on = |action: fn(Finding) -> Action| {
        let finding = finding.clone();
        send.reform(move |()| action(finding.clone()))
    };
    let doubt = if props.is_shortest { "" } else { ", or fewer" };
    let actions = [
        paragraph("muted", counted(moves.into(), "move") + doubt),
        icon_button(Icon::Copy, "Copy").class("quiet").on(on(Action::Copy)),
        icon_button(Icon::Bookmark, "Keep in the library").class("quiet").on(on(Action::Keep)),
        icon_button(Icon::Play, "Open in Replay")
            .class("quiet")
            .link(Route::replay(*size, "", &sequence).to_string()),
    ];
    html! {
        <li class="find-card" data-testid="find-result">
            {net}
            <code>{sequence}</code>
            <p>
                {wording::capitalised(&effect)}
                if let Some(tipped) = props.tipped {
                    <span class="find-tipped">{wording::tipped(tipped, look)}</span>
                }
            </p>
            {group("row", actions)}
        </li>
    }
}

/// The cube from above if only its last layer is off, else as a net.
pub fn small_picture(picture: &Picture, is_last_layer: bool, look: &Look) -> Html {
    if !is_last_layer {
        return small_net(picture, look);
    }
    let drawing = Html::from_html_unchecked(top_view::from_above(picture, look).into());
    html! { <div class="net find-top-view">{drawing}</div> }
}
