//! The browser's cache storage, where a table lies apart from saved work, and the device's memory.

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Cache, CacheStorage, Response, StorageEstimate, WorkerGlobalScope};

use crate::cube::solver::optimal::Checksum;

/// Each table is a cache of its own, and each of its pieces an entry.
const PREFIX: &str = "cubemate-table ";

fn scope() -> WorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// A page that is not served securely has none.
fn caches() -> Option<CacheStorage> {
    scope().caches().ok().filter(|caches| !caches.is_undefined())
}

async fn outcome<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok()?.dyn_into().ok()
}

async fn names() -> Vec<String> {
    let Some(caches) = caches() else { return Vec::new() };
    let names: Array = outcome(caches.keys()).await.unwrap_or_default();
    names.iter().filter_map(|name| name.as_string()).filter(|it| it.starts_with(PREFIX)).collect()
}

async fn open(table: &str) -> Option<Cache> {
    outcome(caches()?.open(&format!("{PREFIX}{table}"))).await
}

/// From the root, since the worker's own folder changes with each release.
fn address(piece: usize) -> String {
    format!("/cubemate-table/{piece}")
}

pub async fn has(table: &str) -> bool {
    names().await.iter().any(|name| name[PREFIX.len()..] == *table)
}

pub async fn clear() {
    let Some(caches) = caches() else { return };
    for name in names().await {
        outcome::<JsValue>(caches.delete(&name)).await;
    }
}

pub struct Piece(Uint8Array);

impl Piece {
    /// `None` if it is not as long as `bytes` and a checksum.
    pub fn read(self, bytes: &mut [u8]) -> Option<Checksum> {
        let (mut checksum, end) = (Checksum::default(), bytes.len() as u32);
        (self.0.length() == end + checksum.len() as u32).then(|| {
            self.0.subarray(0, end).copy_to(bytes);
            self.0.subarray(end, self.0.length()).copy_to(&mut checksum);
            checksum
        })
    }
}

pub async fn get(table: &str, piece: usize) -> Option<Piece> {
    let response: Response = outcome(open(table).await?.match_with_str(&address(piece))).await?;
    let buffer: JsValue = outcome(response.array_buffer().ok()?).await?;
    Some(Piece(Uint8Array::new(&buffer)))
}

pub async fn put(table: &str, piece: usize, bytes: &[u8], checksum: Checksum) -> Option<()> {
    let (end, cache) = (bytes.len() as u32, open(table).await?);
    let body = Uint8Array::new_with_length(end + checksum.len() as u32);
    body.subarray(0, end).copy_from(bytes);
    body.subarray(end, body.length()).copy_from(&checksum);
    let response = Response::new_with_opt_buffer_source(Some(&body)).ok()?;
    outcome::<JsValue>(cache.put_with_str(&address(piece), &response)).await.map(drop)
}

/// `None` if the browser does not say.
pub async fn free_megabytes() -> Option<u32> {
    let storage = Some(scope().navigator().storage()).filter(|it| !it.is_undefined())?;
    let estimate: StorageEstimate =
        outcome::<JsValue>(storage.estimate().ok()?).await?.unchecked_into();
    Some(((estimate.get_quota()? - estimate.get_usage()?) / 1e6) as u32)
}

/// A quarter of a computer's, and an eighth of a phone's, whose system ends greedy pages. Only some
/// browsers say how much there is.
pub fn megabytes_of_memory() -> u32 {
    let navigator = scope().navigator();
    let is_phone = navigator.user_agent().is_ok_and(|name| name.contains("Mobi"));
    let (guess, share) = if is_phone { (2.0, 125.0) } else { (4.0, 250.0) };
    let gigabytes =
        Reflect::get(&navigator, &"deviceMemory".into()).ok().and_then(|it| it.as_f64());
    (gigabytes.unwrap_or(guess) * share) as u32
}
