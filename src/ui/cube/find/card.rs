//! One result.

use yew::prelude::*;

use crate::app::cube::drawing::look::Look;
use crate::app::cube::drawing::picture::Picture;
use crate::app::cube::drawing::top_view;
use crate::app::cube::find::{Action, ChangedHold, Finding, wording};
use crate::app::route::Route;
use crate::app::words::{Worded, t};
use crate::cube::notation::Notation;
use crate::cube::{Cube, Size};
use crate::ui::cube::small_net;
use crate::ui::widgets::{Icon, group, icon_button, paragraph};

#[derive(PartialEq, Properties)]
pub struct ResultCardProps {
    pub finding: Finding,
    pub size: Size,
    pub look: Look,
    pub notation: Notation,
    pub is_shortest: bool,
    pub changed_hold: Option<ChangedHold>,
    pub send: Callback<Action>,
}

/// A component, so that a card which stays on the page is not drawn again as more arrive.
#[component]
pub fn ResultCard(props: &ResultCardProps) -> Html {
    let ResultCardProps { finding, size, look, send, .. } = props;
    let cube = Cube::solved(*size).after(&finding.turns);
    let net = small_picture(&Picture::of(&cube), finding.changes_only_top(*size), look);
    let sequence = finding.written(props.notation);
    let on = |action: fn(Finding) -> Action| {
        let finding = finding.clone();
        send.reform(move |()| action(finding.clone()))
    };
    let count = finding.turns.len();
    let length =
        if props.is_shortest { t!("find-moves", count) } else { t!("find-moves-or-fewer", count) };
    let actions = [
        paragraph("muted", length),
        icon_button(Icon::Copy, t!("common-copy")).class("quiet").on(on(Action::Copy)),
        icon_button(Icon::Bookmark, t!("find-keep")).class("quiet").on(on(Action::Keep)),
        icon_button(Icon::Play, t!("find-open-in-replay"))
            .class("quiet")
            .link(Route::replay(*size, "", &sequence).to_string()),
    ];
    html! {
        <li class="find-card" data-testid="find-result">
            {net}
            <code>{sequence}</code>
            <p>
                {finding.outline().map(Worded::words)}
                if let Some(hold) = props.changed_hold {
                    <span class="find-changed-hold">{wording::changed_hold(hold, look)}</span>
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
