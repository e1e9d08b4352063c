//! The envelope that gives a stored value its version.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const SETTING_VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

/// The JSON of a value that is stored.
pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a stored value has only string keys")
}

pub(super) fn wrap(version: u32, data: &impl Serialize) -> String {
    to_json(&Envelope { version, data })
}

/// Reads JSON that was written at version `found`, by a type that is now at `current`.
pub(super) fn upgrade<T: DeserializeOwned>(
    json: &str,
    found: u32,
    current: u32,
    migrate: fn(u32, &str) -> Option<T>,
) -> Result<T, Unreadable> {
    match found.cmp(&current) {
        std::cmp::Ordering::Less => migrate(found, json).ok_or(Unreadable::Damaged),
        std::cmp::Ordering::Equal => serde_json::from_str(json).map_err(|_| Unreadable::Damaged),
        std::cmp::Ordering::Greater => Err(Unreadable::Newer),
    }
}

pub(super) fn unwrap<T: DeserializeOwned>(
    text: &str,
    current: u32,
    migrate: fn(u32, &str) -> Option<T>,
) -> Result<T, Unreadable> {
    let envelope: Envelope<&RawValue> =
        serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    upgrade(envelope.data.get(), envelope.version, current, migrate)
}

/// The version of what the store writes about documents, as opposed to their contents.
const BOOKKEEPING_VERSION: u32 = 2;

pub(super) fn write_bookkeeping(data: &impl Serialize) -> String {
    wrap(BOOKKEEPING_VERSION, data)
}

pub(super) fn read_bookkeeping<T: DeserializeOwned>(text: &str) -> Option<T> {
    unwrap(text, BOOKKEEPING_VERSION, |_, _| None).ok()
}

pub fn read_setting<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    unwrap(text, SETTING_VERSION, |_, _| None)
}

pub fn write_setting(value: &impl Serialize) -> String {
    wrap(SETTING_VERSION, value)
}
