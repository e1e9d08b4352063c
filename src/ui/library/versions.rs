//! The earlier versions of a document.

use yew::prelude::*;

use crate::app::library::{Action, Library};
use crate::app::saved::{MOST_VERSIONS, Version};
use crate::app::words::{self, t};
use crate::ui::widgets::{Dialog, Icon, button, paragraph};

pub fn view(library: &Library, send: &Callback<Action>) -> Html {
    let Some(list) = library.versions.as_ref().and_then(|versions| versions.list.as_ref()) else {
        return Html::default();
    };
    let about = if list.is_empty() {
        t!("library-versions-none").into()
    } else {
        t!("library-versions-about", most = MOST_VERSIONS)
    };
    let row = |(version, excerpt): &(Version, String)| {
        let chosen = version.clone();
        let restore = send.reform(move |()| Action::RestoreVersion(chosen.clone()));
        html! {
            <li>
                <strong>{words::date_and_time(version.changed())}</strong>
                {button(t!("common-restore")).icon(Icon::TakeBack).once().on(restore)}
                {paragraph("mono", if excerpt.is_empty() { version.title() } else { excerpt }.to_owned())}
            </li>
        }
    };
    html! {
        <Dialog title={t!("library-versions")} on_close={send.reform(|()| Action::ShowVersions(None))}>
            {paragraph("muted", about)}
            if !list.is_empty() { <ul class="library-versions">{for list.iter().map(row)}</ul> }
        </Dialog>
    }
}
