//! The component of each page.

use yew::prelude::*;

use crate::app::route::Page;
use crate::ui::{PageProps, chess, cube, library};

/// Each visit mounts its page anew.
pub fn view(props: PageProps) -> Html {
    let key = props.visit;
    match props.opening.link.page {
        Page::Replay => html! { <cube::replay::ReplayPage {key} ..props /> },
        Page::Play => html! { <cube::play::PlayPage {key} ..props /> },
        Page::Timer => html! { <cube::timer::TimerPage {key} ..props /> },
        Page::Solve => html! { <cube::solve::SolvePage {key} ..props /> },
        Page::Find => html! { <cube::find::FindPage {key} ..props /> },
        Page::Chess => html! { <chess::ChessPage {key} ..props /> },
        Page::Library => html! { <library::LibraryPage {key} ..props /> },
    }
}
