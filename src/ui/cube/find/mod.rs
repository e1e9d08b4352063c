//! The Find page.

mod card;
mod form;
mod results;
mod session;

use yew::prelude::*;

use crate::app::cube::find::route_of;
use crate::ui::platform::address::use_address;
use crate::ui::storage::{MAIN, use_autosave};
use session::{RESULTS, Session};

#[component]
pub fn FindPage(props: &crate::ui::PageProps) -> Html {
    let redraw = use_force_update();
    let session = use_memo((), |()| Session::open(&props.link, redraw));
    let session = (*session).clone();
    use_effect_with((), {
        let session = session.clone();
        move |()| {
            session.start_if_new();
            move || session.close()
        }
    });

    let route = route_of(session.state().form.settings());
    use_address(move || route);
    use_autosave(MAIN, session.settings_to_save(), |saved| (saved.title(), saved.settings()));
    use_autosave(RESULTS, session.results_to_save(), |saved| (String::new(), saved.results()));

    let results = results::use_results(&session);
    html! { <div class="workspace find">{form::form(&session)}{results}</div> }
}
