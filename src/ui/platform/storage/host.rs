//! The browser as the store's host.

use super::local::Area;
use super::{database, events, locks, settings};
use crate::app::route::Page;
use crate::app::saved::{Entry, Event, Host, Id, Lock, Unavailable};
use crate::ui::platform::browser;

pub struct Browser;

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

    async fn file_ids(&self) -> Result<Vec<Id>, Unavailable> {
        database::file_ids().await
    }

    async fn write(&self, changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
        database::write(changes).await
    }

    async fn remove_unchanged(&self, entries: &[Entry]) -> Result<(), Unavailable> {
        database::remove_unchanged(entries).await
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
