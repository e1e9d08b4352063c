//! IndexedDB as one ordered table of texts. It connects again when the browser has closed it.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use wasm_bindgen::JsValue;

use crate::app::saved::{Entry, OLD_PIECES, Unavailable};

const RECORD_STORE: &str = "records";
/// Only earlier formats keep anything here.
const FILE_STORE: &str = "files";
/// The page may draw between handing over so much and the next.
const BYTES_A_STEP: usize = 1_000_000;

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = RefCell::default();
}

type Outcome<T> = Result<T, idb::Error>;

async fn connect() -> Outcome<Rc<Database>> {
    if let Some(database) = CONNECTION.with_borrow(Clone::clone) {
        return Ok(database);
    }
    // With no version asked for, nothing waits for other tabs, whichever release they run.
    let mut request = Factory::new()?.open("cubemate", None)?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            for name in [RECORD_STORE, FILE_STORE] {
                let _ = database.create_object_store(name, ObjectStoreParams::new());
            }
        }
    });
    let mut database = request.await?;
    database.on_version_change(|_| disconnect());
    Ok(CONNECTION.with_borrow_mut(|connection| connection.get_or_insert(Rc::new(database)).clone()))
}

fn disconnect() {
    CONNECTION.take().inspect(|database| database.close());
}

/// Runs `work` in a transaction, and once more on a new connection if that fails: Safari closes
/// the connection of a tab in the background.
async fn transact<T>(
    mode: TransactionMode,
    work: impl AsyncFn(Transaction) -> Outcome<T>,
) -> Result<T, Unavailable> {
    let attempt =
        async || work(connect().await?.transaction(&[RECORD_STORE, FILE_STORE], mode)?).await;
    if let Ok(answer) = attempt().await {
        return Ok(answer);
    }
    disconnect();
    attempt().await.map_err(|_| Unavailable)
}

/// The store that holds a key, and the key within it.
fn locate<'a>(transaction: &Transaction, key: &'a str) -> Outcome<(ObjectStore, &'a str)> {
    let (name, key) =
        key.strip_prefix(OLD_PIECES).map_or((RECORD_STORE, key), |id| (FILE_STORE, id));
    Ok((transaction.object_store(name)?, key))
}

/// Whatever else has found its way under a key is kept as its JSON.
fn text_of(value: &JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

pub async fn get_value(key: &str) -> Result<Option<JsValue>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        let (store, key) = locate(&transaction, key)?;
        store.get(JsValue::from(key))?.await
    })
    .await
}

pub async fn get(key: &str) -> Result<Option<String>, Unavailable> {
    Ok(get_value(key).await?.as_ref().map(text_of))
}

/// Stores what is no text, such as the handle of a folder.
pub async fn put_value(key: &str, value: &JsValue) -> Result<(), Unavailable> {
    transact(TransactionMode::ReadWrite, async |transaction| {
        transaction.object_store(RECORD_STORE)?.put(value, Some(&key.into()))?;
        commit(transaction).await
    })
    .await
}

async fn entries(store: &ObjectStore, range: KeyRange, limit: Option<u32>) -> Outcome<Vec<Entry>> {
    let keys = store.get_all_keys(Some(range.clone().into()), limit)?.await?;
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let texts = store.get_all(Some(range.into()), limit)?.await?;
    let entry = |(key, text)| Entry { key: text_of(key), text: text_of(text) };
    Ok(keys.iter().zip(&texts).map(entry).collect())
}

fn between(after: &str, before: &str) -> Outcome<KeyRange> {
    KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true))
}

pub async fn scan(after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        entries(&transaction.object_store(RECORD_STORE)?, between(after, before)?, Some(limit))
            .await
    })
    .await
}

pub async fn keys(after: &str, before: &str) -> Result<Vec<String>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        let (store, _) = locate(&transaction, after)?;
        let (prefix, range) = match after {
            OLD_PIECES => (OLD_PIECES, None),
            _ => ("", Some(between(after, before)?.into())),
        };
        let keys = store.get_all_keys(range, None)?.await?;
        Ok(keys.iter().map(|key| format!("{prefix}{}", text_of(key))).collect())
    })
    .await
}

async fn commit(transaction: Transaction) -> Outcome<()> {
    let is_committed = transaction.commit()?.await?.is_committed();
    is_committed.then_some(()).ok_or(idb::Error::DomExceptionNotFound)
}

async fn ask(transaction: &Transaction, changes: &[(&str, Option<&str>)]) -> Outcome<()> {
    let mut bytes = 0;
    for &(key, text) in changes {
        let (store, key) = locate(transaction, key)?;
        let Some(text) = text else {
            store.delete(JsValue::from(key))?;
            continue;
        };
        let request = store.put(&text.into(), Some(&key.into()))?;
        bytes += text.len();
        // A transaction stays open while it waits for a request of its own.
        if bytes >= BYTES_A_STEP {
            request.await?;
            bytes = 0;
        }
    }
    Ok(())
}

pub async fn write(changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
    transact(TransactionMode::ReadWrite, async |transaction| {
        match ask(&transaction, changes).await {
            Ok(()) => commit(transaction).await,
            // Left alone, it would commit the changes before the one that was refused.
            Err(error) => transaction.abort().and(Err(error)),
        }
    })
    .await
}

pub async fn remove_unchanged(expected: &[Entry]) -> Result<(), Unavailable> {
    let (Some(first), Some(last)) = (expected.first(), expected.last()) else { return Ok(()) };
    transact(TransactionMode::ReadWrite, async |transaction| {
        let store = transaction.object_store(RECORD_STORE)?;
        let range = KeyRange::bound(&(&first.key).into(), &(&last.key).into(), None, None)?;
        if entries(&store, range.clone(), None).await? == expected {
            store.delete(range)?;
        }
        commit(transaction).await
    })
    .await
}
