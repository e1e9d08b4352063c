//! The Chess page.

use yew::prelude::*;

#[component]
pub fn ChessPage(_props: &super::PageProps) -> Html {
    Html::default()
}
