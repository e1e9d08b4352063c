//! IndexedDB as tables of texts under keys. Every failure is `None`: storage may be blocked or full.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, Transaction, TransactionMode,
};
use wasm_bindgen::JsValue;

use crate::app::saved::old::Change;

#[derive(Clone, Copy)]
pub enum Table {
    Records,
    Files,
}

const TABLE_NAMES: [&str; 2] = ["records", "files"];

thread_local! {
    static DATABASE: RefCell<Option<Rc<Database>>> = RefCell::default();
}

async fn connect() -> Option<()> {
    if DATABASE.with_borrow(Option::is_none) {
        // With no version asked for, a database that a newer release has upgraded still opens.
        let mut request = Factory::new().ok()?.open("cubemate-unported", None).ok()?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                for name in TABLE_NAMES {
                    let _ = database.create_object_store(name, ObjectStoreParams::new());
                }
            }
        });
        DATABASE.set(Some(Rc::new(request.await.ok()?)));
    }
    Some(())
}

fn begin(table: Table, mode: TransactionMode) -> Option<(Transaction, ObjectStore)> {
    let name = TABLE_NAMES[table as usize];
    let transaction = DATABASE.with_borrow(Clone::clone)?.transaction(&[name], mode).ok()?;
    let store = transaction.object_store(name).ok()?;
    Some((transaction, store))
}

/// Whatever else has found its way under a key is kept as its JSON.
fn text_of(value: &JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

pub async fn keys(table: Table) -> Option<Vec<String>> {
    let (_, store) = begin(table, TransactionMode::ReadOnly)?;
    Some(store.get_all_keys(None, None).ok()?.await.ok()?.iter().map(text_of).collect())
}

pub async fn read_all(table: Table) -> Option<Vec<Change>> {
    connect().await?;
    let (_, store) = begin(table, TransactionMode::ReadOnly)?;
    let keys = store.get_all_keys(None, None).ok()?.await.ok()?;
    let texts = store.get_all(None, None).ok()?.await.ok()?;
    Some(
        keys.iter()
            .zip(&texts)
            .map(|(key, text)| Change { key: text_of(key), text: Some(text_of(text)) })
            .collect(),
    )
}

pub async fn read(table: Table, key: &str) -> Option<String> {
    let (_, store) = begin(table, TransactionMode::ReadOnly)?;
    store.get(JsValue::from(key)).ok()?.await.ok()??.as_string()
}

pub fn write(table: Table, change: &Change) -> impl Future<Output = Option<()>> + use<> {
    write_text(table, &change.key, change.text.as_deref())
}

/// Starts the write before it returns, so that writes land in the order they were made.
pub fn write_text(
    table: Table,
    key: &str,
    text: Option<&str>,
) -> impl Future<Output = Option<()>> + use<> {
    let started = begin(table, TransactionMode::ReadWrite).and_then(|(transaction, store)| {
        match text {
            Some(text) => store.put(&text.into(), Some(&key.into())).ok().map(drop),
            None => store.delete(JsValue::from(key)).ok().map(drop),
        }?;
        Some(transaction.commit().ok()?.into_future())
    });
    async move { started?.await.ok()?.is_committed().then_some(()) }
}
