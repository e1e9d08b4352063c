//! The one way in: every paste, drop and file is recognised here, and handed to its page.

mod launch;
mod transfer;

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::utils::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::storage::store;
use super::worker::WorkerHandle;
use super::{browser, navigation, notices};
use crate::app::incoming::{
    Incoming, SAMPLE_BYTES, SMALL_FILE_BYTES, Sample, SampledFile, Step, is_plainly_foreign,
    route_files, route_text,
};
use crate::app::model::{JobEvent, JobRequest, Notice};
use crate::app::route::{Page, Route};
use crate::app::saved::Host;
use crate::app::upload::Upload;
use crate::app::words::t;
use crate::jobs::cube::decode::DecodeJob;
use crate::text::shortened;
pub use transfer::pass_on_paste;

type Listener = Callback<Incoming>;

/// Something that waits for its page to open.
struct Delivery {
    page: Page,
    incoming: Incoming,
    /// Why the user has been led there.
    reason: Option<&'static str>,
}

thread_local! {
    /// The last page to open: its visit, which page it is, and its model.
    static LISTENER: RefCell<Option<(u32, Page, Weak<Listener>)>> = RefCell::default();
    static DELIVERIES: RefCell<Vec<Delivery>> = RefCell::default();
}

pub fn start() {
    transfer::start();
    launch::start();
}

/// Hands over what is meant for `page`, for as long as what this returns is kept.
pub fn listen(page: Page, take: Listener) -> Rc<Listener> {
    let listener = Rc::new(take);
    LISTENER.set(Some((navigation::visit(), page, Rc::downgrade(&listener))));
    deliver();
    listener
}

/// The page that the address names, which may still be opening.
fn present_page() -> Page {
    let route = window().location().hash().unwrap_or_default().parse::<Route>();
    route.map_or(Page::Start, |route| route.page)
}

pub fn take_text(text: String) {
    if let Some(step) = route_text(text, present_page()) {
        take_step(step);
    }
}

pub fn take_files(uploads: Vec<Upload>) {
    spawn_local(async move {
        let mut files = Vec::new();
        for upload in uploads {
            files.push(sample(upload).await);
        }
        open_files(files);
    });
}

/// For a file that was chosen with a page's own button: it goes to `on_pick`, unless it is
/// plainly another page's.
pub fn take_picked(upload: Upload, on_pick: Callback<Upload>) {
    spawn_local(async move {
        let file = sample(upload).await;
        if is_plainly_foreign(&file.sample.guess(), present_page()) {
            open_files(vec![file]);
        } else {
            on_pick.emit(file.upload);
        }
    });
}

async fn sample(upload: Upload) -> SampledFile {
    let length = if upload.bytes <= SMALL_FILE_BYTES { upload.bytes } else { SAMPLE_BYTES as u64 };
    let sample = match store().host.read_file(&upload, 0..length).await {
        Ok(bytes) if let Some(sample) = Sample::of_bytes(&bytes) => sample,
        Ok(bytes) => decoded(bytes).await.map_or(Sample::Unreadable, Sample::of_text),
        Err(_) => Sample::Unreadable,
    };
    SampledFile { upload, sample }
}

async fn decoded(bytes: Vec<u8>) -> Option<String> {
    let worker = WorkerHandle::default();
    let answer = js_sys::Promise::new(&mut |resolve, _| {
        let file = Some(Upload::of_bytes("", bytes.clone()));
        let request = JobRequest::new::<DecodeJob>(&(), file, |event| match event {
            JobEvent::Reply(text) => JsValue::from(text),
            JobEvent::Done | JobEvent::Failed => JsValue::NULL,
        });
        worker
            .start(request, Callback::from(move |text| drop(resolve.call1(&JsValue::NULL, &text))));
    });
    JsFuture::from(answer).await.ok()?.as_string()
}

fn open_files(files: Vec<SampledFile>) {
    let (steps, waiting) = route_files(files, present_page());
    let is_alone = steps.len() == 1;
    for step in steps {
        match step {
            // Another of the files may be opening its page.
            Step::Refuse(text) if !is_alone => {
                notices::show_lasting(Notice { text, is_warning: true, button: None });
            }
            step => take_step(step),
        }
    }
    if let Some(next) = waiting.first() {
        let text = t!("incoming-waiting", count = waiting.len(), name = shortened(&next.name));
        let open_next = Callback::from(move |()| take_files(waiting.clone()));
        let button = Some((t!("incoming-open-next"), open_next));
        notices::show_lasting(Notice { text, is_warning: true, button });
    }
}

fn take_step(step: Step) {
    let present = present_page();
    match step {
        Step::Deliver(page, incoming) => {
            let is_surprise = page != present && present != Page::Start;
            let reason = incoming.matter.reason_for_leaving().filter(|_| is_surprise);
            DELIVERIES.with_borrow_mut(|all| all.push(Delivery { page, incoming, reason }));
            if page == present { deliver() } else { browser::go_to(&Route::to(page)) }
        }
        Step::Follow(route) => browser::go_to(&route),
        Step::Refuse(text) => notices::warn(text),
    }
}

fn deliver() {
    let Some((visit, shown, listener)) = LISTENER.with_borrow(Clone::clone) else { return };
    let is_on_show = visit == navigation::visit() && shown == present_page();
    let Some(listener) = listener.upgrade().filter(|_| is_on_show) else { return };
    // Whatever is for another page was given up: the user went elsewhere before that page opened.
    for Delivery { page, incoming, reason } in DELIVERIES.take() {
        if page == shown {
            if let Some(reason) = reason {
                notices::notify(reason);
            }
            listener.emit(incoming);
        }
    }
}
