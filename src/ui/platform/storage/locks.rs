//! Web Locks, by which tabs agree who writes what.

use gloo::utils::window;
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// `web_sys` has this only among its unstable interfaces.
    type LockManager;

    #[wasm_bindgen(method, catch)]
    fn request(
        this: &LockManager,
        name: &str,
        options: &Object,
        on_granted: &JsValue,
    ) -> Result<Promise, JsValue>;
}

/// Holds a lock until it is dropped, or the tab closes.
pub struct Held {
    release: Function,
}

impl Drop for Held {
    fn drop(&mut self) {
        let _ = self.release.call0(&JsValue::NULL);
    }
}

/// Pages served over plain HTTP have none.
fn manager() -> Option<LockManager> {
    let manager = Reflect::get(&window().navigator(), &"locks".into()).ok()?;
    manager.is_object().then(|| manager.unchecked_into())
}

pub fn are_available() -> bool {
    manager().is_some()
}

/// `None` if another tab holds it, or there are no locks.
pub async fn try_take(name: &str) -> Option<Held> {
    request(name, "ifAvailable", &JsValue::TRUE).await
}

/// Waits for it, though not for ever: the tab that holds it may have been frozen.
pub async fn take(name: &str, patience_ms: u32) -> Option<Held> {
    request(name, "signal", &timeout(patience_ms)).await
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = AbortSignal)]
    fn timeout(milliseconds: u32) -> JsValue;
}

async fn request(name: &str, option: &str, value: &JsValue) -> Option<Held> {
    let (manager, options) = (manager()?, Object::new());
    Reflect::set(&options, &option.into(), value).ok()?;
    let ((holding, release), (granted, grant)) = (deferred(), deferred());
    let on_granted = Closure::once_into_js(move |lock: JsValue| {
        let _ = grant.call1(&JsValue::NULL, &lock);
        holding
    });
    let held = Held { release };
    let refused = manager.request(&format!("cubemate {name}"), &options, &on_granted).ok()?;
    let lock = JsFuture::from(Promise::race(&js_sys::Array::of2(&granted, &refused))).await.ok()?;
    lock.is_truthy().then_some(held)
}

/// A promise, and the function that fulfils it.
fn deferred() -> (Promise, Function) {
    let mut fulfil = None;
    let promise = Promise::new(&mut |resolve, _| fulfil = Some(resolve));
    (promise, fulfil.expect("a promise runs its executor at once"))
}
