//! The cube pages and the chess page are downloaded apart, each when it is first opened.
//!
//! A release build moves all the code that only `cube_half` or only `chess_half` leads to into a
//! file of its own (`scripts/lib/split-page.mjs`). So neither may be inlined or renamed, or be
//! called before [`load`] has succeeded.

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::app::route::{Page, Route};
use crate::ui::chess::ChessPage;
use crate::ui::cube::find::FindPage;
use crate::ui::cube::play::PlayPage;
use crate::ui::cube::replay::ReplayPage;
use crate::ui::cube::solve::SolvePage;
use crate::ui::library::LibraryPage;

#[wasm_bindgen]
extern "C" {
    /// Defined in `static/scripts/boot.js`.
    #[wasm_bindgen(js_name = loadHalf)]
    async fn load_half(name: &str) -> JsValue;
}

/// Whether the code of `page` is now there.
pub async fn load(page: Page) -> bool {
    load_half(if page == Page::Chess { "chess" } else { "cube" }).await.is_truthy()
}

/// A new `key` mounts the page anew.
pub fn view(key: u32, link: Route) -> Html {
    if link.page == Page::Chess { chess_half(key, link) } else { cube_half(key, link) }
}

#[inline(never)]
fn chess_half(key: u32, link: Route) -> Html {
    html! { <ChessPage {key} {link} /> }
}

#[inline(never)]
fn cube_half(key: u32, link: Route) -> Html {
    match link.page {
        Page::Play => html! { <PlayPage {key} {link} /> },
        Page::Solve => html! { <SolvePage {key} {link} /> },
        Page::Find => html! { <FindPage {key} {link} /> },
        Page::Library => html! { <LibraryPage {key} {link} /> },
        Page::Replay | Page::Chess => html! { <ReplayPage {key} {link} /> },
    }
}
