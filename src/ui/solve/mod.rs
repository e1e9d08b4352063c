//! The Solve page.

use yew::prelude::*;

#[component]
pub fn SolvePage(_props: &super::PageProps) -> Html {
    Html::default()
}
