//! Requests to other sites, read as they arrive. The policy in `tools/site` names the sites.

use std::cell::RefCell;

use gloo::utils::window;
use js_sys::{Object, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::AbortController;
use yew::Callback;

use super::browser::{call, call_async};
use super::storage::locks;
use crate::app::model::{FetchError, FetchEvent, FetchRequest, Slot};

/// How long a request waits for that of another tab to end.
const PATIENCE_MS: u32 = 3000;

/// A page's requests. They are cancelled with it, since lichess keeps an abandoned stream's place
/// for up to an hour.
#[derive(Default)]
pub struct Requests(RefCell<Vec<(Slot, Request)>>);

struct Request(AbortController);

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Requests {
    pub fn start<A: 'static>(&self, slot: Slot, request: FetchRequest<A>, send: Callback<A>) {
        let FetchRequest { address, headers, listener } = request;
        self.stop(slot);
        let Ok(controller) = AbortController::new() else { return };
        let signal = controller.signal();
        self.0.borrow_mut().push((slot, Request(controller)));
        spawn_local(async move {
            let tell = |event| {
                if !signal.aborted() {
                    send.emit(listener(event));
                }
            };
            let outcome = read(&address, &headers, &signal, &tell).await;
            tell(outcome.map_or_else(FetchEvent::Failed, |()| FetchEvent::Done));
        });
    }

    pub fn stop(&self, slot: Slot) {
        self.0.borrow_mut().retain(|(other, _)| *other != slot);
    }
}

async fn read(
    address: &str,
    headers: &[(&'static str, String)],
    signal: &JsValue,
    tell: &dyn Fn(FetchEvent),
) -> Result<(), FetchError> {
    let host = address.split('/').nth(2).unwrap_or_default();
    let lock = locks::take(host, PATIENCE_MS).await;
    if lock.is_none() && locks::are_available() {
        return Err(FetchError::Busy);
    }
    let options = options(headers, signal);
    let Ok(response) = call_async(&window(), "fetch", &[&address.into(), &options]).await else {
        let is_online = window().navigator().on_line();
        return Err(if is_online { FetchError::Unreachable } else { FetchError::Offline });
    };
    let status = field(&response, "status").as_f64().unwrap_or_default() as u16;
    if !(200..300).contains(&status) {
        return Err(FetchError::Status(status));
    }
    // A reply such as 204 has no body.
    let Ok(reader) = call(&field(&response, "body"), "getReader", &[]) else { return Ok(()) };
    loop {
        let chunk = call_async(&reader, "read", &[]).await.or(Err(FetchError::Cut))?;
        if field(&chunk, "done").is_truthy() {
            return Ok(());
        }
        tell(FetchEvent::Bytes(Uint8Array::new(&field(&chunk, "value")).to_vec()));
    }
}

fn options(headers: &[(&'static str, String)], signal: &JsValue) -> Object {
    let set = |object: &Object, name: &str, value: &JsValue| {
        let _ = Reflect::set(object, &name.into(), value);
    };
    let (options, named) = (Object::new(), Object::new());
    for (name, value) in headers {
        set(&named, name, &value.into());
    }
    set(&options, "headers", &named);
    set(&options, "signal", signal);
    set(&options, "credentials", &"omit".into());
    set(&options, "referrerPolicy", &"no-referrer".into());
    options
}

fn field(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}
