//! A folder on the user's disk, by the File System Access API.

use gloo::utils::window;
use js_sys::Reflect;
use wasm_bindgen::{JsCast, JsValue};

use super::database;
use crate::app::saved::{Folder, FolderFile, Sink, Unavailable, is_device_file};
use crate::ui::platform::browser::{self, call, call_async, object};

const HANDLE: &str = "v3/folder-handle";
const PICKER: &str = "showDirectoryPicker";

#[derive(Clone)]
pub struct Directory(JsValue);

fn field(target: &JsValue, name: &str) -> JsValue {
    Reflect::get(target, &name.into()).unwrap_or_default()
}

async fn ask(
    target: &JsValue,
    method: &str,
    arguments: &[&JsValue],
) -> Result<JsValue, Unavailable> {
    call_async(target, method, arguments).await.map_err(|_| Unavailable)
}

fn for_writing() -> JsValue {
    object("mode", "readwrite")
}

impl Directory {
    pub fn is_supported() -> bool {
        field(&window(), PICKER).is_function()
    }

    /// `None` if the user declines.
    pub async fn pick() -> Result<Option<Self>, Unavailable> {
        match call_async(&window(), PICKER, &[&for_writing()]).await {
            Ok(handle) => Ok(Some(Self(handle))),
            Err(error) if browser::error_name(&error) == "AbortError" => Ok(None),
            Err(_) => Err(Unavailable),
        }
    }

    pub async fn remembered() -> Result<Option<Self>, Unavailable> {
        Ok(database::get_value(HANDLE).await?.map(Self))
    }

    pub async fn remember(&self) -> Result<(), Unavailable> {
        database::put_value(HANDLE, &self.0).await
    }

    pub async fn forget() -> Result<(), Unavailable> {
        database::write(&[(HANDLE, None)]).await
    }

    pub fn name(&self) -> String {
        field(&self.0, "name").as_string().unwrap_or_default()
    }

    pub async fn is_allowed(&self) -> bool {
        self.permission("queryPermission").await
    }

    /// The browser puts the question only just after a press.
    pub async fn ask_to_be_allowed(&self) -> bool {
        self.permission("requestPermission").await
    }

    async fn permission(&self, method: &str) -> bool {
        ask(&self.0, method, &[&for_writing()]).await.is_ok_and(|state| state == "granted")
    }
}

/// The browser writes to a file of its own, and swaps that in when the stream is closed.
pub struct Draft(Option<JsValue>);

impl Drop for Draft {
    fn drop(&mut self) {
        if let Some(stream) = self.0.take() {
            wasm_bindgen_futures::spawn_local(async move { _ = ask(&stream, "abort", &[]).await });
        }
    }
}

impl Sink for Draft {
    async fn write(&mut self, text: String) -> Result<(), Unavailable> {
        ask(self.0.as_ref().ok_or(Unavailable)?, "write", &[&text.into()]).await.map(drop)
    }
}

impl Folder for Directory {
    type Draft = Draft;

    async fn files(&self) -> Result<Vec<FolderFile>, Unavailable> {
        let (entries, mut files) =
            (call(&self.0, "values", &[]).map_err(|_| Unavailable)?, Vec::new());
        loop {
            let step = ask(&entries, "next", &[]).await?;
            if field(&step, "done").is_truthy() {
                return Ok(files);
            }
            let entry = field(&step, "value");
            // One that cannot be opened is a folder, or is being replaced just now.
            if is_device_file(&field(&entry, "name").as_string().unwrap_or_default())
                && let Ok(file) = ask(&entry, "getFile", &[]).await
            {
                let file: web_sys::File = file.unchecked_into();
                files.push(FolderFile {
                    modified: file.last_modified() as u64,
                    upload: browser::upload(file),
                });
            }
        }
    }

    async fn draft(&self, name: &str) -> Result<Draft, Unavailable> {
        let file = ask(&self.0, "getFileHandle", &[&name.into(), &object("create", true)]).await?;
        Ok(Draft(Some(ask(&file, "createWritable", &[]).await?)))
    }

    async fn finish(&self, mut draft: Draft) -> Result<(), Unavailable> {
        ask(&draft.0.take().ok_or(Unavailable)?, "close", &[]).await.map(drop)
    }
}
