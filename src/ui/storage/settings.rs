//! Preferences, each under its own key so that two tabs never undo each other's.

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use yew::prelude::*;

use super::local;
use crate::app::saved::{self, Change};
use crate::ui::platform::subscribers::{Subscribers, use_subscription};

const PREFIX: &str = "cubemate.setting.";

thread_local! {
    /// Stored texts by name. This is all there is while storage is blocked.
    static CACHE: RefCell<Option<Vec<Change>>> = RefCell::default();
    static CHANGES: Subscribers = Subscribers::default();
}

pub(super) fn all() -> Vec<Change> {
    CACHE.with_borrow_mut(|cache| cache.get_or_insert_with(|| local::entries(PREFIX)).clone())
}

pub(super) fn forget_cached() {
    CACHE.take();
    CHANGES.with(Subscribers::notify);
}

pub(super) fn write(change: Change) {
    let key = format!("{PREFIX}{}", change.key);
    if change
        .text
        .as_ref()
        .map_or_else(|| local::remove(&key), |text| local::set(&key, text))
        .is_none()
    {
        super::warn_not_saved();
    }
    let mut settings = all();
    settings.retain(|other| other.key != change.key);
    settings.extend(change.text.is_some().then_some(change));
    CACHE.set(Some(settings));
    CHANGES.with(Subscribers::notify);
}

/// Hands the stored JSON to `accept`, and sets it aside if that refuses it.
fn read(name: &str, accept: &mut dyn FnMut(&RawValue) -> bool) {
    let Some(text) = all().into_iter().find(|entry| entry.key == name).and_then(|entry| entry.text)
    else {
        return;
    };
    if !saved::read_setting(&text).is_ok_and(|json| accept(&json)) {
        super::write(saved::set_aside(&format!("setting-{name}-{}", super::fresh_id()), text));
        write(Change { key: name.into(), text: None });
        super::warn_set_aside();
    }
}

pub fn setting<T: DeserializeOwned + Default>(name: &str) -> T {
    let mut value = None;
    read(name, &mut |json| {
        value = serde_json::from_str(json.get()).ok();
        value.is_some()
    });
    value.unwrap_or_default()
}

/// The setting `name` and a way to change it. Every component that uses it is redrawn.
#[hook]
pub fn use_setting<T>(name: &'static str) -> (T, Callback<T>)
where
    T: Serialize + DeserializeOwned + Default + 'static,
{
    use_subscription(&CHANGES);
    let change = move |value: T| {
        write(Change {
            key: name.into(),
            text: Some(saved::write_setting(&super::to_json(&value))),
        })
    };
    (setting(name), change.into())
}
