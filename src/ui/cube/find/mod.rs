//! The Find page.

mod card;
mod case_form;
mod form;
mod results;
mod solutions;

use yew::prelude::*;

use crate::app::cube::find::{Action, Find};
use crate::ui::PageProps;
use crate::ui::platform::keys::use_undo_keys;
use crate::ui::platform::use_model;

#[component]
pub fn FindPage(props: &PageProps) -> Html {
    let page = use_model::<Find>(props);
    let (find, send) = (page.state(), &page.send);
    use_undo_keys(send.reform(Action::Step));
    let results = results::use_results(&page);
    html! { <div class="workspace find">{form::form(&find, send)}{results}</div> }
}
