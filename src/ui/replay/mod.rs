//! The Replay page.

use yew::prelude::*;

#[component]
pub fn ReplayPage(_props: &super::PageProps) -> Html {
    Html::default()
}
