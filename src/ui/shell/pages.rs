//! The component of each page. In a release, all but the first are fetched when they are opened.

use gloo::utils::window;
use wasm_split_helpers::SplitLoaderError;
use yew::prelude::*;

use crate::app::route::Page;
use crate::ui::widgets::{button, error_line, group};
use crate::ui::{PageProps, chess, cube, library};

type View = Callback<PageProps, Html>;

/// `tools/split` moves the code that only the components with one `$file` need into that file.
/// Each set of files that shares code gets a further one, so there are few.
#[cfg(not(debug_assertions))]
macro_rules! from_file {
    ($file:ident, $component:ty) => {{
        #[wasm_split_helpers::wasm_split($file, fallible)]
        fn $file() -> Result<View, SplitLoaderError> {
            Ok(view::<$component>())
        }
        $file().await
    }};
}

#[cfg(debug_assertions)]
macro_rules! from_file {
    ($file:ident, $component:ty) => {
        Ok(view::<$component>())
    };
}

pub async fn fetch(page: Page) -> View {
    let fetched: Result<View, SplitLoaderError> = match page {
        Page::Replay => Ok(view::<cube::replay::ReplayPage>()),
        Page::Play => from_file!(timing, cube::play::PlayPage),
        Page::Timer => from_file!(timing, cube::timer::TimerPage),
        Page::Solve => from_file!(solving, cube::solve::SolvePage),
        Page::Find => from_file!(solving, cube::find::FindPage),
        Page::Train => from_file!(timing, cube::train::TrainPage),
        Page::Chess => from_file!(chess, chess::ChessPage),
        Page::ChessTrain => from_file!(training, chess::train::TrainPage),
        Page::Library => from_file!(library, library::LibraryPage),
    };
    fetched.unwrap_or_else(|_| Callback::from(|_| unavailable()))
}

/// Each visit mounts its page anew.
fn view<C: BaseComponent<Properties = PageProps>>() -> View {
    Callback::from(|props: PageProps| {
        let key = props.visit;
        html! { <C {key} ..props /> }
    })
}

/// Only a reload helps if the host has moved on to another release.
fn unavailable() -> Html {
    let error = "This page could not be loaded. Check the connection. Your work is as you left it.";
    let retry = button("Try again").class("primary").run(|| drop(window().location().reload()));
    group("card stack page-unavailable", [error_line(Some(error.into())), retry])
}
