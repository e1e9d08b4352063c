//! The page's handle on a worker. Unlike the ready-made ones, it can end a busy worker and it
//! reports one that dies.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, MessageEvent};
use yew::prelude::*;

use crate::jobs::{Job, WorkerKind, signal};
use crate::ui::notices;

pub enum JobEvent<R> {
    Reply(R),
    Done,
    /// The worker died. The user has been told, and the next request gets a new one.
    Failed,
}

/// Runs one request at a time; the worker is made on first use and ends when this is dropped.
pub struct Worker<J> {
    link: Rc<Link>,
    job: PhantomData<J>,
}

impl<J> Default for Worker<J> {
    fn default() -> Self {
        Self { link: Rc::default(), job: PhantomData }
    }
}

impl<J: Job> Worker<J> {
    /// Replaces the request in hand, of which nothing more is heard.
    pub fn start(&self, request: &J::Request, on_event: impl Fn(JobEvent<J::Reply>) + 'static) {
        let deliver = move |event: JobEvent<&str>| {
            on_event(match event {
                JobEvent::Reply(json) => JobEvent::Reply(serde_json::from_str(json)?),
                JobEvent::Done => JobEvent::Done,
                JobEvent::Failed => JobEvent::Failed,
            });
            Ok(())
        };
        self.link.start(
            J::WORKER,
            J::KIND,
            &serde_json::to_string(request).unwrap_or_default(),
            Rc::new(deliver),
        );
    }

    /// Drops the request in hand after its current slice, keeping the worker and its tables.
    pub fn cancel(&self) {
        if self.link.listener.take().is_some() {
            self.link.send(Array::new());
        }
    }

    /// Ends the worker at once and frees its memory.
    pub fn terminate(&self) {
        self.link.listener.take();
        self.link.thread.take();
    }
}

/// A worker that lives as long as the component.
#[hook]
pub fn use_worker<J: Job>() -> Rc<Worker<J>> {
    use_memo((), |()| Worker::default())
}

type Listener = Rc<dyn Fn(JobEvent<&str>) -> serde_json::Result<()>>;

#[derive(Default)]
struct Link {
    thread: RefCell<Option<Thread>>,
    last_id: Cell<u32>,
    listener: RefCell<Option<Listener>>,
}

struct Thread {
    worker: web_sys::Worker,
    /// Messages sent before the worker's wasm has loaded would be lost.
    ready: bool,
    waiting: Option<Array>,
    _subscriptions: [EventListener; 2],
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Link {
    fn start(self: &Rc<Self>, worker: WorkerKind, kind: &str, request: &str, listener: Listener) {
        self.last_id.set(self.last_id.get() + 1);
        self.listener.replace(Some(listener));
        if self.thread.borrow().is_none() {
            let Some(thread) = self.spawn(worker) else {
                return self.fail("the browser would not start it");
            };
            self.thread.replace(Some(thread));
        }
        self.send(Array::of3(&self.last_id.get().into(), &kind.into(), &request.into()));
    }

    fn spawn(self: &Rc<Self>, kind: WorkerKind) -> Option<Thread> {
        // A release names its own worker here, so a page never meets another release's.
        let script = document()
            .query_selector(&format!("meta[name={}]", kind.meta_name()))
            .ok()??
            .get_attribute("content")?;
        let worker = web_sys::Worker::new(&script).ok()?;
        let listen = |name: &'static str, handle: fn(&Self, &Event)| {
            let link = Rc::downgrade(self);
            EventListener::new_with_options(
                &worker,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    if let Some(link) = link.upgrade() {
                        handle(&link, event);
                    }
                },
            )
        };
        let _subscriptions = [listen("message", Self::receive), listen("error", Self::crashed)];
        Some(Thread { worker, ready: false, waiting: None, _subscriptions })
    }

    fn send(&self, message: Array) {
        match &mut *self.thread.borrow_mut() {
            Some(thread) if thread.ready => drop(thread.worker.post_message(&message)),
            Some(thread) => thread.waiting = Some(message),
            None => {}
        }
    }

    fn receive(&self, event: &Event) {
        let message: Array = event.unchecked_ref::<MessageEvent>().data().unchecked_into();
        let [kind, text] = [1, 2].map(|index| message.get(index).as_string().unwrap_or_default());
        let (listener, event) = match kind.as_str() {
            signal::READY => return self.become_ready(),
            signal::FAILED => return self.fail(&text),
            _ if message.get(0).as_f64() != Some(self.last_id.get().into()) => return,
            signal::REPLY => (self.listener.borrow().clone(), JobEvent::Reply(text.as_str())),
            _ => (self.listener.take(), JobEvent::Done),
        };
        if let Some(Err(error)) = listener.map(|listener| listener(event)) {
            self.fail(&error.to_string());
        }
    }

    fn become_ready(&self) {
        let waiting = self.thread.borrow_mut().as_mut().and_then(|thread| {
            thread.ready = true;
            thread.waiting.take()
        });
        if let Some(message) = waiting {
            self.send(message);
        }
    }

    fn crashed(&self, event: &Event) {
        event.prevent_default();
        self.fail(
            &event.dyn_ref().map_or_else(|| "it could not be loaded".into(), ErrorEvent::message),
        );
    }

    fn fail(&self, cause: &str) {
        self.thread.take();
        notices::warn(format!(
            "The background worker stopped: {cause}. Your work is safe; try again to restart it."
        ));
        if let Some(listener) = self.listener.take() {
            let _ = listener(JobEvent::Failed);
        }
    }
}
