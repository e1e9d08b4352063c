//! The Library page.

use yew::prelude::*;

#[component]
pub fn LibraryPage(_props: &super::PageProps) -> Html {
    Html::default()
}
