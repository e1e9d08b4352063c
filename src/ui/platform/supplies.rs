//! Downloads the files of [`Data`] for the page and its workers, and checks that they are whole.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::browser::{call_async, object};
use super::data::{address, fetch};
use crate::app::route::Page;
use crate::data::{Data, is_named_after};

thread_local! {
    /// Those that are under way or have succeeded, so that several workers share one.
    static DOWNLOADS: RefCell<[Option<Promise>; Data::ALL.len()]> = RefCell::default();
}

/// Begins the download at once. It gives a `Uint8Array`, and after a failure the next call tries again.
pub fn download(data: Data) -> JsFuture {
    let begin = || {
        future_to_promise(async move {
            let Some(bytes) = fetch_whole(data).await else {
                DOWNLOADS.with_borrow_mut(|downloads| downloads[data as usize] = None);
                return Err(JsValue::NULL);
            };
            Ok(Uint8Array::from(&bytes[..]).into())
        })
    };
    DOWNLOADS.with_borrow_mut(|it| it[data as usize].get_or_insert_with(begin).clone()).into()
}

/// Fetches the data that a page reads by itself beside its `code`, and gives that once both are there.
pub async fn with_data_of<T>(page: Page, code: impl Future<Output = Option<T>>) -> Option<T> {
    if matches!(page, Page::Start | Page::Chess | Page::ChessTrain | Page::ChessLearn)
        || Data::Algorithms.bytes().is_some()
    {
        return code.await;
    }
    let algorithms = download(Data::Algorithms);
    let code = code.await;
    Data::Algorithms.supply(Uint8Array::new(&algorithms.await.ok()?).to_vec());
    code
}

/// A host may cut a file short or answer with a page of its own, and a cache may have kept that.
async fn fetch_whole(data: Data) -> Option<Vec<u8>> {
    let address = address(data.name())?;
    let bytes = fetch(data.name()).await?;
    if is_named_after(&address, &bytes) {
        return Some(bytes);
    }
    // A page without HTTPS has no such caches.
    let _ = remove_from_offline_caches(&address).await;
    let options = object("cache", "reload");
    let response = call_async(&window(), "fetch", &[&(&address).into(), &options]).await.ok()?;
    let bytes = Uint8Array::new(&call_async(&response, "arrayBuffer", &[]).await.ok()?).to_vec();
    is_named_after(&address, &bytes).then_some(bytes)
}

/// The service worker fetches the file again on the next visit.
async fn remove_from_offline_caches(address: &str) -> Result<(), JsValue> {
    let caches = Reflect::get(&window(), &"caches".into())?;
    for name in Array::from(&call_async(&caches, "keys", &[]).await?) {
        let cache = call_async(&caches, "open", &[&name]).await?;
        call_async(&cache, "delete", &[&address.into(), &object("ignoreVary", true)]).await?;
    }
    Ok(())
}
