//! Data that is not compiled in. Each is a file named after its contents, which `tools/site`
//! announces in a `<meta>` tag.

use gloo::utils::{document, window};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// In `static/scripts/boot.js`, which begins the first downloads before the wasm has loaded.
    #[wasm_bindgen(js_name = fetchData)]
    fn fetch_data(name: &str) -> Promise;
}

/// The whole address of the data with this name.
pub fn address(name: &str) -> Option<String> {
    let tag = document().query_selector(&format!("meta[name=cubemate-data-{name}]")).ok()??;
    let base = window().location().href().ok()?;
    Some(web_sys::Url::new_with_base(&tag.get_attribute("content")?, &base).ok()?.href())
}

pub async fn fetch(name: &str) -> Option<Vec<u8>> {
    let bytes = JsFuture::from(fetch_data(name)).await.ok().filter(JsValue::is_object)?;
    Some(Uint8Array::new(&bytes).to_vec())
}
