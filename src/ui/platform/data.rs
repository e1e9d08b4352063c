//! Data that is not compiled in. Each is a file named after its contents, which `tools/site`
//! announces in a `<meta>` tag.

use gloo::utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::browser::call_async;

/// The whole address of the data with this name, so that a worker can fetch it too.
pub fn address(name: &str) -> Option<String> {
    let tag = document().query_selector(&format!("meta[name=cubemate-data-{name}]")).ok()??;
    let base = window().location().href().ok()?;
    Some(web_sys::Url::new_with_base(&tag.get_attribute("content")?, &base).ok()?.href())
}

pub async fn fetch(name: &str) -> Option<Vec<u8>> {
    let response = JsFuture::from(window().fetch_with_str(&address(name)?)).await.ok()?;
    if !response.unchecked_ref::<web_sys::Response>().ok() {
        return None;
    }
    Some(Uint8Array::new(&call_async(&response, "arrayBuffer", &[]).await.ok()?).to_vec())
}
