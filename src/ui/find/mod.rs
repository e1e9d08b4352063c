//! The Find page.

use yew::prelude::*;

#[component]
pub fn FindPage(_props: &super::PageProps) -> Html {
    Html::default()
}
