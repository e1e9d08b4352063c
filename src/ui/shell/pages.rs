//! The component of each page. In a release, all but the start page are fetched when they are opened.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::prelude::*;

use crate::app::route::Page;
use crate::ui::platform::later::unavailable;
use crate::ui::platform::reviewing;
use crate::ui::platform::split::from_file;
use crate::ui::platform::supplies::with_data_of;
use crate::ui::{PageProps, chess, cube, library, start};

type View = Callback<PageProps, Html>;

#[wasm_bindgen]
extern "C" {
    /// In `static/scripts/boot.js`, which asks for the first page's before the wasm has loaded.
    #[wasm_bindgen(js_name = loadStyles)]
    fn load_styles(path: &str) -> Promise;
}

pub async fn fetch(page: Page) -> View {
    let styles = JsFuture::from(load_styles(page.path()));
    let view = with_data_of(page, code(page)).await;
    let is_styled = styles.await.is_ok_and(|it| it.is_truthy());
    view.filter(|_| is_styled).unwrap_or_else(|| Callback::from(|_| unavailable()))
}

async fn code(page: Page) -> Option<View> {
    match page {
        Page::Start => Some(view::<start::StartPage>()),
        Page::Replay => from_file!(replay, View, view::<cube::replay::ReplayPage>()),
        Page::Play => from_file!(play, View, view::<cube::play::PlayPage>()),
        Page::Timer => from_file!(timer, View, view::<cube::timer::TimerPage>()),
        Page::Solve => from_file!(solving, View, view::<cube::solve::SolvePage>()),
        Page::Find => from_file!(solving, View, view::<cube::find::FindPage>()),
        Page::Train => from_file!(drill, View, view::<cube::train::TrainPage>()),
        Page::CubeLearn => from_file!(cube_course, View, view::<cube::learn::LearnPage>()),
        Page::Chess => from_file!(chess, View, chess_view::<chess::ChessPage>()),
        Page::ChessTrain => from_file!(training, View, chess_view::<chess::train::TrainPage>()),
        Page::ChessLearn => from_file!(chess_course, View, view::<chess::learn::LearnPage>()),
        Page::Library => from_file!(library, View, view::<library::LibraryPage>()),
    }
}

/// Each visit mounts its page anew.
fn view<C: BaseComponent<Properties = PageProps>>() -> View {
    Callback::from(|props: PageProps| {
        let key = props.visit;
        html! { <C {key} ..props /> }
    })
}

/// The reviewer comes with the first chess page, and then stays.
fn chess_view<C: BaseComponent<Properties = PageProps>>() -> View {
    reviewing::start();
    view::<C>()
}
