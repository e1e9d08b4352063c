//! The earlier versions of a document.

use yew::prelude::*;

use crate::app::library::{Action, Library};
use crate::app::saved::{MOST_VERSIONS, Version};
use crate::ui::platform::browser;
use crate::ui::widgets::{Dialog, Icon, button, paragraph};

pub fn view(library: &Library, send: &Callback<Action>) -> Html {
    let Some(list) = library.versions.as_ref().and_then(|versions| versions.list.as_ref()) else {
        return Html::default();
    };
    let about = match list.is_empty() {
        true => "There is none yet. One is kept whenever a tool or a large deletion takes something away. What you saved, or replaced whole, is an item of its own in the Library.".into(),
        false => format!("This device keeps up to {MOST_VERSIONS}. If you restore one, the present version joins this list."),
    };
    let row = |(version, excerpt): &(Version, String)| {
        let chosen = version.clone();
        let restore = send.reform(move |()| Action::RestoreVersion(chosen.clone()));
        html! {
            <li>
                <strong>{browser::date_and_time(version.changed())}</strong>
                {button("Restore").icon(Icon::TakeBack).once().on(restore)}
                {paragraph("mono", if excerpt.is_empty() { version.title() } else { excerpt }.to_owned())}
            </li>
        }
    };
    html! {
        <Dialog title="Earlier versions" on_close={send.reform(|()| Action::ShowVersions(None))}>
            {paragraph("muted", about)}
            if !list.is_empty() { <ul class="library-versions">{for list.iter().map(row)}</ul> }
        </Dialog>
    }
}
