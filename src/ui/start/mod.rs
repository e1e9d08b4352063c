//! The start page.

use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn StartPage(_: &PageProps) -> Html {
    Html::default()
}
