//! The page's handle on a worker. Unlike the ready-made ones, it can end a busy worker and it
//! reports one that dies.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ErrorEvent, MessageEvent};
use yew::prelude::*;

use super::{browser, notices, supplies};
use crate::app::model::{JobEvent, JobRequest};
use crate::app::upload::{Slice, Upload};
use crate::app::words::t;
use crate::data::Data;
use crate::jobs::{DATA_KIND, WorkerKind, signal};

/// A worker can reply faster than the page reads, and its messages go before any timer.
const READING_SLICE_MS: u64 = 30;

/// Runs one request at a time. The worker is made on first use, and ends when this is dropped.
#[derive(Default)]
pub struct WorkerHandle(Rc<Connection>);

impl WorkerHandle {
    /// Replaces the request in hand, of which nothing more is heard. No event comes at once.
    pub fn start<A: 'static>(&self, request: JobRequest<A>, send: Callback<A>) {
        let JobRequest { worker, kind, json, data, upload, can_start_over, listener } = request;
        let (connection, id) = (Rc::downgrade(&self.0), self.0.last_id.get() + 1);
        self.0.last_id.set(id);
        self.0.spare.take();
        self.0
            .listener
            .replace(Some(Rc::new(move |event| listener(event).map(|it| send.emit(it)))));
        let awaiting = move || connection.upgrade().filter(|it| it.is_waiting_for(id));
        spawn_local(async move {
            // The worker loads while its data does.
            if !awaiting().is_some_and(|connection| connection.start_thread(worker)) {
                return;
            }
            let fields = Array::of3(&id.into(), &kind.into(), &json.into());
            match (complete(fields, data, upload).await, awaiting()) {
                (Ok(message), Some(connection)) => {
                    connection.spare.replace(can_start_over.then(|| message.clone()));
                    connection.send(message);
                }
                (Err(warning), Some(connection)) => connection.fail(warning),
                (_, None) => {}
            }
        });
    }

    /// Drops the request in hand after its current slice, keeping the worker and its tables.
    pub fn cancel(&self) {
        if self.0.listener.take().is_some() {
            self.0.send(Message::default());
        }
    }
}

/// With no fields, it only cancels.
#[derive(Clone, Default)]
struct Message {
    fields: Array,
    /// What the worker must have first.
    data: Vec<(Data, JsValue)>,
}

/// Adds the job's data and the user's file to a request, or gives the warning to show.
async fn complete(
    fields: Array,
    needed: &[Data],
    upload: Option<Upload>,
) -> Result<Message, &'static str> {
    let downloads: Vec<_> = needed.iter().map(|&data| (data, supplies::download(data))).collect();
    let mut message = Message { fields, data: Vec::new() };
    for (data, download) in downloads {
        message.data.push((data, download.await.map_err(|_| not_downloaded(data))?));
    }
    if let Some(upload) = upload {
        message.fields.push(&contents(&upload).await.map_err(|_| t!("worker-file-unread"))?);
    }
    Ok(message)
}

fn not_downloaded(data: Data) -> &'static str {
    match data {
        Data::Algorithms => t!("worker-no-algorithms"),
        Data::Network => t!("worker-no-network"),
        Data::Openings => t!("worker-no-openings"),
        Data::Puzzles => t!("worker-no-puzzles"),
    }
}

/// An `ArrayBuffer`.
async fn contents(upload: &Upload) -> Result<JsValue, JsValue> {
    match upload.contents.downcast_ref::<Vec<u8>>() {
        Some(bytes) => Ok(Uint8Array::from(&bytes[..]).buffer().into()),
        None if let Some(Slice { of, bytes }) = upload.contents.downcast_ref() => {
            let file = of.downcast_ref::<Blob>().ok_or(JsValue::NULL)?;
            let slice = file.slice_with_f64_and_f64(bytes.start as f64, bytes.end as f64)?;
            JsFuture::from(slice.array_buffer()).await
        }
        None => {
            let file = upload.contents.downcast_ref::<Blob>().ok_or(JsValue::NULL)?;
            JsFuture::from(file.array_buffer()).await
        }
    }
}

type Listener = Rc<dyn Fn(JobEvent<&str>) -> serde_json::Result<()>>;

#[derive(Default)]
struct Connection {
    thread: RefCell<Option<Thread>>,
    last_id: Cell<u32>,
    listener: RefCell<Option<Listener>>,
    /// The request in hand, if a second worker may have it.
    spare: RefCell<Option<Message>>,
    /// Spent on messages since the page last had a turn. `None` if none has come since.
    reading_ms: Cell<Option<u64>>,
}

struct Thread {
    worker: web_sys::Worker,
    kind: WorkerKind,
    /// Messages sent before the worker's wasm has loaded would be lost.
    is_ready: bool,
    waiting: Option<Message>,
    supplied: Vec<Data>,
    unread: VecDeque<Array>,
    _subscriptions: [EventListener; 2],
}

impl Thread {
    fn post(&mut self, Message { fields, data }: Message) {
        for (data, bytes) in data {
            if !self.supplied.contains(&data) {
                self.supplied.push(data);
                let supply = Array::of4(&0.into(), &DATA_KIND.into(), &data.name().into(), &bytes);
                let _ = self.worker.post_message(&supply);
            }
        }
        // A file is handed over, not copied.
        let _ = self.worker.post_message_with_transfer(&fields, &fields.slice(3, 4));
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Connection {
    fn is_waiting_for(&self, id: u32) -> bool {
        self.last_id.get() == id && self.listener.borrow().is_some()
    }

    /// Says whether there is a worker of this kind now.
    fn start_thread(self: &Rc<Self>, kind: WorkerKind) -> bool {
        if self.thread.borrow().as_ref().is_none_or(|thread| thread.kind != kind) {
            let Some(thread) = self.spawn(kind) else {
                self.fail(t!("worker-not-started"));
                return false;
            };
            self.thread.replace(Some(thread));
        }
        true
    }

    fn spawn(self: &Rc<Self>, kind: WorkerKind) -> Option<Thread> {
        // A release names its own workers here, so a page never meets another release's.
        let script = document()
            .query_selector(&format!("meta[name={}]", kind.meta_name()))
            .ok()??
            .get_attribute("content")?;
        let worker = web_sys::Worker::new(&script).ok()?;
        let listen = |name: &'static str, handle: fn(&Rc<Self>, &Event)| {
            let connection = Rc::downgrade(self);
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&worker, name, options, move |event| {
                if let Some(connection) = connection.upgrade() {
                    handle(&connection, event);
                }
            })
        };
        let _subscriptions = [listen("message", Self::receive), listen("error", Self::crashed)];
        Some(Thread {
            worker,
            kind,
            is_ready: false,
            waiting: None,
            supplied: Vec::new(),
            unread: VecDeque::new(),
            _subscriptions,
        })
    }

    fn send(&self, message: Message) {
        match &mut *self.thread.borrow_mut() {
            Some(thread) if thread.is_ready => thread.post(message),
            Some(thread) => thread.waiting = Some(message),
            None => {}
        }
    }

    fn receive(self: &Rc<Self>, event: &Event) {
        if let Some(thread) = &mut *self.thread.borrow_mut() {
            thread.unread.push_back(event.unchecked_ref::<MessageEvent>().data().unchecked_into());
        }
        self.read_a_slice();
    }

    fn read_a_slice(self: &Rc<Self>) {
        // A hidden tab has nothing to draw, and its timers may wait for a minute.
        while self.reading_ms.get().unwrap_or(0) < READING_SLICE_MS || document().hidden() {
            let next = self.thread.borrow_mut().as_mut().and_then(|it| it.unread.pop_front());
            let Some(message) = next else { return };
            let spent = self.reading_ms.get().unwrap_or_else(|| {
                self.read_on_later();
                0
            });
            let began = browser::now();
            self.read(&message);
            self.reading_ms.set(Some(spent + browser::now().saturating_sub(began)));
        }
    }

    fn read_on_later(self: &Rc<Self>) {
        let connection = Rc::downgrade(self);
        let read_on = move || {
            if let Some(connection) = connection.upgrade() {
                connection.reading_ms.set(None);
                connection.read_a_slice();
            }
        };
        Timeout::new(0, read_on).forget();
    }

    fn read(self: &Rc<Self>, message: &Array) {
        let [kind, text] = [1, 2].map(|index| message.get(index).as_string().unwrap_or_default());
        let (listener, event) = match kind.as_str() {
            signal::READY => return self.become_ready(),
            signal::FAILED => return self.died(text),
            _ if message.get(0).as_f64() != Some(self.last_id.get().into()) => return,
            signal::REPLY => (self.listener.borrow().clone(), JobEvent::Reply(text.as_str())),
            _ => (self.listener.take(), JobEvent::Done),
        };
        if let Some(Err(error)) = listener.map(|listener| listener(event)) {
            self.fail(&t!("worker-stopped", cause = error.to_string()));
        }
    }

    fn become_ready(&self) {
        let waiting = self.thread.borrow_mut().as_mut().and_then(|thread| {
            thread.is_ready = true;
            thread.waiting.take()
        });
        if let Some(message) = waiting {
            self.send(message);
        }
    }

    fn crashed(self: &Rc<Self>, event: &Event) {
        event.prevent_default();
        match event.dyn_ref::<ErrorEvent>() {
            Some(error) => self.died(error.message()),
            None => self.fail(t!("worker-not-started")),
        }
    }

    /// WebKit now and then traps in sound code while a page loads, and a new worker gets through.
    fn died(self: &Rc<Self>, cause: String) {
        let spare = self.spare.take().filter(|_| self.listener.borrow().is_some());
        let kind = self.thread.take().map(|thread| thread.kind);
        let Some((kind, request)) = kind.zip(spare) else {
            return self.fail(&t!("worker-stopped", cause));
        };
        if self.start_thread(kind) {
            self.send(request);
        }
    }

    fn fail(&self, warning: &str) {
        self.thread.take();
        notices::warn(warning);
        if let Some(listener) = self.listener.take() {
            let _ = listener(JobEvent::Failed);
        }
    }
}
