//! Preferences, each under its own key so that two tabs never undo each other's.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use yew::prelude::*;

use super::local::Area;
use crate::app::saved::{Entry, read_setting, write_setting};
use crate::app::words::t;
use crate::ui::platform::notices;
use crate::ui::platform::subscribers::{Subscribers, use_subscription};

pub(super) const PREFIX: &str = "cubemate.setting.";

thread_local! {
    /// Those that the browser would not store.
    static UNSTORED: RefCell<BTreeMap<String, String>> = RefCell::default();
    static CHANGES: Subscribers = Subscribers::default();
}

pub fn stored(name: &str) -> Option<String> {
    let unstored = UNSTORED.with_borrow(|texts| texts.get(name).cloned());
    unstored.or_else(|| Area::Browser.get(&format!("{PREFIX}{name}")))
}

pub(super) fn all() -> Vec<Entry> {
    let stored = Area::Browser.entries(PREFIX).into_iter().map(|entry| (entry.key, entry.text));
    let texts: BTreeMap<_, _> = stored.chain(UNSTORED.with_borrow(Clone::clone)).collect();
    texts.into_iter().map(|(key, text)| Entry { key, text }).collect()
}

pub(super) fn write(name: &str, text: &str) {
    if Area::Browser.set(&format!("{PREFIX}{name}"), text).is_some() {
        UNSTORED.with_borrow_mut(|texts| texts.remove(name));
    } else if UNSTORED.with_borrow_mut(|texts| texts.insert(name.into(), text.into())).is_none() {
        notices::notify(t!("saved-setting-failing"));
    }
    announce_change();
}

pub(super) fn announce_change() {
    CHANGES.with(Subscribers::notify);
}

/// Redraws the component when any setting changes.
#[hook]
pub fn use_changes() {
    use_subscription(&CHANGES);
}

/// The setting `name` and a way to change it. Every component that uses it is redrawn.
#[hook]
pub fn use_setting<T>(name: &'static str) -> (T, Callback<T>)
where
    T: Serialize + DeserializeOwned + Default + 'static,
{
    use_subscription(&CHANGES);
    let text = stored(name);
    let value = text.as_deref().and_then(|text| read_setting(text).ok());
    use_effect_with(text.filter(|_| value.is_none()), move |unreadable| {
        if let Some(text) = unreadable {
            super::store().set_aside(&t!("saved-name-setting", name), text);
            UNSTORED.with_borrow_mut(|texts| texts.remove(name));
            Area::Browser.remove(&format!("{PREFIX}{name}"));
        }
    });
    let change = use_callback(name, |value: T, name| write(name, &write_setting(&value)));
    (value.unwrap_or_default(), change)
}
