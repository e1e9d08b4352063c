//! The worker's side of [`crate::jobs`]: takes requests, and runs the latest in slices.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};
use web_time::{Duration, Instant};

use crate::data::Data;
use crate::jobs::{DATA_KIND, Runner, signal};

/// How long to work before reading messages again.
const SLICE: Duration = Duration::from_millis(12);

/// How long a job that waits for the browser is left alone.
const PAUSE_MS: i32 = 4;

/// Makes the job of a kind, if this worker has it.
type Jobs = fn(&str) -> Option<Box<dyn Runner>>;

struct Service {
    jobs: Jobs,
    runner: Option<Box<dyn Runner>>,
    running: Option<u32>,
    /// Posting here queues the next slice behind waiting messages, without a timer's delay.
    wake: MessagePort,
    woken: bool,
    /// The other end of `wake`, whose handler runs a slice.
    woken_at: MessagePort,
}

impl Service {
    /// A message is `[id, kind, request]`, perhaps followed by a file. One with no kind only cancels.
    fn receive(&mut self, message: &Array) {
        self.running = None;
        let (Some(id), Some(kind)) = (message.get(0).as_f64(), message.get(1).as_string()) else {
            return;
        };
        if kind == DATA_KIND {
            return supply(message);
        }
        if self.runner.as_ref().is_none_or(|runner| runner.kind() != kind) {
            self.runner = (self.jobs)(&kind);
        }
        let request = message.get(2).as_string().unwrap_or_default();
        let file =
            message.get(3).dyn_ref::<ArrayBuffer>().map(|file| Uint8Array::new(file).to_vec());
        match self.runner.as_mut().map(|runner| runner.start_json(&request, file)) {
            Some(Ok(())) => self.running = Some(id as u32),
            Some(Err(error)) => post(id as u32, signal::FAILED, &error.to_string()),
            None => post(id as u32, signal::FAILED, "unknown job"),
        }
        self.schedule();
    }

    fn work(&mut self) {
        self.woken = false;
        let (Some(id), Some(runner)) = (self.running, &mut self.runner) else { return };
        let reply = |json: serde_json::Result<String>| match json {
            Ok(json) => post(id, signal::REPLY, &json),
            Err(error) => post(id, signal::FAILED, &error.to_string()),
        };
        let started = Instant::now();
        while started.elapsed() < SLICE {
            if runner.advance_json(&reply).is_break() {
                self.running = None;
                return post(id, signal::DONE, "");
            }
            if runner.is_waiting() {
                return self.pause();
            }
        }
        self.schedule();
    }

    /// Firefox reads a cached file in thousands of steps, each of which needs a turn of the worker.
    fn pause(&mut self) {
        let after_pause =
            |work| scope().set_timeout_with_callback_and_timeout_and_arguments_0(&work, PAUSE_MS);
        self.woken = self.woken_at.onmessage().is_some_and(|work| after_pause(work).is_ok());
        self.schedule();
    }

    fn schedule(&mut self) {
        self.woken = self.woken || self.wake.post_message(&JsValue::NULL).is_ok();
    }
}

fn supply(message: &Array) {
    let name = message.get(2).as_string();
    if let Some(data) = Data::ALL.into_iter().find(|data| name.as_deref() == Some(data.name())) {
        data.supply(Uint8Array::new(&message.get(3)).to_vec());
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(id: u32, signal: &str, text: &str) {
    // Only values that cannot be cloned make this fail.
    let _ = scope().post_message(&Array::of3(&id.into(), &signal.into(), &text.into()));
}

/// An entry point for each worker, so that its binary links only its own jobs.
pub mod run {
    use crate::jobs;

    /// Starts the worker of the cube pages.
    pub fn cube() {
        super::serve(jobs::cube::runner);
    }

    /// Starts the worker of the chess pages.
    pub fn chess() {
        super::serve(jobs::chess::runner);
    }
}

fn serve(jobs: Jobs) {
    std::panic::set_hook(Box::new(|panic| post(0, signal::FAILED, &panic.to_string())));
    let Ok(channel) = MessageChannel::new() else {
        return post(0, signal::FAILED, "no message channel");
    };
    let service = Rc::new(RefCell::new(Service {
        jobs,
        runner: None,
        running: None,
        wake: channel.port2(),
        woken: false,
        woken_at: channel.port1(),
    }));

    let receiver = service.clone();
    let on_message = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        receiver.borrow_mut().receive(event.data().unchecked_ref());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    let on_wake = Closure::<dyn FnMut()>::new(move || service.borrow_mut().work());
    channel.port1().set_onmessage(Some(on_wake.into_js_value().unchecked_ref()));
    // Some browsers collect a port that nothing refers to.
    std::mem::forget(channel);
    post(0, signal::READY, "");
}
