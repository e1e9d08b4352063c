//! The Play page.

use yew::prelude::*;

#[component]
pub fn PlayPage(_props: &super::PageProps) -> Html {
    Html::default()
}
