//! The Timer page.

mod dialogs;
mod import_reading;
mod plots;
mod results;
mod stage;
mod transfer;

use yew::prelude::*;

use super::{CubeNet, use_look};
use crate::app::cube::timer::{Action, Timer};
use crate::ui::PageProps;
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::use_model;
use crate::ui::widgets::group;

type Send = Callback<Action>;

#[component]
pub fn TimerPage(props: &PageProps) -> Html {
    let model = use_model::<Timer>(props);
    let (look, _) = use_look();
    use_undo_keys(model.send.reform(Action::Step));

    let (timer, send) = (model.state(), &model.send);
    let net = timer.scrambles.shown.as_ref().map(|scramble| {
        html! { <CubeNet picture={scramble.picture.clone()} /> }
    });
    let has_picture = timer.sessions.details().event.size().is_some();
    let picture = if has_picture { group("card timer-picture", net) } else { Html::default() };
    group(
        "workspace timer-page",
        [
            stage::view(&timer, send),
            group("under-stage", [picture, plots::view(&timer.log, send)]),
            results::view(&model),
            dialogs::view(&timer, &look, send),
            transfer::import_dialog(&timer, send),
        ],
    )
}
