//! Handing the user a file that a page has made, however large: as a download, or by the share sheet.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, File, FilePropertyBag};
use yew::Callback;

use super::browser::{call, call_async, error_name, object, object_url, offer};
use super::notices::{self, notify, warn};
use crate::app::model::Notice;
use crate::app::words::t;

/// A browser may refuse to hold a larger file in memory, and then drops its download unsaid.
const SURELY_HELD_BYTES: f64 = 50e6;

/// Each part is handed over by itself, since the whole may be more than one string can hold.
fn texts(parts: Vec<String>) -> Array {
    parts.into_iter().map(JsValue::from).collect()
}

fn file_of(name: &str, media_type: &str, parts: &Array) -> Result<File, JsValue> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_str_sequence_and_options(parts, name, &options)
}

async fn is_held(file: &File) -> bool {
    let Ok(end) = file.slice_with_f64(file.size() - 1.0) else { return false };
    JsFuture::from(end.array_buffer()).await.is_ok()
}

pub fn download(name: String, media_type: &str, parts: Vec<String>) {
    let parts = texts(parts);
    let file = file_of(&name, media_type, &parts);
    spawn_local(async move {
        match file {
            Ok(file) if file.size() < SURELY_HELD_BYTES || is_held(&file).await => {
                offer(&name, Ok(object_url(Blob::from(file).into())));
            }
            _ => ask_to_press(t!("shell-file-too-large"), t!("shell-save-as"), move || {
                spawn_local(save_as(name.clone(), parts.clone()));
            }),
        }
    });
}

/// Writes straight to the disk, a part at a time.
async fn save_as(name: String, parts: Array) {
    let saving = async {
        let file =
            call_async(&window(), "showSaveFilePicker", &[&object("suggestedName", &name)]).await?;
        let stream = call_async(&file, "createWritable", &[]).await?;
        for part in parts {
            call_async(&stream, "write", &[&part]).await?;
        }
        call_async(&stream, "close", &[]).await
    };
    match saving.await {
        Ok(_) => notify(t!("shell-file-saved", name)),
        Err(error) if error_name(&error) == "AbortError" => warn(t!("shell-file-not-saved", name)),
        Err(_) => warn(t!("shell-file-not-written", name)),
    }
}

/// A picker or the share sheet opens only just after a press.
fn ask_to_press(text: &str, label: &'static str, action: impl Fn() + 'static) {
    let button = Some((label, Callback::from(move |()| action())));
    notices::show_lasting(Notice { text: text.into(), is_warning: true, button });
}

fn shareable(name: &str, parts: Vec<String>) -> Result<JsValue, JsValue> {
    Ok(object("files", Array::of1(&file_of(name, "text/plain", &texts(parts))?.into())))
}

pub fn can_share() -> bool {
    let answer = shareable("a.txt", Vec::new())
        .and_then(|data| call(&window().navigator(), "canShare", &[&data]));
    answer.is_ok_and(|answer| answer.is_truthy())
}

/// Offers a text file to the share sheet.
pub fn share(name: &str, parts: Vec<String>) {
    match shareable(name, parts) {
        Ok(data) => open_share_sheet(data, true),
        Err(_) => warn(t!("shell-file-not-made")),
    }
}

fn open_share_sheet(data: JsValue, is_first_try: bool) {
    spawn_local(async move {
        let Err(error) = call_async(&window().navigator(), "share", &[&data]).await else { return };
        match &*error_name(&error) {
            "AbortError" => {}
            "NotAllowedError" if is_first_try => {
                ask_to_press(t!("shell-file-ready"), t!("shell-send"), move || {
                    open_share_sheet(data.clone(), false)
                });
            }
            _ => warn(t!("shell-share-refused")),
        }
    });
}
