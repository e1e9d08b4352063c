//! Keeping the screen on while someone's hands are on a cube.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel) -> Promise;
}

struct Lock(WakeLockSentinel);

impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.release();
    }
}

/// Keeps the screen awake while `wanted`. A browser that cannot, or will not, lets it sleep.
#[hook]
pub fn use_wake_lock(wanted: bool) {
    use_effect_with(wanted, |&wanted| {
        let listener = wanted.then(|| {
            let held = Rc::new(RefCell::new(None));
            acquire(&held);
            // The browser lets go whenever the page is hidden.
            EventListener::new(&document(), "visibilitychange", move |_| acquire(&held))
        });
        move || drop(listener)
    });
}

fn acquire(held: &Rc<RefCell<Option<Lock>>>) {
    let (Ok(promise), held) = (request("screen"), Rc::downgrade(held)) else { return };
    spawn_local(async move {
        let lock = JsFuture::from(promise).await.ok().map(|lock| Lock(lock.unchecked_into()));
        if let Some(held) = held.upgrade() {
            held.replace(lock);
        }
    });
}
