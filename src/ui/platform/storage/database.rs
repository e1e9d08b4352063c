//! IndexedDB as one ordered table of texts. It connects again when the browser has closed it.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Transaction,
    TransactionMode,
};
use wasm_bindgen::JsValue;

use crate::app::saved::{Entry, FILES, Id, Unavailable};

const RECORD_STORE: &str = "records";
const FILE_STORE: &str = "files";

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
    let (name, key) = key.strip_prefix(FILES).map_or((RECORD_STORE, key), |id| (FILE_STORE, id));
    Ok((transaction.object_store(name)?, key))
}

/// Whatever else has found its way under a key is kept as its JSON.
fn text_of(value: &JsValue) -> String {
    value
        .as_string()
        .or_else(|| js_sys::JSON::stringify(value).ok()?.as_string())
        .unwrap_or_default()
}

pub async fn get(key: &str) -> Result<Option<String>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        let (store, key) = locate(&transaction, key)?;
        Ok(store.get(JsValue::from(key))?.await?.as_ref().map(text_of))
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

pub async fn scan(after: &str, before: &str, limit: u32) -> Result<Vec<Entry>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        let (store, start) = locate(&transaction, after)?;
        let prefix = &after[..after.len() - start.len()];
        let range = match prefix {
            "" => KeyRange::bound(&start.into(), &before.into(), Some(true), Some(true))?,
            _ => KeyRange::lower_bound(&start.into(), Some(true))?,
        };
        let mut entries = entries(&store, range, Some(limit)).await?;
        entries.iter_mut().for_each(|entry| entry.key.insert_str(0, prefix));
        Ok(entries)
    })
    .await
}

pub async fn file_ids() -> Result<Vec<Id>, Unavailable> {
    transact(TransactionMode::ReadOnly, async |transaction| {
        let keys = transaction.object_store(FILE_STORE)?.get_all_keys(None, None)?.await?;
        Ok(keys.iter().map(|key| text_of(key).as_str().into()).collect())
    })
    .await
}

async fn commit(transaction: Transaction) -> Outcome<()> {
    let is_committed = transaction.commit()?.await?.is_committed();
    is_committed.then_some(()).ok_or(idb::Error::DomExceptionNotFound)
}

pub async fn write(changes: &[(&str, Option<&str>)]) -> Result<(), Unavailable> {
    transact(TransactionMode::ReadWrite, async |transaction| {
        let asked = changes.iter().try_for_each(|&(key, text)| {
            let (store, key) = locate(&transaction, key)?;
            match text {
                Some(text) => store.put(&text.into(), Some(&key.into())).map(drop),
                None => store.delete(JsValue::from(key)).map(drop),
            }
        });
        match asked {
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
