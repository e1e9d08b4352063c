//! What the installed app is opened with: files from the system, and what other apps share.

use gloo::utils::window;
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{File, Url};

use super::{take_files, take_text};
use crate::app::incoming::shared_text;
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::ui::platform::browser::{self, call, call_async};
use crate::ui::platform::notices;

fn field(object: &JsValue, name: &str) -> Result<JsValue, JsValue> {
    Reflect::get(object, &name.into())
}

pub fn start() {
    // Only Chromium has a launch queue, and only a secure origin has caches.
    let _ = open_launched_files();
    spawn_local(async { drop(open_shared().await) });
}

/// Chromium hands over the same files again after a reload.
fn is_reload() -> bool {
    let loading = window().performance().map(|it| it.get_entries_by_type("navigation").get(0));
    loading.and_then(|it| field(&it, "type").ok()).is_some_and(|kind| kind == "reload")
}

fn open_launched_files() -> Result<JsValue, JsValue> {
    let consumer = Closure::<dyn Fn(JsValue)>::new(|launch| {
        if is_reload() {
            return;
        }
        spawn_local(async move {
            match launched_files(&launch).await {
                Ok(uploads) => take_files(uploads),
                Err(_) => notices::warn(t!("incoming-not-received")),
            }
        });
    });
    call(&field(&window(), "launchQueue")?, "setConsumer", &[&consumer.into_js_value()])
}

async fn launched_files(launch: &JsValue) -> Result<Vec<Upload>, JsValue> {
    let mut uploads = Vec::new();
    for handle in field(launch, "files")?.dyn_into::<Array>()? {
        uploads.push(browser::upload(call_async(&handle, "getFile", &[]).await?.dyn_into()?));
    }
    Ok(uploads)
}

/// Takes the forms that `static/scripts/service-worker.js` has stored.
async fn open_shared() -> Result<(), JsValue> {
    let caches = field(&window(), "caches")?;
    let scope = Url::new_with_base("./", &window().location().href()?)?.href();
    let name = JsValue::from(format!("cubemate-shared {scope}"));
    if call_async(&caches, "has", &[&name]).await?.is_falsy() {
        return Ok(());
    }
    let cache = call_async(&caches, "open", &[&name]).await?;
    // The newest is the one that opened this tab. An older one is another tab's, or the next's.
    let request = call_async(&cache, "keys", &[]).await?.dyn_into::<Array>()?.at(-1);
    if request.is_undefined() {
        return Ok(());
    }
    let response = call_async(&cache, "match", &[&request]).await?;
    let form = call_async(&response, "formData", &[]).await;
    // Of two tabs that open at once, only one deletes it.
    if call_async(&cache, "delete", &[&request]).await?.is_truthy()
        && form.and_then(|form| open_form(&form)).is_err()
    {
        notices::warn(t!("incoming-not-received"));
    }
    Ok(())
}

fn open_form(form: &JsValue) -> Result<(), JsValue> {
    let files = call(form, "getAll", &[&"files".into()])?.dyn_into::<Array>()?;
    // A form without a file has an empty one without a name.
    let files = files.into_iter().filter_map(|file| file.dyn_into::<File>().ok());
    let uploads: Vec<_> = files.filter(|it| !it.name().is_empty()).map(browser::upload).collect();
    let text = |name: &str| {
        call(form, "get", &[&name.into()]).map(|it| it.as_string().unwrap_or_default())
    };
    if uploads.is_empty() {
        take_text(shared_text(&text("text")?, &text("url")?));
    } else {
        take_files(uploads);
    }
    Ok(())
}
