//! Keeping the screen on while someone's hands are on a cube.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;

use super::gesture::on_gesture;

// web-sys has these only among its unstable bindings.
#[wasm_bindgen]
extern "C" {
    type WakeLockSentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &WakeLockSentinel) -> Promise;

    #[wasm_bindgen(method, getter)]
    fn released(this: &WakeLockSentinel) -> bool;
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
        let listeners = wanted.then(|| {
            let held = Rc::new(RefCell::new(None));
            let ask = move || acquire(&held);
            ask();
            // Safari grants it only just after a gesture, and every browser lets go of it
            // whenever the page is hidden.
            let gestures = on_gesture(ask.clone());
            (gestures, EventListener::new(&document(), "visibilitychange", move |_| ask()))
        });
        move || drop(listeners)
    });
}

fn acquire(held: &Rc<RefCell<Option<Lock>>>) {
    if held.borrow().as_ref().is_some_and(|lock| !lock.0.released()) {
        return;
    }
    let (Ok(promise), held) = (request("screen"), Rc::downgrade(held)) else { return };
    spawn_local(async move {
        let Ok(granted) = JsFuture::from(promise).await else { return };
        let lock = Lock(granted.unchecked_into());
        if let Some(held) = held.upgrade() {
            held.replace(Some(lock));
        }
    });
}
