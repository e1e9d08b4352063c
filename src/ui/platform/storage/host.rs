//! The browser as the store's host.

use std::cell::Cell;
use std::ops::Range;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, MessageChannel};
use web_time::{Duration, Instant};

use super::local::Area;
use super::{database, events, locks, settings};
use crate::app::route::Page;
use crate::app::saved::{Entry, Event, Host, Id, Lock, Unavailable};
use crate::app::upload::Upload;
use crate::ui::platform::browser;

const LONGEST_STRETCH: Duration = Duration::from_millis(12);

thread_local! {
    static LAST_PAUSE: Cell<Instant> = Cell::new(Instant::now());
}

pub struct Browser;

/// A timer would do, but a hidden tab holds those back for a second or more.
async fn next_task() {
    let Ok(channel) = MessageChannel::new() else { return };
    let received = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    if channel.port2().post_message(&JsValue::NULL).is_ok() {
        let _ = JsFuture::from(received).await;
    }
    channel.port1().close();
}

fn last_key(page: Page) -> String {
    format!("cubemate.last.{}", page.path())
}

impl Host for Browser {
    async fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        database::get(key).await
    }

    async fn scan(&self, after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable> {
        database::scan(after, before, limit).await
    }

    async fn keys(&self, after: &str, before: &str) -> Result<Vec<String>, Unavailable> {
        database::keys(after, before).await
    }

    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
        database::write(changes).await
    }

    async fn remove_unchanged(&self, entries: &[Entry]) -> Result<(), Unavailable> {
        database::remove_unchanged(entries).await
    }

    async fn read_file(&self, file: &Upload, bytes: Range<u64>) -> Result<Vec<u8>, Unavailable> {
        if let Some(pasted) = file.contents.downcast_ref::<Vec<u8>>() {
            let end = pasted.len().min(bytes.end as usize);
            return Ok(pasted.get(bytes.start as usize..end).unwrap_or_default().to_vec());
        }
        let file = file.contents.downcast_ref::<Blob>().ok_or(Unavailable)?;
        let part = file.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64);
        let buffer = JsFuture::from(part.map_err(|_| Unavailable)?.array_buffer()).await;
        Ok(Uint8Array::new(&buffer.map_err(|_| Unavailable)?).to_vec())
    }

    async fn pause(&self) {
        if LAST_PAUSE.get().elapsed() >= LONGEST_STRETCH {
            next_task().await;
            LAST_PAUSE.set(Instant::now());
        }
    }

    fn has_locks(&self) -> bool {
        locks::are_available()
    }

    async fn lock(&self, id: &Id) -> Option<Lock> {
        Some(Box::new(locks::try_take(&format!("document {id}")).await?))
    }

    fn last_in_tab(&self, page: Page) -> Option<Id> {
        Some(Area::Tab.get(&last_key(page))?.as_str().into())
    }

    fn set_last_in_tab(&self, page: Page, id: &Id) {
        // An outdated id would hide the work that this tab has in memory.
        if Area::Tab.set(&last_key(page), &id.to_string()).is_none() {
            Area::Tab.remove(&last_key(page));
        }
    }

    fn settings(&self) -> Vec<Entry> {
        settings::all()
    }

    fn set_setting(&self, name: &str, text: &str) {
        settings::write(name, text);
    }

    fn now(&self) -> u64 {
        browser::now()
    }

    fn seed(&self) -> u64 {
        crate::random::fresh_seed()
    }

    fn report(&self, event: Event) {
        // The store may be in the middle of a change, and the answer may use it.
        wasm_bindgen_futures::spawn_local(async { events::handle(event) });
    }
}
