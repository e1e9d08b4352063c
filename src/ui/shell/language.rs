//! The language of the page. `static/scripts/boot.js` chooses it, since it must do so before the
//! wasm has loaded.

use std::cell::RefCell;

use gloo::utils::document;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::app::route::{Page, Section};
use crate::app::saved::read_setting;
use crate::app::words::{self, Catalogue, t};
use crate::ui::platform::intl::Intl;
use crate::ui::platform::storage::settings;
use crate::ui::platform::{data, use_setting};
use crate::ui::widgets::{Icon, icon, text_of};

const SETTING: &str = "language";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = chooseLanguage)]
    fn choose_language(chosen: Option<String>) -> String;
    #[wasm_bindgen(js_name = localeOf)]
    fn locale_of(language: &str) -> String;
    #[wasm_bindgen(js_name = applyLanguage)]
    fn apply_language(language: &str);
}

thread_local! {
    /// Each with the section that it is for, unless it is whole.
    static LOADED: RefCell<Vec<(Option<Section>, &'static Catalogue)>> = RefCell::default();
}

/// The one that the user has chosen, or else the browser's.
fn wanted() -> String {
    choose_language(settings::stored(SETTING).and_then(|text| read_setting(&text).ok()))
}

/// A catalogue of the wanted language that has the words of this page, if one can be had.
pub async fn fetch(page: Page) -> Option<&'static Catalogue> {
    let (language, section) = (wanted(), page.section().filter(|_| !page.is_course()));
    let serves = |(own, catalogue): &&(Option<Section>, &Catalogue)| {
        catalogue.language == language && (own.is_none() || *own == section)
    };
    if let Some((_, loaded)) = LOADED.with_borrow(|all| all.iter().find(serves).copied()) {
        return Some(loaded);
    }
    let edition = match section {
        Some(Section::Cube) => "-cube",
        Some(Section::Chess) => "-chess",
        None => "",
    };
    let source =
        String::from_utf8(data::fetch(&format!("words-{language}{edition}")).await?).ok()?;
    let catalogue = Catalogue::read(&language, source, Box::new(Intl::new(locale_of(&language))))?;
    LOADED.with_borrow_mut(|all| all.push((section, catalogue)));
    Some(catalogue)
}

pub fn adopt(catalogue: &'static Catalogue) {
    words::adopt(catalogue);
    apply_language(&catalogue.language);
}

/// The tag of each language that the site has, and its name for itself.
fn languages() -> Vec<(String, String)> {
    let Ok(tags) = document().query_selector_all("meta[name=cubemate-language]") else {
        return Vec::new();
    };
    let read = |index| {
        let tag: web_sys::Element = tags.get(index)?.unchecked_into();
        Some((tag.get_attribute("lang")?, tag.get_attribute("content")?))
    };
    (0..tags.length()).filter_map(read).collect()
}

/// The list of languages. A page holds worded texts, so `reopen` must open it again.
#[hook]
pub fn use_language_switch(reopen: Callback<()>) -> Html {
    let (_, choose) = use_setting::<Option<String>>(SETTING);
    let node = use_node_ref();
    let list = node.clone();
    // It shows the language in use, also when another could not be fetched.
    use_effect(move || {
        if let Some(list) = list.cast::<web_sys::HtmlSelectElement>() {
            list.set_value(words::language());
        }
    });
    let onchange = move |event: Event| {
        choose.emit(Some(text_of(&event)));
        let _ = event.target_unchecked_into::<web_sys::HtmlElement>().blur();
        reopen.emit(());
    };
    html! {
        <label class="button quiet language" title={t!("shell-language")}>
            {icon(Icon::Language)}<span aria-hidden="true">{t!("boot-language")}</span>
            <select ref={node} aria-label={t!("shell-language")} data-testid="language" {onchange}>
                for (tag, name) in languages() {
                    <option value={tag.clone()} lang={tag.clone()}>{name}</option>
                }
            </select>
        </label>
    }
}
